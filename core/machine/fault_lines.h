#pragma once

#include "core/dsp/spectrum.h"
#include "core/machine/simulator.h"

namespace bogie {

struct FaultLine {
    QString name;
    double order;
};

/// The shaft, and where they are known the bearing's four lines and the mesh of a gear with so many teeth.
std::vector<FaultLine> faultLines(const std::optional<Bearing>& bearing, int teeth);
QString faultLineName(FaultSite site);

/// The narrowest band worth demodulating: it holds a few harmonics of `faultFrequency`, which may be 0 if
/// unknown.
double narrowestBand(double rate, double faultFrequency);
/// The most impulsive band that is wide enough.
Band proposeBand(const Signal& signal, Range range, double faultFrequency, const Task& task);

/// The frequency of the strongest envelope line within 5% of the expected one, if it stands out from the
/// floor.
std::optional<double> measuredFrequency(const Spectrum& envelope, double expected);

} // namespace bogie
