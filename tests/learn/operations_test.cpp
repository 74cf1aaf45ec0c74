#include "core/learn/networks/networks.h"

#include <gtest/gtest.h>
#include <torch/csrc/autograd/autograd.h>
#include <torch/utils.h>

#include <random>

namespace bogie::learn {

namespace {
using Tensors = std::vector<Tensor>;

Tensor randomMaps(at::IntArrayRef shape, torch::Dtype type = torch::kFloat) {
    return torch::randn(shape).to(type).contiguous(at::MemoryFormat::ChannelsLast).requires_grad_();
}

/// The outputs, and the inputs' gradients under a fixed random pull.
Tensors withGradients(const std::function<Tensors()>& operation, const Tensors& inputs) {
    Tensors results = operation();
    torch::manual_seed(7);
    Tensors pulls;
    for (const Tensor& output : results)
        pulls.push_back(torch::randn(output.sizes()).to(output.scalar_type()));
    for (const Tensor& gradient : torch::autograd::grad(results, inputs, pulls))
        results.push_back(gradient);
    return results;
}

void expectClose(const Tensors& ours, const Tensors& theirs, double tolerance) {
    ASSERT_EQ(ours.size(), theirs.size());
    for (size_t index = 0; index < ours.size(); ++index) {
        ASSERT_EQ(ours[index].sizes(), theirs[index].sizes());
        const Tensor expected = theirs[index].to(torch::kDouble);
        EXPECT_LE((ours[index] - expected).norm().item<double>(), tolerance * expected.norm().item<double>())
            << "result " << index << " of shape " << expected.sizes();
    }
}

void expectLibtorchsResults(const std::function<Tensors()>& operation, const Tensors& inputs,
                            double tolerance) {
    const Tensors ours = withGradients(operation, inputs);
    const operations::LibtorchOnly reference;
    expectClose(ours, withGradients(operation, inputs), tolerance);
}

} // namespace

class Operations : public testing::Test {
protected:
    int64_t between(int64_t low, int64_t high) {
        return std::uniform_int_distribution(low, high)(generator_);
    }
    void startTrial(int trial) {
        torch::manual_seed(trial);
        torch::set_num_threads(1 + trial % 3);
    }

private:
    std::mt19937 generator_{1};
};

TEST_F(Operations, ConvolutionsEqualLibtorchs) {
    for (int trial = 0; trial < 90; ++trial) {
        startTrial(trial);
        const bool winograd = trial % 2 == 0;
        const bool stem = trial % 6 == 1;
        const int64_t height = 2 * (winograd ? between(1, 2) : between(0, 3)) + 1;
        const int64_t width = winograd ? height : 2 * between(0, 3) + 1;
        const int64_t padded = between(0, 1);
        const operations::Sliding window{height, width, stem ? between(1, 3) : 1, padded * (height / 2),
                                         padded * (width / 2)};
        const int64_t inputs = stem ? between(1, 9) : 8 * between(winograd ? 4 : 1, 7);
        const Tensor input = randomMaps({between(1, 7), inputs, between(17, 22), between(7, 19)});
        input.set_requires_grad(!stem);
        Tensors weights(winograd ? 1 : between(1, 3));
        for (Tensor& weight : weights)
            weight = randomMaps({8 * between(1, 6), inputs, height, width});
        const Tensor bias =
            weights.size() == 1 ? torch::randn(weights[0].size(0)).requires_grad_() : Tensor();
        Tensors variables = weights;
        for (const Tensor& each : {input, bias})
            if (each.defined() && each.requires_grad())
                variables.push_back(each);
        SCOPED_TRACE(trial);
        expectLibtorchsResults([&] { return operations::convolve(input, weights, bias, window); }, variables,
                               2e-5);
    }
}

TEST_F(Operations, BatchNormWithWhatFollowsItEqualsLibtorchs) {
    for (int trial = 0; trial < 96; ++trial) {
        startTrial(trial);
        SCOPED_TRACE(trial);
        const auto type = trial / 8 % 3 == 2 ? torch::kBFloat16 : torch::kFloat;
        const int ending = trial % 4;
        const int64_t count = ending == 3 ? 1 : between(1, 4);
        const int64_t width = 8 * between(1, 3);
        const Tensor whole = randomMaps({between(2, 5), count * width, between(5, 24), between(5, 24)}, type);
        const Tensor shortcut = randomMaps(whole.sizes(), type);
        torch::nn::BatchNorm2d norm(count * width);
        torch::nn::init::normal_(norm->weight); // Also negative, which turns a pool's order around.
        torch::nn::init::normal_(norm->bias);
        norm->train(trial / 4 % 2 == 0);
        Tensors variables{whole, norm->weight, norm->bias};
        if (ending == 2)
            variables.push_back(shortcut);
        const auto run = [&](torch::Dtype precision, Tensors& statistics) {
            norm->reset_running_stats();
            Tensors results = withGradients(
                [&]() -> Tensors {
                    return {operations::normalise(
                        whole.to(precision).split(width, 1), *norm,
                        {ending == 3 ? std::optional(square(5, 2, 2)) : std::nullopt,
                         ending == 2 ? shortcut.to(precision) : Tensor(), ending % 2 == 1})};
                },
                variables);
            statistics = {norm->running_mean.clone(), norm->running_var.clone()};
            return results;
        };
        Tensors ourStatistics;
        Tensors theirStatistics;
        const Tensors ours = run(type, ourStatistics);
        const operations::LibtorchOnly reference;
        expectClose(ours, run(torch::kFloat, theirStatistics), type == torch::kFloat ? 1e-5 : 1e-2);
        expectClose(ourStatistics, theirStatistics, 1e-4);
    }
}

TEST_F(Operations, ALargeMeanDoesNotSwampTheVariance) {
    torch::manual_seed(1);
    const Tensor input = randomMaps({4, 8, 40, 40}) + 3000;
    torch::nn::BatchNorm2d norm(8);
    EXPECT_NEAR(operations::normalise({input}, *norm, {}).std().item<double>(), 1, 1e-3);
}

TEST_F(Operations, PoolsEqualLibtorchsAlsoAmongTies) {
    for (int trial = 0; trial < 60; ++trial) {
        startTrial(trial);
        SCOPED_TRACE(trial);
        const int64_t size = between(2, 5);
        const operations::Sliding window = square(size, between(1, 3), between(0, size / 2));
        const auto type = trial % 4 == 3 ? torch::kBFloat16 : torch::kFloat;
        const Tensor input =
            randomMaps({between(1, 4), 8 * between(1, 4), between(5, 20), between(5, 20)}, type);
        expectLibtorchsResults(
            [&]() -> Tensors {
                const Tensor withTies = input.relu() + (input - input.detach());
                return {operations::maxPool(withTies, window), operations::averagePool(input, window)};
            },
            {input}, type == torch::kFloat ? 1e-6 : 2e-2);
    }
}

TEST_F(Operations, MeanAttentionEqualsLibtorchs) {
    for (int trial = 0; trial < 12; ++trial) {
        startTrial(trial);
        const Tensor parts =
            (torch::randn({between(1, 3), 16 * between(1, 16), 3, between(1, 4), 16 * between(1, 2)}) *
             (0.3 + trial / 2.0))
                .requires_grad_();
        expectLibtorchsResults([&]() -> Tensors { return {operations::meanAttention(parts)}; }, {parts},
                               2e-5);
    }
}

TEST_F(Operations, WholeNetworksEqualLibtorchs) {
    for (const char* model : {"lenet5", "alexnet", "vgg16", "resnet18", "pma-resnet", "ablation-a"}) {
        SCOPED_TRACE(model);
        torch::manual_seed(1);
        const auto network = buildNetwork({model, {2, 64, 64}, 3});
        const Tensor input = randomMaps({6, 2, 64, 64}).detach();
        const auto results = [&]() -> Tensors {
            torch::manual_seed(2); // For dropout.
            Tensors all =
                withGradients([&]() -> Tensors { return {network->forward(input)}; }, network->parameters());
            for (Tensor& each : all)
                each = each.flatten();
            return {all[0], torch::cat(at::TensorList(all).slice(1))};
        };
        const Tensors ours = results();
        const operations::LibtorchOnly reference;
        const Tensors theirs = results();
        expectClose({ours[0]}, {theirs[0]}, 2e-4);
        // Rounding flips the odd ReLU or pool, each of which moves a gradient by a finite step.
        expectClose({ours[1]}, {theirs[1]}, 2e-2);
    }
}

} // namespace bogie::learn
