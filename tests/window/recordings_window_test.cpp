#include "core/base/files.h"
#include "tests/window/driver.h"

#include <QAbstractItemModelTester>
#include <QFile>
#include <QLineEdit>
#include <QTableWidget>

#include <algorithm>

namespace bogie::test {

using RecordingsWindow = WindowTest;

TEST_F(RecordingsWindow, APatternLabelsAFolderAndAMissingRateIsAskedFor) {
    QFile::remove(writeToneRig());
    written("rig/bad_file.csv", "no numbers here");
    drop({scratchPath("rig")});
    type("pattern", "{label}_{condition}.csv");
    waitUntil([&] { return find<TablePanel>("importFiles").table().header.contains("label"); });
    clickCell(*find<TablePanel>("importFiles").view(), 1, 0);
    waitUntil([&] { return !find<TablePanel>("importPreview").table().rows.empty(); });
    EXPECT_EQ(find<TablePanel>("importPreview").table().texts()[0].mid(2, 3),
              (QStringList{"g", "not stated", "8000"}));
    click("startImport");
    find<QLineEdit>("missingRate");
    waitUntil([&] { return workspace().recordings().size() == 6; });
    type("missingRate", "fast");
    acceptDialog();
    EXPECT_THAT(find<QLabel>("dialogProblem").text().toStdString(), HasSubstr("positive number"));
    type("missingRate", "4000");
    acceptDialog();
    EXPECT_EQ(valuesOf(workspace().recordings(), column::rate), QStringList("4000"));
    EXPECT_EQ(valuesOf(workspace().recordings(), column::label), (QStringList{"high", "low", "middle"}));
    EXPECT_THAT(find<QWidget>("problemRow").findChild<QLabel*>("jobActivity")->text().toStdString(),
                HasSubstr("no columns of numbers"));
}

TEST_F(RecordingsWindow, BulkEditsUndoRemovalAndManifestExportAreStored) {
    const Project project = toneProject();
    open(project);
    showTab("pages", "Recordings");
    auto& table = find<QTableView>("recordingsTable");
    const QAbstractItemModelTester tester(table.model(),
                                          QAbstractItemModelTester::FailureReportingMode::Fatal);
    clickCell(table, 0, 1);
    clickCell(table, 2, 1, Qt::ShiftModifier);
    QTest::keyClick(&table, Qt::Key_F2);
    auto* editor = table.viewport()->findChild<QLineEdit*>();
    editor->setText("=<b>");
    QTest::keyClick(editor, Qt::Key_Return);
    const auto relabelled = [&] {
        return std::ranges::count(workspace().recordings(), "=<b>",
                                  [](const Recording& each) { return each.value(column::label); });
    };
    waitUntil([&] { return relabelled() == 3; });

    click("remove");
    EXPECT_EQ(table.model()->rowCount(), 3);
    trigger("undo");
    EXPECT_EQ(relabelled(), 3);
    click("setColumn");
    find<QComboBox>("columnName").setCurrentText("Rig");
    type("columnValue", "north");
    acceptDialog();
    answerFileDialog(scratchPath("list.csv"), [&] { click("exportManifest"); });
    waitUntil([] { return QFile::exists(scratchPath("list.csv")); });
    EXPECT_THAT(readFile(scratchPath("list.csv")).toStdString(),
                HasSubstr("rig/low_cold.csv,'=<b>,cold,1200,north,4000"));
    waitUntil([&] { return !workspace().jobs().isBusy(); });
    trigger("closeProject");
    EXPECT_EQ(valuesOf(project.recordings(), "rig"), QStringList("north"));
    for (const Recording& recording : project.recordings())
        EXPECT_NO_THROW(project.signal(recording, recording.mainChannel()));
}

TEST_F(RecordingsWindow, SensitivityScalesTheSortableStatistics) {
    open(toneProject());
    showTab("pages", "Recordings");
    clickCell(find<QTableView>("recordingsTable"), 3, 0);
    find<QTableWidget>("channelTable").item(0, 4)->setText("0.1");
    showTab("recordingsTabs", "Statistics");
    auto& statistics = find<TablePanel>("statistics");
    waitUntil([&] {
        return statistics.table().rows.size() == 6 && !statistics.table().rows[0].back().text.isEmpty();
    });
    statistics.view()->sortByColumn(4, Qt::DescendingOrder);
    const QAbstractItemModel& sorted = *statistics.view()->model();
    EXPECT_EQ(sorted.index(0, 0).data(), workspace().recordings()[3].name);
    EXPECT_NEAR(sorted.index(0, 4).data().toDouble(), 10 * std::sqrt(0.5 + 0.09), 0.1);
}

TEST_F(RecordingsWindow, TheSimulatorFollowsItsControlsAndSweepsIntoTheProject) {
    open(Project::openOrCreate(scratchPath("empty")));
    showTab("pages", "Simulate");
    tickOnly("faults", {"inner"});
    type("rpm", "1200");
    auto& lines = find<TablePanel>("faultFrequencies");
    waitUntil([&] { return !lines.table().rows.empty() && lines.table().texts()[0][3].startsWith("108."); });
    type("width", "30");
    EXPECT_THAT(find<QLabel>("simulationStatus").text().toStdString(), HasSubstr("width below"));
    type("width", "0.5");
    type("seconds", "0.2");
    click("sweep");
    type("sweepWidths", "0.3 0.6");
    type("sweepSpeeds", "900");
    acceptDialog();
    waitUntil([&] { return workspace().recordings().size() == 7; });
    showTab("pages", "Explore");
    EXPECT_THAT(plot("waveform").figure().title.toStdString(), HasSubstr("healthy 900rpm 1000N (simulated)"));
}

} // namespace bogie::test
