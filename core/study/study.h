#pragma once

#include "core/study/folds.h"
#include "core/study/recipe.h"

namespace bogie {

struct Run {
    QString model;
    int fold = 0;
    QString id; ///< A hash of all that its result depends on, so equal runs are never repeated.

    QJsonObject toJson() const { return {{"model", model}, {"fold", fold}, {"id", id}}; }
    static Run fromJson(const QJsonObject& json) {
        return {json["model"].toString(), json["fold"].toInt(), json["id"].toString()};
    }
};

/// What one run learns from.
struct TrainingSet {
    std::vector<int> windows;
    std::vector<int> labels;
    std::vector<int> validation;
    Recipe recipe;
};

/// A spec worked out against the recordings. It holds all that its results need, so later edits do not change
/// them.
struct Study {
    QString id;
    StudySpec spec;
    WindowSet data;
    std::vector<Fold> folds;
    std::vector<Run> runs; ///< Cheapest first.

    TrainingSet trainingSet(const Run& run) const;
    /// On one core of the reference machine.
    double referenceSeconds(const Run& run) const;
    /// The split of the fast models' extra runs, if there are any.
    std::optional<Split> stricterSplit() const;
    bool isStricter(const Fold& fold) const {
        return fold.split.kind != spec.split.kind || fold.split.column != spec.split.column;
    }
    QString title() const;

    QJsonObject toJson() const;
    static Study fromJson(const QJsonObject& json);
};

Study planStudy(const std::vector<Recording>& recordings, const StudySpec& spec);

/// Names the samples of some windows.
QString windowsDigest(const WindowSet& set, const std::vector<int>& windows);

} // namespace bogie
