#pragma once

#include "core/workflow/execution.h"
#include "core/workflow/study_runner.h"

/// A study as a Slurm job array. Its tasks store their results in the project, whether or not anyone watches.
namespace bogie {

/// Submits the runs, unless the study's job is still in the queue. Returns the job's name.
QString submitToCluster(const Project& project, const Study& study, const std::vector<Run>& runs,
                        const Execution& execution);

/// Submits, reports the tasks' news, and submits again what a preemption or a time limit cut short.
/// A stop cancels the job, unless the caller is only leaving.
void trainOnCluster(const Project& project, const Study& study, const std::vector<Run>& runs,
                    const Execution& execution, const StudyObserver& observer, const Task& task);

/// How the study was submitted, if its job is still in the queue.
std::optional<Execution> queuedExecution(const Project& project, const Study& study);

} // namespace bogie
