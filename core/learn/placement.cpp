#include "core/learn/placement.h"

#include <ATen/DeviceAccelerator.h>
#include <torch/cuda.h>

#include <dlfcn.h>

namespace bogie::learn {

namespace {
/// Asks the driver itself, so that the trainer builds without CUDA's headers.
bool gpuHasBfloat16(int index) {
    constexpr int computeCapabilityMajor = 75;
    constexpr int ampere = 8;
    void* driver = dlopen("libcuda.so.1", RTLD_LAZY);
    const auto attributeOf =
        driver ? reinterpret_cast<int (*)(int*, int, int)>(dlsym(driver, "cuDeviceGetAttribute")) : nullptr;
    int major = 0;
    return attributeOf && attributeOf(&major, computeCapabilityMajor, index) == 0 && major >= ampere;
}

size_t freeBytesOf(c10::DeviceIndex gpu) {
    at::globalContext().lazyInitDevice(at::kCUDA);
    return at::accelerator::getMemoryInfo(gpu).first;
}
} // namespace

Placement placementNamed(const std::string& device) {
    const torch::Device chosen(device);
    if (!chosen.is_cuda())
        return {cpuHasBfloat16(), chosen};
    at::globalContext().lazyInitDevice(at::kCUDA);
    at::accelerator::setDeviceIndex(chosen.index());
    at::globalContext().setDeterministicCuDNN(true);
    return {gpuHasBfloat16(chosen.index()), chosen};
}

bool cpuHasBfloat16() {
    return __builtin_cpu_supports("avx512bf16") != 0;
}

std::vector<size_t> freeGpuMemory() {
    std::vector<size_t> bytes(torch::cuda::device_count());
    for (size_t gpu = 0; gpu < bytes.size(); ++gpu) {
        try {
            bytes[gpu] = freeBytesOf(static_cast<c10::DeviceIndex>(gpu));
        } catch (const c10::Error&) {
            bytes[gpu] = 0; // It is full, or someone else has it to themselves.
        }
    }
    return bytes;
}

Tensor residentFeatures(const Tensor& mapped, const torch::Device& device) {
    return device.is_cuda() && mapped.nbytes() > freeBytesOf(device.index()) / 4 ? mapped : mapped.to(device);
}

} // namespace bogie::learn
