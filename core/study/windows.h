#pragma once

#include "core/study/spec.h"

namespace bogie {

using SignalOpener = std::function<SignalPtr(const Recording&, const Channel&)>;

struct Window {
    int recording = 0;
    double start = 0; ///< In seconds.
    int label = 0;
};

/// The windows of a study, which do not overlap and touch no gap. Those of one recording are adjacent and in
/// order.
struct WindowSet {
    std::vector<Recording>
        recordings; ///< As they were at planning, with only the chosen channels, in the chosen order.
    std::vector<Window> windows;
    QStringList classes;
    double rate = 0;    ///< The lowest among the channels; the others are resampled to it.
    int64_t length = 0; ///< Samples a window at that rate.
    QStringList notes;

    double duration() const { return static_cast<double>(length) / rate; }
    int planes() const { return static_cast<int>(recordings.front().channels.size()); }
    bool anySimulated() const;
    const Recording& recordingOf(int64_t window) const { return recordings[windows[window].recording]; }
    /// The samples of a channel between two times. Neighbouring spans never share a sample.
    static Range samplesOf(const Channel& channel, double from, double to);

    QJsonObject toJson() const;
    static WindowSet fromJson(const QJsonObject& json);
};

/// What a study uses when the user names no channels. Empty for each recording's lone or chosen channel.
QStringList defaultChannels(const std::vector<Recording>& recordings);
WindowSet cutWindows(const std::vector<Recording>& recordings, const StudySpec& spec);

/// One recording cut as a trained model needs it. Throws if it lacks a channel, the rate or the length.
WindowSet windowsFor(const Recording& recording, const QStringList& roles, double rate, int64_t length,
                     FeatureKind kind);

} // namespace bogie
