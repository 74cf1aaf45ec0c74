#pragma once

#include <QStringList>

/// Each takes its own name and the words after it, and returns the exit status.
namespace bogie::cli {

int inspectCommand(const QStringList& words);
int importCommand(const QStringList& words);
int compareCommand(const QStringList& words);
int plotCommand(const QStringList& words);
int simulateCommand(const QStringList& words);
int diagnoseCommand(const QStringList& words);
int pretrainCommand(const QStringList& words);
int reportCommand(const QStringList& words);
int demoCommand(const QStringList& words);

} // namespace bogie::cli
