#include "core/machine/catalogue.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/json.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QStandardPaths>

#include <optional>

namespace bogie {

namespace {
/// docs/simulator.md gives the sources.
const QList<std::pair<QString, QString>>& builtInBearings() {
    static const QList<std::pair<QString, QString>> bearings{
        {"6205", "elements=9,diameter=7.94,pitch=39.04"},
        {"6203", "elements=8,diameter=6.746,pitch=28.499"},
        {"32305", "bpfo=5.111,bpfi=7.889,bsf=2.203,ftf=0.393,pitch=43.5,roller=16"},
        {"352213", "bpfo=8.071,bpfi=10.929,bsf=3.164,ftf=0.425,pitch=92.5,roller=22"},
        {"UER204", "elements=8,diameter=7.92,pitch=34.55"},
        {"ZA-2115", "elements=16,diameter=8.407,pitch=71.501,angle=15.17,roller=8.4"},
    };
    return bearings;
}

QString userCataloguePath() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) +
           "/bogiescope/bearings.json";
}

QMap<QString, QString> userBearings() {
    return QFileInfo::exists(userCataloguePath()) ? jsonMap(readStoredJson(userCataloguePath())["bearings"])
                                                  : QMap<QString, QString>();
}

std::optional<Bearing> builtInBearing(const QString& name) {
    // Seals, shields and clearance do not change the orders.
    static const QRegularExpression trimmings(R"(^SKF\s*|(?<=\d)([-/ ]?(2?RS[1HL]?|2?ZZ?|C[2-5]))+$)",
                                              QRegularExpression::CaseInsensitiveOption);
    for (const auto& [known, definition] : builtInBearings())
        if (known.compare(name.trimmed().remove(trimmings), Qt::CaseInsensitive) == 0)
            return Bearing::fromDefinition(known, definition);
    return std::nullopt;
}
} // namespace

QStringList bearingNames() {
    QStringList names;
    for (const auto& entry : builtInBearings())
        names << entry.first;
    return names + userBearings().keys();
}

Bearing bearingNamed(const QString& text) {
    if (text.contains('='))
        return Bearing::fromDefinition(text, text);
    if (const std::optional<Bearing> bearing = builtInBearing(text))
        return *bearing;
    const QString definition = userBearings().value(text);
    if (definition.isEmpty())
        throw Error(Tr::tr("the catalogue has no bearing “%1”; choose from %2, or give orders as "
                           "bpfo=3.585,bpfi=5.415,bsf=2.357,ftf=0.398")
                        .arg(text, bearingNames().join(", ")));
    return Bearing::fromDefinition(text, definition);
}

void saveBearing(const QString& name, const QString& definition) {
    if (name.isEmpty() || name.contains('=') || builtInBearing(name))
        throw Error(Tr::tr("a bearing needs a name without “=” that no built-in bearing has"));
    Bearing::fromDefinition(name, definition);
    QMap<QString, QString> bearings = userBearings();
    bearings[name] = definition;
    makeFolder(QFileInfo(userCataloguePath()).path());
    writeStoredJson(userCataloguePath(), {{"bearings", jsonObject(bearings)}});
}

} // namespace bogie
