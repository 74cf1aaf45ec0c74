#pragma once

#include "core/learn/network.h"

#include <memory>

namespace bogie::learn {

struct Blueprint {
    std::string model;
    InputShape input{};
    int64_t classes = 2;
    int64_t kernel = 27;  ///< Of the scalogram networks' convolutions.
    int64_t filters = 18; ///< Likewise.
};

/// Builds the named model with fresh weights. Its stage "features" feeds the classifier.
std::shared_ptr<Network> buildNetwork(const Blueprint& blueprint);

/// The paper's ablation: each step adds one part to the last.
enum class PmaParts { Residual, MultiScale, Attention, ParallelTrunks };
void buildPmaResNet(Network& net, const Blueprint& blueprint, PmaParts parts);
/// One trunk of PMA-ResNet, with a stage for each row of the paper's Table 1.
void buildPmaTrunk(Network& net, int64_t planes, bool multiScale);
void buildLeNet5(Network& net, const Blueprint& blueprint);
void buildAlexNet(Network& net, const Blueprint& blueprint);
void buildVgg16(Network& net, const Blueprint& blueprint);
void buildResNet18(Network& net, const Blueprint& blueprint);
void buildInceptionV3(Network& net, const Blueprint& blueprint);

enum class SequenceVariant { Full, NoAttention, DropoutInCnn, PlainCnn };
void buildCnnAttentionBiLstm(Network& net, const Blueprint& blueprint, SequenceVariant variant);
/// Dense layers of the given widths on the flattened input. With none, it is a logistic regression.
void buildPerceptron(Network& net, const Blueprint& blueprint, const std::vector<int64_t>& widths);

} // namespace bogie::learn
