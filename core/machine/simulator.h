#pragma once

#include "core/base/task.h"
#include "core/machine/hertz.h"

#include <optional>
#include <vector>

namespace bogie {

enum class FaultSite { Inner, Outer, Ball, Cage };

/// "inner", "outer", "ball" and "cage", in the order of the enumeration.
QStringList faultSiteNames();
/// From "healthy", or names joined by "+".
std::vector<FaultSite> parseFaults(const QString& text);
/// The order of the shaft at which a fault at that site shows.
double faultOrder(const Bearing& bearing, FaultSite site);

struct Defect {
    FaultSite site = FaultSite::Outer;
    double width = 0.5e-3;
    double depth = 0.1e-3;
    double position =
        0; ///< At time 0, in radians from the direction of the load; on a ball, from its contact.
};

struct Mounting {
    double mass;
    double stiffness;
    double damping;
};

/// In SI units.
struct Simulation {
    Bearing bearing;
    Material material;
    std::vector<Defect> defects;
    double rpm = 900;
    double endRpm = 0; ///< Of a linear ramp; 0 for a steady speed.
    double load = 1000;
    double clearance = 1e-6;
    double slip = 0;          ///< The mean share by which the cage lags. It wanders by half as much.
    double roughness = 10e-9; ///< RMS, of the tracks.
    std::optional<double> snr;
    double seconds = 2;
    double rate = 64000;
    uint64_t seed = 1;

    Mounting shaft{3.2638, 7.42e7, 1376.8};
    Mounting housing{6.638, 1.51e7, 2210.7};
    Mounting resonator{1, 8.8826e9, 9424.8};
    double stepsPerSecond = 256000; ///< At least; the next multiple of the rate is used.

    /// Throws if a value is impossible.
    void check() const;
};

/// In g.
struct SimulatedVibration {
    std::vector<float> vertical;   ///< Of the resonator, along the load.
    std::vector<float> horizontal; ///< Of the housing.
};

/// The five-degree-of-freedom model: shaft and housing in two directions, and a resonator on the housing.
SimulatedVibration simulate(const Simulation& simulation, const Task& task);

} // namespace bogie
