#include "core/report/document.h"

#include "core/base/text.h"
#include "core/report/diagnosis_figures.h"
#include "core/report/pins.h"
#include "core/report/signal_figures.h"
#include "core/report/study_figures.h"
#include "core/report/study_tables.h"
#include "core/workflow/compare.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>
#include <map>
#include <set>

namespace bogie {

namespace {
constexpr size_t mostExamples = 6;
constexpr size_t mostDiagnoses = 60;

void addTable(Document& document, Table table, const QString& caption = {}) {
    if (table.rows.empty())
        return;
    const QString full = QStringList{caption, table.caption}.join(' ').trimmed();
    document.blocks.push_back({.table = std::move(table), .caption = full});
}

void addFigure(Document& document, std::vector<Figure> panels, const QString& caption) {
    if (!panels.empty())
        document.blocks.push_back({.panels = std::move(panels), .caption = caption});
}

/// One whose title and subtitle go into the caption, where there is room for them.
void addFigure(Document& document, Figure figure) {
    const QString caption =
        figure.title + (figure.subtitle.isEmpty() ? QString() : "; " + figure.subtitle) + '.';
    figure.title = figure.subtitle = {};
    addFigure(document, {figure}, caption);
}

QString shellWord(const QString& word) {
    static const QRegularExpression plain(R"(\A[A-Za-z0-9_.,:=/+-]+\z)");
    return plain.match(word).hasMatch() ? word : '\'' + QString(word).replace('\'', R"('\'')") + '\'';
}

QString commandOf(const StudySpec& spec) {
    QStringList fractions;
    for (const double fraction : spec.fractions)
        fractions << formatNumber(fraction);
    QStringList words{"bogiescope",
                      "compare",
                      "PROJECT",
                      "--models",
                      spec.models.join(','),
                      "--fractions",
                      fractions.join(','),
                      "--seeds",
                      QString::number(spec.seeds),
                      "--recipe",
                      spec.recipe,
                      "--split",
                      spec.split.text(),
                      "--label",
                      spec.labelColumn,
                      "--window",
                      formatNumber(spec.window)};
    const auto addIf = [&](bool wanted, const QStringList& more) { words += wanted ? more : QStringList(); };
    for (auto filter = spec.where.begin(); filter != spec.where.end(); ++filter)
        words << "--where" << filter.key() + '=' + joinValues(*filter);
    for (auto setting = spec.overrides.begin(); setting != spec.overrides.end(); ++setting)
        words << "--set" << setting.key() + '=' + formatNumber(*setting);
    addIf(!spec.channels.isEmpty(), {"--channels", joinValues(spec.channels)});
    addIf(spec.snr.has_value(), {"--snr", formatNumber(spec.snr.value_or(0))});
    addIf(spec.noiseSweep, {"--noise-sweep"});
    addIf(spec.stricterSplit, {"--stricter"});
    addIf(spec.shuffleLabels, {"--shuffle-labels"});
    addIf(!spec.startModel.isEmpty(), {"--from-model", QFileInfo(spec.startModel).fileName()});
    // Broken here, since a page would break it inside an option.
    QStringList lines(1);
    for (const QString& word : words) {
        if (word.startsWith("--") && lines.last().size() > 56)
            lines << " ";
        lines.last() += ' ' + shellWord(word);
    }
    return lines.join(" \\\n").trimmed();
}

void addData(Document& document, const std::vector<Recording>& recordings) {
    const auto simulated = std::ranges::count(recordings, true, &Recording::simulated);
    document.blocks.push_back({Tr::tr("Data and working conditions"),
                               Tr::tr("Recordings: %1, of which simulated: %2. Working conditions: %3.")
                                   .arg(QString::number(recordings.size()), QString::number(simulated),
                                        valuesOf(recordings, column::condition).isEmpty()
                                            ? Tr::tr("none")
                                            : abridged(valuesOf(recordings, column::condition), 30))});
    Table table{{},
                {Tr::tr("Label"), Tr::tr("Recordings"), Tr::tr("Conditions"), Tr::tr("Rate (Hz)"),
                 Tr::tr("Duration (s)")}};
    for (const QString& label : valuesOf(recordings, column::label) + QStringList(1)) {
        std::vector<Recording> members;
        std::ranges::copy_if(recordings, std::back_inserter(members),
                             [&](const Recording& each) { return each.value(column::label) == label; });
        double seconds = 0;
        for (const Recording& each : members)
            seconds += each.lacksRate() ? 0
                                        : static_cast<double>(each.labelledSpan(each.mainChannel()).size()) /
                                              each.mainChannel().rate;
        if (!members.empty())
            table.rows.push_back({{label.isEmpty() ? Tr::tr("unknown") : label},
                                  {QString::number(members.size())},
                                  {QString::number(valuesOf(members, column::condition).size())},
                                  {abridged(valuesOf(members, column::rate), 3)},
                                  {formatNumber(seconds, 4)}});
    }
    addTable(document, table, Tr::tr("The recordings by label."));
}

void addExamples(Document& document, const Project& project, const std::vector<Recording>& recordings,
                 const Task& task) {
    std::map<QString, const Recording*> firstOfLabel;
    for (const Recording& each : recordings)
        if (!each.lacksRate() && each.labelledSpan(each.mainChannel()).size() >= 2048)
            firstOfLabel.emplace(naturalKey(each.value(column::label)), &each);
    if (firstOfLabel.empty())
        return;
    document.blocks.push_back({Tr::tr("Example signals")});
    const size_t count = std::min(firstOfLabel.size(), mostExamples);
    for (const View view : {View::Waveform, View::Spectrogram}) {
        std::vector<Figure> panels;
        for (size_t index = 0; index < count; ++index) {
            const Recording& recording =
                *std::next(firstOfLabel.begin(), index * firstOfLabel.size() / count)->second;
            const double from = recording.number(column::start);
            ViewRequest request{view, {}, {}, from, from + std::max(0.5, 8192 / recording.mainChannel().rate),
                                500,  260};
            request.traces.push_back(std::make_shared<Trace>(
                recording, recording.mainChannel(),
                [&](const Channel& channel) { return project.signal(recording, channel); },
                request.settings));
            panels.push_back(viewFigure(request, {task.stop}));
            panels.back().title = recording.metadata.contains(column::label)
                                      ? recording.value(column::label) + " · " + recording.title()
                                      : recording.title();
            panels.back().subtitle.clear();
            panels.back().markers.clear();
        }
        addFigure(document, std::move(panels),
                  Tr::tr("%1 of the first recording of some labels.").arg(infoOf(view).title));
    }
}

/// A panel for each model that has finished at the fraction.
std::vector<Figure> panelsByModel(const Scores& scores, double fraction,
                                  const std::function<Figure(const Cell&)>& make) {
    std::vector<Figure> panels;
    for (const QString& model : scores.study().spec.models) {
        if (scores.runsOf({model, fraction}).empty())
            continue;
        panels.push_back(make({model, fraction}));
        panels.back().title = modelNamed(model).title;
        panels.back().subtitle.clear();
    }
    return panels;
}

void addStudy(Document& document, const Project& project, const Scores& scores, bool outdated,
              const Task& task) {
    const Study& study = scores.study();
    const StudySpec& spec = study.spec;
    QStringList text{
        Tr::tr("%1 windows of %2 s at %3 Hz, in %4 classes, train and test with the recipe “%5”; %6.")
            .arg(QString::number(study.data.windows.size()), formatNumber(study.data.duration(), 4),
                 formatNumber(study.data.rate), QString::number(study.data.classes.size()), spec.recipe,
                 protocolNote(study))};
    if (outdated)
        text << Tr::tr("Outdated: the recordings or their labels have changed since this study.");
    if (!scores.complete())
        text << Tr::tr("Some runs have not finished.");
    document.blocks.push_back(
        {Tr::tr("Comparison: %1").arg(study.title()), (text + study.data.notes).join(' ')});
    addTable(document, windowCountTable(study));
    addFigure(document, splitFigure(study, study.folds.front()));
    addTable(document, accuracyTable(scores, true));
    addTable(document, stricterTable(scores));
    addFigure(document, gridFigure(scores, spec.fractions.front()).value_or(accuracyFigure(scores)));

    // With the least training data the models differ most.
    const double fraction = spec.fractions.front();
    const QString setting =
        Tr::tr("at %1% for training; %2.").arg(formatNumber(100 * fraction), protocolNote(study));
    addTable(document, modelTable(scores, {spec.referenceModel(), fraction}));
    if (valuesOf(study.data.recordings, column::condition).size() > 1)
        addTable(document, accuracyByTable(scores, fraction, column::condition));
    if (spec.noiseSweep)
        addFigure(document, noiseFigure(scores, fraction));
    const std::vector<Figure> confusions =
        panelsByModel(scores, fraction, [&](const Cell& cell) { return confusionFigure(scores, cell); });
    // Many classes need the width of the page.
    const size_t together = study.data.classes.size() > 10 ? 1 : 6;
    for (size_t first = 0; first < confusions.size(); first += together)
        addFigure(
            document,
            {confusions.begin() + first, confusions.begin() + std::min(first + together, confusions.size())},
            Tr::tr("Confusion matrices %1").arg(setting));
    addFigure(document,
              panelsByModel(scores, fraction,
                            [&](const Cell& cell) {
                                return tsneFigure(project, scores, scores.runsOf(cell)[0], "features",
                                                  {task.stop});
                            }),
              Tr::tr("t-SNE of the test windows' features %1").arg(setting));
}

void addDiagnoses(Document& document, const Project& project, const std::vector<Recording>& recordings,
                  const Task& task) {
    std::vector<Recording> known;
    std::ranges::copy_if(recordings, std::back_inserter(known), [](const Recording& each) {
        return each.number(column::rpm) > 0 && !each.value(column::bearing).isEmpty() && !each.lacksRate();
    });
    if (known.empty())
        return;
    std::vector<Recording> chosen;
    for (size_t index = 0, count = std::min(known.size(), mostDiagnoses); index < count; ++index)
        chosen.push_back(known[index * known.size() / count]);
    const std::vector<Diagnosed> results = diagnoseRecordings(project, chosen, {}, {task.stop});
    document.blocks.push_back(
        {Tr::tr("Diagnoses"),
         Tr::tr("%1 of the %2 recordings with a known speed and bearing were judged by their fault "
                "frequencies, without training and without their labels.")
             .arg(QString::number(chosen.size()), QString::number(known.size()))});
    Table table = diagnosesTable(results);
    table.header.insert(1, Tr::tr("Label"));
    for (size_t row = 0; row < chosen.size(); ++row) {
        if (results[row].diagnosis.verdict != inconclusiveVerdict)
            table.rows[row].back() = {}; // The figures below explain the verdicts.
        table.rows[row].insert(table.rows[row].begin() + 1, {chosen[row].value(column::label)});
    }
    addTable(document, table, Tr::tr("Verdicts by fault frequencies."));
    std::set<QString> shown;
    for (const Diagnosed& each : results)
        if (each.diagnosis.envelope && shown.insert(each.diagnosis.verdict).second)
            addFigure(document, evidenceFigures(each), diagnosisText(each));
}

/// One damaged part does not cost the whole report, which says what it lacks.
void addOrExplain(Document& document, const std::function<void()>& add) {
    try {
        add();
    } catch (const Cancelled&) {
        throw;
    } catch (const Error& error) {
        document.blocks.push_back({{}, Tr::tr("A part is left out: %1.").arg(messageOf(error))});
    }
}

std::vector<Scores> startedStudies(Document& document, const Project& project, const Task& task) {
    std::vector<Scores> studies;
    for (const QString& id : project.studyIds()) {
        task.throwIfCancelled();
        addOrExplain(document, [&] {
            Scores scores = loadScores(project, std::make_shared<const Study>(project.study(id)));
            if (!scores.results().isEmpty())
                studies.insert(studies.begin(), std::move(scores));
        });
    }
    return studies;
}

void addReproduction(Document& document, const std::vector<Recording>& recordings,
                     const std::vector<Scores>& studies) {
    document.blocks.push_back({Tr::tr("Reproducing these results"),
                               Tr::tr("Made with Bogiescope %1 and Qt %2. On the processor of one machine, "
                                      "the same seed gives the same result.")
                                   .arg(QCoreApplication::applicationVersion(), qVersion()),
                               "bogiescope report PROJECT -o report.pdf"});
    for (const Scores& scores : studies) {
        const Study& study = scores.study();
        QStringList devices;
        for (const RunResult& result : scores.results())
            devices << result.device;
        devices.removeDuplicates();
        devices.sort();
        document.blocks.push_back(
            {{},
             Tr::tr("%1: seeds 1 to %2, study %3, trained on %4.")
                 .arg(study.title(), QString::number(study.spec.seeds), study.id, devices.join("; ")),
             commandOf(study.spec)});
    }
    Table table{{}, {Tr::tr("Recording"), Tr::tr("Hash of the samples (XXH3)")}};
    for (const Recording& each : recordings)
        table.rows.push_back({{each.title()}, {each.data}});
    addTable(document, table, Tr::tr("The inputs."));
}

Document titledDocument(const Project& project) {
    return {Tr::tr("Report on %1").arg(QFileInfo(project.folder()).fileName())};
}
} // namespace

Document completeReport(const Project& project, const Task& task) {
    const std::vector<Recording> recordings = project.recordings();
    if (recordings.empty() && project.studyIds().isEmpty())
        throw Error(Tr::tr("the project has no recordings; import some first"));
    Document document = titledDocument(project);
    addData(document, recordings);
    addOrExplain(document, [&] { addExamples(document, project, recordings, task); });
    const std::vector<Scores> studies = startedStudies(document, project, task);
    for (size_t index = 0; index < studies.size(); ++index) {
        const Study& study = studies[index].study();
        task.report(static_cast<double>(index + 1) / static_cast<double>(studies.size() + 2), study.title());
        addOrExplain(document, [&] {
            addStudy(document, project, studies[index], isOutdated(study, recordings), task);
        });
    }
    addDiagnoses(document, project, recordings, task);
    addReproduction(document, recordings, studies);
    return document;
}

Document reportOf(const Project& project, const Task& task) {
    const std::vector<Pin> pins = loadPins(project);
    if (pins.empty())
        return completeReport(project, task);
    Document document = titledDocument(project);
    for (const Pin& pin : pins)
        document.blocks.push_back(pinnedBlock(project, pin));
    addReproduction(document, project.recordings(), startedStudies(document, project, task));
    return document;
}

} // namespace bogie
