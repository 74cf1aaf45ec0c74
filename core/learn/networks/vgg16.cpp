#include "core/learn/networks/networks.h"

namespace bogie::learn {

void buildVgg16(Network& net, const Blueprint& blueprint) {
    struct Block {
        int64_t channels;
        int depth;
    };
    std::vector<Layer> layers;
    int64_t channels = blueprint.input.planes;
    for (const Block block : {Block{64, 2}, {128, 2}, {256, 3}, {512, 3}, {512, 3}}) {
        for (int index = 1; index <= block.depth; ++index) {
            layers.push_back(net.convolution({channels, block.channels, {3, 3}}));
            if (index == block.depth)
                layers.push_back(maxPool(2, 2)); // Commutes with ReLU, which then has a quarter to do.
            layers.emplace_back(rectify);
            channels = block.channels;
        }
    }
    net.stage("convolutions", chain({chain(layers), flattened}));
    const int64_t width = net.outputShape(blueprint.input)[0];
    net.stage("features",
              chain({net.dense(width, 4096), rectify, net.dropout(0.5), net.dense(4096, 4096), rectify}));
    net.stage("logits", chain({net.dropout(0.5), net.classifier(4096, blueprint.classes)}));
}

} // namespace bogie::learn
