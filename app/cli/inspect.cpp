#include "app/cli/arguments.h"
#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/workflow/reading.h"

#include <charconv>

namespace bogie::cli {

namespace {
/// The shortest decimal that is stored as this value, so that 0.1 prints as 0.1.
QString shortest(float value) {
    std::array<char, 32> text{};
    std::to_chars(text.data(), text.data() + text.size(), value);
    return text.data();
}
} // namespace

int inspectCommand(const QStringList& words) {
    const Arguments arguments(words, {"FILE", 1, 1}, readingOptions() << jsonOption());
    const Recording recording =
        inspectFile(arguments.positional()[0], arguments.readOptions(), consoleTask());

    QJsonArray channels;
    std::vector<QStringList> rows;
    for (const Channel& channel : recording.channels) {
        QJsonArray head;
        for (const float value : channel.head)
            head << (std::isfinite(value) ? QJsonValue(shortest(value).toDouble()) : QJsonValue());
        channels << QJsonObject{{"name", channel.name},
                                {"role", channel.role},
                                {"unit", channel.unit},
                                {"rate", channel.rate > 0 ? QJsonValue(channel.rate) : QJsonValue()},
                                {"samples", qint64(channel.samples)},
                                {"head", head},
                                {"rms", channel.statistics.rms()},
                                {"gaps", qint64(channel.gaps.size())},
                                {"flags", jsonArray(channel.flags)}};
        rows.push_back({channel.name, channel.unit, channel.rate > 0 ? formatNumber(channel.rate) : "?",
                        QString::number(channel.samples), formatNumber(channel.statistics.rms(), 6)});
    }
    if (arguments.has("json")) {
        printJson({{"channels", channels},
                   {"columns", jsonObject(recording.metadata)},
                   {"simulated", recording.simulated},
                   {"warnings", jsonArray(recording.warnings)}});
    } else {
        printTable({Tr::tr("Channel"), Tr::tr("Unit"), Tr::tr("Rate (Hz)"), Tr::tr("Samples"), Tr::tr("RMS")},
                   rows);
        for (auto entry = recording.metadata.begin(); entry != recording.metadata.end(); ++entry)
            printLine(entry.key() + ": " + entry.value());
    }
    for (const QString& warning : recording.warnings)
        printNote(arguments.positional()[0] + ": " + warning);
    return 0;
}

} // namespace bogie::cli
