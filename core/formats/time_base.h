#pragma once

#include "core/signal/signal.h"

namespace bogie {

/// Follows a time column as it streams by, to find its step and the places where it breaks step.
class TimeBase {
public:
    /// Learns the usual step, and how coarsely the times were written, from the first block.
    explicit TimeBase(std::span<const double> firstBlock);
    /// Whether the values could be a time axis at all: rising, and nearly all by the same step.
    bool looksEven() const { return even_; }
    /// Returns the indices within the block of the samples that come too early, too late or without a time.
    std::vector<int64_t> add(std::span<const double> times);

    double origin() const { return origin_; }
    /// Samples for one unit of the column: the roundest number that its precision allows. 0 if it does not
    /// advance.
    double rate() const;

private:
    double origin_ = 0;
    double step_ = 0;
    double resolution_ = 0;
    double tolerance_ = 0;
    bool even_ = false;

    double previous_ = NAN;
    int64_t sincePrevious_ = 0;
    double evenTime_ = 0;
    int64_t evenSteps_ = 0;
    int64_t stretches_ = 1;
};

} // namespace bogie
