#pragma once

#include "core/project/project.h"

namespace bogie {

/// The work of one task of a study's job array, on a node. Returns whether all its runs finished.
bool serveClusterTask(const Project& project, const QString& jobName, int taskNumber);

} // namespace bogie
