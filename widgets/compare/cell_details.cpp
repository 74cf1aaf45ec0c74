#include "widgets/compare/cell_details.h"

#include "core/report/study_figures.h"
#include "core/report/study_tables.h"
#include "core/workflow/run_details.h"
#include "widgets/common/controls.h"
#include "widgets/plots/export_dialog.h"

#include <QGridLayout>
#include <QMouseEvent>

#include <utility>

namespace bogie {

namespace {
/// The study's window behind the point nearest to a pixel, if one is within reach.
std::optional<int> windowAt(const FigureView& view, QPoint pixel) {
    std::optional<int> found;
    double nearest = 10;
    for (const Series& series : view.figure().series) {
        for (size_t at = 0; at < series.windows.size(); ++at) {
            const double distance = std::hypot(view.xAxis->coordToPixel(series.x[at]) - pixel.x(),
                                               view.yAxis->coordToPixel(series.y[at]) - pixel.y());
            if (distance < nearest) {
                nearest = distance;
                found = series.windows[at];
            }
        }
    }
    return found;
}

QString unfinishedMessage() {
    return Tr::tr("This run has not finished yet.");
}
} // namespace

CellDetails::CellDetails(Workspace& workspace)
    : workspace_(workspace), embedding_(embeddingPanel("tsne")), explained_(comboBox("explainedClass")) {
    setObjectName("cellDetails");
    setDocumentMode(true);
    addPage(Tr::tr("Confusion and t-SNE"), {confusion_, embedding_}, [this] { fillConfusion(); });
    embeddings_->setWidgetResizable(true);
    addPage(Tr::tr("All t-SNE"), {embeddings_}, [this] { fillAllEmbeddings(); });
    addPage(Tr::tr("Training"), {loss_}, [this] {
        if (!live_)
            loss_->showFigure(lossFigure(*scores_, cell_.fraction));
    });

    auto* models = new TablePanel("modelTable");
    addPage(Tr::tr("Models"), {models}, [=, this] { models->setTable(modelTable(*scores_, cell_)); });
    auto* classes = new TablePanel("classTable");
    auto* byCondition = new TablePanel("conditionTable");
    auto* byComponent = new TablePanel("componentTable");
    addPage(Tr::tr("Breakdown"), {classes, byCondition, byComponent}, [=, this] {
        classes->setTable(classTable(*scores_, cell_));
        for (const auto& [name, panel] :
             {std::pair(column::condition, byCondition), std::pair(column::component, byComponent)}) {
            panel->setTable(accuracyByTable(*scores_, cell_.fraction, name));
            panel->setVisible(panel->table().header.size() > 2);
        }
    });
    auto* mistakes = new TablePanel("mistakes");
    connect(mistakes, &TablePanel::cellChosen, this,
            [this](int row) { openWindow(mistakes_.at(row).window); });
    addPage(Tr::tr("Mistakes"), {mistakes}, [=, this] {
        mistakes_ = scores_->verdicts(cell_);
        std::erase_if(mistakes_, std::mem_fn(&Verdict::right));
        mistakes->setTable(mistakesTable(*scores_, cell_, mistakes_));
    });
    addPage(Tr::tr("Split"), {splitPicture_, transfer_}, [this] { fillSplit(); });
    auto* noise = new FigurePanel("noise");
    addPage(Tr::tr("Noise"), {noise}, [=, this] {
        scores_->study().spec.noiseSweep
            ? noise->showFigure(noiseFigure(*scores_, cell_.fraction))
            : noise->showMessage(Tr::tr("Tick “Also test from −10 to 10 dB” and start the study again."));
    });

    auto* explanation = new QWidget;
    auto* grid = new QGridLayout(explanation);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->addWidget(explained_, 0, 0);
    for (const char* kind : {"input", "saliency", "attention"}) {
        grid->setColumnStretch(static_cast<int>(explanations_.size()), 1);
        auto* panel = new FigurePanel(kind);
        grid->addWidget(panel, 1, static_cast<int>(explanations_.size()));
        explanations_[kind] = panel;
    }
    grid->setRowStretch(1, 1);
    connect(explained_, &QComboBox::activated, this, &CellDetails::fillExplanation);
    addPage(Tr::tr("Saliency"), {explanation}, [this] { fillExplanation(); });
    connect(this, &QTabWidget::currentChanged, this, &CellDetails::fillCurrent);
}

void CellDetails::addPage(const QString& title, const QList<QWidget*>& parts,
                          const std::function<void()>& fill) {
    addTab(sideBySide(parts), title);
    fillers_.push_back(fill);
}

void CellDetails::setCell(const Scores& scores, const Cell& cell) {
    const bool sameEvidence = scores_ && scores_->study().id == scores.study().id && cell_ == cell &&
                              scores_->runsOf(cell) == scores.runsOf(cell);
    const bool confusionStands = sameEvidence && upToDate_[0];
    scores_ = scores;
    cell_ = cell;
    upToDate_.assign(fillers_.size(), false);
    upToDate_[0] = confusionStands;
    fillCurrent();
}

void CellDetails::fillCurrent() {
    if (!scores_ || upToDate_[currentIndex()])
        return;
    upToDate_[currentIndex()] = true;
    fillers_[currentIndex()]();
}

void CellDetails::showTraining() {
    setCurrentWidget(loss_->parentWidget());
}

void CellDetails::showConfusion() {
    if (currentWidget() == loss_->parentWidget())
        setCurrentIndex(0);
}

void CellDetails::setLiveLosses(const std::vector<std::pair<QString, std::vector<double>>>& curves) {
    live_ = !curves.empty();
    if (scores_)
        loss_->showFigure(live_ ? lossFigure(curves) : lossFigure(*scores_, cell_.fraction));
}

FigurePanel* CellDetails::embeddingPanel(const QString& name) {
    auto* panel = new FigurePanel(name);
    FigureView* view = panel->view();
    view->setToolTip(plainTip(Tr::tr("Each point is a test window. Click one to open it in Explore.")));
    connect(view, &QCustomPlot::mouseMove, this, [view](const QMouseEvent* event) {
        view->setCursor(windowAt(*view, event->pos()) ? Qt::PointingHandCursor : Qt::ArrowCursor);
    });
    connect(view, &QCustomPlot::mouseRelease, this, [this, view](const QMouseEvent* event) {
        if (const std::optional<int> window = windowAt(*view, event->pos()))
            openWindow(*window);
    });
    return panel;
}

void CellDetails::openWindow(int window) {
    const WindowSet& studied = scores_->study().data;
    const double start = studied.windows.at(window).start;
    emit workspace_.showRequested(studied.recordingOf(window).id, start, start + studied.duration());
}

void CellDetails::requestEmbedding(FigurePanel* panel, int run, const QString& stage) {
    panel->request([=, project = workspace_.project(), scores = *scores_](QSize, bool, const Task& task) {
        return tsneFigure(project, scores, run, stage, task);
    });
}

void CellDetails::fillConfusion() {
    const std::vector<int> runs = scores_->runsOf(cell_);
    if (runs.empty()) {
        confusion_->showMessage(unfinishedMessage());
        embedding_->showMessage(unfinishedMessage());
        return;
    }
    confusion_->showFigure(confusionFigure(*scores_, cell_));
    requestEmbedding(embedding_, runs[0], "features");
}

void CellDetails::fillAllEmbeddings() {
    std::vector<std::pair<int, QString>> wanted;
    QStringList keys(scores_->study().id);
    for (const QString& model : scores_->study().spec.models) {
        const std::vector<int> runs = scores_->runsOf({model, cell_.fraction});
        for (const QString& stage : runs.empty() ? QStringList() : embeddedStages(modelNamed(model))) {
            wanted.emplace_back(runs[0], stage);
            keys << scores_->study().runs[runs[0]].id;
        }
    }
    if (std::exchange(embeddingKeys_, keys) == keys)
        return;
    auto* page = new QWidget;
    auto* grid = new QGridLayout(page);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setSpacing(2);
    const int columns = std::max(2, width() / 270);
    for (const auto& [run, stage] : wanted) {
        FigurePanel* panel = embeddingPanel("tsneOfAll");
        panel->setMinimumHeight(260);
        grid->addWidget(panel, grid->count() / columns, grid->count() % columns);
        requestEmbedding(panel, run, stage);
    }
    const auto exportTogether = [this, wanted] {
        workspace_.jobs().start(
            Tr::tr("Export"), [=, this, project = workspace_.project(), scores = *scores_](const Task& task) {
                std::vector<Figure> panels;
                for (const auto& each : wanted) {
                    panels.push_back(tsneFigure(project, scores, each.first, each.second, task));
                    panels.back().title = panels.back().title.section(" · ", 0, 0);
                    panels.back().subtitle.clear();
                }
                return [=, this, note = protocolNote(scores.study())] {
                    (new ExportDialog(panels, this, "t-SNE; " + note))->open();
                };
            });
    };
    auto* whole = new QWidget;
    auto* column = new QVBoxLayout(whole);
    column->setContentsMargins(0, 0, 0, 0);
    if (!wanted.empty())
        column->addWidget(button("exportEmbeddings", Tr::tr("Export as one figure…"), exportTogether), 0,
                          Qt::AlignRight);
    column->addWidget(page, 1);
    embeddings_->setWidget(whole);
}

void CellDetails::fillSplit() {
    const Study& study = scores_->study();
    const Fold& fold = study.folds[study.runs[scores_->runsOf(cell_, false).at(0)].fold];
    splitPicture_->showFigure(splitFigure(study, fold));
    transfer_->setVisible(!fold.split.sharesRecordings());
    if (transfer_->isVisibleTo(this))
        scores_->runsOf(cell_).empty() ? transfer_->showMessage(unfinishedMessage())
                                       : transfer_->showFigure(transferFigure(*scores_, cell_));
}

void CellDetails::fillExplanation() {
    const std::vector<int> runs = scores_->runsOf(cell_);
    const Study& study = scores_->study();
    const int chosen = explained_->currentIndex();
    explained_->clear();
    for (const int window : runs.empty() ? std::vector<int>() : explainedWindows(study, study.runs[runs[0]]))
        explained_->addItem(
            Tr::tr("First test window of %1").arg(study.data.classes[study.data.windows[window].label]));
    explained_->setCurrentIndex(std::max(0, std::min(chosen, explained_->count() - 1)));
    for (auto panel = explanations_.begin(); panel != explanations_.end(); ++panel) {
        if (runs.empty())
            (*panel)->showMessage(unfinishedMessage());
        else
            (*panel)->request([project = workspace_.project(), scores = *scores_, run = runs[0],
                               index = explained_->currentIndex(),
                               kind = panel.key()](QSize, bool, const Task&) {
                return explanationFigure(project, scores, run, index, kind);
            });
    }
}

} // namespace bogie
