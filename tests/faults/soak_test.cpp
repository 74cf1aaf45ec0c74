#include "tests/window/driver.h"

#include <QElapsedTimer>

#include <malloc.h>

namespace bogie::test {

class SoakWindow : public WindowTest {
protected:
    void useEveryPage(int round) {
        const std::vector<Recording> recordings = workspace().recordings();
        emit workspace().showRequested(recordings[round % recordings.size()].id, 0.01 * (round % 90), 1.5);
        tickOnly("views", {"waveform", "spectrum", round % 2 == 0 ? "spectrogram" : "scalogram"});
        drag(plot("waveform"), {300, 60}, {200 + round % 50, 60});
        QTest::mouseClick(plot("spectrum").findChild<QAbstractButton*>("exportFigure"), Qt::LeftButton);
        answerFileDialog(scratchPath(QString("%1.png").arg(round)), [&] { click("saveFigure"); });

        showTab("pages", "Compare");
        tickOnly("models", {"spectrum-linear"});
        type("fractions", QString::number(20 + 10 * (round % 3)));
        QTest::qWait(100);
        click("startStudy");
        waitUntil([&] { return !workspace().jobs().isBusy(); });
        plot("tsne");
        for (const char* page : {"Diagnose", "Simulate", "Report", "Recordings"}) {
            showTab("pages", page);
            QTest::qWait(100);
        }
        workspace().remove({recordings[0].id});
        trigger("undo");
    }

    static double heapMegabytes() {
        waitForBackgroundWork();
        QTest::qWait(200);
        const auto heap = mallinfo2();
        return static_cast<double>(heap.uordblks + heap.hblkhd) / 1e6;
    }
};

/// Each project stays open for many rounds, so that growth shows both within one and from one to the next.
TEST_F(SoakWindow, ScriptedUseLeavesTheMemoryAsItWas) {
    const int minutes = qEnvironmentVariableIntValue("BOGIESCOPE_SOAK_MINUTES");
    const int rounds = minutes > 0 ? 60 : 3;
    const QString fresh = toneProject("fresh").folder();
    QElapsedTimer clock;
    clock.start();
    std::vector<double> closed;
    for (int round = 0; closed.size() < 3 || clock.elapsed() < 60'000L * minutes;) {
        copyFolder(fresh, scratchPath("project"));
        open(Project::open(scratchPath("project")));
        double warm = 0;
        for (int step = 1; step <= rounds; ++step) {
            useEveryPage(round++);
            if (step == std::min(rounds, 12))
                warm = heapMegabytes();
        }
        const double used = heapMegabytes();
        EXPECT_LT(used - warm, 2);
        waitUntil([&] { return !workspace().jobs().isBusy(); });
        trigger("closeProject");
        closed.push_back(heapMegabytes());
        std::cout << round << " rounds in " << clock.elapsed() / 1000 << " s: " << warm << " to " << used
                  << " MB open, " << closed.back() << " MB closed" << std::endl;
    }
    EXPECT_LT(closed.back() - closed.front(), 2);
}

} // namespace bogie::test
