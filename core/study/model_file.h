#pragma once

#include "core/study/familiarity.h"

namespace bogie {

/// What a model file says of the weights that follow it. docs/architecture.md gives the format.
struct TrainedModel {
    QString model;
    QStringList classes;
    QStringList channels; ///< By role. A lone one is matched by any recording's lone or chosen channel.
    double rate = 0;
    int64_t length = 0; ///< Of a window, in samples.
    double temperature = 1;
    std::vector<Fingerprint> training;
    QJsonObject provenance;
    QJsonObject scores; ///< On held-out windows.

    QString path;
    int64_t weightsOffset = 0;
    QString weightsDigest;

    /// Checks the whole file. Errors name it.
    static TrainedModel load(const QString& path);
    void save(const QString& target, const QString& weightsPath) const;
    /// A line for the user: what it is, what it learned from and how it scored.
    QString summary() const;
};

/// Makes the study go on from a saved model, with that model's windows and channels.
void startFromModel(StudySpec& spec, const QString& path);

} // namespace bogie
