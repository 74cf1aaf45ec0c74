#include "core/workflow/compare.h"
#include "app/cli/arguments.h"
#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/report/study_tables.h"
#include "core/study/presets.h"
#include "core/workflow/run_details.h"
#include "core/workflow/trained_models.h"
#include "widgets/plots/figure_export.h"

#include <algorithm>

namespace bogie::cli {

namespace {
QList<QCommandLineOption> compareOptions() {
    return {
        {"models", Tr::tr("The models to train; by default the two fast ones and the six networks."), "A,B"},
        {"fractions", Tr::tr("The training fractions; by default 0.05,0.1,0.3,0.5,0.8."), "F,G"},
        {"seeds", Tr::tr("Repeats of each run."), "N"},
        {"recipe", Tr::tr("How the networks are trained."), "tuned|paper"},
        {"split", Tr::tr("time, random, within:COLUMN, by:COLUMN, each:COLUMN or pick:COLUMN=A,B/C,D."),
         "SPLIT"},
        {"label", Tr::tr("The column that holds the classes."), "COLUMN"},
        {"where", Tr::tr("Takes only recordings with one of these values."), "COLUMN=A,B"},
        {"snr", Tr::tr("Adds white noise to the test windows."), "DB"},
        {"window", Tr::tr("The length of a window; by default 0.1."), "SECONDS"},
        {"channels", Tr::tr("The channels, by name or role."), "A,B"},
        {"set", Tr::tr("Overrides a setting of the recipe, as in epochs=30."), "NAME=VALUE"},
        {"noise-sweep", Tr::tr("Also tests at noise levels from -10 to 10 dB.")},
        {"stricter", Tr::tr("Also runs the fast models on a stricter split.")},
        {"shuffle-labels", Tr::tr("Trains on shuffled labels, as a control.")},
        {"preset", Tr::tr("Starts from a study of the papers; \"list\" names those that fit."), "NAME"},
        {"study", Tr::tr("Starts from a study file."), "FILE.json"},
        {"save-study", Tr::tr("Writes the study file, and does not run it."), "FILE.json"},
        {"save-model", Tr::tr("Saves the first model at the largest fraction, for diagnose."), "FILE"},
        {"from-model", Tr::tr("Fine-tunes a saved model, with its windows and channels."), "FILE"},
        {"export", Tr::tr("Writes the study's tables and figures."), "FOLDER"},
        {"device", Tr::tr("What trains the networks; auto takes a GPU if there is one."),
         Execution::devices().join('|')},
        {"executor", Tr::tr("This machine, or a Slurm cluster that shares the project's folder."),
         Execution::executors().join('|')},
        {"partition", Tr::tr("Slurm: the partition."), "NAME"},
        {"account", Tr::tr("Slurm: the account."), "NAME"},
        {"gpus", Tr::tr("Slurm: the GPUs of a task, as 1 or a100:1."), "N"},
        {"memory", Tr::tr("Slurm: the memory of a task, as 8G; by default an estimate."), "SIZE"},
        {"time", Tr::tr("Slurm: the time limit of a task, as 1:30:00."), "TIME"},
        {"max-tasks", Tr::tr("Slurm: the most tasks in the array; by default the cluster's limit."), "N"},
        {"detach", Tr::tr("Slurm: submits and ends. The same command without it watches the job.")},
        jsonOption()};
}

void applyOptions(const Arguments& arguments, StudySpec& spec) {
    if (arguments.has("models"))
        spec.models = arguments.list("models");
    if (arguments.has("fractions"))
        spec.fractions.clear();
    for (const QString& fraction : arguments.list("fractions"))
        spec.fractions.push_back(Arguments::toNumber("fractions", fraction));
    const double seeds = arguments.number("seeds", spec.seeds);
    spec.seeds = seeds == std::round(seeds) && std::abs(seeds) < 1e6 ? static_cast<int>(seeds) : 0;
    spec.recipe = arguments.text("recipe", spec.recipe);
    spec.split = Split::parse(arguments.text("split", spec.split.text()));
    spec.labelColumn = arguments.text("label", spec.labelColumn).toLower();
    for (const auto& [name, values] : arguments.pairs("where"))
        spec.where[name] = splitValues(values);
    for (const auto& [name, value] : arguments.pairs("set"))
        spec.overrides[name] = Arguments::toNumber("set", value);
    if (arguments.has("snr"))
        spec.snr = arguments.number("snr", 0);
    spec.window = arguments.number("window", spec.window);
    if (arguments.has("channels"))
        spec.channels = splitValues(arguments.list("channels").join(','));
    spec.noiseSweep = spec.noiseSweep || arguments.has("noise-sweep");
    spec.stricterSplit = spec.stricterSplit || arguments.has("stricter");
    spec.shuffleLabels = spec.shuffleLabels || arguments.has("shuffle-labels");
    spec.check();
}

Execution executionOf(const Arguments& arguments) {
    Execution execution{arguments.text("device", "auto"),
                        arguments.text("executor", "local"),
                        {arguments.text("partition"), arguments.text("account"), arguments.text("gpus"),
                         arguments.text("memory"), arguments.text("time"),
                         static_cast<int>(std::min(arguments.positive("max-tasks", 0), 1e6))}};
    asUsage([&] { execution.check(); });
    if (!execution.onCluster() &&
        (arguments.has("detach") || execution.slurm.toJson() != slurm::Options().toJson()))
        throw UsageError(Tr::tr("Slurm's options need --executor slurm"));
    if (arguments.has("detach") && (arguments.has("save-model") || arguments.has("export")))
        throw UsageError(Tr::tr("--detach leaves before there is anything to save or export"));
    return execution;
}

QJsonArray resultsJson(const Scores& scores, const QStringList& models, const std::vector<double>& fractions,
                       bool stricter) {
    QJsonArray results;
    const std::vector<std::optional<double>> levels = scores.study().spec.noiseLevels();
    for (const QString& model : models) {
        for (const double fraction : fractions) {
            const Cell cell{model, fraction, stricter};
            const CellScore score = scores.score(cell);
            if (!score.complete())
                continue;
            const Interval interval = scores.confidenceInterval(cell);
            QJsonObject result{{"model", model},
                               {"fraction", fraction},
                               {"accuracy", score.accuracy},
                               {"accuracy_sd", score.deviation},
                               {"train_seconds", score.trainSeconds},
                               {"interval", QJsonArray{interval.low, interval.high}},
                               {"runs", score.finished},
                               {"parameters", qint64(score.parameters)},
                               {"seconds_per_window", score.secondsPerWindow},
                               {"collapsed", score.collapsed}};
            QJsonArray sweep;
            for (size_t level = 1; level < levels.size(); ++level)
                sweep << QJsonObject{{"snr", levels[level].value_or(0)},
                                     {"accuracy", scores.score(cell, level).accuracy}};
            if (!sweep.isEmpty())
                result["noise"] = sweep;
            results << result;
        }
    }
    return results;
}

QJsonObject studyJson(const Scores& scores, const QJsonArray& failed) {
    const Study& study = scores.study();
    QJsonObject json{{"split", study.spec.split.text()},
                     {"shares", study.spec.split.description()},
                     {"classes", jsonArray(study.data.classes)},
                     {"windows", qint64(study.data.windows.size())},
                     {"rate", study.data.rate},
                     {"simulated", study.data.anySimulated()},
                     {"results", resultsJson(scores, study.spec.models, study.spec.fractions, false)},
                     {"warnings", jsonArray(study.data.notes)},
                     {"failed", failed}};
    if (const std::optional<Split> stricter = study.stricterSplit())
        json["stricter"] =
            QJsonObject{{"split", stricter->text()},
                        {"results", resultsJson(scores, fastModels(), {study.spec.fractions.back()}, true)}};
    return json;
}

void printCaptioned(const Table& table) {
    if (table.rows.empty())
        return;
    printLine(table.caption);
    printTable(table.header, table.texts());
}
} // namespace

int compareCommand(const QStringList& words) {
    const Arguments arguments(words, {"PROJECT", 1, 1}, compareOptions());
    StudySpec spec =
        arguments.has("study") ? StudySpec::fromJson(readStoredJson(arguments.text("study"))) : StudySpec();
    const std::vector<Preset> presets =
        arguments.has("preset") ? presetsFor(Project::open(arguments.positional()[0]).recordings())
                                : std::vector<Preset>();
    if (arguments.text("preset") == "list") {
        for (const Preset& preset : presets)
            printLine(preset.key.leftJustified(22) + preset.spec.name);
        return 0;
    }
    if (arguments.has("preset")) {
        const auto preset = std::ranges::find(presets, arguments.text("preset"), &Preset::key);
        if (preset == presets.end())
            throw UsageError(Tr::tr("no preset “%1” fits this project; --preset list names those that do")
                                 .arg(arguments.text("preset")));
        spec = preset->spec;
    }
    asUsage([&] { applyOptions(arguments, spec); });
    const Execution execution = executionOf(arguments);
    if (arguments.has("from-model") && (arguments.has("models") || arguments.has("window")))
        throw UsageError(
            Tr::tr("a saved model brings its own network and window; leave out --models and --window"));
    if (arguments.has("from-model"))
        startFromModel(spec, arguments.text("from-model"));
    if (arguments.has("save-study")) {
        writeStoredJson(arguments.text("save-study"), spec.toJson());
        return 0;
    }

    const Project project = Project::open(arguments.positional()[0]);
    const auto study = std::make_shared<const Study>(planStudy(project.recordings(), spec));
    std::ranges::for_each(study->data.notes, printNote);
    printNote(Tr::tr("%1 windows of %2 classes; %3 runs; about %4")
                  .arg(study->data.windows.size())
                  .arg(study->data.classes.size())
                  .arg(study->runs.size())
                  .arg(formatDuration(estimateSeconds(project, loadScores(project, study)))));
    if (arguments.has("detach")) {
        const QString job = submitStudy(project, study, execution);
        printNote(job.isEmpty() ? Tr::tr("all finished already")
                                : Tr::tr("Slurm has it as the job %1.").arg(job));
        if (arguments.has("json"))
            printJson({{"split", spec.split.text()}, {"results", QJsonArray()}, {"job", job}});
        return 0;
    }
    QJsonArray failed;
    StudyObserver observer;
    observer.runFinished = [&](const Run& run, const RunResult& result) {
        printNote(
            Tr::tr("%1: trained in %2").arg(runTitle(*study, run), formatDuration(result.trainSeconds)));
    };
    observer.runFailed = [&](const Run& run, const QString& reason) {
        failed << QJsonObject{
            {"model", run.model}, {"fraction", study->folds[run.fold].fraction}, {"reason", reason}};
        printNote("bogiescope: " + runTitle(*study, run) + ": " + reason);
    };
    const Task task = consoleTask();
    const auto saveChosenModel = [&] {
        const Cell cell{spec.models[0], study->spec.fractions.back()};
        const Run& run = study->runs[Scores(study, {}).runsOf(cell, false).at(0)];
        saveModel(project, study, run, arguments.text("save-model"), task, execution.localDevice());
        printNote(Tr::tr("Saved %1 as %2.").arg(runTitle(*study, run), arguments.text("save-model")));
    };
    // Here first, so that a network whose weights are not kept is trained only once.
    if (arguments.has("save-model") && !execution.onCluster())
        saveChosenModel();
    const Scores scores = runStudy(project, study, observer, task, execution);
    if (arguments.has("save-model") && execution.onCluster())
        saveChosenModel();
    if (arguments.has("export"))
        for (StudyExports exports = studyExports(project, scores, task);
             exportNext(exports, arguments.text("export"));)
            task.throwIfCancelled();
    if (arguments.has("json"))
        printJson(studyJson(scores, failed));
    else
        for (const Table& table : {accuracyTable(scores, true), stricterTable(scores)})
            printCaptioned(table);
    return failed.isEmpty() ? 0 : 1;
}

} // namespace bogie::cli
