#include "core/dsp/orders.h"

#include <array>
#include <numbers>
#include <numeric>

namespace bogie {

namespace {
constexpr int64_t tachometerBlock = 1 << 16;
constexpr int sincReach = 8;
constexpr int sincPhases = 512;
using SincTaps = std::array<float, 2UL * sincReach>;

/// Lanczos interpolation weights for each fraction of a sample.
const std::vector<SincTaps>& sincTable() {
    static const std::vector<SincTaps> table = [] {
        const auto sinc = [](double x) {
            return x == 0 ? 1 : std::sin(std::numbers::pi * x) / (std::numbers::pi * x);
        };
        std::vector<SincTaps> phases(sincPhases + 1);
        for (int phase = 0; phase <= sincPhases; ++phase) {
            for (int tap = 0; tap < 2 * sincReach; ++tap) {
                const double distance = tap - (sincReach - 1) - static_cast<double>(phase) / sincPhases;
                phases[phase][tap] = static_cast<float>(sinc(distance) * sinc(distance / sincReach));
            }
        }
        return phases;
    }();
    return table;
}

class AngleSampledSignal final : public Signal {
public:
    AngleSampledSignal(SignalPtr source, Range range, std::shared_ptr<const ShaftAngle> angle)
        : source_(std::move(source)), angle_(std::move(angle)) {
        const auto turnsAt = [this](int64_t sample) {
            return angle_->turnsAt(static_cast<double>(sample) / source_->rate());
        };
        firstTurn_ = turnsAt(range.first);
        const double turns = turnsAt(range.last) - firstTurn_;
        // Steps as fine as the samples of the slowest stretch alias nothing. A near standstill is left out of
        // that.
        constexpr int stretches = 64;
        double slowest = turns;
        for (int index = 0; index < stretches; ++index)
            slowest = std::min(slowest, stretches * (turnsAt(partStart(range, index + 1, stretches)) -
                                                     turnsAt(partStart(range, index, stretches))));
        samplesPerTurn_ = static_cast<double>(range.size()) / std::max(slowest, turns / 8);
        size_ = static_cast<int64_t>(turns * samplesPerTurn_);
    }

    double rate() const override { return samplesPerTurn_; }
    int64_t size() const override { return size_; }

    void read(int64_t first, std::span<float> samples) const override {
        constexpr int64_t stride = 32; // The speed is as good as constant over so few samples.
        const auto position = [&](int64_t at) {
            return angle_->timeAt(firstTurn_ + static_cast<double>(first + at) / samplesPerTurn_) *
                   source_->rate();
        };
        const int64_t count = std::ssize(samples);
        const int64_t origin = static_cast<int64_t>(position(0)) - sincReach - 1;
        std::vector<float> input(static_cast<int64_t>(position(count + stride)) - origin + sincReach + 2);
        source_->readPadded(origin, input);
        const std::vector<SincTaps>& table = sincTable();
        for (int64_t start = 0; start < count; start += stride) {
            const double from = position(start) - static_cast<double>(origin);
            const double step = (position(start + stride) - position(start)) / stride;
            for (int64_t at = start; at < std::min(start + stride, count); ++at) {
                const double exact = from + step * static_cast<double>(at - start);
                const auto whole = static_cast<int64_t>(exact);
                const SincTaps& taps =
                    table[static_cast<size_t>((exact - static_cast<double>(whole)) * sincPhases)];
                samples[at] =
                    std::transform_reduce(taps.begin(), taps.end(), &input[whole - (sincReach - 1)], 0.0F);
            }
        }
    }

private:
    SignalPtr source_;
    std::shared_ptr<const ShaftAngle> angle_;
    double firstTurn_;
    double samplesPerTurn_;
    int64_t size_;
};
} // namespace

ShaftAngle ShaftAngle::constant(double rpm, double seconds) {
    ShaftAngle angle;
    angle.times_ = {0, seconds};
    angle.turns_ = {0, seconds * rpm / 60};
    return angle;
}

ShaftAngle ShaftAngle::fromPulses(const Signal& pulses, double pulsesPerTurn, const Task& task) {
    const MinMax levels = pulses.extremes(pulses.all(), 1, task).front();
    const float threshold = (levels.low + levels.high) / 2;
    const float rearming = threshold - (levels.high - levels.low) / 5;
    ShaftAngle angle;
    bool armed = false;
    float previous = 0;
    int64_t edges = 0;
    for (int64_t first = 0; first < pulses.size(); first += tachometerBlock) {
        task.throwIfCancelled();
        auto at = static_cast<double>(first);
        for (const float value : pulses.samples({first, std::min(first + tachometerBlock, pulses.size())})) {
            if (armed && value >= threshold) {
                const double time = (at - (value - threshold) / (value - previous)) / pulses.rate();
                // Edges closer than this add more timing noise than knowledge.
                if (angle.times_.empty() || time - angle.times_.back() >= 0.01) {
                    angle.times_.push_back(time);
                    angle.turns_.push_back(static_cast<double>(edges) / pulsesPerTurn);
                }
                ++edges;
                armed = false;
            }
            armed = armed || value < rearming;
            previous = std::isnan(value) ? previous : value;
            ++at;
        }
    }
    angle.requireMotion();
    return angle;
}

ShaftAngle ShaftAngle::fromSpeed(const Signal& rpm, const Task& task) {
    const auto block = std::max<int64_t>(1, std::llround(rpm.rate() / 100));
    ShaftAngle angle;
    angle.times_ = {0};
    angle.turns_ = {0};
    std::vector<float> speeds;
    for (int64_t first = 0; first < rpm.size(); first += block) {
        task.throwIfCancelled();
        speeds.resize(std::min(block, rpm.size() - first));
        rpm.readPadded(first, speeds);
        const double seconds = static_cast<double>(speeds.size()) / rpm.rate();
        angle.times_.push_back(angle.times_.back() + seconds);
        angle.turns_.push_back(angle.turns_.back() + seconds * std::max(std::abs(meanOf(speeds)), 1e-3) / 60);
    }
    angle.requireMotion();
    return angle;
}

void ShaftAngle::requireMotion() const {
    if (turns_.size() < 2 || turns_.back() < 1)
        throw Error(Tr::tr("the tachometer channel shows less than one turn of the shaft"));
}

double ShaftAngle::interpolate(const std::vector<double>& from, const std::vector<double>& to,
                               double position) {
    const size_t next = std::upper_bound(from.begin() + 1, from.end() - 1, position) - from.begin();
    return std::lerp(to[next - 1], to[next], (position - from[next - 1]) / (from[next] - from[next - 1]));
}

SignalPtr angleSampled(SignalPtr source, Range range, std::shared_ptr<const ShaftAngle> angle) {
    return std::make_shared<AngleSampledSignal>(std::move(source), range, std::move(angle));
}

} // namespace bogie
