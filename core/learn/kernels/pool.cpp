#include "core/learn/kernels/pool.h"

#include "core/learn/kernels/vector.h"

#include <limits>
#include <vector>

namespace bogie::learn::kernels {

namespace {
struct Span {
    int64_t first;
    int64_t last;
};

/// The inputs under one output, along one axis.
Span under(int64_t output, int64_t size, int64_t stride, int64_t padding, int64_t inputs) {
    const int64_t first = output * stride - padding;
    return {std::max<int64_t>(first, 0), std::min(first + size, inputs)};
}

/// The outputs over one input.
Span over(int64_t input, int64_t size, int64_t stride, int64_t padding, int64_t outputs) {
    return {std::max<int64_t>(dividedUp(input + padding - size + 1, stride), 0),
            std::min((input + padding) / stride + 1, outputs)};
}

struct Best {
    Floats value = Floats{} - std::numeric_limits<float>::infinity();
    Integers place{};

    void offer(Floats candidate, Integers where) {
        const Integers wins = candidate > value;
        place = wins ? where : place;
        value = candidate > value ? candidate : value;
    }
};

/// Along the rows and then down, which keeps the first of equal values in reading order, as libtorch does.
template <typename Value, bool Places>
void maxPoolImage(const Value* input, const Maps& in, const Sliding& window, const float* signs,
                  Value* output, const Maps& out, int32_t* winners, std::vector<Best>& ring) {
    const int64_t channels = in.channels;
    const int64_t vectors = channels / lanes;
    const int64_t line = out.width * vectors;
    const auto sign = [&](int64_t vector) {
        return signs ? (load(signs + vector * lanes) < 0 ? Floats{} - 1 : Floats{} + 1) : Floats{} + 1;
    };
    int64_t nextRow = 0;
    std::vector<const Best*> rows(window.height);
    for (int64_t y = 0; y < out.height; ++y) {
        const Span down = under(y, window.height, window.stride, window.padY, in.height);
        for (nextRow = std::max(nextRow, down.first); nextRow < down.last; ++nextRow) {
            Best* row = &ring[nextRow % window.height * line];
            for (int64_t x = 0; x < out.width; ++x) {
                const Span along = under(x, window.width, window.stride, window.padX, in.width);
                const int64_t first = nextRow * in.width + along.first;
                for (int64_t vector = 0; vector < vectors; ++vector) {
                    const Floats flip = sign(vector);
                    const Value* from = input + first * channels + vector * lanes;
                    Integers place = Integers{} + static_cast<int32_t>(first);
                    Best best{load(from) * flip, place};
                    for (int64_t tap = 1; tap < along.last - along.first; ++tap)
                        best.offer(load(from + tap * channels) * flip, place += 1);
                    row[x * vectors + vector].value = best.value;
                    if constexpr (Places)
                        row[x * vectors + vector].place = best.place;
                }
            }
        }
        const int64_t taps = down.last - down.first;
        for (int64_t tap = 0; tap < taps; ++tap)
            rows[tap] = &ring[(down.first + tap) % window.height * line];
        for (int64_t at = 0, vector = 0; at < line; ++at, vector = vector + 1 < vectors ? vector + 1 : 0) {
            Best best = rows[0][at];
            for (int64_t tap = 1; tap < taps; ++tap)
                best.offer(rows[tap][at].value, rows[tap][at].place);
            store(output + (y * line + at) * lanes, best.value * sign(vector));
            if constexpr (Places)
                std::memcpy(winners + (y * line + at) * lanes, &best.place, sizeof best.place);
        }
    }
}

/// Each pixel of `to` is the sum of the box of `from` that `spanOf` gives, over the taps.
template <typename SpanOf>
void boxMeans(const Maps& from, const Sliding& window, const SpanOf& spanOf, const Maps& to) {
    const float share = 1 / static_cast<float>(window.taps());
    const int64_t channels = from.channels;
    const int64_t line = from.width * channels;
    withStorage(from, [&]<typename Value>(Value) {
        shareOut(to.images * to.height, [&](int, int64_t first, int64_t last) {
            const Buffer sums(line);
            for (int64_t row = first; row < last; ++row) {
                const Value* image = static_cast<Value*>(from.data) + row / to.height * from.height * line;
                const Span down =
                    spanOf(row % to.height, window.height, window.stride, window.padY, from.height);
                for (int64_t at = 0; at < line; at += lanes) {
                    Floats sum{};
                    for (int64_t y = down.first; y < down.last; ++y)
                        sum += load(image + y * line + at);
                    store(sums.data() + at, sum * share);
                }
                Value* out = static_cast<Value*>(to.data) + row * to.width * channels;
                for (int64_t x = 0; x < to.width; ++x) {
                    const Span along = spanOf(x, window.width, window.stride, window.padX, from.width);
                    for (int64_t channel = 0; channel < channels; channel += lanes) {
                        Floats sum{};
                        for (int64_t tap = along.first; tap < along.last; ++tap)
                            sum += load(sums.data() + tap * channels + channel);
                        store(out + x * channels + channel, sum);
                    }
                }
            }
        });
    });
}
} // namespace

void maxPool(const Maps& input, const Sliding& window, const float* signs, const Maps& output,
             int32_t* winners) {
    withStorage(input, [&]<typename Value>(Value) {
        shareOut(input.images, [&](int, int64_t first, int64_t last) {
            std::vector<Best> ring(window.height * output.width * output.channels / lanes);
            for (int64_t image = first; image < last; ++image) {
                const int64_t at = image * output.area() * output.channels;
                (winners ? maxPoolImage<Value, true>
                         : maxPoolImage<Value, false>)(static_cast<Value*>(input.data) +
                                                           image * input.area() * input.channels,
                                                       input, window, signs,
                                                       static_cast<Value*>(output.data) + at, output,
                                                       winners ? winners + at : nullptr, ring);
            }
        });
    });
}

void maxPoolBackward(const Maps& input, Affine base, const Maps& gradient, const int32_t* winners,
                     const Maps& inputGradient) {
    const int64_t channels = gradient.channels;
    const int64_t size = inputGradient.area() * channels;
    withStorage(gradient, [&]<typename Value>(Value) {
        constexpr bool inPlace = std::is_same_v<Value, float>; // Sums of bfloat16 would lose too much.
        shareOut(gradient.images, [&](int, int64_t first, int64_t last) {
            const Buffer scratch(inPlace ? 0 : size);
            for (int64_t image = first; image < last; ++image) {
                Value* result = static_cast<Value*>(inputGradient.data) + image * size;
                float* sums = inPlace ? reinterpret_cast<float*>(result) : scratch.data();
                if (base.scale) {
                    const Value* values = static_cast<Value*>(input.data) + image * size;
                    for (int64_t at = 0; at < size; at += channels)
                        for (int64_t channel = 0; channel < channels; channel += lanes)
                            store(sums + at + channel,
                                  load(values + at + channel) * load(base.scale + channel) +
                                      load(base.shift + channel));
                } else {
                    std::fill_n(sums, size, 0.0F);
                }
                const int64_t end = (image + 1) * gradient.area() * channels;
                for (int64_t at = image * gradient.area() * channels; at < end; at += channels)
                    for (int64_t channel = 0; channel < channels; channel += lanes) {
                        const Floats passed = load(static_cast<Value*>(gradient.data) + at + channel);
                        for (int64_t lane = 0; lane < lanes; ++lane)
                            sums[winners[at + channel + lane] * channels + channel + lane] += passed[lane];
                    }
                for (int64_t at = 0; !inPlace && at < size; at += lanes)
                    store(result + at, load(sums + at));
            }
        });
    });
}

void averagePool(const Maps& input, const Sliding& window, const Maps& output) {
    boxMeans(input, window, under, output);
}

void averagePoolBackward(const Maps& gradient, const Sliding& window, const Maps& inputGradient) {
    boxMeans(gradient, window, over, inputGradient);
}

} // namespace bogie::learn::kernels
