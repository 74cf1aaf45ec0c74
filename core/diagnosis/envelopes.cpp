#include "core/diagnosis/envelopes.h"

#include "core/base/parallel.h"

#include <algorithm>
#include <array>
#include <numbers>
#include <optional>

namespace bogie {

namespace {
/// Slip spreads a fault's line over about this share of an order, so longer segments would gain nothing.
constexpr double turnsASegment = 48;
constexpr int mostHalvings = 5;
/// Of the stretch, at each end.
constexpr double taperedShare = 0.02;
/// Rayleigh noise exceeds this multiple of its median in one bin of eighty.
constexpr float toneLimit = 2.5F;

float medianOf(std::span<const float> values) {
    std::vector<float> copy(values.begin(), values.end());
    std::ranges::nth_element(copy, copy.begin() + std::ssize(copy) / 2);
    return copy[copy.size() / 2];
}

/// Medians within `reach(bin)` bins, joined by straight lines.
std::vector<float> runningMedian(std::span<const float> values,
                                 const std::function<int64_t(int64_t)>& reach) {
    const int64_t count = std::ssize(values);
    const auto medianAround = [&](int64_t bin) {
        const int64_t first = std::max<int64_t>(bin - reach(bin), 0);
        return medianOf(values.subspan(first, std::min(bin + reach(bin) + 1, count) - first));
    };
    std::vector<float> medians(count);
    float before = medianAround(0);
    for (int64_t bin = 0; bin < count;) {
        const int64_t next = std::min(bin + reach(bin), count);
        const float after = medianAround(next);
        for (const int64_t first = bin; bin < next; ++bin)
            medians[bin] = before + (after - before) * float(bin - first) / float(next - first);
        before = after;
    }
    return medians;
}

double valueAt(const Spectrum& spectrum, double position) {
    const auto bin = static_cast<size_t>(std::lround(std::max(position, 0.0) / spectrum.step));
    return spectrum.values[std::min(bin, spectrum.values.size() - 1)];
}

/// `filled` is the share of the transform's time that holds signal. Nothing for a band without any.
std::optional<Envelope> demodulate(std::span<const Complex> bins, double turns, double filled,
                                   double highest) {
    const double orderWidth = static_cast<double>(bins.size()) * filled / turns;
    // In a narrow band, beats across its width would fold down onto the orders of interest.
    ComplexBuffer shifted(powerOfTwoAtLeast(std::ssize(bins)) * (orderWidth < 8 * highest ? 2 : 1));
    std::ranges::copy(bins, shifted.begin());
    ComplexBuffer analytic;
    inverseFft(shifted, analytic);
    RealBuffer magnitudes(analytic.size());
    powersOf(analytic, 1 / static_cast<float>(bins.size()), magnitudes);
    // Whitening lifts what the taper leaves of loud tones, so the ends do not count.
    const double span = filled * static_cast<double>(magnitudes.size());
    const auto first = static_cast<size_t>(taperedShare * span);
    const auto last = static_cast<size_t>((1 - taperedShare) * span);
    std::array<double, 3> moments{};
    for (float& value : std::span(magnitudes).subspan(first, last - first)) {
        moments[1] += value;
        moments[2] += double(value) * value;
        moments[0] += value = std::sqrt(value);
    }
    const auto used = static_cast<double>(last - first);
    if (moments[1] < 0.05 * used)
        return std::nullopt;
    const auto gain = static_cast<float>(used / moments[0]);
    for (size_t at = 0; at < magnitudes.size(); ++at)
        magnitudes[at] = at >= first && at < last
                             ? (magnitudes[at] * gain - 1) / static_cast<float>(magnitudes.size())
                             : 0;

    forwardFft(magnitudes, analytic);
    const int64_t kept =
        std::min(powerOfTwoAtLeast(std::llround((highest + 3) * turns / filled)), std::ssize(magnitudes) / 2);
    analytic.resize(kept + 1);
    inverseRealFft(analytic, magnitudes);
    const double samplesATurn = 2 * static_cast<double>(kept) * filled / turns;
    const auto length = static_cast<int64_t>(turns * samplesATurn);
    const int64_t segment = std::min<int64_t>(std::llround(turnsASegment * samplesATurn), length);
    Envelope envelope;
    envelope.power = amplitudeSpectrum(MemorySignal({magnitudes.begin(), magnitudes.end()}, samplesATurn),
                                       {0, length}, {Taper::Hann, segment}, {});
    std::vector<float>& powers = envelope.power.values;
    for (float& value : powers)
        value *= value;
    // Hann segments that overlap by half or more are worth about 1.9 a segment's length.
    envelope.averages = 1 + 1.85 * (static_cast<double>(length) / static_cast<double>(segment) - 1);
    envelope.resolution = samplesATurn / static_cast<double>(segment);
    envelope.kurtosis = used * moments[2] / (moments[1] * moments[1]);

    // Bursts raise the floor towards order 0, so there it is taken over a short reach.
    const double step = envelope.power.step;
    const double lowestReach = std::max(0.3, 8 * envelope.resolution);
    envelope.floor = {step, runningMedian(powers, [&](int64_t bin) {
                          const double order = static_cast<double>(bin) * step;
                          return std::llround(std::max(std::min(0.75 * order, 2.5), lowestReach) / step);
                      })};
    const auto medianToMean = static_cast<float>(std::pow(1 - 1 / (9 * envelope.averages), -3));
    // About half of what Gaussian noise gives. Lower floors come only from signals that are not random.
    const auto least = static_cast<float>(0.7 * envelope.resolution / orderWidth);
    for (float& value : envelope.floor.values)
        value = std::max(value * medianToMean, least);
    powers.resize(
        std::min(powers.size(), static_cast<size_t>(std::min(highest, 0.8 * orderWidth) / step) + 2));
    return envelope;
}
} // namespace

double Envelope::powerAt(double order) const {
    return valueAt(power, order);
}

double Envelope::floorAt(double order) const {
    return valueAt(floor, order);
}

double Envelope::significance(double ratio, int lines) const {
    const double variance =
        1 / (9 * averages * lines); // Wilson and Hilferty's form of the gamma distribution.
    return (std::cbrt(ratio) - 1 + variance) / std::sqrt(variance);
}

ToneSpectrum::ToneSpectrum(std::span<const float> samples, double rate, double shaftHertz)
    : seconds_(static_cast<double>(samples.size()) / rate), shaftHertz_(shaftHertz) {
    const double mean = meanOf(samples);
    double variance = 0;
    for (const double sample : samples)
        variance += (sample - mean) * (sample - mean) / static_cast<double>(samples.size());
    silent_ = !(variance > 1e-13 * mean * mean);
    RealBuffer padded(powerOfTwoAtLeast(std::ssize(samples)));
    const double gain = silent_ ? 0 : 1 / std::sqrt(variance * static_cast<double>(samples.size()));
    const double ramp = taperedShare * static_cast<double>(samples.size());
    for (size_t at = 0; at < samples.size(); ++at) {
        const double edge = static_cast<double>(std::min(at, samples.size() - 1 - at)) / ramp;
        const double taper = edge < 1 ? 0.5 - 0.5 * std::cos(std::numbers::pi * edge) : 1;
        padded[at] = static_cast<float>((samples[at] - mean) * gain * taper);
    }
    forwardFft(padded, transform_);
    transform_.pop_back();
    binHertz_ = rate / static_cast<double>(padded.size());
    amplitudes_.resize(transform_.size());
    powersOf(transform_, 1, amplitudes_);
    for (float& value : amplitudes_)
        value = std::sqrt(value);
    const int64_t reach = std::max<int64_t>(std::llround(shaftHertz / binHertz_), 64);
    noise_ = runningMedian(amplitudes_, [=](int64_t) { return reach; });
    // Whitening must not lift mere rounding, 70 dB below the signal, into a band of its own.
    for (float& value : noise_)
        value = std::max(value, 3e-4F);
}

double ToneSpectrum::refinedShaftHertz() const {
    constexpr int harmonics = 8;
    const double step = binHertz_ / (2 * harmonics);
    double best = shaftHertz_;
    double bestScore = 0.4 * harmonics;
    for (double hertz = 0.98 * shaftHertz_; hertz <= 1.02 * shaftHertz_; hertz += step) {
        double score = 0;
        for (int harmonic = 1; harmonic <= harmonics; ++harmonic) {
            const auto bin = static_cast<size_t>(std::llround(harmonic * hertz / binHertz_));
            // Twice a logarithm, so that one loud stranger, such as the mains, cannot outvote the comb.
            if (bin < amplitudes_.size())
                score += std::log1p(std::log(std::max(amplitudes_[bin] / noise_[bin] / 2, 1.0F)));
        }
        if (score > bestScore) {
            bestScore = score;
            best = hertz;
        }
    }
    // The bins are coarse, so the peaks themselves have the last word, the higher harmonics most.
    double sum = 0;
    double weights = 0;
    const Spectrum spectrum{
        binHertz_,
        {amplitudes_.begin(),
         amplitudes_.begin() +
             std::min<int64_t>(std::ssize(amplitudes_), (harmonics + 1) * best / binHertz_ + 4)}};
    for (int harmonic = 1; harmonic <= harmonics && best != shaftHertz_; ++harmonic) {
        const double hertz = harmonic * best;
        if (hertz / binHertz_ + 3 > static_cast<double>(amplitudes_.size()))
            break;
        const Spectrum::Peak peak = spectrum.peak(hertz - 1.5 * binHertz_, hertz + 1.5 * binHertz_);
        if (peak.value > 5 * noise_[std::llround(hertz / binHertz_)]) {
            sum += harmonic * peak.position;
            weights += harmonic * harmonic;
        }
    }
    return weights > 0 ? sum / weights : best;
}

ComplexBuffer ToneSpectrum::whitened(bool toneless) const {
    ComplexBuffer flat(transform_.size());
    for (size_t bin = 1; bin < flat.size(); ++bin)
        flat[bin] =
            transform_[bin] / (toneless ? std::max(noise_[bin], amplitudes_[bin] / toneLimit) : noise_[bin]);
    return flat;
}

std::vector<Envelope> ToneSpectrum::envelopes(double shaftHertz, double narrowest, double highest,
                                              const Task& task) const {
    std::vector<Range> bands;
    const int64_t bins = std::ssize(transform_);
    for (int64_t width = bins; width >= bins >> mostHalvings && width >= 64; width /= 2)
        if (width == bins || static_cast<double>(width) * binHertz_ >= narrowest * shaftHertz)
            for (int64_t first = 0; first + width <= bins; first += width / 2)
                bands.push_back({first, first + width});
    const std::array kinds{whitened(true), whitened(false)};
    std::vector<std::optional<Envelope>> made(2 * bands.size());
    parallelFor(std::ssize(made), [&](int64_t index) {
        task.throwIfCancelled();
        const Range band = bands[index / 2];
        std::optional<Envelope>& envelope = made[index];
        envelope = demodulate(std::span(kinds.at(index % 2)).subspan(band.first, band.size()),
                              seconds_ * shaftHertz, seconds_ * binHertz_, highest);
        if (!envelope)
            return;
        envelope->band = {static_cast<double>(band.first) * binHertz_,
                          static_cast<double>(band.last) * binHertz_};
        envelope->toneless = index % 2 == 0;
    });
    std::vector<Envelope> envelopes;
    for (std::optional<Envelope>& envelope : made)
        if (envelope)
            envelopes.push_back(std::move(*envelope));
    return envelopes;
}

} // namespace bogie
