#pragma once

#include "core/study/features.h"
#include "core/study/study.h"

namespace bogie {

/// One row of a feature file: a stretch of a recording and what is done to it.
struct Excerpt {
    int recording = 0;
    double from = 0; ///< In seconds. A stretch that differs from a window in length is resampled to one.
    double to = 0;
    std::optional<double> snr;
    double gain = 0; ///< The largest change of each channel's level, in decibels.
    uint64_t seed = 0;
};

Excerpt plainExcerpt(const WindowSet& set, const Window& window);
/// Every window in order, with noise if there is an SNR.
std::vector<Excerpt> testExcerpts(const WindowSet& set, std::optional<double> snr);
/// The seeded copies of the training windows, a copy after a copy, and then the validation windows.
/// No copy reaches outside the training windows.
std::vector<Excerpt> trainingExcerpts(const WindowSet& set, const TrainingSet& training);

std::vector<Grid> excerptFeatures(const WindowSet& set, const Excerpt& excerpt, FeatureKind kind,
                                  const SignalOpener& open);

/// Writes the trainer's input, in bounded memory: a signature, and then each excerpt's planes in half
/// precision.
void writeFeatureFile(const QString& path, const WindowSet& set, const std::vector<Excerpt>& excerpts,
                      FeatureKind kind, const SignalOpener& open, const Task& task);

/// Planes, height and width.
std::array<int, 3> featureShape(const WindowSet& set, FeatureKind kind);

} // namespace bogie
