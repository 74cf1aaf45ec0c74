#include "core/report/study_figures.h"

#include "core/base/text.h"
#include "core/report/signal_figures.h"
#include "core/report/study_tables.h"
#include "core/study/feature_file.h"
#include "core/workflow/run_details.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace bogie {

namespace {
Figure titled(const QString& title, const Study& study, bool stricter = false) {
    return {title + " · " + study.title(), protocolNote(study, stricter)};
}

Axis categoryAxis(const QString& label, const QStringList& categories, bool reversed = false) {
    return {label, -0.5, static_cast<double>(categories.size()) - 0.5, false, categories, reversed};
}

/// A map with a cell for each pair of the axes' categories.
void setCategoryMap(Figure& figure, Grid values, const Axis& scale, HeatMap::Palette palette, int decimals) {
    const double lastX = values.columns - 1;
    const double lastY = values.rows - 1;
    figure.map = HeatMap{std::move(values), 0, lastX, 0, lastY, scale, palette, decimals};
}

void setAccuracyMap(Figure& figure, Grid percents) {
    const double lowest = std::min(extremesOf(percents.values).low, 99.0F);
    setCategoryMap(figure, std::move(percents), {Tr::tr("Accuracy (%)"), std::floor(lowest), 100},
                   HeatMap::Palette::Perceptual, 1);
}

Grid emptyGrid(qsizetype rows, qsizetype columns) {
    Grid grid(static_cast<int>(rows), static_cast<int>(columns));
    std::ranges::fill(grid.values, NAN);
    return grid;
}

void addPoint(Series& series, double x, const CellScore& score) {
    if (score.finished == 0)
        return;
    series.x.push_back(x);
    series.y.push_back(100 * score.accuracy);
    series.errors.push_back(100 * score.deviation);
}

void fitAccuracyAxis(Figure& figure) {
    figure.y.label = Tr::tr("Accuracy (%)");
    figure.fitY();
    figure.y.low = std::clamp(figure.y.low, 0.0, 98.0);
    figure.y.high = 100 + 0.04 * (100 - figure.y.low);
}

QString stageTitle(const QString& stage, const Model& model) {
    if (embeddedStages(model).size() == 1)
        return model.title;
    return (stage == "input"
                ? Tr::tr("%1, raw input")
                : (stage == "bilstm" ? Tr::tr("%1, after the BiLSTM") : Tr::tr("%1, after attention")))
        .arg(model.title);
}
} // namespace

Figure accuracyFigure(const Scores& scores) {
    const StudySpec& spec = scores.study().spec;
    const bool asBars = spec.fractions.size() == 1;
    Figure figure = titled(
        asBars ? Tr::tr("Accuracy at %1%").arg(100 * spec.fractions[0]) : Tr::tr("Accuracy"), scores.study());
    QStringList titles;
    for (const QString& model : spec.models) {
        const auto index = static_cast<int>(titles.size());
        titles << modelNamed(model).title;
        Series series{asBars ? QString() : titles.last(), index,
                      asBars ? Series::Style::Bars : Series::Style::LineAndPoints};
        for (const double fraction : spec.fractions)
            addPoint(series, asBars ? index : 100 * fraction, scores.score({model, fraction}));
        figure.series.push_back(series);
    }
    figure.x = asBars ? categoryAxis({}, titles)
                      : Axis{Tr::tr("Training fraction (%)"), 0, 105 * spec.fractions.back()};
    fitAccuracyAxis(figure);
    if (asBars)
        figure.y = {figure.y.label, 0, 104}; // A bar's length is its value.
    return figure;
}

Figure noiseFigure(const Scores& scores, double fraction) {
    const StudySpec& spec = scores.study().spec;
    Figure figure = titled(Tr::tr("Accuracy in noise at %1%").arg(100 * fraction), scores.study());
    const std::vector<std::optional<double>> levels = spec.noiseLevels();
    for (const QString& model : spec.models) {
        Series series{modelNamed(model).title, static_cast<int>(figure.series.size()),
                      Series::Style::LineAndPoints};
        for (size_t level = 1; level < levels.size(); ++level)
            addPoint(series, levels[level].value_or(0), scores.score({model, fraction}, level));
        figure.series.push_back(series);
    }
    figure.x = {Tr::tr("SNR of the test windows (dB)"), -10.5, 10.5};
    fitAccuracyAxis(figure);
    return figure;
}

