#include "core/workflow/study_runner.h"

#include "core/base/files.h"
#include "core/base/hash.h"
#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/study/feature_file.h"
#include "core/workflow/execution.h"
#include "core/workflow/run_details.h"
#include "core/workflow/trained_models.h"

#include <QElapsedTimer>
#include <QFileInfo>
#include <QSet>

#include <algorithm>
#include <map>
#include <mutex>
#include <utility>

namespace bogie {

namespace {
/// A run keeps weights up to this size. Larger networks would fill a disk within a few studies.
constexpr double mostKeptParameters = 2e6;
constexpr int mostRunsOnAGpu = 4;

/// A feature file that the first run to need it writes, and that goes with the last.
class SharedFeatures {
public:
    SharedFeatures(QString path, std::function<void(const QString&)> write)
        : path_(std::move(path)), write_(std::move(write)) {}
    ~SharedFeatures() { QFile::remove(path_); }
    QString path() {
        const std::scoped_lock lock(mutex_);
        if (!written_)
            write_(path_);
        written_ = true;
        return path_;
    }

private:
    QString path_;
    std::function<void(const QString&)> write_;
    std::mutex mutex_;
    bool written_ = false;
};

QJsonObject startOf(const Study& study) {
    const TrainedModel parent = TrainedModel::load(study.spec.startModel);
    if (parent.weightsDigest != study.spec.startWeights)
        throw Error(Tr::tr("%1 has changed since this study was planned").arg(parent.path));
    if (parent.channels.size() != study.data.planes())
        throw Error(
            Tr::tr("the model reads the channels %1; choose as many").arg(parent.channels.join(", ")));
    QJsonArray rows;
    for (const QString& label : study.data.classes)
        rows << parent.classes.indexOf(label);
    QJsonObject start = blueprintOf(parent.model, study.data, parent.classes.size());
    start["weights"] = parent.path;
    start["offset"] = qint64(parent.weightsOffset);
    start["class_rows"] = rows;
    return start;
}

class StudyRunner {
public:
    StudyRunner(const Project& project, const Study& study, const Workload& work,
                const StudyObserver& observer, const Task& task)
        : project_(project), study_(study), work_(work), observer_(observer), task_(task),
          scratch_(project.scratch()), capacity_{coreCount(), availableMemory(),
                                                 usableGpus(work.device, task.stop)} {}

    void run() {
        std::vector<QueuedJob> jobs;
        for (const Run& run : work_.runs) {
            const Model model = modelNamed(run.model);
            const Pending& pending = pending_[run.id] = {
                featuresFor(run, model.features, study_.trainingSet(run)),
                withGpu(needsOf(study_, run, work_.cores), model), study_.referenceSeconds(run)};
            totalCost_ += pending.cost;
            jobs.push_back({pending.needs, [this, &run](std::optional<int> gpu) { attempt(run, gpu); }});
        }
        clock_.start();
        runQueue(jobs, capacity_, task_.stop);
        task_.throwIfCancelled();
    }

private:
    struct Pending {
        /// For training, and then for each noise level.
        std::vector<std::shared_ptr<SharedFeatures>> features;
        Needs needs;
        double cost = 0;
        double progress = 0;
    };

    Needs withGpu(const Needs& needs, const Model& model) const {
        // The fast models are done before CUDA has started.
        if (capacity_.gpuBytes.empty() || (work_.device == "auto" && model.isFast()))
            return needs;
        constexpr double cudaBytes = 1e9; // Its context on the GPU, and its libraries here.
        const double bytes = needs.memoryBytes + cudaBytes;
        if (work_.device == "auto" && bytes > std::ranges::max(capacity_.gpuBytes))
            return needs;
        return {1, bytes, bytes, model.parameters > mostKeptParameters ? 1 : mostRunsOnAGpu};
    }

