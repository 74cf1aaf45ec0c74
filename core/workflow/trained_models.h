#pragma once

#include "core/project/project.h"
#include "core/study/model_file.h"

namespace bogie {

/// The part of the trainer's request that says which network to build.
QJsonObject blueprintOf(const QString& model, const WindowSet& set, qsizetype classes);

/// The network's scores, a row a window and a column a class.
Grid classScores(const TrainedModel& model, const WindowSet& set, const std::vector<int>& windows,
                 const SignalOpener& open, const Task& task);

/// Writes a run as one model file. A run whose weights were too large to keep is trained again, to the same
/// end.
void saveModel(const Project& project, const std::shared_ptr<const Study>& study, const Run& run,
               const QString& path, const Task& task, const QString& device = "auto");

/// Trains the model on fault orders on so many random simulated machines, and saves it.
TrainedModel trainOnSimulations(int machines, uint64_t seed, const QString& path, const Task& task);

} // namespace bogie
