#pragma once

#include "core/report/figure.h"
#include "core/study/scores.h"

namespace bogie {

/// The split, what it shares, and the noise: what every table and figure of a study must say.
QString protocolNote(const Study& study, bool stricter = false);
/// As "PMA-ResNet at 10%".
QString cellTitle(const Cell& cell);

/// Models × fractions, with the best of each column in bold. On BJTU-RAO's data it can add the paper's
/// figures.
Table accuracyTable(const Scores& scores, bool withPublished = false);
/// Whether the study is one of the paper's tasks on the paper's data.
bool hasPublishedFigures(const Study& study);
/// The fast models under the stricter split. It has no rows if the study has none.
Table stricterTable(const Scores& scores);
/// For each model at a fraction: its interval, the paired test against `reference`, its size and its times.
Table modelTable(const Scores& scores, const Cell& reference);
/// Models × the values of a column, such as accuracy by load.
Table accuracyByTable(const Scores& scores, double fraction, const QString& columnName);
Table classTable(const Scores& scores, const Cell& cell);
Table mistakesTable(const Scores& scores, const Cell& cell, const std::vector<Verdict>& mistakes);
/// For each class, its windows and how many of them train at each fraction.
Table windowCountTable(const Study& study);

} // namespace bogie
