#pragma once

#include "core/learn/kernels/maps.h"

#include <immintrin.h>

#include <algorithm>
#include <bit>
#include <cstring>
#include <memory>
#include <new>

namespace bogie::learn::kernels {

using Floats = float __attribute__((vector_size(32)));
using Integers = int32_t __attribute__((vector_size(32)));
using Words = uint32_t __attribute__((vector_size(32)));

template <typename Vector = Floats>
[[gnu::always_inline]] inline Vector loadRaw(const void* from) {
    Vector value;
    std::memcpy(&value, from, sizeof value);
    return value;
}

inline Floats load(const float* from) {
    return loadRaw(from);
}

inline void store(float* to, Floats value) {
    std::memcpy(to, &value, sizeof value);
}

/// A bfloat16 is the upper half of a float.
inline Floats load(const uint16_t* from) {
    return std::bit_cast<Floats>(_mm256_slli_epi32(_mm256_cvtepu16_epi32(loadRaw<__m128i>(from)), 16));
}

inline void store(uint16_t* to, Floats value) {
    const auto rounded = std::bit_cast<__m256i>((std::bit_cast<Words>(value) + 0x8000U) >> 16U);
    const __m128i halves =
        _mm_packus_epi32(_mm256_castsi256_si128(rounded), _mm256_extracti128_si256(rounded, 1));
    std::memcpy(to, &halves, sizeof halves);
}

/// Keeps a NaN, so that a diverged run is noticed.
inline Floats rectified(Floats value) {
    return value < 0 ? Floats{} : value;
}

/// Calls `work` with a value of the type that the maps store.
template <typename Work>
void withStorage(const Maps& maps, const Work& work) {
    if (maps.bfloat16)
        work(uint16_t{});
    else
        work(float{});
}

inline int64_t dividedUp(int64_t count, int64_t size) {
    return (count + size - 1) / size;
}

inline int64_t channelsOf(Joined parts) {
    int64_t channels = 0;
    for (const Maps& part : parts)
        channels += part.channels;
    return channels;
}

/// Floats that start on a cache line and hold nothing yet.
class Buffer {
public:
    explicit Buffer(int64_t count)
        : values_(static_cast<float*>(::operator new(count * sizeof(float), alignment))) {}
    float* data() const { return values_.get(); }

private:
    static constexpr std::align_val_t alignment{64};
    struct Release {
        void operator()(float* values) const { ::operator delete(values, alignment); }
    };
    std::unique_ptr<float, Release> values_;
};

/// Calls `work(share, first, last)` on each thread that has some of the items.
template <typename Work>
void shareOut(int64_t items, const Work& work) {
    const int shares = threadCount();
#pragma omp parallel for num_threads(shares) schedule(static)
    for (int share = 0; share < shares; ++share) {
        const int64_t first = items * share / shares;
        const int64_t last = items * (share + 1) / shares;
        if (first < last)
            work(share, first, last);
    }
}

} // namespace bogie::learn::kernels
