#include "core/study/presets.h"

#include <algorithm>

namespace bogie {

namespace {
void addBogiePresets(std::vector<Preset>& presets, const std::vector<Recording>& recordings) {
    const QStringList tasks = valuesOf(recordings, column::task);
    const auto add = [&](const QString& key, const QString& name, const QStringList& needed,
                         const QStringList& channels) {
        StudySpec spec{name, {{column::task, needed}}};
        spec.channels = channels;
        spec.split.kind = Split::Kind::Random;
        if (std::ranges::all_of(needed, [&](const QString& task) { return tasks.contains(task); }))
            presets.push_back({key, spec});
    };
    add("motor", Tr::tr("Motor"), {"motor"}, {});
    add("gearbox", Tr::tr("Gearbox"), {"gearbox"}, {});
    add("axle-box", Tr::tr("Axle box"), {"axle box"}, {});
    add("19-classes", Tr::tr("Whole drivetrain, 19 classes"), {"motor", "gearbox", "axle box"},
        {"X", "Y", "Z"});
    const auto motor = std::ranges::find(recordings, "motor",
                                         [](const Recording& each) { return each.value(column::task); });
    if (motor == recordings.end() || motor->findChannel("current A") == nullptr)
        return;
    QStringList both;
    for (const Channel& channel : motor->channels)
        if (channel.unit == "g" || channel.unit == "A")
            both << channel.role;
    add("motor-with-current", Tr::tr("Motor, vibration and current"), {"motor"}, both);
}
} // namespace

std::vector<Preset> presetsFor(const std::vector<Recording>& recordings) {
    std::vector<Preset> presets;
    addBogiePresets(presets, recordings);
    presets.push_back({"six-networks", {Tr::tr("Six networks at five fractions")}});

    const QStringList tasks = valuesOf(recordings, column::task);
    for (const QString& task : tasks.isEmpty() ? QStringList{QString()} : tasks) {
        StudySpec ablation{task.isEmpty() ? Tr::tr("Ablation A–D") : Tr::tr("Ablation A–D, %1").arg(task)};
        if (!task.isEmpty())
            ablation.where[column::task] = QStringList(task);
        ablation.models = QStringList{"ablation-a", "ablation-b", "ablation-c", "pma-resnet"};
        ablation.fractions = {0.8};
        ablation.seeds = 10;
        ablation.split.kind = Split::Kind::Random;
        presets.push_back({("ablation " + task).trimmed().replace(' ', '-'), ablation});
    }

    // The second paper trains and tests within each load, and on CWRU's data uses 1, 2 and 3 hp.
    StudySpec variants{Tr::tr("CNN-Attention-BiLSTM and its variants, by load")};
    const QStringList loads{"1hp", "2hp", "3hp"};
    const QStringList conditions = valuesOf(recordings, column::condition);
    const bool cwruLoads =
        std::ranges::all_of(loads, [&](const QString& load) { return conditions.contains(load); });
    if (cwruLoads)
        variants.where[column::condition] = loads;
    variants.models =
        QStringList{"cnn-attention-bilstm", "cnn-bilstm", "cnn-dropout-attention-bilstm", "cnn", "bp"};
    variants.fractions = {0.7};
    if (conditions.size() > 1)
        variants.split = {Split::Kind::Within, column::condition};
    presets.push_back({"bilstm", variants});

    StudySpec grid{Tr::tr("CNN-Attention-BiLSTM, kernel size × filters")};
    if (cwruLoads)
        grid.where[column::condition] = loads.first(1);
    grid.models.clear();
    for (const int kernel : {3, 9, 27})
        for (const int filters : {6, 12, 18, 24})
            grid.models << QString("cnn-attention-bilstm:%1x%2").arg(kernel).arg(filters);
    grid.fractions = {0.7};
    presets.push_back({"bilstm-grid", grid});
    return presets;
}

std::optional<double> publishedAccuracy(const QString& task, const QString& model, double fraction,
                                        bool ablation) {
    const qsizetype part = QStringList{"axle box", "gearbox", "motor"}.indexOf(task);
    if (part < 0)
        return std::nullopt;
    if (ablation) { // Table 9.
        static const QMap<QString, std::array<double, 3>> steps{{"ablation-a", {92.78, 89.69, 93.46}},
                                                                {"ablation-b", {96.56, 92.36, 95.74}},
                                                                {"ablation-c", {98.67, 96.69, 98.11}},
                                                                {"pma-resnet", {99.67, 98.64, 99.96}}};
        return steps.contains(model) && fraction == 0.8 ? std::optional(steps[model].at(part) / 100)
                                                        : std::nullopt;
    }
    // Tables 4, 6 and 8.
    using ByPart = std::array<std::array<double, 5>, 3>;
    static const QMap<QString, ByPart> tables{{"lenet5",
                                               {{{43.30, 61.33, 99.17, 99.67, 99.69},
                                                 {42.06, 86.21, 93.07, 94.93, 97.53},
                                                 {73.65, 79.56, 90.34, 91.19, 96.04}}}},
                                              {"vgg16",
                                               {{{27.67, 42.79, 72.03, 99.11, 99.78},
                                                 {28.75, 37.26, 78.93, 97.90, 98.46},
                                                 {24.45, 59.15, 85.99, 87.75, 90.33}}}},
                                              {"alexnet",
                                               {{{20.19, 48.64, 92.92, 99.78, 99.78},
                                                 {37.47, 57.41, 92.40, 93.49, 94.44},
                                                 {52.76, 66.12, 86.25, 89.70, 94.89}}}},
                                              {"resnet18",
                                               {{{67.88, 91.19, 97.19, 99.16, 99.56},
                                                 {68.49, 78.54, 93.89, 98.81, 99.90},
                                                 {59.81, 75.25, 94.22, 99.94, 100}}}},
                                              {"inception-v3",
                                               {{{40.91, 54.94, 82.48, 98.04, 99.44},
                                                 {42.94, 56.20, 86.31, 96.14, 99.81},
                                                 {76.81, 85.84, 89.17, 92.83, 92.78}}}},
                                              {"pma-resnet",
                                               {{{85.89, 98.79, 99.81, 100, 100},
                                                 {92.30, 98.15, 98.77, 99.62, 99.97},
                                                 {89.49, 96.95, 99.98, 100, 100}}}}};
    const qsizetype column = QList<double>{0.05, 0.1, 0.3, 0.5, 0.8}.indexOf(fraction);
    return tables.contains(model) && column >= 0 ? std::optional(tables[model].at(part).at(column) / 100)
                                                 : std::nullopt;
}

} // namespace bogie
