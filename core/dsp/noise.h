#pragma once

#include <cstdint>
#include <span>

namespace bogie {

/// Adds white Gaussian noise whose power lies `snrDecibels` below the samples' variance.
void addNoise(std::span<float> samples, double snrDecibels, uint64_t seed);

} // namespace bogie
