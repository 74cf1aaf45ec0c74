#pragma once

#include "core/dsp/spectrum.h"

namespace bogie {

/// The envelope spectrum of one band of a whitened signal, in orders of the shaft.
struct Envelope {
    Band band;
    /// Whether tones were cut down to the noise first. That removes gears and hum, but also weakens a fault
    /// that repeats without any slip, so both kinds are made.
    bool toneless = true;
    Spectrum power; ///< Squared depths of modulation.
    Spectrum floor; ///< The mean power of the noise.
    double averages = 1;
    double resolution = 0; ///< The half width of a steady line.
    double kurtosis = 2;   ///< 2 for Gaussian noise.

    double highestOrder() const { return power.step * static_cast<double>(power.values.size() - 1); }
    double powerAt(double order) const;
    double floorAt(double order) const;
    /// In standard deviations: how unlikely noise makes it that so many lines have this mean ratio to the
    /// floor.
    double significance(double ratio, int lines = 1) const;
    double significanceAt(double order) const { return significance(powerAt(order) / floorAt(order)); }
};

/// The amplitudes of a stretch of signal, and the level of the noise between its tones.
class ToneSpectrum {
public:
    /// The result does not depend on the samples' gain or offset.
    ToneSpectrum(std::span<const float> samples, double rate, double shaftHertz);
    double seconds() const { return seconds_; }
    bool isSilent() const { return silent_; }

    /// The speed within 2% whose harmonics stand out most, or the given one if none do.
    double refinedShaftHertz() const;
    /// Overlapping bands from the whole range down to `narrowest` orders, each up to the order `highest`.
    std::vector<Envelope> envelopes(double shaftHertz, double narrowest, double highest,
                                    const Task& task) const;

private:
    ComplexBuffer whitened(bool toneless) const;

    double seconds_;
    double shaftHertz_;
    double binHertz_ = 0;
    bool silent_ = false;
    ComplexBuffer transform_;
    std::vector<float> amplitudes_;
    std::vector<float> noise_;
};

} // namespace bogie
