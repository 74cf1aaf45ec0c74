#include "core/formats/text/rows.h"

#include "core/formats/text/cells.h"
#include "core/formats/text/plain_decimal.h"

#include <QRegularExpression>

#include <fast_float/fast_float.h>

#include <algorithm>

namespace bogie {

RowBlock::RowBlock(const Dialect& dialect)
    : dialect_(dialect),
      allNumbers_(
          dialect.separator != dialect.decimalMark &&
          std::ranges::all_of(dialect.kinds, [](CellKind kind) { return kind == CellKind::Number; })) {
    for (size_t column = 0; column < dialect.kinds.size(); ++column)
        neededCells_ = dialect.kinds[column] == CellKind::Text ? neededCells_ : column + 1;
}

void RowBlock::grow() {
    // Not a power of two, which would put the same row of every column in one cache set.
    const size_t capacity = 2 * capacity_ + 520;
    std::vector<double> values(capacity * dialect_.kinds.size());
    for (size_t index = 0; index < dialect_.kinds.size(); ++index)
        std::ranges::copy(column(index), &values[index * capacity]);
    values_ = std::move(values);
    capacity_ = capacity;
}

void RowBlock::parse(std::string_view text) {
    lines.clear();
    oddities.clear();

    for (lineCount = 0; !text.empty(); ++lineCount) {
        if (lines.size() == capacity_)
            grow();
        if (const char* next =
                allNumbers_ ? parsePlainRow(text.data(), text.data() + text.size()) : nullptr) {
            lines.push_back(lineCount);
            text.remove_prefix(next - text.data());
        } else {
            parseAnyRow(takeLine(text, dialect_.newline));
        }
    }
}

const char* RowBlock::parsePlainRow(const char* at, const char* end) {
    const fast_float::parse_options options(fast_float::general, dialect_.decimalMark);
    const char separator = dialect_.separator;
    const char decimalMark = dialect_.decimalMark;
    const size_t stride = capacity_;
    double* value = &values_[lines.size()];
    for (size_t left = dialect_.kinds.size(); left > 0; --left) {
        const char* after = parsePlainDecimal(at, decimalMark, *value);
        if (after == nullptr) {
            while (*at == ' ')
                ++at;
            const auto result = fast_float::from_chars_advanced(at, end, *value, options);
            if (result.ec != std::errc())
                return nullptr;
            after = result.ptr;
        }
        at = after;
        if (*at == separator)
            ++at;
        else if (left > 1)
            return nullptr;
        value += left > 1 ? stride : 0;
    }
    at += *at == '\r' && dialect_.newline == '\n' ? 1 : 0;
    return *at == dialect_.newline ? at + 1 : nullptr;
}

void RowBlock::parseAnyRow(std::string_view line) {
    const auto note = [this](Oddity::Kind kind) { oddities.push_back({kind, lineCount, std::ssize(lines)}); };
    const size_t width = dialect_.kinds.size();
    splitCells(line, dialect_.separator, cells_);
    const auto isFilled = [](std::string_view cell) { return !cell.empty(); };
    if (std::ranges::none_of(cells_, isFilled) && !(width == 1 && line == "\"\"")) {
        if (width == 1 || cells_.size() == width)
            note(width == 1 ? Oddity::Kind::Empty : Oddity::Kind::EmptyCells);
        return;
    }
    const bool wordFirst = !cells_[0].empty() && !parseCell(cells_[0], dialect_.decimalMark);
    if (wordFirst && (dialect_.segmented || (cells_[0][0] == '#' && !isMissingValue(cells_[0]))))
        return;

    static const QRegularExpression summary(
        "^(totals?|sum|mean|average|avg|median|max(imum)?|min(imum)?|rms|std|count)\\b",
        QRegularExpression::CaseInsensitiveOption);
    if (wordFirst && dialect_.kinds[0] != CellKind::Text &&
        std::isalpha(static_cast<unsigned char>(cells_[0][0])) != 0 &&
        summary.match(cellText(cells_[0])).hasMatch())
        return note(Oddity::Kind::Text);

    int values = 0;
    int words = 0;
    for (size_t column = 0; column < width; ++column) {
        std::optional<double> value;
        if (column < cells_.size() && dialect_.kinds[column] != CellKind::Text) {
            value = dialect_.kinds[column] == CellKind::Number
                        ? parseCell(cells_[column], dialect_.decimalMark)
                        : parseClockTime(cells_[column]);
            values += value ? 1 : 0;
            words += value || isMissingValue(cells_[column]) ? 0 : 1;
        }
        values_[column * capacity_ + lines.size()] = value.value_or(NAN);
    }
    if (values == 0 && words > 0) {
        note(Oddity::Kind::Text);
        return;
    }
    // In a row of the wrong length, no cell is sure to be in its own column.
    const bool tooLong = !dialect_.segmented && cells_.size() > width &&
                         std::ranges::any_of(std::span(cells_).subspan(width), isFilled);
    if (tooLong || cells_.size() < neededCells_) {
        note(Oddity::Kind::Ragged);
        for (size_t column = 0; column < width; ++column)
            values_[column * capacity_ + lines.size()] = NAN;
    }
    lines.push_back(lineCount);
}

} // namespace bogie
