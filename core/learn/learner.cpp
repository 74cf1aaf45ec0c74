#include "core/learn/learner.h"

#include <ATen/autocast_mode.h>
#include <torch/csrc/autograd/autograd.h>
#include <torch/utils.h>

namespace bogie::learn {

namespace {
constexpr int64_t statisticsBatch = 24;

class Autocast {
public:
    explicit Autocast(const Placement& placement) : type_(placement.device.type()) {
        at::autocast::set_autocast_dtype(type_, torch::kBFloat16);
        at::autocast::set_autocast_enabled(type_, placement.bfloat16);
    }
    ~Autocast() {
        at::autocast::set_autocast_enabled(type_, false);
        at::autocast::clear_cache(); // It holds casts of weights that the next step changes.
    }
    Autocast(const Autocast&) = delete;
    Autocast& operator=(const Autocast&) = delete;

private:
    c10::DeviceType type_;
};

/// Noise lifts and flattens a whole image, which would swamp the differences between classes.
Tensor levelled(const Tensor& input) {
    if (input.size(2) == 1)
        return input;
    const Tensor centred = input - input.mean({1, 2, 3}, true);
    return centred / (centred.square().mean({1, 2, 3}, true) + 1e-12).sqrt();
}

/// A sequence is summarised by its mean, and an image by a thumbnail, to bound the memory a window.
Tensor summarise(const Tensor& output) {
    if (output.dim() == 4)
        return (output.size(2) > 1 ? torch::adaptive_avg_pool2d(output, {32, 32}) : output).flatten(1);
    return (output.dim() == 3 ? output.mean(1) : output).to(torch::kFloat);
}
} // namespace

std::vector<Tensor> shuffledBatches(int64_t count, int64_t batch) {
    return torch::randperm(count).tensor_split((count + batch - 1) / batch);
}

Learner::Learner(const Blueprint& blueprint, const Placement& placement)
    : placement_(placement), network_(buildNetwork(blueprint)),
      inputMean_(
          torch::zeros({blueprint.input.planes, blueprint.input.height, blueprint.input.width}, device())),
      inputDeviation_(torch::ones_like(inputMean_)) {
    // The networks on scalograms and vectors are too small to gain from bfloat16.
    placement_.bfloat16 = placement.bfloat16 && blueprint.input.height == blueprint.input.width;
    network_->to(device()); // Built on the processor, so that a seed gives the same start on any device.
}

std::vector<Tensor> Learner::weights() const {
    std::vector<Tensor> tensors = network_->parameters();
    for (const Tensor& buffer : network_->buffers())
        tensors.push_back(buffer);
    return tensors;
}

std::vector<Tensor> Learner::state() const {
    std::vector<Tensor> tensors = weights();
    tensors.insert(tensors.begin(), {inputMean_, inputDeviation_});
    return tensors;
}

void Learner::inherit(const Learner& parent, const std::vector<int64_t>& classRows) {
    const torch::NoGradGuard noGradients;
    const std::vector<Tensor> from = parent.state();
    const std::vector<Tensor> to = state();
    const size_t lastBias = 1 + network_->parameters().size();
    for (size_t index = 0; index < to.size(); ++index) {
        if (index != lastBias && index != lastBias - 1) {
            to[index].copy_(from[index]);
            continue;
        }
        for (int64_t row = 0; row < std::ssize(classRows); ++row)
            if (classRows[row] >= 0)
                to[index][row].copy_(from[index][classRows[row]]);
    }
    inherited_ = true;
}

void Learner::learnScaling(const Examples& examples) {
    if (inherited_)
        return;
    Tensor sum =
        torch::zeros(examples.features.sizes().slice(1), examples.features.options().dtype(torch::kDouble));
    Tensor squares = torch::zeros_like(sum);
    for (const Tensor& picks : torch::arange(examples.size()).split(statisticsBatch)) {
        const Tensor batch = levelled(examples.gather(picks)).to(torch::kDouble);
        sum += batch.sum(0);
        squares += batch.square().sum(0);
    }
    const Tensor mean = sum / examples.size();
    const Tensor variance = squares / examples.size() - mean.square();
    inputMean_.copy_(mean);
    inputDeviation_.copy_((mean.size(1) == 1 ? variance : variance.mean()).clamp_min(1e-6).sqrt());
}

Tensor Learner::logits(const Tensor& input, const Network::Observer& observe) {
    const Tensor scaled = (levelled(input.to(device())) - inputMean_) / inputDeviation_;
    if (observe)
        observe("input", scaled);
    const Autocast autocast(placement_);
    // `contiguous` would leave a one-plane image as it is, and every layer after it channels-first.
    return network_->forward(scaled.clone(at::MemoryFormat::ChannelsLast), observe).to(torch::kFloat);
}

void Learner::recomputeNormStatistics(const Examples& examples, const Advance& advance) {
    const torch::NoGradGuard noGradients;
    network_->eval();
    bool anyNorm = false;
    for (const auto& module : network_->modules()) {
        if (auto* norm = module->as<torch::nn::BatchNorm2d>()) {
            norm->reset_running_stats();
            norm->options.momentum(std::nullopt); // A plain mean over the batches.
            norm->train();
            anyNorm = true;
        }
    }
    // Shuffled, because batches of one class would hide the variance between classes.
    for (const Tensor& picks : shuffledBatches(examples.size(), statisticsBatch)) {
        if (anyNorm)
            logits(examples.gather(picks));
        advance(picks.size(0));
    }
}

Prediction Learner::predict(const Examples& examples, const std::vector<std::string>& stages,
                            const Advance& advance) {
    const torch::NoGradGuard noGradients;
    network_->eval();
    std::vector<Tensor> probabilities;
    std::map<std::string, std::vector<Tensor>> outputs;
    const Network::Observer keep = [&](const std::string& stage, const Tensor& output) {
        if (std::find(stages.begin(), stages.end(), stage) != stages.end())
            outputs[stage].push_back(summarise(output));
    };
    // Small networks keep their activations in cache with small batches; large ones must not reload their
    // weights so often.
    const int64_t batch =
        examples.features.size(2) == 1
            ? 256
            : (network_->parameterCount() > 5'000'000 || !device().is_cpu() ? 32
                                                                            : 2 * torch::get_num_threads());
    for (const Tensor& picks : torch::arange(examples.size()).split(batch)) {
        probabilities.push_back(logits(examples.gather(picks), keep).log_softmax(1));
        advance(picks.size(0));
    }
    Prediction prediction{torch::cat(probabilities).cpu(), {}};
    for (const auto& [stage, parts] : outputs)
        prediction.stages[stage] = torch::cat(parts).cpu();
    return prediction;
}

Explanation Learner::explain(const Examples& examples) {
    network_->eval();
    Explanation explanation;
    network_->onAttention = [&](const Tensor& weights) {
        explanation.attention = weights.detach().to(torch::kCPU, torch::kFloat);
    };
    const Tensor input = examples.gather(torch::arange(examples.size())).to(device()).requires_grad_();
    at::globalContext().setUserEnabledCuDNN(false); // Its LSTM has no gradient outside training.
    const Tensor output = logits(input);
    at::globalContext().setUserEnabledCuDNN(true);
    network_->onAttention = nullptr;
    const Tensor lead = std::get<0>(output.max(1)) - output.mean(1);
    explanation.saliency =
        (torch::autograd::grad({lead.sum()}, {input})[0] * inputDeviation_).abs().mean(1).cpu();
    return explanation;
}

} // namespace bogie::learn
