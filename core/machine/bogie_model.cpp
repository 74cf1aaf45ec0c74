#include "core/machine/bogie_model.h"

#include "core/dsp/noise.h"
#include "core/machine/catalogue.h"
#include "core/machine/simulator.h"

#include <cmath>
#include <numbers>
#include <random>
#include <utility>

namespace bogie {

namespace {
using Samples = std::vector<float>;
using Part = BogieCase::Part;
constexpr double turn = 2 * std::numbers::pi;
constexpr double pinionTeeth = 16;
constexpr double wheelTeeth = 107;
constexpr double rotorBars = 28;

/// Adds what a lightly damped mode makes of the input, with unit gain at its resonance.
void addResonance(Samples& output, const Samples& input, double frequency, double damping, double gain) {
    const double angle = turn * frequency / bogieModelRate;
    const double radius = std::exp(-damping * angle);
    const double feedback = 2 * radius * std::cos(angle);
    double last = 0;
    double beforeLast = 0;
    for (size_t at = 2; at < input.size(); ++at) {
        beforeLast = std::exchange(last, (1 - radius * radius) / 2 * (input[at] - input[at - 2]) +
                                             feedback * last - radius * radius * beforeLast);
        output[at] += static_cast<float>(gain * last);
    }
}

class BogieModel {
public:
    BogieModel(const BogieCase& bogieCase, double seconds)
        : case_(bogieCase), seconds_(seconds), count_(std::llround(seconds * bogieModelRate)),
          specimenSeed_(1000 * static_cast<uint64_t>(bogieCase.part) + 10UL * bogieCase.state +
                        bogieCase.specimen),
          seed_(specimenSeed_ * 100'000 + std::llround(bogieCase.hertz * 100 + bogieCase.kilonewtons + 20)),
          specimen_(specimenSeed_), run_(seed_), severity_(specimenFactor(0.3)),
          motorSlip_(bogieMotorSlip(bogieCase.kilonewtons)), shaftHertz_(bogieCase.hertz * (1 - motorSlip_)),
          speed_(bogieCase.hertz / 40), radial_(count_), axial_(count_), knocks_(count_) {}

    std::vector<ModelledChannel> channels(const Task& task) {
        const SimulatedVibration bearing = simulate(bearingSimulation(), task);
        addTone(radial_, shaftHertz_, 0.02 * speed_ * speed_);
        if (case_.part == Part::Motor)
            addMotor();
        addGears(case_.part == Part::Gearbox ? 1 : 0.1);

        const QString place = case_.part == Part::Motor
                                  ? "motor DE "
                                  : (case_.part == Part::Gearbox ? "gearbox input " : "axle box ");
        std::vector<ModelledChannel> result{{place + 'X', "g", sensed(bearing.horizontal, 1, 0.7, 0.1)},
                                            {place + 'Y', "g", sensed(bearing.horizontal, 0.3, 0.2, 1)},
                                            {place + 'Z', "g", sensed(bearing.vertical, 1, 1, 0.1)}};
        for (int phase = 0; phase < 3 && case_.part == Part::Motor; ++phase)
            result.push_back(
                {QStringList{"current A", "current B", "current C"}[phase], "A", current(phase)});
        return result;
    }

private:
    bool is(Part part, int state) const { return case_.part == part && case_.state == state; }
    double specimenFactor(double spread) {
        return 1 + std::uniform_real_distribution(-spread, spread)(specimen_);
    }
    double randomPhase() { return std::uniform_real_distribution(0.0, turn)(run_); }

    void addTone(Samples& samples, double frequency, double amplitude) {
        addTone(samples, frequency, amplitude, randomPhase());
    }
    static void addTone(Samples& samples, double frequency, double amplitude, double phase) {
        const double advance = turn * frequency / bogieModelRate;
        const double twiceCosine = 2 * std::cos(advance);
        double before = amplitude * std::cos(phase - advance);
        double value = amplitude * std::cos(phase);
        for (float& sample : samples) {
            sample += static_cast<float>(value);
            before = std::exchange(value, twiceCosine * value - before);
        }
    }

    void addWithSidebands(Samples& samples, double carrier, double amplitude, double spacing, int pairs,
                          double share) {
        addTone(samples, carrier, amplitude);
        for (int pair = 1; pair <= pairs; ++pair)
            for (const int side : {-1, 1})
                addTone(samples, carrier + side * pair * spacing, amplitude * share / std::sqrt(pair));
    }

    /// Half-sine force pulses, which ring the housing.
    void addKnocks(double frequency, double height, double pulseSeconds) {
        const int64_t length = std::llround(pulseSeconds * bogieModelRate);
        for (double count = randomPhase() / turn; count < seconds_ * frequency; ++count) {
            const int64_t start = std::llround(count / frequency * bogieModelRate);
            const double strength = height * (0.8 + 0.4 * randomPhase() / turn);
            for (int64_t at = 0; at < length && start + at < count_; ++at)
                knocks_[start + at] +=
                    static_cast<float>(strength * std::sin(turn / 2 * (static_cast<double>(at) + 0.5) /
                                                           static_cast<double>(length)));
        }
    }

    Simulation bearingSimulation() {
        const bool axleBox = case_.part == Part::AxleBox;
        Simulation simulation{
            bearingNamed(axleBox ? "352213" : (case_.part == Part::Motor ? "6205" : "32305"))};
        simulation.rpm = 60 * shaftHertz_ * (axleBox ? pinionTeeth / wheelTeeth : 1);
        simulation.load = 2500 + 60 * case_.kilonewtons;
        simulation.slip = 0.01;
        simulation.roughness = 12e-9 * std::sqrt(speed_) * specimenFactor(0.2);
        simulation.resonator.stiffness *= specimenFactor(0.06);
        simulation.seconds = seconds_;
        simulation.rate = bogieModelRate;
        simulation.seed = seed_;
        // The paper numbers a bearing's faults inner, outer, element, cage. Its motor has one bearing fault,
        // here the outer race.
        const int site = axleBox
                             ? case_.state - 1
                             : (case_.part == Part::Gearbox ? case_.state - 5 : (case_.state == 3 ? 1 : -1));
        if (site >= 0)
            simulation.defects.push_back(
                {static_cast<FaultSite>(site), 0.3e-3 * severity_, 0.1e-3, 0.3 * (specimenFactor(1) - 1)});
        if (site == static_cast<int>(FaultSite::Cage)) // A broken cage also rubs.
            addKnocks(7.3 * simulation.rpm / 60 * simulation.bearing.elements, 0.5 * severity_, 0.1e-3);
        return simulation;
    }

    void addMotor() {
        const double supply = case_.hertz;
        const double polePass = 2 * motorSlip_ * supply;
        const double barPass = rotorBars * shaftHertz_;
        const double shorted = is(Part::Motor, 1) ? severity_ : 0;
        const double broken = is(Part::Motor, 2) ? severity_ : 0;
        const double bowed = is(Part::Motor, 4) ? severity_ : 0;
        addTone(radial_, 2 * supply, 0.03 + 0.15 * shorted);
        for (const double harmonic : {1, 2, 3}) {
            addWithSidebands(radial_, harmonic * barPass,
                             0.06 * speed_ * (1 + 1.5 * broken * (harmonic - 1)) / harmonic, 2 * supply, 2,
                             0.2 + 1.2 * shorted);
            addWithSidebands(radial_, harmonic * shaftHertz_, 0.01 + 0.03 * broken, polePass, 2,
                             0.6 * broken);
            addTone(radial_, harmonic * shaftHertz_, 0.15 * bowed * speed_ / harmonic);
            addTone(axial_, harmonic * shaftHertz_, 0.25 * bowed * speed_ / harmonic);
        }
    }

    void addGears(double level) {
        const bool worn = is(Part::Gearbox, 2);
        const bool localFault = case_.part == Part::Gearbox && case_.state >= 1 && case_.state <= 4 && !worn;
        const double mesh = pinionTeeth * shaftHertz_;
        for (int harmonic = 1; harmonic <= (worn ? 8 : 4); ++harmonic) {
            const double amplitude = level * 0.25 * speed_ * specimenFactor(0.2) *
                                     (worn ? severity_ / std::sqrt(harmonic) : std::pow(harmonic, -1.5));
            addWithSidebands(radial_, harmonic * mesh, amplitude, shaftHertz_, localFault ? 4 : 1,
                             localFault ? 0.25 * severity_ : 0.08);
            addTone(axial_, harmonic * mesh, 0.4 * amplitude);
        }
        if (worn)
            addKnocks(mesh, 0.8 * severity_ * speed_, 0.15e-3);
        // A crack softens one tooth, a missing tooth lets the next one strike, and a chip gives a short,
        // sharp knock.
        if (localFault)
            addKnocks(shaftHertz_, (case_.state == 1 ? 6 : (case_.state == 3 ? 40 : 15)) * severity_ * speed_,
                      case_.state == 1 ? 0.5e-3 : (case_.state == 3 ? 0.25e-3 : 0.06e-3));
    }

    /// What one axis of the sensor picks up, through the modes of the housing.
    Samples sensed(const Samples& bearing, double bearingShare, double radialShare, double axialShare) {
        Samples samples(count_);
        Samples excitation = knocks_;
        for (int64_t at = 0; at < count_; ++at) {
            samples[at] = static_cast<float>(0.5 * bearingShare * bearing[at] + radialShare * radial_[at] +
                                             axialShare * axial_[at]);
            excitation[at] += static_cast<float>(bearingShare) * bearing[at];
        }
        for (const double mode : {2300.0, 5200.0, 9100.0})
            addResonance(samples, excitation,
                         mode * (1 + 0.15 * static_cast<int>(case_.part)) * specimenFactor(0.03), 0.03, 1);
        addNoise(samples, 3, run_());
        return samples;
    }

    Samples current(int phase) {
        const double supply = case_.hertz;
        const double lag = turn * phase / 3;
        const double amplitude = 6 + 0.05 * std::abs(case_.kilonewtons);
        const double shorted = is(Part::Motor, 1) ? severity_ : 0;
        Samples samples(count_);
        addTone(samples, supply, amplitude * specimenFactor(0.01), -lag);
        addTone(samples, supply, amplitude * 0.1 * shorted, lag); // The negative sequence.
        addTone(samples, 3 * supply, amplitude * 0.05 * shorted, lag);
        addTone(samples, 5 * supply, amplitude * 0.03, lag);
        addTone(samples, 7 * supply, amplitude * 0.02, -lag);
        for (const int side : {-1, 1}) {
            addTone(samples, supply * (1 + 2 * side * motorSlip_),
                    amplitude * (is(Part::Motor, 2) ? 0.05 * severity_ : 0.002), -lag);
            addTone(samples, supply + side * shaftHertz_,
                    amplitude * (is(Part::Motor, 4) ? 0.03 * severity_ : 0.002), -lag);
        }
        addNoise(samples, 35, run_());
        return samples;
    }

    BogieCase case_;
    double seconds_;
    int64_t count_;
    uint64_t specimenSeed_;
    uint64_t seed_;
    std::mt19937_64 specimen_;
    std::mt19937_64 run_;
    double severity_;
    double motorSlip_;
    double shaftHertz_;
    double speed_; ///< Relative to the middle working condition.
    Samples radial_;
    Samples axial_;
    Samples knocks_;
};
} // namespace

double bogieMotorSlip(double kilonewtons) {
    return 0.02 + 0.001 * std::abs(kilonewtons);
}

std::vector<ModelledChannel> simulateBogie(const BogieCase& bogieCase, double seconds, const Task& task) {
    return BogieModel(bogieCase, seconds).channels(task);
}

} // namespace bogie
