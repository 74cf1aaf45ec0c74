#include "core/learn/networks/networks.h"

namespace bogie::learn {

// The single-tower form.
void buildAlexNet(Network& net, const Blueprint& blueprint) {
    const Layer padByTwo = [](const Tensor& input) { return torch::constant_pad_nd(input, {2, 2, 2, 2}); };
    net.stage("convolutions",
              chain({padByTwo, net.convolution({blueprint.input.planes, 64, {11, 11}, 4, false}),
                     maxPool(3, 2), rectify, net.convolution({64, 192, {5, 5}}), maxPool(3, 2), rectify,
                     net.convolution({192, 384, {3, 3}}), rectify, net.convolution({384, 256, {3, 3}}),
                     rectify, net.convolution({256, 256, {3, 3}}), maxPool(3, 2), rectify, flattened}));
    const int64_t width = net.outputShape(blueprint.input)[0];
    net.stage("features", chain({net.dropout(0.5), net.dense(width, 4096), rectify, net.dropout(0.5),
                                 net.dense(4096, 4096), rectify}));
    net.stage("logits", net.classifier(4096, blueprint.classes));
}

} // namespace bogie::learn
