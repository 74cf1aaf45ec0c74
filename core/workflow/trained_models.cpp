#include "core/workflow/trained_models.h"

#include "core/base/parallel.h"
#include "core/jobs/worker.h"
#include "core/study/calibration.h"
#include "core/workflow/compare.h"
#include "core/workflow/simulate.h"

#include <QDir>

#include <algorithm>
#include <map>

namespace bogie {

namespace {
constexpr int64_t mostHeldOutWindows = 2000;

std::vector<Fingerprint> trainingFingerprints(const Study& study, const Run& run, const SignalOpener& open,
                                              const Task& task) {
    std::map<int, std::vector<int>> byRecording;
    for (const int window : study.trainingSet(run).windows)
        byRecording[study.data.windows[window].recording].push_back(window);
    std::vector<Fingerprint> fingerprints(byRecording.size());
    parallelFor(std::ssize(fingerprints), [&](int64_t index) {
        task.throwIfCancelled();
        fingerprints[index] = fingerprintOf(study.data, std::next(byRecording.begin(), index)->second,
                                            modelNamed(run.model).features, open);
    });
    return fingerprints;
}

QJsonObject provenanceOf(const Study& study, const Run& run) {
    const Fold& fold = study.folds[run.fold];
    QJsonArray recordings;
    int previous = -1;
    for (const int window : fold.trainingSide())
        if (std::exchange(previous, study.data.windows[window].recording) !=
            study.data.windows[window].recording)
            recordings << QJsonObject{{"name", study.data.recordingOf(window).name},
                                      {"samples", study.data.recordingOf(window).data}};
    return {{"study", study.title()},
            {"run", run.id},
            {"split", fold.split.text()},
            {"fold", fold.name},
            {"fraction", fold.fraction},
            {"seed", fold.seed},
            {"recipe", study.trainingSet(run).recipe.toJson()},
            {"started_from", study.spec.startWeights},
            {"recordings", recordings},
            {"simulated", study.data.anySimulated()},
            {"version", QCoreApplication::applicationVersion()}};
}

/// Alternate held-out windows set the temperature and give the scores, so no window does both.
void calibrateAndScore(TrainedModel& model, const Study& study, const Run& run, const SignalOpener& open,
                       const Task& task) {
    const std::vector<int> heldOut = study.folds[run.fold].windows(Fold::Test);
    const int64_t count = std::min(std::ssize(heldOut), mostHeldOutWindows);
    std::vector<int> windows;
    for (const int64_t half : {0, 1})
        for (int64_t index = half; index < count; index += 2)
            windows.push_back(heldOut[index * std::ssize(heldOut) / count]);
    const Grid all = classScores(model, study.data, windows, open, task);
    const auto half = [&](int64_t first, int64_t last) {
        std::pair<Grid, std::vector<int>> part{Grid(static_cast<int>(last - first), all.columns), {}};
        std::copy_n(all.values.begin() + first * all.columns, part.first.values.size(),
                    part.first.values.begin());
        for (int64_t row = first; row < last; ++row)
            part.second.push_back(study.data.windows[windows[row]].label);
        return part;
    };
    const auto [calibrating, calibratingLabels] = half((count + 1) / 2, count);
    auto [scored, labels] = half(0, (count + 1) / 2);
    model.temperature = fitTemperature(calibrating, calibratingLabels);
    double right = 0;
    for (int row = 0; row < scored.rows; ++row)
        right += std::ranges::max_element(scored.row(row)) - scored.row(row).begin() == labels[row] ? 1 : 0;
    model.scores = {{"accuracy", right / scored.rows},
                    {"windows", scored.rows},
                    {"calibration_error", calibrationError(scored, labels, model.temperature)}};
}
} // namespace

QJsonObject blueprintOf(const QString& model, const WindowSet& set, qsizetype classes) {
    const Model known = modelNamed(model);
    return {{"model", known.network},
            {"kernel", known.kernel},
            {"filters", known.filters},
            {"classes", classes},
            {"shape", jsonArray(featureShape(set, known.features))}};
}

Grid classScores(const TrainedModel& model, const WindowSet& set, const std::vector<int>& windows,
                 const SignalOpener& open, const Task& task) {
    const Scratch scratch(QDir::tempPath());
    std::vector<Excerpt> excerpts;
    excerpts.reserve(windows.size());
    for (const int window : windows)
        excerpts.push_back(plainExcerpt(set, set.windows[window]));
    writeFeatureFile(scratch.file("features"), set, excerpts, modelNamed(model.model).features, open, task);
    const int threads = modelNamed(model.model).scalesOverCores() ? std::min(coreCount(), 8) : 1;
    QJsonObject request = blueprintOf(model.model, set, model.classes.size());
    request["predict"] = scratch.file("features");
    request["weights"] = model.path;
    request["offset"] = qint64(model.weightsOffset);
    request["threads"] = threads;
    const auto onEvent = [&](const QJsonObject& event) { task.report(event["progress"].toDouble()); };
    Grid scores(static_cast<int>(windows.size()), static_cast<int>(model.classes.size()));
    scores.values =
        jsonVector<float>(runWorker({trainerProgram(), request, onEvent, threads}, task.stop)["scores"]);
    if (std::ssize(scores.values) != int64_t(scores.rows) * scores.columns)
        throw Error(Tr::tr("its worker process ended without a result"));
    return scores;
}

void saveModel(const Project& project, const std::shared_ptr<const Study>& study, const Run& run,
               const QString& path, const Task& task, const QString& device) {
    const std::unique_ptr<Scratch> scratch = project.scratch();
    const SignalOpener open = project.opener();
    TrainedModel model{run.model, study->data.classes, {}, study->data.rate, study->data.length};
    for (const Channel& channel : study->data.recordings.front().channels)
        model.channels << channel.role;
    model.path = weightsOf(project, study, run, scratch->file("weights"), device, task);
    model.training = trainingFingerprints(*study, run, open, task);
    model.provenance = provenanceOf(*study, run);
    calibrateAndScore(model, *study, run, open, task);
    model.save(path, model.path);
}

TrainedModel trainOnSimulations(int machines, uint64_t seed, const QString& path, const Task& task) {
    const Scratch scratch(QDir::tempPath());
    const Project project = Project::openOrCreate(scratch.file("project"));
    addRandomMachines(project, machines, seed, task);
    StudySpec spec;
    spec.name = Tr::tr("Random machines");
    spec.models = QStringList("fault-orders");
    spec.fractions = {1};
    spec.split = Split::parse("pick:part=training/test");
    spec.window = 2;
    const auto study = std::make_shared<const Study>(planStudy(project.recordings(), spec));
    saveModel(project, study, study->runs.front(), path, task);
    return TrainedModel::load(path);
}

} // namespace bogie
