#pragma once

#include "core/formats/text/dialect.h"

namespace bogie {

/// The values of a run of whole lines. Line numbers count from 0 within it. Reused from one run to the next.
class RowBlock {
public:
    explicit RowBlock(const Dialect& dialect);
    /// The text ends with a newline, and 32 readable bytes follow it.
    void parse(std::string_view text);

    std::span<const double> column(size_t index) const {
        return std::span(values_).subspan(index * capacity_, lines.size());
    }

    struct Oddity {
        enum class Kind { Ragged, Text, Empty, EmptyCells };
        Kind kind;
        int64_t line;
        int64_t rowsBefore;
    };
    std::vector<int64_t> lines; ///< Of each row.
    std::vector<Oddity> oddities;
    int64_t lineCount = 0;

private:
    /// For a row of nothing but numbers. Returns the start of the next line, or null.
    const char* parsePlainRow(const char* at, const char* end);
    void parseAnyRow(std::string_view line);
    void grow();

    const Dialect& dialect_;
    bool allNumbers_;
    size_t neededCells_ = 0;
    size_t capacity_ = 0;
    std::vector<double> values_;
    std::vector<std::string_view> cells_;
};

} // namespace bogie
