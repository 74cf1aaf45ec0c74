#include "core/learn/kernels/norm.h"
#include "core/learn/kernels/pool.h"
#include "core/learn/operations/bridge.h"

namespace bogie::learn::operations {

namespace {
/// The rows of a small table with a column for each channel.
enum Row { Mean, InverseDeviation, Scale, Shift, Slope, Offset, Rows };

float* rowOf(const Tensor& table, Row row) {
    return table.data_ptr<float>() + row * table.size(1);
}

kernels::Affine affineOf(const Tensor& table) {
    return {rowOf(table, Scale), rowOf(table, Shift)};
}

/// In training, this also moves the running statistics.
Tensor coefficients(kernels::Joined parts, torch::nn::BatchNorm2dImpl& norm) {
    const int64_t channels = norm.weight.size(0);
    auto* runningMean = norm.running_mean.data_ptr<float>();
    auto* runningVariance = norm.running_var.data_ptr<float>();
    kernels::ChannelPairs moments{{runningMean, runningMean + channels},
                                  {runningVariance, runningVariance + channels}};
    if (norm.is_training()) {
        moments = kernels::moments(parts);
        const auto count = static_cast<double>(parts[0].pixels());
        const auto batches = static_cast<double>(++*norm.num_batches_tracked.data_ptr<int64_t>());
        const double momentum = norm.options.momentum().value_or(1 / batches);
        for (int64_t channel = 0; channel < channels; ++channel) {
            const double unbiased = moments.second[channel] * count / std::max(count - 1, 1.0);
            runningMean[channel] += momentum * (moments.first[channel] - runningMean[channel]);
            runningVariance[channel] += momentum * (unbiased - runningVariance[channel]);
        }
    }
    Tensor table = torch::zeros({Rows, channels});
    const auto* weight = norm.weight.const_data_ptr<float>();
    const auto* bias = norm.bias.const_data_ptr<float>();
    float* values = rowOf(table, Mean);
    for (int64_t channel = 0; channel < channels; ++channel) {
        const double inverse = 1 / std::sqrt(moments.second[channel] + norm.options.eps());
        values[Mean * channels + channel] = moments.first[channel];
        values[InverseDeviation * channels + channel] = inverse;
        values[Scale * channels + channel] = weight[channel] * inverse;
        values[Shift * channels + channel] =
            bias[channel] - moments.first[channel] * weight[channel] * inverse;
    }
    return table;
}

/// Returns the gradients of the weight and the bias, and fills in what reaches the input through its moments.
variable_list absorb(const kernels::ChannelPairs& sums, const Tensor& table, double pixels, bool training) {
    const int64_t channels = table.size(1);
    const Tensor gradients = torch::empty({2, channels});
    auto* results = gradients.data_ptr<float>();
    float* values = rowOf(table, Mean);
    for (int64_t channel = 0; channel < channels; ++channel) {
        const double inverse = values[InverseDeviation * channels + channel];
        results[channel] = sums.second[channel] * inverse;
        results[channels + channel] = sums.first[channel];
        const double share = training ? -values[Scale * channels + channel] / pixels : 0;
        const double slope = share * sums.second[channel] * inverse * inverse;
        values[Slope * channels + channel] = slope;
        values[Offset * channels + channel] =
            share * sums.first[channel] - slope * values[Mean * channels + channel];
    }
    return gradients.unbind();
}

/// The inputs are the weight, the bias, the shortcut if there is one, and then the parts.
struct Normalise : torch::autograd::Function<Normalise> {
    static Tensor forward(AutogradContext* context, at::TensorList inputs, torch::nn::BatchNorm2dImpl* norm,
                          const AfterNorm* after, bool forGradients) {
        const bool hasShortcut = after->shortcut.defined();
        const at::TensorList parts = inputs.slice(hasShortcut ? 3 : 2);
        const Tensor table = coefficients(mapsOf(parts), *norm);
        Tensor output = emptyMaps(parts[0], table.size(1), after->maxPool.value_or(Sliding{}));
        // A norm keeps or reverses the order of values, so the pool can go first and leave it a quarter.
        Tensor pooled;
        Tensor winners;
        if (after->maxPool) {
            pooled = forGradients ? torch::empty_like(output) : output;
            winners = forGradients ? torch::empty_like(output, torch::kInt) : Tensor();
            kernels::maxPool(mapsOf(parts[0]), *after->maxPool, rowOf(table, Scale), mapsOf(pooled),
                             forGradients ? winners.data_ptr<int32_t>() : nullptr);
        }
        kernels::normalise(mapsOf(after->maxPool ? at::TensorList(pooled) : parts), affineOf(table),
                           {after->rectify, mapsOf(hasShortcut ? inputs[2] : Tensor())}, mapsOf(output));
        variable_list saved{table, hasShortcut ? output : Tensor(), pooled, winners};
        saved.insert(saved.end(), parts.begin(), parts.end());
        context->save_for_backward(saved);
        context->saved_data["rectify"] = after->rectify;
        context->saved_data["training"] = norm->is_training();
        return output;
    }

