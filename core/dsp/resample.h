#pragma once

#include <span>
#include <vector>

namespace bogie {

/// Band-limited resampling of the samples to exactly `count`, over the same duration. Reads nothing around them.
std::vector<float> resample(std::span<const float> samples, int64_t count);

} // namespace bogie
