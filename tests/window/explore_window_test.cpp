#include "tests/window/driver.h"

#include <QApplication>
#include <QTableWidget>
#include <QTreeView>
#include <QWheelEvent>

namespace bogie::test {

namespace {
QPoint pixelAt(const FigureView& view, double x, int down = 0) {
    return {qRound(view.xAxis->coordToPixel(x)), view.axisRect()->rect().center().y() + down};
}
} // namespace

using ExploreWindow = WindowTest;

TEST_F(ExploreWindow, ZoomPanAndHistoryMoveAllTimeViewsTogether) {
    open(toneProject());
    FigureView& waveform = plot("waveform");
    const auto expectShown = [&](double from, double to) {
        for (const char* name : {"waveform", "spectrogram", "scalogram"}) {
            EXPECT_NEAR(plot(name).figure().x.low, from, 0.005) << name;
            EXPECT_NEAR(plot(name).figure().x.high, to, 0.005) << name;
            EXPECT_NEAR(plot(name).xAxis->coordToPixel(to), waveform.xAxis->coordToPixel(to), 1) << name;
        }
    };
    expectShown(0, 2);
    drag(waveform, pixelAt(waveform, 0.5), pixelAt(waveform, 1), Qt::ControlModifier);
    expectShown(0.5, 1);
    drag(plot("scalogram"), pixelAt(plot("scalogram"), 0.9), pixelAt(plot("scalogram"), 0.7));
    expectShown(0.7, 1.2);
    QWheelEvent wheel(pixelAt(waveform, 0.95), {}, {}, {0, 120}, Qt::NoButton, {}, Qt::NoScrollPhase, false);
    QApplication::sendEvent(&waveform, &wheel);
    expectShown(0.75, 1.15);
    trigger("back");
    trigger("back");
    expectShown(0.5, 1);
    trigger("forward");
    expectShown(0.7, 1.2);
    QTest::keyClick(&waveform, Qt::Key_F);
    expectShown(0, 2);
}

TEST_F(ExploreWindow, SpectraFollowTheRegionWithCursorsBandNotesAndExport) {
    const Project project = toneProject();
    open(project);
    tickOnly("views", {"waveform", "spectrum", "envelope"});
    FigureView& waveform = plot("waveform");
    drag(waveform, pixelAt(waveform, 0.5), pixelAt(waveform, 1.5), Qt::ShiftModifier);
    FigureView& spectrum = plot("spectrum");
    EXPECT_THAT(spectrum.figure().subtitle.toStdString(), testing::ContainsRegex("^0.(49|50).* to 1.(49|5)"));
    QTest::mouseClick(&spectrum, Qt::LeftButton, {}, pixelAt(spectrum, 300) + QPoint(3, 0));
    EXPECT_THAT(find<QLabel>("readOut").text().toStdString(),
                testing::ContainsRegex("^(300|299.9).* Hz +(0.9[789]|1.0|1 ).*g$"));

    drag(spectrum, pixelAt(spectrum, 1000), pixelAt(spectrum, 1400), Qt::ShiftModifier);
    drag(plot("spectrum"), pixelAt(spectrum, 1200), pixelAt(spectrum, 1500));
    EXPECT_NEAR(plot("envelope").figure().band.value().low, 1300, 12);
    EXPECT_NEAR(plot("envelope").figure().markers.back().x, 20 * 1, 1e-9);

    trigger("note");
    type("noteText", "rattle");
    acceptDialog();
    EXPECT_EQ(plot("waveform").figure().shades.at(0).label, "rattle");
    type("filterLow", "600");
    answerFileDialog(scratchPath("region.wav"), [&] { trigger("exportRegion"); });
    waitUntil([&] { return !workspace().jobs().isBusy(); });
    const Channel exported = readWhole(scratchPath("region.wav")).recording.channels[0];
    EXPECT_NEAR(exported.samples, 4000, 20);
    EXPECT_NEAR(exported.statistics.rms(), 0.3 * std::sqrt(0.7), 0.02); // The tone is filtered out.

    trigger("closeProject");
    open(project);
    EXPECT_THAT(plot("envelope").figure().subtitle.toStdString(), HasSubstr("filtered 600"));
    EXPECT_EQ(plot("waveform").figure().shades.size(), 1U);
}

TEST_F(ExploreWindow, RecordingsOverlayStandSideBySideAndFillAGallery) {
    open(toneProject());
    tickOnly("views", {"psd", "spectrogram"});
    clickCell(find<QTreeView>("recordingList"), 4, 0, Qt::ControlModifier);
    EXPECT_EQ(plot("psd").figure().series.size(), 2U);
    EXPECT_EQ(window.findChildren<FigurePanel*>("spectrogram").size(), 2);
    QTest::keyClick(&find<QComboBox>("arrangement"), Qt::Key_Down);
    EXPECT_EQ(plot("psd").figure().series.size(), 1U);

    showTab("exploreTabs", "Gallery");
    auto& gallery = find<QTableWidget>("gallery");
    ASSERT_EQ(std::pair(gallery.rowCount(), gallery.columnCount()), std::pair(3, 2));
    waitUntil([&] { return gallery.item(2, 1)->data(Qt::DecorationRole).isValid(); });
    clickCell(gallery, 2, 1);
    EXPECT_THAT(plot("psd").figure().title.toStdString(), HasSubstr("middle_warm"));
}

} // namespace bogie::test
