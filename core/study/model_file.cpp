#include "core/study/model_file.h"

#include "core/base/files.h"
#include "core/base/hash.h"
#include "core/base/json.h"
#include "core/base/text.h"

#include <QFile>
#include <QFileInfo>
#include <QJsonDocument>

#include <algorithm>

namespace bogie {

namespace {
const QByteArray modelSignature = "bogiescope-model\n";
constexpr int64_t longestHeader = 200'000'000;
constexpr int mostPlanes = 256;

void openForReading(QFile& file) {
    if (!file.open(QIODevice::ReadOnly))
        throw Error(Tr::tr("cannot read %1: %2").arg(file.fileName(), file.errorString()));
}

void forEachBlock(QFile& file, const std::function<void(const QByteArray&)>& use) {
    for (QByteArray block; !(block = file.read(1 << 20)).isEmpty();)
        use(block);
}

QString digestOfRest(QFile& file) {
    Hasher hasher;
    forEachBlock(file, [&](const QByteArray& block) { hasher.add(std::as_bytes(std::span(block))); });
    return hasher.digest();
}

bool isSound(const TrainedModel& model) {
    return model.classes.size() >= 2 && model.classes.size() <= 10000 && !model.channels.isEmpty() &&
           model.channels.size() <= mostPlanes && model.rate > 0 && model.length >= 32 &&
           model.length <= 4'000'000 && model.temperature > 0 && !model.training.empty() &&
           std::ranges::all_of(model.training, [&](const Fingerprint& each) {
               return each.label >= 0 && each.label < model.classes.size() && !each.values.empty() &&
                      each.values.size() == model.training[0].values.size();
           });
}
} // namespace

TrainedModel TrainedModel::load(const QString& path) {
    QFile file(path);
    openForReading(file);
    if (file.read(modelSignature.size()) != modelSignature)
        throw Error(Tr::tr("%1 is not a model file; save one from a comparison").arg(path));
    QByteArray header;
    while (!header.endsWith('\n') && !file.atEnd() && header.size() < longestHeader)
        header += file.readLine(1 << 20);
    const QJsonObject json = QJsonDocument::fromJson(header).object();
    if (!json.isEmpty())
        checkStorageFormat(path, json["format"].toInt());
    TrainedModel model{json["model"].toString(),
                       jsonStrings(json["classes"]),
                       jsonStrings(json["channels"]),
                       json["rate"].toDouble(),
                       json["window_samples"].toInteger(),
                       json["temperature"].toDouble(),
                       jsonVector<Fingerprint>(json["training"]),
                       json["provenance"].toObject(),
                       json["scores"].toObject(),
                       QFileInfo(path).absoluteFilePath(),
                       file.pos(),
                       json["weights"].toString()};
    if (!isSound(model) || digestOfRest(file) != model.weightsDigest)
        throw Error(Tr::tr("the model file %1 is damaged or cut short").arg(path));
    modelNamed(model.model);
    return model;
}

void TrainedModel::save(const QString& target, const QString& weightsPath) const {
    QFile weights(weightsPath);
    openForReading(weights);
    const QJsonObject header{{"format", storageFormat},
                             {"model", model},
                             {"classes", jsonArray(classes)},
                             {"channels", jsonArray(channels)},
                             {"rate", rate},
                             {"window_samples", qint64(length)},
                             {"temperature", temperature},
                             {"training", jsonArray(training)},
                             {"provenance", provenance},
                             {"scores", scores},
                             {"weights", digestOfRest(weights)}};
    weights.seek(0);
    writeFile(target, [&](QIODevice& file) {
        file.write(modelSignature + QJsonDocument(header).toJson(QJsonDocument::Compact) + '\n');
        forEachBlock(weights, [&](const QByteArray& block) { file.write(block); });
    });
}

QString TrainedModel::summary() const {
    return Tr::tr("%1, trained on “%2”: %3. It scored %4% on %5 held-out windows, %6.")
        .arg(modelNamed(model).title, provenance["study"].toString(), abridged(classes, 10),
             formatNumber(100 * scores["accuracy"].toDouble(), 4), QString::number(scores["windows"].toInt()),
             Split::parse(provenance["split"].toString("time")).description());
}

void startFromModel(StudySpec& spec, const QString& path) {
    const TrainedModel model = TrainedModel::load(path);
    spec.startModel = model.path;
    spec.startWeights = model.weightsDigest;
    spec.models = QStringList(model.model);
    spec.rate = model.rate;
    spec.window = static_cast<double>(model.length) / model.rate;
    spec.stricterSplit = false;
    if (spec.channels.isEmpty() && model.channels.size() > 1)
        spec.channels = model.channels;
}

} // namespace bogie
