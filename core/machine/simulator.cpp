#include "core/machine/simulator.h"

#include "core/base/text.h"
#include "core/dsp/noise.h"
#include "core/dsp/resample.h"
#include "core/machine/contact.h"
#include "core/signal/units.h"

#include <boost/numeric/odeint/algebra/array_algebra.hpp>
#include <boost/numeric/odeint/stepper/runge_kutta4_classic.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <random>
#include <utility>

namespace bogie {

namespace {
/// Before time 0, for the start from rest to die away.
constexpr double settlingSeconds = 0.1;

enum Coordinate { ShaftX, ShaftY, HousingX, HousingY, ResonatorY, CoordinateCount };
/// The displacements, and then their velocities.
using State = std::array<double, 2UL * CoordinateCount>;

/// Gaussian values on a fixed grid in time, joined by straight lines, so that the step does not change them.
class RandomCurve {
public:
    RandomCurve(double pointsPerSecond, uint64_t seed)
        : pointsPerSecond_(pointsPerSecond), generator_(seed) {}

    /// For rising times from 0.
    double at(double seconds) {
        const double position = seconds * pointsPerSecond_;
        for (; point_ + 1 <= position; ++point_)
            before_ = std::exchange(after_, normal_(generator_));
        return before_ + (after_ - before_) * (position - point_);
    }

private:
    double pointsPerSecond_;
    std::mt19937_64 generator_;
    std::normal_distribution<double> normal_;
    double point_ = -2;
    double before_ = 0;
    double after_ = 0;
};

struct Motion {
    const Simulation& simulation;
    ContactForce contact;
    double shaftMobility = 1 / simulation.shaft.mass;
    double housingMobility = 1 / simulation.housing.mass;
    double resonatorMobility = 1 / simulation.resonator.mass;

