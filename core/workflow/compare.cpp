#include "core/workflow/compare.h"

#include "core/workflow/cluster.h"
#include "core/workflow/run_details.h"

#include <QElapsedTimer>
#include <QFile>

#include <mutex>
#include <numeric>

namespace bogie {

namespace {
double pendingReferenceSeconds(const Scores& scores) {
    double seconds = 0;
    for (const Run& run : scores.study().runs)
        seconds += scores.results().contains(run.id) ? 0 : scores.study().referenceSeconds(run);
    return seconds;
}
} // namespace

Scores loadScores(const Project& project, const std::shared_ptr<const Study>& study) {
    RunResults results;
    std::mutex adding;
    parallelFor(std::ssize(study->runs), [&](int64_t index) {
        const Run& run = study->runs[index];
        if (std::optional<RunResult> result = storedResult(project, *study, run)) {
            const std::scoped_lock lock(adding);
            results[run.id] = std::move(*result);
        }
    });
    return {study, std::move(results)};
}

double estimateSeconds(const Project& project, const Scores& scores) {
    return pendingReferenceSeconds(scores) *
           project.settings("pace")["seconds_per_reference_second"].toDouble(std::pow(coreCount(), -0.85));
}

Scores runStudy(const Project& project, const std::shared_ptr<const Study>& study,
                const StudyObserver& observer, const Task& task, const Execution& execution) {
    execution.check();
    project.saveStudy(*study);
    Scores scores = loadScores(project, study);
    const Workload work{unfinishedRuns(project, *study, scores.results()), execution.device,
                        estimateSeconds(project, scores)};
    const double cost = pendingReferenceSeconds(scores);
    StudyObserver scoring = observer;
    scoring.runFinished = [&](const Run& run, const RunResult& result) {
        scores.add(run.id, result);
        if (observer.runFinished)
            observer.runFinished(run, result);
    };
    QElapsedTimer clock;
    clock.start();
    if (execution.onCluster())
        trainOnCluster(project, *study, work.runs, execution, scoring, task);
    else
        trainHere(project, *study, work, scoring, task);
    if (cost > 30 && scores.complete() && !execution.onCluster())
        project.saveSettings(
            "pace", {{"seconds_per_reference_second", static_cast<double>(clock.elapsed()) / 1000 / cost}});
    return scores;
}

QString submitStudy(const Project& project, const std::shared_ptr<const Study>& study,
                    const Execution& execution) {
    project.saveStudy(*study);
    const std::vector<Run> runs = unfinishedRuns(project, *study, loadScores(project, study).results());
    return runs.empty() ? QString() : submitToCluster(project, *study, runs, execution);
}

QString weightsOf(const Project& project, const std::shared_ptr<const Study>& study, const Run& run,
                  const QString& sparePath, const QString& device, const Task& task) {
    if (QFile::exists(keptWeights(project, run)))
        return keptWeights(project, run);
    QString failure;
    StudyObserver observer;
    observer.runFailed = [&](const Run&, const QString& reason) { failure = reason; };
    trainHere(project, *study, {{run}, device, study->referenceSeconds(run), coreCount(), sparePath},
              observer, task);
    if (!failure.isEmpty())
        throw Error(runTitle(*study, run) + ": " + failure);
    return QFile::exists(sparePath) ? sparePath : keptWeights(project, run);
}

bool isOutdated(const Study& study, const std::vector<Recording>& recordings) {
    try {
        const WindowSet now = cutWindows(recordings, study.spec);
        const auto digest = [&](const WindowSet& set) {
            std::vector<int> all(set.windows.size());
            std::iota(all.begin(), all.end(), 0);
            QStringList parts = set.classes;
            for (const Recording& recording : set.recordings)
                parts << recording.value(study.spec.split.column);
            return parts << windowsDigest(set, all);
        };
        return digest(now) != digest(study.data);
    } catch (const Error&) {
        return true;
    }
}

} // namespace bogie
