#include "core/workflow/run_details.h"

#include "core/base/files.h"
#include "core/base/text.h"

#include <QFile>
#include <QJsonDocument>

#include <algorithm>
#include <map>

namespace bogie {

namespace {
const QString detailsName = "details.json";

QString embeddingName(const QString& stage) {
    return "tsne-" + stage + ".json";
}

/// A damaged file goes, which leaves its run to be trained again.
QJsonObject detailsOf(const Project& project, const Run& run) {
    const QString path = project.runFile(run.id, detailsName);
    QJsonObject details =
        hasRunDetails(project, run) ? QJsonDocument::fromJson(readFile(path)).object() : QJsonObject();
    if (details.isEmpty()) {
        QFile::remove(project.runFile(run.id, detailsName, true));
        throw Error(
            Tr::tr("the stored features of this run are damaged; start the study again to restore them"));
    }
    checkStorageFormat(path, details["format"].toInt());
    return details;
}

Grid gridOf(const QJsonValue& picture) {
    const std::vector<float> values = jsonVector<float>(picture["values"]);
    const int width = picture["width"].toInt();
    if (width < 1 || values.empty() || values.size() % width != 0)
        throw Error(Tr::tr("the stored features of this run are damaged"));
    Grid grid(static_cast<int>(values.size() / width), width);
    std::ranges::transform(values, grid.values.begin(), [](float value) { return value / 4095; });
    return grid;
}
} // namespace

QString runTitle(const Study& study, const Run& run) {
    const Fold& fold = study.folds[run.fold];
    QString title = Tr::tr("%1 at %2%").arg(modelNamed(run.model).title, formatNumber(100 * fold.fraction));
    if (!fold.name.isEmpty())
        title +=
            ", " + (fold.split.kind == Split::Kind::HoldOut
                        ? Tr::tr("%1 held out")
                        : (fold.split.kind == Split::Kind::Each ? Tr::tr("trained on %1") : QString("%1")))
                       .arg(fold.name);
    return study.spec.seeds > 1 ? Tr::tr("%1, seed %2").arg(title, QString::number(fold.seed)) : title;
}

QStringList embeddedStages(const Model& model) {
    return model.network.contains("attention-bilstm") ? QStringList{"input", "bilstm", "features"}
                                                      : QStringList{"features"};
}

std::vector<int> explainedWindows(const Study& study, const Run& run) {
    std::map<int, int> firstOfClass;
    for (const int window : study.folds[run.fold].windows(Fold::Test))
        firstOfClass.emplace(study.data.windows[window].label, window);
    std::vector<int> windows;
    for (auto entry = firstOfClass.begin(); entry != firstOfClass.end() && windows.size() < 24; ++entry)
        windows.push_back(entry->second);
    return windows;
}

void storeRunDetails(const Project& project, const Run& run, QJsonObject& result) {
    QJsonObject details;
    for (const char* part : {"stages", "saliency", "attention"})
        details[part] = result.take(part);
    for (const QString& stage : details["stages"].toObject().keys())
        QFile::remove(project.runFile(run.id, embeddingName(stage), true)); // Of an earlier training.
    writeStoredJson(project.runFile(run.id, detailsName, true), details);
}

bool hasRunDetails(const Project& project, const Run& run) {
    return QFile::exists(project.runFile(run.id, detailsName));
}

std::vector<Point> embedding(const Project& project, const Run& run, const QString& stage, const Task& task) {
    const QString name = embeddingName(stage);
    std::vector<Point> points;
    try {
        const auto flat = jsonVector<float>(readStoredJson(project.runFile(run.id, name))["points"]);
        for (size_t at = 0; at + 1 < flat.size(); at += 2)
            points.push_back({flat[at], flat[at + 1]});
        return points;
    } catch (const Error&) {
        points = tsne(gridOf(detailsOf(project, run).value("stages")[stage]), {}, task);
    }
    QJsonArray flat;
    for (const Point point : points)
        flat << point.x << point.y;
    try {
        writeStoredJson(project.runFile(run.id, name, true), {{"points", flat}});
    } catch (const Error&) {
        return points; // A read-only project still shows its plots.
    }
    return points;
}

std::vector<Grid> explanationMaps(const Project& project, const Run& run, const QString& kind) {
    std::vector<Grid> maps;
    for (const QJsonValue picture : detailsOf(project, run).value(kind).toArray())
        maps.push_back(gridOf(picture));
    return maps;
}

} // namespace bogie
