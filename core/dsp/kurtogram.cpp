#include "core/dsp/kurtogram.h"

#include "core/base/parallel.h"

#include <algorithm>

namespace bogie {

namespace {
/// Of the complex envelope of some bins, over the middle of the `usedShare` of the transform that holds
/// samples.
float bandKurtosis(std::span<const Complex> bins, double usedShare) {
    ComplexBuffer band(powerOfTwoAtLeast(std::ssize(bins) * 3 / 2));
    const int64_t edge =
        std::max<int64_t>(1, std::ssize(bins) / 8); // Soft edges keep an impact from ringing.
    for (int64_t bin = 0; bin < std::ssize(bins); ++bin)
        band[bin] = bins[bin] * std::min(1.0F, static_cast<float>(std::min(bin + 1, std::ssize(bins) - bin)) /
                                                   static_cast<float>(edge));
    ComplexBuffer envelope;
    inverseFft(band, envelope);

    // The jump at the signal's ends would pass for an impact.
    const auto used = static_cast<int64_t>(usedShare * static_cast<double>(envelope.size()));
    const int64_t skipped = std::max<int64_t>(used / 50, 8);
    double second = 0;
    double fourth = 0;
    for (int64_t at = skipped; at < used - skipped; ++at) {
        const double power = std::norm(std::complex<double>(envelope[at]));
        second += power;
        fourth += power * power;
    }
    return second > 0
               ? static_cast<float>(fourth * static_cast<double>(used - 2 * skipped) / (second * second) - 2)
               : 0;
}
} // namespace

int64_t kurtogramParts(int64_t row) {
    return std::llround(std::pow(2, 1 + static_cast<double>(row) / 2));
}

Kurtogram kurtogram(const Signal& signal, Range range, double narrowest, const Task& task) {
    if (range.size() < 512)
        throw Error(Tr::tr("a kurtogram needs at least 512 samples"));
    const int64_t length = std::min(range.size(), longestSegment);
    RealBuffer samples(length);
    signal.readPadded(range.first + (range.size() - length) / 2, samples);
    removeMean(samples);
    // Fading in and out keeps strong lines from leaking into quiet bands.
    const std::vector<float> fade = taperWeights(Taper::Hann, length / 50 * 2);
    for (size_t at = 0; at < fade.size() / 2; ++at) {
        samples[at] *= fade[at];
        samples[length - 1 - at] *= fade[at];
    }
    samples.resize(powerOfTwoAtLeast(length));
    ComplexBuffer transform;
    forwardFft(samples, transform);

    constexpr int columns = 384;
    const int rows =
        std::clamp(2 * static_cast<int>(std::log2(static_cast<double>(length) / 256)) - 1, 2, 11);
    const double nyquist = signal.rate() / 2;
    const auto bins = static_cast<double>(transform.size() - 1);
    Kurtogram result{Grid(rows, columns), {nyquist / 2, nyquist}, -std::numeric_limits<double>::infinity()};
    std::vector<std::pair<double, Band>> rowBest(rows, {result.bestKurtosis, {}});
    parallelFor(rows, [&](int64_t row) {
        // Bands overlap by half, so that no resonance is split at every level.
        const int64_t parts = kurtogramParts(row);
        const double width = 1 / static_cast<double>(parts);
        for (int64_t index = 0; index < 2 * parts - 1; ++index) {
            task.throwIfCancelled();
            const double low = static_cast<double>(index) * width / 2;
            const float kurtosis =
                bandKurtosis(std::span(transform).subspan(static_cast<size_t>(low * bins),
                                                          static_cast<size_t>(width * bins)),
                             static_cast<double>(length) / static_cast<double>(samples.size()));
            const int64_t firstColumn = index == 0 ? 0 : std::llround((low + width / 4) * columns);
            std::ranges::fill(result.kurtosis.row(row).subspan(firstColumn), kurtosis);
            if (kurtosis > rowBest[row].first && (row == 0 || width * nyquist >= narrowest))
                rowBest[row] = {kurtosis, {low * nyquist, (low + width) * nyquist}};
        }
    });
    for (const auto& [kurtosis, band] : rowBest) {
        if (kurtosis > result.bestKurtosis) {
            result.bestKurtosis = kurtosis;
            result.best = band;
        }
    }
    return result;
}

} // namespace bogie
