#include "core/study/features.h"

#include "core/dsp/scalogram.h"
#include "core/dsp/spectrogram.h"
#include "core/dsp/spectrum.h"
#include "core/machine/catalogue.h"

#include <algorithm>
#include <array>

namespace bogie {

namespace {
constexpr int imageSize = 128;
constexpr int scalogramRows = 48;
constexpr int scalogramColumns = 128;
constexpr double scalogramOmega = 20;
constexpr float quietest = 1e-12F; ///< Of the window's variance.

/// Removes each channel's mean and scales all alike, which keeps their levels relative to each other.
void standardise(WindowSamples& window) {
    double power = 0;
    for (std::vector<float>& channel : window) {
        removeMean(channel);
        for (const double sample : channel)
            power += sample * sample / static_cast<double>(channel.size() * window.size());
    }
    const double gain = power > 0 ? 1 / std::sqrt(power) : 0;
    for (std::vector<float>& channel : window)
        for (float& sample : channel)
            sample = static_cast<float>(sample * gain);
}

Grid logarithms(Grid grid) {
    for (float& value : grid.values)
        value = std::log(value + quietest);
    return grid;
}

void scaleToUnitRange(std::vector<Grid>& planes) {
    MinMax range;
    for (const Grid& plane : planes)
        range.include(extremesOf(plane.values));
    const float gain = 1 / std::max(range.high - range.low, 1e-6F);
    for (Grid& plane : planes)
        for (float& value : plane.values)
            value = (value - range.low) * gain;
}

/// The paper's 2048 samples at 64 kHz, kept as a duration. Frames overlap by half.
int64_t stftFrame(double rate, int64_t windowLength) {
    return std::clamp<int64_t>(2 * std::llround(0.016 * rate), 16, windowLength);
}

Grid stftImage(const std::vector<float>& samples, double rate) {
    const int64_t frame = stftFrame(rate, std::ssize(samples));
    const Grid powers = stft(samples, Taper::Hamming, frame, frame / 2);
    // Powers are averaged before the logarithm and interpolated after it.
    return resized(logarithms(resized(powers, imageSize, std::min(powers.columns, imageSize))), imageSize,
                   imageSize);
}

Grid scalogramImage(const std::vector<float>& samples, double rate) {
    const MemorySignal signal(samples, rate);
    const int columns = static_cast<int>(std::min<int64_t>(scalogramColumns, signal.size()));
    Grid image = scalogram(signal, signal.all(), columns,
                           featureAxis(FeatureKind::Scalogram, rate, signal.size()), {scalogramOmega}, {});
    for (float& value : image.values)
        value = std::sqrt(value);
    return columns < scalogramColumns ? resized(image, scalogramRows, scalogramColumns) : image;
}

/// Welch's estimate as one row, on at most `bins` bins.
Grid meanPowers(const std::vector<float>& samples, int64_t segment, int bins) {
    segment = std::min<int64_t>(segment, std::ssize(samples));
    Periodogram periodogram(Taper::Hann, segment, powerOfTwoAtLeast(segment));
    Grid mean(1, static_cast<int>(periodogram.bins()));
    const std::vector<int64_t> starts = segmentStarts({0, std::ssize(samples)}, segment, 0);
    for (const int64_t start : starts) {
        const std::span<const float> powers = periodogram(std::span(samples).subspan(start, segment));
        for (size_t bin = 0; bin < powers.size(); ++bin)
            mean.values[bin] += powers[bin] / static_cast<float>(starts.size());
    }
    return mean.columns > bins ? resized(mean, 1, bins) : mean;
}

/// How impulsive each of some bands is, by two moments of its envelope.
void appendImpulsiveness(const std::vector<float>& samples, std::vector<float>& values) {
    RealBuffer padded(samples.begin(), samples.end());
    padded.resize(powerOfTwoAtLeast(std::ssize(samples)));
    ComplexBuffer transform;
    ComplexBuffer envelope;
    forwardFft(padded, transform);
    for (const size_t bands : {4, 16}) {
        const size_t width = padded.size() / 2 / bands;
        for (size_t band = 0; band < bands && width >= 8; ++band) {
            inverseFft(ComplexBuffer(&transform[band * width], &transform[(band + 1) * width]), envelope);
            const size_t used = width * samples.size() / padded.size();
            std::array<double, 3> moments{quietest, quietest, quietest};
            for (size_t at = 0; at < used; ++at) {
                const float power = std::norm(envelope[at]);
                moments = {moments[0] + std::sqrt(power), moments[1] + power,
                           moments[2] + double(power) * power};
            }
            const auto count = static_cast<double>(used);
            values.push_back(static_cast<float>(std::log(count * moments[1] / (moments[0] * moments[0]))));
            values.push_back(static_cast<float>(std::log(count * moments[2] / (moments[1] * moments[1]))));
        }
    }
}

Grid rowOf(std::vector<float> values) {
    Grid row(1, static_cast<int>(values.size()));
    row.values = std::move(values);
    return row;
}

/// The spectrum of the loudest moments: how an impact rings, however often it comes.
std::vector<float> ringingSpectrum(const std::vector<float>& samples) {
    const int64_t frame = std::clamp<int64_t>(powerOfTwoAtLeast(std::ssize(samples) / 20), 16, 256);
    const Grid powers = stft(samples, Taper::Hann, frame, frame / 4);
    std::vector<float> weights(powers.columns, quietest);
    for (int bin = 0; bin < powers.rows; ++bin)
        for (int column = 0; column < powers.columns; ++column)
            weights[column] += powers.at(bin, column);
    std::vector<float> levels(powers.rows);
    for (int bin = 0; bin < powers.rows; ++bin) {
        float sum = quietest;
        for (int column = 0; column < powers.columns; ++column)
            sum += weights[column] * powers.at(bin, column);
        levels[bin] = std::log(sum);
    }
    removeMean(levels);
    return levels;
}

/// What is left of a log spectrum without its broad shape, which speed and load tilt: its resonances.
void appendContrast(const std::vector<float>& levels, std::vector<float>& values) {
    constexpr int64_t reach = 6;
    for (int64_t bin = 0; bin < std::ssize(levels); ++bin) {
        const int64_t first = std::max<int64_t>(bin - reach, 0);
        values.push_back(levels[bin] - static_cast<float>(meanOf(std::span(levels).subspan(
                                           first, std::min(bin + reach + 1, std::ssize(levels)) - first))));
    }
}

/// For `quick`. Logarithms show the quiet bands of a clean signal, and amplitudes the lines that outlast
/// noise.
Grid summaryVector(const std::vector<float>& samples) {
    const Grid fine = meanPowers(samples, std::ssize(samples) / 2, 512);
    const std::vector<float> levels = logarithms(meanPowers(samples, std::ssize(samples) / 4, 128)).values;
    std::vector<float> values = levels;
    for (const float power : fine.values)
        values.push_back(std::log1p(power * static_cast<float>(fine.columns) / 2));
    const std::vector<float> ringing = ringingSpectrum(samples);
    values.insert(values.end(), ringing.begin(), ringing.end());
    appendContrast(levels, values);
    appendContrast(ringing, values);
    appendImpulsiveness(samples, values);
    return rowOf(std::move(values));
}
} // namespace

FrequencyAxis featureAxis(FeatureKind kind, double rate, int64_t windowLength) {
    if (kind != FeatureKind::Scalogram)
        return {rate / 4 / imageSize, rate / 2 - rate / 4 / imageSize, imageSize, false};
    // Five octaves, or as far down as a wavelet still fits the window.
    const double lowest = std::clamp(scalogramOmega * rate / static_cast<double>(windowLength) / 2,
                                     0.47 * rate / 32, 0.05 * rate);
    return {lowest, 0.47 * rate, scalogramRows, true};
}

std::pair<double, double> featureTimes(FeatureKind kind, double rate, int64_t windowLength) {
    if (kind != FeatureKind::Spectrogram)
        return {0, static_cast<double>(windowLength) / rate};
    const int64_t hop = stftFrame(rate, windowLength) / 2;
    const int64_t frames = windowLength / hop - 1;
    return {0.5 * static_cast<double>(hop) / rate,
            (static_cast<double>(frames) + 0.5) * static_cast<double>(hop) / rate};
}

Machine knownMachine(const Recording& recording) {
    if (recording.number(column::rpm) <= 0 || recording.value(column::bearing).isEmpty())
        throw Error(
            Tr::tr("the model on fault orders needs each recording's rpm and bearing, and %1 lacks one")
                .arg(recording.name));
    return {recording.number(column::rpm), bearingNamed(recording.value(column::bearing))};
}

std::vector<Grid> featuresOf(FeatureKind kind, WindowSamples window, double rate, const Machine& machine) {
    standardise(window);
    std::vector<Grid> planes;
    for (const std::vector<float>& samples : window) {
        switch (kind) {
        case FeatureKind::Spectrogram:
            planes.push_back(stftImage(samples, rate));
            break;
        case FeatureKind::Scalogram:
            planes.push_back(scalogramImage(samples, rate));
            break;
        case FeatureKind::Welch:
            planes.push_back(logarithms(meanPowers(samples, 512, 257)));
            break;
        case FeatureKind::Orders:
            planes.push_back(rowOf(orderFeatures(samples, rate, machine.rpm, machine.bearing.value())));
            break;
        case FeatureKind::Summary:
            planes.push_back(summaryVector(samples));
            break;
        }
    }
    if (kind == FeatureKind::Spectrogram)
        scaleToUnitRange(planes);
    return planes;
}

} // namespace bogie
