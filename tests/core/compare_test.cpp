#include "core/base/files.h"
#include "core/report/study_figures.h"
#include "core/report/study_tables.h"
#include "core/workflow/compare.h"
#include "core/workflow/import.h"
#include "tests/support/support.h"

#include <QDir>
#include <QFile>
#include <QScopeGuard>

#include <algorithm>
#include <csignal>

namespace bogie::test {

namespace {
StudySpec smallSpec(const QStringList& models, int epochs = 4) {
    StudySpec spec;
    spec.models = models;
    spec.fractions = {0.3};
    spec.overrides["epochs"] = epochs;
    return spec;
}

Scores compared(const Project& project, const StudySpec& spec, const StudyObserver& observer = {},
                const Task& task = {}) {
    return runStudy(project, std::make_shared<const Study>(planStudy(project.recordings(), spec)), observer,
                    task);
}

QString weightsOf(const Scores& scores) {
    return scores.results().isEmpty() ? QString("no result") : scores.results().first().weights;
}

void killTrainers() {
    for (const QString& thread : QDir("/proc/self/task").entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        QFile children("/proc/self/task/" + thread + "/children");
        for (const QByteArray& child :
             children.open(QIODevice::ReadOnly) ? children.readAll().split(' ') : QByteArrayList())
            if (child.toInt() > 0)
                kill(child.toInt(), SIGKILL);
    }
}
} // namespace

TEST(Compare, TheSmallModelsLearnAndEveryFigureCanBeMade) {
    const Project project = toneProject();
    StudySpec spec = smallSpec({"spectrum-linear", "quick", "lenet5", "cnn-attention-bilstm", "cnn-bilstm",
                                "cnn-dropout-attention-bilstm", "cnn", "bp"},
                               25);
    spec.noiseSweep = spec.stricterSplit = true;
    const Scores scores = compared(project, spec);
    for (const QString& model : spec.models)
        EXPECT_GT(scores.score({model, 0.3}).accuracy, 0.95) << model.toStdString();
    EXPECT_EQ(scores.score({"quick", 0.3, true}).finished, 2);
    EXPECT_THAT(accuracyTable(scores).caption.toStdString(), HasSubstr("split by time"));
    const StudyExports exports = studyExports(project, scores, {});
    for (const char* name : {"noise-30", "tsne-input-cnn-attention-bilstm-30",
                             "tsne-bilstm-cnn-attention-bilstm-30", "confusion-bp-30"})
        EXPECT_TRUE(std::ranges::any_of(exports.figures, [&](const auto& entry) {
            return entry.first == name;
        })) << name;
    const int run = scores.runsOf({"cnn-attention-bilstm", 0.3})[0];
    EXPECT_EQ(explanationFigure(project, scores, run, 1, "attention").map.value().values.columns, 8);

    // A tone's class shows at the tone.
    const Grid saliency = explanationFigure(project, scores, scores.runsOf({"lenet5", 0.3})[0], 0, "saliency")
                              .map.value()
                              .values;
    const int64_t row =
        (std::ranges::max_element(saliency.values) - saliency.values.begin()) / saliency.columns;
    EXPECT_TRUE(std::ranges::any_of(std::array{300, 800, 1500}, [&](int tone) {
        return std::abs(row * 2000 / 128 - tone) < 130;
    })) << row;
}

TEST(Compare, PmaResNetLearnsTheTones) {
    const Scores scores = compared(toneProject(), smallSpec({"pma-resnet"}));
    EXPECT_GT(scores.score({"pma-resnet", 0.3}).accuracy, 0.95);
}

TEST(Compare, ShuffledLabelsScoreChance) {
    StudySpec spec = smallSpec({"quick"});
    spec.shuffleLabels = true;
    spec.seeds = 8;
    EXPECT_NEAR(compared(toneProject(), spec).score({"quick", 0.3}).accuracy, 1.0 / 3, 0.12);
}

TEST(Compare, ASeedRepeatsAndTheTestWindowsChangeNoWeight) {
    StudySpec spec = smallSpec({"cnn-attention-bilstm"});
    spec.overrides["patience"] = 2;
    const Scores first = compared(toneProject("first"), spec);
    const Scores again = compared(toneProject("again"), spec);
    EXPECT_EQ(again.results().first().predictions, first.results().first().predictions);
    EXPECT_EQ(weightsOf(again), weightsOf(first));

    // Everything after the training part of each file becomes something else.
    const Project altered = Project::openOrCreate(scratchPath("altered"));
    const std::vector<ImportItem> items = manifestItems(writeToneRig(), {});
    for (const ImportItem& item : items)
        writeFile(item.path, readFile(item.path).split('\n').first(1 + 2400).join('\n') +
                                 QByteArray("\n50\n-70").repeated(2800));
    importRecordings(altered, items, {}, MissingRate::Refuse, {});
    spec.snr = -4;
    const Scores other = compared(altered, spec);
    EXPECT_EQ(weightsOf(other), weightsOf(first));
    EXPECT_LT(other.score({spec.models[0], 0.3}).accuracy, 0.7);
}

TEST(Compare, ACancelledRunResumesFromItsCheckpointToTheSameWeights) {
    const StudySpec spec = smallSpec({"cnn"}, 150);
    const Project project = toneProject("broken");
    const auto study = std::make_shared<const Study>(planStudy(project.recordings(), spec));
    const QString checkpoint = project.runFile(study->runs[0].id, "checkpoint");
    std::stop_source stop;
    EXPECT_THROW(runStudy(project, study, {[&](const bogie::Run&, double) {
                              QFile::exists(checkpoint) && stop.request_stop();
                          }},
                          {stop.get_token()}),
                 Cancelled);
    const QByteArray saved = readFile(checkpoint);
    const QString unbroken = weightsOf(compared(toneProject("unbroken"), spec));
    EXPECT_EQ(weightsOf(runStudy(project, study, {}, {})), unbroken);

    QFile::remove(project.runFile(study->runs[0].id, "result.json"));
    writeFile(checkpoint, QByteArray(saved).replace(saved.size() / 2, 4, "oops"));
    EXPECT_EQ(weightsOf(runStudy(project, study, {}, {})), unbroken);
}

TEST(Compare, AKilledWorkerFailsItsRunAloneAndEditsOutdateAStudy) {
    qputenv("BOGIESCOPE_THREADS", "1");
    const auto restore = qScopeGuard([] { qunsetenv("BOGIESCOPE_THREADS"); });
    const Project project = toneProject();
    const StudySpec spec = smallSpec({"spectrum-linear", "bp", "lenet5"}, 60);
    QStringList failures;
    StudyObserver observer{
        [](const bogie::Run& run, double) { run.model == "bp" ? killTrainers() : void(); }};
    observer.runFailed = [&](const bogie::Run& run, const QString& reason) {
        failures << run.model + ": " + reason;
    };
    const Scores scores = compared(project, spec, observer);
    EXPECT_THAT(failures.join(';').toStdString(),
                testing::StartsWith("bp: its worker process crashed or was killed"));
    EXPECT_EQ(scores.results().size(), 2);

    int trained = 0;
    EXPECT_TRUE(
        compared(project, spec, {{}, [&](const bogie::Run&, const RunResult&) { ++trained; }}).complete());
    EXPECT_EQ(trained, 1);
    const Study stored = project.study(project.studyIds().value(0));
    EXPECT_FALSE(isOutdated(stored, project.recordings()));
    EXPECT_TRUE(isOutdated(stored, project.updateRecordings([](std::vector<Recording>& list) {
        list[0].setValue(column::label, "high");
    })));
}

} // namespace bogie::test
