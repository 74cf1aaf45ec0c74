#include "app/cli/arguments.h"
#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/machine/catalogue.h"
#include "core/report/diagnosis_figures.h"
#include "core/workflow/trained_models.h"
#include "widgets/plots/figure_export.h"

#include <QFileInfo>

namespace bogie::cli {

namespace {
QList<QCommandLineOption> diagnoseOptions() {
    return readingOptions() +
           QList<QCommandLineOption>{
               {"rpm", Tr::tr("The speed of the bearing's shaft, within 2%."), "R"},
               {"bearing", Tr::tr("A name, or orders as bpfo=…,bpfi=…,bsf=…,ftf=…."), "NAME"},
               {"teeth", Tr::tr("Of a gear on that shaft."), "N"},
               {"channel",
                Tr::tr("By name or role, or as many as a model reads; by default those that may hold "
                       "vibration."),
                "NAME"},
               {"model", Tr::tr("Judges by a saved model, not by fault frequencies."), "FILE"},
               {"export", Tr::tr("Writes the verdicts and their evidence."), "FOLDER"},
               jsonOption()};
}

DiagnosisSettings diagnosisSettings(const Arguments& arguments) {
    DiagnosisSettings settings;
    for (const QString& name : {column::rpm, column::teeth})
        arguments.positive(name, 0);
    if (arguments.has("bearing"))
        asUsage([&] { return bearingNamed(arguments.text("bearing")); });
    for (const QString& name : {column::rpm, column::bearing, column::teeth, column::channel})
        if (arguments.has(name))
            settings.columns[name] = arguments.text(name);
    if (arguments.has("model"))
        settings.model = std::make_shared<TrainedModel>(TrainedModel::load(arguments.text("model")));
    return settings;
}

void exportDiagnoses(const std::vector<Diagnosed>& results, const QString& folder, const Task& task) {
    StudyExports exports{{{"verdicts", diagnosesTable(results)}}};
    for (size_t index = 0; index < results.size(); ++index) {
        const QString name = "evidence-" + QString::number(index + 1);
        if (results[index].failure.isEmpty())
            exports.tables.emplace_back(name, evidenceTable(results[index].diagnosis));
        char letter = 'a';
        for (const Figure& figure : evidenceFigures(results[index]))
            exports.figures.emplace_back(name + letter++, figure);
    }
    while (exportNext(exports, folder))
        task.throwIfCancelled();
}
} // namespace

int diagnoseCommand(const QStringList& words) {
    const Arguments arguments(words, {"FILE... | FOLDER", 1, std::numeric_limits<int>::max()},
                              diagnoseOptions());
    const DiagnosisSettings settings = diagnosisSettings(arguments);
    const ReadOptions options = arguments.readOptions();
    const Task task = consoleTask();
    const QStringList paths = arguments.positional();
    const std::vector<ImportItem> items = importItems(paths, {options}, task);
    if (items.empty())
        throw Error(Tr::tr("%1 holds no recordings").arg(paths.join(", ")));
    const std::vector<Diagnosed> results = diagnoseFiles(items, options, settings, task);
    const bool lone = paths.size() == 1 && items.size() == 1 && !QFileInfo(paths[0]).isDir();
    if (lone && !results[0].failure.isEmpty())
        throw Error(paths[0] + ": " + results[0].failure);

    QJsonArray diagnoses;
    QJsonArray failed;
    for (const Diagnosed& each : results) {
        for (const QString& warning : each.warnings)
            printNote(each.path + ": " + warning);
        if (!each.failure.isEmpty()) {
            printNote("bogiescope: " + each.path + ": " + each.failure);
            failed << QJsonObject{{"path", each.path}, {"reason", each.failure}};
        } else if (arguments.has("json")) {
            diagnoses << each.toJson();
        } else {
            printLine(each.name + ": " + verdictTitle(each.diagnosis) + ". " + diagnosisText(each));
        }
    }
    if (arguments.has("export"))
        exportDiagnoses(results, arguments.text("export"), task);
    if (arguments.has("json"))
        printJson(lone ? diagnoses[0].toObject() : QJsonObject{{"diagnoses", diagnoses}, {"failed", failed}});
    return failed.isEmpty() ? 0 : 1;
}

int pretrainCommand(const QStringList& words) {
    const Arguments arguments(words, {"-o FILE", 0, 0},
                              {{{"o", "output"}, Tr::tr("The model file."), "FILE"},
                               {"machines", Tr::tr("How many to simulate; by default 300."), "N"},
                               {"seed", Tr::tr("By default 1."), "N"}});
    const double machines = arguments.positive("machines", 300);
    if (machines < 25 || machines > 10000)
        throw UsageError(Tr::tr("%1 is from %2 to %3").arg("--machines", "25", "10000"));
    const auto seed = static_cast<uint64_t>(std::min(arguments.positive("seed", 1), 1e9));
    printLine(trainOnSimulations(static_cast<int>(machines), seed, arguments.required("o"), consoleTask())
                  .summary());
    return 0;
}

} // namespace bogie::cli
