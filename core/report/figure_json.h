#pragma once

#include "core/report/figure.h"

#include <QJsonObject>

namespace bogie {

QJsonObject toJson(const Figure& figure);
QJsonObject toJson(const Table& table);
/// Both throw if the parts do not fit together.
Figure figureFromJson(const QJsonObject& json);
Table tableFromJson(const QJsonObject& json);

} // namespace bogie
