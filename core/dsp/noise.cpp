#include "core/dsp/noise.h"

#include "core/signal/statistics.h"

#include <random>

namespace bogie {

void addNoise(std::span<float> samples, double snrDecibels, uint64_t seed) {
    StatisticsAccumulator statistics;
    statistics.add(samples);
    const auto deviation =
        static_cast<float>(statistics.result().deviation * std::pow(10, -snrDecibels / 20));
    std::mt19937_64 generator(seed);
    std::normal_distribution<float> normal;
    for (float& sample : samples)
        sample += deviation * normal(generator);
}

} // namespace bogie
