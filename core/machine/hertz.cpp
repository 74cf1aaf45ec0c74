#include "core/machine/hertz.h"

#include <cmath>
#include <numbers>

namespace bogie {

namespace {
double compliance(const Material& material) {
    return (1 - material.poissonsRatio * material.poissonsRatio) / material.youngsModulus;
}
} // namespace

double pointContactConstant(double curvatureSum1, double curvatureSum2, const Material& material) {
    using std::numbers::pi;
    const double sum = curvatureSum1 + curvatureSum2;
    const double difference = std::abs(curvatureSum1 - curvatureSum2) / sum;
    // The contact ellipse's axis ratio b/a, by bisection: the curvature difference falls from 1 to 0 as it
    // rises.
    double low = 1e-4;
    double high = 1 - 1e-6;
    double first = 0;
    double second = 0;
    for (int step = 0; step < 50; ++step) {
        const double squared = std::pow((low + high) / 2, 2);
        first = std::comp_ellint_1(std::sqrt(1 - squared));
        second = std::comp_ellint_2(std::sqrt(1 - squared));
        (((1 + squared) * second - 2 * squared * first) / ((1 - squared) * second) > difference ? low
                                                                                                : high) =
            (low + high) / 2;
    }
    const double deflectionAtUnitForce = std::cbrt(pi * low * low / (2 * second)) * 2 * first / pi *
                                         std::cbrt(9 * sum / 8 * std::pow(compliance(material), 2));
    return std::pow(deflectionAtUnitForce, -1.5);
}

ContactLaw contactLaw(const Bearing& bearing, const Material& material) {
    if (bearing.hasRollers()) {
        const double deflectionAtUnitForce = 3.81 *
                                             std::pow(2 * compliance(material) / std::numbers::pi, 0.9) /
                                             std::pow(bearing.rollerLength, 0.8);
        return {std::pow(2 * deflectionAtUnitForce, -10.0 / 9), 10.0 / 9};
    }
    const double ball = 2 / bearing.elementDiameter;
    const double across = ball - 1 / (material.conformity * bearing.elementDiameter);
    const double inner =
        pointContactConstant(across, ball + ball * bearing.ratio() / (1 - bearing.ratio()), material);
    const double outer =
        pointContactConstant(across, ball - ball * bearing.ratio() / (1 + bearing.ratio()), material);
    return {std::pow(std::pow(inner, -2.0 / 3) + std::pow(outer, -2.0 / 3), -1.5), 1.5};
}

} // namespace bogie
