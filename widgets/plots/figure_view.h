#pragma once

#include "widgets/plots/palette.h"

#include <qcustomplot.h>

namespace bogie {

/// Draws any Figure, on screen or for export.
class FigureView : public QCustomPlot {
    Q_OBJECT
public:
    enum class Look {
        Plain,
        Aligned, ///< With fixed side margins, so that stacked plots share their x axis.
        Lane,    ///< Likewise, without the x axis's labels and with the title inside.
        Thumbnail,
    };
    explicit FigureView(Look look = Look::Plain);

    void setFigure(Figure figure);
    /// In place of the look that follows the application's theme. Call it before `setFigure`.
    void setPrintStyle(PlotColours colours, const QFont& font);
    const PlotColours& colours() const { return colours_; }
    const Figure& figure() const { return figure_; }
    /// Shows another stretch of the x axis until it is set to nothing. Call `replot` after it.
    void setZoom(std::optional<Band> zoom);
    /// The figure with the zoom in its axes.
    Figure shownFigure() const;
    /// Of the plot area, in device pixels.
    QSize plotSize() const;

    /// Redraws only what lies over the figure, such as cursors.
    void replotOverlay();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void applyStyle();
    void addSeries(const Series& series);
    void addMap(const HeatMap& map);
    void applyZoom();
    void arrange();
    void arrangeLegend();
    void paintAnnotations(QCPPainter& painter) const;
    void paintCellValues(QCPPainter& painter, const HeatMap& map) const;

    Look look_;
    bool forPrint_ = false;
    PlotColours colours_ = PlotColours::matching(QGuiApplication::palette());
    Figure figure_;
    std::optional<Band> zoom_;
    QCPTextElement* title_;
    QCPTextElement* subtitle_;
    QCPLayoutGrid* body_;
    QCPColorScale* colourBar_ = nullptr;
    QCPLayoutGrid* barCell_ = nullptr;
    QCPLayoutInset* legendRow_;
    std::vector<std::pair<QCPGraph*, std::shared_ptr<const Spectrum>>> denseGraphs_;
};

} // namespace bogie
