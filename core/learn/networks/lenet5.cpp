#include "core/learn/networks/networks.h"

namespace bogie::learn {

void buildLeNet5(Network& net, const Blueprint& blueprint) {
    net.stage("convolutions",
              chain({net.convolution({blueprint.input.planes, 6, {5, 5}, 1, false}), maxPool(2, 2), rectify,
                     net.convolution({6, 16, {5, 5}, 1, false}), maxPool(2, 2), rectify, flattened}));
    const int64_t width = net.outputShape(blueprint.input)[0];
    net.stage("features", chain({net.dense(width, 120), rectify, net.dense(120, 84), rectify}));
    net.stage("logits", net.classifier(84, blueprint.classes));
}

} // namespace bogie::learn
