// Our side of the network benchmarks: bogiescope-bench-networks sample|train|predict MODEL BATCH
// [float32|FILE]
#include "core/learn/adam.h"
#include "core/learn/learner.h"
#include "core/learn/run.h"

#include <torch/utils.h>

#include <chrono>
#include <fstream>
#include <iostream>

namespace bogie::learn {
namespace {
constexpr int64_t benchClasses = 7;

/// The input, the output, and then the weights and their gradients, for the peer to repeat.
void writeSample(Network& network, const Tensor& input, const std::string& path) {
    for (const auto& module : network.modules())
        module->train(module->as<torch::nn::Dropout>() == nullptr);
    const Tensor output = network.forward(input.clone(at::MemoryFormat::ChannelsLast));
    torch::cross_entropy_loss(output, torch::arange(input.size(0)) % benchClasses).backward();
    std::vector<Tensor> parts{input.flatten(), output.flatten()};
    for (const bool gradients : {false, true})
        for (const Tensor& parameter : network.parameters())
            parts.push_back((gradients ? parameter.grad() : parameter).flatten());
    const Tensor all = torch::cat(parts);
    std::ofstream(path, std::ios::binary).write(static_cast<const char*>(all.const_data_ptr()), all.nbytes());
}

/// The median of at least three steps and four seconds, after one to warm up, as the peer takes it.
double secondsAStep(const std::function<void()>& step) {
    step();
    std::vector<double> seconds;
    for (double total = 0; total < 4 || seconds.size() < 3; total += seconds.back()) {
        const auto start = std::chrono::steady_clock::now();
        step();
        seconds.push_back(std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
    }
    std::ranges::sort(seconds);
    return seconds[seconds.size() / 2];
}

void measure(const std::vector<std::string>& words) {
    const int64_t batch = std::stoi(words.at(2));
    torch::manual_seed(1);
    Learner learner({words[1], {}, benchClasses}, {words.back() != "float32" && cpuHasBfloat16()});
    const Examples examples{torch::rand({batch, 1, 128, 128}).to(torch::kHalf), torch::arange(batch)};
    if (words[0] == "sample")
        return writeSample(learner.network(), examples.gather(examples.rows), words.at(3));
    learner.learnScaling(examples);
    Adam optimiser(learner.network().parameters(), 0, 0, 1e-8);
    const double seconds = secondsAStep([&] {
        if (words[0] == "predict") {
            learner.predict(examples, {}, [](int64_t) {});
            return;
        }
        torch::cross_entropy_loss(learner.logits(examples.gather(examples.rows)),
                                  examples.rows % benchClasses)
            .backward();
        optimiser.step(1e-5);
    });
    std::cout << static_cast<double>(batch) / seconds << '\n';
}
} // namespace
} // namespace bogie::learn

int main(int argc, char** argv) {
    try {
        bogie::learn::keepFreedMemory();
        bogie::learn::measure({argv + 1, argv + argc});
        return 0;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
