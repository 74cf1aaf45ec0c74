#include "core/learn/networks/networks.h"

namespace bogie::learn {

namespace {
Layer basicBlock(Network& net, int64_t inputs, int64_t outputs) {
    const int64_t stride = inputs == outputs ? 1 : 2;
    const Layer body = net.unit({inputs, outputs, {3, 3}, stride});
    return net.residual(body, {outputs, outputs, {3, 3}},
                        stride == 1 ? Layer() : net.normalised({inputs, outputs, {1, 1}, stride}));
}
} // namespace

void buildResNet18(Network& net, const Blueprint& blueprint) {
    net.stage("stem", net.unit({blueprint.input.planes, 64, {7, 7}, 2}, square(3, 2, 1)));
    int64_t inputs = 64;
    for (const int64_t outputs : {64, 128, 256, 512}) {
        net.stage("blocks" + std::to_string(outputs),
                  chain({basicBlock(net, inputs, outputs), basicBlock(net, outputs, outputs)}));
        inputs = outputs;
    }
    net.stage("features", spatialMean);
    net.stage("logits", net.classifier(512, blueprint.classes));
}

} // namespace bogie::learn
