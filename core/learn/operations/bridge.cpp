#include "core/learn/operations/bridge.h"

#include <ATen/Parallel.h>

namespace bogie::learn {

int kernels::threadCount() {
    return at::get_num_threads();
}

namespace operations {

namespace {
bool libtorchOnly = false;
} // namespace

LibtorchOnly::LibtorchOnly() {
    libtorchOnly = true;
}

LibtorchOnly::~LibtorchOnly() {
    libtorchOnly = false;
}

bool kernelsReach(const Tensor& tensor) {
    static const bool supported = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma");
    return supported && !libtorchOnly && tensor.is_cpu();
}

bool kernelsTake(const Tensor& maps) {
    return kernelsReach(maps) && maps.size(1) % kernels::lanes == 0 &&
           (maps.scalar_type() == torch::kFloat || maps.scalar_type() == torch::kBFloat16);
}

Tensor dense(const Tensor& maps) {
    return maps.contiguous(at::MemoryFormat::ChannelsLast);
}

Tensor denseOrSliced(const Tensor& maps) {
    const int64_t pitch = maps.stride(3);
    const bool sliced = maps.size(3) > 1 && maps.stride(1) == 1 && pitch >= maps.size(1) &&
                        maps.stride(2) == maps.size(3) * pitch &&
                        maps.stride(0) == maps.size(2) * maps.stride(2);
    return sliced ? maps : dense(maps);
}

Tensor emptyMaps(const Tensor& like, int64_t channels, const Sliding& window) {
    return torch::empty(
        {like.size(0), channels, window.outputHeight(like.size(2)), window.outputWidth(like.size(3))},
        like.options(), at::MemoryFormat::ChannelsLast);
}

kernels::Maps mapsOf(const Tensor& tensor) {
    if (!tensor.defined())
        return {};
    return {tensor.data_ptr(),
            tensor.size(0),
            tensor.size(2),
            tensor.size(3),
            tensor.size(1),
            tensor.is_contiguous(at::MemoryFormat::ChannelsLast) ? tensor.size(1) : tensor.stride(3),
            tensor.scalar_type() == torch::kBFloat16};
}

std::vector<kernels::Maps> mapsOf(at::TensorList tensors) {
    std::vector<kernels::Maps> maps;
    for (const Tensor& tensor : tensors)
        maps.push_back(mapsOf(tensor));
    return maps;
}

void remember(AutogradContext& context, const Sliding& window) {
    context.saved_data["window"] =
        std::vector<int64_t>{window.height, window.width, window.stride, window.padY, window.padX};
}

Sliding rememberedWindow(AutogradContext& context) {
    const std::vector<int64_t> values = context.saved_data["window"].toIntVector();
    return {values[0], values[1], values[2], values[3], values[4]};
}

} // namespace operations
} // namespace bogie::learn
