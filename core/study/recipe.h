#pragma once

#include "core/study/spec.h"

namespace bogie {

/// A setting of the recipe that users may override.
struct Hyperparameter {
    QString name;
    QString title;
    double low;
    double high;
    bool whole = false;
};
std::vector<Hyperparameter> hyperparameters();
void checkRecipe(const QString& recipe, const QMap<QString, double>& overrides);

/// How the copies of the training windows differ from them.
struct Augmentation {
    int copies = 1;
    double shift = 0;      ///< The furthest that a crop moves, in windows. It never leaves the training span.
    double noiseShare = 0; ///< Of the copies, which get white noise at a level drawn from −10 to 20 dB.
    double gain = 0;       ///< The largest change of a channel's level, in decibels.
    double speed = 0;      ///< The largest relative change of speed.

    bool any() const { return shift > 0 || noiseShare > 0 || gain > 0 || speed > 0; }
    QJsonObject toJson() const;
};

struct Recipe {
    int epochs = 1;
    int batch = 1;
    double rate = 0;
    bool oneCycle = false;
    double weightDecay = 0;
    double labelSmoothing = 0;
    double gradientLimit = 0;
    int patience = 0;
    Augmentation augmentation;
    double epsilon = 1e-8;

    /// The trainer's "schedule".
    QJsonObject toJson() const;
};

/// Depends on the number of training windows, and never on their content.
Recipe recipeFor(const StudySpec& spec, const Model& model, int64_t trainingWindows);

} // namespace bogie
