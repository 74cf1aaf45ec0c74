#pragma once

#include <QStringList>

#include <optional>

namespace bogie {

/// With a decimal point in every locale, and no exponent for everyday sizes.
QString formatNumber(double value, int digits = 10);
/// As "40 s", "12 min" or "3.5 h".
QString formatDuration(double seconds);

/// A finite number as a person types it, with a decimal point or comma. "12,000" is ambiguous and gives
/// nothing.
std::optional<double> parseNumber(const QString& text);

/// Orders "WC2" before "WC10", the same way in every locale.
QString naturalKey(const QString& text);
bool naturalLess(const QString& left, const QString& right);
QStringList sortedUnique(QStringList values);

/// The first few items and a count of the rest.
QString abridged(const QStringList& items, int shown = 6);

} // namespace bogie
