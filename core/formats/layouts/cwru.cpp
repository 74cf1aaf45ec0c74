#include "core/base/text.h"
#include "core/formats/layouts/layouts.h"

#include <QRegularExpression>

#include <set>

namespace bogie {

namespace {
/// One seeded fault, with its record numbers at 0 to 3 hp. 0 stands for a load that was not recorded.
struct CwruSeries {
    const char* label;
    std::array<int, 4> records;
    double rate = 12000;
    bool fanEnd = false;
};

constexpr std::array<int, 4> from(int first) {
    return {first, first + 1, first + 2, first + 3};
}

const std::vector<CwruSeries>& cwruSeries() {
    static const std::vector<CwruSeries> series{{"Normal", from(97), 48000},
                                                {"IR007", from(105)},
                                                {"B007", from(118)},
                                                {"OR007@6", from(130)},
                                                {"OR007@3", from(144)},
                                                {"OR007@12", {156, 158, 159, 160}},
                                                {"IR014", from(169)},
                                                {"B014", from(185)},
                                                {"OR014@6", from(197)},
                                                {"IR021", from(209)},
                                                {"B021", from(222)},
                                                {"OR021@6", from(234)},
                                                {"OR021@3", from(246)},
                                                {"OR021@12", from(258)},
                                                {"IR028", from(3001)},
                                                {"B028", from(3005)},
                                                {"IR007", from(109), 48000},
                                                {"B007", from(122), 48000},
                                                {"OR007@6", from(135), 48000},
                                                {"OR007@3", from(148), 48000},
                                                {"OR007@12", from(161), 48000},
                                                {"IR014", from(174), 48000},
                                                {"B014", from(189), 48000},
                                                {"OR014@6", from(201), 48000},
                                                {"IR021", {213, 214, 215, 217}, 48000},
                                                {"B021", from(226), 48000},
                                                {"OR021@6", from(238), 48000},
                                                {"OR021@3", from(250), 48000},
                                                {"OR021@12", from(262), 48000},
                                                {"IR007", from(278), 12000, true},
                                                {"B007", from(282), 12000, true},
                                                {"OR007@6", from(294), 12000, true},
                                                {"OR007@3", from(298), 12000, true},
                                                {"OR007@12", {302, 305, 306, 307}, 12000, true},
                                                {"IR014", from(274), 12000, true},
                                                {"B014", from(286), 12000, true},
                                                {"OR014@6", {313, 0, 0, 0}, 12000, true},
                                                {"OR014@3", {310, 309, 311, 312}, 12000, true},
                                                {"IR021", from(270), 12000, true},
                                                {"B021", from(290), 12000, true},
                                                {"OR021@6", {315, 0, 0, 0}, 12000, true},
                                                {"OR021@3", {0, 316, 317, 318}, 12000, true}};
    return series;
}

QRegularExpressionMatch matchCwruVariable(const QString& name) {
    static const QRegularExpression variable(R"(^X(\d{3,4})_(DE|FE|BA)_time$)");
    return variable.match(name);
}

struct CwruRecord {
    const CwruSeries* series = nullptr;
    int load = 0;
};

CwruRecord cwruRecord(int number) {
    // These records' variables carry other numbers than their files.
    if (number >= 56 && number <= 59)
        number += 3001 - 56;
    else if (number >= 48 && number <= 51)
        number += 3005 - 48;
    else if (number == 173)
        number = 174;
    for (const CwruSeries& series : cwruSeries())
        for (int load = 0; load < 4; ++load)
            if (number > 0 && series.records.at(load) == number)
                return {&series, load};
    return {};
}
} // namespace

void describeCwruChannel(Channel& channel) {
    const QRegularExpressionMatch match = matchCwruVariable(channel.name);
    if (match.hasMatch()) {
        channel.role = match.captured(2);
        channel.unit = "g";
    }
}

void completeCwruRecording(Recording& recording) {
    std::set<int> numbers;
    for (const Channel& channel : recording.channels)
        numbers.insert(matchCwruVariable(channel.name).captured(1).toInt());
    numbers.erase(0);
    if (numbers.empty())
        return;

    // Some files also hold an earlier record. The file's name settles which is its own, and else it is the
    // latest.
    int own = *numbers.rbegin();
    for (const int number : numbers) {
        const CwruRecord record = cwruRecord(number);
        if (recording.name.toInt() == number ||
            (record.series != nullptr &&
             recording.name.endsWith(QString("%1_%2").arg(record.series->label).arg(record.load),
                                     Qt::CaseInsensitive)))
            own = number;
    }
    const CwruRecord byName = cwruRecord(recording.name.toInt());
    const CwruRecord record = byName.series != nullptr ? byName : cwruRecord(own);
    if (record.series == nullptr)
        return;
    const auto strays = std::erase_if(recording.channels, [own](const Channel& channel) {
        return matchCwruVariable(channel.name).captured(1).toInt() != own;
    });
    if (strays > 0)
        recording.warnings
            << Tr::tr("the file also holds variables that are not of CWRU record %1, and those were left out")
                   .arg(own);

    const CwruSeries& series = *record.series;
    for (Channel& channel : recording.channels)
        channel.rate = series.rate;
    const QString label = series.label;
    Metadata& metadata = recording.metadata;
    metadata.insert(
        {{column::label, series.fanEnd ? "FE " + label : label},
         {column::condition, QString("%1hp").arg(record.load)},
         {column::component, "motor"},
         {column::bearing, series.fanEnd ? "6203" : "6205"},
         {"dataset", "CWRU"},
         {"fault",
          label[0] == 'N' ? "healthy" : (label[0] == 'I' ? "inner" : (label[0] == 'O' ? "outer" : "ball"))}});
    if (label[0] != 'N')
        metadata["size"] = label.section('@', 0, 0).right(3);
    if (const Channel* nearest = recording.findChannel(series.fanEnd ? "FE" : "DE"))
        metadata[column::channel] = nearest->role;
    if (!metadata.contains(column::rpm) || numbers.size() > 1)
        metadata[column::rpm] = QString::number(std::array{1797, 1772, 1750, 1730}.at(record.load));
}

} // namespace bogie
