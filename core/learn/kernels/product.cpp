#include "core/learn/kernels/product.h"

#include "core/learn/kernels/vector.h"

namespace bogie::learn::kernels {

namespace {
using WideFloats = float __attribute__((vector_size(64)));

/// Rows × Vectors sums stay in registers. Always inlined, so that it takes its caller's instruction set.
template <typename Vector, int Rows, int Vectors>
[[gnu::always_inline]] inline void multiplyTile(const Product& product, int64_t firstRow) {
    constexpr int64_t width = sizeof(Vector) / sizeof(float);
    const float* left[Rows];
    Vector sums[Rows][Vectors];
#pragma GCC unroll 8
    for (int row = 0; row < Rows; ++row) {
        left[row] = product.left + product.rows[firstRow + row];
        asm("" : "+r"(left[row])); // Or GCC takes the sum apart again, and runs out of registers.
        __builtin_prefetch(product.out + (firstRow + Rows + row) * product.outStep + (Vectors - 1) * width,
                           1);
#pragma GCC unroll 4
        for (int vector = 0; vector < Vectors; ++vector)
            sums[row][vector] =
                product.start
                    ? loadRaw<Vector>(product.start + (firstRow + row) * product.startStep + vector * width)
                    : Vector{};
    }
    const float* right = product.right;
    const int64_t rightStep = product.rightStep;
#pragma GCC unroll 2
    for (const int64_t offset : product.depth) {
        Vector weights[Vectors];
#pragma GCC unroll 4
        for (int vector = 0; vector < Vectors; ++vector)
            weights[vector] = loadRaw<Vector>(right + vector * width);
        right += rightStep;
#pragma GCC unroll 8
        for (int row = 0; row < Rows; ++row) {
            const float value = left[row][offset];
#pragma GCC unroll 4
            for (int vector = 0; vector < Vectors; ++vector)
                sums[row][vector] += value * weights[vector];
        }
    }
    const int64_t outStep = product.outStep;
    float* out = product.out + firstRow * outStep;
#pragma GCC unroll 8
    for (int row = 0; row < Rows; ++row)
#pragma GCC unroll 4
        for (int vector = 0; vector < Vectors; ++vector) {
            const Vector sum = sums[row][vector];
            std::memcpy(out + row * outStep + vector * width, &sum, sizeof sum);
        }
}

template <int Rows, int Vectors>
[[gnu::target("avx512f")]] void multiplyWideTile(const Product& product, int64_t firstRow) {
    multiplyTile<WideFloats, Rows, Vectors>(product, firstRow);
}

template <bool Wide, int Rows, int Vectors>
void multiplyFrom(const Product& product, int64_t row) {
    // Two tiles of four rows keep the multipliers busier than one of six and one of two.
    for (int64_t left = 0; (left = std::ssize(product.rows) - row) >= Rows; row += Rows) {
        if (Rows > 4 && left > Rows && left <= 2 * (Rows - 1) && left - Rows < 4)
            break;
        if constexpr (Wide)
            multiplyWideTile<Rows, Vectors>(product, row);
        else
            multiplyTile<Floats, Rows, Vectors>(product, row);
    }
    if constexpr (Rows > 1)
        if (row < std::ssize(product.rows))
            multiplyFrom<Wide, Rows - 1, Vectors>(product, row);
}

bool hasWideVectors() {
    return __builtin_cpu_supports("avx512f") != 0;
}
} // namespace

int64_t panelWidth(int64_t columns) {
    if (hasWideVectors())
        for (const int64_t width : {64, 48, 32})
            if (columns % width == 0)
                return width;
    return columns % 16 == 0 ? 16 : (columns % 24 == 0 ? 24 : 8);
}

void multiply(const Product& product, int64_t panel) {
    if (panel == 64)
        multiplyFrom<true, 6, 4>(product, 0);
    else if (panel == 48)
        multiplyFrom<true, 8, 3>(product, 0);
    else if (panel == 32)
        multiplyFrom<true, 8, 2>(product, 0);
    else if (panel == 16 && hasWideVectors())
        multiplyFrom<true, 8, 1>(product, 0);
    else if (panel == 16)
        multiplyFrom<false, 6, 2>(product, 0);
    else if (panel == 24)
        multiplyFrom<false, 4, 3>(product, 0);
    else
        multiplyFrom<false, 8, 1>(product, 0);
}

std::vector<int64_t> evenOffsets(int64_t count, int64_t step) {
    std::vector<int64_t> offsets(count);
    for (int64_t index = 0; index < count; ++index)
        offsets[index] = index * step;
    return offsets;
}

} // namespace bogie::learn::kernels
