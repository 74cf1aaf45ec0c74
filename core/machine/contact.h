#pragma once

#include "core/machine/simulator.h"

#include <complex>

namespace bogie {

/// The force of all rolling elements on the outer ring, linearised about one displacement of the inner ring
/// against it.
struct ContactForce {
    double x = 0; ///< At no displacement.
    double y = 0;
    double stiffnessXx = 0;
    double stiffnessXy = 0;
    double stiffnessYy = 0;
};

/// The rolling elements as they pass the load and the defects. The load points along y.
class RollingContacts {
public:
    explicit RollingContacts(const Simulation& simulation);
    /// Turns the shaft by one step, and gives the force in the middle of that step.
    ContactForce advance(double shaftStep, double slip, double x, double y);

private:
    struct Pit {
        Defect defect;
        double halfArc;
        double drop; ///< How far an element sinks into it; negative for a knock.
    };
    void applyPit(const Pit& pit, double shaftStep, double cageStep, double spinStep);

    ContactLaw law_;
    FaultOrders orders_;
    double radialShare_;
    double clearance_;
    std::vector<std::complex<double>> places_; ///< Of the elements in the cage.
    std::vector<Pit> pits_;
    std::vector<double> drops_;
    double shaftAngle_ = 0;
    double cageAngle_ = 0;
    double spinAngle_ = 0;
};

} // namespace bogie
