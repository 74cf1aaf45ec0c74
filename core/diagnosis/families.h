#pragma once

#include "core/diagnosis/envelopes.h"
#include "core/machine/simulator.h"

namespace bogie {

/// The harmonics of one order, in the envelope where they stand out most.
struct Family {
    double order = 0;        ///< As found.
    double significance = 0; ///< In standard deviations of the noise.
    int harmonics = 0;       ///< How many of the first few stand out by themselves.
    double depth = 0;        ///< Of the modulation, in the band where the family is both clear and deepest.
    int envelope = -1;       ///< An index into the envelopes that were searched.
    bool smooth = false;     ///< It lacks the overtones or sidebands that impacts would give.
};

/// A search of some thousand bands and orders reaches this in about one recording of a thousand that hold
/// only noise.
constexpr double clearSignificance = 5.4;

/// In orders; 0 if such a fault has no sidebands.
double sidebandSpacing(const Bearing& bearing, FaultSite site);

/// Allows for slip and for an inexact speed. Lines count only as far as they rise above the combs of the
/// shaft and the cage.
Family faultFamily(const std::vector<Envelope>& envelopes, const Bearing& bearing, FaultSite site);

/// The long comb that one impact a period gives, within `tolerance` of an order.
Family impactFamily(const std::vector<Envelope>& envelopes, double order, double tolerance);

/// The clear families that are no harmonics of the shaft, of the mains or of each other, strongest first.
std::vector<Family> nonSynchronousFamilies(const std::vector<Envelope>& envelopes, double shaftHertz);

/// The frequency of the mains, or of a low harmonic of them, that the order cannot be told from; or else 0.
double mainsLineAt(const Envelope& envelope, double order, double shaftHertz);

/// The envelopes that the search for this bearing's faults needs.
std::vector<Envelope> envelopesFor(const ToneSpectrum& spectrum, double shaftHertz,
                                   const std::optional<Bearing>& bearing, const Task& task);

} // namespace bogie
