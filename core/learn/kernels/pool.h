#pragma once

#include "core/learn/kernels/maps.h"

/// Pooling of dense maps.
namespace bogie::learn::kernels {

/// Takes the least value instead in channels whose `signs`, if given, are negative. `winners`, if given, gets
/// the place of each output within its input image.
void maxPool(const Maps& input, const Sliding& window, const float* signs, const Maps& output,
             int32_t* winners);

/// Sends each gradient to its winner, on top of `base` of the input if that is given.
void maxPoolBackward(const Maps& input, Affine base, const Maps& gradient, const int32_t* winners,
                     const Maps& inputGradient);

/// The padding counts as zeros.
void averagePool(const Maps& input, const Sliding& window, const Maps& output);
void averagePoolBackward(const Maps& gradient, const Sliding& window, const Maps& inputGradient);

} // namespace bogie::learn::kernels
