#pragma once

#include <complex>
#include <new>
#include <span>
#include <vector>

namespace bogie {

/// Memory aligned for FFTW's vector kernels.
template <typename Value>
struct AlignedAllocator {
    using value_type = Value;
    static constexpr std::align_val_t alignment{64};

    AlignedAllocator() = default;
    template <typename Other>
    explicit AlignedAllocator(const AlignedAllocator<Other>& /*other*/) {}
    Value* allocate(size_t count) {
        return static_cast<Value*>(::operator new(count * sizeof(Value), alignment));
    }
    void deallocate(Value* values, size_t /*count*/) { ::operator delete(values, alignment); }
    bool operator==(const AlignedAllocator&) const = default;
};

using Complex = std::complex<float>;
using RealBuffer = std::vector<float, AlignedAllocator<float>>;
using ComplexBuffer = std::vector<Complex, AlignedAllocator<Complex>>;

// Unnormalised transforms, safe on any thread. Each resizes its output.

/// Gives the bins from 0 to the Nyquist frequency.
void forwardFft(const RealBuffer& input, ComplexBuffer& output);
void inverseFft(const ComplexBuffer& input, ComplexBuffer& output);
/// The inverse of `forwardFft` for an even size. Overwrites its input.
void inverseRealFft(ComplexBuffer& input, RealBuffer& output);

int64_t powerOfTwoAtLeast(int64_t count);
/// Squared magnitudes, times a factor.
void powersOf(std::span<const Complex> values, float factor, std::span<float> powers);

} // namespace bogie
