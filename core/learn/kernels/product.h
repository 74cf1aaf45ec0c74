#pragma once

#include "core/learn/kernels/maps.h"

#include <vector>

namespace bogie::learn::kernels {

using Offsets = std::span<const int64_t>;

/// out[r, c] = Σₖ left[rows[r] + depth[k]] · right[k, c]. The offsets let `left` be the patches of an image
/// without a copy.
struct Product {
    const float* left;
    Offsets rows;
    Offsets depth;
    const float* right;
    int64_t rightStep;
    float* out;
    int64_t outStep;
    const float* start = nullptr; ///< What the sums start from: a bias, or `out` itself.
    int64_t startStep = 0;
};

/// The columns that `multiply` takes at once from a matrix with so many: 8, 16 or 24, and up to 64 with
/// AVX-512.
int64_t panelWidth(int64_t columns);
void multiply(const Product& product, int64_t panel);

/// 0, step, 2 · step and so on.
std::vector<int64_t> evenOffsets(int64_t count, int64_t step);

} // namespace bogie::learn::kernels
