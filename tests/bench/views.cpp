#include "core/base/files.h"
#include "core/base/hash.h"
#include "core/base/json.h"
#include "core/machine/catalogue.h"
#include "core/project/sample_store.h"
#include "core/workflow/simulate.h"
#include "tests/bench/bench.h"
#include "widgets/common/table_panel.h"
#include "widgets/plots/figure_panel.h"
#include "widgets/shell/main_window.h"

#include <QAction>
#include <QApplication>
#include <QDir>
#include <QEventLoop>
#include <QFile>
#include <QFileInfo>
#include <QPushButton>
#include <QRegularExpression>
#include <QSet>
#include <QTimer>
#include <QWheelEvent>

#include <fcntl.h>

#include <algorithm>
#include <random>

namespace bogie::bench {

namespace {
/// One hour of eight channels at 64 kHz, and four short labelled spans of it for a study.
Project hourLongProject(const QString& folder) {
    Project project = Project::openOrCreate(folder + "/hour");
    if (!project.recordings().empty())
        return project;
    constexpr int64_t block = 64000;
    std::vector<float> noise(16 * block);
    std::mt19937 generator(1);
    std::ranges::generate(noise, [&] { return std::normal_distribution<float>()(generator); });
    Recording recording{hashOf({}), "hour"};
    const auto scratch = project.scratch();
    SampleWriter writer(scratch->file("hour.h5"));
    for (int second = 0; second < 3600; ++second)
        for (int slot = 0; slot < 8; ++slot)
            writer.append(slot, std::span(noise).subspan(generator() % (15 * block), block));
    writer.finish();
    for (int slot = 0; slot < 8; ++slot)
        recording.channels.push_back({QString::number(slot),
                                      QString::number(slot),
                                      "g",
                                      block,
                                      3600 * block,
                                      slot,
                                      hashOf({{"slot", slot}}),
                                      {0, 1}});
    project.adoptSamples(scratch->file("hour.h5"), recording);
    project.updateRecordings([&](std::vector<Recording>& list) {
        list = {recording};
        for (int span = 0; span < 4; ++span) {
            list.push_back(recording);
            list.back().id = list.back().name = QString("span%1").arg(span);
            list.back().metadata = {{column::label, list.back().name},
                                    {column::channel, "0"},
                                    {column::start, QString::number(10 * span)},
                                    {column::end, QString::number(10 * span + 10)}};
        }
    });
    return project;
}

/// 2,000 recordings of a second, and a study of 1,000 runs with made-up results.
Project crowdedProject(const QString& folder) {
    Project project = Project::openOrCreate(folder + "/crowded");
    if (!project.studyIds().isEmpty())
        return project;
    Simulation simulation{bearingNamed("6205")};
    simulation.seconds = 1;
    addSimulations(project, {simulation}, {});
    const std::vector<Recording> recordings = project.updateRecordings([](std::vector<Recording>& list) {
        list.resize(2000, list.front());
        for (int index = 0; index < 2000; ++index) {
            Recording& recording = list[index];
            recording.id = recording.name = QString("recording %1").arg(index);
            recording.channels[0].digest = hashOf({{"index", index}});
            recording.metadata[column::label] = QString::number(index % 19);
            recording.metadata[column::condition] = QString::number(index % 9);
        }
    });
    StudySpec spec;
    spec.seeds = 25;
    const Study study = planStudy(recordings, spec);
    for (const Run& run : study.runs) {
        QJsonArray predictions;
        for (const int window : study.folds[run.fold].windows(Fold::Test))
            predictions << (window % 20 == 0 ? 0 : study.data.windows[window].label);
        QJsonArray levels;
        levels.append(predictions);
        writeStoredJson(project.runFile(run.id, "result.json", true), {{"predictions", levels}});
    }
    project.saveStudy(study);
    return project;
}

void evictFromPageCache(const QString& folder) {
    for (const QFileInfo& entry : QDir(folder).entryInfoList(QDir::Files)) {
        QFile file(entry.filePath());
        if (file.open(QIODevice::ReadOnly))
            posix_fadvise(file.handle(), 0, 0, POSIX_FADV_DONTNEED);
    }
}

/// Drives the real window, and watches its event loop meanwhile.
class Session : public QObject {
public:
    Session() {
        window_.resize(1600, 1000);
        window_.show();
        connect(&heartbeat_, &QTimer::timeout, this, [this] {
            longestStall = std::max(longestStall, millisecondsOf(sinceBeat_));
            sinceBeat_.start();
        });
        heartbeat_.setTimerType(Qt::PreciseTimer);
    }

    void watchEventLoop() {
        longestStall = 0;
        sinceBeat_.start();
        heartbeat_.start(1);
    }

