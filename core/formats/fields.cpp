#include "core/formats/fields.h"

#include "core/base/text.h"
#include "core/signal/units.h"

#include <QRegularExpression>

namespace bogie {

namespace {
NameAndUnit ownName(const QString& path) {
    static const QRegularExpression owner("^.*[./@](?![^(\\[]*[)\\]])");
    static const QRegularExpression separators("[\\s_-]");
    NameAndUnit own = splitUnit(QString(path).remove(owner).toLower());
    own.name.remove(separators);
    return own;
}
} // namespace

Fields::Meaning Fields::meaningOf(const QString& path) {
    static const QRegularExpression rate("^(fs|sr|sf|srate|fsamp(le)?|rate|.*(sampl(e|ing)|scan)(rate|freq("
                                         "uency)?)|abtastrate|采样(频)?率)(k?hz)?$");
    static const QRegularExpression step(
        "^(dt|ts|tinterval|delta[tx]|(wf)?increment|timestep|sampl(e|ing)(interval|period))$");
    static const QRegularExpression speed("^(x\\d+|(shaft|motor|rotation(al)?)?(speed)?)rpm$");
    const NameAndUnit own = ownName(path);
    if (rate.match(own.name).hasMatch())
        return Meaning::Rate;
    if (step.match(own.name).hasMatch())
        return Meaning::Step;
    return speed.match(own.name).hasMatch() || (own.name.endsWith("speed") && own.unit == "rpm")
               ? Meaning::Speed
               : Meaning::None;
}

bool Fields::isUsual(const QString& path) {
    return meaningOf(path) != Meaning::None;
}

void Fields::add(const QString& path, double value, const QString& unit) {
    // "fs_current" is the rate of the variable "current".
    static const QRegularExpression ofOneVariable(
        R"(^(.*[./])?(?|(?:fs|sr)_(?!k?hz$)(\w+)|(\w+)_(?:fs|sr))$)",
        QRegularExpression::CaseInsensitiveOption);
    if (const QRegularExpressionMatch match = ofOneVariable.match(path); match.hasMatch())
        return add(match.captured(1) + match.captured(2) + "@fs", value, unit);
    const Meaning meaning = meaningOf(path);
    if (meaning == Meaning::None || !(value > 1e-10 && value < 1e10))
        return;
    const NameAndUnit own = ownName(path);
    const QString stated = unit.isEmpty() ? own.unit : unit.toLower();
    if (meaning == Meaning::Rate && isUnit(stated) && !stated.endsWith("hz"))
        return; // "FS: 10 V" is a full scale.
    if (meaning == Meaning::Step)
        value = formatNumber(1 / (value * secondsPerUnit(stated).value_or(1)), 9).toDouble();
    else if (stated == "khz" || stated == "ks/s" || own.name.endsWith("khz"))
        value *= 1000;
    fields_.push_back({path, meaning == Meaning::Step ? Meaning::Rate : meaning, value, own.name == "rate"});
}

void Fields::add(const QString& path, const QString& text) {
    static const QRegularExpression quantity(R"(^\s*([\d.,]+(?:[eE][+-]?\d+)?)\s*([^\d\s]*)\s*$)");
    const QRegularExpressionMatch match = quantity.match(text);
    static const QRegularExpression groupedHertz(R"(^\s*[1-9]\d{0,2}\.\d00\s*(hz)?\s*$)",
                                                 QRegularExpression::CaseInsensitiveOption);
    if (meaningOf(path) == Meaning::Rate && !path.contains("khz", Qt::CaseInsensitive) &&
        groupedHertz.match(text).hasMatch())
        return; // "25.600 Hz" may be 25600.
    if (const std::optional<double> value = parseNumber(match.captured(1)))
        add(path, *value, match.captured(2));
}

bool Fields::namesUnit(const QString& path) {
    return QStringList{"unit", "units"}.contains(ownName(path).name);
}

void Fields::addUnit(const QString& path, const QString& unit) {
    units_[path.left(std::max(path.lastIndexOf('.'), path.lastIndexOf('/')) + 1)] = unit.trimmed();
}

QString Fields::unitFor(const QString& channel) const {
    return units_.value(channel.left(std::max(channel.lastIndexOf('.'), channel.lastIndexOf('/')) + 1));
}

double Fields::nearest(const QString& channel, Meaning meaning) const {
    std::pair<bool, qsizetype> bestRank{false, -1};
    double best = 0;
    for (const Field& field : fields_) {
        if (field.meaning != meaning ||
            (field.path.contains('@') && !channel.startsWith(field.path.section('@', 0, -2))))
            continue;
        const qsizetype shared =
            std::mismatch(channel.begin(), channel.end(), field.path.begin(), field.path.end()).first -
            channel.begin();
        const std::pair rank(!field.vague, shared);
        if (rank > bestRank)
            best = field.value;
        else if (rank == bestRank && std::abs(field.value - best) > 1e-4 * best)
            best = 0;
        bestRank = std::max(bestRank, rank);
    }
    return best;
}

} // namespace bogie
