#include "core/learn/adam.h"
#include "core/learn/training.h"

#include <gtest/gtest.h>
#include <torch/optim/adamw.h>
#include <torch/utils.h>

namespace bogie::learn {

using Shape = std::vector<int64_t>;

TEST(Networks, BaselinesHaveTheirPublishedParameterCounts) {
    EXPECT_EQ(buildNetwork({"lenet5", {1, 32, 32}, 10})->parameterCount(), 61'706);
    EXPECT_EQ(buildNetwork({"alexnet", {3, 224, 224}, 1000})->parameterCount(), 61'100'840);
    EXPECT_EQ(buildNetwork({"vgg16", {3, 224, 224}, 1000})->parameterCount(), 138'357'544);
    EXPECT_EQ(buildNetwork({"resnet18", {3, 224, 224}, 1000})->parameterCount(), 11'689'512);
    EXPECT_EQ(buildNetwork({"inception-v3", {3, 299, 299}, 1000})->parameterCount(), 23'834'568);
}

TEST(Networks, PmaResNetHasTheShapesOfTableOne) {
    std::vector<Shape> shapes;
    const Network::Observer record = [&](const std::string&, const Tensor& output) {
        shapes.push_back(output.sizes().slice(1).vec());
    };
    Network trunk;
    buildPmaTrunk(trunk, 3, true);
    trunk.forward(torch::randn({2, 3, 128, 128}), record);
    const auto whole = buildNetwork({"pma-resnet", {3, 128, 128}, 19});
    whole->forward(torch::randn({2, 3, 128, 128}), record);
    const std::vector<Shape> table{{32, 128, 128}, {32, 64, 64},  {64, 64, 64},  {64, 32, 32}, {96, 32, 32},
                                   {128, 32, 32},  {128, 16, 16}, {128, 16, 16}, {64},         {19}};
    EXPECT_EQ(shapes, table);
    EXPECT_EQ(whole->parameterCount() - buildNetwork({"ablation-c", {3, 128, 128}, 19})->parameterCount(),
              trunk.parameterCount());
}

TEST(Networks, EachTakesAStepInBothPrecisions) {
    for (const char* model : {"lenet5", "alexnet", "vgg16", "resnet18", "inception-v3", "pma-resnet",
                              "ablation-a", "ablation-b"}) {
        for (const bool bfloat16 : {false, true}) {
            // bfloat16 is emulated, and slow, on most processors.
            if (bfloat16 && !cpuHasBfloat16() && std::string(model) != "lenet5" &&
                std::string(model) != "pma-resnet")
                continue;
            torch::manual_seed(1);
            Learner learner({model, {2, 80, 80}, 2}, {bfloat16});
            const TrainingData data{torch::rand({2, 2, 80, 80}).to(torch::kHalf), torch::arange(2), 1,
                                    torch::empty({0}, torch::kLong)};
            const Tensor before = learner.weights()[0].clone();
            const TrainingHistory history =
                train(learner, data, {1, 2, 1e-4}, 1, {[](int64_t) {}, [](double) {}});
            EXPECT_NEAR(history.scores[0][0].item<double>(), std::log(2), 0.5) << model;
            EXPECT_FALSE(learner.weights()[0].equal(before)) << model;
            const Examples examples{data.features, torch::arange(2)};
            EXPECT_NEAR(learner.predict(examples, {"features"}, [](int64_t) {})
                            .logProbabilities.exp()
                            .sum()
                            .item<double>(),
                        2, 1e-4)
                << model;
            EXPECT_GT(learner.explain(examples).saliency.max().item<double>(), 0) << model;
        }
    }
}

TEST(Training, TheFusedOptimiserEqualsLibtorchsOwn) {
    torch::manual_seed(1);
    const Tensor ours =
        torch::randn({6, 4, 3, 3}).contiguous(at::MemoryFormat::ChannelsLast).requires_grad_();
    const Tensor theirs = ours.detach().clone().requires_grad_();
    Adam fused({ours}, 0.1, 2, 1e-8);
    torch::optim::AdamW reference({theirs}, torch::optim::AdamWOptions(0.01).weight_decay(0.1));
    for (int step = 0; step < 5; ++step) {
        const Tensor pull = torch::randn({6, 4, 3, 3}) * std::pow(10, step - 2);
        (ours * pull).sum().backward();
        fused.step(0.01);
        reference.zero_grad();
        (theirs * pull).sum().backward();
        torch::nn::utils::clip_grad_norm_(theirs, 2);
        reference.step();
    }
    EXPECT_TRUE(ours.allclose(theirs, 1e-5, 1e-6));
}

TEST(Training, RecomputedNormStatisticsAreThoseOfTheTrainingWindows) {
    torch::manual_seed(1);
    Learner learner({"cnn", {1, 6, 32}, 2}, {});
    const Examples examples{torch::rand({20, 1, 6, 32}).to(torch::kHalf), torch::arange(20)};
    learner.learnScaling(examples);
    const Tensor onBatchStatistics = learner.logits(examples.gather(examples.rows)).softmax(1);
    const auto distance = [&] {
        return (learner.predict(examples, {}, [](int64_t) {}).logProbabilities.exp() - onBatchStatistics)
            .abs()
            .max()
            .item<double>();
    };
    const double lagging = distance();
    learner.recomputeNormStatistics(examples, [](int64_t) {});
    EXPECT_LT(distance(), lagging / 10);
}

} // namespace bogie::learn
