#include "core/base/files.h"
#include "core/dsp/resample.h"
#include "core/formats/write.h"
#include "core/study/calibration.h"
#include "core/workflow/compare.h"
#include "core/workflow/trained_models.h"
#include "tests/support/support.h"

#include <QDir>
#include <QJsonArray>

#include <random>

namespace bogie::test {

namespace {
QString savedToneModel(const QString& model, const QStringList& options = {}) {
    QString path = scratchPath(model + ".bogiemodel");
    const Finished run = runProgram(QStringList{"compare", toneProject().folder(), "--models", model,
                                                "--fractions", "0.5", "--save-model", path} +
                                    options);
    EXPECT_EQ(run.status, 0) << run.errors;
    return path;
}

QString signalFile(const QString& name, const std::vector<float>& samples, double rate) {
    const auto signal = std::make_shared<MemorySignal>(samples, rate);
    writeSignals(scratchPath(name), {{"x", "g", signal}}, signal->all(), false, {});
    return scratchPath(name);
}

Finished applied(const QString& model, const QString& file) {
    return runProgram({"diagnose", file, "--model", model, "--json"});
}
} // namespace

TEST(TrainedModel, NamesItsClassesInAFolderAndKeepsItsProvenance) {
    for (const char* name : {"quick", "lenet5"}) {
        const QString path = savedToneModel(name);
        const TrainedModel model = TrainedModel::load(path);
        EXPECT_EQ(model.provenance["recordings"].toArray().size(), 6);
        EXPECT_EQ(model.scores["windows"].toInt(), 30);
        EXPECT_EQ(model.scores["accuracy"].toDouble(), 1);
        const QJsonArray diagnoses = applied(path, writeToneRig()).json["diagnoses"].toArray();
        ASSERT_EQ(diagnoses.size(), 6);
        for (const QJsonValue each : diagnoses) {
            EXPECT_TRUE(each["name"].toString().startsWith(each["verdict"].toString() + '_'))
                << each["sentence"].toString().toStdString();
            EXPECT_GT(each["confidence"].toDouble(), 0.8);
            EXPECT_EQ(each["windows"].toArray().size(), 20);
        }
    }
}

TEST(TrainedModel, ALeftOutClassAndNoiseAreInconclusive) {
    const QString path = savedToneModel("quick", {"--where", "label=low,high"});
    int strangers = 0;
    for (const QJsonValue each : applied(path, writeToneRig()).json["diagnoses"].toArray()) {
        const QString label = each["name"].toString().section('_', 0, 0);
        const bool known = label == "low" || label == "high";
        EXPECT_EQ(each["verdict"].toString(), known ? label : "inconclusive");
        strangers += known ? 0 : 1;
    }
    EXPECT_EQ(strangers, 2);
    const Finished noise = applied(path, signalFile("noise.wav", gaussian(8000, 1, 5), 4000));
    EXPECT_EQ(noise.json["verdict"].toString(), "inconclusive");
    EXPECT_EQ(noise.json["confidence"].toDouble(), 0);
}

TEST(TrainedModel, AHigherRateIsResampledAndALowerOneOrAMissingChannelRefused) {
    const QString path = savedToneModel("quick");
    const Project project = toneProject();
    const Recording recording = project.recordings().front();
    const SignalPtr signal = project.signal(recording, recording.mainChannel());
    const std::vector<float> samples = signal->samples(signal->all());
    const Finished fast = applied(path, signalFile("fast.wav", resample(samples, 20000), 10000));
    EXPECT_EQ(fast.json["verdict"].toString(), recording.value(column::label))
        << fast.json["sentence"].toString().toStdString() << fast.json["findings"][0]["value"].toDouble();
    const Finished slow = applied(path, signalFile("slow.wav", resample(samples, 4000), 2000));
    EXPECT_EQ(slow.status, 1);
    EXPECT_THAT(slow.errors, HasSubstr("needs 4000 Hz or more"));
    EXPECT_THAT(applied(path, signalFile("short.wav", gaussian(100, 1, 1), 4000)).errors,
                HasSubstr("needs 0.1 s"));
    EXPECT_THAT(
        failureOf([&] {
            windowsFor(recording, {recording.channels[0].role, "fan end"}, 4000, 400, FeatureKind::Summary);
        }),
        HasSubstr("fan end"));
}

TEST(TrainedModel, ADamagedOrNewerFileIsRefusedByName) {
    const QByteArray bytes = readFile(savedToneModel("spectrum-linear"));
    const auto failureWith = [](const QByteArray& content) {
        return failureOf([&] { TrainedModel::load(written("other.bogiemodel", content)); });
    };
    EXPECT_EQ(failureWith(bytes), "");
    EXPECT_THAT(failureWith(bytes.chopped(4)), HasSubstr("other.bogiemodel is damaged"));
    EXPECT_THAT(failureWith(bytes.left(200)), HasSubstr("damaged"));
    EXPECT_THAT(failureWith("PK\3\4"), HasSubstr("not a model file"));
    EXPECT_THAT(failureWith(QByteArray(bytes).replace("\"format\":1", "\"format\":99")),
                HasSubstr("other.bogiemodel has format version 99"));
    const QString mislabelled =
        written("wrong.bogiemodel", QByteArray(bytes).replace("\"spectrum-linear\"", "\"lenet5\""));
    EXPECT_THAT(applied(mislabelled, signalFile("any.wav", gaussian(800, 1, 1), 4000)).errors,
                HasSubstr("do not fit"));
}

TEST(TrainedModel, WeightsThatWereNotKeptAreTrainedAgainToTheSameFile) {
    const Project project = toneProject();
    StudySpec spec;
    spec.models = QStringList("quick");
    spec.fractions = {0.3};
    const auto study = std::make_shared<const Study>(planStudy(project.recordings(), spec));
    runStudy(project, study, {}, {});
    saveModel(project, study, study->runs[0], scratchPath("kept"), {});
    ASSERT_TRUE(QFile::remove(project.runFile(study->runs[0].id, "weights")));
    saveModel(project, study, study->runs[0], scratchPath("again"), {});
    EXPECT_TRUE(readFile(scratchPath("kept")) == readFile(scratchPath("again")));
}

TEST(TrainedModel, FineTuningStartsFromWhatTheModelKnows) {
    const QString path = savedToneModel("lenet5");
    const auto accuracy = [](const QStringList& start) {
        // A rate so low that only inherited weights can score.
        const Finished run =
            runProgram(QStringList{"compare", toneProject().folder(), "--fractions", "0.1", "--where",
                                   "label=low,high", "--set", "epochs=1", "--set", "rate=1e-7", "--json"} +
                       start);
        EXPECT_EQ(run.status, 0) << run.errors;
        return run.json["results"][0]["accuracy"].toDouble();
    };
    EXPECT_EQ(accuracy({"--from-model", path, "--save-model", scratchPath("tuned")}), 1);
    EXPECT_EQ(TrainedModel::load(scratchPath("tuned")).classes, (QStringList{"high", "low"}));
    EXPECT_EQ(TrainedModel::load(scratchPath("tuned")).provenance["started_from"].toString(),
              TrainedModel::load(path).weightsDigest);
}

TEST(TrainedModel, CalibrationRecoversAKnownTemperature) {
    std::mt19937 generator(1);
    Grid scores(4000, 3);
    scores.values = gaussian(12000, 6, 2);
    std::vector<int> labels;
    for (int row = 0; row < scores.rows; ++row) {
        const std::vector<double> truth = probabilitiesOf(scores.row(row), 3);
        labels.push_back(std::discrete_distribution(truth.begin(), truth.end())(generator));
    }
    const double temperature = fitTemperature(scores, labels);
    EXPECT_NEAR(temperature, 3, 0.3);
    EXPECT_LT(calibrationError(scores, labels, temperature), 0.03);
    EXPECT_GT(calibrationError(scores, labels, 1), 0.1);
}

TEST(TrainedModel, PretrainingOnSimulationsRepeatsAndNamesAFreshFault) {
    for (const char* name : {"first", "second"})
        ASSERT_EQ(runProgram({"pretrain", "--machines", "25", "-o", scratchPath(name)}).status, 0);
    EXPECT_TRUE(readFile(scratchPath("first")) == readFile(scratchPath("second")));
    runProgram({"simulate", "--bearing", "6203", "--fault", "outer", "--rpm", "1100", "--snr", "0",
                "--seconds", "4", "--rate", "25600", "-o", scratchPath("outer.wav")});
    const Finished run = runProgram({"diagnose", scratchPath("outer.wav"), "--model", scratchPath("first"),
                                     "--rpm", "1100", "--bearing", "6203", "--json"});
    EXPECT_EQ(run.json["verdict"].toString(), "outer") << run.output << run.errors;
    EXPECT_THAT(run.json["sentence"].toString().toStdString(), HasSubstr("simulated"));
}

TEST(TrainedModel, AnotherRigIsInconclusive) {
    REQUIRE_REAL_DATA();
    const QString project = scratchPath("cwru");
    runProgram({"import", project, "--manifest", realData("cwru/manifest.csv")});
    runProgram({"compare", project, "--models", "quick", "--fractions", "0.1", "--save-model",
                scratchPath("model")});
    const QJsonArray diagnoses =
        applied(scratchPath("model"), realData("hit/manifest.csv")).json["diagnoses"].toArray();
    ASSERT_EQ(diagnoses.size(), 21);
    for (const QJsonValue each : diagnoses)
        EXPECT_EQ(each["verdict"].toString(), "inconclusive");
}

} // namespace bogie::test
