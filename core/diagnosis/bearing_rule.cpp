#include "core/diagnosis/bearing_rule.h"

#include "core/base/text.h"
#include "core/diagnosis/gears.h"

#include <algorithm>
#include <array>

namespace bogie {

namespace {
constexpr std::array faultSites{FaultSite::Inner, FaultSite::Outer, FaultSite::Ball, FaultSite::Cage};
constexpr double fewestTurns = 6;
constexpr double mostTurns = 1000;
constexpr int64_t mostSamples = 1 << 21;
constexpr int64_t mostStretches = 8;
/// Noise reaches this in about one recording of fifty.
constexpr double suspectSignificance = 4.8;
/// Twice that of Gaussian noise.
constexpr double impulsiveKurtosis = 4;
/// By how much one fault's modulation must exceed another's to be named alone.
constexpr double leadingDepth = 1.3;
/// The waviness of a sound bearing modulates its noise by a few percent, which a long recording does show.
constexpr double soundDepth = 0.05;
/// Below this, lines of both races at once point to rough surfaces and not to one defect.
constexpr double defectDepth = 0.3;

bool standsOut(const Family& family) {
    return family.significance > clearSignificance && family.depth > soundDepth;
}

bool isClear(const NamedFamily& each) {
    // A sound bearing with some clearance has a trace of the second harmonic too.
    if (each.site == FaultSite::Outer && each.family.harmonics < 3 && each.family.significance < 9)
        return false;
    return standsOut(each.family) && (!each.family.smooth || each.site == FaultSite::Ball);
}

bool isSuspect(const NamedFamily& each) {
    // The stiffness of any bearing varies smoothly as its elements pass the load.
    if (each.site == FaultSite::Outer && each.family.smooth)
        return false;
    return standsOut(each.family) ||
           (each.family.significance > suspectSignificance && each.family.depth > 2 * soundDepth);
}

class Rule {
public:
    Rule(const ToneSpectrum& spectrum, const Machine& machine, const Task& task)
        : machine_(machine), turns_(spectrum.seconds() * machine.rpm / 60) {
        result_.shaftHertz = spectrum.refinedShaftHertz();
        envelopes_ = envelopesFor(spectrum, result_.shaftHertz, machine.bearing, task);
        shaftImpacts_ = impactFamily(envelopes_, 1, result_.shaftHertz == machine.rpm / 60 ? 0.02 : 0.002);
        // Knocks give the speed also where the plain spectrum does not, and their comb must be known to be
        // passed over.
        if (shaftImpacts_.significance > clearSignificance && std::abs(shaftImpacts_.order - 1) > 0.001) {
            result_.shaftHertz *= std::exchange(shaftImpacts_.order, 1);
            envelopes_ = envelopesFor(spectrum, result_.shaftHertz, machine.bearing, task);
        }
        strangers_ = nonSynchronousFamilies(envelopes_, result_.shaftHertz);
    }

    Diagnosis judge() {
        if (machine_.bearing)
            judgeBearing(*machine_.bearing);
        else
            listFamilies();
        return result_;
    }

    const Family& shaftImpacts() const { return shaftImpacts_; }

private:
    void add(const Family& family, std::optional<FaultSite> site = {}) {
        result_.families.push_back({site, site ? faultOrder(*machine_.bearing, *site) : 0, family,
                                    family.envelope < 0 ? Band() : envelopes_[family.envelope].band});
        if (site)
            result_.families.back().sidebandSpacing = sidebandSpacing(*machine_.bearing, *site);
    }

    void conclude(const Family& evidence, const QString& sentence) {
        result_.sentence = sentence;
        if (!envelopes_.empty())
            result_.envelope = envelopes_[std::max(evidence.envelope, 0)];
    }

    QString lineText(double order) const {
        return Tr::tr("%1 Hz (order %2)")
            .arg(formatNumber(order * result_.shaftHertz, 4), formatNumber(order, 4));
    }