    void operator()(const State& state, State& change, double /*time*/) const {
        const auto restoring = [&](const Mounting& mounting, Coordinate coordinate) {
            return mounting.stiffness * state[coordinate] +
                   mounting.damping * state[CoordinateCount + coordinate];
        };
        const double x = state[ShaftX] - state[HousingX];
        const double y = state[ShaftY] - state[HousingY];
        const double forceX = contact.x + contact.stiffnessXx * x + contact.stiffnessXy * y;
        const double forceY = contact.y + contact.stiffnessXy * x + contact.stiffnessYy * y;
        const double resonatorPull =
            restoring(simulation.resonator, ResonatorY) - restoring(simulation.resonator, HousingY);
        change = {state[5],
                  state[6],
                  state[7],
                  state[8],
                  state[9],
                  (-forceX - restoring(simulation.shaft, ShaftX)) * shaftMobility,
                  (simulation.load - forceY - restoring(simulation.shaft, ShaftY)) * shaftMobility,
                  (forceX - restoring(simulation.housing, HousingX)) * housingMobility,
                  (forceY + resonatorPull - restoring(simulation.housing, HousingY)) * housingMobility,
                  -resonatorPull * resonatorMobility};
    }
};

void require(bool holds, const QString& rule) {
    if (!holds)
        throw Error(rule);
}
} // namespace

QStringList faultSiteNames() {
    return {"inner", "outer", "ball", "cage"};
}

std::vector<FaultSite> parseFaults(const QString& text) {
    std::vector<FaultSite> sites;
    for (const QString& name : text == "healthy" ? QStringList() : text.split('+')) {
        require(faultSiteNames().contains(name),
                Tr::tr("the fault is healthy, inner, outer, ball or cage, or several joined by +; not “%1”")
                    .arg(text));
        sites.push_back(static_cast<FaultSite>(faultSiteNames().indexOf(name)));
    }
    return sites;
}

double faultOrder(const Bearing& bearing, FaultSite site) {
    const FaultOrders orders = bearing.orders();
    return std::array{orders.bpfi, orders.bpfo, 2 * orders.bsf, orders.ftf}.at(static_cast<size_t>(site));
}

void Simulation::check() const {
    bearing.check();
    require(rpm >= 1 && rpm <= 30000 && (endRpm == 0 || (endRpm >= 1 && endRpm <= 30000)),
            Tr::tr("the speed is from 1 to 30000 rpm"));
    require(rate >= 100 && rate <= 1e6, Tr::tr("the rate is from 100 Hz to 1 MHz"));
    require(seconds * rate >= 16 && seconds <= 3600 && seconds * rate <= 1e8,
            Tr::tr("a simulation gives from 16 to 100 million samples, and lasts at most an hour"));
    require(load >= 0 && load <= 1e6, Tr::tr("the load is from 0 to 1000 kN"));
    require(std::abs(clearance) <= 0.05 * bearing.elementDiameter,
            Tr::tr("the clearance is at most a twentieth of the element's diameter"));
    require(slip >= 0 && slip <= 0.2, Tr::tr("the slip is from 0 to 20%"));
    require(roughness >= 0 && roughness <= 1e-5, Tr::tr("the roughness is from 0 to 10 µm"));
    require(!snr || std::abs(*snr) <= 100, Tr::tr("the SNR is from −100 to 100 dB"));
    require(material.youngsModulus > 0 && material.poissonsRatio >= 0 && material.poissonsRatio <= 0.5 &&
                material.conformity > 0.5,
            Tr::tr("the material needs a positive modulus, a Poisson's ratio up to 0.5 and a groove "
                   "conformity above 0.5"));
    for (const Defect& defect : defects)
        require(defect.width > 0 && defect.width < bearing.elementDiameter && defect.depth > 0 &&
                    std::isfinite(defect.position),
                Tr::tr("a defect needs a depth, and a width below the element's diameter of %1 mm")
                    .arg(formatNumber(1000 * bearing.elementDiameter, 3)));
}

SimulatedVibration simulate(const Simulation& simulation, const Task& task) {
    simulation.check();
    const auto oversampling = static_cast<int64_t>(std::ceil(simulation.stepsPerSecond / simulation.rate));
    const double step = 1 / (simulation.rate * static_cast<double>(oversampling));
    const int64_t settling = std::llround(settlingSeconds * simulation.rate);
    const int64_t wanted = settling + std::llround(simulation.seconds * simulation.rate);
    const double rpmPerSecond =
        simulation.endRpm > 0 ? (simulation.endRpm - simulation.rpm) / simulation.seconds : 0;

    RollingContacts contacts(simulation);
    RandomCurve slipWander(20, 4 * simulation.seed);
    RandomCurve roughnessX(32000, 4 * simulation.seed + 1);
    RandomCurve roughnessY(32000, 4 * simulation.seed + 2);
    boost::numeric::odeint::runge_kutta4_classic<State> stepper;
    Motion motion{simulation};
    State state{};
    State change{};
    Decimator vertical(oversampling);
    Decimator horizontal(oversampling);
    std::array<std::vector<float>, 2> block{std::vector<float>(8192), std::vector<float>(8192)};
    SimulatedVibration result;
    for (double time = step / 2; std::ssize(result.vertical) < wanted;) {
        for (size_t at = 0; at < block[0].size(); ++at, time += step) {
            const double rpm =
                simulation.rpm + rpmPerSecond * std::clamp(time - settlingSeconds, 0.0, simulation.seconds);
            const double roughX = simulation.roughness * roughnessX.at(time);
            const double roughY = simulation.roughness * roughnessY.at(time);
            // The contact law is linearised where the rings will be in the middle of the step.
            const auto approach = [&](Coordinate shaft, Coordinate housing) {
                return state[shaft] - state[housing] +
                       step / 2 * (state[CoordinateCount + shaft] - state[CoordinateCount + housing]);
            };
            ContactForce& contact = motion.contact = contacts.advance(
                step * rpm * std::numbers::pi / 30, simulation.slip * (1 + slipWander.at(time) / 2),
                approach(ShaftX, HousingX) + roughX, approach(ShaftY, HousingY) + roughY);
            contact.x += contact.stiffnessXx * roughX + contact.stiffnessXy * roughY;
            contact.y += contact.stiffnessXy * roughX + contact.stiffnessYy * roughY;
            motion(state, change, time);
            block[0][at] = static_cast<float>(
                std::clamp(change[CoordinateCount + ResonatorY] / standardGravity, -1e30, 1e30));
            block[1][at] = static_cast<float>(
                std::clamp(change[CoordinateCount + HousingX] / standardGravity, -1e30, 1e30));
            stepper.do_step(std::cref(motion), state, change, time, step);
        }
        if (!(std::abs(state[ShaftY]) + std::abs(state[ShaftX]) + std::abs(state[ResonatorY]) < 0.1))
            throw Error(Tr::tr("the simulation diverged: its parts are too stiff or light for the step, or "
                               "the load is too high"));
        vertical.process(block[0], result.vertical);
        horizontal.process(block[1], result.horizontal);
        task.report(std::min(1.0, static_cast<double>(result.vertical.size()) / static_cast<double>(wanted)));
    }
    uint64_t noiseSeed = 4 * simulation.seed + 3;
    for (std::vector<float>* samples : {&result.vertical, &result.horizontal}) {
        samples->resize(wanted);
        samples->erase(samples->begin(), samples->begin() + settling);
        if (simulation.snr)
            addNoise(*samples, *simulation.snr, std::exchange(noiseSeed, ~noiseSeed));
    }
    return result;
}

} // namespace bogie
