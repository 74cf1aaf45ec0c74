#include "core/learn/kernels/convolution.h"

#include "core/learn/kernels/product.h"
#include "core/learn/kernels/vector.h"

#include <array>

namespace bogie::learn::kernels::winograd {

namespace {
constexpr int64_t points = 36; ///< A tile is 6 × 6 after the transform.
template <size_t Size>
using Line = std::array<Floats, Size>;

// The points are 0, ±1, ±2 and ∞. This is their matrix Bᵀ.
constexpr auto inputLine = [](const Line<6>& d) -> Line<6> {
    const Floats even = d[4] - 4 * d[2];
    const Floats odd = d[3] - 4 * d[1];
    const Floats wideEven = d[4] - d[2];
    const Floats wideOdd = 2 * (d[3] - d[1]);
    return {4 * d[0] - 5 * d[2] + d[4], even + odd,         even - odd,
            wideEven + wideOdd,         wideEven - wideOdd, 4 * d[1] - 5 * d[3] + d[5]};
};

/// The values at the points of the polynomial with these coefficients.
constexpr auto evaluated = []<size_t Size>(const Line<Size>& terms) -> Line<6> {
    Line<2> near{terms[0], terms[1]};
    Line<2> far{terms[0], 2 * terms[1]};
#pragma GCC unroll 3
    for (size_t power = 2; power < Size; ++power) {
        near[power % 2] += terms[power];
        far[power % 2] += terms[power] * static_cast<float>(1U << power);
    }
    return {terms[0],        near[0] + near[1], near[0] - near[1],
            far[0] + far[1], far[0] - far[1],   terms[Size - 1]};
};

/// The transpose of `evaluated`.
template <size_t Size>
constexpr auto gathered = [](const Line<6>& values) -> Line<Size> {
    const Line<2> near{values[1] + values[2], values[1] - values[2]};
    const Line<2> far{values[3] + values[4], values[3] - values[4]};
    Line<Size> terms;
#pragma GCC unroll 5
    for (size_t power = 0; power < Size; ++power)
        terms[power] = near[power % 2] + far[power % 2] * static_cast<float>(1U << power);
    terms[0] += values[0];
    terms[Size - 1] += values[5];
    return terms;
};

/// The denominators of Lagrange's interpolation, which go with the weights.
constexpr float pointScale(size_t y, size_t x) {
    constexpr std::array scales{1.0F / 4, -1.0F / 6, -1.0F / 6, 1.0F / 24, 1.0F / 24, 1.0F};
    return scales[y] * scales[x];
}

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

/// Squares of `side` pixels that cover the output.
struct Tiling {
    Tiling(const Maps& output, int64_t tileSide)
        : side(tileSide), across(dividedUp(output.width, side)), down(dividedUp(output.height, side)),
          count(output.images * across * down) {}

    /// A tile's pixels in some maps. Those outside point to `outside`, so that the loops need no test.
    template <size_t Size>
    std::array<float*, Size * Size>
    pixels(int64_t tile, const Maps& maps, int64_t padding,
           float* outside) const { // NOLINT(readability-non-const-parameter): it is returned.
        const int64_t top = tile / across % down * side - padding;
        const int64_t left = tile % across * side - padding;
        float* image = maps.floats() + tile / across / down * maps.area() * maps.channels;
        std::array<float*, Size * Size> found;
        for (int64_t y = top, at = 0; y < top + int64_t(Size); ++y)
            for (int64_t x = left; x < left + int64_t(Size); ++x)
                found[at++] = y >= 0 && y < maps.height && x >= 0 && x < maps.width
                                  ? image + (y * maps.width + x) * maps.channels
                                  : outside;
        return found;
    }

