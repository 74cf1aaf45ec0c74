#include "core/formats/text/cells.h"

#include <QRegularExpression>

#include <fast_float/fast_float.h>

#include <algorithm>

namespace bogie {

namespace {
constexpr std::string_view blanks = " \t\r";

std::string_view trimmed(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::optional<double> parsePlain(std::string_view cell, char decimalMark) {
    if (cell.starts_with('+'))
        cell.remove_prefix(1);
    double value = 0;
    const char* end = cell.data() + cell.size();
    const auto result = fast_float::from_chars_advanced(
        cell.data(), end, value, fast_float::parse_options(fast_float::general, decimalMark));
    return result.ec == std::errc() && result.ptr == end ? std::optional(value) : std::nullopt;
}

bool isAsciiDigit(char character) {
    return character >= '0' && character <= '9';
}
} // namespace

void splitCells(std::string_view line, char separator, std::vector<std::string_view>& cells) {
    cells.clear();
    const bool spaced = separator == ' ';
    if (spaced)
        line = trimmed(line);
    for (size_t start = 0;;) {
        size_t end = std::min(line.find_first_not_of(' ', start), line.size());
        // A quote opens only at the start of a cell, so that 5" stays a length.
        while (end < line.size() && line[end] == '"')
            end = std::min(line.find('"', end + 1), line.size() - 1) + 1;
        end = std::min(spaced ? line.find_first_of(blanks, end) : line.find(separator, end), line.size());
        std::string_view cell = trimmed(line.substr(start, end - start));
        if (cell.size() >= 2 && cell.front() == '"' && cell.back() == '"')
            cell = trimmed(cell.substr(1, cell.size() - 2));
        cells.push_back(cell);
        if (end == line.size())
            return;
        start = spaced ? line.find_first_not_of(blanks, end) : end + 1;
    }
}

QString cellText(std::string_view cell) {
    return QString::fromUtf8(cell.data(), std::ssize(cell))
        .replace("\"\"", "\"")
        .replace(QChar::Nbsp, ' ')
        .trimmed()
        .normalized(QString::NormalizationForm_C);
}

std::optional<double> parseCell(std::string_view cell, char decimalMark) {
    if (const std::optional<double> value = parsePlain(cell, decimalMark))
        return value;
    if (cell.size() > 64 || std::none_of(cell.begin(), cell.end(), isAsciiDigit) ||
        std::ranges::any_of(cell, [](char each) { return each == ':' || (each > 'e' && each <= 'z'); }))
        return std::nullopt;
    static const QRegularExpression groupedWithPoint(
        R"(^[+-]?\d{1,3}([, '’]\d{3})+\.\d+$|^[+-]?\d{1,3}([ '’]\d{3})+$)");
    static const QRegularExpression groupedWithComma(
        R"(^[+-]?\d{1,3}([. '’]\d{3})+,\d+$|^[+-]?\d{1,3}([ '’]\d{3})+$)");
    QString text = cellText(cell).normalized(QString::NormalizationForm_KC).replace(u'−', '-');
    if ((decimalMark == '.' ? groupedWithPoint : groupedWithComma).match(text).hasMatch())
        text.remove(decimalMark == '.' ? ',' : '.').remove(' ').remove('\'').remove(u'’');
    return parsePlain(text.replace('D', 'e').toStdString(),
                      decimalMark); // Fortran marks a double's exponent with D.
}

std::optional<double> parseClockTime(std::string_view cell) {
    const size_t colon = cell.find(':');
    if (colon == std::string_view::npos || colon == 0 || !isAsciiDigit(cell[colon - 1]))
        return std::nullopt;
    size_t at = colon >= 2 && isAsciiDigit(cell[colon - 2]) ? colon - 2 : colon - 1;
    double seconds = 0;
    int parts = 0;
    for (; parts < 3 && at < cell.size() && isAsciiDigit(cell[at]); ++parts) {
        double part = 0;
        for (; at < cell.size() && isAsciiDigit(cell[at]); ++at)
            part = 10 * part + (cell[at] - '0');
        seconds = 60 * seconds + part;
        at += parts < 2 && at < cell.size() && cell[at] == ':' ? 1 : 0;
    }
    if (parts < 2)
        return std::nullopt;
    if (at < cell.size() && (cell[at] == '.' || cell[at] == ',' || cell[at] == ':')) {
        double fraction = 0;
        double scale = 1;
        for (++at; at < cell.size() && isAsciiDigit(cell[at]) && scale < 1e15; ++at) {
            fraction = 10 * fraction + (cell[at] - '0');
            scale *= 10;
        }
        seconds += fraction / scale;
    }
    constexpr double halfADay = 43200;
    if (cell.ends_with('M') || cell.ends_with('m'))
        seconds = std::fmod(seconds, halfADay) + ((cell[cell.size() - 2] | ' ') == 'p' ? halfADay : 0);
    return seconds;
}

bool isMissingValue(std::string_view cell) {
    static const QRegularExpression words(
        "^(|-+|–|—|\\?|\\.|n/?a|null|none|nil|missing|[+-]?(nan|inf)|#[a-z/0]+[!?]?|-?1\\.#\\w+)$",
        QRegularExpression::CaseInsensitiveOption);
    return cell.empty() || (cell.size() < 12 && words.match(cellText(cell)).hasMatch());
}

std::string_view takeLine(std::string_view& text, char newline) {
    std::string_view line = text.substr(0, text.find(newline));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    while (line.ends_with('\r'))
        line.remove_suffix(1);
    return line;
}

} // namespace bogie
