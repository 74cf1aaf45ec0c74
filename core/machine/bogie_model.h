#pragma once

#include "core/base/task.h"

#include <vector>

namespace bogie {

/// One recording of the demo bogie. docs/simulator.md describes the signal models.
struct BogieCase {
    enum class Part { Motor, Gearbox, AxleBox };
    Part part;
    int state;    ///< The number in the paper's code: 0 healthy, and so on as in M1, G5 or LA2.
    double hertz; ///< Of the supply.
    double kilonewtons;
    int specimen; ///< Another specimen has other fault sizes and resonances.
};

struct ModelledChannel {
    QString role;
    QString unit;
    std::vector<float> samples;
};

constexpr double bogieModelRate = 64000;
/// The share by which the rotor lags the supply.
double bogieMotorSlip(double kilonewtons);

/// Triaxial vibration, and for the motor three-phase current too. The same case always gives the same
/// samples.
std::vector<ModelledChannel> simulateBogie(const BogieCase& bogieCase, double seconds, const Task& task);

} // namespace bogie
