#include "widgets/compare/compare_page.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/report/study_figures.h"
#include "core/report/study_tables.h"
#include "core/workflow/cluster.h"
#include "core/workflow/compare.h"
#include "core/workflow/run_details.h"
#include "core/workflow/trained_models.h"
#include "widgets/compare/execution_button.h"
#include "widgets/diagnose/diagnosis_form.h"
#include "widgets/plots/figure_export.h"

#include <QFileDialog>
#include <QHBoxLayout>
#include <QVBoxLayout>

#include <algorithm>
#include <utility>

namespace bogie {

namespace {
enum ComparePages { PlanPage, ResultsPage };

QString listTitle(const Study& study) {
    return Tr::tr("%1 · %2 models · %3 · %4 runs")
        .arg(study.title(), QString::number(study.spec.models.size()), study.spec.split.text(),
             QString::number(study.runs.size()));
}

StudySpec storedSpec(const Project& project) {
    StudySpec spec;
    spec.stricterSplit = true;
    try {
        if (const QJsonObject stored = project.settings("compare"); !stored.isEmpty()) {
            StudySpec::fromJson(stored).check();
            spec = StudySpec::fromJson(stored);
        }
        return spec;
    } catch (const Error&) {
        return spec;
    }
}
} // namespace

ComparePage::ComparePage(Workspace& workspace)
    : workspace_(workspace), results_(new StudyResults(workspace)) {
    pages_->setObjectName("comparePages");
    pages_->setDocumentMode(true);
    pages_->addTab(makePlanPage(), Tr::tr("Plan"));
    pages_->addTab(makeResultsPage(), Tr::tr("Results"));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 4, 4);
    layout->addWidget(makeSetUpColumn());
    layout->addWidget(pages_, 1);

    redrawLosses_.setSingleShot(true);
    redrawLosses_.setInterval(200);
    connect(&redrawLosses_, &QTimer::timeout, this,
            [this] { results_->details().setLiveLosses(liveLosses_); });
    connect(form_, &StudyForm::changed, this, &ComparePage::plan);
    connect(form_, &StudyForm::refused, this,
            [this](const QString& message) { showAsProblem(summary_, message); });
    connect(studies_, &QComboBox::activated, this, [this] { openStudy(studies_->currentData().toString()); });
    connect(&workspace, &Workspace::recordingsChanged, this, [this] {
        recordingsChanged_ = true;
        if (isVisible())
            showEvent(nullptr);
    });
    updateButtons();
}

QWidget* ComparePage::makeSetUpColumn() {
    start_ = button("startStudy", Tr::tr("Start"), [this] { start(planned_, ExecutionButton::chosen()); });
    start_->setStyleSheet("font-weight: bold");
    summary_->setObjectName("planSummary");
    summary_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* column = new QWidget;
    auto* layout = new QVBoxLayout(column);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(form_, 1);
    QWidget* actions =
        sideBySide({button("loadStudy", Tr::tr("Load…"), [this] { withStudyFile(false); }),
                    button("saveStudy", Tr::tr("Save…"), [this] { withStudyFile(true); }), start_});
    for (QWidget* part : QList<QWidget*>{summary_, sideBySide({new ExecutionButton}), actions}) {
        part->setContentsMargins(8, 0, 8, 0);
        layout->addWidget(part);
    }
    return column;
}

QWidget* ComparePage::makePlanPage() {
    planNotes_->setObjectName("planNotes");
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->addWidget(planNotes_);
    layout->addWidget(sideBySide({counts_, planPicture_}), 1);
    return page;
}

QWidget* ComparePage::makeResultsPage() {
    resume_ = button("resumeStudy", Tr::tr("Resume"),
                     [this] { start(shown_->scores.sharedStudy(), ExecutionButton::chosen()); });
    resultNotes_->setObjectName("resultNotes");
    studies_->setAccessibleName(Tr::tr("Results"));
    auto* top = new QHBoxLayout;
    top->addWidget(studies_, 1);
    top->addWidget(resume_);
    top->addWidget(button("saveModel", Tr::tr("Save model…"), [this] { saveChosenModel(); }));
    top->addWidget(button("exportStudy", Tr::tr("Export all…"), [this] { exportAll(); }));
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(0, 4, 0, 0);
    layout->addLayout(top);
    layout->addWidget(resultNotes_);
    layout->addWidget(results_, 1);
    return page;
}

