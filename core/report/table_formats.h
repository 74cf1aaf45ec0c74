#pragma once

#include "core/report/figure.h"

/// Tables for other programs. In each format a cell's text stays text.
namespace bogie {

QString toMarkdown(const Table& table);
/// For the booktabs package.
QString toLatex(const Table& table);
/// Without the caption.
QString toHtml(const Table& table);

/// In the format of the path's extension: .csv, .xlsx, .md or .tex.
void writeTable(const Table& table, const QString& path);

/// The numbers behind some figures: a row for each point of a series, or for each row of a map.
Table dataOf(const std::vector<Figure>& figures);

} // namespace bogie
