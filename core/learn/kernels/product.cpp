#include "core/learn/kernels/product.h"

#include "core/learn/kernels/vector.h"

namespace bogie::learn::kernels {

namespace {
/// Rows × Vectors sums stay in registers, which twelve of them fill.
template <int Rows, int Vectors>
void multiplyTile(const Product& product, int64_t firstRow) {
    const float* left[Rows];
    Floats sums[Rows][Vectors];
#pragma GCC unroll 8
    for (int row = 0; row < Rows; ++row) {
        left[row] = product.left + product.rows[firstRow + row];
        asm("" : "+r"(left[row])); // Or GCC takes the sum apart again, and runs out of registers.
        __builtin_prefetch(product.out + (firstRow + Rows + row) * product.outStep + (Vectors - 1) * lanes,
                           1);
#pragma GCC unroll 3
        for (int vector = 0; vector < Vectors; ++vector)
            sums[row][vector] =
                product.start ? load(product.start + (firstRow + row) * product.startStep + vector * lanes)
                              : Floats{};
    }
    const float* right = product.right;
    const int64_t rightStep = product.rightStep;
#pragma GCC unroll 2
    for (const int64_t offset : product.depth) {
        Floats weights[Vectors];
#pragma GCC unroll 3
        for (int vector = 0; vector < Vectors; ++vector)
            weights[vector] = load(right + vector * lanes);
        right += rightStep;
#pragma GCC unroll 8
        for (int row = 0; row < Rows; ++row) {
            const float value = left[row][offset];
#pragma GCC unroll 3
            for (int vector = 0; vector < Vectors; ++vector)
                sums[row][vector] += value * weights[vector];
        }
    }
    const int64_t outStep = product.outStep;
    float* out = product.out + firstRow * outStep;
#pragma GCC unroll 8
    for (int row = 0; row < Rows; ++row)
#pragma GCC unroll 3
        for (int vector = 0; vector < Vectors; ++vector)
            store(out + row * outStep + vector * lanes, sums[row][vector]);
}

template <int Rows, int Vectors>
void multiplyFrom(const Product& product, int64_t row) {
    // Two tiles of four rows keep the multipliers busier than one of six and one of two.
    for (int64_t left = 0; (left = std::ssize(product.rows) - row) >= Rows; row += Rows) {
        if (Rows > 4 && left > Rows && left <= 2 * (Rows - 1) && left - Rows < 4)
            break;
        multiplyTile<Rows, Vectors>(product, row);
    }
    if constexpr (Rows > 1)
        if (row < std::ssize(product.rows))
            multiplyFrom<Rows - 1, Vectors>(product, row);
}
} // namespace

int64_t panelWidth(int64_t columns) {
    return columns % 16 == 0 ? 16 : (columns % 24 == 0 ? 24 : 8);
}

void multiply(const Product& product, int64_t panel) {
    if (panel == 16)
        multiplyFrom<6, 2>(product, 0);
    else if (panel == 24)
        multiplyFrom<4, 3>(product, 0);
    else
        multiplyFrom<8, 1>(product, 0);
}

std::vector<int64_t> evenOffsets(int64_t count, int64_t step) {
    std::vector<int64_t> offsets(count);
    for (int64_t index = 0; index < count; ++index)
        offsets[index] = index * step;
    return offsets;
}

} // namespace bogie::learn::kernels
