#pragma once

#include "core/report/figure.h"

#include <qcustomplot.h>

namespace bogie {

/// The colours of a plot. Its series begin with Okabe and Ito's, which colour-blind readers can tell apart.
struct PlotColours {
    enum class Scheme { Light, Dark, Greyscale };
    Scheme scheme = Scheme::Light;

    static PlotColours matching(const QPalette& palette);
    QColor paper() const;
    QColor ink() const;
    QColor faintInk() const;
    QColor grid() const;
    QColor series(int index) const;
    /// Dashed in greyscale, where shades alone would not tell lines apart.
    Qt::PenStyle line(int index) const;
    /// Its shape differs between any two series whose colours are the same.
    QCPScatterStyle marker(int index, double size) const;
    QCPColorGradient gradient(HeatMap::Palette palette) const;
};

} // namespace bogie
