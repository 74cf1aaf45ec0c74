#include "core/learn/networks/networks.h"

namespace bogie::learn {

namespace {
/// Two idle maps beside the first layer's six fill a vector, which is faster than leaving them out.
Layer leNetConvolutions(Network& net, int64_t planes) {
    const auto first = net.filters({planes, 6, {5, 5}}, true);
    const auto second = net.filters({6, 16, {5, 5}}, true);
    const auto layer = [](const Tensor& input, const Tensor& weight, const Tensor& bias) {
        return rectify(
            operations::maxPool(operations::convolve(input, {weight}, bias, square(5, 1))[0], square(2, 2)));
    };
    return [=](const Tensor& input) {
        const Tensor maps = layer(input, torch::constant_pad_nd(first->weight, {0, 0, 0, 0, 0, 0, 0, 2}),
                                  torch::constant_pad_nd(first->bias, {0, 2}));
        return flattened(
            layer(maps, torch::constant_pad_nd(second->weight, {0, 0, 0, 0, 0, 2}), second->bias));
    };
}
} // namespace

void buildLeNet5(Network& net, const Blueprint& blueprint) {
    net.stage("convolutions", leNetConvolutions(net, blueprint.input.planes));
    const int64_t width = net.outputShape(blueprint.input)[0];
    net.stage("features", chain({net.dense(width, 120), rectify, net.dense(120, 84), rectify}));
    net.stage("logits", net.classifier(84, blueprint.classes));
}

} // namespace bogie::learn
