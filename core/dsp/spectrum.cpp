#include "core/dsp/spectrum.h"

#include "core/base/parallel.h"
#include "core/base/text.h"

#include <algorithm>
#include <numbers>

namespace bogie {

namespace {
/// With a Hann taper, this padding keeps a tone between two bins within 0.9% of its amplitude.
constexpr int64_t spectrumPadding = 4;

int64_t segmentLength(Range range, int64_t wanted, int64_t otherwise) {
    if (range.size() < 8)
        throw Error(Tr::tr("a spectrum needs at least 8 samples"));
    return std::clamp<int64_t>(wanted > 0 ? wanted : otherwise, 8, std::min(range.size(), longestSegment));
}

/// The mean of `powers(segment)`. Each thread sums its own share with its own copy, so the result is
/// repeatable.
template <typename Powers>
Spectrum averageSegments(const Signal& signal, const std::vector<int64_t>& starts, int64_t length,
                         const Powers& powers, const Task& task) {
    const int64_t count = std::ssize(starts);
    const int64_t shares = std::min<int64_t>({count, coreCount(), 4});
    std::vector<std::vector<double>> sums(shares);
    parallelFor(shares, [&](int64_t share) {
        Powers ownPowers = powers;
        RealBuffer segment;
        for (int64_t index = partStart({0, count}, share, shares);
             index < partStart({0, count}, share + 1, shares); ++index) {
            task.throwIfCancelled();
            segment.resize(length);
            signal.readPadded(starts[index], segment);
            const std::span<const float> values = ownPowers(segment);
            sums[share].resize(values.size());
            std::transform(values.begin(), values.end(), sums[share].begin(), sums[share].begin(),
                           std::plus());
        }
    });
    Spectrum mean{1, std::vector<float>(sums[0].size()), count};
    for (const std::vector<double>& sum : sums)
        for (size_t bin = 0; bin < sum.size(); ++bin)
            mean.values[bin] += static_cast<float>(sum[bin] / static_cast<double>(count));
    return mean;
}

void takeRoots(Spectrum& spectrum) {
    for (float& value : spectrum.values)
        value = std::sqrt(value);
}
} // namespace

Spectrum::Peak Spectrum::peak(double from, double to) const {
    const auto bin = [this](double position) {
        return std::llround(std::clamp(position / step, 0.0, static_cast<double>(values.size() - 1)));
    };
    const int64_t top =
        std::max_element(values.begin() + bin(from), values.begin() + bin(to) + 1) - values.begin();
    double offset = 0;
    if (top > 0 && top + 1 < std::ssize(values)) {
        const double bend = values[top - 1] - 2.0 * values[top] + values[top + 1];
        if (bend < 0)
            offset = std::clamp(0.5 * (values[top - 1] - values[top + 1]) / bend, -0.5, 0.5);
    }
    return {(static_cast<double>(top) + offset) * step, values[top]};
}

std::vector<int64_t> segmentStarts(Range range, int64_t length, int64_t limit) {
    const int64_t slack = range.size() - length;
    int64_t count = 1 + (2 * slack + length - 1) / length;
    if (limit > 0)
        count = std::min(count, limit);
    std::vector<int64_t> starts(count, range.first + slack / 2);
    for (int64_t index = 0; index < count && count > 1; ++index)
        starts[index] = partStart({range.first, range.first + slack}, index, count - 1);
    return starts;
}

Spectrum amplitudeSpectrum(const Signal& signal, Range range, const SpectrumSettings& settings,
                           const Task& task) {
    const int64_t length = segmentLength(range, settings.segment, longestSegment);
    const int64_t fftSize = powerOfTwoAtLeast(spectrumPadding * length);
    Spectrum spectrum = averageSegments(signal, segmentStarts(range, length, settings.segmentLimit), length,
                                        Periodogram(settings.taper, length, fftSize), task);
    spectrum.step = signal.rate() / static_cast<double>(fftSize);
    takeRoots(spectrum);
    return spectrum;
}

Spectrum powerDensity(const Signal& signal, Range range, const SpectrumSettings& settings, const Task& task) {
    const int64_t length = segmentLength(
        range, settings.segment, std::clamp<int64_t>(powerOfTwoAtLeast(range.size() / 16), 256, 65536));
    const int64_t fftSize = powerOfTwoAtLeast(length);
    const Periodogram periodogram(settings.taper, length, fftSize);
    Spectrum density = averageSegments(signal, segmentStarts(range, length, settings.segmentLimit), length,
                                       periodogram, task);
    density.step = signal.rate() / static_cast<double>(fftSize);
    for (float& value : density.values)
        value /= static_cast<float>(2 * periodogram.noiseBandwidth() * signal.rate());
    // These two have no mirror image among the negative frequencies.
    density.values.front() /= 2;
    density.values.back() /= 2;
    return density;
}

Spectrum envelopeSpectrum(const Signal& signal, Range range, Band band, const SpectrumSettings& settings,
                          const Task& task) {
    const int64_t length = segmentLength(range, settings.segment, longestSegment);
    const int64_t fftSize = powerOfTwoAtLeast(length);
    const double binWidth = signal.rate() / static_cast<double>(fftSize);
    const Range bins{std::max<int64_t>(1, std::llround(std::min(band.low, signal.rate()) / binWidth)),
                     std::llround(std::min(band.high, signal.rate() / 2) / binWidth)};
    if (bins.size() < 4)
        throw Error(Tr::tr("the band from %1 to %2 Hz is too narrow or lies above half the sample rate")
                        .arg(formatNumber(band.low, 5), formatNumber(band.high, 5)));

    // Shifting the band down to 0 Hz keeps its envelope and shortens the inverse transform.
    const int64_t shiftedSize = powerOfTwoAtLeast(std::max<int64_t>(2 * bins.size(), 32));
    const int64_t envelopeLength = length * shiftedSize / fftSize;
    const int64_t envelopeFftSize = powerOfTwoAtLeast(spectrumPadding * envelopeLength);
    const auto powers = [=, periodogram = Periodogram(settings.taper, envelopeLength, envelopeFftSize),
                         transform = ComplexBuffer(), shifted = ComplexBuffer(shiftedSize),
                         envelope = std::vector<float>(envelopeLength)](RealBuffer& segment) mutable {
        removeMean(segment);
        segment.resize(fftSize);
        forwardFft(segment, transform);
        const float gain = 2 / static_cast<float>(fftSize);
        std::transform(transform.begin() + bins.first, transform.begin() + bins.last, shifted.begin(),
                       [=](Complex value) { return value * gain; });
        inverseFft(shifted, transform);
        powersOf(transform, 1, envelope);
        for (float& value : envelope)
            value = std::sqrt(value);
        return periodogram(envelope).first(bins.size() * envelopeFftSize / shiftedSize);
    };
    Spectrum spectrum =
        averageSegments(signal, segmentStarts(range, length, settings.segmentLimit), length, powers, task);
    spectrum.step = binWidth * static_cast<double>(shiftedSize) / static_cast<double>(envelopeFftSize);
    takeRoots(spectrum);
    return spectrum;
}

Spectrum cepstrum(const Signal& signal, Range range, const SpectrumSettings& settings, const Task& task) {
    SpectrumSettings longSegments = settings;
    longSegments.segment =
        segmentLength(range, settings.segment, powerOfTwoAtLeast(std::llround(signal.rate())));
    const Spectrum density = powerDensity(signal, range, longSegments, task);
    const float floor =
        std::max(1e-14F * *std::max_element(density.values.begin(), density.values.end()), 1e-37F);
    ComplexBuffer logMagnitudes;
    for (const float value : density.values)
        logMagnitudes.emplace_back(0.5F * std::log(std::max(value, floor)));
    RealBuffer transform;
    inverseRealFft(logMagnitudes, transform);
    Spectrum result{1 / signal.rate(), std::vector<float>(transform.size() / 2), density.segments};
    for (size_t at = 1; at < result.values.size(); ++at) // The first value is only the overall level.
        result.values[at] = transform[at] / static_cast<float>(transform.size());
    return result;
}

double integratedRms(const Signal& acceleration, Range range, Band band, const Task& task) {
    const Spectrum density = powerDensity(
        acceleration, range, {Taper::Hann, powerOfTwoAtLeast(std::llround(acceleration.rate() / 2))}, task);
    double variance = 0;
    for (size_t bin = 1; bin < density.values.size(); ++bin) {
        const double frequency = static_cast<double>(bin) * density.step;
        if (frequency >= band.low && frequency <= band.high)
            variance += density.values[bin] * density.step / std::pow(2 * std::numbers::pi * frequency, 2);
    }
    return std::sqrt(variance);
}

} // namespace bogie
