#include "core/learn/adam.h"

#include <torch/utils.h>

namespace bogie::learn {

Adam::Adam(std::vector<Tensor> parameters, double weightDecay, double gradientLimit, double epsilon)
    : parameters_(std::move(parameters)), weightDecay_(weightDecay), gradientLimit_(gradientLimit),
      epsilon_(epsilon) {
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

void Adam::step(double rate) {
    const torch::NoGradGuard noGradients;
    std::vector<Tensor> gradients;
    double squaredNorm = 0;
    for (Tensor& parameter : parameters_) {
        gradients.push_back(std::exchange(parameter.mutable_grad(), Tensor()));
        if (gradientLimit_ > 0) {
            const Tensor flat = gradients.back().as_strided({parameter.numel()}, {1});
            squaredNorm += flat.dot(flat).item<double>();
        }
    }
    std::optional<Tensor> divisor;
    if (gradientLimit_ > 0 && squaredNorm > gradientLimit_ * gradientLimit_)
        divisor = torch::full({}, std::sqrt(squaredNorm) / gradientLimit_);
    steps_ += 1;
    at::_fused_adamw_(parameters_, gradients, means_, squares_, {},
                      std::vector<Tensor>(parameters_.size(), steps_), rate, 0.9, 0.999, weightDecay_,
                      epsilon_, false, false, divisor, std::nullopt);
}

} // namespace bogie::learn
