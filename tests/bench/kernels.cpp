#include "core/base/files.h"
#include "core/dsp/scalogram.h"
#include "core/dsp/spectrogram.h"
#include "core/formats/read.h"
#include "core/machine/catalogue.h"
#include "core/machine/simulator.h"
#include "core/study/tsne.h"
#include "tests/bench/bench.h"

#include <algorithm>

namespace bogie::bench {

namespace {
/// The median, as the peers' script takes it.
double medianSeconds(int repeats, const std::function<void()>& work) {
    std::vector<double> seconds(repeats);
    for (double& taken : seconds) {
        QElapsedTimer timer;
        timer.start();
        work();
        taken = millisecondsOf(timer) / 1000;
    }
    std::ranges::sort(seconds);
    return seconds[repeats / 2];
}

std::vector<float> floatsIn(const QString& path) {
    const QByteArray bytes = readFile(path);
    const auto* first = reinterpret_cast<const float*>(bytes.constData());
    return {first, first + bytes.size() / sizeof(float)};
}
} // namespace

QJsonObject kernels(const QString& folder) {
    const std::vector<float> samples = floatsIn(folder + "/signal.f32");
    const MemorySignal excerpt({samples.begin(), samples.begin() + 100'000}, 64000);
    Simulation simulation{bearingNamed("6205"), {}, {{FaultSite::Inner}}};
    simulation.seconds = 5;
    QJsonObject figures{
        {"csv",
         medianSeconds(
             9, [&] { readRecording(folder + "/table.csv", {}, [](int, std::span<const float>) {}, {}); })},
        {"scalogram",
         medianSeconds(9,
                       [&] {
                           scalogram(excerpt, excerpt.all(), 1400, {64, 28800, 300, true}, {}, {});
                       })},
        {"stft", medianSeconds(9, [&] { stft(samples, Taper::Hamming, 2048, 1024); })},
        {"simulator", simulation.seconds / medianSeconds(3, [&] { simulate(simulation, {}); })}};

    Grid rows(5000, 64);
    rows.values = floatsIn(folder + "/points.f32");
    std::vector<Point> points;
    figures["tsne"] = medianSeconds(3, [&] { points = tsne(rows, {}, {}); });
    writeFile(folder + "/embedding.f32", QByteArray(reinterpret_cast<const char*>(points.data()),
                                                    std::ssize(points) * qsizetype(sizeof(Point))));
    return figures;
}

QJsonObject largeTsne(const QString& folder) {
    Grid rows(50000, 64);
    rows.values = floatsIn(folder + "/points.f32");
    return {{"tsne", medianSeconds(1, [&] { tsne(rows, {}, {}); })}};
}

} // namespace bogie::bench
