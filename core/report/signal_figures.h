#pragma once

#include "core/dsp/orders.h"
#include "core/report/figure.h"
#include "core/report/view_settings.h"
#include "core/signal/recording.h"
#include "core/study/models.h"

#include <mutex>

namespace bogie {

/// One channel as it is viewed: detrended and filtered as the settings say. Safe to share between threads.
class Trace {
public:
    using Opener = std::function<SignalPtr(const Channel&)>;
    /// Opens nothing yet.
    Trace(Recording recording, Channel channel, Opener open, ViewSettings settings);

    const Recording& recording() const { return recording_; }
    const Channel& channel() const { return channel_; }
    SignalPtr signal() const;
    /// From the tachometer channel, a channel in rpm or the recording's speed, in that order.
    std::shared_ptr<const ShaftAngle> shaftAngle(const Task& task) const;
    /// The mean over a range, in hertz; 0 if unknown.
    double shaftFrequency(Range range, const Task& task) const;

private:
    const Channel* speedChannel() const;

    Recording recording_;
    Channel channel_;
    Opener open_;
    ViewSettings settings_;
    mutable std::mutex openingSignal_;
    mutable std::mutex findingAngle_;
    mutable SignalPtr signal_;
    mutable std::shared_ptr<const ShaftAngle> angle_;
};

using TracePtr = std::shared_ptr<const Trace>;

struct ViewRequest {
    View view = View::Waveform;
    std::vector<TracePtr> traces; ///< A map shows the first, and the other views overlay them.
    ViewSettings settings;
    double from = 0; ///< In seconds.
    double to = std::numeric_limits<double>::infinity();
    int width = 1200; ///< Of the plot area, in pixels.
    int height = 300;
    bool coarse = false; ///< A first picture that takes about the same short time at any length.

    /// Whether a coarse picture is worth making before the exact one.
    bool isSlow() const;
};

Figure viewFigure(const ViewRequest& request, const Task& task);

/// A network's input, or a map over it, on true axes. The window has `length` samples and starts at `from`
/// seconds.
Figure networkImageFigure(Grid image, FeatureKind kind, double rate, int64_t length, double from,
                          const QString& quantity);

/// Level, peakiness and ISO 20816's band velocity (10 to 1000 Hz) of a channel.
QStringList statisticsHeader();
/// NaN for the velocity of a channel that is not an acceleration.
std::vector<double> statisticsOf(const Channel& channel, const Trace::Opener& open, const Task& task);

} // namespace bogie
