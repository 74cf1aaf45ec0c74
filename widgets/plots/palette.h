#pragma once

#include "core/report/figure.h"

#include <qcustomplot.h>

namespace bogie {

/// Okabe and Ito's colours first, which colour-blind readers can tell apart.
QColor seriesColour(int index);
/// Differs between any two series whose colours are the same.
QCPScatterStyle::ScatterShape seriesShape(int index);
QCPColorGradient gradientOf(HeatMap::Palette palette);

} // namespace bogie
