#include "core/base/files.h"
#include "tests/window/driver.h"
#include "widgets/shell/appearance.h"

#include <QDir>
#include <QFile>
#include <QLineEdit>

#include <algorithm>

namespace bogie::test {

using StudyWindow = WindowTest;

TEST_F(StudyWindow, ImportTrainReadExportAndReopen) {
    drop({writeToneRig()});
    click("startImport");
    waitUntil([&] { return workspace().recordings().size() == 6; });

    showTab("pages", "Compare");
    tickOnly("models", {"spectrum-linear", "lenet5"});
    type("fractions", "10 30");
    auto& counts = find<TablePanel>("windowCounts");
    waitUntil([&] { return counts.table().header.size() == 4; });
    EXPECT_EQ(counts.table().texts()[0], (QStringList{"high", "40", "4", "12"}));
    EXPECT_THAT(find<QLabel>("planSummary").text().toStdString(),
                HasSubstr("120 windows in 3 classes; 8 runs, about"));

    click("startStudy");
    waitUntil([&] {
        return !find<FigurePanel>("loss").view()->figure().series.empty() &&
               !find<FigurePanel>("loss").view()->figure().series[0].y.empty();
    });
    waitUntil([&] { return !workspace().jobs().isBusy(); });
    auto& table = find<TablePanel>("accuracy");
    const std::vector<QStringList> accuracies = table.table().texts();
    EXPECT_EQ(accuracies[1], (QStringList{"LeNet-5", "100.00", "100.00"}));
    EXPECT_TRUE(table.table().rows[1][2].bold);
    EXPECT_THAT(find<TablePanel>("stricterAccuracy").table().caption.toStdString(),
                HasSubstr("each condition held out"));

    clickCell(*table.view(), 1, 1);
    EXPECT_EQ(plot("confusion").figure().map.value().values.at(2, 2), 36);
    answerFileDialog(scratchPath("table"), [&] { table.findChild<QAction*>("saveTable")->trigger(); });
    EXPECT_THAT(readFile(scratchPath("table.csv")).toStdString(), HasSubstr("LeNet-5,100.00,100.00"));
    FigureView& embedding = plot("tsne");
    QTest::mouseClick(embedding.findChild<QAbstractButton*>("exportFigure"), Qt::LeftButton);
    answerFileDialog(scratchPath("tsne.svg"), [&] { click("saveFigure"); });
    waitUntil([] { return QFile::exists(scratchPath("tsne.svg")); });

    const Series& low = embedding.figure().series[1];
    QTest::mouseClick(
        &embedding, Qt::LeftButton, {},
        QPointF(embedding.xAxis->coordToPixel(low.x[3]), embedding.yAxis->coordToPixel(low.y[3])).toPoint());
    EXPECT_THAT(plot("waveform").figure().title.toStdString(), HasSubstr("low_"));
    EXPECT_NEAR(plot("waveform").xAxis->range().size(), 0.3, 1e-6);

    const Project project = workspace().project();
    trigger("closeProject");
    open(project);
    showTab("pages", "Compare");
    waitUntil([&] { return find<TablePanel>("accuracy").table().texts() == accuracies; });
    EXPECT_EQ(find<QLineEdit>("fractions").text(), "10 30");
    showTab("cellDetails", "All t-SNE");
    EXPECT_EQ(plot("tsneOfAll").figure().series.size(), 3U);
    EXPECT_EQ(window.findChildren<FigurePanel*>("tsneOfAll").size(), 2);
    showTab("cellDetails", "Saliency");
    EXPECT_EQ(plot("saliency").figure().y.label, "Frequency (Hz)");
}

TEST_F(StudyWindow, CancelEndsTheWorkersAndOffersToResume) {
    open(toneProject());
    showTab("pages", "Compare");
    tickOnly("models", {"vgg16"});
    click("stricter");
    click("startStudy");
    waitUntil([&] { return find<QLabel>("jobActivity").text().contains("left"); });
    click("cancelJob");
    EXPECT_TRUE(find<QPushButton>("resumeStudy").isEnabled());
    EXPECT_FALSE(workspace().jobs().isBusy());
    EXPECT_EQ(window.findChild<QWidget*>("problemRow"), nullptr);
    EXPECT_TRUE(QDir(workspace().project().folder() + "/scratch").isEmpty());
}

TEST_F(StudyWindow, TheDemoLeadsToATableAndATsneInTwoClicks) {
    // For the manual's pictures, which show finished work.
    const auto picture = [&](const QString& name, const QString& lastPlot) {
        if (qEnvironmentVariableIsEmpty("BOGIESCOPE_SCREENSHOTS"))
            return;
        waitUntil([&] { return !workspace().jobs().isBusy(); });
        plot(lastPlot);
        QTest::qWait(1500);
        EXPECT_TRUE(window.grab().save(qEnvironmentVariable("BOGIESCOPE_SCREENSHOTS") + '/' + name + ".png"));
    };
    restoreAppearance();
    window.resize(1366, 768);
    click("openDemo");
    click("startStudy");
    waitUntil([&] { return find<TablePanel>("accuracy").table().texts()[0][1] != "–"; });
    EXPECT_THAT(find<TablePanel>("accuracy").table().caption.toStdString(), HasSubstr("simulated"));
    showTab("cellDetails", "Confusion and t-SNE");
    EXPECT_EQ(plot("tsne").figure().series.size(), 5U);
    const std::vector<Recording>& recordings = workspace().recordings();
    EXPECT_EQ(valuesOf(recordings, column::label).size(), 19);
    EXPECT_EQ(valuesOf(recordings, column::condition).size(), 9);
    EXPECT_EQ(std::ranges::count(recordings, true, &Recording::simulated), 171);
    picture("compare", "tsne");

    const auto faulty = std::ranges::find_if(recordings, [](const Recording& each) {
        return each.value(column::label) == "G6" && each.number(column::rpm) > 2000;
    });
    ASSERT_NE(faulty, recordings.end());
    emit workspace().showRequested(faulty->id, 0, 0);
    picture("explore", "waveform");
    showTab("pages", "Diagnose");
    waitUntil([&] { return !find<QLabel>("verdict").text().isEmpty(); });
    EXPECT_THAT(find<QLabel>("verdict").text().toStdString(), HasSubstr("outer race"));
    picture("diagnose", "evidence");
}

} // namespace bogie::test
