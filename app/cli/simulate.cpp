#include "core/workflow/simulate.h"
#include "app/cli/arguments.h"
#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "core/machine/catalogue.h"

#include <algorithm>
#include <numbers>

namespace bogie::cli {

namespace {
QList<QCommandLineOption> simulateOptions() {
    return {{"bearing",
             Tr::tr("A name, orders as bpfo=…,bpfi=…,bsf=…,ftf=…, or elements=…,diameter=…,pitch=… in mm."),
             "NAME"},
            {"fault", Tr::tr("healthy, inner, outer, ball or cage, or several joined by +."), "FAULT"},
            {"rpm", Tr::tr("The shaft's speed; by default 900."), "R"},
            {"end-rpm", Tr::tr("Ramps the speed to this."), "R"},
            {"seconds", Tr::tr("By default 2."), "S"},
            {"rate", Tr::tr("By default 64000."), "HZ"},
            {"width", Tr::tr("Of the defect; by default 0.5."), "MM"},
            {"depth", Tr::tr("By default 0.1."), "MM"},
            {"position", Tr::tr("From the direction of the load."), "DEGREES"},
            {"load", Tr::tr("Radial; by default 1000."), "N"},
            {"clearance", Tr::tr("Radial; by default 1."), "MICROMETRES"},
            {"roughness", Tr::tr("RMS; by default 10."), "NANOMETRES"},
            {"slip", Tr::tr("Of the cage, from 0 to 0.2."), "SHARE"},
            {"snr", Tr::tr("Adds white noise."), "DB"},
            {"seed", Tr::tr("By default 1."), "N"},
            {{"o", "output"}, Tr::tr("The signal, as .csv, .wav or .h5."), "OUT"},
            {"project",
             Tr::tr("Adds recordings to a project instead. Fault, width, rpm and load may then be lists, for "
                    "a sweep."),
             "PROJECT"},
            {"save-bearing", Tr::tr("Adds the bearing to your catalogue under this name."), "NAME"}};
}

Sweep sweepOf(const Arguments& arguments) {
    Simulation base{bearingNamed(arguments.text("bearing", "6205"))};
    Defect defect;
    defect.depth = arguments.positive("depth", 1000 * defect.depth) / 1000;
    defect.position = arguments.number("position", 0) * std::numbers::pi / 180;
    base.defects = {defect};
    base.endRpm = arguments.positive("end-rpm", 0);
    base.seconds = arguments.positive("seconds", base.seconds);
    base.rate = arguments.positive("rate", base.rate);
    base.clearance = arguments.number("clearance", 1e6 * base.clearance) / 1e6;
    base.roughness = arguments.number("roughness", 1e9 * base.roughness) / 1e9;
    base.slip = arguments.number("slip", 0);
    base.seed = static_cast<uint64_t>(std::clamp(arguments.number("seed", 1), 0.0, 1e15));
    if (arguments.has("snr"))
        base.snr = arguments.number("snr", 0);
    const auto values = [&](const QString& name, double unit, double otherwise) {
        std::vector<double> list;
        for (const QString& text : arguments.list(name))
            list.push_back(unit * Arguments::toNumber(name, text));
        return list.empty() ? std::vector{otherwise} : list;
    };
    return {base, arguments.text("fault", "healthy").split(','), values("width", 1e-3, defect.width),
            values("rpm", 1, base.rpm), values("load", 1, base.load)};
}
} // namespace

int simulateCommand(const QStringList& words) {
    const Arguments arguments(words, {"", 0, 0}, simulateOptions());
    if (arguments.has("save-bearing")) {
        saveBearing(arguments.text("save-bearing"), arguments.required("bearing"));
        return 0;
    }
    const QString output = arguments.has("project") ? QString() : arguments.required("o");
    const std::vector<Simulation> simulations = asUsage([&] { return sweepOf(arguments).simulations(); });
    const Bearing& bearing = simulations.front().bearing;
    if (bearing.derived)
        printNote(bearing.name + ": " + bearing.summary());
    if (arguments.has("project"))
        addSimulations(Project::openOrCreate(arguments.text("project")), simulations, consoleTask());
    else if (simulations.size() == 1)
        saveSimulation(simulations.front(), output, consoleTask());
    else
        throw UsageError(Tr::tr("a sweep goes into a --project, not one file"));
    return 0;
}

int demoCommand(const QStringList& words) {
    const Arguments arguments(words, {"PROJECT", 1, 1}, {});
    ensureDemoBogie(Project::openOrCreate(arguments.positional()[0]), consoleTask());
    return 0;
}

} // namespace bogie::cli
