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

Layer Network::convolution(const Convolution& shape, bool bias) {
    const auto [height, width] = shape.kernel;
    auto options =
        nn::Conv2dOptions(shape.inputs, shape.outputs, {height, width}).stride(shape.stride).bias(bias);
    if (shape.padded)
        options.padding({height / 2, width / 2});
    auto layer = own(nn::Conv2d(options));
    // He's scale keeps the signal alive through deep stacks without batch norm. Batch norm needs no such
    // help.
    if (bias) {
        nn::init::kaiming_uniform_(layer->weight);
        nn::init::zeros_(layer->bias);
    }
    layer->weight.set_data(layer->weight.contiguous(at::MemoryFormat::ChannelsLast));
    return [layer](const Tensor& input) mutable { return layer(input); };
}

Layer Network::normalised(const Convolution& shape) {
    Layer convolve = convolution(shape, false);
    auto norm = own(nn::BatchNorm2d(shape.outputs));
    return [convolve, norm](const Tensor& input) mutable { return norm(convolve(input)); };
}

Layer Network::unit(const Convolution& shape) {
    return chain({normalised(shape), rectify});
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
        for (const Layer& layer : layers) {
            outputs.push_back(layer(input));
            // A branch's gradient is a slice of the whole, on which batch norm would take a slow, serial
            // path.
            if (outputs.back().requires_grad())
                outputs.back().register_hook(
                    [](const Tensor& slice) { return slice.contiguous(at::MemoryFormat::ChannelsLast); });
        }
        return torch::cat(outputs, 1);
    };
}

Layer residual(Layer body, Layer shortcut) {
    return [body = std::move(body), shortcut = std::move(shortcut)](const Tensor& input) {
        const Tensor sum = body(input);
        return sum.add_(shortcut ? shortcut(input) : input).relu_();
    };
}

Layer maxPool(int64_t size, int64_t stride, int64_t padding) {
    return [=](const Tensor& input) { return torch::max_pool2d(input, size, stride, padding); };
}

Layer averagePool(int64_t size, int64_t stride, int64_t padding) {
    return [=](const Tensor& input) { return torch::avg_pool2d(input, size, stride, padding); };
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
