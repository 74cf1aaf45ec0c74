#include "core/dsp/spectrogram.h"

#include "core/base/parallel.h"

#include <algorithm>

namespace bogie {

namespace {
/// The bins that each row covers; the nearest one where rows are finer than bins.
std::vector<Range> binsOfRows(const FrequencyAxis& axis, double binWidth, int64_t bins) {
    std::vector<Range> covered;
    const auto clip = [&](double bin) {
        return static_cast<int64_t>(std::clamp(bin, 0.0, static_cast<double>(bins - 1)));
    };
    for (int row = 0; row < axis.rows; ++row) {
        const Range inside{clip(std::ceil(axis.frequency(row - 0.5) / binWidth)),
                           clip(std::ceil(axis.frequency(row + 0.5) / binWidth))};
        const int64_t nearest = clip(std::round(axis.frequency(row) / binWidth));
        covered.push_back(inside.size() > 0 ? inside : Range{nearest, nearest + 1});
    }
    return covered;
}
} // namespace

Grid stft(std::span<const float> samples, Taper taper, int64_t length, int64_t hop) {
    constexpr int tile = 16; // Frames that are transposed together, to write whole cache lines.
    const Periodogram prototype(taper, length, length);
    Grid powers(static_cast<int>(prototype.bins()),
                static_cast<int>((std::ssize(samples) - length) / hop + 1));
    const int64_t shares = std::min<int64_t>(coreCount(), powers.columns / 64 + 1);
    parallelFor(shares, [&](int64_t share) {
        Periodogram periodogram = prototype;
        Grid frames(tile, powers.rows);
        const int64_t last = partStart({0, powers.columns}, share + 1, shares);
        for (int64_t first = partStart({0, powers.columns}, share, shares); first < last; first += tile) {
            const int64_t count = std::min<int64_t>(tile, last - first);
            for (int64_t frame = 0; frame < count; ++frame)
                std::ranges::copy(periodogram(samples.subspan((first + frame) * hop, length)),
                                  frames.row(frame).begin());
            for (int bin = 0; bin < powers.rows; ++bin)
                for (int64_t frame = 0; frame < count; ++frame)
                    powers.at(bin, first + frame) = frames.at(frame, bin);
        }
    });
    return powers;
}

Grid spectrogram(const Signal& signal, Range range, int columns, const FrequencyAxis& axis,
                 const SpectrogramSettings& settings, const Task& task) {
    const int64_t length = settings.length;
    const int64_t fftSize =
        powerOfTwoAtLeast((settings.coarse ? 1 : 4) * length); // Padded so that tones read true.
    const Periodogram prototype(settings.taper, length, fftSize);
    const std::vector<Range> rowBins =
        binsOfRows(axis, signal.rate() / static_cast<double>(fftSize), prototype.bins());

    const double columnWidth = static_cast<double>(range.size()) / columns;
    const double longestHop = std::max(1.0, static_cast<double>(length) * (1 - settings.overlap));
    const auto framesPerColumn =
        settings.coarse ? 1 : static_cast<int64_t>(std::ceil(columnWidth / longestHop));
    const auto frameStart = [&](int64_t frame) {
        const double centre =
            (static_cast<double>(frame) + 0.5) * columnWidth / static_cast<double>(framesPerColumn);
        return range.first + static_cast<int64_t>(centre) - length / 2;
    };
    // Neighbouring frames share one read, unless the picture is coarse and they lie far apart.
    const int64_t framesPerRead =
        std::max<int64_t>(1, (1 << 16) / std::max<int64_t>(1, frameStart(1) - frameStart(0)));

    constexpr int columnsPerJob = 16;
    Grid map(axis.rows, columns);
    parallelFor((columns + columnsPerJob - 1) / columnsPerJob, [&](int64_t job) {
        Periodogram periodogram = prototype;
        std::vector<float> samples;
        std::vector<float> peaks(prototype.bins());
        const int64_t end = std::min<int64_t>((job + 1) * columnsPerJob, columns) * framesPerColumn;
        for (int64_t first = job * columnsPerJob * framesPerColumn; first < end; first += framesPerRead) {
            task.throwIfCancelled();
            const int64_t last = std::min(first + framesPerRead, end);
            samples.resize(frameStart(last - 1) - frameStart(first) + length);
            signal.readPadded(frameStart(first), samples);
            for (int64_t frame = first; frame < last; ++frame) {
                const auto powers =
                    periodogram(std::span(samples).subspan(frameStart(frame) - frameStart(first), length));
                for (size_t bin = 0; bin < peaks.size(); ++bin)
                    peaks[bin] = std::max(peaks[bin], powers[bin]);
                if ((frame + 1) % framesPerColumn != 0)
                    continue;
                for (int row = 0; row < axis.rows; ++row)
                    map.at(row, frame / framesPerColumn) = std::sqrt(
                        *std::max_element(&peaks[rowBins[row].first], peaks.data() + rowBins[row].last));
                std::ranges::fill(peaks, 0.0F);
            }
        }
    });
    return map;
}

} // namespace bogie
