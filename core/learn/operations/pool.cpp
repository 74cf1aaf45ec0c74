#include "core/learn/kernels/pool.h"

#include "core/learn/operations/bridge.h"

namespace bogie::learn::operations {

namespace {
Tensor emptyInputGradient(AutogradContext& context, const Tensor& gradient) {
    return torch::empty(context.saved_data["sizes"].toIntVector(), gradient.options(),
                        at::MemoryFormat::ChannelsLast);
}

struct MaxPool : torch::autograd::Function<MaxPool> {
    static Tensor forward(AutogradContext* context, const Tensor& input, Sliding window, bool forGradients) {
        Tensor output = emptyMaps(input, input.size(1), window);
        const Tensor winners = forGradients ? torch::empty_like(output, torch::kInt) : Tensor();
        kernels::maxPool(mapsOf(input), window, nullptr, mapsOf(output),
                         forGradients ? winners.data_ptr<int32_t>() : nullptr);
        context->save_for_backward({winners});
        context->saved_data["sizes"] = input.sizes();
        return output;
    }

    static variable_list backward(AutogradContext* context, const variable_list& gradients) {
        const Tensor result = emptyInputGradient(*context, gradients[0]);
        kernels::maxPoolBackward({}, {}, mapsOf(dense(gradients[0])),
                                 context->get_saved_variables()[0].const_data_ptr<int32_t>(), mapsOf(result));
        return {result, {}, {}};
    }
};

struct AveragePool : torch::autograd::Function<AveragePool> {
    static Tensor forward(AutogradContext* context, const Tensor& input, Sliding window) {
        Tensor output = emptyMaps(input, input.size(1), window);
        kernels::averagePool(mapsOf(input), window, mapsOf(output));
        remember(*context, window);
        context->saved_data["sizes"] = input.sizes();
        return output;
    }

    static variable_list backward(AutogradContext* context, const variable_list& gradients) {
        const Tensor result = emptyInputGradient(*context, gradients[0]);
        kernels::averagePoolBackward(mapsOf(dense(gradients[0])), rememberedWindow(*context), mapsOf(result));
        return {result, {}};
    }
};
} // namespace

Tensor maxPool(const Tensor& input, const Sliding& window) {
    if (kernelsTake(input))
        return MaxPool::apply(dense(input), window, torch::GradMode::is_enabled());
    return torch::max_pool2d(input, {window.height, window.width}, window.stride, {window.padY, window.padX});
}

Tensor averagePool(const Tensor& input, const Sliding& window) {
    if (kernelsTake(input))
        return AveragePool::apply(dense(input), window);
    // Padded apart, because on CUDA the pool's own padding gives wrong gradients when the channels are last.
    return torch::avg_pool2d(
        torch::constant_pad_nd(input, {window.padX, window.padX, window.padY, window.padY}),
        {window.height, window.width}, window.stride);
}

} // namespace bogie::learn::operations
