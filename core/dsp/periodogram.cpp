#include "core/dsp/periodogram.h"

#include "core/signal/signal.h"

#include <array>
#include <numbers>
#include <utility>

namespace bogie {

std::vector<float> taperWeights(Taper taper, int64_t length) {
    const std::array<std::vector<double>, 5> cosineTerms{
        {{0.5, -0.5},
         {0.54, -0.46},
         {0.21557895, -0.41663158, 0.277263158, -0.083578947, 0.006947368},
         {0.35875, -0.48829, 0.14128, -0.01168},
         {1}}};
    const std::vector<double>& terms = cosineTerms.at(static_cast<size_t>(taper));
    const std::complex<double> step = std::polar(1.0, 2 * std::numbers::pi / static_cast<double>(length));
    std::complex<double> phasor = 1;
    std::vector<float> weights(length);
    for (float& weight : weights) {
        // Chebyshev's recurrence gives the multiples of the angle.
        double sum = 0;
        double cosine = 1;
        double previous = phasor.real();
        for (const double term : terms) {
            sum += term * cosine;
            previous = std::exchange(cosine, 2 * phasor.real() * cosine - previous);
        }
        weight = static_cast<float>(sum);
        phasor *= step;
    }
    return weights;
}

Periodogram::Periodogram(Taper taper, int64_t length, int64_t fftSize)
    : weights_(std::make_shared<std::vector<float>>(taperWeights(taper, length))), padded_(fftSize),
      powers_(fftSize / 2 + 1) {
    double sum = 0;
    double squares = 0;
    for (const double weight : *weights_) {
        sum += weight;
        squares += weight * weight;
    }
    gain_ = static_cast<float>(2 / sum);
    noiseBandwidth_ = squares / (sum * sum);
}

std::span<const float> Periodogram::operator()(std::span<const float> frame) {
    const auto mean = static_cast<float>(meanOf(frame));
    const std::vector<float>& weights = *weights_;
    const float gain = gain_;
    for (size_t at = 0; at < weights.size(); ++at)
        padded_[at] = (frame[at] - mean) * weights[at] * gain;
    forwardFft(padded_, transform_);
    powersOf(transform_, 1, powers_);
    return powers_;
}

} // namespace bogie