    void listFamilies() {
        QStringList lines;
        for (const Family& family : strangers_) {
            add(family);
            lines << lineText(family.order);
        }
        conclude(strangers_.empty() ? Family() : strangers_[0],
                 lines.isEmpty()
                     ? Tr::tr("No bearing is given, and the envelope spectrum has no clear line apart "
                              "from those of the shaft.")
                     : Tr::tr("No bearing is given, so no fault is named. The strongest line families "
                              "that are not synchronous with the shaft lie at %1.")
                           .arg(lines.join(", ")));
    }

    void judgeBearing(const Bearing& bearing) {
        for (const FaultSite site : faultSites)
            add(faultFamily(envelopes_, bearing, site), site);
        std::vector<NamedFamily> clear;
        std::copy_if(result_.families.begin(), result_.families.end() - 1, std::back_inserter(clear),
                     isClear);
        std::ranges::sort(clear, std::greater(), [](const NamedFamily& each) { return each.family.depth; });
        const Family cageImpacts = impactFamily(envelopes_, bearing.orders().ftf, 0.025);
        const Family& inner = result_.families[0].family;
        const Family& outer = result_.families[1].family;
        const bool shallow = clear.empty() ? standsOut(outer)
                                           : clear[0].site != FaultSite::Ball &&
                                                 clear[0].family.depth < defectDepth && !outer.smooth;
        const bool cageLeads = cageImpacts.significance > clearSignificance && cageImpacts.harmonics >= 7 &&
                               (clear.empty() || clear[0].family.depth < cageImpacts.depth / 3);
        if (cageLeads) {
            result_.families.back().family = cageImpacts;
            result_.families.back().band = envelopes_[cageImpacts.envelope].band;
            name(result_.families.back());
        } else if (shallow && std::min(inner.significance, outer.significance) > clearSignificance) {
            conclude(outer, Tr::tr("The envelope spectrum shows shallow lines of both races, at %1 and %2. "
                                   "Wavy or rough tracks give those, also in a bearing that is fit to run, "
                                   "and no defect stands out.")
                                .arg(lineText(inner.order), lineText(outer.order)));
        } else if (clear.size() > 1 && clear[0].family.depth < leadingDepth * clear[1].family.depth) {
            conclude(clear[0].family,
                     Tr::tr("The envelope spectrum shows the lines of both the %1, at %2, and the "
                            "%3, at %4, and neither leads. The bearing is probably damaged.")
                         .arg(faultSiteTitle(*clear[0].site), lineText(clear[0].family.order),
                              faultSiteTitle(*clear[1].site), lineText(clear[1].family.order)));
        } else if (!clear.empty()) {
            name(clear[0]);
        } else {
            judgeWithoutClearLines();
        }
    }

    void name(const NamedFamily& fault) {
        const Family& family = fault.family;
        if (const double mains = mainsLineAt(envelopes_[family.envelope], family.order, result_.shaftHertz);
            mains > 0)
            return conclude(
                family, Tr::tr("The line at %1 fits a fault of the %2, but cannot be told from the "
                               "mains at %3 Hz. Record again at another speed.")
                            .arg(lineText(family.order), faultSiteTitle(*fault.site), formatNumber(mains)));
        // At a wrong speed, some sideband of the true fault falls on another fault's order.
        if (!strangers_.empty() && strangers_[0].significance > 1.5 * family.significance &&
            !belongsToBearing(strangers_[0].order))
            return doubtTheMachine();
        result_.verdict = faultSiteNames()[static_cast<int>(*fault.site)];
        result_.confidence = 0.99 - 0.39 * std::exp((clearSignificance - family.significance) / 3);
        conclude(family,
                 Tr::tr("A fault of the %1: the envelope of the band from %2 to %3 Hz repeats at %4, where "
                        "%5 is expected, and stands %6 standard deviations above the noise. Clear "
                        "harmonics: %7.")
                     .arg(faultSiteTitle(*fault.site), formatNumber(std::round(fault.band.low)),
                          formatNumber(std::round(fault.band.high)), lineText(family.order),
                          lineText(fault.expectedOrder), formatNumber(family.significance, 3),
                          QString::number(family.harmonics)));
    }

