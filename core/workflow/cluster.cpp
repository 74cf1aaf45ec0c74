#include "core/workflow/cluster.h"

#include "core/workflow/cluster_job.h"

#include <QDeadlineTimer>
#include <QDir>

#include <algorithm>
#include <condition_variable>
#include <map>
#include <mutex>

namespace bogie {

namespace {
using namespace std::chrono_literals;

QString activityOf(size_t runsLeft, const slurm::State& state) {
    return Tr::tr("%1 runs left; %2 tasks running").arg(runsLeft).arg(state.running) +
           (state.detail.isEmpty() ? "" : " (" + state.detail + ')');
}

class ClusterWatch {
public:
    ClusterWatch(const Project& project, const Study& study, const std::vector<Run>& runs,
                 const StudyObserver& observer, const Task& task)
        : job_(ClusterJob::of(project, study)), study_(study), pending_(runs), observer_(observer),
          task_(task) {
        for (const Run& run : runs)
            totalCost_ += (heard_[run.id] = {study.referenceSeconds(run)}).cost;
    }

    void follow(const Execution& execution) {
        constexpr int mostFruitlessPreemptions = 20;
        slurm::State state;
        for (int fruitless = 0; !pending_.empty() && fruitless < mostFruitlessPreemptions;
             fruitless = gained_ ? 0 : fruitless + 1) {
            gained_ = false;
            submitToCluster(job_.project, study_, pending_, execution);
            state = watchToTheEnd();
            if (state.cancelled || (!gained_ && !state.preempted))
                break;
        }
        if (pending_.empty())
            job_.clear();
        for (const Run& run : pending_)
            if (const QString failure = RunNews::load(job_.newsFile(run)).failure; observer_.runFailed)
                observer_.runFailed(run,
                                    failure.isEmpty() || state.cancelled
                                        ? Tr::tr("its cluster job ended without it (%1); the logs are in %2")
                                              .arg(state.detail, job_.folder())
                                        : failure);
    }

private:
    struct Heard {
        double cost = 0;
        double furthest = 0;
        size_t losses = 0;
    };

    slurm::State watchToTheEnd() {
        // A controller serves many users, so it is asked less and less often.
        std::chrono::milliseconds pause = 300ms;
        QDeadlineTimer patience(5min);
        slurm::State state{.active = true};
        for (;; pause = std::min<std::chrono::milliseconds>(pause * 11 / 10, 10s)) {
            try {
                state = slurm::stateOf(job_.name());
                patience.setRemainingTime(5min);
            } catch (const Error& error) {
                if (patience.hasExpired())
                    throw;
                state.detail = messageOf(error);
            }
            const double done = readNews();
            if (!state.active)
                return state;
            task_.report(done, activityOf(pending_.size(), state));
            std::mutex mutex;
            std::unique_lock lock(mutex);
            std::condition_variable_any().wait_for(lock, task_.stop, pause, [] { return false; });
            task_.throwIfCancelled();
        }
    }

    /// Returns the share of the work that is done.
    double readNews() {
        double left = 0;
        std::erase_if(pending_, [&](const Run& run) {
            if (const std::optional<RunResult> result = finishedResult(job_.project, study_, run)) {
                if (observer_.runFinished)
                    observer_.runFinished(run, *result);
                return gained_ = true;
            }
            Heard& heard = heard_[run.id];
            const RunNews news = RunNews::load(job_.newsFile(run));
            for (; heard.losses < news.losses.size(); ++heard.losses) {
                gained_ = true;
                if (observer_.epochEnded)
                    observer_.epochEnded(run, news.losses[heard.losses]);
            }
            heard.furthest = std::max(heard.furthest, news.progress);
            left += heard.cost * (1 - heard.furthest);
            return false;
        });
        return 1 - left / totalCost_;
    }

    ClusterJob job_;
    const Study& study_;
    std::vector<Run> pending_;
    const StudyObserver& observer_;
    const Task& task_;
    std::map<QString, Heard> heard_;
    double totalCost_ = 0;
    bool gained_ = false; ///< Whether this array has finished a run, or an epoch that none before it had.
};
} // namespace

QString submitToCluster(const Project& project, const Study& study, const std::vector<Run>& runs,
                        const Execution& execution) {
    const ClusterJob job = ClusterJob::of(project, study);
    QLockFile submitting(project.clusterFolder(job.digest, true) + ".lock");
    submitting.lock();
    if (runs.empty() || slurm::stateOf(job.name()).active)
        return job.name();
    Needs most;
    QJsonArray ids;
    for (const Run& run : runs) {
        const Needs needs = needsOf(study, run, coreCount());
        most = {std::max(most.cores, needs.cores), std::max(most.memoryBytes, needs.memoryBytes)};
        ids << run.id;
    }
    slurm::Options options = execution.slurm;
    if (options.gpus.isEmpty() && execution.device == "cuda")
        options.gpus = "1";
    if (options.memory.isEmpty())
        options.memory =
            QString("%1G").arg(std::ceil(most.memoryBytes / 1e9) + (options.gpus.isEmpty() ? 1 : 3));
    const int tasks = std::min(static_cast<int>(runs.size()), slurm::taskLimit(options));
    job.clear(); // Slurm would write its logs through any link in there.
    project.clusterFolder(job.digest, true);
    writeStoredJson(job.orderFile(), {{"study", study.id},
                                      {"runs", ids},
                                      {"tasks", tasks},
                                      {"cores", coreCount()},
                                      {"execution", execution.toJson()}});
    slurm::submit({job.name(), programPath("bogiescope-task"), project.folder(),
                   QDir(project.folder()).relativeFilePath(job.folder()) + "/%a.log", tasks,
                   options.gpus.isEmpty() ? most.cores : 1},
                  options);
    return job.name();
}

void trainOnCluster(const Project& project, const Study& study, const std::vector<Run>& runs,
                    const Execution& execution, const StudyObserver& observer, const Task& task) {
    try {
        ClusterWatch(project, study, runs, observer, task).follow(execution);
    } catch (const Cancelled&) {
        if (!task.leaving.stop_requested())
            slurm::cancel(ClusterJob::of(project, study).name());
        throw;
    }
}

std::optional<Execution> queuedExecution(const Project& project, const Study& study) {
    const ClusterJob job = ClusterJob::of(project, study);
    try {
        if (!QFile::exists(job.orderFile()) || !slurm::stateOf(job.name()).active)
            return std::nullopt;
        return Execution::fromJson(readStoredJson(job.orderFile()).value("execution").toObject());
    } catch (const Error&) {
        return std::nullopt; // The project may be open on a machine outside the cluster.
    }
}

} // namespace bogie
