#pragma once

#include "core/signal/recording.h"

namespace bogie {

/// Written into the files that the simulator saves, so that they stay marked when imported.
inline const QString simulatedMark = "simulated by Bogiescope";

struct ReadOptions {
    double rate = 0;        ///< For channels whose rate neither the file nor its data set states.
    QStringList channels;   ///< Names or roles to take; all if empty.
    char decimalMark = 0;   ///< Settles a text file that could be read either way.
    bool forceRate = false; ///< `rate` replaces the one that the file states.

    QJsonObject toJson() const;
    static ReadOptions fromJson(const QJsonObject& json);
};

/// Receives each channel's samples in order, a block at a time. Slots count from 0 in order of first
/// appearance.
using SampleConsumer = std::function<void(int slot, std::span<const float> samples)>;

/// Streams a file of any known format to the consumer, and describes it. Errors give the cause, not the
/// file's name. A library may crash or hang on a foreign file, so the application calls this in a worker
/// process.
Recording readRecording(const QString& path, const ReadOptions& options, const SampleConsumer& consume,
                        const Task& task);

/// Lower-case, without the dot.
QStringList readableExtensions();

} // namespace bogie