    int64_t side;
    int64_t across;
    int64_t down;
    int64_t count;
};

template <size_t Size, typename Matrix>
void transformTile(const Matrix& matrix, const std::array<float*, Size * Size>& pixels, int64_t channels,
                   float* to, int64_t pointStep) {
    for (int64_t channel = 0; channel < channels; channel += lanes)
        transform<Size, 6>(
            matrix, [&](size_t y, size_t x) { return load(pixels[y * Size + x] + channel); },
            [&](size_t y, size_t x, Floats value) { store(to + (y * 6 + x) * pointStep + channel, value); });
}

/// `tap(t, k, column)` gives a vector of columns of the weights at depth k.
template <size_t Taps, typename Tap>
void convolve(const Maps& input, const Tap& tap, const float* bias, int64_t padding, const Maps& output) {
    constexpr size_t side = 7 - Taps;
    const Tiling tiling(output, side);
    const int64_t depth = input.channels;
    const int64_t width = panelWidth(output.channels);
    const int64_t pointStep = depth * output.channels + 16;
    const Buffer panels(points * pointStep);
    shareOut(output.channels / width, [&](int, int64_t first, int64_t last) {
        for (int64_t column = first * width; column < last * width; column += width)
            for (int64_t k = 0; k < depth; ++k)
                for (int64_t lane = 0; lane < width; lane += lanes) {
                    float* to = panels.data() + column * depth + k * width + lane;
                    transform<Taps, 6>(
                        evaluated, [&](size_t y, size_t x) { return tap(y * Taps + x, k, column + lane); },
                        [&](size_t y, size_t x, Floats value) {
                            store(to + (y * 6 + x) * pointStep, value * pointScale(y, x));
                        });
                }
    });

    // Few tiles stay in cache; many are needed to pay for reading large weights.
    const int64_t chunk = std::clamp<int64_t>(depth * output.channels / 4096, 2, 16) * 6;
    shareOut(tiling.count, [&](int, int64_t first, int64_t last) {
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
                transformTile<6>(inputLine, tiling.pixels<6>(first + tile, input, padding, zeros.data()),
                                 depth, inputs.at(tile), inputs.pointStep);
            for (int64_t point = 0; point < points; ++point)
                for (int64_t column = 0; column < output.channels; column += width)
                    multiply({inputs.at(0, point), Offsets(rows).first(count), channels,
                              panels.data() + point * pointStep + column * depth, width,
                              products.at(0, point) + column, products.tileStep},
                             width);
            for (int64_t tile = 0; tile < count; ++tile) {
                const auto pixels = tiling.pixels<side>(first + tile, output, 0, discarded.data());
                const float* from = products.at(tile);
                const int64_t step = products.pointStep;
                for (int64_t channel = 0; channel < output.channels; channel += lanes) {
                    const Floats offset = load(offsets + channel);
                    transform<6, side>(
                        gathered<side>,
                        [&](size_t y, size_t x) { return load(from + (y * 6 + x) * step + channel); },
                        [&](size_t y, size_t x, Floats value) {
                            store(pixels[y * side + x] + channel, value + offset);
                        });
                }
            }
        }
    });
}

template <size_t Taps>
void findWeightGradient(const Maps& input, const Maps& gradient, int64_t padding, float* weightGradient) {
    constexpr size_t side = 7 - Taps;
    const Tiling tiling(gradient, side);
    const int64_t tiles = tiling.count;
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
                transformTile<6>(inputLine, tiling.pixels<6>(done + tile, input, padding, zeros.data()),
                                 input.channels, inputs.at(tile), inputs.pointStep);
                transformTile<side>(evaluated, tiling.pixels<side>(done + tile, gradient, 0, zeros.data()),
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
                    float* to = weightGradient + output * Taps * Taps * input.channels + column + lane;
                    transform<6, Taps>(
                        gathered<Taps>,
                        [&](size_t y, size_t x) {
                            return load(from + (y * 6 + x) * pointStep) * pointScale(y, x);
                        },
                        [&](size_t y, size_t x, Floats value) {
                            store(to + (y * Taps + x) * input.channels, value);
                        });
                }
    });
}
} // namespace

void forward(const Maps& input, const float* weights, const float* bias, const Sliding& window,
             Joined outputs) {
    const int64_t inputs = input.channels;
    const int64_t step = window.taps() * inputs;
    const auto tap = [=](int64_t index, int64_t k, int64_t column) {
        const float* at = weights + column * step + index * inputs + k;
        return Floats{at[0],        at[step],     at[2 * step], at[3 * step],
                      at[4 * step], at[5 * step], at[6 * step], at[7 * step]};
    };
    if (window.width == 3)
        convolve<3>(input, tap, bias, window.padY, outputs[0]);
    else
        convolve<5>(input, tap, bias, window.padY, outputs[0]);
}

void backward(const Maps& input, const float* weights, const Sliding& window, Joined outputGradients,
              const Maps& inputGradient, float* weightGradient) {
    const auto reversedTap = [weights, inputs = input.channels,
                              taps = window.taps()](int64_t index, int64_t k, int64_t column) {
        return load(weights + ((k + 1) * taps - 1 - index) * inputs + column);
    };
    if (inputGradient.data && window.width == 3)
        convolve<3>(outputGradients[0], reversedTap, nullptr, 2 - window.padY, inputGradient);
    else if (inputGradient.data)
        convolve<5>(outputGradients[0], reversedTap, nullptr, 4 - window.padY, inputGradient);
    if (weightGradient)
        (window.width == 3 ? findWeightGradient<3> : findWeightGradient<5>)(input, outputGradients[0],
                                                                            window.padY, weightGradient);
}

} // namespace bogie::learn::kernels::winograd
