#include "core/learn/adam.h"

#include <torch/utils.h>

namespace bogie::learn {

Adam::Adam(std::vector<Tensor> parameters, double weightDecay, double gradientLimit, double epsilon)
    : parameters_(std::move(parameters)), steps_(torch::zeros({}, parameters_.at(0).device())),
      weightDecay_(weightDecay), gradientLimit_(gradientLimit), epsilon_(epsilon) {
    for (const Tensor& parameter : parameters_) {
        means_.push_back(torch::zeros_like(parameter));
        squares_.push_back(torch::zeros_like(parameter));
    }
}

std::vector<Tensor> Adam::state() const {
    std::vector<Tensor> tensors = means_;
    tensors.insert(tensors.end(), squares_.begin(), squares_.end());
    tensors.push_back(steps_);
    return tensors;
}

std::optional<Tensor> Adam::divisorOf(const std::vector<Tensor>& gradients) const {
    if (gradientLimit_ <= 0)
        return std::nullopt;
    if (!steps_.is_cpu()) // Reading a number back would make the processor wait for the GPU.
        return (torch::stack(at::_foreach_norm(gradients)).norm() / gradientLimit_).clamp_min(1);
    double squaredNorm = 0;
    for (const Tensor& gradient : gradients) {
        const Tensor flat = gradient.as_strided({gradient.numel()}, {1});
        squaredNorm += flat.dot(flat).item<double>();
    }
    const double excess = std::sqrt(squaredNorm) / gradientLimit_;
    return excess > 1 ? std::optional(torch::full({}, excess)) : std::nullopt;
}

void Adam::step(double rate) {
    const torch::NoGradGuard noGradients;
    std::vector<Tensor> gradients;
    gradients.reserve(parameters_.size());
    for (Tensor& parameter : parameters_)
        gradients.push_back(std::exchange(parameter.mutable_grad(), Tensor()));
    steps_ += 1;
    at::_fused_adamw_(parameters_, gradients, means_, squares_, {},
                      std::vector<Tensor>(parameters_.size(), steps_), rate, 0.9, 0.999, weightDecay_,
                      epsilon_, false, false, divisorOf(gradients), std::nullopt);
}

} // namespace bogie::learn
