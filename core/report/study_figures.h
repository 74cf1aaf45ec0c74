#pragma once

#include "core/project/project.h"
#include "core/report/figure.h"
#include "core/study/scores.h"

namespace bogie {

/// Against the training fraction, or as bars with their deviation if the study has only one.
Figure accuracyFigure(const Scores& scores);
/// Against the SNR of the test windows. Needs a study with a noise sweep.
Figure noiseFigure(const Scores& scores, double fraction);
/// Training loss against the epoch: for each model of the study at a fraction, or for named curves as they
/// grow.
Figure lossFigure(const Scores& scores, double fraction);
Figure lossFigure(const std::vector<std::pair<QString, std::vector<double>>>& curves);
/// Kernel size × filter count. Nothing unless the study's models span such a grid.
std::optional<Figure> gridFigure(const Scores& scores, double fraction);

Figure confusionFigure(const Scores& scores, const Cell& cell);
/// What each fold trained on × each value that it was tested on. Needs a split by a column.
Figure transferFigure(const Scores& scores, const Cell& cell);
/// Which windows of which recording train and test.
Figure splitFigure(const Study& study, const Fold& fold);

/// Of one stage of a finished run.
Figure tsneFigure(const Project& project, const Scores& scores, int run, const QString& stage,
                  const Task& task);
/// For one of the run's explained windows: its "input", "saliency" or "attention".
Figure explanationFigure(const Project& project, const Scores& scores, int run, size_t explained,
                         const QString& kind);

/// Every table and figure of a study's finished runs, under names that are safe for files.
struct StudyExports {
    std::vector<std::pair<QString, Table>> tables;
    std::vector<std::pair<QString, Figure>> figures;
};
StudyExports studyExports(const Project& project, const Scores& scores, const Task& task);

} // namespace bogie