    static variable_list backward(AutogradContext* context, const variable_list& gradients) {
        const variable_list saved = context->get_saved_variables();
        const Tensor& table = saved[0];
        const Tensor& output = saved[1];
        const Tensor& pooled = saved[2];
        const at::TensorList parts = at::TensorList(saved).slice(4);
        const std::vector<kernels::Maps> sources = mapsOf(pooled.defined() ? at::TensorList(pooled) : parts);
        Tensor gradient = denseOrSliced(gradients[0]);
        const Tensor passed = output.defined() ? torch::empty_like(output) : Tensor();
        const bool rectify = context->saved_data["rectify"].toBool() && !passed.defined();
        variable_list results =
            absorb(kernels::gradientSums(sources, affineOf(table), rowOf(table, Mean),
                                         {rectify, mapsOf(passed)}, mapsOf(output), mapsOf(gradient)),
                   table, mapsOf(parts[0]).pixels(), context->saved_data["training"].toBool());
        if (passed.defined())
            results.push_back(gradient = passed);
        for (const Tensor& part : parts)
            results.push_back(emptyMaps(part, part.size(1)));
        const at::TensorList partGradients = at::TensorList(results).slice(results.size() - parts.size());
        const kernels::Affine throughMoments{rowOf(table, Slope), rowOf(table, Offset)};
        if (pooled.defined()) {
            const Tensor atWinners = torch::empty_like(pooled);
            kernels::normaliseBackward(sources, affineOf(table), {}, rectify, mapsOf(gradient),
                                       mapsOf(at::TensorList(atWinners)));
            kernels::maxPoolBackward(mapsOf(parts[0]), throughMoments, mapsOf(atWinners),
                                     saved[3].const_data_ptr<int32_t>(), mapsOf(partGradients[0]));
        } else {
            kernels::normaliseBackward(sources, affineOf(table), throughMoments, rectify, mapsOf(gradient),
                                       mapsOf(partGradients));
        }
        results.resize(results.size() + 3);
        return results;
    }
};
} // namespace

Tensor normalise(const std::vector<Tensor>& parts, torch::nn::BatchNorm2dImpl& norm, const AfterNorm& after) {
    if (std::ranges::all_of(parts, kernelsTake) && (!after.maxPool || parts.size() == 1)) {
        variable_list inputs{norm.weight, norm.bias};
        if (after.shortcut.defined())
            inputs.push_back(denseOrSliced(after.shortcut.to(parts[0].scalar_type())));
        for (const Tensor& part : parts)
            inputs.push_back(after.maxPool ? dense(part) : denseOrSliced(part));
        return Normalise::apply(at::TensorList(inputs), &norm, &after, torch::GradMode::is_enabled());
    }
    Tensor output = norm.forward(dense(parts.size() == 1 ? parts[0] : torch::cat(parts, 1)));
    if (after.maxPool)
        output = maxPool(output, *after.maxPool);
    if (after.shortcut.defined())
        return output.add_(after.shortcut).relu_();
    return after.rectify ? output.relu_() : output;
}

} // namespace bogie::learn::operations
