#pragma once

#include "core/project/project.h"
#include "core/study/tsne.h"

namespace bogie {

/// As "PMA-ResNet at 10%, seed 2".
QString runTitle(const Study& study, const Run& run);

/// The stages of a model whose outputs are kept for t-SNE. The last one feeds the classifier.
QStringList embeddedStages(const Model& model);
/// The first test window of each class, for which the trainer maps saliency and attention.
std::vector<int> explainedWindows(const Study& study, const Run& run);

/// Moves the bulky parts of the trainer's result into a file of their own, so that tables load without them.
void storeRunDetails(const Project& project, const Run& run, QJsonObject& result);
bool hasRunDetails(const Project& project, const Run& run);

/// The t-SNE of a stage's outputs, a point a test window. Computed once and kept with the run.
std::vector<Point> embedding(const Project& project, const Run& run, const QString& stage, const Task& task);

/// The "saliency" or "attention" maps of the explained windows, each scaled to a peak of 1. Empty if there
/// are none.
std::vector<Grid> explanationMaps(const Project& project, const Run& run, const QString& kind);

} // namespace bogie
