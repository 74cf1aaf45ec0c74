#include "core/signal/pyramid.h"

#include <algorithm>

namespace bogie {

void PyramidBuilder::add(std::span<const float> samples) {
    while (!samples.empty()) {
        const int64_t count = std::min<int64_t>(std::ssize(samples), pyramidBlocks[0] - levels_[0].covered);
        include(0, extremesOf(samples.first(count)), count);
        samples = samples.subspan(count);
    }
}

void PyramidBuilder::include(size_t level, MinMax extremes, int64_t samples) {
    for (; level < levels_.size(); ++level) {
        Level& current = levels_[level];
        current.open.include(extremes);
        current.covered += samples;
        if (current.covered < pyramidBlocks[level])
            return;
        extremes = std::exchange(current.open, {});
        samples = std::exchange(current.covered, 0);
        current.done.push_back(extremes);
    }
}

void PyramidBuilder::finish() {
    for (size_t level = 0; level < levels_.size(); ++level)
        if (levels_[level].covered > 0)
            include(level, {}, pyramidBlocks[level] - levels_[level].covered);
}

std::vector<MinMax> PyramidSignal::extremes(Range range, int buckets, const Task& task) const {
    // With two entries a bucket or more, a peak moves by less than half a bucket.
    size_t usable = 0;
    while (usable < pyramidBlocks.size() && 2 * pyramidBlocks[usable] * buckets <= range.size())
        ++usable;
    if (usable == 0)
        return Signal::extremes(range, buckets, task);

    const int64_t block = pyramidBlocks[usable - 1];
    const int64_t first = range.first / block;
    std::vector<MinMax> entries((range.last + block - 1) / block - first);
    readLevel(usable - 1, first, entries);
    std::vector<MinMax> result(buckets);
    for (int64_t index = 0; index < std::ssize(entries); ++index) {
        const int64_t centre = (first + index) * block + block / 2 - range.first;
        result[std::clamp<int64_t>(centre * buckets / range.size(), 0, buckets - 1)].include(entries[index]);
    }
    return result;
}

} // namespace bogie
