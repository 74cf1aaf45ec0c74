#include "core/machine/random_machine.h"

#include "core/base/text.h"
#include "core/dsp/noise.h"
#include "core/signal/signal.h"

#include <numbers>
#include <random>

namespace bogie {

namespace {
constexpr double fullTurn = 2 * std::numbers::pi;

class Draws {
public:
    explicit Draws(uint64_t seed) : generator_(seed) {}
    double between(double low, double high) { return std::uniform_real_distribution(low, high)(generator_); }
    double logBetween(double low, double high) { return low * std::pow(high / low, between(0, 1)); }

private:
    std::mt19937_64 generator_;
};

void scaleToUnitRms(std::vector<float>& samples) {
    removeMean(samples);
    double power = 1e-30;
    for (const double sample : samples)
        power += sample * sample / static_cast<double>(samples.size());
    for (float& sample : samples)
        sample /= static_cast<float>(std::sqrt(power));
}

/// Shaft harmonics, a gear's mesh with its sidebands, and hum.
std::vector<float> interference(const Simulation& simulation, size_t count, Draws& draws) {
    std::vector<float> samples(count);
    const auto addLine = [&](double hertz, double amplitude) {
        const std::complex<double> step = std::polar(1.0, fullTurn * hertz / simulation.rate);
        std::complex<double> line = std::polar(amplitude, draws.between(0, fullTurn));
        for (size_t at = 0; at < count && 2 * hertz < simulation.rate; ++at, line *= step)
            samples[at] += static_cast<float>(line.real());
    };
    const double shaft = simulation.rpm / 60;
    const double teeth = std::round(draws.between(13, 60));
    const double mains = draws.between(0, 1) < 0.5 ? 50 : 60;
    for (int harmonic = 1; harmonic <= 5; ++harmonic) {
        addLine(harmonic * shaft, draws.between(0, 0.6) / harmonic);
        addLine(harmonic * mains, draws.between(0, 0.3) / harmonic);
        for (int side = -3; side <= 3; ++side)
            addLine((harmonic * teeth + side) * shaft, (side == 0 ? 1 : draws.between(0, 0.3)) / harmonic);
    }
    scaleToUnitRms(samples);
    return samples;
}
} // namespace

RandomMachine RandomMachine::draw(uint64_t seed, std::optional<FaultSite> fault,
                                  const std::optional<Bearing>& bearing) {
    Draws draws(2 * seed);
    const double elements = std::round(draws.between(7, 19));
    const double pitch = draws.between(28, 90);
    const double diameter = pitch * std::sin(std::numbers::pi / elements) * draws.between(0.55, 0.85);
    const QString definition =
        QString("elements=%1,diameter=%2,pitch=%3")
            .arg(formatNumber(elements), formatNumber(diameter, 3), formatNumber(pitch, 3));
    Simulation simulation{bearing.value_or(Bearing::fromDefinition(definition, definition))};
    simulation.rpm = std::round(draws.logBetween(500, 2400));
    simulation.load = draws.logBetween(500, 5000);
    simulation.slip = draws.between(0.002, 0.015);
    simulation.resonator.stiffness *= draws.logBetween(0.03, 0.7);
    simulation.seconds = 4;
    simulation.rate = 32000;
    simulation.seed = seed;
    const double width = draws.logBetween(0.3e-3, 1.2e-3);
    const double position = draws.between(-0.4, 0.4);
    if (fault)
        simulation.defects.push_back({*fault, width, 0.1e-3, position});
    return {simulation, fault, draws.between(-12, 10)};
}

std::vector<float> RandomMachine::record(const Task& task) const {
    Draws draws(2 * simulation.seed + 1);
    std::vector<float> samples = simulate(simulation, task).vertical;
    scaleToUnitRms(samples);
    addNoise(samples, snr, ~simulation.seed);
    const std::vector<float> tones = interference(simulation, samples.size(), draws);
    const auto level = static_cast<float>(draws.between(0.5, 2));
    for (size_t at = 0; at < samples.size(); ++at)
        samples[at] += level * tones[at];
    scaleToUnitRms(samples);
    return samples;
}

} // namespace bogie
