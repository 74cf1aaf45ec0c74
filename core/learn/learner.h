#pragma once

#include "core/learn/networks/networks.h"
#include "core/learn/placement.h"

#include <map>

namespace bogie::learn {

/// Some rows of a feature file, which is mapped or on a GPU.
struct Examples {
    Tensor features;
    Tensor rows;
    int64_t size() const { return rows.size(0); }
    Tensor gather(const Tensor& picks) const {
        return features.index_select(0, rows.index_select(0, picks).to(features.device(), torch::kLong, true))
            .to(torch::kFloat);
    }
};

struct Prediction {
    Tensor logProbabilities;
    std::map<std::string, Tensor> stages; ///< A row a window, for each stage that was asked for.
};

/// Maps over the input of each window: windows × height × width.
struct Explanation {
    Tensor saliency;  ///< The size of the predicted class's gradient.
    Tensor attention; ///< Undefined for a network without attention.
};

/// Called after each batch with its number of windows.
using Advance = std::function<void(int64_t windows)>;

/// A network with the input scaling that it learned from its training windows.
class Learner {
public:
    Learner(const Blueprint& blueprint, const Placement& placement);
    /// Centres each input value. An image is levelled first and scaled as a whole, and a vector value by
    /// value.
    void learnScaling(const Examples& examples);
    Tensor logits(const Tensor& input, const Network::Observer& observe = {});
    /// Replaces batch norm's running averages, which lag badly after few steps, by the examples' statistics.
    void recomputeNormStatistics(const Examples& examples, const Advance& advance);
    /// The stage "input" stands for the scaled input.
    Prediction predict(const Examples& examples, const std::vector<std::string>& stages,
                       const Advance& advance);
    Explanation explain(const Examples& examples);

    const Placement& placement() const { return placement_; }
    const torch::Device& device() const { return placement_.device; }
    Network& network() { return *network_; }
    /// Parameters and buffers.
    std::vector<Tensor> weights() const;
    /// The input scaling and then the weights.
    std::vector<Tensor> state() const;
    /// Takes over all but the last layer, and of that the rows given for each class; −1 leaves a row fresh.
    void inherit(const Learner& parent, const std::vector<int64_t>& classRows);

private:
    Placement placement_;
    std::shared_ptr<Network> network_;
    Tensor inputMean_;
    Tensor inputDeviation_;
    bool inherited_ = false;
};

/// Batches of nearly equal size in random order, since a last batch of one or two would upset batch norm.
std::vector<Tensor> shuffledBatches(int64_t count, int64_t batch);

} // namespace bogie::learn
