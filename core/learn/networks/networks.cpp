#include "core/learn/networks/networks.h"

#include <map>

namespace bogie::learn {

std::shared_ptr<Network> buildNetwork(const Blueprint& blueprint) {
    using Builder = std::function<void(Network&, const Blueprint&)>;
    const auto sequence = [](SequenceVariant variant) -> Builder {
        return
            [variant](Network& net, const Blueprint& plan) { buildCnnAttentionBiLstm(net, plan, variant); };
    };
    const auto pma = [](PmaParts parts) -> Builder {
        return [parts](Network& net, const Blueprint& plan) { buildPmaResNet(net, plan, parts); };
    };
    const auto perceptron = [](const std::vector<int64_t>& widths) -> Builder {
        return [widths](Network& net, const Blueprint& plan) { buildPerceptron(net, plan, widths); };
    };
    const std::map<std::string, Builder> builders{
        {"pma-resnet", pma(PmaParts::ParallelTrunks)},
        {"ablation-a", pma(PmaParts::Residual)},
        {"ablation-b", pma(PmaParts::MultiScale)},
        {"ablation-c", pma(PmaParts::Attention)},
        {"lenet5", buildLeNet5},
        {"alexnet", buildAlexNet},
        {"vgg16", buildVgg16},
        {"resnet18", buildResNet18},
        {"inception-v3", buildInceptionV3},
        {"cnn-attention-bilstm", sequence(SequenceVariant::Full)},
        {"cnn-bilstm", sequence(SequenceVariant::NoAttention)},
        {"cnn-dropout-attention-bilstm", sequence(SequenceVariant::DropoutInCnn)},
        {"cnn", sequence(SequenceVariant::PlainCnn)},
        {"bp", perceptron({128, 64})},
        {"spectrum-linear", perceptron({})},
        {"fault-orders", perceptron({})},
        {"quick", perceptron({256, 128})},
    };
    const auto builder = builders.find(blueprint.model);
    if (builder == builders.end())
        throw std::runtime_error("the trainer has no model named " + blueprint.model);
    auto net = std::make_shared<Network>();
    builder->second(*net, blueprint);
    return net;
}

} // namespace bogie::learn