Figure lossFigure(const std::vector<std::pair<QString, std::vector<double>>>& curves) {
    Figure figure{Tr::tr("Training loss"), {}, {Tr::tr("Epoch"), 0, 5}, {Tr::tr("Cross-entropy")}};
    for (const auto& [name, losses] : curves) {
        Series series{name, static_cast<int>(figure.series.size()),
                      losses.size() < 2 ? Series::Style::Points : Series::Style::Line, losses, losses};
        std::iota(series.x.begin(), series.x.end(), 1.0);
        figure.x.high = std::max(figure.x.high, static_cast<double>(losses.size()));
        figure.series.push_back(series);
    }
    figure.fitY();
    figure.y.low = 0;
    return figure;
}

Figure lossFigure(const Scores& scores, double fraction) {
    const Study& study = scores.study();
    std::vector<std::pair<QString, std::vector<double>>> curves;
    for (const QString& model : study.spec.models) {
        const std::vector<int> runs = scores.runsOf({model, fraction});
        curves.emplace_back(modelNamed(model).title, runs.empty()
                                                         ? std::vector<double>()
                                                         : scores.results()[study.runs[runs[0]].id].losses);
    }
    Figure figure = lossFigure(curves);
    figure.title = titled(Tr::tr("Training loss at %1%").arg(100 * fraction), study).title;
    figure.subtitle = protocolNote(study);
    return figure;
}

std::optional<Figure> gridFigure(const Scores& scores, double fraction) {
    const QStringList models = scores.study().spec.models.filter(":");
    QStringList kernels;
    QStringList filters;
    for (const QString& name : models) {
        kernels << QString::number(modelNamed(name).kernel);
        filters << QString::number(modelNamed(name).filters);
    }
    Figure figure = titled(Tr::tr("Kernel size and filters"), scores.study());
    figure.x = categoryAxis(Tr::tr("Filters"), sortedUnique(filters));
    figure.y = categoryAxis(Tr::tr("Kernel size"), sortedUnique(kernels));
    if (figure.x.categories.size() < 2 || figure.y.categories.size() < 2)
        return std::nullopt;
    Grid percents = emptyGrid(figure.y.categories.size(), figure.x.categories.size());
    for (qsizetype index = 0; index < models.size(); ++index)
        if (const CellScore score = scores.score({models[index], fraction}); score.finished > 0)
            percents.at(figure.y.categories.indexOf(kernels[index]),
                        figure.x.categories.indexOf(filters[index])) =
                static_cast<float>(100 * score.accuracy);
    setAccuracyMap(figure, std::move(percents));
    return figure;
}

Figure confusionFigure(const Scores& scores, const Cell& cell) {
    const Study& study = scores.study();
    Figure figure = titled(cellTitle(cell), study, cell.stricter);
    figure.x = categoryAxis(Tr::tr("Predicted class"), study.data.classes);
    figure.y = categoryAxis(Tr::tr("True class"), study.data.classes, true);
    Grid counts = scores.confusion(cell);
    const Axis scale{Tr::tr("Test windows"), 0, std::max(extremesOf(counts.values).high, 1.0F)};
    setCategoryMap(figure, std::move(counts), scale, HeatMap::Palette::Sequential, 0);
    return figure;
}

