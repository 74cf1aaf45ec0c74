#pragma once

#include "core/dsp/periodogram.h"
#include "core/signal/signal.h"

namespace bogie {

/// Values at multiples of `step`, from 0.
struct Spectrum {
    double step = 1;
    std::vector<float> values;
    int64_t segments = 1;

    struct Peak {
        double position;
        double value;
    };
    /// The highest value between two positions, placed between the bins by a parabola.
    Peak peak(double from, double to) const;
};

struct SpectrumSettings {
    Taper taper = Taper::Hann;
    int64_t segment = 0; ///< Samples a segment; 0 chooses by the length of the range.
    /// When set, no more segments than this are averaged, spread over the range, for a quick first picture.
    int64_t segmentLimit = 0;
};

/// The longest stretch that goes through one FFT. Longer ranges are averaged over such segments.
constexpr int64_t longestSegment = 1 << 19;

/// The starts of segments that cover the range and overlap by at least half.
std::vector<int64_t> segmentStarts(Range range, int64_t length, int64_t limit);

/// Peak amplitudes: a sine of amplitude 1 reads 1 within 1%, on or between bins.
Spectrum amplitudeSpectrum(const Signal& signal, Range range, const SpectrumSettings& settings,
                           const Task& task);
/// Welch's one-sided density, which integrates to the variance.
Spectrum powerDensity(const Signal& signal, Range range, const SpectrumSettings& settings, const Task& task);

struct Band {
    double low = 0;
    double high = 0;
};
/// The amplitude spectrum of the envelope of a band, up to the band's width.
Spectrum envelopeSpectrum(const Signal& signal, Range range, Band band, const SpectrumSettings& settings,
                          const Task& task);
/// The real cepstrum, by quefrency in seconds.
Spectrum cepstrum(const Signal& signal, Range range, const SpectrumSettings& settings, const Task& task);
/// The RMS of an acceleration's integral within a band, in the signal's unit times seconds.
double integratedRms(const Signal& acceleration, Range range, Band band, const Task& task);

} // namespace bogie
