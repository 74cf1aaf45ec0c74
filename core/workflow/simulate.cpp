#include "core/workflow/simulate.h"

#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/formats/intake.h"
#include "core/formats/write.h"
#include "core/machine/bogie_model.h"
#include "core/machine/random_machine.h"
#include "core/project/sample_store.h"
#include "core/workflow/import.h"

#include <atomic>

namespace bogie {

namespace {
struct Generated {
    QString name;
    Metadata metadata;
    double rate;
    std::vector<ModelledChannel> channels;
};

/// Through the same intake as a file, which gives the statistics and digests.
Recording store(const Project& project, const Generated& generated, const QString& scratchFile) {
    SampleWriter writer(scratchFile);
    const ReadOptions options;
    const Layout layout{{}, [](Channel&) {}};
    const Task unwatched;
    Intake intake(
        options, layout, [&](int slot, std::span<const float> samples) { writer.append(slot, samples); },
        unwatched);
    for (const ModelledChannel& channel : generated.channels)
        intake.append(intake.declare({channel.role, channel.unit, generated.rate}),
                      std::vector<double>(channel.samples.begin(), channel.samples.end()));
    Recording recording = intake.finish();
    writer.finish();
    recording.name = generated.name;
    recording.metadata = generated.metadata;
    recording.simulated = true;
    project.adoptSamples(scratchFile, recording);
    return recording;
}

void addGenerated(const Project& project, int64_t count,
                  const std::function<Generated(int64_t, const Task&)>& generate, const Task& task) {
    const std::unique_ptr<Scratch> scratch = project.scratch();
    std::vector<std::optional<Recording>> recordings(count);
    std::atomic<int> done = 0;
    const auto listThem = [&] {
        project.updateRecordings([&](std::vector<Recording>& list) {
            for (const std::optional<Recording>& recording : recordings)
                if (recording)
                    mergeRecording(list, *recording, {});
        });
    };
    try {
        parallelFor(count, [&](int64_t index) {
            const Generated generated = generate(index, {task.stop});
            recordings[index] = store(project, generated, scratch->file(QString("%1.h5").arg(index)));
            task.report(++done / static_cast<double>(count), generated.name);
        });
    } catch (const Error&) {
        listThem(); // What was finished before a cancel or failure is kept.
        throw;
    }
    listThem();
}

Metadata simulationColumns(const Simulation& simulation) {
    QStringList sites;
    for (const Defect& defect : simulation.defects)
        sites << faultSiteNames()[static_cast<int>(defect.site)];
    const QString speed = formatNumber(simulation.rpm) +
                          (simulation.endRpm > 0 ? "-" + formatNumber(simulation.endRpm) : QString());
    const QString load = formatNumber(simulation.load) + 'N';
    Metadata columns{{column::label, sites.isEmpty() ? "healthy" : sites.join('+')},
                     {column::condition, speed + "rpm " + load},
                     {column::bearing, simulation.bearing.name},
                     {column::component, "bearing"},
                     {"load", load}};
    if (simulation.endRpm == 0)
        columns[column::rpm] = speed;
    if (!sites.isEmpty())
        columns["size"] = formatNumber(1000 * simulation.defects.front().width) + "mm";
    return columns;
}

std::vector<ModelledChannel> simulatedChannels(const Simulation& simulation, const Task& task) {
    std::vector<ModelledChannel> channels{{"acceleration", "g", simulate(simulation, task).vertical}};
    if (simulation.endRpm > 0) { // A run-up needs its speed for order tracking.
        std::vector<float> speeds(channels[0].samples.size());
        for (size_t at = 0; at < speeds.size(); ++at)
            speeds[at] =
                static_cast<float>(std::lerp(simulation.rpm, simulation.endRpm,
                                             static_cast<double>(at) / static_cast<double>(speeds.size())));
        channels.push_back({"speed", "rpm", std::move(speeds)});
    }
    return channels;
}
} // namespace

void saveSimulation(const Simulation& simulation, const QString& path, const Task& task) {
    std::vector<NamedSignal> channels;
    for (ModelledChannel& channel : simulatedChannels(simulation, task))
        channels.push_back({channel.role, channel.unit,
                            std::make_shared<MemorySignal>(std::move(channel.samples), simulation.rate)});
    writeSignals(path, channels, channels[0].signal->all(), true, {task.stop});
}

std::vector<Simulation> Sweep::simulations() const {
    if (faults.size() * widths.size() * speeds.size() * loads.size() > 10000)
        throw Error(Tr::tr("a sweep holds at most 10000 recordings"));
    const Defect pattern = base.defects.empty() ? Defect() : base.defects.front();
    std::vector<Simulation> list;
    for (const QString& fault : faults) {
        const std::vector<FaultSite> sites = parseFaults(fault);
        for (const double width : sites.empty() ? std::vector<double>{0} : widths) {
            Simulation simulation = base;
            simulation.defects.clear();
            for (const FaultSite site : sites)
                simulation.defects.push_back({site, width, pattern.depth, pattern.position});
            for (size_t pair = 0; pair < speeds.size() * loads.size(); ++pair) {
                simulation.rpm = speeds[pair / loads.size()];
                simulation.load = loads[pair % loads.size()];
                simulation.seed =
                    base.seed + list.size(); // Shared noise would tie recordings together across a split.
                simulation.check();
                list.push_back(simulation);
            }
        }
    }
    return list;
}

void addSimulations(const Project& project, const std::vector<Simulation>& simulations, const Task& task) {
    addGenerated(
        project, std::ssize(simulations),
        [&](int64_t index, const Task& own) {
            const Metadata columns = simulationColumns(simulations[index]);
            const QString name =
                QStringList{columns[column::label], columns.value("size"), columns[column::condition]}
                    .join(' ')
                    .simplified();
            return Generated{name, columns, simulations[index].rate,
                             simulatedChannels(simulations[index], own)};
        },
        task);
}

void addRandomMachines(const Project& project, int count, uint64_t seed, const Task& task) {
    addGenerated(
        project, count,
        [&](int64_t index, const Task& own) {
            const RandomMachine machine = RandomMachine::draw(
                seed * 100'000 + index,
                index % 5 < 4 ? std::optional(static_cast<FaultSite>(index % 5)) : std::nullopt);
            Metadata columns = simulationColumns(machine.simulation);
            columns["part"] = index / 5 % 5 == 4 ? "test" : "training";
            return Generated{QString("machine %1").arg(index + 1),
                             columns,
                             machine.simulation.rate,
                             {{"acceleration", "g", machine.record(own)}}};
        },
        task);
}

void ensureDemoBogie(const Project& project, const Task& task) {
    if (project.settings("demo")["complete"].toBool())
        return;
    constexpr double seconds = 2;
    using Part = BogieCase::Part;
    std::vector<BogieCase> cases;
    for (const auto& [part, states] :
         {std::pair(Part::Motor, 5), std::pair(Part::Gearbox, 9), std::pair(Part::AxleBox, 5)})
        for (int state = 0; state < states; ++state)
            for (int speed = 0; speed < 3; ++speed)
                for (int load = 0; load < 3; ++load) // Each specimen meets each speed and each load once.
                    cases.push_back({part, state, 20.0 * (speed + 1), std::array{0.0, 10.0, -10.0}.at(load),
                                     (speed + load) % 3 + 1});

    addGenerated(
        project, std::ssize(cases),
        [&](int64_t index, const Task& own) {
            const BogieCase& each = cases[index];
            const auto code = [&](Part part) { return each.part == part ? each.state : 0; };
            const QString state = QString("M%1_G%2_LA%3_RA0")
                                      .arg(code(Part::Motor))
                                      .arg(code(Part::Gearbox))
                                      .arg(code(Part::AxleBox));
            Metadata columns =
                bogieMetadata(QStringList{"motor", "gearbox", "axle box"}[static_cast<int>(each.part)], state,
                              static_cast<int>(each.hertz), static_cast<int>(each.kilonewtons));
            columns["specimen"] = QString::number(each.specimen);
            columns["dataset"] = "demo";
            columns[column::rpm] =
                formatNumber(columns[column::rpm].toDouble() * (1 - bogieMotorSlip(each.kilonewtons)), 6);
            return Generated{columns[column::label] + ' ' + columns[column::condition], columns,
                             bogieModelRate, simulateBogie(each, seconds, own)};
        },
        task);

    // A first comparison that takes seconds, for the Compare page to start from.
    StudySpec first;
    first.name = Tr::tr("Axle box");
    first.where[column::task] = QStringList("axle box");
    first.models = fastModels() << "lenet5";
    first.fractions = {0.1, 0.3};
    first.stricterSplit = true;
    project.saveSettings("compare", first.toJson());
    project.saveSettings("demo", {{"complete", true}});
}

} // namespace bogie
