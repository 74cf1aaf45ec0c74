#pragma once

#include "core/signal/signal.h"

namespace bogie {

struct NamedSignal {
    QString name;
    QString unit;
    SignalPtr signal;
};

/// Writes a range of channels that share a rate as CSV, WAV or HDF5, by the path's extension.
/// CSV has a header row and time first. WAV holds 32-bit floats, unscaled.
void writeSignals(const QString& path, const std::vector<NamedSignal>& channels, Range range, bool simulated,
                  const Task& task);

} // namespace bogie
