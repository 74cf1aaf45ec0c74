#pragma once

#include <QString>

#include <optional>
#include <string_view>
#include <vector>

namespace bogie {

/// Splits a line at a separator outside double quotes; a space stands for any run of blanks.
/// The cells are trimmed and lose their outer quotes.
void splitCells(std::string_view line, char separator, std::vector<std::string_view>& cells);
QString cellText(std::string_view cell);

/// Never consults the C locale. Takes thousands separators where the decimal mark shows what they are.
std::optional<double> parseCell(std::string_view cell, char decimalMark);
/// The seconds since midnight of a clock time. A date before it, in any spelling, is passed over.
std::optional<double> parseClockTime(std::string_view cell);
/// Whether the cell is one of the ways that programs write "no value".
bool isMissingValue(std::string_view cell);

/// Takes the next line off the front of the text, without its ending.
std::string_view takeLine(std::string_view& text, char newline = '\n');

} // namespace bogie
