#include "core/learn/checkpoint.h"

#include <torch/utils.h>

#include <cstring>
#include <filesystem>
#include <fstream>

namespace bogie::learn {

namespace {
constexpr std::string_view checkpointSignature = "bogie-training-1";
} // namespace

size_t foldBytes(size_t checksum, const char* bytes, size_t count) {
    return checksum * 31 + std::hash<std::string_view>()({bytes, count});
}

void saveCheckpoint(const std::string& path, const std::vector<Tensor>& tensors) {
    const std::string temporary = path + ".new";
    std::ofstream file(temporary, std::ios::binary);
    file << checkpointSignature;
    size_t checksum = 0;
    for (const Tensor& tensor : tensors) {
        const Tensor local = tensor.cpu();
        const auto* bytes = static_cast<const char*>(local.const_data_ptr());
        file.write(bytes, static_cast<std::streamsize>(tensor.nbytes()));
        checksum = foldBytes(checksum, bytes, tensor.nbytes());
    }
    file.write(reinterpret_cast<const char*>(&checksum), sizeof checksum);
    file.close();
    // A full disk costs the means to resume, which is no reason to give up the run.
    std::error_code ignored;
    if (file)
        std::filesystem::rename(temporary, path, ignored);
    std::filesystem::remove(temporary, ignored);
}

bool loadCheckpoint(const std::string& path, const std::vector<Tensor>& tensors) {
    size_t size = checkpointSignature.size() + sizeof(size_t);
    for (const Tensor& tensor : tensors)
        size += tensor.nbytes();
    std::error_code absent;
    if (std::filesystem::file_size(path, absent) != size)
        return false;
    const Tensor mapped =
        torch::from_file(path, false, static_cast<int64_t>(size), torch::dtype(torch::kByte));
    const auto* start = static_cast<const char*>(mapped.const_data_ptr());

    const char* at = start + checkpointSignature.size();
    size_t checksum = 0;
    for (const Tensor& tensor : tensors)
        checksum = foldBytes(checksum, std::exchange(at, at + tensor.nbytes()), tensor.nbytes());
    if (!std::string_view(start, size).starts_with(checkpointSignature) ||
        std::memcmp(at, &checksum, sizeof checksum) != 0)
        return false;
    at = start + checkpointSignature.size();
    const torch::NoGradGuard noGradients;
    for (const Tensor& tensor : tensors) {
        const Tensor local = tensor.cpu();
        std::memcpy(local.data_ptr(), std::exchange(at, at + tensor.nbytes()), tensor.nbytes());
        tensor.copy_(local);
    }
    return true;
}

} // namespace bogie::learn