    /// Whether it is a harmonic of a clear family, or a sideband of one.
    bool belongsToBearing(double order) const {
        for (const NamedFamily& each : result_.families) {
            const int harmonics = each.site == FaultSite::Cage ? 8 : 6;
            for (int harmonic = 1; harmonic <= harmonics && each.family.significance > clearSignificance;
                 ++harmonic)
                for (const int side : {-2, -1, 0, 1, 2})
                    if (std::abs(order - harmonic * each.family.order - side * each.sidebandSpacing) <
                        0.005 * order + envelopes_[0].resolution)
                        return true;
        }
        return false;
    }

    void doubtTheMachine() {
        for (const Family& family : strangers_)
            add(family);
        conclude(strangers_[0], Tr::tr("The envelope repeats at %1, which is no line of this bearing "
                                       "or shaft. Check the speed and the bearing, and those nearby.")
                                    .arg(lineText(strangers_[0].order)));
    }

    void judgeWithoutClearLines() {
        const NamedFamily top = *std::ranges::max_element(result_.families, {}, [](const NamedFamily& each) {
            return std::pair(isSuspect(each), each.family.significance);
        });
        if (top.site == FaultSite::Cage && standsOut(top.family))
            return conclude(top.family,
                            Tr::tr("The vibration swells once a turn of the cage, at %1. A damaged "
                                   "rolling element or cage does that, but no line tells which.")
                                .arg(lineText(top.family.order)));
        if (isSuspect(top))
            return conclude(top.family,
                            Tr::tr("A faint line at %1 fits a fault of the %2, but a sound bearing or noise "
                                   "could give it. Record for longer, or again later.")
                                .arg(lineText(top.family.order), faultSiteTitle(*top.site)));
        std::erase_if(strangers_, [&](const Family& family) {
            return family.depth < 2 * soundDepth ||
                   std::abs(family.order / result_.families[1].expectedOrder - 1) < 0.025;
        });
        if (!strangers_.empty())
            return doubtTheMachine();
        if (envelopes_.empty())
            return conclude({}, Tr::tr("The channel holds no vibration. Check the sensor."));
        if (envelopes_[0].kurtosis > impulsiveKurtosis && shaftImpacts_.significance < clearSignificance)
            return conclude({},
                            Tr::tr("The vibration holds impacts, but they do not repeat at any line of this "
                                   "bearing. A damaged rolling element, dirt or a loose part does that."));
        result_.verdict = healthyVerdict;
        // Few turns hide all but a gross fault.
        const double most = 0.6 + 0.35 * std::min(turns_ / 100, 1.0);
        result_.confidence =
            std::clamp(0.6 + 0.2 * (suspectSignificance - top.family.significance), 0.6, most);
        conclude(top.family,
                 Tr::tr("No sign of a bearing fault: in none of the bands does a line of the races, the "
                        "rolling elements or the cage rise clearly above the noise."));
    }

