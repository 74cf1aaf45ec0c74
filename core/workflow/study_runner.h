#pragma once

#include "core/base/parallel.h"
#include "core/jobs/queue.h"
#include "core/project/project.h"
#include "core/study/scores.h"

namespace bogie {

/// News of a running study. The functions are called on any thread, one at a time.
struct StudyObserver {
    std::function<void(const Run& run, double loss)> epochEnded;
    std::function<void(const Run& run, const RunResult& result)> runFinished;
    std::function<void(const Run& run, const QString& reason)> runFailed;
};

struct Workload {
    std::vector<Run> runs;
    QString device = "auto";
    double expectedSeconds = 0;
    int cores = coreCount(); ///< Of the machine that the study was started from.
    QString weightsPath;     ///< Trains even a finished run, for weights that the project does not keep.
};

/// Trains in worker processes on this machine, and stores the results. A run that fails does so alone.
void trainHere(const Project& project, const Study& study, const Workload& work,
               const StudyObserver& observer, const Task& task);

Needs needsOf(const Study& study, const Run& run, int cores);
std::optional<RunResult> storedResult(const Project& project, const Study& study, const Run& run);
/// Nothing also when its features are gone, which only training it again restores.
std::optional<RunResult> finishedResult(const Project& project, const Study& study, const Run& run);
/// Each once, although folds may coincide.
std::vector<Run> unfinishedRuns(const Project& project, const Study& study, const RunResults& results);
/// The file exists only for a finished run of a small model.
QString keptWeights(const Project& project, const Run& run);

} // namespace bogie
