#include "core/machine/fault_lines.h"

#include "core/dsp/kurtogram.h"

namespace bogie {

QString faultLineName(FaultSite site) {
    return QStringList{"BPFI", "BPFO", "2×BSF", "FTF"}[static_cast<int>(site)];
}

std::vector<FaultLine> faultLines(const std::optional<Bearing>& bearing, int teeth) {
    std::vector<FaultLine> lines{{Tr::tr("shaft"), 1}};
    for (const FaultSite site : {FaultSite::Cage, FaultSite::Outer, FaultSite::Ball, FaultSite::Inner})
        if (bearing)
            lines.push_back({faultLineName(site), faultOrder(*bearing, site)});
    if (teeth > 0)
        lines.push_back({Tr::tr("mesh"), static_cast<double>(teeth)});
    return lines;
}

double narrowestBand(double rate, double faultFrequency) {
    return std::max(6 * faultFrequency, rate / 16);
}

Band proposeBand(const Signal& signal, Range range, double faultFrequency, const Task& task) {
    return kurtogram(signal, range, narrowestBand(signal.rate(), faultFrequency), task).best;
}

std::optional<double> measuredFrequency(const Spectrum& envelope, double expected) {
    const auto last = static_cast<size_t>(3 * expected / envelope.step);
    if (last >= envelope.values.size() || last < 8)
        return std::nullopt;
    std::vector<float> around(envelope.values.data(), envelope.values.data() + last);
    const auto middle = around.begin() + std::ssize(around) / 2;
    std::nth_element(around.begin(), middle, around.end());
    const Spectrum::Peak peak = envelope.peak(0.95 * expected, 1.05 * expected);
    // The flank of a line outside the search is no line.
    const bool summit =
        envelope.peak(peak.position - envelope.step, peak.position + envelope.step).value <= peak.value;
    return summit && peak.value > 5 * *middle ? std::optional(peak.position) : std::nullopt;
}

} // namespace bogie
