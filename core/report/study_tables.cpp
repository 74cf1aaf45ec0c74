#include "core/report/study_tables.h"

#include "core/base/text.h"
#include "core/study/presets.h"

#include <algorithm>
#include <numeric>

namespace bogie {

namespace {
QString fractionText(double fraction) {
    return formatNumber(100 * fraction) + '%';
}

QString percentText(double share) {
    return QString::number(100 * share, 'f', 2);
}

QString scoreText(const CellScore& score) {
    if (score.finished == 0)
        return "–";
    QString text = percentText(score.accuracy);
    if (score.finished > 1)
        text += " ± " + percentText(score.deviation);
    if (!score.complete())
        text += QString(" (%1/%2)").arg(score.finished).arg(score.planned);
    return score.collapsed ? Tr::tr("%1, one class").arg(text) : text;
}

/// Bolds the highest number of each column after the first, and all that tie with it as printed.
void boldBest(Table& table) {
    const auto number = [](const TableCell& cell) {
        return parseNumber(cell.text.section(' ', 0, 0).remove(',')).value_or(-1);
    };
    for (qsizetype column = 1; column < table.header.size() && table.rows.size() > 1; ++column) {
        double best = 0;
        for (const std::vector<TableCell>& row : table.rows)
            best = std::max(best, number(row[column]));
        for (std::vector<TableCell>& row : table.rows)
            row[column].bold = number(row[column]) == best;
    }
}

Table scoreGrid(const Scores& scores, const QStringList& models, const std::vector<double>& fractions,
                bool stricter) {
    Table table{{}, {Tr::tr("Model")}};
    for (const double fraction : fractions)
        table.header << fractionText(fraction);
    int runsEach = 1;
    for (const QString& model : models) {
        table.rows.push_back({{modelNamed(model).title}});
        for (const double fraction : fractions) {
            const CellScore score = scores.score({model, fraction, stricter});
            runsEach = score.planned;
            table.rows.back().push_back({scoreText(score)});
        }
    }
    boldBest(table);
    const Study& study = scores.study();
    table.caption = Tr::tr("%1: accuracy (%) by training fraction; %2.")
                        .arg(study.title(), protocolNote(study, stricter));
    if (stricter)
        table.caption = Tr::tr("%1: accuracy (%); %2.").arg(study.title(), protocolNote(study, true));
    else if (runsEach > 1)
        table.caption += ' ' + Tr::tr("Mean ± deviation of %1 runs.").arg(runsEach);
    return table;
}
} // namespace

QString protocolNote(const Study& study, bool stricter) {
    QString note = (stricter ? study.folds.back().split : study.spec.split).description();
    if (study.spec.snr)
        note += "; " + Tr::tr("tested at %1 dB").arg(*study.spec.snr);
    if (study.spec.shuffleLabels)
        note += "; " + Tr::tr("trained on shuffled labels");
    return note;
}

QString cellTitle(const Cell& cell) {
    return Tr::tr("%1 at %2%").arg(modelNamed(cell.model).title, formatNumber(100 * cell.fraction));
}

bool hasPublishedFigures(const Study& study) {
    const std::vector<Recording>& recordings = study.data.recordings;
    return valuesOf(recordings, column::task).size() == 1 && study.spec.labelColumn == column::label &&
           std::ranges::all_of(recordings, [](const Recording& each) {
               return each.value("dataset") == "BJTU-RAO" && each.metadata.contains(column::task) &&
                      !each.simulated;
           });
}

Table accuracyTable(const Scores& scores, bool withPublished) {
    const StudySpec& spec = scores.study().spec;
    Table table = scoreGrid(scores, spec.models, spec.fractions, false);
    if (!withPublished || !hasPublishedFigures(scores.study()))
        return table;
    const QString task = scores.study().data.recordings.front().value(column::task);
    for (qsizetype row = 0; row < spec.models.size(); ++row)
        for (size_t column = 0; column < spec.fractions.size(); ++column)
            if (const std::optional<double> published = publishedAccuracy(
                    task, spec.models[row], spec.fractions[column], spec.models.contains("ablation-a")))
                table.rows[row][column + 1].text += " [" + percentText(*published) + ']';
    table.caption += ' ' + Tr::tr("In brackets: as published in Sensors 25(10) 2967, with a random split.");
    return table;
}

Table stricterTable(const Scores& scores) {
    return scores.study().stricterSplit()
               ? scoreGrid(scores, fastModels(), {scores.study().spec.fractions.back()}, true)
               : Table();
}

Table modelTable(const Scores& scores, const Cell& reference) {
    const Study& study = scores.study();
    Table table{Tr::tr("%1 at %2; %3. The interval resamples recordings, and p is a paired test over "
                       "recordings against %4.")
                    .arg(study.title(), fractionText(reference.fraction),
                         protocolNote(study, reference.stricter), modelNamed(reference.model).title),
                {Tr::tr("Model"), Tr::tr("Accuracy (%)"), Tr::tr("95% interval"), "p", Tr::tr("Parameters"),
                 Tr::tr("Training (s)"), Tr::tr("Test (ms a window)")}};
    for (const QString& model : reference.stricter ? fastModels() : study.spec.models) {
        const Cell cell{model, reference.fraction, reference.stricter};
        const CellScore score = scores.score(cell);
        if (score.finished == 0)
            continue;
        const Interval interval = scores.confidenceInterval(cell);
        const bool paired = cell != reference && score.complete() && scores.score(reference).complete();
        table.rows.push_back({{modelNamed(model).title},
                              {scoreText(score)},
                              {Tr::tr("%1 to %2").arg(percentText(interval.low), percentText(interval.high))},
                              {paired ? formatNumber(scores.pairedP(cell, reference), 2) : "–"},
                              {QString::number(score.parameters)},
                              {formatNumber(score.trainSeconds, 3)},
                              {formatNumber(1000 * score.secondsPerWindow, 2)}});
    }
    return table;
}

Table accuracyByTable(const Scores& scores, double fraction, const QString& columnName) {
    const Study& study = scores.study();
    const QStringList values = valuesOf(study.data.recordings, columnName);
    Table table{Tr::tr("%1 at %2: accuracy (%) by %3; %4.")
                    .arg(study.title(), fractionText(fraction), columnName, protocolNote(study)),
                QStringList(Tr::tr("Model")) + values};
    for (const QString& model : study.spec.models) {
        const QMap<QString, double> accuracies =
            scores.accuracyBy(scores.verdicts({model, fraction}), columnName);
        table.rows.push_back({{modelNamed(model).title}});
        for (const QString& value : values)
            table.rows.back().push_back({accuracies.contains(value) ? percentText(accuracies[value]) : "–"});
    }
    boldBest(table);
    return table;
}

Table classTable(const Scores& scores, const Cell& cell) {
    const Study& study = scores.study();
    Table table{
        QString("%1, %2; %3.").arg(study.title(), cellTitle(cell), protocolNote(study, cell.stricter)),
        {Tr::tr("Class"), Tr::tr("Precision (%)"), Tr::tr("Recall (%)"), Tr::tr("F1 (%)"),
         Tr::tr("Test windows")}};
    for (const ClassScore& score : scores.classScores(cell))
        table.rows.push_back({{study.data.classes[std::ssize(table.rows)]},
                              {percentText(score.precision)},
                              {percentText(score.recall)},
                              {percentText(score.f1)},
                              {QString::number(score.windows)}});
    return table;
}

Table mistakesTable(const Scores& scores, const Cell& cell, const std::vector<Verdict>& mistakes) {
    const Study& study = scores.study();
    Table table{
        Tr::tr("Misclassified test windows of %1: %2; %3.")
            .arg(cellTitle(cell), QString::number(mistakes.size()), protocolNote(study, cell.stricter)),
        {Tr::tr("Recording"), Tr::tr("Start (s)"), Tr::tr("True class"), Tr::tr("Predicted"),
         Tr::tr("Seed")}};
    for (const Verdict& verdict : mistakes)
        table.rows.push_back({{study.data.recordingOf(verdict.window).title()},
                              {formatNumber(study.data.windows[verdict.window].start, 6)},
                              {study.data.classes[verdict.truth]},
                              {study.data.classes[verdict.predicted]},
                              {QString::number(study.folds[study.runs[verdict.run].fold].seed)}});
    return table;
}

Table windowCountTable(const Study& study) {
    const WindowSet& data = study.data;
    Table table{Tr::tr("Windows of %1 s by class, and those that train at each fraction.")
                    .arg(formatNumber(data.duration(), 4)),
                {Tr::tr("Class"), Tr::tr("All")}};
    for (const QString& name : data.classes)
        table.rows.push_back({{name}});
    const auto addCounts = [&](const std::vector<int>& windows) {
        std::vector<int> counts(data.classes.size());
        for (const int window : windows)
            ++counts[data.windows[window].label];
        for (size_t label = 0; label < counts.size(); ++label)
            table.rows[label].push_back({QString::number(counts[label])});
    };
    std::vector<int> all(data.windows.size());
    std::iota(all.begin(), all.end(), 0);
    addCounts(all);
    for (const double fraction : study.spec.fractions) {
        table.header << fractionText(fraction);
        addCounts(std::ranges::find(study.folds, fraction, &Fold::fraction)->trainingSide());
    }
    return table;
}

} // namespace bogie
