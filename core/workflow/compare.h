#pragma once

#include "core/workflow/execution.h"
#include "core/workflow/study_runner.h"

namespace bogie {

/// The study with the results that the project holds for it.
Scores loadScores(const Project& project, const std::shared_ptr<const Study>& study);

/// The wall time of the runs that have no result yet, scaled by how fast earlier runs in this project were.
double estimateSeconds(const Project& project, const Scores& scores);

/// Stores the study, and trains the runs that have no result yet. Running a study again resumes it, or goes
/// back to watching its job on the cluster.
Scores runStudy(const Project& project, const std::shared_ptr<const Study>& study,
                const StudyObserver& observer, const Task& task, const Execution& execution = {});

/// Stores the study and hands it to the cluster, without watching. Returns the job's name, or nothing if all
/// runs have finished.
QString submitStudy(const Project& project, const std::shared_ptr<const Study>& study,
                    const Execution& execution);

/// The file of a run's weights. If the project has not kept them, the run is trained and they go to
/// `sparePath`.
QString weightsOf(const Project& project, const std::shared_ptr<const Study>& study, const Run& run,
                  const QString& sparePath, const QString& device, const Task& task);

/// Whether the recordings have changed since, so that the same spec would now give other runs.
bool isOutdated(const Study& study, const std::vector<Recording>& recordings);

} // namespace bogie
