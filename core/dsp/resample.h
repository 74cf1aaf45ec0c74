#pragma once

#include <memory>
#include <span>
#include <vector>

struct soxr;

namespace bogie {

/// Band-limited resampling of the samples to exactly `count`, over the same duration. Reads nothing around
/// them.
std::vector<float> resample(std::span<const float> samples, int64_t count);

/// Low-passes a stream and keeps one sample in `factor`, without delay in the output's timing.
class Decimator {
public:
    explicit Decimator(int64_t factor);
    /// Appends what the samples so far allow.
    void process(std::span<const float> samples, std::vector<float>& output);

private:
    std::shared_ptr<soxr> resampler_;
};

} // namespace bogie
