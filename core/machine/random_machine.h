#pragma once

#include "core/machine/simulator.h"

namespace bogie {

/// A simulated bearing of drawn geometry, resonance, slip and load, beside a gear and the mains.
struct RandomMachine {
    Simulation simulation;
    std::optional<FaultSite> fault;
    double snr =
        0; ///< Of the bearing against the white noise. The gear and the hum are up to twice as loud again.

    /// The same seed draws the same machine. With a bearing, that stands in for the drawn geometry.
    static RandomMachine draw(uint64_t seed, std::optional<FaultSite> fault,
                              const std::optional<Bearing>& bearing = {});
    /// At an RMS of 1, so that the level tells nothing.
    std::vector<float> record(const Task& task) const;
};

} // namespace bogie
