#include "core/dsp/scalogram.h"

#include "core/base/parallel.h"
#include "core/dsp/fft.h"

#include <map>
#include <mutex>
#include <numbers>
#include <numeric>

namespace bogie {

namespace {
/// In standard deviations, in time and in frequency. The Gaussian has fallen to 0.2% there.
constexpr double morletReach = 3.5;

/// One row's wavelet as weights of the few bins that it covers.
struct Wavelet {
    int row;
    int64_t firstBin;
    std::vector<float> weights;
};

/// Rows whose wavelets are alike in length share the forward FFT of each block.
struct WaveletBank {
    int64_t margin = 0; ///< Samples at each end of a block that circular convolution spoils.
    std::vector<Wavelet> wavelets;
};

/// By block size.
std::map<int64_t, WaveletBank> waveletBanks(const FrequencyAxis& axis, double rate,
                                            const ScalogramSettings& settings, int64_t samples) {
    std::map<int64_t, WaveletBank> banks;
    for (int row = 0; row < axis.rows; ++row) {
        const double frequency = axis.frequency(row);
        // A wavelet that the Nyquist frequency cuts off rings for longer than its envelope.
        const auto margin = std::max<int64_t>(
            128, std::llround(morletReach * morletDeviation(frequency, settings.omega) * rate));
        const int64_t useful = settings.coarse ? 1 : std::min(samples, std::max<int64_t>(6 * margin, 3072));
        const int64_t size = powerOfTwoAtLeast(useful + 2 * margin);
        const double centre = frequency / rate * static_cast<double>(size);
        const double deviation = centre / settings.omega;
        Wavelet wavelet{row, std::max<int64_t>(1, std::llround(centre - morletReach * deviation)), {}};
        const int64_t lastBin = std::min<int64_t>(size / 2, std::llround(centre + morletReach * deviation));
        for (int64_t bin = wavelet.firstBin; bin <= lastBin; ++bin) {
            const auto distance = static_cast<float>((static_cast<double>(bin) - centre) / deviation);
            wavelet.weights.push_back(2 * std::exp(-0.5F * distance * distance) / static_cast<float>(size));
        }
        WaveletBank& bank = banks[size];
        bank.margin = std::max(bank.margin, margin);
        bank.wavelets.push_back(std::move(wavelet));
    }
    return banks;
}

ComplexBuffer blockTransform(const Signal& signal, int64_t first, int64_t size) {
    RealBuffer block(size);
    signal.readPadded(first, block);
    removeMean(block);
    ComplexBuffer transform;
    forwardFft(block, transform);
    return transform;
}

/// The transform at the middle of a block is a sum over the band with alternating signs.
void fillColumnCentre(const Signal& signal, int64_t centre, int64_t size, const WaveletBank& bank, Grid& map,
                      int64_t column) {
    ComplexBuffer transform = blockTransform(signal, centre - size / 2, size);
    for (size_t bin = 1; bin < transform.size(); bin += 2)
        transform[bin] = -transform[bin];
    for (const Wavelet& wavelet : bank.wavelets)
        map.at(wavelet.row, column) = std::abs(std::inner_product(
            wavelet.weights.begin(), wavelet.weights.end(), transform.begin() + wavelet.firstBin, Complex()));
}

/// The peak between two fractional positions of a smooth, sampled curve.
float peakBetween(std::span<const float> values, double from, double to) {
    const auto interpolated = [&](double position) {
        const auto index = static_cast<size_t>(position);
        return values[index] + static_cast<float>(position - static_cast<double>(index)) *
                                   (values[index + 1] - values[index]);
    };
    const auto first = static_cast<size_t>(from) + 1;
    const std::span<const float> inside = values.subspan(first, static_cast<size_t>(to) + 1 - first);
    const float peak = std::max(interpolated(from), interpolated(to));
    if (inside.size() >= 16)
        return std::max(peak, extremesOf(inside).high);
    return std::accumulate(inside.begin(), inside.end(), peak,
                           [](float left, float right) { return std::max(left, right); });
}

/// The peak powers, wavelets × columns, of one block's useful samples, whose columns lie between the `edges`.
Grid blockPeaks(const Signal& signal, const std::vector<int64_t>& edges, int64_t size,
                const WaveletBank& bank, const Task& task) {
    const int64_t origin = edges.front() - bank.margin;
    const ComplexBuffer transform = blockTransform(signal, origin, size);
    Grid peaks(static_cast<int>(bank.wavelets.size()), static_cast<int>(edges.size() - 1));
    ComplexBuffer band;
    ComplexBuffer coefficients;
    std::vector<float> powers;
    for (int index = 0; index < peaks.rows; ++index) {
        task.throwIfCancelled();
        const Wavelet& wavelet = bank.wavelets[index];
        // Shifted down to 0 Hz, the band keeps its magnitude and needs only a short inverse FFT.
        // Columns that hold only a few of its values lean on interpolation, which needs them closer.
        const int64_t bins = std::ssize(wavelet.weights);
        const bool narrowColumns = bins * (edges.back() - edges.front()) < 2 * size * peaks.columns;
        const int64_t shortSize =
            std::min(size, powerOfTwoAtLeast(std::max<int64_t>((narrowColumns ? 5 : 2) * bins, 64)));
        band.assign(shortSize, Complex());
        for (size_t bin = 0; bin < wavelet.weights.size(); ++bin)
            band[bin] = transform[wavelet.firstBin + bin] * wavelet.weights[bin];
        inverseFft(band, coefficients);
        coefficients.push_back(coefficients.front());
        powers.resize(coefficients.size());
        powersOf(coefficients, 1, powers);
        const double scale = static_cast<double>(shortSize) / static_cast<double>(size);
        for (int column = 0; column < peaks.columns; ++column)
            peaks.at(index, column) =
                peakBetween(powers, static_cast<double>(edges[column] - origin) * scale,
                            static_cast<double>(edges[column + 1] - 1 - origin) * scale);
    }
    return peaks;
}
} // namespace

double morletDeviation(double frequency, double omega) {
    return omega / (2 * std::numbers::pi * frequency);
}

Grid scalogram(const Signal& signal, Range range, int columns, const FrequencyAxis& axis,
               const ScalogramSettings& settings, const Task& task) {
    Grid map(axis.rows, columns);
    std::mutex merging;
    for (const auto& entry : waveletBanks(axis, signal.rate(), settings, range.size())) {
        const int64_t size = entry.first;
        const WaveletBank& bank = entry.second;
        if (settings.coarse) {
            parallelFor(columns, [&](int64_t column) {
                task.throwIfCancelled();
                fillColumnCentre(signal, partStart(range, 2 * column + 1, 2L * columns), size, bank, map,
                                 column);
            });
            continue;
        }
        const int64_t useful = size - 2 * bank.margin;
        parallelFor((range.size() + useful - 1) / useful, [&](int64_t block) {
            const Range part{range.first + block * useful,
                             std::min(range.first + (block + 1) * useful, range.last)};
            const int64_t firstColumn = (part.first - range.first) * columns / range.size();
            std::vector<int64_t> edges{part.first};
            while (edges.back() < part.last)
                edges.push_back(
                    std::min(partStart(range, firstColumn + std::ssize(edges), columns), part.last));
            const Grid peaks = blockPeaks(signal, edges, size, bank, task);
            const std::scoped_lock lock(merging);
            for (int index = 0; index < peaks.rows; ++index) {
                const std::span<float> cells = map.row(bank.wavelets[index].row).subspan(firstColumn);
                for (int column = 0; column < peaks.columns; ++column)
                    cells[column] = std::max(cells[column], std::sqrt(peaks.at(index, column)));
            }
        });
    }
    return map;
}

} // namespace bogie
