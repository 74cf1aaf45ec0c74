#include "core/learn/kernels/convolution.h"

#include "core/learn/kernels/product.h"
#include "core/learn/kernels/vector.h"

#include <array>

namespace bogie::learn::kernels::winograd {

namespace {
constexpr int64_t points = 36; ///< A tile of 4 × 4 outputs is 6 × 6 after the transform.
template <size_t Size>
using Line = std::array<Floats, Size>;

// The matrices Bᵀ, G and Aᵀ of the points 0, ±1, ±2 and ∞, and the transposes that gradients need.
constexpr auto inputLine = [](const Line<6>& d) -> Line<6> {
    const Floats even = d[4] - 4 * d[2];
    const Floats odd = d[3] - 4 * d[1];
    const Floats wideEven = d[4] - d[2];
    const Floats wideOdd = 2 * (d[3] - d[1]);
    return {4 * d[0] - 5 * d[2] + d[4], even + odd,         even - odd,
            wideEven + wideOdd,         wideEven - wideOdd, 4 * d[1] - 5 * d[3] + d[5]};
};

constexpr auto weightLine = [](const Line<3>& g) -> Line<6> {
    const Floats even = (g[0] + g[2]) * (-1.0F / 6);
    const Floats wideEven = g[0] * (1.0F / 24) + g[2] * (1.0F / 6);
    return {g[0] * 0.25F,
            even - g[1] * (1.0F / 6),
            even + g[1] * (1.0F / 6),
            wideEven + g[1] * (1.0F / 12),
            wideEven - g[1] * (1.0F / 12),
            g[2]};
};

constexpr auto outputLine = [](const Line<6>& m) -> Line<4> {
    const Floats even = m[1] + m[2];
    const Floats odd = m[1] - m[2];
    const Floats wideEven = m[3] + m[4];
    const Floats wideOdd = m[3] - m[4];
    return {m[0] + even + wideEven, odd + 2 * wideOdd, even + 4 * wideEven, odd + 8 * wideOdd + m[5]};
};

constexpr auto outputGradientLine = [](const Line<4>& y) -> Line<6> {
    const Floats even = y[0] + y[2];
    const Floats odd = y[1] + y[3];
    const Floats wideEven = y[0] + 4 * y[2];
    const Floats wideOdd = 2 * y[1] + 8 * y[3];
    return {y[0], even + odd, even - odd, wideEven + wideOdd, wideEven - wideOdd, y[3]};
};

constexpr auto weightGradientLine = [](const Line<6>& u) -> Line<3> {
    const Floats even = (u[1] + u[2]) * (-1.0F / 6);
    const Floats wideEven = u[3] + u[4];
    return {u[0] * 0.25F + even + wideEven * (1.0F / 24),
            (u[2] - u[1]) * (1.0F / 6) + (u[3] - u[4]) * (1.0F / 12), even + wideEven * (1.0F / 6) + u[5]};
};

/// Applies a matrix to the rows and then the columns of a square.
template <size_t From, size_t To, typename Matrix, typename Read, typename Write>
[[gnu::always_inline]] inline void transform(const Matrix& matrix, const Read& read, const Write& write) {
    std::array<Line<To>, From> halfway;
#pragma GCC unroll 6
    for (size_t y = 0; y < From; ++y) {
        Line<From> row;
#pragma GCC unroll 6
        for (size_t x = 0; x < From; ++x)
            row[x] = read(y, x);
        halfway[y] = matrix(row);
    }
#pragma GCC unroll 6
    for (size_t x = 0; x < To; ++x) {
        Line<From> column;
#pragma GCC unroll 6
        for (size_t y = 0; y < From; ++y)
            column[y] = halfway[y][x];
        const Line<To> result = matrix(column);
#pragma GCC unroll 6
        for (size_t y = 0; y < To; ++y)
            write(y, x, result[y]);
    }
}

/// Transformed tiles. The steps are a cache line more than a power of two, or all points would share a set.
struct Tiles {
    Tiles(int64_t count, int64_t channels)
        : pointStep(channels + 16), tileStep(points * pointStep + 16), values(count * tileStep) {}
    float* at(int64_t tile, int64_t point = 0) const {
        return values.data() + tile * tileStep + point * pointStep;
    }
    int64_t pointStep;
    int64_t tileStep;
    Buffer values;
};

int64_t tileCount(const Maps& output) {
    return output.images * dividedUp(output.height, 4) * dividedUp(output.width, 4);
}

/// The pixels of a tile in some maps. Those outside point to `outside`, so that the loops need no test.
template <size_t Size>
std::array<float*, Size * Size> pixelsOf(int64_t tile, const Maps& output, const Maps& maps, int64_t padding,
                                         float* outside) {
    const int64_t across = dividedUp(output.width, 4);
    const int64_t down = dividedUp(output.height, 4);
    const int64_t top = tile / across % down * 4 - padding;
    const int64_t left = tile % across * 4 - padding;
    float* image = maps.floats() + tile / across / down * maps.area() * maps.channels;
    std::array<float*, Size * Size> pixels;
    for (int64_t y = top, at = 0; y < top + int64_t(Size); ++y)
        for (int64_t x = left; x < left + int64_t(Size); ++x)
            pixels[at++] = y >= 0 && y < maps.height && x >= 0 && x < maps.width
                               ? image + (y * maps.width + x) * maps.channels
                               : outside;
    return pixels;
}

template <size_t Size, typename Matrix>
void transformTile(const Matrix& matrix, const std::array<float*, Size * Size>& pixels, int64_t channels,
                   float* to, int64_t pointStep) {
    for (int64_t channel = 0; channel < channels; channel += lanes)
        transform<Size, 6>(
            matrix, [&](size_t y, size_t x) { return load(pixels[y * Size + x] + channel); },
            [&](size_t y, size_t x, Floats value) { store(to + (y * 6 + x) * pointStep + channel, value); });
}

/// `tap(t, k, column)` gives a vector of columns of the weights at depth k.
template <typename Tap>
void convolve(const Maps& input, const Tap& tap, const float* bias, int64_t padding, const Maps& output) {
    const int64_t depth = input.channels;
    const int64_t width = panelWidth(output.channels);
    const int64_t pointStep = depth * output.channels + 16;
    const Buffer panels(points * pointStep);
    shareOut(output.channels / width, [&](int, int64_t first, int64_t last) {
        for (int64_t column = first * width; column < last * width; column += width)
            for (int64_t k = 0; k < depth; ++k)
                for (int64_t lane = 0; lane < width; lane += lanes) {
                    float* to = panels.data() + column * depth + k * width + lane;
                    transform<3, 6>(
                        weightLine, [&](size_t y, size_t x) { return tap(y * 3 + x, k, column + lane); },
                        [&](size_t y, size_t x, Floats value) {
                            store(to + (y * 6 + x) * pointStep, value);
                        });
                }
    });

    // Few tiles stay in cache; many are needed to pay for reading large weights.
    const int64_t chunk = std::clamp<int64_t>(depth * output.channels / 4096, 2, 16) * 6;
    shareOut(tileCount(output), [&](int, int64_t first, int64_t last) {
        const Tiles inputs(std::min(chunk, last - first), depth);
        const Tiles products(std::min(chunk, last - first), output.channels);
        const std::vector<int64_t> rows = evenOffsets(chunk, inputs.tileStep);
        const std::vector<int64_t> channels = evenOffsets(depth, 1);
        std::vector<float> zeros(std::max(depth, output.channels));
        std::vector<float> discarded(output.channels);
        const float* offsets = bias ? bias : zeros.data();
        for (; first < last; first += chunk) {
            const int64_t count = std::min(chunk, last - first);
            for (int64_t tile = 0; tile < count; ++tile)
                transformTile<6>(inputLine, pixelsOf<6>(first + tile, output, input, padding, zeros.data()),
                                 depth, inputs.at(tile), inputs.pointStep);
            for (int64_t point = 0; point < points; ++point)
                for (int64_t column = 0; column < output.channels; column += width)
                    multiply({inputs.at(0, point), Offsets(rows).first(count), channels,
                              panels.data() + point * pointStep + column * depth, width,
                              products.at(0, point) + column, products.tileStep},
                             width);
            for (int64_t tile = 0; tile < count; ++tile) {
                const auto pixels = pixelsOf<4>(first + tile, output, output, 0, discarded.data());
                const float* from = products.at(tile);
                const int64_t step = products.pointStep;
                for (int64_t channel = 0; channel < output.channels; channel += lanes) {
                    const Floats offset = load(offsets + channel);
                    transform<6, 4>(
                        outputLine,
                        [&](size_t y, size_t x) { return load(from + (y * 6 + x) * step + channel); },
                        [&](size_t y, size_t x, Floats value) {
                            store(pixels[y * 4 + x] + channel, value + offset);
                        });
                }
            }
        }
    });
}

void findWeightGradient(const Maps& input, const Maps& gradient, int64_t padding, float* weightGradient) {
    const int64_t tiles = tileCount(gradient);
    const int64_t chunk = dividedUp(tiles, dividedUp(tiles, input.channels > 128 ? 256 : 96));
    const Tiles inputs(chunk, input.channels);
    const Tiles gradients(chunk, gradient.channels);
    const int64_t width = panelWidth(input.channels);
    const std::vector<int64_t> rows = evenOffsets(gradient.channels, 1);
    const std::vector<int64_t> depth = evenOffsets(chunk, gradients.tileStep);
    const int64_t pointStep = input.channels * gradient.channels + 16;
    const Buffer sums(points * pointStep);
    std::vector<float> zeros(std::max(input.channels, gradient.channels));
    for (int64_t done = 0; done < tiles; done += chunk) {
        const int64_t count = std::min(chunk, tiles - done);
        shareOut(count, [&](int, int64_t first, int64_t last) {
            for (int64_t tile = first; tile < last; ++tile) {
                transformTile<6>(inputLine, pixelsOf<6>(done + tile, gradient, input, padding, zeros.data()),
                                 input.channels, inputs.at(tile), inputs.pointStep);
                transformTile<4>(outputGradientLine,
                                 pixelsOf<4>(done + tile, gradient, gradient, 0, zeros.data()),
                                 gradient.channels, gradients.at(tile), gradients.pointStep);
            }
        });
        shareOut(points, [&](int, int64_t first, int64_t last) {
            for (int64_t point = first; point < last; ++point)
                for (int64_t column = 0; column < input.channels; column += width) {
                    float* panel = sums.data() + point * pointStep + column * gradient.channels;
                    multiply({gradients.at(0, point), rows, Offsets(depth).first(count),
                              inputs.at(0, point) + column, inputs.tileStep, panel, width,
                              done > 0 ? panel : nullptr, width},
                             width);
                }
        });
    }
    shareOut(input.channels / width, [&](int, int64_t first, int64_t last) {
        for (int64_t column = first * width; column < last * width; column += width)
            for (int64_t output = 0; output < gradient.channels; ++output)
                for (int64_t lane = 0; lane < width; lane += lanes) {
                    const float* from = sums.data() + column * gradient.channels + output * width + lane;
                    float* to = weightGradient + output * 9 * input.channels + column + lane;
                    transform<6, 3>(
                        weightGradientLine,
                        [&](size_t y, size_t x) { return load(from + (y * 6 + x) * pointStep); },
                        [&](size_t y, size_t x, Floats value) {
                            store(to + (y * 3 + x) * input.channels, value);
                        });
                }
    });
}
} // namespace

void forward(const Maps& input, const float* weights, const float* bias, const Sliding& window,
             Joined outputs) {
    const int64_t inputs = input.channels;
    const auto tap = [=](int64_t index, int64_t k, int64_t column) {
        const float* at = weights + (column * 9 + index) * inputs + k;
        const int64_t step = 9 * inputs;
        return Floats{at[0],        at[step],     at[2 * step], at[3 * step],
                      at[4 * step], at[5 * step], at[6 * step], at[7 * step]};
    };
    convolve(input, tap, bias, window.padY, outputs[0]);
}

void backward(const Maps& input, const float* weights, const Sliding& window, Joined outputGradients,
              const Maps& inputGradient, float* weightGradient) {
    const int64_t inputs = input.channels;
    const auto reversedTap = [=](int64_t index, int64_t k, int64_t column) {
        return load(weights + (k * 9 + 8 - index) * inputs + column);
    };
    if (inputGradient.data)
        convolve(outputGradients[0], reversedTap, nullptr, 2 - window.padY, inputGradient);
    if (weightGradient)
        findWeightGradient(input, outputGradients[0], window.padY, weightGradient);
}

} // namespace bogie::learn::kernels::winograd