    const Machine& machine_;
    double turns_;
    std::vector<Envelope> envelopes_;
    Family shaftImpacts_;
    std::vector<Family> strangers_;
    Diagnosis result_;
};

/// Why these samples can show no fault; empty if they can.
QString shortcoming(const ToneSpectrum& spectrum, double rate, const Machine& machine) {
    if (spectrum.isSilent())
        return Tr::tr("The channel is constant. Check the sensor.");
    const double turns = spectrum.seconds() * machine.rpm / 60;
    if (turns < fewestTurns)
        return Tr::tr("The recording spans %1 turns of the shaft, and a verdict needs %2 or more.")
            .arg(formatNumber(turns, 2), formatNumber(fewestTurns));
    const double needed = 6 * (machine.bearing ? machine.bearing->orders().bpfi : 6) * machine.rpm / 60;
    if (rate < needed || rate * spectrum.seconds() < 256)
        return Tr::tr("At this speed a verdict needs a rate of %1 Hz or more, and 256 samples.")
            .arg(formatNumber(std::ceil(needed)));
    return {};
}

double gravity(const Diagnosis& diagnosis) {
    if (diagnosis.verdict == healthyVerdict)
        return -diagnosis.confidence;
    return diagnosis.shaftHertz > 0 ? diagnosis.confidence : -1;
}
} // namespace

QString faultSiteTitle(FaultSite site) {
    return QStringList{Tr::tr("inner race"), Tr::tr("outer race"), Tr::tr("rolling element"),
                       Tr::tr("cage")}[static_cast<int>(site)];
}

Diagnosis diagnoseByOrders(const Signal& signal, Range range, const Machine& machine, const Task& task) {
    if (!(machine.rpm >= 1 && machine.rpm <= 200'000))
        throw Error(Tr::tr("the speed is from 1 to 200000 rpm"));
    const int64_t length =
        std::min({range.size(), mostSamples,
                  static_cast<int64_t>(std::ceil(mostTurns * 60 / machine.rpm * signal.rate()))});
    if (length < 8)
        throw Error(Tr::tr("a spectrum needs at least 8 samples"));
    const int64_t stretches = std::min((range.size() + length / 2) / length, mostStretches);
    std::optional<Diagnosis> gravest;
    for (int64_t index = 0; index < stretches; ++index) {
        task.report(static_cast<double>(index) / static_cast<double>(stretches));
        const int64_t first =
            range.first + (range.size() - length) * index / std::max<int64_t>(stretches - 1, 1);
        std::vector<float> samples(length);
        signal.readPadded(first, samples);
        const ToneSpectrum spectrum(samples, signal.rate(), machine.rpm / 60);
        Diagnosis diagnosis{.sentence = shortcoming(spectrum, signal.rate(), machine)};
        if (diagnosis.sentence.isEmpty()) {
            Rule rule(spectrum, machine, task);
            diagnosis = rule.judge();
            if (machine.teeth > 0)
                diagnosis.findings = gearFindings(signal, {first, first + length}, diagnosis.shaftHertz,
                                                  machine.teeth, rule.shaftImpacts(), task);
        }
        diagnosis.seconds = {static_cast<double>(first) / signal.rate(),
                             static_cast<double>(first + length) / signal.rate()};
        if (!gravest || gravity(diagnosis) > gravity(*gravest))
            gravest = std::move(diagnosis);
    }
    return *gravest;
}

std::vector<float> orderFeatures(std::span<const float> samples, double rate, double rpm,
                                 const Bearing& bearing) {
    const ToneSpectrum spectrum(samples, rate, rpm / 60);
    const std::vector<Envelope> envelopes = envelopesFor(spectrum, rpm / 60, bearing, {});
    std::vector<float> values;
    std::vector<Family> families;
    families.reserve(faultSites.size());
    for (const FaultSite site : faultSites)
        families.push_back(faultFamily(envelopes, bearing, site));
    // A fault's family is deep, or else far clearer than the rest. How far beyond that differs from rig to
    // rig.
    const auto beyond = [](double value, double limit) { return 1 - 1 / (1 + std::pow(value / limit, 10)); };
    for (const Family& family : families) {
        double rival = 1;
        for (const Family& other : std::span(families).first(3))
            rival = std::max(rival, &other == &family ? 0 : other.significance);
        const double marked =
            std::max(beyond(family.depth, defectDepth), beyond(family.significance, 2 * rival));
        values.push_back(static_cast<float>(beyond(family.significance, clearSignificance) * marked));
    }
    return values;
}

} // namespace bogie
