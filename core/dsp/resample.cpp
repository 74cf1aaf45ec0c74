#include "core/dsp/resample.h"

#include "core/signal/signal.h"

#include <soxr.h>

#include <mutex>
#include <numeric>

namespace bogie {

namespace {
std::mutex soxrTables; // Its FFT tables are shared between its resamplers.
const soxr_runtime_spec_t oneThread = soxr_runtime_spec(1);

void checkSoxr(soxr_error_t error) {
    if (error != nullptr)
        throw Error(Tr::tr("resampling failed: %1").arg(error));
}
} // namespace

Decimator::Decimator(int64_t factor) {
    const std::scoped_lock lock(soxrTables);
    soxr_error_t error = nullptr;
    resampler_.reset(soxr_create(static_cast<double>(factor), 1, 1, &error, nullptr, nullptr, &oneThread),
                     soxr_delete);
    checkSoxr(error);
}

void Decimator::process(std::span<const float> samples, std::vector<float>& output) {
    std::vector<float> produced(2 * samples.size());
    size_t count = 0;
    const std::scoped_lock lock(soxrTables);
    checkSoxr(soxr_process(resampler_.get(), samples.data(), samples.size(), nullptr, produced.data(),
                           produced.size(), &count));
    output.insert(output.end(), produced.data(), produced.data() + count);
}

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

    // This call's own default passes only two thirds of the band.
    const soxr_quality_spec_t quality = soxr_quality_spec(SOXR_HQ | SOXR_STEEP_FILTER, 0);
    const std::scoped_lock lock(soxrTables);
    checkSoxr(soxr_oneshot(static_cast<double>(size), static_cast<double>(count), 1, input.data(),
                           input.size(), nullptr, output.data(), output.size(), nullptr, nullptr, &quality,
                           &oneThread));
    return {output.begin() + outputMargin, output.begin() + outputMargin + count};
}

} // namespace bogie
