#pragma once

#include "widgets/plots/figure_view.h"

namespace bogie {

/// A cursor on a plot, alone or with its harmonics or sidebands. The plot owns it.
class PlotCursor : public QObject {
public:
    enum class Kind { Single, Harmonics, Sidebands };

    explicit PlotCursor(FigureView* view);
    void setKind(Kind kind);
    /// Snaps to the nearest peak. With sidebands, a second call sets their spacing.
    void place(QPoint pixel);
    void clear();
    /// The values under a pixel, with their units.
    QString readOut(QPoint pixel) const;
    /// What the placed cursor reads; empty if there is none.
    QString text() const;

private:
    struct Reading {
        double x;
        double y;
    };
    std::optional<Reading> peakNear(QPoint pixel) const;
    void paint(QCPPainter& painter) const;

    FigureView* view_;
    Kind kind_ = Kind::Single;
    std::optional<double> position_;
    std::optional<double> spacing_;
    QString reading_;
};

} // namespace bogie
