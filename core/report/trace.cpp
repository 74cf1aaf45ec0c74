#include "core/dsp/filter.h"
#include "core/report/signal_figures.h"
#include "core/signal/units.h"

#include <algorithm>

namespace bogie {

Trace::Trace(Recording recording, Channel channel, Opener open, ViewSettings settings)
    : recording_(std::move(recording)), channel_(std::move(channel)), open_(std::move(open)),
      settings_(std::move(settings)) {}

SignalPtr Trace::signal() const {
    const std::scoped_lock lock(openingSignal_);
    if (!signal_)
        signal_ =
            filtered(settings_.detrend ? detrended(open_(channel_)) : open_(channel_), settings_.filter);
    return signal_;
}

const Channel* Trace::speedChannel() const {
    if (const Channel* chosen =
            settings_.tachometer.isEmpty() ? nullptr : recording_.findChannel(settings_.tachometer))
        return chosen;
    const auto inRpm = std::ranges::find(recording_.channels, "rpm",
                                         [](const Channel& each) { return each.unit.toLower(); });
    return inRpm == recording_.channels.end() ? nullptr : &*inRpm;
}

std::shared_ptr<const ShaftAngle> Trace::shaftAngle(const Task& task) const {
    const std::scoped_lock lock(findingAngle_);
    if (angle_)
        return angle_;
    if (const Channel* speed = speedChannel()) {
        const bool inRpm = speed->unit.toLower() == "rpm";
        angle_ = std::make_shared<ShaftAngle>(
            inRpm ? ShaftAngle::fromSpeed(*open_(*speed), task)
                  : ShaftAngle::fromPulses(*open_(*speed), settings_.pulsesPerTurn, task));
    } else if (recording_.number(column::rpm) > 0) {
        angle_ = std::make_shared<ShaftAngle>(
            ShaftAngle::constant(recording_.number(column::rpm), signal()->duration()));
    } else {
        throw Error(Tr::tr(
            "orders need the shaft's speed: give the recording an rpm, or choose a tachometer channel"));
    }
    return angle_;
}

double Trace::shaftFrequency(Range range, const Task& task) const {
    if (speedChannel() == nullptr)
        return recording_.number(column::rpm) / 60;
    const auto angle = shaftAngle(task);
    const double from = static_cast<double>(range.first) / channel_.rate;
    const double to = static_cast<double>(range.last) / channel_.rate;
    return (angle->turnsAt(to) - angle->turnsAt(from)) / (to - from);
}

QStringList statisticsHeader() {
    return {Tr::tr("RMS"), Tr::tr("Peak"), Tr::tr("Crest factor"), Tr::tr("Kurtosis"),
            Tr::tr("Velocity 10–1000 Hz (mm/s)")};
}

std::vector<double> statisticsOf(const Channel& channel, const Trace::Opener& open, const Task& task) {
    const Statistics& statistics = channel.statistics;
    double velocity = NAN;
    if (const std::optional<double> perUnit = accelerationPerUnit(channel.unit);
        perUnit && channel.rate > 0 && channel.samples >= 8 && open) {
        const SignalPtr signal = open(channel);
        velocity = 1000 * *perUnit * integratedRms(*signal, signal->all(), {10, 1000}, task);
    }
    return {statistics.rms() / channel.sensitivity, statistics.peak() / channel.sensitivity,
            statistics.peak() / statistics.rms(), statistics.kurtosis, velocity};
}

} // namespace bogie
