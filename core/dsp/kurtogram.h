#pragma once

#include "core/dsp/grid.h"
#include "core/dsp/spectrum.h"

namespace bogie {

struct Kurtogram {
    /// Spectral kurtosis, 0 for Gaussian noise. The columns span 0 to the Nyquist frequency.
    Grid kurtosis;
    Band best; ///< The most impulsive band.
    double bestKurtosis = 0;
};

/// The bands of a row are the Nyquist frequency over this wide: 2, 3, 4, 6, 8, 11…
int64_t kurtogramParts(int64_t row);

/// Weighs bands no narrower than `narrowest` hertz for `best`. Takes the middle of a range longer than
/// `longestSegment`.
Kurtogram kurtogram(const Signal& signal, Range range, double narrowest, const Task& task);

} // namespace bogie
