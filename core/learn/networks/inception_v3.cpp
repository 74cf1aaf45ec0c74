#include "core/learn/networks/networks.h"

namespace bogie::learn {

namespace {
Layer pooledBranch(Network& net, int64_t inputs, int64_t outputs) {
    return chain({averagePool(3, 1, 1), net.unit({inputs, outputs})});
}

Layer halving(Network& net, int64_t inputs, int64_t outputs) {
    return net.unit({inputs, outputs, {3, 3}, 2, false});
}

Layer mixedSquare(Network& net, int64_t inputs, int64_t pooled) {
    return branches({net.unit({inputs, 64}), chain({net.unit({inputs, 48}), net.unit({48, 64, {5, 5}})}),
                     chain({net.unit({inputs, 64}), net.unit({64, 96, {3, 3}}), net.unit({96, 96, {3, 3}})}),
                     pooledBranch(net, inputs, pooled)});
}

Layer mixedFactored(Network& net, int64_t inner) {
    return branches(
        {net.unit({768, 192}),
         chain({net.unit({768, inner}), net.unit({inner, inner, {1, 7}}), net.unit({inner, 192, {7, 1}})}),
         chain({net.unit({768, inner}), net.unit({inner, inner, {7, 1}}), net.unit({inner, inner, {1, 7}}),
                net.unit({inner, inner, {7, 1}}), net.unit({inner, 192, {1, 7}})}),
         pooledBranch(net, 768, 192)});
}

Layer mixedWide(Network& net, int64_t inputs) {
    const auto fork = [&net] {
        return branches({net.unit({384, 384, {1, 3}}), net.unit({384, 384, {3, 1}})});
    };
    return branches({net.unit({inputs, 320}), chain({net.unit({inputs, 384}), fork()}),
                     chain({net.unit({inputs, 448}), net.unit({448, 384, {3, 3}}), fork()}),
                     pooledBranch(net, inputs, 192)});
}
} // namespace

// Without the auxiliary head.
void buildInceptionV3(Network& net, const Blueprint& blueprint) {
    net.stage("stem", chain({halving(net, blueprint.input.planes, 32), net.unit({32, 32, {3, 3}, 1, false}),
                             net.unit({32, 64, {3, 3}}, square(3, 2)), net.unit({64, 80}),
                             net.unit({80, 192, {3, 3}, 1, false}, square(3, 2))}));
    net.stage("mixed5",
              chain({mixedSquare(net, 192, 32), mixedSquare(net, 256, 64), mixedSquare(net, 288, 64)}));
    net.stage("reduce6",
              branches({halving(net, 288, 384),
                        chain({net.unit({288, 64}), net.unit({64, 96, {3, 3}}), halving(net, 96, 96)}),
                        maxPool(3, 2)}));
    net.stage("mixed6", chain({mixedFactored(net, 128), mixedFactored(net, 160), mixedFactored(net, 160),
                               mixedFactored(net, 192)}));
    net.stage("reduce7", branches({chain({net.unit({768, 192}), halving(net, 192, 320)}),
                                   chain({net.unit({768, 192}), net.unit({192, 192, {1, 7}}),
                                          net.unit({192, 192, {7, 1}}), halving(net, 192, 192)}),
                                   maxPool(3, 2)}));
    net.stage("mixed7", chain({mixedWide(net, 1280), mixedWide(net, 2048)}));
    net.stage("features", spatialMean);
    net.stage("logits", chain({net.dropout(0.5), net.classifier(2048, blueprint.classes)}));
}

} // namespace bogie::learn
