#pragma once

#include "core/dsp/spectrum.h"

namespace bogie {

/// A view of the signal through a zero-phase filter that passes the band. An edge of 0 is open.
SignalPtr filtered(SignalPtr source, Band band);

/// A view of the signal less its straight-line trend.
SignalPtr detrended(SignalPtr source);

} // namespace bogie
