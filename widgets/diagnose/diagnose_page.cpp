#include "widgets/diagnose/diagnose_page.h"

#include "core/base/text.h"
#include "core/report/diagnosis_figures.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QSplitter>
#include <QVBoxLayout>

namespace bogie {

namespace {
/// So many follow the controls at once. More are a job, with progress and Cancel.
constexpr int mostAtOnce = 3;
} // namespace

DiagnosePage::DiagnosePage(Workspace& workspace, RecordingList& list) : workspace_(workspace), list_(list) {
    const auto diagnosePaths = [this](const QStringList& paths) {
        if (!paths.value(0).isEmpty())
            diagnoseMany({}, paths_ = paths);
    };
    auto* column = new QVBoxLayout;
    column->addWidget(form_, 1);
    for (QWidget* actions :
         {sideBySide({button("diagnoseSelected", Tr::tr("Selected"),
                             [this] { diagnoseMany(list_.selectedIds(), paths_ = {}); }),
                      button("diagnoseListed", Tr::tr("All listed"),
                             [this] { diagnoseMany(list_.listedIds(), paths_ = {}); })}),
          sideBySide({button("diagnoseFiles", Tr::tr("Files…"),
                             [=, this] {
                                 diagnosePaths(QFileDialog::getOpenFileNames(this, Tr::tr("Diagnose files")));
                             }),
                      button("diagnoseFolder", Tr::tr("Folder…"), [=, this] {
                          diagnosePaths(QStringList(
                              QFileDialog::getExistingDirectory(this, Tr::tr("Diagnose a folder"))));
                      })})}) {
        actions->setContentsMargins(8, 0, 8, 0);
        column->addWidget(actions);
    }
    verdicts_->enableSorting();
    auto* results = new QSplitter(Qt::Vertical);
    results->addWidget(verdicts_);
    results->addWidget(makeEvidence());
    results->setSizes({300, 900});
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 4, 4, 4);
    layout->addLayout(column);
    layout->addWidget(results, 1);

    form_->restore(workspace.project().settings("diagnose"));
    connect(verdicts_, &TablePanel::cellChosen, this, [this](int row) { showEvidence(row); });
    connect(form_, &DiagnosisForm::changed, this, [this] {
        workspace_.saveSettings("diagnose", form_->state());
        refresh();
    });
    connect(&workspace, &Workspace::recordingsChanged, this, &DiagnosePage::refresh);
    connect(&list, &RecordingList::selectionChanged, this, [this] {
        paths_.clear();
        refresh();
    });
}

QWidget* DiagnosePage::makeEvidence() {
    verdict_->setObjectName("verdict");
    reason_->setObjectName("reason");
    QFont large = verdict_->font();
    large.setPointSizeF(1.5 * large.pointSizeF());
    large.setBold(true);
    verdict_->setFont(large);
    copy_ = button("copyReason", Tr::tr("Copy the text"),
                   [this] { QGuiApplication::clipboard()->setText(reason_->text()); });
    auto* evidence = new QWidget;
    auto* grid = new QGridLayout(evidence);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->addWidget(verdict_, 0, 0);
    grid->addWidget(copy_, 0, 1, Qt::AlignRight);
    grid->addWidget(reason_, 1, 0, 1, 2);
    grid->addWidget(figures_[0], 2, 0, 1, 2);
    grid->addWidget(sideBySide({lines_, figures_[1]}), 3, 0, 1, 2);
    grid->setColumnStretch(0, 1);
    grid->setRowStretch(2, 5);
    grid->setRowStretch(3, 3);
    return evidence;
}

void DiagnosePage::showEvent(QShowEvent* /*event*/) {
    if (stale_)
        refresh();
}

void DiagnosePage::refresh() {
    if ((stale_ = !isVisible()))
        return;
    diagnosing_.cancel();
    ++request_;
    const QStringList ids = paths_.isEmpty() ? list_.selectedIds() : QStringList();
    if (ids.isEmpty() && paths_.isEmpty())
        return showOnly(Tr::tr("Select a recording on the left, or choose files or a folder."), false);
    if (ids.size() > mostAtOnce)
        return showOnly(Tr::tr("Click Selected to diagnose these %1 recordings.").arg(ids.size()), false);
    if (paths_.size() > mostAtOnce || (!paths_.isEmpty() && QFileInfo(paths_[0]).isDir()))
        return showOnly(Tr::tr("Choose the files or the folder again to diagnose them with these settings."),
                        false);
    try {
        showOnly(Tr::tr("Working…"), false);
        diagnosing_.start(diagnosing(ids, paths_),
                          [this](const QString& message) { showOnly(message, true); });
    } catch (const Error& error) {
        showOnly(messageOf(error), true);
    }
}

void DiagnosePage::diagnoseMany(const QStringList& ids, const QStringList& paths) {
    diagnosing_.cancel();
    ++request_;
    try {
        workspace_.jobs().start(Tr::tr("Diagnose"), diagnosing(ids, paths));
        showOnly({}, false);
    } catch (const Error& error) {
        showOnly(messageOf(error), true);
    }
}

Work DiagnosePage::diagnosing(const QStringList& ids, const QStringList& paths) {
    std::vector<Recording> recordings;
    for (const QString& id : ids)
        if (const Recording* recording = workspace_.find(id))
            recordings.push_back(*recording);
    return [=, this, request = request_, settings = form_->settings(), options = form_->readOptions(),
            project = workspace_.project()](const Task& task) {
        return [=, this,
                results = paths.isEmpty()
                              ? diagnoseRecordings(project, recordings, settings, task)
                              : diagnoseFiles(importItems(paths, {options}, task), options, settings, task)] {
            if (request == request_) // Or else the user has since asked for something else.
                showResults(results);
        };
    };
}

void DiagnosePage::showResults(std::vector<Diagnosed> results) {
    if (results.empty())
        return showOnly(Tr::tr("there is no recording to diagnose"), true);
    results_ = std::move(results);
    verdicts_->setTable(diagnosesTable(results_));
    verdicts_->setVisible(results_.size() > 1);
    showEvidence(0);
}

void DiagnosePage::showEvidence(size_t index) {
    const Diagnosed& chosen = results_.at(index);
    const Diagnosis& diagnosis = chosen.diagnosis;
    const bool failed = !chosen.failure.isEmpty();
    const QString verdict =
        diagnosis.confidence > 0
            ? Tr::tr("%1 (confidence %2%)")
                  .arg(verdictTitle(diagnosis), formatNumber(std::floor(100 * diagnosis.confidence + 1e-6)))
            : verdictTitle(diagnosis);
    verdict_->setText(failed ? chosen.name : chosen.name + ": " + verdict);
    (failed ? showAsProblem : showAsNote)(reason_, diagnosisText(chosen));
    copy_->setVisible(!failed);
    const std::vector<Figure> figures = evidenceFigures(chosen);
    for (size_t place = 0; place < figures_.size(); ++place) {
        figures_.at(place)->setVisible(place == 0 || place < figures.size());
        if (place < figures.size())
            figures_.at(place)->showFigure(figures[place]);
        else
            figures_.at(place)->showMessage({});
    }
    lines_->setTable(evidenceTable(diagnosis));
    lines_->setVisible(!lines_->table().rows.empty());
}

void DiagnosePage::showOnly(const QString& message, bool problem) {
    verdict_->clear();
    (problem ? showAsProblem : showAsNote)(reason_, message);
    figures_[0]->showMessage({});
    for (QWidget* part : QList<QWidget*>{verdicts_, copy_, lines_, figures_[1]})
        part->hide();
}

} // namespace bogie
