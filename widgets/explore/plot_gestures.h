#pragma once

#include "widgets/explore/plot_cursor.h"

#include <QElapsedTimer>

namespace bogie {

/// Turns the mouse on a plot into requests. It shows what is being dragged, and leaves the zooming to its
/// listener. The plot owns it.
class PlotGestures : public QObject {
    Q_OBJECT
public:
    /// What a plain drag does. Ctrl or the right button always zooms, and Shift always selects.
    enum class Tool { Pan, BoxZoom, Select };

    explicit PlotGestures(FigureView* view);
    void setTool(Tool tool) { tool_ = tool; }
    /// Shows a stretch of the x axis, which can then be moved or resized by dragging.
    void setSpan(std::optional<Band> span);
    PlotCursor& cursor() { return *cursor_; }

signals:
    /// `continuing` is set for each step of a drag or scroll after its first.
    void zoomRequested(bogie::Band x, std::optional<bogie::Band> y, bool continuing);
    void spanDragged(bogie::Band span);
    void fitRequested();
    void pointedAt(const QString& readOut);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    enum class Drag { None, Pan, Box, NewSpan, MoveSpan, SpanLow, SpanHigh };
    Drag dragAt(const QMouseEvent& event) const;
    void move(QPoint pixel);
    void release(QPoint pixel);
    void scroll(const QWheelEvent& event);
    /// The stretch between two pixels, under the x range that the plot had at the press.
    Band between(double fromPixel, double toPixel) const;
    void paint(QCPPainter& painter) const;

    FigureView* view_;
    PlotCursor* cursor_;
    Tool tool_ = Tool::Pan;
    Drag drag_ = Drag::None;
    bool moved_ = false;
    QPoint pressed_;
    QPoint pointer_;
    QCPRange rangeAtPress_;
    std::optional<Band> span_;
    std::pair<double, double> spanPixelsAtPress_;
    QElapsedTimer sinceScroll_;
};

} // namespace bogie
