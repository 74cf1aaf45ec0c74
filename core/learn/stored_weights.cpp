#include "core/learn/stored_weights.h"

#include <torch/utils.h>

#include <filesystem>
#include <fstream>

namespace bogie::learn {

void saveWeights(const Learner& learner, const std::string& path) {
    std::ofstream file(path, std::ios::binary);
    for (const Tensor& tensor : learner.state()) {
        const Tensor values = tensor.detach().to(torch::kCPU, torch::kFloat).contiguous();
        file.write(static_cast<const char*>(values.const_data_ptr()),
                   static_cast<std::streamsize>(values.nbytes()));
    }
    file.close();
    if (!file)
        throw std::system_error(errno, std::generic_category(), "cannot write " + path);
}

void loadWeights(Learner& learner, const std::string& path, int64_t offset) {
    const torch::NoGradGuard noGradients;
    std::ifstream file(path, std::ios::binary);
    file.seekg(offset);
    for (const Tensor& tensor : learner.state()) {
        const Tensor values = torch::zeros(tensor.sizes());
        file.read(static_cast<char*>(values.data_ptr()), static_cast<std::streamsize>(values.nbytes()));
        tensor.copy_(values);
    }
    if (!file || file.peek() != std::ifstream::traits_type::eof())
        throw std::runtime_error("the weights in " + path + " do not fit its model");
}

} // namespace bogie::learn