Figure transferFigure(const Scores& scores, const Cell& cell) {
    const Study& study = scores.study();
    const Split split = cell.stricter ? study.folds.back().split : study.spec.split;
    std::map<QString, std::vector<Verdict>> byTraining;
    for (const Verdict& verdict : scores.verdicts(cell)) {
        const QString& name = study.folds[study.runs[verdict.run].fold].name;
        byTraining[split.kind == Split::Kind::Pick
                       ? split.trainValues.join(", ")
                       : (split.kind == Split::Kind::HoldOut ? Tr::tr("all but %1").arg(name) : name)]
            .push_back(verdict);
    }
    QStringList trainings;
    for (const auto& entry : byTraining)
        trainings << entry.first;
    Figure figure = titled(cellTitle(cell), study, cell.stricter);
    figure.x =
        categoryAxis(Tr::tr("Tested on %1").arg(split.column), valuesOf(study.data.recordings, split.column));
    figure.y = categoryAxis(Tr::tr("Trained on"), sortedUnique(trainings), true);
    Grid percents = emptyGrid(trainings.size(), figure.x.categories.size());
    for (const auto& [training, verdicts] : byTraining) {
        const QMap<QString, double> accuracies = scores.accuracyBy(verdicts, split.column);
        for (int column = 0; column < percents.columns; ++column)
            percents.at(figure.y.categories.indexOf(training), column) =
                static_cast<float>(100 * accuracies.value(figure.x.categories[column], NAN));
    }
    setAccuracyMap(figure, std::move(percents));
    return figure;
}

Figure splitFigure(const Study& study, const Fold& fold) {
    const WindowSet& data = study.data;
    double end = 0;
    for (const Window& window : data.windows)
        end = std::max(end, window.start + data.duration());
    const auto columns = static_cast<int>(std::clamp(std::round(end / data.duration()), 1.0, 2000.0));
    Grid uses = emptyGrid(std::ssize(data.recordings), columns);
    for (size_t index = 0; index < data.windows.size(); ++index) {
        const Window& window = data.windows[index];
        const int column =
            std::min(static_cast<int>((window.start + data.duration() / 2) / end * columns), columns - 1);
        uses.at(window.recording, column) =
            fold.uses[index] == Fold::Unused ? 0.0F : (fold.uses[index] == Fold::Test ? 2.0F : 1.0F);
    }
    QStringList names;
    std::ranges::transform(data.recordings, std::back_inserter(names), &Recording::name);
    const QString turn = fold.name.isEmpty() ? QString() : ", " + fold.name;
    Figure figure{Tr::tr("Windows at %1%").arg(100 * fold.fraction) + turn + " · " + study.title(),
                  fold.split.description(),
                  {Tr::tr("Time (s)"), 0, end},
                  categoryAxis({}, names, true)};
    figure.map = HeatMap{std::move(uses),
                         end / columns / 2,
                         end - end / columns / 2,
                         0,
                         static_cast<double>(names.size() - 1),
                         categoryAxis({}, {Tr::tr("unused"), Tr::tr("training"), Tr::tr("test")}),
                         HeatMap::Palette::Uses};
    return figure;
}

Figure tsneFigure(const Project& project, const Scores& scores, int run, const QString& stage,
                  const Task& task) {
    const Study& study = scores.study();
    const Fold& fold = study.folds[study.runs[run].fold];
    const std::vector<Point> points = embedding(project, study.runs[run], stage, task);
    const std::vector<Verdict> verdicts = scores.verdicts(run);
    if (points.size() != verdicts.size())
        throw Error(Tr::tr("the stored features of this run are damaged"));
    Figure figure = titled(
        Tr::tr("%1 at %2%")
            .arg(stageTitle(stage, modelNamed(study.runs[run].model)), formatNumber(100 * fold.fraction)),
        study, study.isStricter(fold));
    if (!fold.name.isEmpty())
        figure.subtitle = fold.name + "; " + figure.subtitle;
    for (const QString& name : study.data.classes)
        figure.series.push_back({name, static_cast<int>(figure.series.size()), Series::Style::Points});
    MinMax across;
    for (size_t index = 0; index < points.size(); ++index) {
        Series& series = figure.series[verdicts[index].truth];
        series.x.push_back(points[index].x);
        series.y.push_back(points[index].y);
        series.windows.push_back(verdicts[index].window);
        across.include({points[index].x, points[index].x});
    }
    const double margin = 0.06 * (across.high - across.low) + 1e-6;
    figure.x = {Tr::tr("t-SNE 1"), across.low - margin, across.high + margin};
    figure.y.label = Tr::tr("t-SNE 2");
    figure.x.ticks = figure.y.ticks = false;
    figure.fitY();
    return figure;
}

