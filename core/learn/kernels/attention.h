#pragma once

#include <cstdint>

/// Multi-head self-attention of which only the mean over the positions is wanted. That mean is the values
/// under the mean weights, which saves a third of the products.
namespace bogie::learn::kernels {

/// Images × positions × (query, key, value) × heads × depth. Positions and depth come in multiples of 16.
struct Heads {
    const float* data;
    int64_t images;
    int64_t positions;
    int64_t heads;
    int64_t depth;
};

/// `means` is images × heads × depth.
void meanAttention(const Heads& input, float* means);
void meanAttentionBackward(const Heads& input, const float* meanGradients, float* inputGradient);

} // namespace bogie::learn::kernels
