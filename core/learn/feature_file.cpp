#include "core/learn/feature_file.h"

#include <filesystem>
#include <string_view>

namespace bogie::learn {

Tensor mapFeatures(const std::string& path, const InputShape& shape) {
    constexpr std::string_view signature = "bogie-features-1";
    constexpr auto header = static_cast<int64_t>(signature.size());
    const auto size = static_cast<int64_t>(std::filesystem::file_size(path));
    const int64_t windowBytes = 2 * shape.planes * shape.height * shape.width;
    if (size <= header || (size - header) % windowBytes != 0)
        throw std::runtime_error("the feature file " + path + " is cut short");
    const Tensor bytes = torch::from_file(path, false, size, torch::dtype(torch::kByte));
    if (std::string_view(static_cast<const char*>(bytes.const_data_ptr()), signature.size()) != signature)
        throw std::runtime_error(path + " is not a feature file of this version");
    return bytes.slice(0, header).view(torch::kHalf).view({-1, shape.planes, shape.height, shape.width});
}

} // namespace bogie::learn
