#pragma once

#include "core/learn/kernels/maps.h"

#include <torch/nn.h>

/// The layers that take the time. Each runs on our own kernels where they fit the device, the type and the
/// shape, and on libtorch's otherwise.
namespace bogie::learn::operations {

using kernels::Sliding;
using torch::Tensor;

/// One output for each weight. Only a lone weight has a bias.
std::vector<Tensor> convolve(const Tensor& input, const std::vector<Tensor>& weights, const Tensor& bias,
                             const Sliding& window);

/// What follows a batch norm, in this order.
struct AfterNorm {
    std::optional<Sliding> maxPool;
    Tensor shortcut;
    bool rectify = false; ///< A shortcut implies it.
};

/// Batch norm of the parts, joined by channel.
Tensor normalise(const std::vector<Tensor>& parts, torch::nn::BatchNorm2dImpl& norm, const AfterNorm& after);

Tensor maxPool(const Tensor& input, const Sliding& window);
Tensor averagePool(const Tensor& input, const Sliding& window);

/// Self-attention averaged over the positions, from images × positions × (query, key, value) × heads × depth.
Tensor meanAttention(const Tensor& parts);

/// While one lives, libtorch does everything. Tests compare the two ways.
class LibtorchOnly {
public:
    LibtorchOnly();
    ~LibtorchOnly();
    LibtorchOnly(const LibtorchOnly&) = delete;
    LibtorchOnly& operator=(const LibtorchOnly&) = delete;
};

} // namespace bogie::learn::operations
