#pragma once

#include "core/formats/intake.h"

namespace bogie {

enum class CellKind { Number, ClockTime, Text };

/// How the rows of one text file are written.
struct Dialect {
    char separator = ',';
    char decimalMark = '.';
    char newline = '\n';
    std::vector<CellKind> kinds;
    std::vector<Column> columns;
    size_t dataOffset = 0; ///< Of the first data row, in bytes.
    int64_t firstRow = 1;
    bool segmented =
        false; ///< Rows that start with a word are the headers of further segments, and cells may trail.
};

/// Works out the dialect from the first whole lines of a file, and hands the intake what the title rows
/// state.
Dialect detectDialect(std::string_view head, Intake& intake);

/// Reads the data rows of a text file on all cores. `describe` sees its first whole lines.
void readRows(const QString& path, Intake& intake,
              const std::function<Dialect(std::string_view head, Intake&)>& describe);

} // namespace bogie
