#include "core/signal/statistics.h"

#include <numeric>

namespace bogie {

QJsonObject Statistics::toJson() const {
    return {{"mean", mean}, {"deviation", deviation}, {"low", low}, {"high", high}, {"kurtosis", kurtosis}};
}

Statistics Statistics::fromJson(const QJsonObject& json) {
    return {json["mean"].toDouble(), json["deviation"].toDouble(), json["low"].toDouble(),
            json["high"].toDouble(), json["kurtosis"].toDouble()};
}

bool StatisticsAccumulator::add(std::span<const float> samples) {
    if (count_ == 0)
        origin_ = meanOf(samples);

    constexpr size_t sumLanes = 4;
    std::array<std::array<double, sumLanes>, 4> sums{};
    const auto include = [&](size_t lane, float sample) {
        const double offset = sample - origin_;
        const double square = offset * offset;
        sums[0][lane] += offset;
        sums[1][lane] += square;
        sums[2][lane] += square * offset;
        sums[3][lane] += square * square;
    };
    size_t at = 0;
    for (; at + sumLanes <= samples.size(); at += sumLanes)
#pragma GCC unroll 4
        for (size_t lane = 0; lane < sumLanes; ++lane)
            include(lane, samples[at + lane]);
    for (; at < samples.size(); ++at)
        include(0, samples[at]);
    if (!std::isfinite(std::accumulate(sums[0].begin(), sums[0].end(), 0.0)))
        return false;
    count_ += std::ssize(samples);
    for (size_t power = 0; power < sums.size(); ++power)
        powerSums_[power] += std::accumulate(sums[power].begin(), sums[power].end(), 0.0);

    const MinMax block = extremesOf(samples);
    if (block.high > extremes_.high)
        flatHighs_ = 0;
    if (block.low < extremes_.low)
        flatLows_ = 0;
    extremes_.include(block);
    if (block.high == extremes_.high || block.low == extremes_.low)
        countFlatTops(samples);
    return true;
}

void StatisticsAccumulator::countFlatTops(std::span<const float> samples) {
    for (size_t at = 3; at < samples.size(); ++at) {
        const float value = samples[at];
        if (value != samples[at - 1] || value != samples[at - 2] || value == samples[at - 3])
            continue;
        flatHighs_ += value == extremes_.high ? 1 : 0;
        flatLows_ += value == extremes_.low ? 1 : 0;
    }
}

bool StatisticsAccumulator::clipped() const {
    return flatHighs_ + flatLows_ >= 3;
}

Statistics StatisticsAccumulator::result() const {
    if (count_ == 0)
        return {};
    const auto moment = [this](size_t power) { return powerSums_[power - 1] / static_cast<double>(count_); };
    const double shift = moment(1);
    const double variance = extremes_.low == extremes_.high ? 0 : std::max(0.0, moment(2) - shift * shift);
    const double fourth =
        moment(4) - 4 * shift * moment(3) + 6 * shift * shift * moment(2) - 3 * std::pow(shift, 4);
    return {origin_ + shift, std::sqrt(variance), extremes_.low, extremes_.high,
            variance > 0 ? fourth / (variance * variance) : 0};
}

} // namespace bogie
