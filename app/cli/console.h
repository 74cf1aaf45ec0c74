#pragma once

#include "core/base/task.h"

#include <QJsonObject>

namespace bogie::cli {

void printLine(const QString& text);
void printJson(const QJsonObject& object);
/// With aligned columns.
void printTable(const QStringList& header, const std::vector<QStringList>& rows);
/// To standard error.
void printNote(const QString& text);

/// Reports to standard error, and is cancelled by Ctrl+C or SIGTERM.
Task consoleTask();

} // namespace bogie::cli
