#include "core/study/windows.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/signal/units.h"

#include <algorithm>
#include <set>

namespace bogie {

namespace {
constexpr int64_t mostWindows = 2'000'000;

bool hasOneChoice(const Recording& recording) {
    return recording.channels.size() == 1 || recording.metadata.contains(column::channel);
}

std::vector<Recording> chosenRecordings(const std::vector<Recording>& recordings, const StudySpec& spec,
                                        QStringList& notes) {
    if (recordings.empty())
        throw Error(Tr::tr("the project has no recordings; import some first"));
    for (auto filter = spec.where.begin(); filter != spec.where.end(); ++filter) {
        const QStringList values = valuesOf(recordings, filter.key());
        for (const QString& value : *filter)
            if (!value.isEmpty() && !values.contains(value))
                throw Error(values.isEmpty() ? Tr::tr("no recording has a column “%1”").arg(filter.key())
                                             : Tr::tr("no recording has %1 “%2”; the values are %3")
                                                   .arg(filter.key(), value, abridged(values, 12)));
    }
    std::vector<Recording> chosen;
    QStringList unlabelled;
    for (const Recording& recording : recordings) {
        if (!spec.takes(recording))
            continue;
        if (recording.value(spec.labelColumn).isEmpty())
            unlabelled << recording.name;
        else
            chosen.push_back(recording);
    }
    if (chosen.empty())
        throw Error(unlabelled.isEmpty() ? Tr::tr("no recording meets all the filters")
                                         : Tr::tr("no chosen recording has a value in the column “%1”; fill "
                                                  "it in, or import with a manifest")
                                               .arg(spec.labelColumn));
    if (!unlabelled.isEmpty())
        notes << Tr::tr("Left out for lack of a %1: %2.").arg(spec.labelColumn, abridged(unlabelled));
    // The order of import must not change a result.
    std::ranges::sort(chosen, {}, [](const Recording& each) {
        return std::tuple(each.name, each.data, each.number(column::start));
    });
    return chosen;
}

void keepChannels(std::vector<Recording>& recordings, const QStringList& roles, QStringList& notes) {
    const bool known = roles.size() == 1 && std::ranges::any_of(recordings, [&](const Recording& each) {
                           return each.findChannel(roles[0]) != nullptr;
                       });
    QStringList substituted;
    for (Recording& recording : recordings) {
        std::vector<Channel> kept;
        const bool substitutes =
            known && hasOneChoice(recording) && recording.findChannel(roles[0]) == nullptr;
        if (substitutes)
            substituted << recording.name;
        if (roles.isEmpty() || substitutes)
            kept.push_back(recording.mainChannel());
        else
            for (const QString& role : roles)
                kept.push_back(recording.channel(role));
        if (std::ranges::any_of(kept, [](const Channel& channel) { return channel.rate <= 0; }))
            throw Error(
                Tr::tr("%1 has no sample rate yet; enter it on the Recordings page").arg(recording.name));
        recording.channels = std::move(kept);
        recording.warnings.clear();
        recording.notes.clear();
    }
    if (!substituted.isEmpty())
        notes << Tr::tr("These have no channel %1, so their main channel stands in: %2.")
                     .arg(roles[0], abridged(substituted));
}

void requireRate(const Recording& recording, double rate) {
    for (const Channel& channel : recording.channels)
        if (channel.rate < 0.999 * rate)
            throw Error(
                Tr::tr("the model needs %1 Hz or more, and %2 has %3 Hz, which lacks the upper frequencies")
                    .arg(formatNumber(rate), recording.name, formatNumber(channel.rate)));
}

/// Returns the number of windows that touch a gap.
int64_t addWindows(WindowSet& set, int index, int label) {
    const Recording& recording = set.recordings[index];
    const double first = recording.number(column::start);
    int64_t touchingGaps = 0;
    for (double count = 0;; ++count) {
        const double start = first + count * set.duration();
        bool whole = true;
        for (const Channel& channel : recording.channels) {
            const Range range = WindowSet::samplesOf(channel, start, start + set.duration());
            if (range.last > recording.labelledSpan(channel).last)
                return touchingGaps;
            whole = whole && !channel.hasGapIn(range);
        }
        if (whole)
            set.windows.push_back({index, start, label});
        else
            ++touchingGaps;
        if (set.windows.size() > mostWindows)
            throw Error(Tr::tr("a study holds at most %1 windows; choose longer windows or fewer recordings")
                            .arg(mostWindows));
    }
}
} // namespace

bool WindowSet::anySimulated() const {
    return std::ranges::any_of(recordings, &Recording::simulated);
}

Range WindowSet::samplesOf(const Channel& channel, double from, double to) {
    // The offset keeps a boundary that falls on a half sample from rounding two ways.
    const auto index = [&](double seconds) {
        return std::llround(std::min(seconds * channel.rate, 1e18) + 1.2345e-4);
    };
    return {index(from), index(to)};
}

QStringList defaultChannels(const std::vector<Recording>& recordings) {
    if (std::ranges::all_of(recordings, hasOneChoice))
        return {};
    const auto everywhere = [&](const QString& role) {
        return std::ranges::all_of(recordings,
                                   [&](const Recording& each) { return each.findChannel(role) != nullptr; });
    };
    QStringList shared;
    QStringList vibration;
    const Recording& first = recordings.front();
    for (const Channel& channel : first.channels) {
        if (!everywhere(channel.role) || channel.flags.contains("constant") ||
            2 * channel.samples < first.mainChannel().samples)
            continue;
        shared << channel.role;
        if (accelerationPerUnit(channel.unit))
            vibration << channel.role;
    }
    if (!shared.isEmpty())
        return vibration.isEmpty() ? shared : vibration;
    if (everywhere("X") && everywhere("Y") && everywhere("Z"))
        return {"X", "Y", "Z"};
    throw Error(Tr::tr("the recordings have no channel in common; fill in each one's “channel” column, or "
                       "give their channels the same roles"));
}

WindowSet cutWindows(const std::vector<Recording>& recordings, const StudySpec& spec) {
    WindowSet set;
    set.recordings = chosenRecordings(recordings, spec, set.notes);
    keepChannels(set.recordings, spec.channels.isEmpty() ? defaultChannels(set.recordings) : spec.channels,
                 set.notes);

    std::set<double> rates;
    for (const Recording& recording : set.recordings)
        for (const Channel& channel : recording.channels)
            rates.insert(channel.rate);
    set.rate = spec.rate > 0 ? spec.rate : *rates.begin();
    if (spec.rate > 0 && modelNamed(spec.models.at(0)).features != FeatureKind::Orders)
        for (const Recording& recording : set.recordings)
            requireRate(recording, spec.rate);
    if (rates.size() > 1 && spec.rate <= 0)
        set.notes << Tr::tr("The rates range from %1 to %2 Hz, so all are resampled to %1 Hz.")
                         .arg(formatNumber(set.rate), formatNumber(*rates.rbegin()));
    set.length = std::llround(spec.window * set.rate);
    if (set.length < 32 || spec.window * *rates.rbegin() > 4e6)
        throw Error(Tr::tr("a window of %1 s holds %2 samples at %3 Hz, and it needs from 32 to 4 million")
                        .arg(formatNumber(spec.window), QString::number(set.length), formatNumber(set.rate)));

    set.classes = valuesOf(set.recordings, spec.labelColumn);
    if (set.classes.size() < 2)
        throw Error(Tr::tr("a comparison needs two classes or more, and all chosen recordings are “%1”")
                        .arg(set.classes[0]));
    int64_t touchingGaps = 0;
    QStringList tooShort;
    for (int index = 0; index < std::ssize(set.recordings); ++index) {
        const size_t before = set.windows.size();
        touchingGaps += addWindows(
            set, index, static_cast<int>(set.classes.indexOf(set.recordings[index].value(spec.labelColumn))));
        if (set.windows.size() == before)
            tooShort << set.recordings[index].name;
    }
    if (touchingGaps > 0)
        set.notes << Tr::tr("Windows left out because they touch a gap: %1.").arg(touchingGaps);
    if (!tooShort.isEmpty())
        set.notes << Tr::tr("Too short for one window: %1.").arg(abridged(tooShort));
    return set;
}

WindowSet windowsFor(const Recording& recording, const QStringList& roles, double rate, int64_t length,
                     FeatureKind kind) {
    WindowSet set{{recording}, {}, {}, rate, length};
    keepChannels(set.recordings, roles.size() == 1 && hasOneChoice(recording) ? QStringList() : roles,
                 set.notes);
    if (kind != FeatureKind::Orders)
        requireRate(set.recordings[0], rate);
    addWindows(set, 0, 0);
    if (set.windows.empty())
        throw Error(Tr::tr("the model needs %1 s without a gap").arg(formatNumber(set.duration(), 3)));
    return set;
}

QJsonObject WindowSet::toJson() const {
    QJsonArray flat;
    for (const Window& window : windows)
        flat << window.recording << window.start << window.label;
    return {{"recordings", jsonArray(recordings)},
            {"windows", flat},
            {"classes", jsonArray(classes)},
            {"rate", rate},
            {"length", qint64(length)},
            {"notes", jsonArray(notes)}};
}

WindowSet WindowSet::fromJson(const QJsonObject& json) {
    WindowSet set{jsonVector<Recording>(json["recordings"]),
                  {},
                  jsonStrings(json["classes"]),
                  json["rate"].toDouble(),
                  json["length"].toInteger(),
                  jsonStrings(json["notes"])};
    const auto flat = jsonVector<double>(json["windows"]);
    const auto within = [](double index, qsizetype count) {
        return index >= 0 && index < static_cast<double>(count);
    };
    bool sound = set.rate > 0 && set.length >= 32 && !flat.empty();
    for (size_t at = 0; sound && at + 2 < flat.size(); at += 3) {
        sound = within(flat[at], std::ssize(set.recordings)) && within(flat[at + 2], set.classes.size());
        if (sound)
            set.windows.push_back({static_cast<int>(flat[at]), flat[at + 1], static_cast<int>(flat[at + 2])});
    }
    if (!sound || std::ranges::any_of(set.recordings, [&](const Recording& each) {
            return std::ssize(each.channels) != set.planes();
        }))
        throw Error(Tr::tr("the stored study is damaged"));
    return set;
}

} // namespace bogie
