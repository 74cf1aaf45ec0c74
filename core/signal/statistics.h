#pragma once

#include "core/signal/signal.h"

#include <QJsonObject>

#include <array>

namespace bogie {

struct Statistics {
    double mean = 0;
    double deviation = 0;
    double low = 0;
    double high = 0;
    double kurtosis = 0; ///< 3 for Gaussian noise.

    double rms() const { return std::hypot(mean, deviation); }
    double peak() const { return std::max(std::abs(low), std::abs(high)); }
    QJsonObject toJson() const;
    static Statistics fromJson(const QJsonObject& json);
};

/// Gathers statistics in one pass over finite samples.
class StatisticsAccumulator {
public:
    /// Takes nothing and returns false if a sample is not finite.
    bool add(std::span<const float> samples);
    Statistics result() const;
    /// Whether the signal rests on an extreme value in runs, which a smooth or noisy peak does not.
    bool clipped() const;

private:
    void countFlatTops(std::span<const float> samples);

    int64_t count_ = 0;
    double origin_ = 0; ///< Near the mean, so that a large offset does not cancel the moments away.
    std::array<double, 4> powerSums_{};
    MinMax extremes_;
    int64_t flatHighs_ = 0;
    int64_t flatLows_ = 0;
};

} // namespace bogie
