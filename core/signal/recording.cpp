#include "core/signal/recording.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/signal/units.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace bogie {

bool Channel::isCalled(const QString& text) const {
    const auto same = [](const QString& left, const QString& right) {
        return left.compare(right, Qt::CaseInsensitive) == 0;
    };
    return same(name, text) || same(role, text) ||
           (!unit.isEmpty() && text.contains(unit) && same(name, splitUnit(text).name));
}

bool Channel::hasGapIn(Range range) const {
    const auto next =
        std::partition_point(gaps.begin(), gaps.end(), [&](Range gap) { return gap.last <= range.first; });
    return next != gaps.end() && next->overlaps(range);
}

QJsonObject Channel::toJson() const {
    QJsonArray gapEnds;
    for (const Range gap : gaps)
        gapEnds << qint64(gap.first) << qint64(gap.last);
    return {{"name", name},
            {"role", role},
            {"unit", unit},
            {"rate", rate},
            {"samples", qint64(samples)},
            {"slot", slot},
            {"digest", digest},
            {"statistics", statistics.toJson()},
            {"head", jsonArray(head)},
            {"gaps", gapEnds},
            {"flags", jsonArray(flags)},
            {"sensitivity", sensitivity}};
}

Channel Channel::fromJson(const QJsonObject& json) {
    Channel channel{json["name"].toString(),     json["role"].toString(),
                    json["unit"].toString(),     json["rate"].toDouble(),
                    json["samples"].toInteger(), json["slot"].toInt(),
                    json["digest"].toString(),   Statistics::fromJson(json["statistics"].toObject())};
    for (const QJsonValue value : json["head"].toArray())
        channel.head.push_back(static_cast<float>(value.toDouble(NAN)));
    const auto gapEnds = jsonVector<int64_t>(json["gaps"]);
    for (size_t at = 0; at + 1 < gapEnds.size(); at += 2)
        channel.gaps.push_back({gapEnds[at], gapEnds[at + 1]});
    channel.flags = jsonStrings(json["flags"]);
    channel.sensitivity = json["sensitivity"].toDouble(1);
    return channel;
}

QString Recording::value(const QString& columnName) const {
    if (columnName == column::rate)
        return mainChannel().rate > 0 ? formatNumber(mainChannel().rate) : QString();
    return metadata.value(columnName);
}

void Recording::setValue(const QString& columnName, const QString& text) {
    QString content = text.trimmed();
    const bool isRate = columnName == column::rate;
    if (content.isEmpty() && !isRate) {
        metadata.remove(columnName);
        return;
    }
    if (isRate || columnName == column::rpm || columnName == column::start || columnName == column::end) {
        static const QRegularExpression trailingUnit(R"(\s*(hz|rpm|s)$)",
                                                     QRegularExpression::CaseInsensitiveOption);
        const std::optional<double> parsed = parseNumber(QString(content).remove(trailingUnit));
        if (!parsed || *parsed < 0 || (isRate && (*parsed == 0 || *parsed > 1e10)))
            throw Error(Tr::tr("%1 must be a positive number without a thousands separator, not “%2”")
                            .arg(columnName, content));
        content = formatNumber(*parsed);
    }
    if (columnName == column::channel)
        channel(content);
    if (!isRate) {
        metadata[columnName] = content;
        return;
    }
    // Channels with a rate of their own, such as a slow speed signal, keep it.
    const double before = mainChannel().rate;
    for (Channel& each : channels)
        if (each.rate == before || each.rate == 0)
            each.rate = content.toDouble();
}

double Recording::number(const QString& columnName, double otherwise) const {
    return parseNumber(value(columnName)).value_or(otherwise);
}

const Channel* Recording::findChannel(const QString& text) const {
    for (const Channel& each : channels)
        if (each.name == text)
            return &each;
    for (const Channel& each : channels)
        if (each.isCalled(text))
            return &each;
    for (const Channel& each : channels)
        if (each.roleEndsIn(text))
            return &each;
    return nullptr;
}

const Channel& Recording::channel(const QString& text) const {
    if (const Channel* found = findChannel(text))
        return *found;
    QStringList names;
    for (const Channel& each : channels)
        names << each.role;
    throw Error(Tr::tr("%1 has no channel “%2”; it has %3").arg(name, text, abridged(names, 12)));
}

const Channel& Recording::mainChannel() const {
    if (const auto chosen = metadata.find(column::channel); chosen != metadata.end())
        if (const Channel* found = findChannel(*chosen))
            return *found;
    return *std::max_element(channels.begin(), channels.end(), [](const Channel& left, const Channel& right) {
        return std::pair(left.statistics.deviation > 0, left.samples) <
               std::pair(right.statistics.deviation > 0, right.samples);
    });
}

bool Recording::lacksRate() const {
    return mainChannel().rate <= 0;
}

Range Recording::labelledSpan(const Channel& of) const {
    const auto size = static_cast<double>(of.samples);
    const auto index = [&](double seconds) { return std::llround(std::min(seconds * of.rate, size)); };
    return {index(number(column::start)),
            metadata.contains(column::end) ? index(number(column::end)) : of.samples};
}

QString Recording::title() const {
    return simulated ? Tr::tr("%1 (simulated)").arg(name) : name;
}

QJsonObject Recording::toJson() const {
    return {{"id", id},
            {"name", name},
            {"source", source},
            {"source_stamp", sourceStamp},
            {"data", data},
            {"simulated", simulated},
            {"metadata", jsonObject(metadata)},
            {"channels", jsonArray(channels)},
            {"warnings", jsonArray(warnings)},
            {"notes", jsonArray(notes)}};
}

Recording Recording::fromJson(const QJsonObject& json) {
    Recording recording{json["id"].toString(),         json["name"].toString(),
                        json["source"].toString(),     json["source_stamp"].toString(),
                        json["data"].toString(),       json["simulated"].toBool(),
                        jsonMap(json["metadata"]),     jsonVector<Channel>(json["channels"]),
                        jsonStrings(json["warnings"]), jsonVector<Note>(json["notes"])};
    if (recording.channels.empty())
        throw Error(Tr::tr("the record of %1 is damaged: it lists no channel").arg(recording.name));
    return recording;
}

QStringList columnsOf(const std::vector<Recording>& recordings) {
    QSet<QString> used;
    for (const Recording& recording : recordings)
        for (auto key = recording.metadata.keyBegin(); key != recording.metadata.keyEnd(); ++key)
            used.insert(*key);
    QStringList columns;
    for (const QString& usual : {column::label, column::condition, column::component, column::rpm,
                                 column::bearing, column::channel, column::start, column::end})
        if (used.remove(usual))
            columns << usual;
    return columns + sortedUnique(used.values());
}

QStringList valuesOf(const std::vector<Recording>& recordings, const QString& columnName) {
    QStringList values;
    for (const Recording& recording : recordings)
        values << recording.value(columnName);
    values.removeAll(QString());
    return sortedUnique(values);
}

} // namespace bogie
