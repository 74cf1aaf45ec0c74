#pragma once

#include "core/formats/hdf5_handle.h"
#include "core/signal/pyramid.h"
#include "core/signal/recording.h"

#include <deque>

namespace bogie {

/// Streams channels and their pyramids into a new HDF5 file.
class SampleWriter {
public:
    explicit SampleWriter(const QString& path);
    void append(int slot, std::span<const float> samples);
    void finish();

private:
    struct Series {
        Hdf5Handle samples;
        std::array<Hdf5Handle, pyramidBlocks.size()> levels;
        PyramidBuilder pyramid;
        std::vector<float> pending;
    };
    static void writePending(Series& series);

    Hdf5Handle file_;
    std::deque<Series> series_;
};

/// Names the samples of a recording by their content.
QString dataDigest(const Recording& recording);

/// A channel of a stored file, in the channel's unit.
SignalPtr openStoredChannel(const QString& path, const Channel& channel);

} // namespace bogie
