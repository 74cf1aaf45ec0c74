#pragma once

#include "core/signal/signal.h"

#include <array>
#include <utility>

namespace bogie {

/// The samples that one entry of each level of the min/max pyramid covers.
constexpr std::array<int64_t, 4> pyramidBlocks{64, 1024, 16384, 262144};

/// Builds the pyramid as the samples stream by.
class PyramidBuilder {
public:
    void add(std::span<const float> samples);
    /// Closes the last, partial entry of each level.
    void finish();
    /// The entries completed since the last call.
    std::vector<MinMax> take(size_t level) { return std::exchange(levels_[level].done, {}); }

private:
    void include(size_t level, MinMax extremes, int64_t samples);

    struct Level {
        std::vector<MinMax> done;
        MinMax open;
        int64_t covered = 0;
    };
    std::array<Level, pyramidBlocks.size()> levels_;
};

/// A signal with a pyramid, whose extremes cost the same at any length.
class PyramidSignal : public Signal {
public:
    std::vector<MinMax> extremes(Range range, int buckets, const Task& task) const override;

protected:
    virtual void readLevel(size_t level, int64_t first, std::span<MinMax> entries) const = 0;
};

} // namespace bogie