void ComparePage::showEvent(QShowEvent* /*event*/) {
    if (std::exchange(recordingsChanged_, false)) {
        form_->setRecordings(workspace_.snapshot());
        if (shown_)
            openStudy(shown_->scores.study().id);
    }
    if (std::exchange(firstShow_, false)) {
        form_->setSpec(storedSpec(workspace_.project()));
        loadStudies();
    }
}

void ComparePage::plan() {
    planned_.reset();
    updateButtons();
    const OnFailure refuse = [this](const QString& message) {
        showAsProblem(summary_, message);
        planNotes_->clear();
        counts_->setTable({});
        planPicture_->showMessage(Tr::tr("The study cannot start as it is."));
    };
    try {
        planning_.start(
            [this, spec = form_->spec(), recordings = workspace_.snapshot(),
             project = workspace_.project()](const Task&) {
                const auto study = std::make_shared<const Study>(planStudy(*recordings, spec));
                const Scores scores = loadScores(project, study);
                return [=, this, seconds = estimateSeconds(project, scores)] {
                    planned_ = study;
                    const QString left = seconds > 0 ? Tr::tr("about %1").arg(formatDuration(seconds))
                                                     : Tr::tr("all finished already");
                    showAsNote(summary_, Tr::tr("%1 windows in %2 classes; %3 runs, %4.")
                                             .arg(study->data.windows.size())
                                             .arg(study->data.classes.size())
                                             .arg(study->runs.size())
                                             .arg(left));
                    planNotes_->setText(study->data.notes.join('\n'));
                    planNotes_->setVisible(!study->data.notes.isEmpty());
                    counts_->setTable(windowCountTable(*study));
                    planPicture_->showFigure(splitFigure(*study, study->folds.front()));
                    workspace_.saveSettings("compare", spec.toJson());
                    updateButtons();
                };
            },
            refuse);
    } catch (const Error& error) {
        planning_.cancel();
        refuse(messageOf(error));
    }
}

void ComparePage::start(const std::shared_ptr<const Study>& study, const Execution& execution) {
    running_ = Scores(study, {});
    liveLosses_.clear();
    list(*running_);
    display({*running_, shown_ && shown_->scores.study().id == study->id && shown_->outdated});
    results_->details().showTraining();
    const auto onWindowThread = [this](const std::function<void()>& step) {
        QMetaObject::invokeMethod(this, step);
    };
    const auto addResult = [this](const QString& run, const RunResult& result) {
        running_->add(run, result);
        showRunning();
    };
    const StudyObserver observer{
        [=, this](const Run& run, double loss) {
            onWindowThread([=, this] { addLoss(study->id, runTitle(*study, run), loss); });
        },
        [=](const Run& run, const RunResult& result) { onWindowThread([=] { addResult(run.id, result); }); },
        [=, this](const Run& run, const QString& reason) {
            onWindowThread([=, this] { workspace_.jobs().showProblem(runTitle(*study, run), reason); });
        }};
    workspace_.jobs().start(
        study->title(),
        [=, this, project = workspace_.project()](const Task& task) {
            onWindowThread([this, earlier = loadScores(project, study)] {
                running_ = earlier;
                showRunning();
            });
            runStudy(project, study, observer, task, execution);
            return nullptr;
        },
        [this] {
            running_.reset();
            liveLosses_.clear();
            results_->details().setLiveLosses({});
            results_->details().showConfusion();
            plan();
        });
}

void ComparePage::showRunning() {
    if (shown_ && running_ && shown_->scores.study().id == running_->study().id)
        display({*running_, shown_->outdated});
}

void ComparePage::addLoss(const QString& studyId, const QString& runTitle, double loss) {
    constexpr size_t curvesShown = 6;
    auto curve = std::ranges::find(liveLosses_, runTitle, [](const auto& entry) { return entry.first; });
    if (curve == liveLosses_.end()) {
        if (liveLosses_.size() == curvesShown)
            liveLosses_.erase(liveLosses_.begin());
        curve = liveLosses_.insert(liveLosses_.end(), {runTitle, {}});
    }
    curve->second.push_back(loss);
    if (shown_->scores.study().id == studyId && !redrawLosses_.isActive())
        redrawLosses_.start();
}

void ComparePage::loadStudies() {
    listing_.start(
        [this, project = workspace_.project()](const Task& task) {
            QList<std::pair<QString, QString>> entries;
            for (const QString& id : project.studyIds()) {
                task.throwIfCancelled();
                try {
                    entries.emplaceBack(listTitle(project.study(id)), id);
                } catch (const Error&) {
                    entries.emplaceBack(Tr::tr("A study that cannot be read"), id); // Choosing it shows why.
                }
            }
            return [=, this] {
                for (const auto& [title, id] : entries)
                    if (studies_->findData(id) < 0)
                        studies_->addItem(title, id);
                if (!shown_ && !entries.isEmpty()) {
                    openStudy(entries[0].second);
                    pages_->setCurrentIndex(ResultsPage);
                }
                updateButtons();
            };
        },
        [this](const QString& message) { showAsProblem(resultNotes_, message); });
}

