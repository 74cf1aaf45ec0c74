#pragma once

#include "core/learn/operations/operations.h"

#include <torch/csrc/autograd/custom_function.h>

/// Between tensors and the kernels' plain memory.
namespace bogie::learn::operations {

using torch::autograd::AutogradContext;
using torch::autograd::variable_list;

/// Whether this processor runs the kernels and the tensor is in its memory.
bool kernelsReach(const Tensor& tensor);
/// Whether, besides, its type and channels suit them.
bool kernelsTake(const Tensor& maps);

Tensor dense(const Tensor& maps);
/// Dense maps, or a slice of their channels, as they are; other layouts as a dense copy.
Tensor denseOrSliced(const Tensor& maps);
Tensor emptyMaps(const Tensor& like, int64_t channels, const Sliding& window = {});

/// Of a dense or sliced tensor. An undefined one gives maps without data.
kernels::Maps mapsOf(const Tensor& tensor);
std::vector<kernels::Maps> mapsOf(at::TensorList tensors);

void remember(AutogradContext& context, const Sliding& window);
Sliding rememberedWindow(AutogradContext& context);

} // namespace bogie::learn::operations
