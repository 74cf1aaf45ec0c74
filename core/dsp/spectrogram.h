#pragma once

#include "core/dsp/grid.h"
#include "core/dsp/periodogram.h"
#include "core/signal/signal.h"

namespace bogie {

/// The squared amplitudes of every whole frame: bins × frames.
Grid stft(std::span<const float> samples, Taper taper, int64_t length, int64_t hop);

struct SpectrogramSettings {
    Taper taper = Taper::Hann;
    int64_t length = 1024;
    double overlap = 0.5; ///< At least; frames are closer where the columns are.
    bool coarse = false;  ///< One frame a column, for a quick first picture.
};

/// Amplitudes on the given axes. A cell holds the peak of what it covers, so impacts and tones survive any
/// zoom.
Grid spectrogram(const Signal& signal, Range range, int columns, const FrequencyAxis& axis,
                 const SpectrogramSettings& settings, const Task& task);

} // namespace bogie
