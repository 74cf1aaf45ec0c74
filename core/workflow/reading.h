#pragma once

#include "core/formats/read.h"
#include "core/project/project.h"

namespace bogie {

/// Reads a foreign file in a worker process, so that a crash or hang fails only that file.
/// Stores its samples at `samplesPath` unless that is empty. Errors give the cause, not the file's name.
Recording readIsolated(const QString& path, const ReadOptions& options, const QString& samplesPath,
                       int threads, const Task& task);

/// A file that is opened without a project.
class LooseRecording {
public:
    /// Errors name the file.
    LooseRecording(const QString& path, const ReadOptions& options, const Task& task);
    Recording& recording() { return recording_; }
    SignalPtr signal(const Channel& channel) const;

private:
    Scratch scratch_;
    Recording recording_;
};

/// Describes a file without storing it. Errors name the file.
Recording inspectFile(const QString& path, const ReadOptions& options, const Task& task);

QString missingRateMessage();

} // namespace bogie
