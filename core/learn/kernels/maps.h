#pragma once

#include <cstdint>
#include <span>

/// Hand-vectorised loops on plain memory, for CPUs with AVX2. They know nothing of libtorch.
namespace bogie::learn::kernels {

/// The values in a vector. Unless a function says otherwise, channels come in multiples of it.
constexpr int64_t lanes = 8;

/// A batch of feature maps with the channels last.
struct Maps {
    void* data = nullptr;
    int64_t images = 0;
    int64_t height = 0;
    int64_t width = 0;
    int64_t channels = 0;
    int64_t pitch = 0; ///< From one pixel to the next. It exceeds `channels` in a slice of wider maps.
    bool bfloat16 = false;

    int64_t area() const { return height * width; }
    int64_t pixels() const { return images * area(); }
    float* floats() const { return static_cast<float*>(data); }
};

/// Maps of one size that count as a single one, channel after channel.
using Joined = std::span<const Maps>;

/// A window that slides over maps.
struct Sliding {
    int64_t height = 1;
    int64_t width = 1;
    int64_t stride = 1;
    int64_t padY = 0;
    int64_t padX = 0;

    int64_t taps() const { return height * width; }
    int64_t outputHeight(int64_t input) const { return (input + 2 * padY - height) / stride + 1; }
    int64_t outputWidth(int64_t input) const { return (input + 2 * padX - width) / stride + 1; }
};

/// A factor and an offset for each channel.
struct Affine {
    const float* scale = nullptr;
    const float* shift = nullptr;
};

/// How many threads the kernels use. Sums over a batch round differently with another number.
int threadCount();

} // namespace bogie::learn::kernels
