#pragma once

#include "core/report/figure.h"
#include "core/workflow/diagnose.h"

namespace bogie {

/// The verdict as the user's language has it. A model's own labels stay as they are.
QString verdictTitle(const Diagnosis& diagnosis);
/// The verdict's sentence and then those of its findings.
QString diagnosisText(const Diagnosed& diagnosed);

/// A row a recording.
Table diagnosesTable(const std::vector<Diagnosed>& results);
/// The expected and found lines, or a model's verdict on each window.
Table evidenceTable(const Diagnosis& diagnosis);
/// The envelope spectrum with its lines, or a model's timeline and the spectrum beside its training data's.
std::vector<Figure> evidenceFigures(const Diagnosed& diagnosed);

} // namespace bogie
