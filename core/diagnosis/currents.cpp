#include "core/diagnosis/currents.h"

#include "core/base/text.h"

#include <algorithm>
#include <numbers>

namespace bogie {

namespace {
std::complex<double> phasorOf(const Signal& signal, Range range, double hertz) {
    std::vector<float> samples(range.size());
    signal.readPadded(range.first, samples);
    removeMean(samples);
    const std::vector<float> taper = taperWeights(Taper::Hann, range.size());
    const std::complex<double> step = std::polar(1.0, -2 * std::numbers::pi * hertz / signal.rate());
    std::complex<double> turning = 1;
    std::complex<double> sum;
    for (size_t at = 0; at < samples.size(); ++at, turning *= step)
        sum += turning * static_cast<double>(samples[at] * taper[at]);
    return sum;
}

Finding imbalanceFinding(const std::vector<SignalPtr>& phases, Range range, double supply) {
    std::complex<double> forward;
    std::complex<double> backward;
    for (int phase = 0; phase < 3; ++phase) {
        const std::complex<double> phasor = phasorOf(*phases[phase], range, supply);
        forward += phasor * std::polar(1.0, 2 * std::numbers::pi * phase / 3);
        backward += phasor * std::polar(1.0, -2 * std::numbers::pi * phase / 3);
    }
    // The larger is the positive sequence, whichever way the phases were connected.
    const double ratio = std::min(std::abs(backward / forward), std::abs(forward / backward));
    const QString measured =
        Tr::tr("The negative sequence of the currents at %1 Hz is %2% of the positive one.")
            .arg(formatNumber(supply, 4), formatNumber(100 * ratio, 2));
    const bool abnormal = ratio > 0.05;
    return {"phase_imbalance", ratio, abnormal,
            abnormal
                ? measured + ' ' + Tr::tr("Above 5%, that points to shorted turns or an unbalanced supply.")
                : measured};
}

Finding brokenBarFinding(const Spectrum& spectrum, Spectrum::Peak supply, double seconds, double rpm) {
    const double polePairs = std::max(std::round(supply.position * 60 / rpm), 1.0);
    const double slip = 1 - polePairs * rpm / 60 / supply.position;
    const double offset = 2 * slip * supply.position;
    // The taper's main lobe is four bins wide on each side.
    const double nearest = 4.5 / seconds;
    if (slip > 0.12 || offset < nearest)
        return {
            "broken_bar_sidebands", 0, false,
            Tr::tr("Broken rotor bars cannot be judged: that needs the motor's exact speed under load, and a "
                   "recording longer than %1 periods of twice the slip frequency.")
                .arg(formatNumber(4.5))};
    double highest = 0;
    for (const int side : {-1, 1}) {
        const double inner = supply.position + side * std::max(0.8 * offset, nearest);
        const double outer = supply.position + side * 1.2 * offset;
        highest = std::max(highest, spectrum.peak(std::min(inner, outer), std::max(inner, outer)).value);
    }
    const double level = 20 * std::log10(std::max(highest / supply.value, 1e-6));
    const QString measured = Tr::tr("The sidebands %1 Hz beside the supply, at twice the slip, lie at %2 dB.")
                                 .arg(formatNumber(offset, 3), formatNumber(level, 3));
    const bool abnormal = level > -45;
    return {"broken_bar_sidebands", level, abnormal,
            abnormal ? measured + ' ' + Tr::tr("Above −45 dB, that points to broken rotor bars.") : measured};
}
} // namespace

std::vector<Finding> currentFindings(const std::vector<SignalPtr>& phases, Range range, double rpm,
                                     const Task& task) {
    const double rate = phases.at(0)->rate();
    range.last = std::min(range.last, range.first + longestSegment);
    const double seconds = static_cast<double>(range.size()) / rate;
    const Spectrum spectrum = amplitudeSpectrum(*phases[0], range, {Taper::BlackmanHarris}, task);
    const Spectrum::Peak supply = spectrum.peak(4 / seconds, std::min(rate / 2, 1000.0));
    std::vector<Finding> findings;
    if (supply.value > 0 && phases.size() >= 3)
        findings.push_back(imbalanceFinding(phases, range, supply.position));
    if (supply.value > 0 && rpm > 0)
        findings.push_back(brokenBarFinding(spectrum, supply, seconds, rpm));
    return findings;
}

} // namespace bogie