    std::vector<std::shared_ptr<SharedFeatures>> featuresFor(const Run& run, FeatureKind kind,
                                                             const TrainingSet& training) {
        const auto shared = [&](QJsonObject identity, const std::function<std::vector<Excerpt>()>& excerpts) {
            identity["kind"] = static_cast<int>(kind);
            const QString name = hashOf(identity);
            std::shared_ptr<SharedFeatures> file = files_[name].lock();
            if (!file) {
                file = std::make_shared<SharedFeatures>(scratch_->file(name), [=, this](const QString& path) {
                    writeFeatureFile(path, study_.data, excerpts(), kind, project_.opener(), {task_.stop});
                });
                files_[name] = file;
            }
            return file;
        };
        std::vector files{
            shared({{"train", windowsDigest(study_.data, training.windows)},
                    {"validation", windowsDigest(study_.data, training.validation)},
                    {"augmentation", training.recipe.augmentation.toJson()}},
                   [this, &run] { return trainingExcerpts(study_.data, study_.trainingSet(run)); })};
        for (const std::optional<double>& snr : study_.spec.noiseLevels())
            files.push_back(shared({{"snr", snr ? QJsonValue(*snr) : QJsonValue()}},
                                   [this, snr] { return testExcerpts(study_.data, snr); }));
        return files;
    }

    QJsonObject describe(const Run& run, const Pending& pending, std::optional<int> gpu) const {
        const Model model = modelNamed(run.model);
        const TrainingSet training = study_.trainingSet(run);
        if (pending.needs.memoryBytes > capacity_.memoryBytes)
            throw Error(Tr::tr("it needs about %1 GB of memory and %2 GB is free; choose a smaller batch")
                            .arg(formatNumber(pending.needs.memoryBytes / 1e9, 2),
                                 formatNumber(capacity_.memoryBytes / 1e9, 2)));
        if (pending.needs.gpuBytes > 0 && !gpu)
            throw Error(Tr::tr("it needs about %1 GB on a GPU, and none has as much free")
                            .arg(formatNumber(pending.needs.gpuBytes / 1e9, 2)));
        const Fold& fold = study_.folds[run.fold];
        QJsonArray validationLabels;
        for (const int window : training.validation)
            validationLabels << study_.data.windows[window].label;
        QJsonArray testFiles;
        for (size_t level = 1; level < pending.features.size(); ++level)
            testFiles << pending.features[level]->path();
        const QString checkpoint = project_.runFile(run.id, "checkpoint", true);
        QFile::remove(checkpoint + ".new");
        QJsonObject description{{"schedule", training.recipe.toJson()},
                                {"seed", fold.seed},
                                {"device", gpu ? QString("cuda:%1").arg(*gpu) : "cpu"},
                                {"threads", pending.needs.cores},
                                {"train_features", pending.features[0]->path()},
                                {"labels", jsonArray(training.labels)},
                                {"validation_labels", validationLabels},
                                {"test_features", testFiles},
                                {"test", jsonArray(fold.windows(Fold::Test))},
                                {"stages", jsonArray(embeddedStages(model))},
                                {"explain", jsonArray(explainedWindows(study_, run))},
                                {"checkpoint", checkpoint}};
        const QJsonObject blueprint = blueprintOf(run.model, study_.data, study_.data.classes.size());
        for (auto entry = blueprint.begin(); entry != blueprint.end(); ++entry)
            description[entry.key()] = entry.value();
        if (!study_.spec.startModel.isEmpty())
            description["start"] = startOf(study_);
        if (model.parameters <= mostKeptParameters || !work_.weightsPath.isEmpty())
            description["save_weights"] = scratch_->file(run.id);
        return description;
    }

    RunResult train(const Run& run, Pending& pending, std::optional<int> gpu) {
        // Another program on this project may be at the same run; then its result serves.
        QLockFile owner(project_.runFile(run.id, "lock", true));
        // For an owner that died on another machine. A living one also holds the system's lock on the file.
        owner.setStaleLockTime(2000);
        if (const QFileInfo lock(owner.fileName()); lock.isSymLink() || lock.isDir())
            throw Error(Tr::tr("%1 is damaged or was not written by Bogiescope").arg(owner.fileName()));
        while (!owner.tryLock(200) && owner.error() == QLockFile::LockFailedError)
            task_.throwIfCancelled();
        const std::optional<RunResult> finished = finishedResult(project_, study_, run);
        if (finished && work_.weightsPath.isEmpty())
            return *finished;

        const auto onEvent = [&](const QJsonObject& event) {
            const std::scoped_lock lock(mutex_);
            if (event.contains("progress"))
                advance(run, pending, event["progress"].toDouble());
            else if (event.contains("loss") && observer_.epochEnded)
                observer_.epochEnded(run, event["loss"].toDouble());
        };
        QJsonObject result = runWorker(
            {trainerProgram(), describe(run, pending, gpu), onEvent, pending.needs.cores}, task_.stop);
        const bool keeps = !finished && modelNamed(run.model).parameters <= mostKeptParameters;
        if (keeps || !work_.weightsPath.isEmpty())
            publishFile(scratch_->file(run.id), keeps ? keptWeights(project_, run) : work_.weightsPath);
        // Another device rounds differently, and a figure that has been reported must not change.
        if (!finished) {
            storeRunDetails(project_, run, result);
            writeStoredJson(project_.runFile(run.id, "result.json"), result);
        }
        QFile::remove(project_.runFile(run.id, "checkpoint"));
        return RunResult::fromJson(result);
    }

