#include "core/diagnosis/families.h"

#include <algorithm>
#include <array>

namespace bogie {

namespace {
constexpr int faultHarmonics = 3;
constexpr int impactHarmonics = 8;
constexpr double orderTolerance = 0.025;
/// One line in a thousand of noise reaches this.
constexpr double lineSignificance = 3;

constexpr double impactDepth = 0.08;

/// Regular lines that a fault's lines may merely be members of.
struct Comb {
    double spacing;
    double tolerance; ///< Of the spacing.
    int nearest;      ///< The closest neighbour that cannot be the fault's own sideband.
};

/// What a line at this order must rise above.
double background(const Envelope& envelope, double order, std::span<const Comb> combs) {
    const double floor = envelope.floorAt(order);
    double level = floor;
    for (const Comb& comb : combs) {
        const double count = std::round(order / comb.spacing);
        const double miss = std::abs(order - count * comb.spacing);
        if (count < 1 || miss > comb.tolerance * order + 3 * envelope.resolution)
            continue;
        const double spacing = comb.tolerance > 0.01 ? order / count : comb.spacing;
        std::vector<double> neighbours;
        for (int step = comb.nearest; step < comb.nearest + 3; ++step)
            for (const double other : {order - step * spacing, order + step * spacing})
                if (other > 0 && other < envelope.highestOrder())
                    neighbours.push_back(envelope.powerAt(other));
        std::ranges::sort(neighbours, std::greater());
        if (neighbours.size() < 3)
            continue;
        // Not the highest two, which may be sidebands of the other comb.
        const double typical = neighbours[2];
        if (envelope.significance(typical / floor) > 1)
            level = std::max(level, 3 * typical);
    }
    return level;
}

/// What to look for around an order.
struct Pattern {
    std::vector<Comb> combs;
    double sidebands = 0; ///< Their spacing; 0 for none.
    bool sharp = false;   ///< Smooth modulation, which has next to no overtones, does not count.
};

Family familyAt(const Envelope& envelope, double order, const Pattern& pattern) {
    const auto ratioAt = [&](double line) {
        return envelope.powerAt(line) / background(envelope, line, pattern.combs);
    };
    Family family{order};
    std::array<double, faultHarmonics> ratios{};
    double centres = 0;
    double sidebands = 0;
    double shallowest = INFINITY;
    int count = 0;
    for (double line = order; count < faultHarmonics && line + pattern.sidebands <= envelope.highestOrder();
         line += order) {
        const double ratio = ratios.at(count++) = ratioAt(line);
        shallowest = std::min(shallowest, std::sqrt(envelope.powerAt(line)));
        family.harmonics += envelope.significance(ratio) > lineSignificance ? 1 : 0;
        // Another family's line may lie near one of these, so none counts for much more than the first.
        const double cap = 1.5 * ratios[0];
        centres += std::min(ratio, cap);
        family.significance = std::max(family.significance, envelope.significance(centres / count, count));
        if (pattern.sidebands > 0) {
            sidebands += std::min(ratioAt(line - pattern.sidebands), cap) +
                         std::min(ratioAt(line + pattern.sidebands), cap);
            family.significance = std::max(
                family.significance, envelope.significance((centres + sidebands) / (3 * count), 3 * count));
        }
    }
    // Where tones were left in, any two of them beat, but only impacts make every harmonic deep.
    if (!envelope.toneless)
        family.significance = family.harmonics < faultHarmonics || shallowest < impactDepth
                                  ? 0
                                  : envelope.significance(std::ranges::min(ratios), 2);
    if (pattern.sharp) {
        const int others = count - 1 + (pattern.sidebands > 0 ? 2 * count : 0);
        const double beside = centres - ratios[0] + sidebands;
        if (others < 1 || beside - others < 0.3 * ratios[0] ||
            envelope.significance(beside / others, others) < lineSignificance + 1)
            family.significance = 0;
    }
    return family;
}

/// Of a line and its first sidebands, each over the width that slip gives it.
double depthOf(const Envelope& envelope, double order, double sidebands = 0) {
    const double reach = 0.01 * order + envelope.resolution;
    double excess = 0;
    for (int side = sidebands > 0 ? -1 : 0; side <= (sidebands > 0 ? 1 : 0); ++side)
        for (double at = order + side * sidebands - reach; at <= order + side * sidebands + reach;
             at += envelope.power.step)
            excess += envelope.powerAt(at) - envelope.floorAt(at);
    return std::sqrt(std::max(excess, 0.0) * envelope.power.step / (1.5 * envelope.resolution));
}

Family search(const std::vector<Envelope>& envelopes, Band orders, int harmonics, double sidebands,
              const std::function<Family(const Envelope&, double order)>& judge) {
    Family best{(orders.low + orders.high) / 2};
    double depth = 0;
    for (int index = 0; index < std::ssize(envelopes); ++index) {
        const Envelope& envelope = envelopes[index];
        Family here;
        for (double order = orders.low; order <= orders.high; order += envelope.resolution / (2 * harmonics))
            if (const Family family = judge(envelope, order); family.significance > here.significance)
                here = family;
        here.envelope = index;
        if (here.significance > clearSignificance)
            depth = std::max(depth, depthOf(envelope, here.order, sidebands));
        if (here.significance > best.significance)
            best = here;
    }
    if (best.envelope >= 0)
        best.depth = depth > 0 ? depth : depthOf(envelopes[best.envelope], best.order, sidebands);
    return best;
}
} // namespace

double sidebandSpacing(const Bearing& bearing, FaultSite site) {
    return site == FaultSite::Inner ? 1 : (site == FaultSite::Ball ? bearing.orders().ftf : 0);
}

Family faultFamily(const std::vector<Envelope>& envelopes, const Bearing& bearing, FaultSite site) {
    const double order = faultOrder(bearing, site);
    Pattern pattern{{{1, 0.001, site == FaultSite::Inner ? 3 : 1}}, sidebandSpacing(bearing, site), true};
    if (site != FaultSite::Cage)
        pattern.combs.push_back({bearing.orders().ftf, orderTolerance, site == FaultSite::Ball ? 3 : 1});
    const auto find = [&] {
        return search(envelopes, {order * (1 - orderTolerance), order * (1 + orderTolerance)}, faultHarmonics,
                      pattern.sidebands,
                      [&](const Envelope& envelope, double at) { return familyAt(envelope, at, pattern); });
    };
    if (const Family sharp = find(); sharp.significance > clearSignificance)
        return sharp;
    pattern.sharp = false;
    Family smooth = find();
    smooth.smooth = true;
    return smooth;
}

Family impactFamily(const std::vector<Envelope>& envelopes, double order, double tolerance) {
    const auto judge = [](const Envelope& envelope, double at) {
        Family family{at};
        if (!envelope.toneless || impactHarmonics * at > envelope.highestOrder())
            return family;
        std::array<double, impactHarmonics> ratios{};
        for (int harmonic = 1; harmonic <= impactHarmonics; ++harmonic) {
            ratios.at(harmonic - 1) = envelope.powerAt(harmonic * at) / envelope.floorAt(harmonic * at);
            family.harmonics += envelope.significance(ratios.at(harmonic - 1)) > lineSignificance ? 1 : 0;
        }
        // The third weakest, so that smooth modulation, with its two or three harmonics, does not pass.
        std::ranges::sort(ratios);
        family.significance = envelope.significance(ratios[2], impactHarmonics / 2);
        return family;
    };
    return search(envelopes, {order * (1 - tolerance), order * (1 + tolerance)}, impactHarmonics, 0, judge);
}

double mainsLineAt(const Envelope& envelope, double order, double shaftHertz) {
    for (const double line : {50, 60, 100, 120, 150, 180, 200, 240, 300, 360})
        if (std::abs(order * shaftHertz - line) < 0.001 * line + 0.4 * envelope.resolution * shaftHertz)
            return line;
    return 0;
}

std::vector<Family> nonSynchronousFamilies(const std::vector<Envelope>& envelopes, double shaftHertz) {
    std::vector<Family> candidates;
    for (int index = 0; index < std::ssize(envelopes); ++index) {
        const Envelope& envelope = envelopes[index];
        const double step = envelope.resolution / (2 * faultHarmonics);
        for (double order = 1.5; order < envelope.highestOrder(); order += step) {
            if (std::abs(order - std::round(order)) < 2 * envelope.resolution + 0.002 * order ||
                envelope.significanceAt(order) < lineSignificance ||
                mainsLineAt(envelope, order, shaftHertz) > 0)
                continue;
            Family family = familyAt(envelope, order, {});
            family.envelope = index;
            // This search is some forty times as wide as that for one fault.
            if (family.significance > clearSignificance + 1)
                candidates.push_back(family);
        }
    }
    std::ranges::sort(candidates, std::greater(), &Family::significance);
    std::vector<Family> families;
    for (Family& candidate : candidates) {
        const Envelope& envelope = envelopes[candidate.envelope];
        const auto explains = [&](const Family& known) {
            for (int harmonic = 1; harmonic <= 2 * faultHarmonics; ++harmonic) {
                const double offset = candidate.order - harmonic * known.order;
                if (std::abs(offset) < 2.5 &&
                    std::abs(offset - std::round(offset)) < 3 * envelope.resolution + 0.006 * candidate.order)
                    return true;
            }
            return false;
        };
        if (families.size() < 5 && std::ranges::none_of(families, explains)) {
            candidate.depth = depthOf(envelope, candidate.order);
            families.push_back(candidate);
        }
    }
    return families;
}

std::vector<Envelope> envelopesFor(const ToneSpectrum& spectrum, double shaftHertz,
                                   const std::optional<Bearing>& bearing, const Task& task) {
    const double fastest =
        bearing ? std::max(faultOrder(*bearing, FaultSite::Inner), faultOrder(*bearing, FaultSite::Ball))
                : 12;
    return spectrum.envelopes(shaftHertz, 3 * fastest, (faultHarmonics + 0.1) * fastest + 5, task);
}

} // namespace bogie
