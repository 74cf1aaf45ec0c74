#pragma once

#include "core/learn/network.h"

namespace bogie::learn {

/// Adam with decoupled weight decay, on libtorch's fused kernel, which its C++ optimisers do not use.
class Adam {
public:
    Adam(std::vector<Tensor> parameters, double weightDecay, double gradientLimit, double epsilon);
    /// Applies the gradients and clears them.
    void step(double rate);
    /// The tensors that a checkpoint must hold to go on from here.
    std::vector<Tensor> state() const;

private:
    /// What brings the gradients down to their limit.
    std::optional<Tensor> divisorOf(const std::vector<Tensor>& gradients) const;

    std::vector<Tensor> parameters_;
    std::vector<Tensor> means_;
    std::vector<Tensor> squares_;
    Tensor steps_;
    double weightDecay_;
    double gradientLimit_;
    double epsilon_;
};

} // namespace bogie::learn
