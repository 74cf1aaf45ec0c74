#include "core/dsp/filter.h"
#include "core/dsp/kurtogram.h"
#include "core/dsp/noise.h"
#include "core/dsp/orders.h"
#include "core/dsp/resample.h"
#include "core/dsp/scalogram.h"
#include "core/dsp/spectrogram.h"
#include "tests/support/support.h"

#include <algorithm>
#include <numeric>
#include <random>

namespace bogie::test {

namespace {
constexpr double dspRate = 12000;

float columnPeak(const Grid& map, int column) {
    float peak = 0;
    for (int row = 0; row < map.rows; ++row)
        peak = std::max(peak, map.at(row, column));
    return peak;
}

/// Bursts that ring at 3 kHz, 107 times a second, in noise.
std::vector<float> ringingImpacts() {
    std::vector<float> samples = gaussian(48000, 0.2, 3);
    for (size_t at = 0; at < samples.size(); ++at) {
        const double since = std::fmod(static_cast<double>(at) / dspRate, 1 / 107.0);
        samples[at] += static_cast<float>(2 * std::exp(-1500 * since) * std::sin(2 * pi * 3000 * since));
    }
    return samples;
}

/// The transform's defining sum.
double directMorlet(const std::vector<float>& samples, int64_t centre, double frequency) {
    const double deviation = morletDeviation(frequency, 6) * dspRate;
    std::complex<double> sum;
    for (auto offset = static_cast<int64_t>(-5 * deviation); offset <= static_cast<int64_t>(5 * deviation);
         ++offset) {
        const auto lag = static_cast<double>(offset);
        sum += static_cast<double>(samples[centre + offset]) *
               std::polar(std::exp(-lag * lag / (2 * deviation * deviation)),
                          -2 * pi * frequency * lag / dspRate);
    }
    return 2 * std::abs(sum) / (deviation * std::sqrt(2 * pi));
}
} // namespace

TEST(Dsp, StftEqualsTheDefiningSum) {
    const std::vector<float> samples = gaussian(6400, 1, 1);
    const Grid powers = stft(samples, Taper::Hamming, 2048, 1024);
    ASSERT_EQ(std::pair(powers.rows, powers.columns), std::pair(1025, 5));
    for (const int bin : {3, 100, 1023}) {
        std::complex<double> sum;
        for (int at = 0; at < 2048; ++at)
            sum += samples[3072 + at] * (0.54 - 0.46 * std::cos(2 * pi * at / 2048)) *
                   std::polar(1.0, -2 * pi * bin * at / 2048);
        EXPECT_NEAR(std::sqrt(powers.at(bin, 3)), 2 * std::abs(sum) / (0.54 * 2048), 1e-5);
    }
}

TEST(Dsp, AUnitSineReadsOneInEveryAmplitudeViewAtAnyFrequency) {
    std::mt19937 generator(2);
    for (int trial = 0; trial < 12; ++trial) {
        const double frequency =
            std::exp(std::uniform_real_distribution(std::log(100.0), std::log(4000.0))(generator));
        const MemorySignal signal(sine(frequency, 1, dspRate, 16384), dspRate);
        const Spectrum::Peak line = amplitudeSpectrum(signal, signal.all(), {}, {}).peak(0, 6000);
        EXPECT_NEAR(line.value, 1, 0.01);
        EXPECT_NEAR(line.position, frequency, 0.01);
        EXPECT_NEAR(columnPeak(spectrogram(signal, signal.all(), 9, {0, 6000, 200}, {}, {}), 4), 1, 0.01)
            << frequency;
        EXPECT_NEAR(columnPeak(scalogram(signal, signal.all(), 9, {50, 5400, 170, true}, {}, {}), 4), 1, 0.01)
            << frequency;
        EXPECT_NEAR(columnPeak(scalogram(signal, signal.all(), 9, {50, 5400, 170, true}, {6, true}, {}), 4),
                    1, 0.01)
            << frequency;
        const SignalPtr turning = angleSampled(std::make_shared<MemorySignal>(signal), signal.all(),
                                               std::make_shared<ShaftAngle>(ShaftAngle::constant(1500, 2)));
        const Spectrum::Peak order = amplitudeSpectrum(*turning, turning->all(), {}, {}).peak(0, 240);
        EXPECT_NEAR(order.value, 1, 0.015) << frequency;
        EXPECT_NEAR(order.position, frequency / 25, 0.001);
    }
}

TEST(Dsp, ScalogramIsWithinOnePercentOfTheDirectTransform) {
    const std::vector<float> samples = gaussian(30000, 1, 4);
    const FrequencyAxis axis{60, 3800, 12, true};
    const Range range{9000, 15000};
    for (const int columns : {6000, 100}) {
        const Grid map = scalogram(MemorySignal(samples, dspRate), range, columns, axis, {}, {});
        for (int row = 0; row < axis.rows; ++row) {
            double error = 0;
            double size = 0;
            for (int column = 0; column < columns; column += columns / 12) {
                double peak = 0;
                for (int64_t at = partStart(range, column, columns);
                     at < partStart(range, column + 1, columns); ++at)
                    peak = std::max(peak, directMorlet(samples, at, axis.frequency(row)));
                error += std::pow(map.at(row, column) - peak, 2);
                size += peak * peak;
            }
            EXPECT_LT(std::sqrt(error / size), 0.01)
                << columns << " columns, " << axis.frequency(row) << " Hz";
        }
    }
}

TEST(Dsp, AShortBurstStaysVisibleInMapsOfALongSignal) {
    std::vector<float> samples(600'000);
    std::ranges::copy(sine(3000, 1, dspRate, 48), &samples[412'345]);
    const MemorySignal signal(samples, dspRate);
    EXPECT_GT(columnPeak(scalogram(signal, signal.all(), 60, {1000, 5000, 40, true}, {}, {}), 41), 0.95);
    const Grid frames = spectrogram(signal, signal.all(), 60, {0, 6000, 40}, {Taper::Hann, 128}, {});
    EXPECT_GT(columnPeak(frames, 41), 0.3);
    EXPECT_EQ(columnPeak(frames, 39), 0);
}

TEST(Dsp, DensityIntegratesToTheVarianceUnderEveryTaper) {
    const MemorySignal signal(gaussian(200'000, 3, 5) + sine(777, 2, dspRate, 200'000), dspRate);
    for (const Taper taper :
         {Taper::Hann, Taper::Hamming, Taper::FlatTop, Taper::BlackmanHarris, Taper::Rectangular}) {
        const Spectrum density = powerDensity(signal, signal.all(), {taper, 1000}, {});
        EXPECT_NEAR(std::accumulate(density.values.begin(), density.values.end(), 0.0) * density.step, 9 + 2,
                    0.15);
    }
}

TEST(Dsp, EnvelopeSpectrumReadsTheDepthOfAModulation) {
    std::vector<float> samples = sine(3000, 1, dspRate, 30000);
    const std::vector<float> modulation = sine(93.3, 0.4, dspRate, 30000);
    for (size_t at = 0; at < samples.size(); ++at)
        samples[at] *= 1 + modulation[at];
    const MemorySignal signal(samples + sine(200, 5, dspRate, 30000), dspRate);
    const Spectrum::Peak line = envelopeSpectrum(signal, signal.all(), {2500, 3500}, {}, {}).peak(0, 1000);
    EXPECT_NEAR(line.position, 93.3, 0.01);
    EXPECT_NEAR(line.value, 0.4, 0.005);
    EXPECT_THAT(failureOf([&] {
                    envelopeSpectrum(signal, signal.all(), {7000, 8000}, {}, {});
                }),
                HasSubstr("above half"));
}

TEST(Dsp, KurtogramFindsTheRingingBandAndIsFlatOnNoise) {
    const MemorySignal impacts(ringingImpacts() + sine(500, 3, dspRate, 48000), dspRate);
    const Band best = kurtogram(impacts, impacts.all(), 600, {}).best;
    EXPECT_LT(best.low, 3000);
    EXPECT_GT(best.high, 3000);
    const MemorySignal noise(gaussian(48000, 1, 6), dspRate);
    EXPECT_LT(kurtogram(noise, noise.all(), 600, {}).bestKurtosis, 0.25);
}

TEST(Dsp, CepstrumOfAnEchoPeaksAtItsDelayWithHalfItsGain) {
    std::vector<float> samples = gaussian(200'000, 1, 7);
    for (size_t at = samples.size() - 1; at >= 300; --at)
        samples[at] += 0.4F * samples[at - 300];
    const MemorySignal signal(samples, dspRate);
    const Spectrum::Peak echo = cepstrum(signal, signal.all(), {}, {}).peak(0.002, 0.2);
    EXPECT_NEAR(echo.position, 300 / dspRate, 1e-5);
    EXPECT_NEAR(echo.value, 0.2, 0.01);
}

TEST(Dsp, BandVelocityOfASineIsItsAccelerationOverItsAngularFrequency) {
    const MemorySignal signal(sine(160, 9.81, dspRate, 48000) + sine(3000, 50, dspRate, 48000), dspRate);
    EXPECT_NEAR(integratedRms(signal, signal.all(), {10, 1000}, {}), 9.81 / std::sqrt(2.0) / (2 * pi * 160),
                2e-5);
}

TEST(Dsp, TachometerPulsesTurnARunUpIntoOneOrder) {
    std::vector<float> pulses(60000);
    std::vector<float> vibration(60000);
    for (size_t at = 0; at < pulses.size(); ++at) {
        const double time = static_cast<double>(at) / dspRate;
        const double turns = 10 * time + 3 * time * time;
        pulses[at] = static_cast<float>(std::tanh(5 * std::sin(2 * pi * 4 * turns)));
        vibration[at] = static_cast<float>(std::sin(2 * pi * 7.3 * turns));
    }
    const auto angle =
        std::make_shared<ShaftAngle>(ShaftAngle::fromPulses(MemorySignal(pulses, dspRate), 4, {}));
    const SignalPtr turning =
        angleSampled(std::make_shared<MemorySignal>(vibration, dspRate), {0, 60000}, angle);
    const Spectrum::Peak order = amplitudeSpectrum(*turning, turning->all(), {}, {}).peak(0, 50);
    EXPECT_NEAR(order.position, 7.3, 0.002);
    EXPECT_NEAR(order.value, 1, 0.02);
}

TEST(Dsp, FilterKeepsItsBandWithoutDelayWhereverItIsRead) {
    const std::vector<float> wanted = sine(1000, 1, dspRate, 20000);
    const SignalPtr signal =
        filtered(std::make_shared<MemorySignal>(
                     wanted + sine(50, 4, dspRate, 20000) + sine(4000, 4, dspRate, 20000), dspRate),
                 {400, 2000});
    const std::vector<float> middle = signal->samples({7001, 12345});
    for (size_t at = 0; at < middle.size(); ++at)
        ASSERT_NEAR(middle[at], wanted[7001 + at], 1e-3);
}

TEST(Dsp, DetrendingRemovesALine) {
    std::vector<float> ramp(10001);
    std::iota(ramp.begin(), ramp.end(), 500.0F);
    const MinMax left = extremesOf(detrended(std::make_shared<MemorySignal>(ramp, 1))->samples({0, 10001}));
    EXPECT_LT(left.high - left.low, 0.01);
    EXPECT_LT(std::abs(left.high), 0.01);
}

TEST(Dsp, ResamplingKeepsAToneAndDropsWhatWouldAlias) {
    const std::vector<float> resampled =
        resample(sine(1000, 1, 51200, 5120) + sine(10000, 1, 51200, 5120), 1200);
    const std::vector<float> wanted = sine(1000, 1, 12000, 1200);
    for (size_t at = 150; at < 1050; ++at)
        ASSERT_NEAR(resampled[at], wanted[at], 2e-3);
}

TEST(Dsp, ShrinkingAnImageDropsNoRow) {
    for (int row = 0; row < 1025; row += 3) {
        Grid line(1025, 1);
        line.at(row, 0) = 1;
        const Grid small = resized(line, 128, 1);
        EXPECT_NEAR(std::accumulate(small.values.begin(), small.values.end(), 0.0), 0.125, 0.05);
    }
}

TEST(Dsp, NoiseHasTheStatedPower) {
    std::vector<float> samples = sine(100, 2, dspRate, 120000);
    addNoise(samples, -4, 1);
    EXPECT_NEAR(std::inner_product(samples.begin(), samples.end(), samples.begin(), 0.0) / 120000,
                2 * (1 + std::pow(10, 0.4)), 0.1);
}

TEST(Resampling, KeepsTonesUpToNearlyHalfTheNewRate) {
    const std::vector<float> samples = resample(sine(5600, 1, 48000, 4800), 1200);
    EXPECT_NEAR(extremesOf(std::span(samples).subspan(300, 600)).high, 1, 0.02);
}

} // namespace bogie::test
