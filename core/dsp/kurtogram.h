#pragma once

#include "core/dsp/grid.h"
#include "core/dsp/spectrum.h"

namespace bogie {

struct Kurtogram {
    /// Spectral kurtosis, 0 for Gaussian noise. Row r has bands of width nyquist / 2^(1 + r/2); columns span 0 to nyquist.
    Grid kurtosis;
    Band best; ///< The most impulsive band.
    double bestKurtosis = 0;
};

/// Weighs bands no narrower than `narrowest` hertz for `best`. Takes the middle of a range longer than `longestSegment`.
Kurtogram kurtogram(const Signal& signal, Range range, double narrowest, const Task& task);

} // namespace bogie
