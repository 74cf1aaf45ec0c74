#pragma once

#include "core/report/study_figures.h"
#include "widgets/plots/palette.h"

namespace bogie {

/// The columns that a figure should be computed with for export.
constexpr int exportColumns = 1400;

struct FigureStyle {
    double width = 0;  ///< In millimetres; 0 for a size that suits a screen.
    double height = 0; ///< 0 for one that suits the width and the content.
    QString font;      ///< A family; empty for the application's.
    double points = 9;
    int dotsPerInch = 192;
    bool greyscale = false;
    bool titles = true;
};

/// One figure, or several as lettered panels with one legend if their series are the same.
/// For the window's thread.
class Sheet {
public:
    Sheet(std::vector<Figure> panels, FigureStyle style);
    QSizeF millimetres() const;
    /// In the units that `paint` draws in, which are pixels of the screen.
    QSize size() const { return size_; }
    void paint(QCPPainter& painter, bool canClip = true) const;
    QImage image(double dotsPerInch) const;
    QByteArray svg() const;
    /// In the format of the path's extension; .csv gives the data behind it.
    void save(const QString& path) const;

private:
    QFont font() const;
    int legendColumns() const;
    int legendHeight() const;
    void paintLegend(QCPPainter& painter) const;

    std::vector<Figure> panels_;
    FigureStyle style_;
    PlotColours colours_;
    std::vector<Series> legend_;
    int columns_ = 1;
    QSize size_;
};

/// The resolution of the units that sheets and reports are laid out in.
int layoutDotsPerInch();
/// Throws unless a sheet can be saved under that extension.
void checkFigureFormat(const QString& path);

/// Writes one of the tables as CSV, or one of the figures as PNG, PDF and SVG, and takes it off the list.
/// False if none was left.
bool exportNext(StudyExports& exports, const QString& folder);

} // namespace bogie
