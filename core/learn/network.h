#pragma once

#include "core/learn/operations/operations.h"

#include <functional>
#include <string>
#include <vector>

namespace bogie::learn {

using torch::Tensor;
using Layer = std::function<Tensor(const Tensor&)>;
/// One input and several outputs.
using Fan = std::function<std::vector<Tensor>(const Tensor&)>;
/// Batch norm of several parts, joined by channel.
using Norm = std::function<Tensor(const std::vector<Tensor>& parts, const operations::AfterNorm& after)>;

struct Extent {
    int64_t height = 1;
    int64_t width = 1;
};

struct InputShape {
    int64_t planes = 1;
    int64_t height = 128;
    int64_t width = 128;
};

struct Convolution {
    int64_t inputs;
    int64_t outputs;
    Extent kernel{};
    int64_t stride = 1;
    bool padded = true; ///< By half the kernel, which keeps the size at stride 1.
};

/// A sequence of named stages. The layer makers register their weights with the network.
class Network : public torch::nn::Module {
public:
    using Observer = std::function<void(const std::string& stage, const Tensor& output)>;

    Tensor forward(Tensor input, const Observer& observe = {});
    void stage(std::string name, Layer layer);
    /// The shape that the stages so far give to one input, without the batch dimension.
    std::vector<int64_t> outputShape(const InputShape& input);
    int64_t parameterCount() const;

    /// Only the weights of a convolution.
    torch::nn::Conv2d filters(const Convolution& shape, bool bias);
    Layer convolution(const Convolution& shape, bool bias = true);
    /// 1 × 1 convolutions of one input, made in one pass.
    Fan pointwise(int64_t inputs, const std::vector<int64_t>& outputs);
    Norm norm(int64_t channels);
    /// A convolution, batch norm and ReLU, and then the max pool if there is one.
    Layer unit(const Convolution& shape, const std::optional<operations::Sliding>& pool = {});
    /// A convolution and batch norm, without the activation.
    Layer normalised(const Convolution& shape);
    /// ReLU of the sum of the shortcut and of the body followed by `last` and its batch norm.
    Layer residual(const Layer& body, const Convolution& last, const Layer& shortcut);
    /// A dense layer at He's scale, for a ReLU to follow.
    Layer dense(int64_t inputs, int64_t outputs) { return linear(inputs, outputs, std::sqrt(6.0)); }
    Layer projection(int64_t inputs, int64_t outputs) { return linear(inputs, outputs, 1); }
    /// The last layer, which starts small so that the first steps see nearly even odds.
    Layer classifier(int64_t inputs, int64_t classes) { return linear(inputs, classes, 0.1); }
    Layer dropout(double probability);

    /// While set, an attention layer passes it the weight of each position: batch × height × width.
    std::function<void(const Tensor&)> onAttention;

    template <typename Holder>
    Holder own(Holder module) {
        return register_module(std::to_string(children().size()), std::move(module));
    }

private:
    /// The gain is relative to libtorch's own starting weights.
    Layer linear(int64_t inputs, int64_t outputs, double gain);

    std::vector<std::pair<std::string, Layer>> stages_;
};

Layer chain(std::vector<Layer> layers);
/// Feeds one input to every branch and concatenates the outputs by channel.
Layer branches(std::vector<Layer> layers);
operations::Sliding square(int64_t size, int64_t stride, int64_t padding = 0);
Layer maxPool(int64_t size, int64_t stride, int64_t padding = 0);
Layer averagePool(int64_t size, int64_t stride, int64_t padding = 0);
Tensor rectify(const Tensor& input);
Tensor flattened(const Tensor& input);
Tensor spatialMean(const Tensor& input);

} // namespace bogie::learn
