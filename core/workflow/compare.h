#pragma once

#include "core/project/project.h"
#include "core/study/scores.h"

namespace bogie {

/// News of a running study. The functions are called on any thread, one at a time.
struct StudyObserver {
    std::function<void(const Run& run, double loss)> epochEnded;
    std::function<void(const Run& run, const RunResult& result)> runFinished;
    std::function<void(const Run& run, const QString& reason)> runFailed;
};

/// The study with the results that the project holds for it.
Scores loadScores(const Project& project, const std::shared_ptr<const Study>& study);

/// The wall time of the runs that have no result yet, scaled by how fast earlier runs in this project were.
double estimateSeconds(const Project& project, const Scores& scores);

/// Stores the study, and trains the runs that have no result yet in worker processes. A run that fails does
/// so alone. Running a study again resumes it.
Scores runStudy(const Project& project, const std::shared_ptr<const Study>& study,
                const StudyObserver& observer, const Task& task);

/// The file of a run's weights. If the project has not kept them, the run is trained and they go to
/// `sparePath`.
QString weightsOf(const Project& project, const std::shared_ptr<const Study>& study, const Run& run,
                  const QString& sparePath, const Task& task);

/// Whether the recordings have changed since, so that the same spec would now give other runs.
bool isOutdated(const Study& study, const std::vector<Recording>& recordings);

} // namespace bogie
