#include "core/learn/kernels/attention.h"

#include "core/learn/kernels/product.h"
#include "core/learn/kernels/vector.h"

#include <cmath>

namespace bogie::learn::kernels {

namespace {
constexpr int64_t attentionPanel = 16;

/// For values up to 0, within 2e-7 of the result.
Floats exponential(Floats value) {
    const Floats bounded = value < -80 ? Floats{} - 80 : value;
    const Integers power = __builtin_convertvector(bounded * 1.44269504F - 0.5F, Integers);
    const Floats whole = __builtin_convertvector(power, Floats);
    const Floats rest = bounded - whole * 0.693359375F + whole * 2.12194440e-4F;
    Floats series = Floats{} + 1.0F / 720;
    for (const float term : {1.0F / 120, 1.0F / 24, 1.0F / 6, 0.5F, 1.0F, 1.0F})
        series = series * rest + term;
    return series * std::bit_cast<Floats>((power + 127) << 23);
}

float total(Floats value) {
    return ((value[0] + value[1]) + (value[2] + value[3])) + ((value[4] + value[5]) + (value[6] + value[7]));
}

/// One head of one image at a time, in buffers that stay in cache.
class Head {
public:
    explicit Head(const Heads& input)
        : input_(input), count_(input.positions), width_(input.heads * input.depth), pitch_(count_ + 16),
          scale_(1 / std::sqrt(static_cast<float>(input.depth))), keys_(count_ * input.depth),
          weights_(count_ * pitch_), meanWeights_(count_), pulls_(count_),
          tokens_(evenOffsets(count_, 3 * width_)), depth_(evenOffsets(input.depth, 1)),
          rows_(evenOffsets(count_, pitch_)), columns_(evenOffsets(count_, 1)) {}

    void weigh(int64_t index) {
        start_ = index / input_.heads * count_ * 3 * width_ + index % input_.heads * input_.depth;
        const float* queries = input_.data + start_;
        for (int64_t key = 0; key < count_; ++key)
            for (int64_t k = 0; k < input_.depth; ++k)
                keys_.data()[k * count_ + key] = queries[width_ + tokens_[key] + k] * scale_;
        for (int64_t key = 0; key < count_; key += attentionPanel)
            multiply({queries, tokens_, depth_, keys_.data() + key, count_, weights_.data() + key, pitch_},
                     attentionPanel);
        std::fill_n(meanWeights_.data(), count_, 0.0F);
        for (const int64_t row : rows_)
            softmax(weights_.data() + row);
    }

    void mean(float* result) const {
        const float* values = input_.data + start_ + 2 * width_;
        for (int64_t k = 0; k < input_.depth; k += attentionPanel)
            multiply({meanWeights_.data(), Offsets(columns_).first(1), columns_, values + k, 3 * width_,
                      result + k, 0},
                     attentionPanel);
    }

    void backward(const float* gradient, float* results) {
        const float* queries = input_.data + start_;
        results += start_;
        for (int64_t key = 0; key < count_; ++key) {
            Floats pull{};
            for (int64_t k = 0; k < input_.depth; k += lanes) {
                const int64_t value = 2 * width_ + tokens_[key] + k;
                pull += load(queries + value) * load(gradient + k);
                store(results + value, load(gradient + k) * meanWeights_.data()[key]);
            }
            pulls_.data()[key] = total(pull) * scale_ / static_cast<float>(count_);
        }
        for (const int64_t row : rows_)
            softmaxBackward(weights_.data() + row);
        for (int64_t k = 0; k < input_.depth; k += attentionPanel) {
            multiply(
                {weights_.data(), rows_, columns_, queries + width_ + k, 3 * width_, results + k, 3 * width_},
                attentionPanel);
            multiply(
                {weights_.data(), columns_, rows_, queries + k, 3 * width_, results + width_ + k, 3 * width_},
                attentionPanel);
        }
    }

private:
    void softmax(float* row) const {
        const int64_t count = count_;
        float* means = meanWeights_.data();
        Floats tops = load(row);
        for (int64_t at = lanes; at < count; at += lanes)
            tops = load(row + at) > tops ? load(row + at) : tops;
        float top = tops[0];
        for (int64_t lane = 1; lane < lanes; ++lane)
            top = std::max(top, tops[lane]);
        Floats sum{};
        for (int64_t at = 0; at < count; at += lanes) {
            const Floats value = exponential(load(row + at) - top);
            store(row + at, value);
            sum += value;
        }
        const float share = 1 / total(sum);
        const float meanShare = share / static_cast<float>(count);
        for (int64_t at = 0; at < count; at += lanes) {
            const Floats value = load(row + at);
            store(row + at, value * share);
            store(means + at, load(means + at) + value * meanShare);
        }
    }

    void softmaxBackward(float* row) const {
        const int64_t count = count_;
        const float* pulls = pulls_.data();
        Floats sum{};
        for (int64_t at = 0; at < count; at += lanes)
            sum += load(row + at) * load(pulls + at);
        const float expected = total(sum);
        for (int64_t at = 0; at < count; at += lanes)
            store(row + at, load(row + at) * (load(pulls + at) - expected));
    }

    const Heads& input_;
    int64_t count_;
    int64_t width_;
    int64_t pitch_;
    float scale_;
    int64_t start_ = 0;
    Buffer keys_;
    Buffer weights_;
    Buffer meanWeights_;
    Buffer pulls_;
    std::vector<int64_t> tokens_;
    std::vector<int64_t> depth_;
    std::vector<int64_t> rows_;
    std::vector<int64_t> columns_;
};

template <typename Work>
void forEachHead(const Heads& input, const Work& work) {
    shareOut(input.images * input.heads, [&](int, int64_t first, int64_t last) {
        Head head(input);
        for (int64_t index = first; index < last; ++index) {
            head.weigh(index);
            work(head, index * input.depth);
        }
    });
}
} // namespace

void meanAttention(const Heads& input, float* means) {
    forEachHead(input, [=](const Head& head, int64_t at) { head.mean(means + at); });
}

void meanAttentionBackward(const Heads& input, const float* meanGradients, float* inputGradient) {
    forEachHead(input, [=](Head& head, int64_t at) { head.backward(meanGradients + at, inputGradient); });
}

} // namespace bogie::learn::kernels
