#include "core/project/sample_store.h"
#include "tests/support/support.h"

#include <algorithm>
#include <random>

namespace bogie::test {

TEST(Signal, MirrorsBeyondItsEndsAndBridgesGaps) {
    std::vector<float> padded(9);
    MemorySignal({1, 2, 3}, 1).readPadded(-2, padded);
    EXPECT_THAT(padded, ElementsAre(2, 1, 1, 2, 3, 3, 2, 1, 1));
    padded.resize(3);
    MemorySignal({1, NAN, 3}, 1).readPadded(0, padded);
    EXPECT_THAT(padded, ElementsAre(1, 2, 3));
}

TEST(Signal, StatisticsOfASineMatchTheClosedFormOnALargeOffset) {
    StatisticsAccumulator accumulator;
    accumulator.add(sine(50, 2, 10000, 10000) + std::vector<float>(10000, 1000));
    const Statistics statistics = accumulator.result();
    EXPECT_NEAR(statistics.mean, 1000, 1e-4);
    EXPECT_NEAR(statistics.deviation, std::sqrt(2.0), 1e-4);
    EXPECT_NEAR(statistics.kurtosis, 1.5, 1e-3);
    EXPECT_FALSE(accumulator.clipped());
}

TEST(Signal, AOneSampleSpikeSurvivesEveryZoomOfAStoredChannel) {
    constexpr int64_t count = 3'000'017;
    constexpr int64_t spike = 1'234'567;
    std::vector<float> samples(count);
    samples[spike] = 7;
    SampleWriter writer(scratchPath("samples.h5"));
    for (int64_t first = 0; first < count; first += 10'007)
        writer.append(0, std::span(samples).subspan(first, std::min<int64_t>(10'007, count - first)));
    writer.finish();
    const SignalPtr stored = openStoredChannel(scratchPath("samples.h5"), {"x", "x", "g", 1000, count});

    std::mt19937 generator(1);
    for (int trial = 0; trial < 200; ++trial) {
        const int64_t reach = 1L << (2 + trial % 21);
        const auto offset = [&] { return 1 + static_cast<int64_t>(generator()) % reach; };
        const Range range{std::max<int64_t>(0, spike - offset()), std::min(count, spike + offset())};
        const auto buckets = static_cast<int>(std::min<int64_t>(range.size(), trial % 2 == 0 ? 5 : 900));
        const std::vector<MinMax> extremes = stored->extremes(range, buckets, {});
        const auto found = std::ranges::find(extremes, 7.0F, &MinMax::high) - extremes.begin();
        ASSERT_LT(found, buckets);
        EXPECT_LE(std::abs(found - (spike - range.first) * buckets / range.size()), 1);
    }
}

} // namespace bogie::test
