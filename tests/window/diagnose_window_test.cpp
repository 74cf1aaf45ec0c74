#include "core/base/files.h"
#include "core/machine/catalogue.h"
#include "core/workflow/simulate.h"
#include "tests/window/driver.h"

#include <QClipboard>
#include <QGuiApplication>

namespace bogie::test {

using DiagnoseWindow = WindowTest;

TEST_F(DiagnoseWindow, AVerdictShowsItsLinesAndFollowsTheControls) {
    const Project project = Project::openOrCreate(scratchPath("project"));
    Simulation base{bearingNamed("6205")};
    base.snr = 0;
    base.rate = 32000;
    addSimulations(project,
                   Sweep{base, {"outer", "healthy", "inner"}, {0.5e-3}, {1200}, {1000}}.simulations(), {});
    open(project);
    showTab("pages", "Diagnose");
    click("diagnoseListed");
    auto& verdicts = find<TablePanel>("verdicts");
    std::vector<QStringList> rows = verdicts.table().texts();
    ASSERT_EQ(rows.size(), 3U);
    for (const QStringList& row : rows)
        EXPECT_TRUE(row[0].contains("simulated") && row[1].startsWith(row[0].section(' ', 0, 0)))
            << row[0].toStdString();

    for (int row = 0; row < 3 && !find<QLabel>("verdict").text().contains("outer race"); ++row)
        clickCell(*verdicts.view(), row, 0);
    const Figure& figure = plot("evidence").figure();
    const auto marker = std::ranges::find(figure.markers, "BPFO", &Marker::label);
    ASSERT_NE(marker, figure.markers.end());
    EXPECT_NEAR(marker->x, 3.585, 0.01);
    EXPECT_EQ(find<TablePanel>("evidenceTable").table().texts()[1][1], "71.7");
    click("copyReason");
    EXPECT_THAT(QGuiApplication::clipboard()->text().toStdString(), HasSubstr("A fault of the outer race"));

    find<QComboBox>("diagnosisBearing").setCurrentText("no such");
    waitUntil([&] { return find<QLabel>("reason").text().contains("catalogue has no bearing"); });
}

TEST_F(DiagnoseWindow, AModelIsSavedAppliedToFilesAndFineTuned) {
    open(toneProject());
    showTab("pages", "Compare");
    tickOnly("models", {"quick"});
    type("fractions", "30");
    click("stricter");
    waitUntil([&] { return find<QLabel>("planSummary").text().contains("1 runs"); });
    click("startStudy");
    waitUntil([&] { return !workspace().jobs().isBusy(); });
    const QString path = scratchPath("tones.bogiemodel");
    answerFileDialog(path, [&] { click("saveModel"); });
    waitUntil([&] { return QFile::exists(path); });

    showTab("pages", "Diagnose");
    find<QComboBox>("diagnosisMethod").setCurrentIndex(1);
    EXPECT_THAT(find<QLabel>("reason").text().toStdString(), HasSubstr("model file"));
    answerFileDialog(path, [&] { click("chooseModel"); });
    waitUntil([&] { return find<QLabel>("modelSummary").text().contains("held-out"); });
    answerFileDialog(writeToneRig(), [&] { click("diagnoseFiles"); });
    auto& verdicts = find<TablePanel>("verdicts");
    ASSERT_EQ(verdicts.table().rows.size(), 6U);
    for (const QStringList& row : verdicts.table().texts())
        EXPECT_TRUE(row[0].startsWith(row[1] + '_'));
    EXPECT_EQ(plot("evidence").figure().series.at(0).x.size(), 20U);
    EXPECT_EQ(plot("likeness").figure().series.size(), 2U);

    showTab("pages", "Compare");
    answerFileDialog(path, [&] { click("fineTune"); });
    waitUntil([&] { return find<QPushButton>("fineTune").text().contains("tones.bogiemodel"); });
    waitUntil([&] { return find<QLabel>("planSummary").text().contains("about"); });
    click("startStudy");
    waitUntil([&] { return !workspace().jobs().isBusy(); });
    EXPECT_EQ(find<TablePanel>("accuracy").table().texts()[0][1], "100.00");
}

} // namespace bogie::test
