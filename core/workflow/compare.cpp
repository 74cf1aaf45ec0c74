#include "core/workflow/compare.h"

#include "core/base/files.h"
#include "core/base/hash.h"
#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/jobs/queue.h"
#include "core/jobs/worker.h"
#include "core/study/feature_file.h"
#include "core/workflow/run_details.h"
#include "core/workflow/trained_models.h"

#include <QElapsedTimer>
#include <QFile>

#include <algorithm>
#include <map>
#include <mutex>
#include <numeric>
#include <utility>

namespace bogie {

namespace {
/// A run keeps weights up to this size. Larger networks would fill a disk within a few studies.
constexpr double mostKeptParameters = 2e6;
const QString weightsName = "weights";

/// Runs side by side beat one wide run, so a run is only as wide as its model's other runs leave room for.
/// The width changes the rounding, so it follows from the whole study and not from what is still pending.
int threadsFor(const Study& study, const Run& run) {
    const auto alike = static_cast<int>(std::ranges::count(study.runs, run.model, &Run::model));
    return modelNamed(run.model).scalesOverCores() ? std::clamp(coreCount() / alike, 1, 8) : 1;
}

double memoryFor(const Model& model, const TrainingSet& training) {
    const auto batch = static_cast<double>(
        std::clamp<int64_t>(std::ssize(training.windows), 1, std::max(training.recipe.batch, 32)));
    return 3e8 + 24 * model.parameters + 1e6 * model.megabytesEach * batch;
}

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

/// The only run to train, for the sake of its weights.
struct WantedWeights {
    QString run;
    QString path;
};

class StudyRunner {
public:
    StudyRunner(const Project& project, Scores scores, const StudyObserver& observer, const Task& task,
                WantedWeights wanted = {})
        : project_(project), scores_(std::move(scores)), study_(scores_.study()), observer_(observer),
          task_(task), wanted_(std::move(wanted)), scratch_(project.scratch()) {}

    Scores run() {
        expectedSeconds_ = estimateSeconds(project_, scores_);
        capacity_ = availableResources();
        std::vector<QueuedJob> jobs;
        for (const Run& run : study_.runs) {
            const bool needed =
                wanted_.run.isEmpty() ? !scores_.results().contains(run.id) : run.id == wanted_.run;
            if (!needed || pending_.contains(run.id))
                continue;
            const Model model = modelNamed(run.model);
            const TrainingSet training = study_.trainingSet(run);
            pending_[run.id] = {featuresFor(run, model.features, training), study_.referenceSeconds(run)};
            totalCost_ += pending_[run.id].cost;
            jobs.push_back(
                {{threadsFor(study_, run), memoryFor(model, training)}, [this, &run] { attempt(run); }});
        }
        clock_.start();
        runQueue(jobs, capacity_, task_.stop);
        task_.throwIfCancelled();
        if (totalCost_ > 30 && !anyFailed_)
            project_.saveSettings("pace", {{"seconds_per_reference_second",
                                            static_cast<double>(clock_.elapsed()) / 1000 / totalCost_}});
        return scores_;
    }

private:
    struct Pending {
        std::vector<std::shared_ptr<SharedFeatures>>
            features; ///< For training, and then for each noise level.
        double cost = 0;
        double progress = 0;
    };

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

    QJsonObject describe(const Run& run, const Pending& pending) const {
        const Model model = modelNamed(run.model);
        const TrainingSet training = study_.trainingSet(run);
        if (memoryFor(model, training) > capacity_.memoryBytes)
            throw Error(Tr::tr("it needs about %1 GB of memory and %2 GB is free; choose a smaller batch")
                            .arg(formatNumber(memoryFor(model, training) / 1e9, 2),
                                 formatNumber(capacity_.memoryBytes / 1e9, 2)));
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
{"device", "cpu"},
                                {"threads", threadsFor(study_, run)},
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
        if (model.parameters <= mostKeptParameters || run.id == wanted_.run)
            description["save_weights"] = scratch_->file(run.id);
        return description;
    }

