#pragma once

#include "core/learn/kernels/maps.h"

/// Convolutions of dense float maps. Weights lie as outputs × height × width × inputs.
namespace bogie::learn::kernels {

/// Sums over the taps, which suits weights that fit in a core's cache. The input may have any number of
/// channels, and the outputs of several convolutions of one input may be made in one pass.
namespace direct {
void forward(const Maps& input, const float* weights, const float* bias, const Sliding& window,
             Joined outputs);
/// Leaves out a gradient that has no data. The input's needs a stride of 1.
void backward(const Maps& input, const float* weights, const Sliding& window, Joined outputGradients,
              const Maps& inputGradient, float* weightGradient);
} // namespace direct

/// Winograd's minimal filtering, after Lavin and Gray (2016), at stride 1. It needs a quarter of the
/// multiplications for 3 × 3 taps, and 36% for 5 × 5.
namespace winograd {
void forward(const Maps& input, const float* weights, const float* bias, const Sliding& window,
             Joined outputs);
void backward(const Maps& input, const float* weights, const Sliding& window, Joined outputGradients,
              const Maps& inputGradient, float* weightGradient);
} // namespace winograd

} // namespace bogie::learn::kernels
