#pragma once

#include "core/report/study_figures.h"

#include <QSize>

namespace bogie {

/// In points; a PNG has `exportScale` pixels for each.
QSize exportSize(const Figure& figure);
constexpr int exportScale = 2;
/// The columns that a figure should be computed with for export.
constexpr int exportColumns = 1400;

/// Throws unless the path ends in .png, .pdf or .svg.
void checkFigureFormat(const QString& path);
/// Writes the figure in the format of the path's extension. For the window's thread.
void exportFigure(const Figure& figure, const QString& path);

/// Writes one of the tables as CSV, or one of the figures in all three formats, and takes it off the list.
/// False if none was left.
bool exportNext(StudyExports& exports, const QString& folder);

} // namespace bogie
