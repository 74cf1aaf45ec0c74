#include "core/workflow/import.h"
#include "app/cli/arguments.h"
#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "core/base/json.h"

#include <algorithm>

namespace bogie::cli {

namespace {
ImportSettings importSettings(const Arguments& arguments) {
    ImportSettings settings =
        arguments.has("recipe") ? ImportSettings::load(arguments.text("recipe")) : ImportSettings();
    settings.read = arguments.readOptions(settings.read);
    settings.pattern = arguments.text("pattern", settings.pattern);
    if (arguments.has("channels"))
        settings.read.channels = arguments.list("channels");
    if (arguments.has("components"))
        settings.components = arguments.list("components");
    for (const auto& [name, value] : arguments.pairs("set"))
        settings.columns[name] = value;
    return settings;
}
} // namespace

int importCommand(const QStringList& words) {
    const Arguments arguments(
        words, {"PROJECT [PATH...]", 1, INT_MAX},
        readingOptions() +
            QList<QCommandLineOption>{
                {"manifest", Tr::tr("A table with a row for each recording."), "FILE.csv"},
                {"pattern", Tr::tr("Derives columns from each path, as in {label}_{rpm}.mat."), "PATTERN"},
                {"set", Tr::tr("Gives every recording a value."), "COLUMN=VALUE"},
                {"components", Tr::tr("Takes only the files of these components."), "A,B"},
                {"channels", Tr::tr("Takes only these channels."), "A,B"},
                {"recipe", Tr::tr("Replays saved settings."), "FILE.json"},
                {"save-recipe", Tr::tr("Saves these settings."), "FILE.json"},
                jsonOption()});
    const QStringList paths = arguments.positional().mid(1);
    if (paths.isEmpty() && !arguments.has("manifest"))
        throw UsageError(Tr::tr("name the files or folders to import, or a --manifest"));
    const ImportSettings settings = importSettings(arguments);
    if (arguments.has("save-recipe"))
        settings.save(arguments.text("save-recipe"));

    const Task task = consoleTask();
    std::vector<ImportItem> items = importItems(paths, settings, task);
    if (arguments.has("manifest"))
        std::ranges::copy(manifestItems(arguments.text("manifest"), settings), std::back_inserter(items));
    if (items.empty())
        throw Error(Tr::tr("nothing to import: no recording was found, or none is of the chosen components"));
    const ImportOutcome outcome = importRecordings(Project::openOrCreate(arguments.positional()[0]), items,
                                                   settings.read, MissingRate::Refuse, task);

    QJsonArray recordings;

    for (const auto& [path, recording, arrival] : outcome.imported) {
        const bool wasPresent = arrival != Arrival::New;
        recordings << QJsonObject{{"path", path},
                                  {"label", recording.value(column::label)},
                                  {"condition", recording.value(column::condition)},
                                  {"rate", recording.mainChannel().rate},
                                  {"columns", jsonObject(recording.metadata)},
                                  {"already_present", wasPresent},
                                  {"warnings", jsonArray(recording.warnings)}};
        for (const QString& warning : arrival == Arrival::Present ? QStringList() : recording.warnings)
            printNote(path + ": " + warning);
    }
    QJsonArray failed;
    for (const auto& [path, reason] : outcome.failed) {
        failed << QJsonObject{{"path", path}, {"reason", reason}};
        printNote("bogiescope: " + path + ": " + reason);
    }
    const auto count = [&](Arrival arrival) {
        return std::ranges::count(outcome.imported, arrival, &ImportOutcome::Success::arrival);
    };
    if (arguments.has("json"))
        printJson({{"recordings", recordings}, {"failed", failed}});
    else
        printLine(Tr::tr("%1 imported, %2 updated, %3 already present, %4 failed")
                      .arg(count(Arrival::New))
                      .arg(count(Arrival::Updated))
                      .arg(count(Arrival::Present))
                      .arg(failed.size()));
    return failed.isEmpty() ? 0 : 1;
}

} // namespace bogie::cli
