#include "core/base/files.h"
#include "core/formats/layouts/layouts.h"
#include "core/jobs/worker.h"
#include "core/study/presets.h"
#include "core/workflow/import.h"
#include "tests/support/support.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>

#include <algorithm>
#include <filesystem>
#include <fstream>

namespace bogie::test {

namespace {
ImportOutcome importPaths(const Project& project, const QStringList& paths,
                          const ImportSettings& settings = {}, const Task& task = {}) {
    return importRecordings(project, importItems(paths, settings, {}), settings.read, MissingRate::Refuse,
                            task);
}

QByteArray bogieText(int firstChannel, int channels, unsigned seed) {
    QByteArrayList cells;
    for (int channel = 0; channel < channels; ++channel)
        cells << "CH" + QByteArray::number(firstChannel + channel);
    QByteArray text = cells.join(',');
    const std::vector<float> values = gaussian(20L * channels, 1, seed);
    for (size_t at = 0; at < values.size(); ++at)
        text += (at % channels == 0 ? '\n' : ',') + QByteArray::number(values[at]);
    return text;
}

/// A stand-in for a worker, beside the real ones.
QString scriptWorker(const QByteArray& body) {
    const QString path = written("worker", "#!/bin/sh\n" + body);
    QFile::setPermissions(path, QFile::ReadOwner | QFile::ExeOwner);
    return QDir(QCoreApplication::applicationDirPath()).relativeFilePath(path);
}
} // namespace

TEST(Import, ABadFileFailsAloneAndASecondImportAddsNothing) {
    const Project project = toneProject();
    project.updateRecordings([](std::vector<Recording>& list) { list[0].setValue(column::label, "edited"); });
    written("rig/broken.mat", "MATLAB 5.0 and nothing else");
    written("rig/no rate.csv", "a\n0.5\n0.7\n");
    const ImportOutcome outcome = importPaths(project, {scratchPath("rig")});
    EXPECT_EQ(std::ranges::count(outcome.imported, Arrival::Present, &ImportOutcome::Success::arrival), 6);
    ASSERT_EQ(outcome.failed.size(), 2U);
    EXPECT_THAT(outcome.failed[1].reason.toStdString(), HasSubstr("--rate"));

    QFile::copy(scratchPath("rig/high_warm.csv"), scratchPath("copy.csv"));
    importPaths(project, {scratchPath("copy.csv"), scratchPath("rig/low_cold.csv")}, {{4000}});
    EXPECT_EQ(project.recordings().size(), 6U);
    EXPECT_EQ(project.recordings()[0].value(column::label), "edited");
}

TEST(Import, AnEditedFileOrACorrectedRateUpdatesItsRecording) {
    const Project project = Project::openOrCreate(scratchPath("project"));
    importPaths(project, {written("a.csv", "a\n1.5\n2.5\n0.5\n3.5\n9.5\n")}, {{1000}});
    EXPECT_EQ(
        importPaths(project, {written("a.csv", "a\n1.5\n2.5\n0.5\n3.5\n")}, {{2000}}).imported.at(0).arrival,
        Arrival::Updated);
    ASSERT_EQ(project.recordings().size(), 1U);
    EXPECT_EQ(project.signal(project.recordings()[0], project.recordings()[0].mainChannel())->duration(),
              4 / 2000.0);
    // Another measurement under the same name must not cost the first.
    importPaths(project, {written("a.csv", "a\n7.5\n0.5\n1.5\n2.25\n")}, {{2000}});
    EXPECT_EQ(project.recordings().size(), 2U);
}

TEST(Import, AManifestAsASpreadsheetSavesItKeepsSpansAndExtraColumns) {
    writeToneRig();
    const QString manifest = written(
        "rig/sheet.csv", "\xEF\xBB\xBFRuns of May;;;;;\r\n;;;;;\r\nPath;Label;Rate (Hz);Start;End;Rig\r\n"
                         "low_cold.csv;first;4000;0;0,5;A\r\nlow_cold.csv;second;4000;1,5;2;A\r\n;;;;;"
                         "\r\nhigh_cold.csv;x;4,000;;;A\r\nhigh_warm.csv;x;4.000;;;A\r\n");
    const Project project = Project::openOrCreate(scratchPath("project"));
    const ImportOutcome outcome = importPaths(project, {manifest});
    const std::vector<Recording> recordings = project.recordings();
    ASSERT_EQ(recordings.size(), 2U);
    EXPECT_EQ(recordings[1].labelledSpan(recordings[1].mainChannel()), (Range{6000, 8000}));
    EXPECT_EQ(recordings[1].value("rig"), "A");
    ASSERT_EQ(outcome.failed.size(), 2U);
    EXPECT_THAT(outcome.failed[0].reason.toStdString(), HasSubstr("thousands separator"));
    EXPECT_THAT(outcome.failed[1].reason.toStdString(), HasSubstr("decimals or thousands"));

    writeManifest(scratchPath("again.csv"), recordings);
    const Project second = Project::openOrCreate(scratchPath("second"));
    importPaths(second, {scratchPath("again.csv")});
    EXPECT_EQ(second.recordings().at(1).metadata, recordings[1].metadata);
}

TEST(Import, PatternsAndRecipesDeriveColumns) {
    EXPECT_EQ(matchPattern("{label}_{rpm}.mat", "/a/inner_race_1200.mat"),
              (Metadata{{"label", "inner_race"}, {"rpm", "1200"}}));
    EXPECT_EQ(matchPattern("{Rig}/{label}/*", "/a/left/worn/7.csv.gz"),
              (Metadata{{"rig", "left"}, {"label", "worn"}}));
    EXPECT_FALSE(matchPattern("{label}_{rpm}.mat", "/a/notes.mat"));

    QFile::remove(writeToneRig());
    ImportSettings{{4000}, {}, "{label}_{condition}.csv", {{"rig", "B"}}}.save(scratchPath("recipe.json"));
    const Project project = Project::openOrCreate(scratchPath("project"));
    importPaths(project, {scratchPath("rig")}, ImportSettings::load(scratchPath("recipe.json")));
    EXPECT_EQ(project.recordings().at(0).metadata,
              (Metadata{{"label", "high"}, {"condition", "cold"}, {"rig", "B"}}));
}

TEST(Import, ABjtuFolderFillsInEverythingAndOffersThePapersTasks) {
    unsigned seed = 0;
    for (const QString state : {"M0_G0_LA0_RA0", "M0_G0_LA1_RA0", "M0_G1+G5_LA0_RA0"})
        for (const auto& [part, first, count] :
             {std::tuple("motor", 1, 10), std::tuple("gearbox", 11, 6), std::tuple("leftaxlebox", 17, 4),
              std::tuple("rightaxlebox", 21, 4)})
            written(QString("bjtu/%1/Sample_4/data_%2_M9_typo_20Hz_+10kN.csv").arg(state, part),
                    bogieText(first, count, ++seed));
    const Project project = Project::openOrCreate(scratchPath("project"));
    EXPECT_EQ(importPaths(project, {scratchPath("bjtu")}).imported.size(), 12U);
    const std::vector<Recording> all = project.recordings();
    const Recording& axle =
        *std::ranges::find(all, "LA1", [](const Recording& each) { return each.value(column::label); });
    EXPECT_EQ(axle.value(column::condition) + ' ' + axle.value(column::bearing) + ' ' +
                  axle.value(column::rpm),
              "WC2 352213 179.439");
    EXPECT_EQ(std::tuple(axle.channel("Z").name, axle.channel("microphone").unit, axle.mainChannel().rate),
              std::tuple("CH19", "Pa", 64000));
    EXPECT_TRUE(valuesOf(all, column::label).contains("G1+G5"));
    const std::vector<Preset> presets = presetsFor(all);
    const StudySpec& task = std::ranges::find(presets, "axle-box", &Preset::key)->spec;
    EXPECT_EQ(std::ranges::count_if(all, [&](const Recording& each) { return task.takes(each); }), 2);

    const Project part = Project::openOrCreate(scratchPath("part"));
    importPaths(part, {scratchPath("bjtu")}, {{0, {"current A", "CH1"}}, {"motor"}});
    ASSERT_EQ(part.recordings().size(), 3U);
    EXPECT_EQ(part.recordings()[0].channels.size(), 2U);
}

TEST(Import, TheChallengesLayoutHasItsOwnNumbering) {
    const Recording recording =
        readWhole(written("TYPE7/Sample2/data_gearbox.csv", bogieText(10, 6, 1))).recording;
    EXPECT_EQ(recording.value(column::label), "G3");
    EXPECT_EQ(recording.channel("gearbox output X").name, "CH13");
}

TEST(Import, AFileWhoseNameIsNotUtf8IsStillRead) {
    const QString folder = QFileInfo(written("M1_G0_LA0_RA0/Sample_9/x", "")).path();
    std::ofstream(folder.toStdString() + "/data_motor_\xA3\xAB.csv") << bogieText(1, 10, 1).toStdString();
    const ImportOutcome outcome =
        importPaths(Project::openOrCreate(scratchPath("project")), {scratchPath("M1_G0_LA0_RA0")});
    std::filesystem::remove_all(folder.toStdString());
    ASSERT_EQ(outcome.imported.size(), 1U);
    EXPECT_EQ(outcome.imported[0].recording.value(column::condition), "WC9");
}

TEST(Import, TheCwruFolderNeedsNoManifest) {
    REQUIRE_REAL_DATA();
    for (const ImportItem& item : manifestItems(realData("cwru/manifest.csv"), {})) {
        const Recording recording = readRecording(item.path, {}, {}, {});
        for (const QString& name : {column::condition, column::rate, column::bearing})
            EXPECT_EQ(recording.value(name), item.columns[name]) << item.path.toStdString();
        EXPECT_TRUE(recording.value(column::label).startsWith(item.columns[column::label]));
    }
}

TEST(Import, ACancelledImportKeepsWhatItHasAndResumes) {
    const Project project = Project::openOrCreate(scratchPath("project"));
    std::stop_source stop;
    const Task cancelling{stop.get_token(),
                          [&](double fraction, const QString&) { fraction > 0.3 && stop.request_stop(); }};
    EXPECT_THROW(importPaths(project, {writeToneRig()}, {}, cancelling), Cancelled);
    const auto kept = std::ssize(project.recordings());
    EXPECT_TRUE(kept > 0 && kept < 6);
    EXPECT_EQ(std::ranges::count(importPaths(project, {scratchPath("rig")}).imported, Arrival::Present,
                                 &ImportOutcome::Success::arrival),
              kept);
    EXPECT_EQ(project.recordings().size(), 6U);
}

TEST(Worker, ACrashAHangAndAComplaintEachGiveTheirCause) {
    EXPECT_THAT(failureOf([] { runWorker({scriptWorker("kill -KILL $$")}, {}); }),
                HasSubstr("crashed or was killed"));
    EXPECT_THAT(failureOf([] {
                    runWorker({scriptWorker("exec sleep 600"), {}, {}, 1, 1}, {});
                }),
                HasSubstr("no progress"));
    EXPECT_EQ(failureOf([] { runWorker({scriptWorker("echo too bad >&2; exit 1")}, {}); }), "too bad");
}

TEST(Project, MovesRefusesNewerFormatsAndKeepsPathsInside) {
    toneProject("before");
    QDir().rename(scratchPath("before"), scratchPath("after"));
    const Project project = Project::open(scratchPath("after"));
    Recording recording = project.recordings().at(0);
    EXPECT_EQ(project.signal(recording, recording.mainChannel())->size(), 8000);
    recording.data = "../../elsewhere";
    EXPECT_THAT(failureOf([&] { project.signal(recording, recording.mainChannel()); }), HasSubstr("damaged"));
    written("after/bogiescope.json", R"({"format": 2, "recordings": []})");
    EXPECT_THAT(failureOf([&] { project.recordings(); }), HasSubstr("format version 2"));
}

} // namespace bogie::test
