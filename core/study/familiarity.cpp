#include "core/study/familiarity.h"

#include "core/base/json.h"

#include <algorithm>

namespace bogie {

namespace {

constexpr int64_t mostFingerprintWindows = 32;
/// About a decibel, which remounting a sensor exceeds.
constexpr double leastReach = 0.25;

double rmsDifference(const std::vector<float>& left, const std::vector<float>& right) {
    double sum = 0;
    for (size_t at = 0; at < left.size(); ++at)
        sum += std::pow(left[at] - right.at(at), 2);
    return std::sqrt(sum / static_cast<double>(left.size()));
}

double nearestAmong(const std::vector<Fingerprint>& all, const Fingerprint& to, bool sameClass, int label) {
    double nearest = INFINITY;
    for (const Fingerprint& other : all)
        if (&other != &to && (other.label == label) == sameClass)
            nearest = std::min(nearest, to.distanceTo(other));
    return nearest;
}
} // namespace

double Fingerprint::distanceTo(const Fingerprint& other) const {
    return rmsDifference(values, other.values);
}

QJsonObject Fingerprint::toJson() const {
    QJsonArray rounded;
    for (const double value : values)
        rounded << std::round(1000 * value) / 1000;
    return {{"values", rounded}, {"uncertainty", uncertainty}, {"class", label}};
}

Fingerprint Fingerprint::fromJson(const QJsonObject& json) {
    return {jsonVector<float>(json["values"]), json["uncertainty"].toDouble(), json["class"].toInt()};
}

Fingerprint fingerprintOf(const WindowSet& set, const std::vector<int>& windows, FeatureKind modelKind,
                          const SignalOpener& open) {
    const FeatureKind kind = modelKind == FeatureKind::Orders ? modelKind : FeatureKind::Welch;
    const int64_t count = std::min(std::ssize(windows), mostFingerprintWindows);
    std::vector<std::vector<float>> rows(count);
    for (int64_t row = 0; row < count; ++row) {
        const Window& window = set.windows[windows[row * std::ssize(windows) / count]];
        for (const Grid& plane : excerptFeatures(set, plainExcerpt(set, window), kind, open)) {
            std::vector<float> values = plane.values;
            if (kind == FeatureKind::Welch) {
                values = resized(plane, 1, fingerprintBins).values;
                values.resize(keptFingerprintBins);
                removeMean(values);
            }
            rows[row].insert(rows[row].end(), values.begin(), values.end());
        }
    }
    Fingerprint mean{std::vector<float>(rows.at(0).size()), 0, set.windows[windows[0]].label};
    for (const std::vector<float>& row : rows)
        for (size_t at = 0; at < row.size(); ++at)
            mean.values[at] += row[at] / static_cast<float>(count);
    for (const std::vector<float>& row : rows)
        mean.uncertainty += std::pow(rmsDifference(row, mean.values), 2);
    mean.uncertainty =
        std::sqrt(mean.uncertainty / static_cast<double>(count * std::max<int64_t>(count - 1, 1)));
    return mean;
}

Likeness likeness(const Fingerprint& recording, int label, const std::vector<Fingerprint>& training) {
    Likeness result;
    double distance = INFINITY;
    std::vector<double> steps;
    for (const Fingerprint& known : training) {
        if (known.label != label)
            continue;
        if (const double step = nearestAmong(training, known, true, label); std::isfinite(step))
            steps.push_back(step);
        if (recording.distanceTo(known) < distance) {
            distance = recording.distanceTo(known);
            result.nearest = &known;
        }
    }
    if (result.nearest == nullptr)
        return result;
    // A class reaches half way to the next class, or somewhat further than its own recordings lie from each
    // other.
    const double toOtherClass = nearestAmong(training, *result.nearest, false, label);
    const double reach =
        std::max({std::isfinite(toOtherClass) ? toOtherClass / 2 : 0,
                  steps.empty() ? 0 : std::min(1.5 * std::ranges::max(steps), 0.9 * toOtherClass),
                  2.5 * std::hypot(recording.uncertainty, result.nearest->uncertainty), leastReach});
    result.novelty = distance / reach;
    return result;
}

} // namespace bogie
