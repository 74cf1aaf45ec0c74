#include "core/study/folds.h"

#include "core/base/text.h"

#include <QSet>

#include <algorithm>
#include <map>
#include <random>

namespace bogie {

namespace {
using Group = std::vector<int>;

std::vector<Group> groupWindows(const WindowSet& set, int Window::*key, size_t groupCount) {
    std::vector<Group> groups(groupCount);
    for (int index = 0; index < std::ssize(set.windows); ++index)
        groups[set.windows[index].*key].push_back(index);
    return groups;
}

/// The first of the group train, with their last fifth marked for validation, and the others get `rest`.
void divide(const Group& group, double fraction, Fold::Use rest, std::string& uses) {
    const int64_t size = std::ssize(group);
    const int64_t most = rest == Fold::Test ? size - 1 : size;
    const int64_t training =
        most < 1 ? 0
                 : std::clamp<int64_t>(std::llround(fraction * static_cast<double>(size) + 1e-9), 1, most);
    const int64_t fitting = training - (training >= 2 ? std::max<int64_t>(1, training / 5) : 0);
    for (int64_t at = 0; at < size && training > 0; ++at)
        uses[group[at]] = at < fitting ? Fold::Train : (at < training ? Fold::Validate : rest);
}

/// The same samples can be in a project twice, as a copy or under overlapping spans. Returns the windows
/// dropped.
int dropSharedSamples(const WindowSet& set, Fold& fold) {
    std::map<QString, std::map<int64_t, int64_t>>
        trained; // By the channel's content: the end of each range by its start.
    const auto forEachRange = [&](int window, const auto& visit) {
        const double start = set.windows[window].start;
        for (const Channel& channel : set.recordingOf(window).channels)
            if (channel.statistics.deviation > 0)
                visit(trained[channel.digest], WindowSet::samplesOf(channel, start, start + set.duration()));
    };
    for (const int window : fold.trainingSide())
        forEachRange(window, [](auto& ranges, Range range) { ranges[range.first] = range.last; });
    int dropped = 0;
    for (const int window : fold.windows(Fold::Test)) {
        forEachRange(window, [&](const auto& ranges, Range range) {
            const auto after = ranges.lower_bound(range.last);
            if (after != ranges.begin() && std::prev(after)->second > range.first)
                fold.uses[window] = Fold::Unused;
        });
        dropped += fold.uses[window] == Fold::Unused ? 1 : 0;
    }
    return dropped;
}

QSet<int> classesOf(const WindowSet& set, const std::vector<int>& windows) {
    QSet<int> classes;
    for (const int window : windows)
        classes.insert(set.windows[window].label);
    return classes;
}

Fold sharedRecordingsFold(const WindowSet& set, Fold fold, QStringList& notes) {
    const bool byTime = fold.split.kind != Split::Kind::Random;
    std::vector<Group> groups = byTime ? groupWindows(set, &Window::recording, set.recordings.size())
                                       : groupWindows(set, &Window::label, set.classes.size());
    std::mt19937_64 generator(fold.seed);
    QStringList single;
    for (Group& group : groups) {
        if (!byTime)
            std::shuffle(group.begin(), group.end(), generator);
        else if (group.size() == 1)
            single << set.recordingOf(group[0]).name;
        divide(group, fold.fraction, Fold::Test, fold.uses);
    }
    const QSet<int> trained = classesOf(set, fold.trainingSide());
    for (int label = 0; label < set.classes.size(); ++label)
        if (!trained.contains(label))
            throw Error(
                (byTime
                     ? Tr::tr("the class “%1” is too small: none of its recordings has two windows of %2 s, "
                              "one to train on and one to test; choose a shorter window or another split")
                     : Tr::tr("the class “%1” is too small: it needs two windows of %2 s, one to train on "
                              "and one to test; choose a shorter window"))
                    .arg(set.classes[label], formatNumber(set.duration(), 4)));
    if (!single.isEmpty())
        notes << Tr::tr("Left out because one window cannot be split by time: %1.").arg(abridged(single));
    return fold;
}

/// Cuts a fold into one for each value of its split's column.
std::vector<Fold> foldsByValue(const WindowSet& set, const Fold& whole) {
    std::vector<Fold> folds;
    for (const QString& value : valuesOf(set.recordings, whole.split.column)) {
        Fold& fold = folds.emplace_back(whole);
        fold.name = value;
        for (int window = 0; window < std::ssize(set.windows); ++window)
            if (set.recordingOf(window).value(whole.split.column) != value)
                fold.uses[window] = Fold::Unused;
    }
    if (folds.empty())
        throw Error(Tr::tr("no recording has a column “%1”").arg(whole.split.column));
    return folds;
}

std::vector<Fold> heldOutFolds(const WindowSet& set, const Fold& blank, QStringList& notes) {
    const Split& split = blank.split;
    const QStringList values = valuesOf(set.recordings, split.column);
    if (values.size() < 2)
        throw Error(Tr::tr("holding out by “%1” needs two values or more in that column, and the chosen "
                           "recordings have %2")
                        .arg(split.column, QString::number(values.size())));
    for (const QString& picked : split.trainValues + split.testValues)
        if (!values.contains(picked))
            throw Error(Tr::tr("no recording has %1 “%2”; the values are %3")
                            .arg(split.column, picked, abridged(values, 12)));

    const std::vector<Group> recordings = groupWindows(set, &Window::recording, set.recordings.size());
    std::vector<Fold> folds;
    for (const QString& turn : split.kind == Split::Kind::Pick ? QStringList{QString()} : values) {
        Fold& fold = folds.emplace_back(blank);
        fold.name = turn;
        for (size_t index = 0; index < recordings.size(); ++index) {
            const QString value = set.recordings[index].value(split.column);
            bool tests = (value == turn) == (split.kind == Split::Kind::HoldOut);
            if (value.isEmpty()) {
                notes << Tr::tr("Recordings without a %1 are never tested; they train in every turn.")
                             .arg(split.column);
                tests = false;
            } else if (split.kind == Split::Kind::Pick) {
                tests = split.testValues.contains(value);
                if (!tests && !split.trainValues.contains(value))
                    continue;
            }
            if (!tests)
                divide(recordings[index], fold.fraction, Fold::Unused, fold.uses);
            else
                for (const int window : recordings[index])
                    fold.uses[window] = Fold::Test;
        }
    }
    return folds;
}

QStringList untrainedClasses(const WindowSet& set, const Fold& fold) {
    QStringList names;
    for (const int label : classesOf(set, fold.windows(Fold::Test)) - classesOf(set, fold.trainingSide()))
        names << set.classes[label];
    return sortedUnique(names);
}
} // namespace

std::vector<int> Fold::windows(Use use) const {
    std::vector<int> indices;
    for (int index = 0; index < std::ssize(uses); ++index)
        if (uses[index] == use)
            indices.push_back(index);
    return indices;
}

std::vector<int> Fold::trainingSide() const {
    std::vector<int> indices;
    std::ranges::merge(windows(Train), windows(Validate), std::back_inserter(indices));
    return indices;
}

QJsonObject Fold::toJson() const {
    return {{"split", split.text()},
            {"fraction", fraction},
            {"seed", seed},
            {"name", name},
            {"uses", QString::fromStdString(uses)}};
}

Fold Fold::fromJson(const QJsonObject& json) {
    return {Split::parse(json["split"].toString()), json["fraction"].toDouble(), json["seed"].toInt(),
            json["name"].toString(), json["uses"].toString().toStdString()};
}

std::vector<Fold> makeFolds(const WindowSet& set, const Split& split, double fraction, int seed,
                            QStringList& notes) {
    const Fold blank{split, fraction, seed, {}, std::string(set.windows.size(), Fold::Unused)};
    std::vector<Fold> folds = split.sharesRecordings() ? std::vector{sharedRecordingsFold(set, blank, notes)}
                                                       : heldOutFolds(set, blank, notes);
    if (split.kind == Split::Kind::Within)
        folds = foldsByValue(set, folds.front());
    for (Fold& fold : folds) {
        if (dropSharedSamples(set, fold) > 0)
            notes << Tr::tr("Some recordings hold the same samples; test windows that repeat training "
                            "samples are left out.");
        const QString turn = fold.name.isEmpty() ? split.text() : split.column + ' ' + fold.name;
        if (fold.windows(Fold::Test).empty() || fold.trainingSide().size() < 2)
            throw Error(Tr::tr("the split leaves too few windows to train or test on (%1)").arg(turn));
        if (const QStringList missing = untrainedClasses(set, fold); !missing.isEmpty())
            notes << Tr::tr("In the turn of %1, %2 is tested but missing from training; its windows count as "
                            "errors.")
                         .arg(turn, abridged(missing));
    }
    notes.removeDuplicates();
    return folds;
}

std::optional<Split> stricterSplit(const WindowSet& set, const Split& chosen) {
    for (const QString& name : {QString("rig"), QString("specimen"), column::condition, QString("repeat")}) {
        if (!chosen.sharesRecordings() && (chosen.column == name || name == column::condition))
            break;
        const QStringList values = valuesOf(set.recordings, name);
        std::vector<QSet<QString>> valuesByClass(set.classes.size());
        for (const Window& window : set.windows)
            valuesByClass[window.label].insert(set.recordings[window.recording].value(name));
        // Holding out means something only if most classes occur under several values.
        const auto testable =
            std::ranges::count_if(valuesByClass, [](const QSet<QString>& seen) { return seen.size() > 1; });
        if (values.size() >= 2 && values.size() <= 12 && 4 * testable >= 3 * set.classes.size())
            return Split{Split::Kind::HoldOut, name};
    }
    return std::nullopt;
}

} // namespace bogie
