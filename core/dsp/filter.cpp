#include "core/dsp/filter.h"

#include "core/base/text.h"

#include <algorithm>
#include <numbers>

namespace bogie {

namespace {
class DerivedSignal : public Signal {
public:
    explicit DerivedSignal(SignalPtr source) : source_(std::move(source)) {}
    double rate() const override { return source_->rate(); }
    int64_t size() const override { return source_->size(); }

protected:
    const Signal& source() const { return *source_; }

private:
    SignalPtr source_;
};

/// A windowed-sinc filter by overlap-save, so that any stretch can be read alone.
class FilteredSignal final : public DerivedSignal {
public:
    FilteredSignal(SignalPtr input, Band band) : DerivedSignal(std::move(input)) {
        const double low = band.low / rate();
        const double high = band.high > 0 ? std::min(band.high / rate(), 0.5) : 0.5;
        // The transition spans the narrowest feature: the lower stop band, or half of the pass band.
        const double feature = std::min(low > 0 ? low : 1.0, (high - low) / 2);
        reach_ = std::llround(std::clamp(4 / feature, 128.0, 262144.0));
        const std::vector<float> taper = taperWeights(Taper::BlackmanHarris, 2 * reach_);
        RealBuffer kernel(powerOfTwoAtLeast(4 * reach_));
        const int64_t fftSize = std::ssize(kernel);
        for (int64_t offset = 1 - reach_; offset < reach_; ++offset) {
            const double angle = std::numbers::pi * static_cast<double>(offset);
            const double ideal = offset == 0
                                     ? 2 * (high - low)
                                     : (std::sin(2 * high * angle) - std::sin(2 * low * angle)) / angle;
            kernel[(offset + fftSize) % fftSize] =
                static_cast<float>(ideal / static_cast<double>(fftSize)) * taper[offset + reach_];
        }
        forwardFft(kernel, response_);
    }

    void read(int64_t first, std::span<float> samples) const override {
        source().read(first, samples);
        RealBuffer block(2 * (response_.size() - 1));
        ComplexBuffer transform;
        const int64_t useful = std::ssize(block) - 2 * reach_;
        for (int64_t done = 0; done < std::ssize(samples); done += useful) {
            source().readPadded(first + done - reach_, block);
            forwardFft(block, transform);
            for (size_t bin = 0; bin < transform.size(); ++bin)
                transform[bin] *= response_[bin].real();
            inverseRealFft(transform, block);
            for (int64_t at = 0; at < std::min(useful, std::ssize(samples) - done); ++at)
                if (!std::isnan(samples[done + at])) // A missing sample stays missing.
                    samples[done + at] = block[reach_ + at];
        }
    }

private:
    int64_t reach_;
    ComplexBuffer response_;
};

class DetrendedSignal final : public DerivedSignal {
public:
    explicit DetrendedSignal(SignalPtr input) : DerivedSignal(std::move(input)) {
        // A least-squares line through the means of blocks that cover the signal, or are spread over a long
        // one.
        const int64_t blocks = std::min<int64_t>(size(), 256);
        double covariance = 0;
        double variance = 0;
        for (int64_t index = 0; index < blocks; ++index) {
            const int64_t first = partStart(all(), index, blocks);
            std::vector<float> block(std::min<int64_t>(partStart(all(), index + 1, blocks) - first, 16384));
            source().readPadded(first, block);
            const double position = fromMiddle(first) + static_cast<double>(block.size() - 1) / 2;
            const double mean = meanOf(block);
            offset_ += mean / static_cast<double>(blocks);
            centre_ += position / static_cast<double>(blocks);
            covariance += position * mean / static_cast<double>(blocks);
            variance += position * position / static_cast<double>(blocks);
        }
        slope_ = blocks > 1 ? (covariance - centre_ * offset_) / (variance - centre_ * centre_) : 0;
    }

    void read(int64_t first, std::span<float> samples) const override {
        source().read(first, samples);
        for (int64_t at = 0; at < std::ssize(samples); ++at)
            samples[at] -= trend(first + at);
    }

    std::vector<MinMax> extremes(Range range, int buckets, const Task& task) const override {
        std::vector<MinMax> result = source().extremes(range, buckets, task);
        for (int bucket = 0; bucket < buckets; ++bucket) {
            const float level =
                trend((partStart(range, bucket, buckets) + partStart(range, bucket + 1, buckets)) / 2);
            result[bucket] = {result[bucket].low - level, result[bucket].high - level};
        }
        return result;
    }

private:
    double fromMiddle(int64_t sample) const {
        return static_cast<double>(sample) - static_cast<double>(size()) / 2;
    }
    float trend(int64_t sample) const {
        return static_cast<float>(offset_ + slope_ * (fromMiddle(sample) - centre_));
    }

    double offset_ = 0;
    double centre_ = 0;
    double slope_ = 0;
};
} // namespace

SignalPtr filtered(SignalPtr source, Band band) {
    if (band.low <= 0 && band.high <= 0)
        return source;
    const double nyquist = source->rate() / 2;
    if (band.low >= (band.high > 0 ? std::min(band.high, nyquist) : nyquist))
        throw Error(
            Tr::tr("the filter passes nothing: its lower edge must lie below its upper edge and below %1 Hz")
                .arg(formatNumber(nyquist)));
    return std::make_shared<FilteredSignal>(std::move(source), band);
}

SignalPtr detrended(SignalPtr source) {
    return std::make_shared<DetrendedSignal>(std::move(source));
}

} // namespace bogie
