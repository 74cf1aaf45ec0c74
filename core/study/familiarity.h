#pragma once

#include "core/study/feature_file.h"

namespace bogie {

/// Up to half the rate. The top ones are left out, since they show the anti-aliasing filter.
constexpr int fingerprintBins = 64;
constexpr int keptFingerprintBins = 56;

/// What a recording looks like on average, apart from any network: a coarse spectrum, or for a model on fault
/// orders those orders.
struct Fingerprint {
    std::vector<float> values;
    double uncertainty = 0; ///< How far the mean of so few windows is likely to be off.
    int label = 0;

    double distanceTo(const Fingerprint& other) const;
    QJsonObject toJson() const;
    static Fingerprint fromJson(const QJsonObject& json);
};

/// Of some windows of one recording.
Fingerprint fingerprintOf(const WindowSet& set, const std::vector<int>& windows, FeatureKind modelKind,
                          const SignalOpener& open);

/// How a recording stands to the training recordings of one class.
struct Likeness {
    const Fingerprint* nearest = nullptr; ///< Null if the class had no training windows.
    double novelty = INFINITY;            ///< Above 1, it is unlike them.
};

/// A network answers confidently far from its data, so a verdict is checked against the data itself.
Likeness likeness(const Fingerprint& recording, int label, const std::vector<Fingerprint>& training);

} // namespace bogie