    /// The milliseconds from the action until the condition holds and the window has been painted.
    static double timed(const std::function<void()>& action, const std::function<bool()>& done) {
        QElapsedTimer timer;
        timer.start();
        action();
        while (!done() && !timer.hasExpired(300'000))
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::processEvents();
        return millisecondsOf(timer);
    }

    double open(const Project& project, const QStringList& shownViews) {
        window_.findChild<QAction*>("closeProject")->trigger();
        project.saveSettings("explore", {{"views", jsonArray(shownViews)},
                                         {"channels", QJsonArray{"0", "1", "2", "3", "4", "5", "6", "7"}}});
        return timed([&] { window_.openPaths({project.folder()}); },
                     [&] { return !panels("waveform").isEmpty() && settled("waveform"); });
    }

    QList<FigurePanel*> panels(const QString& name) const { return window_.findChildren<FigurePanel*>(name); }
    bool settled(const QString& name) const {
        return std::ranges::all_of(panels(name), [](const FigurePanel* panel) {
            return panel->isSettled() && panel->view()->isVisible();
        });
    }

    void scroll(QPoint turn) const {
        FigureView* view = panels("waveform").last()->view();
        QWheelEvent wheel(view->axisRect()->rect().center() + QPoint(100, 0), {}, {}, turn, Qt::NoButton, {},
                          Qt::NoScrollPhase, false);
        QApplication::sendEvent(view, &wheel);
    }

    /// From an hour down to a few milliseconds and back, panning on the way.
    double framePercentile95() const {
        std::vector<double> frames;
        for (int step = 0; step < 400; ++step) {
            const QPoint turn =
                step % 4 != 0 ? QPoint(step < 200 ? 60 : -60, 0) : QPoint(0, step < 200 ? 140 : -140);
            frames.push_back(timed([&] { scroll(turn); }, [&] { return settled("waveform"); }));
        }
        std::ranges::sort(frames);
        return frames[frames.size() * 95 / 100];
    }

    /// The worst over zoom levels, from a turn of the wheel to a new picture of both maps.
    double worstCoarsePicture() {
        double worst = 0;
        for (int step = 0; step < 24; ++step) {
            QObject listener;
            QSet<FigurePanel*> waiting{panels("spectrogram")[0], panels("scalogram")[0]};
            for (FigurePanel* panel : waiting)
                connect(panel, &FigurePanel::figureShown, &listener,
                        [&waiting, panel] { waiting.remove(panel); });
            worst = std::max(worst, timed([&] { scroll({0, 260}); }, [&] { return waiting.isEmpty(); }));
            QElapsedTimer pause;
            timed([&] { pause.start(); }, [&] { return pause.hasExpired(150); });
        }
        return worst;
    }

    void startStudy() {
        auto* pages = window_.findChild<QTabWidget*>("pages");
        pages->setCurrentIndex(ProjectView::Compare);
        auto* start = window_.findChild<QPushButton*>("startStudy");
        timed([] {}, [&] { return start->isEnabled(); });
        start->click();
        timed([] {}, [&] { return window_.findChild<QLabel*>("jobActivity")->text().contains("left"); });
        pages->setCurrentIndex(ProjectView::Explore);
    }

    double showAccuracyTable() {
        return timed([&] { window_.findChild<QTabWidget*>("pages")->setCurrentIndex(ProjectView::Compare); },
                     [&] { return !window_.findChild<TablePanel*>("accuracy")->table().rows.empty(); });
    }

    double cancelStudy() {
        return timed([&] { window_.findChild<QPushButton*>("cancelJob")->click(); },
                     [&] { return window_.findChild<QPushButton*>("cancelJob") == nullptr; });
    }

    double longestStall = 0;

private:
    MainWindow window_;
    QTimer heartbeat_;
    QElapsedTimer sinceBeat_;
};

double peakMegabytes() {
    return QRegularExpression("VmHWM:\\s*(\\d+)")
               .match(readFile("/proc/self/status"))
               .captured(1)
               .toDouble() /
           1000;
}
} // namespace

QJsonObject start(const QString& /*folder*/) {
    const Session session;
    Session::timed([] {}, [] { return true; });
    return {};
}

QJsonObject opening(const QString& folder) {
    const Project project = crowdedProject(folder);
    Session session;
    session.watchEventLoop();
    return {{"open_ms", session.open(project, {"waveform"})},
            {"table_ms", session.showAccuracyTable()},
            {"stall_ms", session.longestStall}};
}

QJsonObject views(const QString& folder) {
    const Project project = hourLongProject(folder);
    StudySpec spec;
    spec.models = QStringList{"pma-resnet", "vgg16"};
    project.saveSettings("compare", spec.toJson());
    evictFromPageCache(project.folder() + "/samples");
    Session session;
    Session::timed([] {}, [] { return true; });
    session.watchEventLoop();
    QJsonObject figures{{"first_picture_ms", session.open(project, {"waveform"})}};
    figures["opening_stall_ms"] = session.longestStall;
    session.watchEventLoop();
    figures["frame_ms"] = session.framePercentile95();
    figures["stall_ms"] = session.longestStall;

    session.open(project, {"waveform", "spectrogram", "scalogram"});
    session.watchEventLoop();
    figures["coarse_ms"] = session.worstCoarsePicture();
    figures["stall_ms"] = std::max(figures["stall_ms"].toDouble(), session.longestStall);

    session.open(project, {"waveform", "spectrogram", "scalogram"});
    session.startStudy();
    session.watchEventLoop();
    session.worstCoarsePicture();
    figures["training_stall_ms"] = session.longestStall;
    figures["cancel_ms"] = session.cancelStudy();
    figures["memory_mb"] = peakMegabytes();
    return figures;
}

} // namespace bogie::bench
