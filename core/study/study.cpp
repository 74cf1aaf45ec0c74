#include "core/study/study.h"

#include "core/base/hash.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/study/features.h"

#include <QFileInfo>

#include <algorithm>
#include <map>
#include <random>
#include <set>
#include <utility>

namespace bogie {

namespace {
/// Raise this when a change to the features, the networks or the training would change a result.
constexpr int algorithmVersion = 2;

QJsonArray machinesOf(const WindowSet& set) {
    QJsonArray machines;
    for (const Recording& recording : set.recordings) {
        const Machine machine = knownMachine(recording);
        machines << QJsonArray{machine.rpm, machine.bearing->orders().bpfo, machine.bearing->orders().bpfi,
                               machine.bearing->orders().bsf};
    }
    return machines;
}

void addRuns(Study& study, const Split& split, double fraction, int seed, const QStringList& models) {
    for (Fold& fold : makeFolds(study.data, split, fraction, seed, study.data.notes)) {
        QJsonArray noiseLevels;
        for (const std::optional<double>& level : study.spec.noiseLevels())
            noiseLevels << (level ? QJsonValue(*level) : QJsonValue());
        QJsonObject inputs{{"version", algorithmVersion},
                           {"seed", seed},
                           {"noise", noiseLevels},
                           {"classes", study.data.classes.size()},
                           {"shuffled", study.spec.shuffleLabels},
                           {"train", windowsDigest(study.data, fold.windows(Fold::Train))},
                           {"validation", windowsDigest(study.data, fold.windows(Fold::Validate))},
                           {"test", windowsDigest(study.data, fold.windows(Fold::Test))}};
        if (!study.spec.startModel.isEmpty())
            inputs["start"] = study.spec.startWeights + '\n' + study.data.classes.join('\n');
        study.folds.push_back(std::move(fold));
        for (const QString& model : models) {
            Run& run = study.runs.emplace_back(Run{model, static_cast<int>(study.folds.size()) - 1});
            const Recipe recipe = study.trainingSet(run).recipe;
            inputs["model"] = model;
            inputs["schedule"] = recipe.toJson();
            inputs["augmentation"] = recipe.augmentation.toJson();
            inputs.remove("machines");
            if (modelNamed(model).features == FeatureKind::Orders)
                inputs["machines"] = machinesOf(study.data);
            run.id = hashOf(inputs);
        }
    }
}
} // namespace

QString windowsDigest(const WindowSet& set, const std::vector<int>& windows) {
    Hasher hasher;
    const auto add = [&](std::initializer_list<double> values) {
        hasher.add(std::as_bytes(std::span(values)));
    };
    add({set.rate, static_cast<double>(set.length)});
    int previous = -1;
    for (const int index : windows) {
        const Window& window = set.windows[index];
        if (std::exchange(previous, window.recording) != window.recording) {
            const QString& name = set.recordings[window.recording].name; // It seeds the noise.
            hasher.add(std::as_bytes(std::span(name.constData(), name.size())));
            for (const Channel& channel : set.recordings[window.recording].channels) {
                hasher.add(std::as_bytes(std::span(channel.digest.constData(), channel.digest.size())));
                add({channel.rate, channel.sensitivity, static_cast<double>(channel.gaps.size())});
            }
        }
        add({window.start, static_cast<double>(window.label)});
    }
    return hasher.digest();
}

TrainingSet Study::trainingSet(const Run& run) const {
    const Fold& fold = folds[run.fold];
    const Model model = modelNamed(run.model);
    const bool stopsEarly = recipeFor(spec, model, 1).patience > 0;
    TrainingSet set{stopsEarly ? fold.windows(Fold::Train) : fold.trainingSide()};
    if (stopsEarly)
        set.validation = fold.windows(Fold::Validate);
    if (stopsEarly && set.validation.empty())
        throw Error(
            Tr::tr("early stopping needs two training windows a recording or more; raise the fraction"));
    for (const int window : set.windows)
        set.labels.push_back(data.windows[window].label);
    if (spec.shuffleLabels)
        std::shuffle(set.labels.begin(), set.labels.end(), std::mt19937_64(fold.seed));
    set.recipe = recipeFor(spec, model, std::ssize(set.windows));
    return set;
}

double Study::referenceSeconds(const Run& run) const {
    const Model model = modelNamed(run.model);
    const std::string& uses = folds[run.fold].uses;
    const int64_t training = std::ranges::count(uses, Fold::Train) + std::ranges::count(uses, Fold::Validate);
    const int64_t tests = std::ranges::count(uses, Fold::Test) * std::ssize(spec.noiseLevels());
    const Recipe recipe = recipeFor(spec, model, std::max<int64_t>(training, 1));
    const int64_t trained = recipe.epochs * training;
    constexpr double featureSecondsASample = 4e-8;
    const auto samples =
        static_cast<double>(recipe.augmentation.copies * training * data.length * data.planes());
    constexpr double startUpSeconds = 0.6;
    return startUpSeconds + featureSecondsASample * samples +
           model.secondsEach * (static_cast<double>(trained) + 0.3 * static_cast<double>(training + tests));
}

std::optional<Split> Study::stricterSplit() const {
    return isStricter(folds.back()) ? std::optional(folds.back().split) : std::nullopt;
}

QString Study::title() const {
    QStringList parts;
    for (const QStringList& values : spec.where)
        parts << abridged(values, 3);
    QString subject =
        !spec.name.isEmpty() ? spec.name : (parts.isEmpty() ? Tr::tr("All recordings") : parts.join("; "));
    if (!spec.startModel.isEmpty())
        subject = Tr::tr("%1, fine-tuned from %2").arg(subject, QFileInfo(spec.startModel).fileName());
    return data.anySimulated() ? Tr::tr("%1 (simulated)").arg(subject) : subject;
}

QJsonObject Study::toJson() const {
    return {{"id", id},
            {"spec", spec.toJson()},
            {"data", data.toJson()},
            {"folds", jsonArray(folds)},
            {"runs", jsonArray(runs)}};
}

Study Study::fromJson(const QJsonObject& json) {
    Study study{json["id"].toString(), StudySpec::fromJson(json["spec"].toObject()),
                WindowSet::fromJson(json["data"].toObject()), jsonVector<Fold>(json["folds"]),
                jsonVector<Run>(json["runs"])};
    study.spec.check();
    if (study.runs.empty() ||
        std::ranges::any_of(
            study.folds, [&](const Fold& fold) { return fold.uses.size() != study.data.windows.size(); }) ||
        std::ranges::any_of(
            study.runs, [&](const Run& run) { return run.fold < 0 || run.fold >= std::ssize(study.folds); }))
        throw Error(Tr::tr("the stored study is damaged"));
    std::set<std::pair<QString, double>> cells;
    for (const Run& run : study.runs)
        if (!study.isStricter(study.folds[run.fold]))
            cells.emplace(run.model, study.folds[run.fold].fraction);
    for (const QString& model : study.spec.models)
        for (const double fraction : study.spec.fractions)
            if (!cells.contains({model, fraction}))
                throw Error(Tr::tr("the stored study is damaged"));
    return study;
}

Study planStudy(const std::vector<Recording>& recordings, const StudySpec& spec) {
    spec.check();
    if (!spec.startModel.isEmpty() && (spec.models.size() > 1 || spec.stricterSplit))
        throw Error(Tr::tr("fine-tuning trains only the saved model"));
    Study study{{}, spec, cutWindows(recordings, spec)};
    study.spec.models.removeDuplicates();
    const std::set<double> fractions(spec.fractions.begin(), spec.fractions.end());
    study.spec.fractions.assign(fractions.begin(), fractions.end());
    for (const double fraction : fractions)
        for (int seed = 1; seed <= spec.seeds; ++seed)
            addRuns(study, spec.split, fraction, seed, study.spec.models);
    if (const std::optional<Split> stricter =
            spec.stricterSplit ? stricterSplit(study.data, spec.split) : std::nullopt)
        addRuns(study, *stricter, *fractions.rbegin(), 1, fastModels());

    std::multimap<std::pair<bool, double>, Run> byCost;
    for (const Run& run : study.runs)
        byCost.emplace(std::pair(!modelNamed(run.model).isFast(), study.referenceSeconds(run)), run);
    std::ranges::transform(byCost, study.runs.begin(), [](const auto& entry) { return entry.second; });
    study.id = hashOf({{"spec", study.spec.toJson()},
                       {"runs", jsonArray(study.runs)},
                       {"classes", jsonArray(study.data.classes)}});
    return study;
}

} // namespace bogie
