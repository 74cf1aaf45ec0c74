#include "core/dsp/fft.h"

#include <fftw3.h>

#include <bit>
#include <map>
#include <mutex>

namespace bogie {

namespace {
enum class Direction { Forward, Inverse, InverseReal };

/// Plans are estimated, not measured, so that results repeat to the last bit.
fftwf_plan sharedPlan(Direction direction, size_t size, const void* input, void* output) {
    static std::mutex planning;
    static auto& plans =
        *new std::map<std::pair<Direction, size_t>, fftwf_plan>; // In use until the last thread ends.
    const std::scoped_lock lock(planning);
    fftwf_plan& plan = plans[{direction, size}];
    if (plan != nullptr)
        return plan;
    const auto count = static_cast<int>(size);
    void* source = const_cast<void*>(input); // An estimating planner only looks at the alignment.
    if (direction == Direction::Forward)
        plan = fftwf_plan_dft_r2c_1d(count, static_cast<float*>(source), static_cast<fftwf_complex*>(output),
                                     FFTW_ESTIMATE);
    else if (direction == Direction::Inverse)
        plan = fftwf_plan_dft_1d(count, static_cast<fftwf_complex*>(source),
                                 static_cast<fftwf_complex*>(output), FFTW_BACKWARD, FFTW_ESTIMATE);
    else
        plan = fftwf_plan_dft_c2r_1d(count, static_cast<fftwf_complex*>(source), static_cast<float*>(output),
                                     FFTW_ESTIMATE);
    return plan;
}

/// Spares the hot path the planner's lock.
fftwf_plan planFor(Direction direction, size_t size, const void* input, void* output) {
    thread_local std::map<std::pair<Direction, size_t>, fftwf_plan> seen;
    fftwf_plan& plan = seen[{direction, size}];
    if (plan == nullptr)
        plan = sharedPlan(direction, size, input, output);
    return plan;
}

fftwf_complex* raw(const ComplexBuffer& buffer) {
    return reinterpret_cast<fftwf_complex*>(const_cast<Complex*>(buffer.data()));
}
} // namespace

void forwardFft(const RealBuffer& input, ComplexBuffer& output) {
    output.resize(input.size() / 2 + 1);
    fftwf_execute_dft_r2c(planFor(Direction::Forward, input.size(), input.data(), output.data()),
                          const_cast<float*>(input.data()), raw(output));
}

void inverseFft(const ComplexBuffer& input, ComplexBuffer& output) {
    output.resize(input.size());
    fftwf_execute_dft(planFor(Direction::Inverse, input.size(), input.data(), output.data()), raw(input),
                      raw(output));
}

void inverseRealFft(ComplexBuffer& input, RealBuffer& output) {
    output.resize(2 * (input.size() - 1));
    fftwf_execute_dft_c2r(planFor(Direction::InverseReal, output.size(), input.data(), output.data()),
                          raw(input), output.data());
}

int64_t powerOfTwoAtLeast(int64_t count) {
    return static_cast<int64_t>(std::bit_ceil(static_cast<uint64_t>(std::max<int64_t>(count, 2))));
}

void powersOf(std::span<const Complex> values, float factor, std::span<float> powers) {
    for (size_t at = 0; at < powers.size(); ++at)
        powers[at] = factor * (values[at].real() * values[at].real() + values[at].imag() * values[at].imag());
}

} // namespace bogie
