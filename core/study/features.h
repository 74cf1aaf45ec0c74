#pragma once

#include "core/diagnosis/bearing_rule.h"
#include "core/dsp/grid.h"
#include "core/signal/recording.h"
#include "core/study/models.h"

namespace bogie {

/// The samples of one window, by channel.
using WindowSamples = std::vector<std::vector<float>>;

/// What a model sees of a window: a plane a channel. It does not change with the window's overall gain or
/// offset. Only fault orders need the machine.
std::vector<Grid> featuresOf(FeatureKind kind, WindowSamples window, double rate,
                             const Machine& machine = {});
/// Throws unless the recording has a speed and a bearing.
Machine knownMachine(const Recording& recording);

/// The frequencies of an image's rows.
FrequencyAxis featureAxis(FeatureKind kind, double rate, int64_t windowLength);
/// The times, from the start of the window, of an image's left and right edges.
std::pair<double, double> featureTimes(FeatureKind kind, double rate, int64_t windowLength);

} // namespace bogie
