#include "core/workflow/import_plan.h"

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/formats/byte_stream.h"
#include "core/formats/layouts/layouts.h"
#include "core/formats/text/text_table.h"
#include "core/project/project.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>
#include <filesystem>

namespace bogie {

namespace {
constexpr size_t mostFiles = 100'000;

bool isManifest(const QFileInfo& file) {
    static const QRegularExpression pathHeading(R"re((^|[,;\t|]) *"?path"? *([,;\t|]|\r?$))re",
                                                QRegularExpression::CaseInsensitiveOption |
                                                    QRegularExpression::MultilineOption);
    if (!QStringList{"csv", "tsv", "txt"}.contains(file.suffix().toLower()) || !file.isFile() ||
        !file.isReadable())
        return false;
    std::string head(2048, '\0');
    try {
        head.resize(openText(file.filePath())->read(head));
    } catch (const Error&) {
        return false; // The import of the file will say why.
    }
    return pathHeading.match(QString::fromStdString(head)).hasMatch();
}

/// `listed` is what a manifest states, which goes before the pattern.
ImportItem itemFor(const QString& path, const ImportSettings& settings, const Metadata& listed = {}) {
    ImportItem item{QDir::cleanPath(QFileInfo(path).absoluteFilePath()), settings.columns};
    if (!settings.pattern.isEmpty()) {
        if (const std::optional<Metadata> matched = matchPattern(settings.pattern, item.path))
            item.columns.insert(*matched);
        else if (listed.isEmpty())
            item.problem = Tr::tr("its path does not fit the pattern %1").arg(settings.pattern);
    }
    item.columns.insert(listed);
    return item;
}

void addFolder(const QString& folder, const ImportSettings& settings, std::vector<ImportItem>& items,
               QSet<QString>& visited, const Task& task) {
    static const QRegularExpression prose("^(readme|licen[cs]e|notes?|changelog)\\b",
                                          QRegularExpression::CaseInsensitiveOption);
    task.throwIfCancelled();
    std::error_code failure;
    const QString canonical =
        pathFromBytes(std::filesystem::weakly_canonical(pathBytes(folder), failure).string());
    if (visited.contains(canonical) || Project::existsAt(folder))
        return;
    visited.insert(canonical);
    // QDir would pass over names that are not UTF-8 without a word.
    QFileInfoList entries;
    for (const auto& entry : std::filesystem::directory_iterator(pathBytes(folder), failure))
        if (!entry.path().filename().string().starts_with('.'))
            entries << QFileInfo(pathFromBytes(entry.path().string()));
    if (failure)
        items.push_back({folder, {}, qt_error_string(failure.value())});
    std::sort(entries.begin(), entries.end(), [](const QFileInfo& left, const QFileInfo& right) {
        return naturalLess(left.fileName(), right.fileName());
    });
    for (const QFileInfo& entry : entries) {
        if (entry.fileName().compare("manifest.csv", Qt::CaseInsensitive) != 0)
            continue;
        for (const ImportItem& item : manifestItems(entry.filePath(), settings)) {
            items.push_back(item);
            visited.insert(item.path);
        }
    }
    for (const QFileInfo& entry : entries) {
        const QString path = QDir::cleanPath(entry.absoluteFilePath());
        if (std::filesystem::is_directory(pathBytes(path), failure))
            addFolder(path, settings, items, visited, task);
        else if (readableExtensions().contains(entry.suffix().toLower()) &&
                 !prose.match(entry.fileName()).hasMatch() && !visited.contains(path) && !isManifest(entry))
            items.push_back(itemFor(path, settings));
        if (items.size() > mostFiles)
            throw Error(Tr::tr("%1 holds more than %2 recordings; import it in parts")
                            .arg(folder, QString::number(mostFiles)));
    }
}

/// Lower-case, with the unit of "Rate (Hz)" dropped.
QStringList columnNames(const QStringList& header) {
    static const QRegularExpression unitSuffix(R"(^(rate|start|end)\s*[(\[](hz|s)[)\]]$)");
    QStringList names;
    for (const QString& heading : header) {
        const QString name = heading.toLower().replace(unitSuffix, "\\1");
        if (!name.isEmpty() && names.contains(name))
            throw Error(Tr::tr("two columns are named “%1”").arg(name));
        names << name;
    }
    return names;
}
} // namespace

ImportSettings ImportSettings::load(const QString& path) {
    const QJsonObject json = readStoredJson(path);
    return {ReadOptions::fromJson(json), jsonStrings(json["components"]), json["pattern"].toString(),
            jsonMap(json["columns"])};
}

void ImportSettings::save(const QString& path) const {
    QJsonObject json = read.toJson();
    json["components"] = jsonArray(components);
    json["pattern"] = pattern;
    json["columns"] = jsonObject(columns);
    writeStoredJson(path, json);
}

std::vector<ImportItem> manifestItems(const QString& manifest, const ImportSettings& settings) {
    TextTable table;
    QStringList names;
    try {
        table = readTextTable(manifest, "path");
        names = columnNames(table.header);
        if (table.rows.empty())
            throw Error(Tr::tr("it lists no recordings"));
    } catch (const Error& error) {
        throw Error(manifest + ": " + messageOf(error));
    }
    std::vector<ImportItem> items;
    for (size_t index = 0; index < table.rows.size(); ++index) {
        const QStringList& cells = table.rows[index];
        Metadata listed;
        bool unnamedCell = false;
        for (qsizetype at = 0; at < cells.size(); ++at) {
            unnamedCell = unnamedCell || (at >= names.size() && !cells[at].isEmpty());
            if (!cells[at].isEmpty() && !names.value(at).isEmpty())
                listed[names[at]] = cells[at];
        }
        const QString path = listed.take("path").replace('\\', '/');
        const QString row = Tr::tr("%1, row %2").arg(manifest, QString::number(table.rowNumbers[index]));
        if (path.isEmpty()) {
            items.push_back({row, {}, Tr::tr("the row has no path")});
            continue;
        }
        items.push_back(itemFor(QFileInfo(manifest).dir().filePath(path), settings, listed));
        // Spreadsheets that write decimal commas, and so other separators, group thousands with a point.
        static const QRegularExpression grouped(R"(^[1-9]\d{0,2}\.\d{3}$)");
        for (const QString& name : {column::rate, column::rpm})
            if (table.separator != ',' && grouped.match(listed.value(name)).hasMatch())
                items.back().problem =
                    Tr::tr(
                        "%1: the point in the %2 “%3” could mark decimals or thousands; write it without one")
                        .arg(row, name, listed.value(name));
        if (unnamedCell)
            items.back().problem = Tr::tr("%1 has more cells than the header").arg(row);
    }
    keepComponents(items, settings.components);
    return items;
}

std::vector<ImportItem> importItems(const QStringList& paths, const ImportSettings& settings,
                                    const Task& task) {
    std::vector<ImportItem> items;
    QSet<QString> visited;
    for (const QString& path : paths) {
        const size_t before = items.size();
        try {
            if (QFileInfo(path).isDir())
                addFolder(path, settings, items, visited, task);
            else if (isManifest(QFileInfo(path)))
                std::ranges::copy(manifestItems(path, settings), std::back_inserter(items));
            else
                items.push_back(itemFor(path, settings));
            if (items.size() == before && paths.size() == 1)
                items.push_back({path, {}, Tr::tr("the folder holds no recordings")});
        } catch (const Cancelled&) {
            throw;
        } catch (const Error& error) {
            items.push_back({path, {}, messageOf(error)});
        }
    }
    keepComponents(items, settings.components);
    return items;
}

void keepComponents(std::vector<ImportItem>& items, const QStringList& components) {
    if (!components.isEmpty())
        std::erase_if(items, [&](const ImportItem& item) {
            return !components.contains(expectedColumns(item).value(column::component), Qt::CaseInsensitive);
        });
}

void applyColumns(Recording& recording, const Metadata& columns) {
    for (auto entry = columns.begin(); entry != columns.end(); ++entry)
        recording.setValue(entry.key(), entry.value());
    const Channel& main = recording.mainChannel();
    if (main.rate > 0 && recording.labelledSpan(main).size() <= 0)
        throw Error(Tr::tr("its start and end leave nothing of its %1 s")
                        .arg(static_cast<double>(main.samples) / main.rate));
}

Metadata expectedColumns(const ImportItem& item) {
    Metadata columns = layoutOf(item.path).metadata;
    columns.insert(item.columns);
    return columns;
}

void writeManifest(const QString& path, const std::vector<Recording>& recordings) {
    const QStringList columns = columnsOf(recordings) << column::rate;
    TextTable table{QStringList("path") + columns};
    for (const Recording& recording : recordings) {
        QStringList row(recording.source.isEmpty()
                            ? QString()
                            : QFileInfo(path).absoluteDir().relativeFilePath(recording.source));
        for (const QString& name : columns)
            row << recording.value(name);
        table.rows.push_back(row);
    }
    writeFile(path, toCsv(table));
}

} // namespace bogie
