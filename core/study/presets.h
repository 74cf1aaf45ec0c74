#pragma once

#include "core/study/spec.h"

namespace bogie {

struct Preset {
    QString key; ///< For the command line.
    StudySpec spec;
};

/// The papers' studies, as far as the recordings can serve them.
std::vector<Preset> presetsFor(const std::vector<Recording>& recordings);

/// The accuracy that the PMA-ResNet paper reports for a model, fraction and task ("motor", "gearbox" or "axle
/// box").
std::optional<double> publishedAccuracy(const QString& task, const QString& model, double fraction,
                                        bool ablation);

} // namespace bogie
