#pragma once

#include <QStringList>

#include <vector>

namespace bogie {

/// A small table of text, as a spreadsheet saves it.
struct TextTable {
    QStringList header;
    std::vector<QStringList> rows;
    std::vector<int> rowNumbers; ///< In the file that it was read from.
    char separator = ',';
};

/// The header is the first row with a cell `keyColumn`, in any letter case. Titles above it and empty rows
/// are passed over.
TextTable readTextTable(const QString& path, const QString& keyColumn);

/// CSV in UTF-8. Text that a spreadsheet would run as a formula gets an apostrophe, which `readTextTable`
/// removes.
QByteArray toCsv(const TextTable& table, char separator = ',');

} // namespace bogie