Figure explanationFigure(const Project& project, const Scores& scores, int run, size_t explained,
                         const QString& kind) {
    const Study& study = scores.study();
    const WindowSet& data = study.data;
    const Model model = modelNamed(study.runs[run].model);
    if (model.isFast())
        throw Error(Tr::tr("%1 reads a list of values, not an image; choose a network").arg(model.title));
    const int window = explainedWindows(study, study.runs[run]).at(explained);
    Grid image;
    if (kind == "input") {

        image = excerptFeatures(data, testExcerpts(data, study.spec.snr)[window], model.features,
                                project.opener())
                    .front();
    } else {
        const std::vector<Grid> maps = explanationMaps(project, study.runs[run], kind);
        if (explained >= maps.size())
            throw Error(Tr::tr("%1 has no attention layer").arg(model.title));
        image =
            maps[explained].rows > 1 ? maps[explained] : resized(maps[explained], 2, maps[explained].columns);
    }
    const QString name =
        kind == "input" ? Tr::tr("Input") : (kind == "saliency" ? Tr::tr("Saliency") : Tr::tr("Attention"));
    Figure figure = networkImageFigure(std::move(image), model.features, data.rate, data.length,
                                       data.windows[window].start,
                                       kind == "input" ? Tr::tr("Input value") : Tr::tr("Share of the peak"));
    figure.title = name + " · " + model.title;
    figure.subtitle = data.recordingOf(window).title();
    return figure;
}

StudyExports studyExports(const Project& project, const Scores& scores, const Task& task) {
    const Study& study = scores.study();
    StudyExports exports{{{"accuracy", accuracyTable(scores, true)}}, {{"accuracy", accuracyFigure(scores)}}};
    if (study.stricterSplit())
        exports.tables.emplace_back("accuracy-stricter", stricterTable(scores));
    for (const double fraction : study.spec.fractions) {
        const QString percent = '-' + formatNumber(100 * fraction);
        exports.tables.emplace_back("models" + percent,
                                    modelTable(scores, {study.spec.referenceModel(), fraction}));
        for (const QString& name : {column::condition, column::component})
            if (valuesOf(study.data.recordings, name).size() > 1)
                exports.tables.emplace_back("by-" + name + percent, accuracyByTable(scores, fraction, name));
        exports.figures.emplace_back("loss" + percent, lossFigure(scores, fraction));
        exports.figures.emplace_back(
            "split" + percent,
            splitFigure(study, *std::ranges::find(study.folds, fraction, &Fold::fraction)));
        if (study.spec.noiseSweep)
            exports.figures.emplace_back("noise" + percent, noiseFigure(scores, fraction));
        if (const std::optional<Figure> grid = gridFigure(scores, fraction))
            exports.figures.emplace_back("grid" + percent, *grid);
        for (const QString& model : study.spec.models) {
            const Cell cell{model, fraction};
            const std::vector<int> runs = scores.runsOf(cell);
            if (runs.empty())
                continue;
            const QString suffix = '-' + QString(model).replace(':', '-') + percent;
            task.report(0, cellTitle(cell));
            exports.tables.emplace_back("classes" + suffix, classTable(scores, cell));
            exports.figures.emplace_back("confusion" + suffix, confusionFigure(scores, cell));
            if (!study.spec.split.sharesRecordings())
                exports.figures.emplace_back("transfer" + suffix, transferFigure(scores, cell));
            for (const QString& stage : embeddedStages(modelNamed(model)))
                exports.figures.emplace_back("tsne-" + stage + suffix,
                                             tsneFigure(project, scores, runs[0], stage, {task.stop}));
        }
    }
    return exports;
}

} // namespace bogie
