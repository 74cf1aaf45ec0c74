#pragma once

#include "core/signal/signal.h"

namespace bogie {

/// How far the shaft has turned by each moment.
class ShaftAngle {
public:
    static ShaftAngle constant(double rpm, double seconds);
    /// From the rising edges of a pulse train.
    static ShaftAngle fromPulses(const Signal& pulses, double pulsesPerTurn, const Task& task);
    /// From a channel that holds revolutions a minute.
    static ShaftAngle fromSpeed(const Signal& rpm, const Task& task);

    double turnsAt(double seconds) const { return interpolate(times_, turns_, seconds); }
    double timeAt(double turns) const { return interpolate(turns_, times_, turns); }

private:
    static double interpolate(const std::vector<double>& from, const std::vector<double>& to,
                              double position);
    void requireMotion() const;

    std::vector<double> times_;
    std::vector<double> turns_;
};

/// The range, resampled at equal steps of shaft angle. Its "rate" is samples a turn, so its spectra are in
/// orders.
SignalPtr angleSampled(SignalPtr source, Range range, std::shared_ptr<const ShaftAngle> angle);

} // namespace bogie
