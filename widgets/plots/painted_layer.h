#pragma once

#include <qcustomplot.h>

#include <functional>

namespace bogie {

/// Something drawn by a function inside a plot's axes. The plot owns it.
class PaintedLayer : public QCPLayerable {
public:
    PaintedLayer(QCustomPlot* plot, const QString& layerName, std::function<void(QCPPainter&)> paint)
        : QCPLayerable(plot, layerName), paint_(std::move(paint)) {}

protected:
    void applyDefaultAntialiasingHint(QCPPainter* painter) const override { painter->setAntialiasing(false); }
    QRect clipRect() const override { return parentPlot()->axisRect()->rect(); }
    void draw(QCPPainter* painter) override { paint_(*painter); }

private:
    std::function<void(QCPPainter&)> paint_;
};

} // namespace bogie
