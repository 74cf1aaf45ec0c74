#pragma once

#include "core/dsp/grid.h"
#include "core/signal/signal.h"

namespace bogie {

struct ScalogramSettings {
    double omega = 6; ///< The Morlet wavelet's radians a standard deviation. More trades time for frequency.
    bool coarse = false; ///< Only the centre of each column, for a quick first picture.
};

/// The standard deviation of the wavelet's envelope, in seconds.
double morletDeviation(double frequency, double omega);

/// Magnitudes of the analytic Morlet transform, scaled so that a sine of amplitude 1 reads 1 at any
/// frequency. A cell holds the peak of its column. Needs at least as many samples as columns, and frequencies
/// above 0.
Grid scalogram(const Signal& signal, Range range, int columns, const FrequencyAxis& axis,
               const ScalogramSettings& settings, const Task& task);

} // namespace bogie
