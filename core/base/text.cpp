#include "core/base/text.h"

#include "core/base/error.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace bogie {

QString formatNumber(double value, int digits) {
    return QString::number(QString::number(value, 'g', digits).toDouble(), 'g', 15);
}

QString formatDuration(double seconds) {
    if (seconds < 90)
        return Tr::tr("%1 s").arg(std::max(1.0, std::round(seconds)));
    if (seconds < 5400)
        return Tr::tr("%1 min").arg(std::round(seconds / 60));
    return Tr::tr("%1 h").arg(seconds / 3600, 0, 'f', 1);
}

std::optional<double> parseNumber(const QString& text) {
    static const QRegularExpression grouped("^[+-]?[1-9]\\d{0,2},\\d{3}$");
    static const QRegularExpression groupSpace("(?<=\\d)[ '](?=\\d{3}\\b)");
    QString plain = text.normalized(QString::NormalizationForm_KC).trimmed().remove(groupSpace);
    if (grouped.match(plain).hasMatch())
        return std::nullopt;
    bool valid = false;
    const double value = plain.replace(',', '.').toDouble(&valid);
    return valid && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

QString naturalKey(const QString& text) {
    QString key;
    for (qsizetype at = 0; at < text.size();) {
        qsizetype digits = 0;
        while (at + digits < text.size() && text[at + digits].isDigit())
            ++digits;
        const bool decimals = at >= 2 && text[at - 1] == '.' && text[at - 2].isDigit();
        key += digits > 0 ? text.mid(at, digits).rightJustified(decimals ? 0 : 12, '0')
                          : QString(text[at].toCaseFolded());
        at += std::max<qsizetype>(digits, 1);
    }
    return key;
}

bool naturalLess(const QString& left, const QString& right) {
    return std::pair(naturalKey(left), left) < std::pair(naturalKey(right), right);
}

QStringList sortedUnique(QStringList values) {
    values.removeDuplicates();
    std::sort(values.begin(), values.end(), naturalLess);
    return values;
}

QString abridged(const QStringList& items, int shown) {
    if (items.size() <= shown)
        return items.join(", ");
    return Tr::tr("%1 and %2 more")
        .arg(items.mid(0, shown).join(", "), QString::number(items.size() - shown));
}

} // namespace bogie
