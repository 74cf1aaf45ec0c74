#pragma once

#include "core/learn/network.h"

namespace bogie::learn {

/// Where a network works, and in which precision.
struct Placement {
    bool bfloat16 = false; ///< Mixed precision: the weights stay 32-bit floats.
    torch::Device device = torch::kCPU;
};

/// "cpu" or "cuda:N", in mixed precision where the hardware has it.
Placement placementNamed(const std::string& device);
bool cpuHasBfloat16();
/// The free bytes of each GPU. There are none for a libtorch without CUDA.
std::vector<size_t> freeGpuMemory();
/// A copy on the GPU if they take less than a quarter of its free memory, and otherwise the mapped file
/// itself.
Tensor residentFeatures(const Tensor& mapped, const torch::Device& device);

} // namespace bogie::learn
