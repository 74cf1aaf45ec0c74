#include "core/formats/time_base.h"

#include <QString>

#include <algorithm>

namespace bogie {

namespace {
constexpr double secondsADay = 86400;

/// Clock times start again at midnight.
double advance(double from, double to) {
    const double step = to - from;
    return step < 60 - secondsADay && step > -secondsADay ? step + secondsADay : step;
}

/// The largest power of ten that every step is a multiple of: the last digit that was written.
double writtenResolution(const std::vector<double>& steps, double noise) {
    for (int exponent = 9; exponent > -15; --exponent) {
        const double unit = std::pow(10.0, exponent);
        if (unit < 8 * noise)
            break;
        if (unit <= steps.back() + noise && std::ranges::all_of(steps, [&](double step) {
                return std::abs(std::remainder(step, unit)) <= noise;
            }))
            return unit;
    }
    return noise;
}
} // namespace

TimeBase::TimeBase(std::span<const double> firstBlock) {
    firstBlock = firstBlock.first(std::min<size_t>(firstBlock.size(), 8192));
    std::vector<double> steps;
    double largest = 0;
    bool singlePrecision = true;
    for (size_t at = 1; at < firstBlock.size(); ++at) {
        const double step = advance(firstBlock[at - 1], firstBlock[at]);
        if (!std::isfinite(step))
            continue;
        origin_ = steps.empty() ? firstBlock[at - 1] : origin_;
        steps.push_back(step);
        largest = std::max(largest, std::abs(firstBlock[at]));
        singlePrecision = singlePrecision && largest < 1e30 &&
                          firstBlock[at] == static_cast<float>(firstBlock[at]) && largest < 1e4;
    }
    if (steps.empty())
        return;
    std::sort(steps.begin(), steps.end());
    const auto count = static_cast<double>(steps.size());
    const double median = steps[(steps.size() - 1) / 2];
    const double noise = largest * (singlePrecision ? 2.4e-7 : 1e-15);
    resolution_ = writtenResolution(steps, noise);

    // Rounded times step by two neighbouring amounts, and often by each. A lost row is rare.
    const auto countNear = [&](double value) {
        return static_cast<double>(std::ranges::count_if(
            steps, [&](double step) { return std::abs(step - value) < resolution_ / 2; }));
    };
    const double above = countNear(median + resolution_);
    const double below = countNear(median - resolution_);
    step_ = median;
    tolerance_ = std::max(0.25 * median, 2 * noise);
    if (resolution_ > 0.2 * median &&
        std::max(above, below) >= (median > 0 ? std::max(3.0, 0.01 * count) : 1)) {
        step_ = median + (above > below ? 0.5 : -0.5) * resolution_;
        tolerance_ = 0.75 * resolution_;
    }
    const auto inStep =
        std::ranges::count_if(steps, [this](double step) { return std::abs(step - step_) <= tolerance_; });
    even_ = median > 0 && steps.front() >= 0 && static_cast<double>(inStep) >= 0.9 * count;
}

std::vector<int64_t> TimeBase::add(std::span<const double> times) {
    std::vector<int64_t> breaks;
    for (int64_t at = 0; at < std::ssize(times); ++at) {
        ++sincePrevious_;
        if (!std::isfinite(times[at])) {
            breaks.push_back(at);
            continue;
        }
        if (std::isfinite(previous_)) {
            const double elapsed = advance(previous_, times[at]);
            const auto rows = static_cast<double>(sincePrevious_);
            if (std::abs(elapsed - rows * step_) <= rows * tolerance_) {
                evenTime_ += elapsed;
                evenSteps_ += sincePrevious_;
            } else {
                breaks.push_back(at);
                ++stretches_;
            }
        }
        previous_ = times[at];
        sincePrevious_ = 0;
    }
    return breaks;
}

double TimeBase::rate() const {
    if (!(evenTime_ > 0))
        return 0;
    const double measured = static_cast<double>(evenSteps_) / evenTime_;
    const double uncertainty =
        std::clamp(resolution_ * static_cast<double>(stretches_) / evenTime_, 1e-7, 2e-3);
    const auto rounded = [](double value, int digits) {
        return QString::number(value, 'g', digits).toDouble();
    };
    for (int digits = 1; digits < 8; ++digits)
        if (std::abs(rounded(measured, digits) / measured - 1) <=
            (digits <= 3 ? uncertainty : std::min(uncertainty, 1e-5)))
            return rounded(measured, digits);
    return measured;
}

} // namespace bogie
