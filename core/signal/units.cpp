#include "core/signal/units.h"

#include <QMap>
#include <QRegularExpression>

namespace bogie {

namespace {
std::optional<double> lookUp(const QMap<QString, double>& factors, const QString& unit) {
    // Compatibility forms make "²" a 2, and both mu signs the same.
    const auto factor =
        factors.find(unit.normalized(QString::NormalizationForm_KC).toLower().remove(' ').remove('^'));
    return factor == factors.end() ? std::nullopt : std::optional(*factor);
}
} // namespace

std::optional<double> secondsPerUnit(const QString& unit) {
    static const QMap<QString, double> factors{{"s", 1},
                                               {"sec", 1},
                                               {"secs", 1},
                                               {"second", 1},
                                               {"seconds", 1},
                                               {"秒", 1},
                                               {"ms", 1e-3},
                                               {"msec", 1e-3},
                                               {"millis", 1e-3},
                                               {"milliseconds", 1e-3},
                                               {"us", 1e-6},
                                               {"μs", 1e-6},
                                               {"microseconds", 1e-6},
                                               {"ns", 1e-9},
                                               {"nanoseconds", 1e-9},
                                               {"min", 60}};
    return lookUp(factors, unit);
}

std::optional<double> accelerationPerUnit(const QString& unit) {
    static const QMap<QString, double> factors{{"g", standardGravity},
                                               {"mg", standardGravity / 1000},
                                               {"m/s2", 1},
                                               {"m/s/s", 1},
                                               {"ms-2", 1},
                                               {"mm/s2", 1e-3},
                                               {"in/s2", 0.0254}};
    return lookUp(factors, unit);
}

bool isUnit(const QString& text) {
    static const QRegularExpression others(
        "^([mkμu]?(v|a|n|pa|w|m|hz|nm|m/s)|volts?|rpm|1/min|r/min|db|°c|deg|rad(/s)?|in/s|%|-)$",
        QRegularExpression::CaseInsensitiveOption);
    return secondsPerUnit(text) || accelerationPerUnit(text) ||
           others.match(text.normalized(QString::NormalizationForm_KC)).hasMatch();
}

NameAndUnit splitUnit(const QString& heading) {
    static const QRegularExpression pattern(R"(^(.*?)\s*(?|\[([^\]]*)\]|\(([^)]*)\)|/\s*(\S+))$)");
    const QRegularExpressionMatch match = pattern.match(heading);
    const QString unit = match.captured(2).trimmed();
    // Square brackets hold a unit unless they hold an index.
    const bool bracketed = heading.endsWith(']') && !unit.isEmpty() && !unit[0].isDigit();
    if (match.hasMatch() && (bracketed || isUnit(unit)))
        return {match.captured(1), unit};
    return {heading, {}};
}

} // namespace bogie
