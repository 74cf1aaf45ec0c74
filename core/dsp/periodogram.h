#pragma once

#include "core/dsp/fft.h"

#include <memory>

namespace bogie {

enum class Taper { Hann, Hamming, FlatTop, BlackmanHarris, Rectangular };

/// The periodic form, as spectral analysis wants it.
std::vector<float> taperWeights(Taper taper, int64_t length);

/// The spectrum of one tapered frame after another. For one thread; a copy shares the taper.
class Periodogram {
public:
    /// Frames are padded with zeros to `fftSize`.
    Periodogram(Taper taper, int64_t length, int64_t fftSize);
    /// The squared amplitude of each bin, less the frame's mean: a sine of amplitude a on a bin gives a².
    std::span<const float> operator()(std::span<const float> frame);
    /// The noise bandwidth of a bin, as a share of the sample rate.
    double noiseBandwidth() const { return noiseBandwidth_; }
    int64_t bins() const { return std::ssize(powers_); }

private:
    std::shared_ptr<const std::vector<float>> weights_;
    float gain_;
    double noiseBandwidth_;
    RealBuffer padded_;
    ComplexBuffer transform_;
    std::vector<float> powers_;
};

} // namespace bogie
