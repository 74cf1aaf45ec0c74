#include "core/formats/fields.h"

#include "core/base/text.h"
#include "core/signal/units.h"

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
    static const QRegularExpression rate("^(fs|sr|sf|srate|fsamp(le)?|rate|(sampl(e|ing)|scan)(rate|freq("
                                         "uency)?)|abtastrate|采样(频)?率)(hz)?$");
    static const QRegularExpression step(
        "^(dt|delta[tx]|wfincrement|timestep|sampl(e|ing)(interval|period))$");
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
    const Meaning meaning = meaningOf(path);
    if (meaning == Meaning::None || !(value > 1e-10 && value < 1e10))
        return;
    const NameAndUnit own = ownName(path);
    const QString stated = unit.isEmpty() ? own.unit : unit.toLower();
    if (meaning == Meaning::Step)
        value = formatNumber(1 / (value * secondsPerUnit(stated).value_or(1)), 9).toDouble();
    else if (stated == "khz" || stated == "ks/s")
        value *= 1000;
    fields_.push_back({path, meaning == Meaning::Step ? Meaning::Rate : meaning, value, own.name == "rate"});
}

void Fields::add(const QString& path, const QString& text) {
    static const QRegularExpression quantity(R"(^\s*([\d.,]+(?:[eE][+-]?\d+)?)\s*([^\d\s]*)\s*$)");
    const QRegularExpressionMatch match = quantity.match(text);
    if (const std::optional<double> value = parseNumber(match.captured(1)))
        add(path, *value, match.captured(2));
}

double Fields::nearest(const QString& channel, Meaning meaning) const {
    std::pair<bool, qsizetype> bestRank{false, -1};
    double best = 0;
    for (const Field& field : fields_) {
        if (field.meaning != meaning)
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
