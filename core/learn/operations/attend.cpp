#include "core/learn/kernels/attention.h"
#include "core/learn/operations/bridge.h"

namespace bogie::learn::operations {

namespace {
kernels::Heads headsOf(const Tensor& parts) {
    return {parts.const_data_ptr<float>(), parts.size(0), parts.size(1), parts.size(3), parts.size(4)};
}

struct MeanAttention : torch::autograd::Function<MeanAttention> {
    static Tensor forward(AutogradContext* context, const Tensor& parts) {
        Tensor means = torch::empty({parts.size(0), parts.size(3) * parts.size(4)});
        kernels::meanAttention(headsOf(parts), means.data_ptr<float>());
        context->save_for_backward({parts});
        return means;
    }

    static variable_list backward(AutogradContext* context, const variable_list& gradients) {
        const Tensor parts = context->get_saved_variables()[0];
        const Tensor result = torch::empty_like(parts);
        kernels::meanAttentionBackward(headsOf(parts), gradients[0].contiguous().const_data_ptr<float>(),
                                       result.data_ptr<float>());
        return {result};
    }
};
} // namespace

Tensor meanAttention(const Tensor& parts) {
    if (kernelsReach(parts) && parts.size(1) % 16 == 0 && parts.size(4) % 16 == 0)
        return MeanAttention::apply(parts.to(torch::kFloat).contiguous());
    const std::vector<Tensor> split = parts.permute({2, 0, 3, 1, 4}).unbind();
    return torch::scaled_dot_product_attention(split[0], split[1], split[2]).mean(2).flatten(1);
}

} // namespace bogie::learn::operations
