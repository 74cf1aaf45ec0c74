#include "core/signal/signal.h"

#include "core/base/parallel.h"

#include <algorithm>
#include <array>
#include <mutex>
#include <numeric>

namespace bogie {

namespace {
// Independent lanes let the compiler vectorise a reduction without reordering it.
constexpr size_t lanes = 8;
} // namespace

MinMax extremesOf(std::span<const float> samples) {
    std::array<float, lanes> low{};
    std::array<float, lanes> high{};
    MinMax extremes;
    low.fill(extremes.low);
    high.fill(extremes.high);
    size_t at = 0;
    for (; at + lanes <= samples.size(); at += lanes) {
#pragma GCC unroll 8
        for (size_t lane = 0; lane < lanes; ++lane) {
            const float value = samples[at + lane];
            low[lane] = value < low[lane] ? value : low[lane];
            high[lane] = value > high[lane] ? value : high[lane];
        }
    }
    for (size_t lane = 0; lane < lanes; ++lane)
        extremes.include({low[lane], high[lane]});
    for (; at < samples.size(); ++at)
        extremes.include({samples[at], samples[at]});
    return extremes;
}

double meanOf(std::span<const float> samples) {
    std::array<double, lanes> sums{};
    size_t at = 0;
    for (; at + lanes <= samples.size(); at += lanes)
#pragma GCC unroll 8
        for (size_t lane = 0; lane < lanes; ++lane)
            sums[lane] += samples[at + lane];
    double sum = std::accumulate(sums.begin(), sums.end(), 0.0);
    for (; at < samples.size(); ++at)
        sum += samples[at];
    return samples.empty() ? 0 : sum / static_cast<double>(samples.size());
}

void removeMean(std::span<float> samples) {
    const auto mean = static_cast<float>(meanOf(samples));
    for (float& sample : samples)
        sample -= mean;
}

std::vector<MinMax> Signal::extremes(Range range, int buckets, const Task& task) const {
    constexpr int64_t block = 1 << 18;
    std::vector<MinMax> result(buckets);
    std::mutex merging;
    parallelFor((range.size() + block - 1) / block, [&](int64_t index) {
        task.throwIfCancelled();
        const Range part{range.first + index * block,
                         std::min(range.first + (index + 1) * block, range.last)};
        const std::vector<float> values = samples(part);
        const std::scoped_lock lock(merging);
        for (int64_t at = part.first; at < part.last;) {
            const int64_t bucket = (at - range.first) * buckets / range.size();
            const int64_t end = std::min(partStart(range, bucket + 1, buckets), part.last);
            result[bucket].include(extremesOf(std::span(values).subspan(at - part.first, end - at)));
            at = end;
        }
    });
    return result;
}

void Signal::readPadded(int64_t first, std::span<float> samples) const {
    const int64_t count = std::ssize(samples);
    const int64_t period = 2 * size();
    for (int64_t done = 0; done < count;) {
        const int64_t phase = ((first + done) % period + period) % period;
        const bool mirrored = phase >= size();
        const int64_t length = std::min(count - done, (mirrored ? period : size()) - phase);
        const std::span<float> piece = samples.subspan(done, length);
        read(mirrored ? period - phase - length : phase, piece);
        if (mirrored)
            std::reverse(piece.begin(), piece.end());
        done += length;
    }
    if (std::isfinite(meanOf(samples)))
        return;
    std::vector<float> present;
    std::copy_if(samples.begin(), samples.end(), std::back_inserter(present),
                 [](float value) { return std::isfinite(value); });
    std::replace_if(
        samples.begin(), samples.end(), [](float value) { return !std::isfinite(value); },
        static_cast<float>(meanOf(present)));
}

std::vector<float> Signal::samples(Range range) const {
    std::vector<float> values(range.size());
    read(range.first, values);
    return values;
}

Range Signal::between(double fromSeconds, double toSeconds) const {
    const auto index = [this](double seconds) {
        return std::llround(std::clamp(seconds * rate(), 0.0, static_cast<double>(size())));
    };
    return {index(fromSeconds), std::max(index(fromSeconds), index(toSeconds))};
}

void MemorySignal::read(int64_t first, std::span<float> samples) const {
    std::copy_n(samples_.begin() + first, samples.size(), samples.begin());
}

} // namespace bogie
