#include "core/diagnosis/gears.h"

#include "core/base/text.h"

#include <algorithm>

namespace bogie {

namespace {
Finding sidebandFinding(const Signal& signal, Range range, double shaftHertz, int teeth, const Task& task) {
    constexpr int pairs = 3;
    if ((teeth + pairs + 1) * shaftHertz > signal.rate() / 2)
        return {"mesh_sidebands", 0, false, Tr::tr("The gear mesh lies above half the sample rate.")};
    const Spectrum spectrum =
        amplitudeSpectrum(signal, range, {Taper::Hann, std::llround(48 * signal.rate() / shaftHertz)}, task);
    // An inexact speed moves the mesh far, so the sidebands are sought from where it is found.
    const double reach = std::min(0.02 * teeth, 0.45) * shaftHertz;
    const Spectrum::Peak mesh = spectrum.peak(teeth * shaftHertz - reach, teeth * shaftHertz + reach);
    const auto lineAt = [&](double offset) {
        const double hertz = mesh.position * (1 + offset / teeth);
        return spectrum.peak(hertz - 0.03 * shaftHertz, hertz + 0.03 * shaftHertz).value;
    };
    double sidebands = 0;
    double noise = 0;
    for (int pair = 1; pair <= std::min(pairs, teeth - 1); ++pair)
        for (const int side : {-1, 1}) {
            const double between = std::min(lineAt(side * (pair - 0.4)), lineAt(side * (pair - 0.6)));
            sidebands += std::sqrt(std::max(std::pow(lineAt(side * pair), 2) - 2 * between * between, 0.0));
            noise += between / (2 * pairs);
        }
    if (mesh.value < 4 * noise)
        return {"mesh_sidebands", 0, false,
                Tr::tr("No gear mesh stands out near %1 Hz.").arg(formatNumber(teeth * shaftHertz, 4))};
    const double ratio = sidebands / mesh.value;
    const QString measured =
        Tr::tr("The first three pairs of sidebands of the gear mesh at %1 Hz add up to %2 times "
               "its amplitude.")
            .arg(formatNumber(mesh.position, 4), formatNumber(ratio, 2));
    return {"mesh_sidebands", ratio, ratio > 1,
            ratio > 1 ? measured + ' ' + Tr::tr("Above 1, that points to a damaged or eccentric gear.")
                      : measured};
}
} // namespace

std::vector<Finding> gearFindings(const Signal& signal, Range range, double shaftHertz, int teeth,
                                  const Family& shaftImpacts, const Task& task) {
    const bool knocks = shaftImpacts.significance > clearSignificance;
    return {sidebandFinding(signal, range, shaftHertz, teeth, task),
            {"once_a_turn_impacts", shaftImpacts.significance, knocks,
             knocks ? Tr::tr("The envelope repeats sharply once a turn, %1 standard deviations above "
                             "the noise, as with a damaged tooth, a rub or a defect that turns "
                             "with the shaft.")
                          .arg(formatNumber(shaftImpacts.significance, 3))
                    : Tr::tr("There is no impact once a turn.")}};
}

} // namespace bogie
