#include "core/learn/kernels/convolution.h"
#include "core/learn/kernels/norm.h"
#include "core/learn/operations/bridge.h"

#include <ATen/autocast_mode.h>

namespace bogie::learn::operations {

namespace {
enum class Method { Libtorch, Direct, Winograd };

Method methodFor(const Tensor& input, const Tensor& weight, const std::vector<int64_t>& widths,
                 const Sliding& window) {
    const bool wholeVectors =
        std::ranges::all_of(widths, [](int64_t width) { return width % kernels::lanes == 0; });
    const bool gradientFits = !input.requires_grad() || (window.stride == 1 && kernelsTake(input));
    if (!kernelsReach(input) || !wholeVectors || !gradientFits)
        return Method::Libtorch;
    // oneDNN's bfloat16 instructions outrun float code, unless that has a quarter of the work.
    const bool mixed = at::autocast::is_autocast_enabled(at::kCPU);
    const int64_t height = window.outputHeight(input.size(2));
    if ((window.width == 3 || (window.width == 5 && !mixed)) && window.height == window.width &&
        window.stride == 1 && widths.size() == 1 && kernelsTake(input) &&
        input.size(1) >= (mixed ? 64 : 32) && height >= (mixed ? 8 : 4))
        return Method::Winograd;
    if (mixed || input.scalar_type() != torch::kFloat)
        return Method::Libtorch;
    // Large weights need oneDNN's blocking.
    return weight.numel() <= 400'000 && height >= 4 ? Method::Direct : Method::Libtorch;
}

struct Convolve : torch::autograd::Function<Convolve> {
    static variable_list forward(AutogradContext* context, const Tensor& input, const Tensor& weight,
                                 const std::optional<Tensor>& bias, const std::vector<int64_t>& widths,
                                 Sliding window, Method method) {
        variable_list outputs;
        for (const int64_t width : widths)
            outputs.push_back(emptyMaps(input, width, window));
        (method == Method::Direct ? kernels::direct::forward : kernels::winograd::forward)(
            mapsOf(input), weight.const_data_ptr<float>(), bias ? bias->const_data_ptr<float>() : nullptr,
            window, mapsOf(outputs));
        context->save_for_backward({input, weight});
        remember(*context, window);
        context->saved_data["direct"] = method == Method::Direct;
        context->saved_data["biased"] = bias.has_value();
        return outputs;
    }

    static variable_list backward(AutogradContext* context, variable_list gradients) {
        const variable_list saved = context->get_saved_variables();
        const Tensor& input = saved[0];
        const Tensor& weight = saved[1];
        std::ranges::transform(gradients, gradients.begin(), dense);
        variable_list results(6);
        if (context->needs_input_grad(0))
            results[0] = emptyMaps(input, input.size(1));
        if (context->needs_input_grad(1))
            results[1] = torch::empty_like(weight);
        (context->saved_data["direct"].toBool() ? kernels::direct::backward : kernels::winograd::backward)(
            mapsOf(input), weight.const_data_ptr<float>(), rememberedWindow(*context), mapsOf(gradients),
            mapsOf(results[0]), results[1].defined() ? results[1].data_ptr<float>() : nullptr);
        if (context->saved_data["biased"].toBool()) {
            const std::vector<kernels::Maps> maps = mapsOf(gradients);
            results[2] = torch::tensor(kernels::moments(maps).first, torch::kFloat) * maps[0].pixels();
        }
        return results;
    }
};
} // namespace

std::vector<Tensor> convolve(const Tensor& input, const std::vector<Tensor>& weights, const Tensor& bias,
                             const Sliding& window) {
    std::vector<int64_t> widths;
    widths.reserve(weights.size());
    for (const Tensor& weight : weights)
        widths.push_back(weight.size(0));
    const Tensor weight = weights.size() == 1 ? weights[0] : dense(torch::cat(weights));
    const Method method = methodFor(input, weight, widths, window);
    if (method != Method::Libtorch)
        return Convolve::apply(dense(input).to(torch::kFloat), dense(weight),
                               bias.defined() ? std::optional(bias) : std::nullopt, widths, window, method);
    const Tensor output = torch::conv2d(input, weight, bias, window.stride, {window.padY, window.padX});
    return weights.size() == 1 ? std::vector{output} : output.split_with_sizes(widths, 1);
}

} // namespace bogie::learn::operations
