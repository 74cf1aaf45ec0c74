#pragma once

#include "core/base/task.h"

#include <cmath>
#include <limits>
#include <memory>
#include <span>
#include <vector>

namespace bogie {

/// Samples from `first` up to, but not including, `last`.
struct Range {
    int64_t first = 0;
    int64_t last = 0;

    int64_t size() const { return last - first; }
    /// An empty range, such as a jump in time, overlaps the ranges that lie on both sides of it.
    bool overlaps(Range other) const { return first < other.last && other.first < last; }
    bool operator==(const Range&) const = default;
};

struct MinMax {
    float low = std::numeric_limits<float>::infinity();
    float high = -std::numeric_limits<float>::infinity();

    bool empty() const { return low > high; }
    void include(MinMax other) {
        low = std::min(low, other.low);
        high = std::max(high, other.high);
    }
};

/// Passes over NaNs.
MinMax extremesOf(std::span<const float> samples);

/// One channel's samples, read on demand, with NaN for a missing one. Safe to read from several threads.
class Signal {
public:
    virtual ~Signal() = default;
    virtual double rate() const = 0;
    virtual int64_t size() const = 0;
    /// The samples must lie inside the signal.
    virtual void read(int64_t first, std::span<float> samples) const = 0;
    /// The lowest and highest sample in each of `buckets` equal parts of the range.
    virtual std::vector<MinMax> extremes(Range range, int buckets, const Task& task) const;

    /// For transforms: mirrors the signal beyond its ends, and gives missing samples the mean of the others.
    void readPadded(int64_t first, std::span<float> samples) const;
    std::vector<float> samples(Range range) const;
    Range all() const { return {0, size()}; }
    double duration() const { return static_cast<double>(size()) / rate(); }
    /// The samples between two times, clipped to the signal.
    Range between(double fromSeconds, double toSeconds) const;
};

using SignalPtr = std::shared_ptr<const Signal>;

class MemorySignal final : public Signal {
public:
    MemorySignal(std::vector<float> samples, double rate) : samples_(std::move(samples)), rate_(rate) {}
    double rate() const override { return rate_; }
    int64_t size() const override { return std::ssize(samples_); }
    void read(int64_t first, std::span<float> samples) const override;

private:
    std::vector<float> samples_;
    double rate_;
};

/// The start of part `index` when a range is cut into `parts` nearly equal ones.
inline int64_t partStart(Range range, int64_t index, int64_t parts) {
    return range.first + (range.size() * index + parts - 1) / parts;
}

double meanOf(std::span<const float> samples);
void removeMean(std::span<float> samples);

} // namespace bogie
