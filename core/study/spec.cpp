#include "core/study/spec.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/study/recipe.h"

#include <QRegularExpression>

namespace bogie {

QString joinValues(QStringList values) {
    return values.replaceInStrings(",", "%2C").replaceInStrings("/", "%2F").join(',');
}

QStringList splitValues(const QString& list) {
    return list.split(',').replaceInStrings("%2C", ",").replaceInStrings("%2F", "/");
}

Split Split::parse(const QString& text) {
    static const QRegularExpression byColumn("^(by|each|within):(.+)$");
    static const QRegularExpression picked("^pick:([^=]+)=([^/]+)/(.+)$");
    if (text == "time" || text == "random")
        return {text == "time" ? Kind::Time : Kind::Random};
    if (const QRegularExpressionMatch match = byColumn.match(text); match.hasMatch())
        return {match.captured(1) == "by" ? Kind::HoldOut
                                          : (match.captured(1) == "each" ? Kind::Each : Kind::Within),
                match.captured(2).toLower()};
    const QRegularExpressionMatch match = picked.match(text);
    if (!match.hasMatch())
        throw Error(Tr::tr("the split is time, random, within:COLUMN, by:COLUMN, each:COLUMN or "
                           "pick:COLUMN=A,B/C,D, not “%1”")
                        .arg(text));
    return {Kind::Pick, match.captured(1).toLower(), splitValues(match.captured(2)),
            splitValues(match.captured(3))};
}

QString Split::text() const {
    switch (kind) {
    case Kind::Time:
        return "time";
    case Kind::Random:
        return "random";
    case Kind::Within:
        return "within:" + column;
    case Kind::HoldOut:
        return "by:" + column;
    case Kind::Each:
        return "each:" + column;
    case Kind::Pick:
        break;
    }
    return "pick:" + column + '=' + joinValues(trainValues) + '/' + joinValues(testValues);
}

QString Split::description() const {
    switch (kind) {
    case Kind::Time:
        return Tr::tr("split by time: training and test share recordings, but no sample");
    case Kind::Random:
        return Tr::tr("split at random: training and test are neighbouring windows of the same recordings");
    case Kind::Within:
        return Tr::tr("split by time within each %1: training and test share recordings, but no sample")
            .arg(column);
    case Kind::HoldOut:
        return Tr::tr("each %1 held out in turn: training and test share no recording and no %1").arg(column);
    case Kind::Each:
        return Tr::tr("trained on each %1 in turn and tested on the others: no recording is shared")
            .arg(column);
    case Kind::Pick:
        break;
    }
    return Tr::tr("trained on %1 %2 and tested on %3: no recording is shared")
        .arg(column, trainValues.join(", "), testValues.join(", "));
}

void StudySpec::check() const {
    if (models.isEmpty() || fractions.empty())
        throw Error(Tr::tr("choose at least one model and one training fraction"));
    for (const QString& model : models)
        modelNamed(model);
    for (const double fraction : fractions)
        if (!(fraction > 0 && fraction <= 1) || (fraction == 1 && split.sharesRecordings()))
            throw Error(Tr::tr("a training fraction lies above 0 and below 1, and may be 1 when whole "
                               "recordings are held out; not %1")
                            .arg(formatNumber(fraction)));
    if (seeds < 1 || seeds > 100)
        throw Error(Tr::tr("the number of seeds is from 1 to 100"));
    if (!(window > 0 && window <= 60))
        throw Error(Tr::tr("a window lasts more than 0 and at most 60 s"));
    if (snr && !(std::abs(*snr) <= 100))
        throw Error(Tr::tr("the SNR is from −100 to 100 dB"));
    if (split.kind == Split::Kind::Pick && (split.trainValues.isEmpty() || split.testValues.isEmpty()))
        throw Error(Tr::tr("pick at least one %1 for training and one for testing").arg(split.column));
    for (const QString& value : split.trainValues)
        if (split.testValues.contains(value))
            throw Error(Tr::tr("%1 cannot be picked for both training and testing").arg(value));
    checkRecipe(recipe, overrides);
}

bool StudySpec::takes(const Recording& recording) const {
    for (auto filter = where.begin(); filter != where.end(); ++filter)
        if (!filter->contains(recording.value(filter.key())))
            return false;
    return true;
}

std::vector<std::optional<double>> StudySpec::noiseLevels() const {
    std::vector<std::optional<double>> levels{snr};
    if (noiseSweep)
        levels.insert(levels.end(), {-10, -7, -4, -2, 0, 2, 4, 7, 10});
    return levels;
}

QJsonObject StudySpec::toJson() const {
    QJsonObject filters;
    for (auto filter = where.begin(); filter != where.end(); ++filter)
        filters[filter.key()] = jsonArray(*filter);
    QJsonObject settings;
    for (auto setting = overrides.begin(); setting != overrides.end(); ++setting)
        settings[setting.key()] = *setting;
    return {{"name", name},
            {"where", filters},
            {"label", labelColumn},
            {"channels", jsonArray(channels)},
            {"models", jsonArray(models)},
            {"fractions", jsonArray(fractions)},
            {"seeds", seeds},
            {"recipe", recipe},
            {"set", settings},
            {"split", split.text()},
            {"window", window},
            {"snr", snr ? QJsonValue(*snr) : QJsonValue()},
            {"noise_sweep", noiseSweep},
            {"stricter_split", stricterSplit},
            {"shuffle_labels", shuffleLabels},
            {"start_model", startModel},
            {"start_weights", startWeights},
            {"rate", rate}};
}

StudySpec StudySpec::fromJson(const QJsonObject& json) {
    StudySpec spec;
    spec.name = json["name"].toString();
    const QJsonObject filters = json["where"].toObject();
    for (auto filter = filters.begin(); filter != filters.end(); ++filter)
        spec.where[filter.key()] = jsonStrings(filter.value());
    const QJsonObject settings = json["set"].toObject();
    for (auto setting = settings.begin(); setting != settings.end(); ++setting)
        spec.overrides[setting.key()] = setting.value().toDouble();
    spec.labelColumn = json["label"].toString(spec.labelColumn);
    spec.channels = jsonStrings(json["channels"]);
    if (json.contains("models"))
        spec.models = jsonStrings(json["models"]);
    if (json.contains("fractions"))
        spec.fractions = jsonVector<double>(json["fractions"]);
    spec.seeds = json["seeds"].toInt(spec.seeds);
    spec.recipe = json["recipe"].toString(spec.recipe);
    spec.split = Split::parse(json["split"].toString("time"));
    spec.window = json["window"].toDouble(spec.window);
    if (json["snr"].isDouble())
        spec.snr = json["snr"].toDouble();
    spec.noiseSweep = json["noise_sweep"].toBool();
    spec.stricterSplit = json["stricter_split"].toBool();
    spec.shuffleLabels = json["shuffle_labels"].toBool();
    spec.startModel = json["start_model"].toString();
    spec.startWeights = json["start_weights"].toString();
    spec.rate = json["rate"].toDouble();
    return spec;
}

} // namespace bogie
