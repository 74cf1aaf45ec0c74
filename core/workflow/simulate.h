#pragma once

#include "core/machine/simulator.h"
#include "core/project/project.h"

namespace bogie {

/// The simulation's vertical acceleration as a file, in the format of the path's extension.
void saveSimulation(const Simulation& simulation, const QString& path, const Task& task);

/// Every combination of these, with the rest as in `base`. The first defect of `base` gives depth and
/// position.
struct Sweep {
    Simulation base;
    QStringList faults; ///< As `parseFaults` takes them.
    std::vector<double> widths;
    std::vector<double> speeds;
    std::vector<double> loads;

    std::vector<Simulation> simulations() const;
};

/// Stores each simulation as a labelled recording that is marked as simulated.
void addSimulations(const Project& project, const std::vector<Simulation>& simulations, const Task& task);

/// Healthy and each fault in turn. The column "part" sets a fifth of the machines aside as "test".
void addRandomMachines(const Project& project, int count, uint64_t seed, const Task& task);

/// Fills a project with the simulated bogie, 19 states in nine working conditions, unless that has been done.
void ensureDemoBogie(const Project& project, const Task& task);

} // namespace bogie
