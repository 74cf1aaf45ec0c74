#include "core/learn/networks/networks.h"

namespace bogie::learn {

namespace {
constexpr int64_t lstmUnits = 128;
constexpr double dropoutShare = 0.3;

Layer biLstm(Network& net, int64_t inputs) {
    auto lstm = net.own(
        torch::nn::LSTM(torch::nn::LSTMOptions(inputs, lstmUnits).bidirectional(true).batch_first(true)));
    return [lstm](const Tensor& map) mutable { return std::get<0>(lstm(map.squeeze(2).transpose(1, 2))); };
}

/// Scores each step through tanh, takes the softmax of the scores and sums the steps by those weights.
Layer softAttention(Network& net, int64_t width) {
    const Layer hidden = net.projection(width, lstmUnits);
    const Layer score = net.projection(lstmUnits, 1);
    return [=, &net](const Tensor& steps) {
        const Tensor weights = score(hidden(steps).tanh()).softmax(1);
        if (net.onAttention)
            net.onAttention(weights.transpose(1, 2));
        return (weights * steps).sum(1);
    };
}

/// Each direction's state after it has read the whole sequence.
Tensor finalStates(const Tensor& steps) {
    return torch::cat({steps.select(1, -1).slice(1, 0, lstmUnits), steps.select(1, 0).slice(1, lstmUnits)},
                      1);
}
} // namespace

void buildCnnAttentionBiLstm(Network& net, const Blueprint& blueprint, SequenceVariant variant) {
    // The scales become channels, so that the convolutions run along time only.
    std::vector<Layer> layers{[](const Tensor& image) { return image.flatten(1, 2).unsqueeze(2); }};
    int64_t channels = blueprint.input.planes * blueprint.input.height;
    for (int index = 0; index < 4; ++index) {
        layers.push_back(net.unit({channels, blueprint.filters, {1, blueprint.kernel}}));
        layers.emplace_back([](const Tensor& map) { return torch::max_pool2d(map, {1, 2}); });
        if (variant == SequenceVariant::DropoutInCnn)
            layers.push_back(net.dropout(dropoutShare));
        channels = blueprint.filters;
    }
    net.stage("convolutions", chain(layers));

    if (variant == SequenceVariant::PlainCnn) {
        net.stage("features", flattened);
        net.stage("logits", net.classifier(net.outputShape(blueprint.input)[0], blueprint.classes));
        return;
    }
    net.stage("bilstm", biLstm(net, channels));
    net.stage("features", variant == SequenceVariant::NoAttention ? Layer(finalStates)
                                                                  : softAttention(net, 2 * lstmUnits));
    net.stage("logits", chain({net.dropout(variant == SequenceVariant::DropoutInCnn ? 0 : dropoutShare),
                               net.classifier(2 * lstmUnits, blueprint.classes)}));
}

} // namespace bogie::learn
