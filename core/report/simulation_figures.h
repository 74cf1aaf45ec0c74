#pragma once

#include "core/machine/simulator.h"
#include "core/report/figure.h"

namespace bogie {

struct SimulationReport {
    Figure waveform;
    Figure envelope;
    Table frequencies; ///< Theoretical against simulated.
};

/// Runs the simulation and analyses what it gave.
SimulationReport reportSimulation(const Simulation& simulation, const Task& task);

} // namespace bogie
