#include "core/learn/networks/networks.h"

namespace bogie::learn {

namespace {
constexpr int64_t attentionHeads = 4;
constexpr int64_t keyChannels = 64;

/// Four branches, each a 1×1 reduction and then its list of n×n kernels, factored into 1×n and n×1.
Layer multiScaleModule(Network& net, int64_t inputs, int64_t outputs,
                       const std::vector<std::vector<int64_t>>& kernels) {
    const int64_t width = outputs / 4;
    const Fan reduce =
        net.pointwise(inputs, {width, width, width, width, outputs}); // The last is the shortcut.
    std::vector<Layer> paths;
    for (const std::vector<int64_t>& sizes : kernels) {
        std::vector<Layer> path;
        for (const int64_t size : sizes)
            path.insert(path.end(), {[norm = net.norm(width)](const Tensor& map) {
                                         return norm({map}, {.rectify = true});
                                     },
                                     net.convolution({width, width, {1, size}}, false),
                                     net.convolution({width, width, {size, 1}}, false)});
        paths.push_back(chain(path));
    }
    const Norm join = net.norm(outputs);
    return [=](const Tensor& input) {
        std::vector<Tensor> parts = reduce(input);
        const Tensor shortcut = parts.back();
        parts.pop_back();
        for (size_t branch = 0; branch < parts.size(); ++branch)
            parts[branch] = paths[branch](parts[branch]);
        return join(parts, {.shortcut = shortcut});
    };
}

Layer plainModule(Network& net, int64_t inputs, int64_t outputs) {
    const Layer body = net.unit({inputs, outputs / 2, {3, 3}});
    return net.residual(body, {outputs / 2, outputs, {3, 3}}, net.convolution({inputs, outputs}, false));
}

/// Self-attention among the positions of the map, averaged over them.
Layer selfAttention(Network& net, int64_t channels, int64_t rows, int64_t columns) {
    const int64_t positions = rows * columns;
    // A mean forgets where a feature stood, and along frequency that place is the evidence. So each row has
    // its own gains.
    const Tensor rowGains = net.register_parameter("row_gains", torch::randn({rows, 1, channels}));
    auto norm = net.own(torch::nn::LayerNorm(torch::nn::LayerNormOptions({channels})));
    const Layer project = net.projection(channels, 3 * keyChannels);
    const Layer output = net.projection(keyChannels, keyChannels);
    // A mean over so many positions varies little, so it is normalised again.
    auto outputNorm = net.own(torch::nn::BatchNorm2d(keyChannels));
    return [=, &net](const Tensor& map) mutable {
        const Tensor tokens = (norm(map.permute({0, 2, 3, 1}).to(torch::kFloat)) * rowGains).flatten(1, 2);
        const Tensor parts = project(tokens).view({map.size(0), positions, 3, attentionHeads, -1});
        if (net.onAttention) {
            const Tensor scores = torch::einsum("nqhd,nkhd->nhqk", {parts.select(2, 0), parts.select(2, 1)}) /
                                  std::sqrt(static_cast<double>(parts.size(4)));
            net.onAttention(scores.softmax(3).mean({1, 2}).view({map.size(0), map.size(2), map.size(3)}));
        }
        const Tensor mean = operations::meanAttention(parts);
        return outputNorm(output(mean).view({-1, keyChannels, 1, 1})).flatten(1);
    };
}
} // namespace

void buildPmaTrunk(Network& net, int64_t planes, bool multiScale) {
    const auto block = [&](int64_t inputs, int64_t outputs,
                           const std::vector<std::vector<int64_t>>& kernels) {
        return multiScale ? multiScaleModule(net, inputs, outputs, kernels)
                          : plainModule(net, inputs, outputs);
    };
    net.stage("conv1", net.convolution({planes, 32, {7, 7}}, false));
    net.stage("pool1", [norm = net.norm(32)](const Tensor& map) {
        return norm({map}, {.maxPool = square(5, 2, 2), .rectify = true});
    });
    net.stage("block1", block(32, 64, {{}, {3}, {5}, {7}}));
    net.stage("pool2", maxPool(5, 2, 2));
    net.stage("block2", block(64, 96, {{}, {3}, {5}, {3, 3}}));
    net.stage("block3", block(96, 128, {{}, {3}, {7}, {9}}));
    net.stage("gap", averagePool(5, 2, 2));
}

void buildPmaResNet(Network& net, const Blueprint& blueprint, PmaParts parts) {
    const auto trunk = [&]() -> Layer {
        const auto owned = net.own(std::make_shared<Network>());
        buildPmaTrunk(*owned, blueprint.input.planes, parts >= PmaParts::MultiScale);
        return [owned](const Tensor& input) { return owned->forward(input); };
    };
    const Layer first = trunk();
    if (parts == PmaParts::ParallelTrunks)
        net.stage("trunks",
                  [first, second = trunk()](const Tensor& input) { return first(input) + second(input); });
    else
        net.stage("trunks", first);
    const std::vector<int64_t> map = net.outputShape(blueprint.input);
    const bool attends = parts >= PmaParts::Attention;
    net.stage("features", attends ? selfAttention(net, map[0], map[1], map[2]) : Layer(spatialMean));
    net.stage("logits", net.classifier(attends ? keyChannels : map[0], blueprint.classes));
}

} // namespace bogie::learn
