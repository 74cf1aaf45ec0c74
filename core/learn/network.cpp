#include "core/learn/network.h"

#include <torch/utils.h>

namespace bogie::learn {

namespace nn = torch::nn;

Tensor Network::forward(Tensor input, const Observer& observe) {
    for (const auto& [name, layer] : stages_) {
        input = layer(input);
        if (observe)
            observe(name, input);
    }
    return input;
}

void Network::stage(std::string name, Layer layer) {
    stages_.emplace_back(std::move(name), std::move(layer));
}

std::vector<int64_t> Network::outputShape(const InputShape& input) {
    const torch::NoGradGuard noGradients;
    const bool wasTraining = is_training();
    eval();
    const Tensor output = forward(torch::zeros({1, input.planes, input.height, input.width}));
    train(wasTraining);
    return output.sizes().slice(1).vec();
}

int64_t Network::parameterCount() const {
    int64_t count = 0;
    for (const Tensor& parameter : parameters())
        count += parameter.numel();
    return count;
}

nn::Conv2d Network::filters(const Convolution& shape, bool bias) {
    auto layer = own(
        nn::Conv2d(nn::Conv2dOptions(shape.inputs, shape.outputs, {shape.kernel.height, shape.kernel.width})
                       .bias(bias)));
    // He's scale keeps the signal alive through deep stacks. Batch norm needs no such help.
    if (bias) {
        nn::init::kaiming_uniform_(layer->weight);
        nn::init::zeros_(layer->bias);
    }
    layer->weight.set_data(layer->weight.contiguous(at::MemoryFormat::ChannelsLast));
    return layer;
}

Layer Network::convolution(const Convolution& shape, bool bias) {
    const auto [height, width] = shape.kernel;
    const operations::Sliding window{height, width, shape.stride, shape.padded ? height / 2 : 0,
                                     shape.padded ? width / 2 : 0};
    return [layer = filters(shape, bias), window](const Tensor& input) {
        return operations::convolve(input, {layer->weight}, layer->bias, window)[0];
    };
}

Fan Network::pointwise(int64_t inputs, const std::vector<int64_t>& outputs) {
    std::vector<Tensor> weights;
    weights.reserve(outputs.size());
    for (const int64_t width : outputs)
        weights.push_back(filters({inputs, width}, false)->weight);
    return [weights](const Tensor& input) { return operations::convolve(input, weights, {}, {}); };
}

Norm Network::norm(int64_t channels) {
    return [layer = own(nn::BatchNorm2d(channels)).ptr()](const std::vector<Tensor>& parts,
                                                          const operations::AfterNorm& after) {
        return operations::normalise(parts, *layer, after);
    };
}

Layer Network::unit(const Convolution& shape, const std::optional<operations::Sliding>& pool) {
    const Layer convolve = convolution(shape, false);
    const Norm normalise = norm(shape.outputs);
    return [=](const Tensor& input) { return normalise({convolve(input)}, {pool, {}, true}); };
}

Layer Network::normalised(const Convolution& shape) {
    const Layer convolve = convolution(shape, false);
    const Norm normalise = norm(shape.outputs);
    return [=](const Tensor& input) { return normalise({convolve(input)}, {}); };
}

Layer Network::residual(const Layer& body, const Convolution& last, const Layer& shortcut) {
    const Layer convolve = convolution(last, false);
    const Norm normalise = norm(last.outputs);
    return [=](const Tensor& input) {
        return normalise({convolve(body(input))}, {{}, shortcut ? shortcut(input) : input});
    };
}

Layer Network::linear(int64_t inputs, int64_t outputs, double gain) {
    auto layer = own(nn::Linear(inputs, outputs));
    const torch::NoGradGuard noGradients;
    layer->weight.mul_(gain);
    layer->bias.zero_();
    return [layer](const Tensor& input) mutable { return layer(input); };
}

Layer Network::dropout(double probability) {
    auto layer = own(nn::Dropout(probability));
    return [layer](const Tensor& input) mutable { return layer(input); };
}

Layer chain(std::vector<Layer> layers) {
    return [layers = std::move(layers)](Tensor value) {
        for (const Layer& layer : layers)
            value = layer(value);
        return value;
    };
}

Layer branches(std::vector<Layer> layers) {
    return [layers = std::move(layers)](const Tensor& input) {
        std::vector<Tensor> outputs;
        outputs.reserve(layers.size());
        for (const Layer& layer : layers)
            outputs.push_back(layer(input));
        return torch::cat(outputs, 1);
    };
}

operations::Sliding square(int64_t size, int64_t stride, int64_t padding) {
    return {size, size, stride, padding, padding};
}

Layer maxPool(int64_t size, int64_t stride, int64_t padding) {
    return [=](const Tensor& input) { return operations::maxPool(input, square(size, stride, padding)); };
}

Layer averagePool(int64_t size, int64_t stride, int64_t padding) {
    return [=](const Tensor& input) { return operations::averagePool(input, square(size, stride, padding)); };
}

Tensor rectify(const Tensor& input) {
    return input.relu_();
}

Tensor flattened(const Tensor& input) {
    return input.flatten(1);
}

Tensor spatialMean(const Tensor& input) {
    return input.mean({2, 3});
}

} // namespace bogie::learn
