#include "core/workflow/cluster.h"

#include "core/base/hash.h"
#include "core/workflow/run_details.h"

#include <QDeadlineTimer>
#include <QDir>

#include <algorithm>
#include <condition_variable>
#include <map>
#include <mutex>

namespace bogie {

namespace {
using namespace std::chrono_literals;

/// The folder is part of the name, so that a copy of a project never takes over the original's job.
struct ClusterJob {
    static QString prefix() { return "bogiescope-"; }
    static ClusterJob of(const Project& project, const Study& study) {
        return {project, hashOf({{"project", QDir(project.folder()).canonicalPath()}, {"study", study.id}})};
    }
    QString name() const { return prefix() + digest; }
    QString folder() const { return project.clusterFolder(digest); }
    QString orderFile() const { return folder() + "/order.json"; }
    QString newsFile(const Run& run) const { return folder() + '/' + run.id + ".json"; }

    Project project;
    QString digest;
};

/// What a task tells of a run that has no result yet.
struct RunNews {
    double progress = 0;
    std::vector<double> losses;
    QString failure;

    void save(const QString& path) const {
        try {
            writeStoredJson(path,
                            {{"progress", progress}, {"losses", jsonArray(losses)}, {"failure", failure}});
        } catch (const Error&) {
            return; // The run matters more than its news.
        }
    }
    static RunNews load(const QString& path) {
        try {
            const QJsonObject json = QFile::exists(path) ? readStoredJson(path) : QJsonObject();
            return {json["progress"].toDouble(), jsonVector<double>(json["losses"]),
                    json["failure"].toString()};
        } catch (const Error&) {
            return {}; // On a shared file system it may be replaced while it is read.
        }
    }
};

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
            QDir(job_.folder()).removeRecursively();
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
            if (const std::optional<RunResult> result = storedResult(job_.project, study_, run);
                result && hasRunDetails(job_.project, run)) {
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
    FileLock submitting(project.clusterFolder(job.digest, true) + ".lock");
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
    QDir(job.folder()).removeRecursively(); // Slurm would write its logs through any link in there.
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

bool serveClusterTask(const Project& project, const QString& jobName, int taskNumber) {
    const ClusterJob job{project, jobName.mid(ClusterJob::prefix().size())};
    const QJsonObject order = readStoredJson(job.orderFile());
    const Study study = project.study(order["study"].toString());
    const Execution execution = Execution::fromJson(order["execution"].toObject());
    // A node's GPUs are other people's, unless the job asked for one.
    const QString device =
        execution.slurm.gpus.isEmpty() && execution.device == "auto" ? "cpu" : execution.device;
    const QStringList ids = jsonStrings(order["runs"]);
    bool allFinished = true;
    for (qsizetype index = taskNumber; index < ids.size(); index += std::max(order["tasks"].toInt(), 1)) {
        const auto run = std::ranges::find(study.runs, ids[index], &Run::id);
        if (run == study.runs.end())
            throw Error(Tr::tr("the stored study is damaged"));
        RunNews news;
        QDeadlineTimer quiet;
        const StudyObserver observer{[&](const Run&, double loss) { news.losses.push_back(loss); },
                                     {},
                                     [&](const Run&, const QString& reason) { news.failure = reason; }};
        const Task task{{}, [&](double progress, const QString&) {
                            if (!quiet.hasExpired() || !news.failure.isEmpty())
                                return;
                            news.progress = progress;
                            news.save(job.newsFile(*run));
                            quiet.setRemainingTime(1s);
                        }};
        try {
            trainHere(project, study, {{*run}, device, 0, order["cores"].toInt()}, observer, task);
        } catch (const Error& error) {
            news.failure = messageOf(error);
        }
        news.save(job.newsFile(*run));
        allFinished = allFinished && news.failure.isEmpty();
    }
    return allFinished;
}

} // namespace bogie
