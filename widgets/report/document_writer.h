#pragma once

#include "core/report/document.h"

namespace bogie {

/// Throws unless the path ends in .pdf or .html.
void checkReportFormat(const QString& path);
/// As an A4 PDF or as one HTML file. For the window's thread, so the window has a worker do it.
void writeDocument(const Document& document, const QString& path, const Task& task);
/// Each figure as PNG, PDF, SVG and CSV, and each table as CSV, XLSX, Markdown and LaTeX, under its number.
void writeFiguresAndTables(const Document& document, const QString& folder, const Task& task);

} // namespace bogie
