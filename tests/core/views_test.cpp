#include "core/base/files.h"
#include "core/machine/catalogue.h"
#include "core/report/signal_figures.h"
#include "core/workflow/reading.h"
#include "core/workflow/simulate.h"
#include "tests/support/support.h"
#include "widgets/plots/figure_export.h"
#include "widgets/plots/figure_view.h"

#include <QImage>
#include <QXmlStreamReader>

#include <algorithm>

namespace bogie::test {

namespace {
Figure figureOfFile(const QString& path, View view, const ViewSettings& settings = {}) {
    LooseRecording file(path, {}, {});
    const auto trace = std::make_shared<Trace>(
        file.recording(), file.recording().mainChannel(),
        [&](const Channel& channel) { return file.signal(channel); }, settings);
    return viewFigure({view, {trace}, settings}, {});
}

ViewRequest requestFor(const std::vector<float>& samples, View view, const ViewSettings& settings = {}) {
    Recording recording;
    recording.name = "<b>a & b</b>";
    recording.metadata = {{column::rpm, "1200"}, {column::bearing, "6205"}, {column::teeth, "16"}};
    recording.channels = {{"x", "x", "g", 16000, std::ssize(samples)}};
    return {
        view,
        {std::make_shared<Trace>(
            recording, recording.channels[0],
            [samples](const Channel&) { return std::make_shared<MemorySignal>(samples, 16000); }, settings)},
        settings};
}
} // namespace

TEST(Views, CwruEnvelopesPeakOnTheirMarkers) {
    REQUIRE_REAL_DATA();
    for (const auto& [file, frequency, line] :
         {std::tuple("cwru/IR007_0.mat", 161.7, "BPFI"), std::tuple("cwru/OR007@6_0.mat", 107.7, "BPFO")}) {
        const Figure figure = figureOfFile(realData(file), View::Envelope);
        EXPECT_NEAR(figure.series[0].dense->peak(0, figure.x.high).position, frequency, 0.1);
        EXPECT_NEAR(std::ranges::find(figure.markers, line, &Marker::label)->x, frequency, 0.004 * frequency);
    }
}

TEST(Views, ASimulatedRunUpGivesStraightLinesInTheOrderMap) {
    Simulation runUp{bearingNamed("6205"), {}, {{FaultSite::Outer}}, 600, 1800};
    runUp.seconds = 4;
    saveSimulation(runUp, scratchPath("run-up.h5"), {});
    const HeatMap map = figureOfFile(scratchPath("run-up.h5"), View::OrderMap).map.value();
    const double orderEachRow = map.lastY / (map.values.rows - 1);
    for (int column = 150; column < map.values.columns - 100; column += 100) {
        auto top = static_cast<int>(19.8 / orderEachRow);
        for (int row = top; row * orderEachRow < 23.2; ++row)
            top = map.values.at(row, column) > map.values.at(top, column) ? row : top;
        EXPECT_NEAR(top * orderEachRow, 6 * 3.585, 0.11) << column;
    }
}

TEST(Views, ALogAxisPutsAToneOnItsTick) {
    ViewSettings settings;
    settings.logFrequency = true;
    settings.frame = 4096;
    for (const View view : {View::Spectrogram, View::Scalogram}) {
        for (const double tone : {100.0, 1000.0}) {
            FigureView plot;
            plot.resize(700, 600);
            plot.show();
            plot.setFigure(viewFigure(requestFor(sine(tone, 1, 16000, 32000), view, settings), {}));
            const QImage picture = plot.grab().toImage();
            const QRect area = plot.axisRect()->rect();
            double weights = 0;
            double centre = 0;
            for (int y = area.top() + 2; y < area.bottom() - 2; ++y) { // Yellow is the top of the colour map.
                const double weight = std::max(0, qRed(picture.pixel(area.center().x(), y)) - 200);
                weights += weight;
                centre += weight * (y + 0.5);
            }
            EXPECT_NEAR(centre / weights, plot.yAxis->coordToPixel(tone), 2) << tone;
            EXPECT_TRUE(plot.yAxis->tickVector().contains(tone));
        }
    }
}

TEST(Views, EveryViewOfAnyLengthGivesAFigureOrAMessage) {
    for (const ViewInfo& info : allViews()) {
        for (const int count : {1, 9, 100, 2000, 40000}) {
            for (const bool coarse : {false, true}) {
                std::vector<float> samples =
                    count == 2000 ? std::vector<float>(count) : gaussian(count, 1, 1);
                samples[count / 2] = NAN;
                ViewRequest request = requestFor(samples, info.view);
                request.coarse = coarse;
                const std::string failure = failureOf([&] {
                    const Figure figure = viewFigure(request, {});
                    EXPECT_TRUE(figure.x.low < figure.x.high && figure.y.low < figure.y.high)
                        << info.key.toStdString() << count;
                    FigureView().setFigure(figure);
                });
                EXPECT_TRUE(failure.empty() || count < 40000) << failure;
            }
        }
    }
}

TEST(Views, ExportsHoldTheFigureAndKeepUsersTextAsText) {
    const Figure figure = viewFigure(requestFor(sine(1000, 1, 16000, 16000), View::Spectrum), {});
    for (const char* name : {"a.png", "a.pdf", "a.svg"})
        Sheet({figure}, {}).save(scratchPath(name));
    const QImage image(scratchPath("a.png"));
    EXPECT_EQ(image.size(), Sheet({figure}, {}).size() * 192 / layoutDotsPerInch());
    int curvePixels = 0;
    for (int x = 0; x < image.width(); ++x)
        curvePixels += image.pixelColor(x, image.height() / 2) == QColor(0x0072B2) ? 1 : 0;
    EXPECT_GT(curvePixels, 0);
    EXPECT_TRUE(readFile(scratchPath("a.pdf")).startsWith("%PDF"));
    QXmlStreamReader svg(readFile(scratchPath("a.svg")));
    QStringList texts;
    while (!svg.atEnd())
        if (svg.readNext() == QXmlStreamReader::Characters)
            texts << svg.text().toString();
    EXPECT_FALSE(svg.hasError());
    EXPECT_EQ(texts.count("Spectrum · <b>a & b</b> · x"), 2); // The document's title, and the drawn one.
    EXPECT_TRUE(texts.contains("Amplitude (g)"));
}

} // namespace bogie::test
