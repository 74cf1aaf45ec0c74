#pragma once

#include "core/signal/recording.h"

#include <optional>

namespace bogie {

/// What a known data set says about a file, going by its path alone.
struct Layout {
    Metadata metadata;
    /// Fills in a channel's role, and its unit and rate where the file gave none.
    std::function<void(Channel&)> describe;
};

Layout layoutOf(const QString& path);
/// The file's name without its extension, and with its folders where the name alone says too little.
QString recordingName(const QString& path);

/// The BJTU-RAO bogie set, or its form in the PHM-Beijing challenge.
std::optional<Layout> bogieLayout(const QString& path);
/// The columns of a bogie recording. The state is written as "M0_G1+G5_LA0_RA0".
Metadata bogieMetadata(const QString& component, const QString& state, int hertz, int kilonewtons);

/// CWRU's files are known by the variables in them, so this follows the reading. Leaves other recordings
/// alone.
void completeCwruRecording(Recording& recording);
void describeCwruChannel(Channel& channel);

/// The columns that a pattern such as "{rig}/{label}_{rpm}.mat" finds at the end of a path. `*` matches
/// anything in a name.
std::optional<Metadata> matchPattern(const QString& pattern, const QString& path);

} // namespace bogie
