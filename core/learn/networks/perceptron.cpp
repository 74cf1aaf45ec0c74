#include "core/learn/networks/networks.h"

namespace bogie::learn {

void buildPerceptron(Network& net, const Blueprint& blueprint, const std::vector<int64_t>& widths) {
    std::vector<Layer> layers{flattened};
    int64_t inputs = blueprint.input.planes * blueprint.input.height * blueprint.input.width;
    for (const int64_t width : widths) {
        layers.insert(layers.end(), {net.dense(inputs, width), rectify});
        inputs = width;
    }
    net.stage("features", chain(layers));
    net.stage("logits", net.classifier(inputs, blueprint.classes));
}

} // namespace bogie::learn