    RunResult train(const Run& run, Pending& pending) {
        // Another program on this project may be at the same run; then its result serves.
        QLockFile owner(project_.runFile(run.id, "lock", true));
        owner.setStaleLockTime(0);
        while (!owner.tryLock(200) && owner.error() == QLockFile::LockFailedError)
            task_.throwIfCancelled();
        if (const std::optional<RunResult> stored = project_.result(run.id);
            stored && fitsRun(*stored, study_, run) && run.id != wanted_.run)
            return *stored;

        const auto onEvent = [&](const QJsonObject& event) {
            const std::scoped_lock lock(mutex_);
            if (event.contains("progress"))
                advance(run, pending, event["progress"].toDouble());
            else if (event.contains("loss") && observer_.epochEnded)
                observer_.epochEnded(run, event["loss"].toDouble());
        };
        QJsonObject result = runWorker(
            {"bogiescope-trainer", describe(run, pending), onEvent, threadsFor(study_, run)}, task_.stop);
        if (QFile::exists(scratch_->file(run.id)))
            publishFile(scratch_->file(run.id),
                        run.id == wanted_.run ? wanted_.path : project_.runFile(run.id, weightsName));
        storeRunDetails(project_, run, result);
        writeStoredJson(project_.runFile(run.id, "result.json"), result);
        QFile::remove(project_.runFile(run.id, "checkpoint"));
        return RunResult::fromJson(result);
    }

    void attempt(const Run& run) {
        Pending& pending = pending_.at(run.id);
        try {
            const RunResult result = train(run, pending);
            const std::scoped_lock lock(mutex_);
            scores_.add(run.id, result);
            if (observer_.runFinished)
                observer_.runFinished(run, result);
        } catch (const std::exception& error) {
            const std::scoped_lock lock(mutex_);
            anyFailed_ = true;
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
        const double left = (1 - done) * (elapsed + 0.05 * expectedSeconds_) / (done + 0.05);
        if (task_.onProgress)
            task_.onProgress(done,
                             Tr::tr("%1; about %2 left").arg(runTitle(study_, run), formatDuration(left)));
    }

    const Project& project_;
    Scores scores_;
    const Study& study_;
    const StudyObserver& observer_;
    const Task& task_;
    WantedWeights wanted_;
    std::unique_ptr<Scratch> scratch_;
    std::map<QString, std::weak_ptr<SharedFeatures>> files_;
    std::map<QString, Pending> pending_;
    Resources capacity_;

    std::mutex mutex_;
    QElapsedTimer clock_;
    double expectedSeconds_ = 0;
    double totalCost_ = 0;
    double doneCost_ = 0;
    bool anyFailed_ = false;
};
} // namespace

Scores loadScores(const Project& project, const std::shared_ptr<const Study>& study) {
    RunResults results;
    std::mutex adding;
    parallelFor(std::ssize(study->runs), [&](int64_t index) {
        const Run& run = study->runs[index];
        if (std::optional<RunResult> result = project.result(run.id);
            result && fitsRun(*result, *study, run)) {
            const std::scoped_lock lock(adding);
            results[run.id] = std::move(*result);
        }
    });
    return {study, std::move(results)};
}

double estimateSeconds(const Project& project, const Scores& scores) {
    double cost = 0;
    for (const Run& run : scores.study().runs)
        cost += scores.results().contains(run.id) ? 0 : scores.study().referenceSeconds(run);
    return cost *
           project.settings("pace")["seconds_per_reference_second"].toDouble(std::pow(coreCount(), -0.85));
}

Scores runStudy(const Project& project, const std::shared_ptr<const Study>& study,
                const StudyObserver& observer, const Task& task) {
    project.saveStudy(*study);
    return StudyRunner(project, loadScores(project, study), observer, task).run();
}

QString weightsOf(const Project& project, const std::shared_ptr<const Study>& study, const Run& run,
                  const QString& sparePath, const Task& task) {
    if (QFile::exists(project.runFile(run.id, weightsName)))
        return project.runFile(run.id, weightsName);
    QString failure;
    StudyObserver observer;
    observer.runFailed = [&](const Run&, const QString& reason) { failure = reason; };
    StudyRunner(project, loadScores(project, study), observer, task, {run.id, sparePath}).run();
    if (!failure.isEmpty())
        throw Error(runTitle(*study, run) + ": " + failure);
    return sparePath;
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