void ComparePage::list(const Scores& scores) {
    const QString& id = scores.study().id;
    studies_->removeItem(studies_->findData(id));
    studies_->insertItem(0, listTitle(scores.study()), id);
    studies_->setCurrentIndex(0);
    opening_.cancel();
    pages_->setTabEnabled(ResultsPage, true);
    pages_->setCurrentIndex(ResultsPage);
}

void ComparePage::openStudy(const QString& id) {
    opening_.start(
        [this, id, project = workspace_.project(), recordings = workspace_.snapshot()](const Task&) {
            const auto study = std::make_shared<const Study>(project.study(id));
            const Shown shown{loadScores(project, study), isOutdated(*study, *recordings)};
            return [=, this,
                    queued = shown.scores.complete() ? std::nullopt : queuedExecution(project, *study)] {
                if (queued && !running_)
                    start(study, *queued); // Goes back to watching its job.
                display(running_ && running_->study().id == study->id ? Shown{*running_, shown.outdated}
                                                                      : shown);
            };
        },
        [this](const QString& message) { showAsProblem(resultNotes_, message); });
}

void ComparePage::display(Shown shown) {
    shown_ = std::move(shown);
    QStringList notes = shown_->scores.study().data.notes;
    if (shown_->outdated)
        notes.prepend(Tr::tr("Outdated: the recordings or their labels have changed since this study."));
    showAsNote(resultNotes_, notes.mid(0, 4).join(' '));
    resultNotes_->setToolTip(plainTip(notes.join('\n')));
    resultNotes_->setVisible(!notes.isEmpty());
    results_->setScores(shown_->scores);
    updateButtons();
}

void ComparePage::updateButtons() {
    start_->setEnabled(planned_ && !running_);
    pages_->setTabEnabled(ResultsPage, studies_->count() > 0);
    resume_->setVisible(shown_ && !running_ && !shown_->scores.complete());
}

void ComparePage::exportAll() {
    const QString folder =
        shown_ ? QFileDialog::getExistingDirectory(this, Tr::tr("Export the tables and figures into"))
               : QString();
    if (folder.isEmpty())
        return;
    workspace_.jobs().start(Tr::tr("Export"), [=, this, project = workspace_.project(),
                                               scores = shown_->scores](const Task& task) {
        return [=, this, exports = std::make_shared<StudyExports>(studyExports(project, scores, task))] {
            // Figures are drawn on the window's thread, so one at a time between its events.
            auto* pace = new QTimer(this);
            connect(pace, &QTimer::timeout, this, [=, this] {
                try {
                    if (exportNext(*exports, folder))
                        return;
                } catch (const Error& error) {
                    workspace_.jobs().showProblem(Tr::tr("Export"), messageOf(error));
                }
                pace->stop();
                pace->deleteLater();
            });
            pace->start(0);
        };
    });
}

void ComparePage::saveChosenModel() {
    if (!shown_)
        return;
    const Cell cell = results_->currentCell();
    const std::shared_ptr<const Study> study = shown_->scores.sharedStudy();
    const Run run = study->runs[shown_->scores.runsOf(cell, false).at(0)];
    const QString path = askSavePath(this, modelNamed(cell.model).network, {modelFileFilter()});
    if (path.isEmpty())
        return;
    workspace_.jobs().start(
        Tr::tr("Save %1").arg(runTitle(*study, run)),
        [=, project = workspace_.project(), execution = ExecutionButton::chosen()](const Task& task) {
            saveModel(project, study, run, path, task, execution.localDevice());
            return nullptr;
        });
}

void ComparePage::withStudyFile(bool saving) {
    const QString filter = Tr::tr("Study file (*.json)");
    const QString path = saving ? askSavePath(this, "study", {filter})
                                : QFileDialog::getOpenFileName(this, Tr::tr("Load a study"), {}, filter);
    try {
        if (path.isEmpty())
            return;
        const StudySpec spec = saving ? form_->spec() : StudySpec::fromJson(readStoredJson(path));
        spec.check();
        saving ? writeStoredJson(path, spec.toJson()) : form_->setSpec(spec);
    } catch (const Error& error) {
        showAsProblem(summary_, messageOf(error));
    }
}

} // namespace bogie
