#pragma once

#include "core/machine/bearing.h"

namespace bogie {

struct Material {
    double youngsModulus = 207e9;
    double poissonsRatio = 0.3;
    double conformity = 0.52; ///< The radius of a groove over the ball's diameter.
};

/// force = constant × deflection ^ exponent, for one element between both races.
struct ContactLaw {
    double constant;
    double exponent;
};

/// Hertz's point contact for balls, and Palmgren's line contact for rollers.
ContactLaw contactLaw(const Bearing& bearing, const Material& material);

/// The constant of one point contact, from the sums of both bodies' curvatures in its two principal planes.
double pointContactConstant(double curvatureSum1, double curvatureSum2, const Material& material);

} // namespace bogie