    void attempt(const Run& run, std::optional<int> gpu) {
        Pending& pending = pending_.at(run.id);
        try {
            const RunResult result = train(run, pending, gpu);
            const std::scoped_lock lock(mutex_);
            if (observer_.runFinished)
                observer_.runFinished(run, result);
        } catch (const std::exception& error) {
            const std::scoped_lock lock(mutex_);
            if (!task_.stop.stop_requested() && observer_.runFailed)
                observer_.runFailed(run, messageOf(error));
        }
        pending.features.clear();
        const std::scoped_lock lock(mutex_);
        advance(run, pending, 1);
    }

    void advance(const Run& run, Pending& pending, double progress) {
        doneCost_ += pending.cost * (progress - std::exchange(pending.progress, progress));
        const double done = std::min(doneCost_ / totalCost_, 1.0);
        // The measured pace takes over from the estimate as work gets done.
        const double elapsed = static_cast<double>(clock_.elapsed()) / 1000;
        const double left = (1 - done) * (elapsed + 0.05 * work_.expectedSeconds) / (done + 0.05);
        if (task_.onProgress)
            task_.onProgress(done,
                             Tr::tr("%1; about %2 left").arg(runTitle(study_, run), formatDuration(left)));
    }

    const Project& project_;
    const Study& study_;
    const Workload& work_;
    const StudyObserver& observer_;
    const Task& task_;
    std::unique_ptr<Scratch> scratch_;
    std::map<QString, std::weak_ptr<SharedFeatures>> files_;
    std::map<QString, Pending> pending_;
    Capacity capacity_;

    std::mutex mutex_;
    QElapsedTimer clock_;
    double totalCost_ = 0;
    double doneCost_ = 0;
};
} // namespace

Needs needsOf(const Study& study, const Run& run, int cores) {
    const Model model = modelNamed(run.model);
    // Runs side by side beat one wide run, so a run is only as wide as its model's other runs leave room for.
    // The width changes the rounding, so it follows from the whole study and not from what is still pending.
    const auto alike = static_cast<int>(std::ranges::count(study.runs, run.model, &Run::model));
    const TrainingSet training = study.trainingSet(run);
    const auto batch = static_cast<double>(
        std::clamp<int64_t>(std::ssize(training.windows), 1, std::max(training.recipe.batch, 32)));
    return {model.scalesOverCores() ? std::clamp(cores / alike, 1, 8) : 1,
            3e8 + 24 * model.parameters + 1e6 * model.megabytesEach * batch};
}

std::vector<Run> unfinishedRuns(const Project& project, const Study& study, const RunResults& results) {
    std::vector<Run> runs;
    QSet<QString> listed;
    for (const Run& run : study.runs) {
        if (!listed.contains(run.id) && !(results.contains(run.id) && hasRunDetails(project, run)))
            runs.push_back(run);
        listed << run.id;
    }
    return runs;
}

std::optional<RunResult> storedResult(const Project& project, const Study& study, const Run& run) {
    std::optional<RunResult> result = project.result(run.id);
    return result && fitsRun(*result, study, run) ? result : std::nullopt;
}

std::optional<RunResult> finishedResult(const Project& project, const Study& study, const Run& run) {
    return hasRunDetails(project, run) ? storedResult(project, study, run) : std::nullopt;
}

QString keptWeights(const Project& project, const Run& run) {
    return project.runFile(run.id, "weights");
}

void trainHere(const Project& project, const Study& study, const Workload& work,
               const StudyObserver& observer, const Task& task) {
    if (!work.runs.empty())
        StudyRunner(project, study, work, observer, task).run();
}

} // namespace bogie
