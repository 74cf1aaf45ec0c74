#include "core/machine/contact.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace bogie {

namespace {
using std::numbers::pi;

/// The share of a step that lies within an arc. A plain switch would make the result depend on where the
/// steps fall.
double coverage(double offset, double halfArc, double step) {
    return std::clamp((halfArc - std::abs(offset)) / step + 0.5, 0.0, std::min(1.0, 2 * halfArc / step));
}

double wrapped(double angle, double period) {
    return angle - period * std::floor(angle / period + 0.5);
}
} // namespace

RollingContacts::RollingContacts(const Simulation& simulation)
    : law_(contactLaw(simulation.bearing, simulation.material)), orders_(simulation.bearing.orders()),
      radialShare_(std::cos(simulation.bearing.contactAngle)), clearance_(simulation.clearance),
      drops_(simulation.bearing.elements) {
    const Bearing& bearing = simulation.bearing;
    for (int element = 0; element < bearing.elements; ++element)
        places_.push_back(std::polar(1.0, 2 * pi * element / bearing.elements));
    const double radius = bearing.elementDiameter / 2;
    for (const Defect& defect : simulation.defects) {
        const double drop =
            std::min(defect.depth, radius - std::sqrt(radius * radius - defect.width * defect.width / 4));
        const double track =
            defect.site == FaultSite::Ball
                ? bearing.elementDiameter
                : bearing.pitchDiameter * (1 + (defect.site == FaultSite::Inner ? -1 : 1) * bearing.ratio());
        // A broken pocket lets its element lag by the width, and jam once a turn of the cage.
        if (defect.site == FaultSite::Cage)
            places_[0] = std::polar(1.0, -2 * defect.width / bearing.pitchDiameter);
        pits_.push_back({defect, std::asin(defect.width / track),
                         defect.site == FaultSite::Cage ? -0.3 * std::min(drop, 10e-6) : drop});
    }
}

void RollingContacts::applyPit(const Pit& pit, double shaftStep, double cageStep, double spinStep) {
    const double position = pit.defect.position;
    if (pit.defect.site == FaultSite::Ball) { // It meets each race once a spin.
        drops_[0] += pit.drop * coverage(wrapped(spinAngle_ - position, pi), pit.halfArc, spinStep);
    } else if (pit.defect.site == FaultSite::Cage) {
        drops_[0] += pit.drop * coverage(wrapped(cageAngle_ - position, 2 * pi), pit.halfArc, cageStep);
    } else {
        const bool turns = pit.defect.site == FaultSite::Inner;
        const double inCage = position + (turns ? shaftAngle_ : 0) - cageAngle_;
        const auto count = std::ssize(places_);
        const double spacing = 2 * pi / static_cast<double>(count);
        const double nearest = std::floor(inCage / spacing + 0.5);
        const double share =
            coverage(inCage - nearest * spacing, pit.halfArc, turns ? shaftStep - cageStep : cageStep);
        if (share > 0)
            drops_[(static_cast<int64_t>(nearest) % count + count) % count] += pit.drop * share;
    }
}

ContactForce RollingContacts::advance(double shaftStep, double slip, double x, double y) {
    const double cageStep = shaftStep * orders_.ftf * (1 - slip);
    const double spinStep = shaftStep * orders_.bsf * (1 - slip);
    const auto turnByHalf = [&] {
        shaftAngle_ += shaftStep / 2;
        cageAngle_ += cageStep / 2;
        spinAngle_ += spinStep / 2;
    };
    turnByHalf();
    std::ranges::fill(drops_, 0.0);
    for (const Pit& pit : pits_)
        applyPit(pit, shaftStep, cageStep, spinStep);

    const double cageCosine = std::cos(cageAngle_) * radialShare_;
    const double cageSine = std::sin(cageAngle_) * radialShare_;
    ContactForce total;
    for (size_t element = 0; element < places_.size(); ++element) {
        const double alongY = cageCosine * places_[element].real() - cageSine * places_[element].imag();
        const double alongX = cageSine * places_[element].real() + cageCosine * places_[element].imag();
        const double approach = x * alongX + y * alongY;
        const double deflection = approach - clearance_ - drops_[element];
        if (deflection <= 0)
            continue;
        const double secant =
            law_.constant * (law_.exponent == 1.5 ? std::sqrt(deflection)
                                                  : std::pow(static_cast<float>(deflection),
                                                             static_cast<float>(law_.exponent - 1)));
        const double tangent = law_.exponent * secant;
        const double atRest = secant * deflection - tangent * approach;
        total = {total.x + atRest * alongX, total.y + atRest * alongY,
                 total.stiffnessXx + tangent * alongX * alongX, total.stiffnessXy + tangent * alongX * alongY,
                 total.stiffnessYy + tangent * alongY * alongY};
    }
    turnByHalf();
    return total;
}

} // namespace bogie
