#include "core/dsp/resample.h"

#include "core/signal/signal.h"

#include <soxr.h>

namespace bogie {

std::vector<float> resample(std::span<const float> samples, int64_t count) {
    const int64_t size = std::ssize(samples);
    if (count == size)
        return {samples.begin(), samples.end()};

    // Mirrored ends keep the filter's start-up out of the result. The margin is whole in both rates.
    const int64_t common = std::gcd(size, count);
    const int64_t steps = (256 * common + std::min(size, count) - 1) / std::min(size, count);
    const int64_t inputMargin = steps * (size / common);
    const int64_t outputMargin = steps * (count / common);
    std::vector<float> input(size + 2 * inputMargin);
    MemorySignal({samples.begin(), samples.end()}, 1).readPadded(-inputMargin, input);
    std::vector<float> output(count + 2 * outputMargin);

    static std::mutex tables; // soxr's FFT tables are shared between its resamplers.
    const std::scoped_lock lock(tables);
    const soxr_runtime_spec_t oneThread = soxr_runtime_spec(1);
    if (const soxr_error_t error = soxr_oneshot(static_cast<double>(size), static_cast<double>(count), 1, input.data(), input.size(),
                                                nullptr, output.data(), output.size(), nullptr, nullptr, nullptr, &oneThread))
        throw Error(Tr::tr("resampling failed: %1").arg(error));
    return {output.begin() + outputMargin, output.begin() + outputMargin + count};
}

} // namespace bogie
