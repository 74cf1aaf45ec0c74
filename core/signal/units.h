#pragma once

#include <QString>

#include <optional>

namespace bogie {

constexpr double standardGravity = 9.80665;

/// Whether the text is a unit that bench recordings use.
bool isUnit(const QString& text);
std::optional<double> secondsPerUnit(const QString& unit);
/// In metres a second squared.
std::optional<double> accelerationPerUnit(const QString& unit);

struct NameAndUnit {
    QString name;
    QString unit;
};
/// Splits "accel [g]", "accel (g)" and "accel / g". A name without a unit stays whole.
NameAndUnit splitUnit(const QString& heading);

} // namespace bogie
