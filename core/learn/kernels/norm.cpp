#include "core/learn/kernels/norm.h"

#include "core/learn/kernels/vector.h"

#include <utility>

namespace bogie::learn::kernels {

namespace {
/// One vector of channels, down all pixels.
template <typename Value>
struct Column {
    Value* data;
    int64_t pitch;
    Floats operator[](int64_t pixel) const { return load(at(pixel)); }
    void set(int64_t pixel, Floats value) const { store(at(pixel), value); }
    /// The processor does not foresee this order of access.
    Value* at(int64_t pixel) const {
        __builtin_prefetch(data + (pixel + 24) * pitch);
        return data + pixel * pitch;
    }
};

template <typename Value>
std::vector<Column<Value>> columnsOf(Joined parts) {
    std::vector<Column<Value>> columns;
    for (const Maps& part : parts)
        for (int64_t channel = 0; channel < part.channels; channel += lanes)
            columns.push_back({static_cast<Value*>(part.data) + channel, part.pitch});
    return columns;
}

template <typename Value>
Column<Value> columnOf(const Maps& maps, int64_t channel) {
    return {static_cast<Value*>(maps.data) + channel, maps.pitch};
}

/// Short enough that memory is still read nearly in order.
constexpr int64_t stretch = 8;

/// Calls `visit(channel, first, last)` for each vector of channels and each stretch of the pixels.
template <typename Visit>
void forEachStretch(int64_t first, int64_t last, int64_t channels, const Visit& visit) {
    for (int64_t pixel = first; pixel < last; pixel += stretch)
        for (int64_t channel = 0; channel < channels; channel += lanes)
            visit(channel, pixel, std::min(pixel + stretch, last));
}

struct VectorPair {
    Floats first{};
    Floats second{};
};

/// Adds up what `sumOf(channel, first, last)` returns, in floats for a while and then in doubles.
template <typename Sum>
ChannelPairs sumStretches(int64_t pixels, int64_t channels, const Sum& sumOf) {
    std::vector<double> shares(threadCount() * 2 * channels);
    shareOut(pixels, [&](int share, int64_t first, int64_t last) {
        constexpr int64_t flushEvery = 64 * stretch;
        std::vector<float> recent(2 * channels);
        std::vector<double> total(2 * channels);
        float* sums = recent.data();
        for (; first < last; first += flushEvery) {
            forEachStretch(first, std::min(first + flushEvery, last), channels,
                           [&](int64_t channel, int64_t from, int64_t to) {
                               const VectorPair pair = sumOf(channel, from, to);
                               store(sums + channel, load(sums + channel) + pair.first);
                               store(sums + channels + channel,
                                     load(sums + channels + channel) + pair.second);
                           });
            for (int64_t at = 0; at < 2 * channels; ++at)
                total[at] += std::exchange(sums[at], 0.0F);
        }
        std::copy(total.begin(), total.end(), shares.begin() + share * 2 * channels);
    });
    ChannelPairs sums{std::vector<double>(channels), std::vector<double>(channels)};
    for (int64_t at = 0; at < std::ssize(shares); ++at)
        (at / channels % 2 == 0 ? sums.first : sums.second)[at % channels] += shares[at];
    return sums;
}
} // namespace

ChannelPairs moments(Joined parts) {
    ChannelPairs result;
    const auto count = static_cast<double>(parts[0].pixels());
    withStorage(parts[0], [&]<typename Value>(Value) {
        const auto inputs = columnsOf<Value>(parts);
        // About a sample, so that a large mean does not swamp the variance.
        const int64_t pivot = parts[0].area() / 2 + parts[0].width / 2 * (1 - parts[0].height % 2);
        result = sumStretches(parts[0].pixels(), channelsOf(parts),
                              [&](int64_t channel, int64_t from, int64_t to) {
                                  const Column<Value> input = inputs[channel / lanes];
                                  const Floats centre = input[pivot];
                                  VectorPair sums;
                                  for (int64_t pixel = from; pixel < to; ++pixel) {
                                      const Floats value = input[pixel] - centre;
                                      sums = {sums.first + value, sums.second + value * value};
                                  }
                                  return sums;
                              });
        for (int64_t channel = 0; channel < channelsOf(parts); ++channel) {
            const double offset = result.first[channel] / count;
            result.first[channel] = offset + inputs[channel / lanes][pivot][channel % lanes];
            result.second[channel] = std::max(result.second[channel] / count - offset * offset, 0.0);
        }
    });
    return result;
}

void normalise(Joined parts, Affine affine, const Ending& ending, const Maps& output) {
    withStorage(output, [&]<typename Value>(Value) {
        const auto inputs = columnsOf<Value>(parts);
        shareOut(output.pixels(), [&](int, int64_t first, int64_t last) {
            forEachStretch(first, last, output.channels, [&](int64_t channel, int64_t from, int64_t to) {
                const Column<Value> input = inputs[channel / lanes];
                const auto out = columnOf<Value>(output, channel);
                const Floats scale = load(affine.scale + channel);
                const Floats shift = load(affine.shift + channel);
                if (ending.shortcut.data) {
                    const auto shortcut = columnOf<Value>(ending.shortcut, channel);
                    for (int64_t pixel = from; pixel < to; ++pixel)
                        out.set(pixel, rectified(input[pixel] * scale + shift + shortcut[pixel]));
                    return;
                }
                const bool rectify = ending.rectify;
                for (int64_t pixel = from; pixel < to; ++pixel) {
                    const Floats value = input[pixel] * scale + shift;
                    out.set(pixel, rectify ? rectified(value) : value);
                }
            });
        });
    });
}

ChannelPairs gradientSums(Joined parts, Affine affine, const float* means, const Ending& ending,
                          const Maps& output, const Maps& gradient) {
    ChannelPairs result;
    withStorage(gradient, [&]<typename Value>(Value) {
        const auto inputs = columnsOf<Value>(parts);
        result = sumStretches(
            gradient.pixels(), gradient.channels, [&](int64_t channel, int64_t from, int64_t to) {
                const Column<Value> input = inputs[channel / lanes];
                const auto incoming = columnOf<Value>(gradient, channel);
                const Floats mean = load(means + channel);
                VectorPair sums;
                const auto add = [&](Floats passed, Floats value) {
                    sums = {sums.first + passed, sums.second + passed * (value - mean)};
                };
                if (ending.shortcut.data) {
                    const auto out = columnOf<Value>(output, channel);
                    const auto shortcut = columnOf<Value>(ending.shortcut, channel);
                    for (int64_t pixel = from; pixel < to; ++pixel) {
                        const Floats passed = out[pixel] > 0 ? incoming[pixel] : Floats{};
                        shortcut.set(pixel, passed);
                        add(passed, input[pixel]);
                    }
                    return sums;
                }
                // Working the ReLU out again saves reading the output.
                const Floats scale = ending.rectify ? load(affine.scale + channel) : Floats{};
                const Floats shift = ending.rectify ? load(affine.shift + channel) : Floats{} + 1;
                for (int64_t pixel = from; pixel < to; ++pixel) {
                    const Floats value = input[pixel];
                    const Floats passing = incoming[pixel];
                    add(value * scale + shift > 0 ? passing : Floats{}, value);
                }
                return sums;
            });
    });
    return result;
}

void normaliseBackward(Joined parts, Affine affine, Affine throughMoments, bool rectified,
                       const Maps& gradient, Joined inputGradients) {
    withStorage(gradient, [&]<typename Value>(Value) {
        const auto inputs = columnsOf<Value>(parts);
        const auto results = columnsOf<Value>(inputGradients);
        shareOut(gradient.pixels(), [&](int, int64_t first, int64_t last) {
            forEachStretch(first, last, gradient.channels, [&](int64_t channel, int64_t from, int64_t to) {
                const Column<Value> input = inputs[channel / lanes];
                const Column<Value> result = results[channel / lanes];
                const auto incoming = columnOf<Value>(gradient, channel);
                const Floats scale = load(affine.scale + channel);
                const Floats gateScale = rectified ? scale : Floats{};
                const Floats gateShift = rectified ? load(affine.shift + channel) : Floats{} + 1;
                const Floats slope = throughMoments.scale ? load(throughMoments.scale + channel) : Floats{};
                const Floats offset = throughMoments.scale ? load(throughMoments.shift + channel) : Floats{};
                for (int64_t pixel = from; pixel < to; ++pixel) {
                    const Floats value = input[pixel];
                    const Floats passing = incoming[pixel];
                    const Floats passed = value * gateScale + gateShift > 0 ? passing : Floats{};
                    result.set(pixel, passed * scale + (value * slope + offset));
                }
            });
        });
    });
}

} // namespace bogie::learn::kernels
