#include "core/report/simulation_figures.h"

#include "core/base/text.h"
#include "core/machine/fault_lines.h"
#include "core/report/signal_figures.h"

#include <algorithm>

namespace bogie {

SimulationReport reportSimulation(const Simulation& simulation, const Task& task) {
    SignalPtr signal = std::make_shared<MemorySignal>(simulate(simulation, task).vertical, simulation.rate);
    const double meanRpm = simulation.endRpm > 0 ? (simulation.rpm + simulation.endRpm) / 2 : simulation.rpm;
    const Channel channel{"acceleration", Tr::tr("acceleration"), "g", simulation.rate, signal->size()};
    Recording recording;
    recording.name = simulation.bearing.name;
    recording.simulated = true;
    recording.metadata = {{column::rpm, formatNumber(meanRpm)}, {column::bearing, simulation.bearing.name}};
    recording.channels = {channel};
    ViewRequest request{View::Waveform,
                        {std::make_shared<Trace>(
                            recording, channel, [&](const Channel&) { return signal; }, ViewSettings())}};
    request.to = std::min(simulation.seconds, 6 * 60 / meanRpm);
    SimulationReport report{viewFigure(request, task)};
    request.view = View::Envelope;
    request.to = simulation.seconds;
    report.envelope = viewFigure(request, task);

    report.frequencies = {
        simulation.endRpm > 0
            ? Tr::tr("Simulated. The speed changes, so the lines smear; theory is for the mean speed.")
            : Tr::tr("Simulated: the strongest envelope line within 5% of theory, for each seeded defect."),
        {Tr::tr("Line"), Tr::tr("Order"), Tr::tr("Theory (Hz)"), Tr::tr("Simulated (Hz)"),
         Tr::tr("Error (%)")}};
    for (const FaultSite site : {FaultSite::Inner, FaultSite::Outer, FaultSite::Ball, FaultSite::Cage}) {
        const double order = faultOrder(simulation.bearing, site);
        const double theory = order * meanRpm / 60;
        const bool seeded = std::ranges::count(simulation.defects, site, &Defect::site) > 0;
        const std::optional<double> found =
            seeded ? measuredFrequency(*report.envelope.series[0].dense, theory) : std::nullopt;
        report.frequencies.rows.push_back(
            {{faultLineName(site), seeded},
             {QString::number(order, 'f', 3)},
             {QString::number(theory, 'f', 3)},
             {found ? QString::number(*found, 'f', 3) : (seeded ? Tr::tr("no clear line") : "–")},
             {found ? QString::number(100 * (*found / theory - 1), 'f', 3) : "–"}});
    }
    return report;
}

} // namespace bogie
