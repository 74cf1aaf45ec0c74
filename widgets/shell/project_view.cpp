#include "widgets/shell/project_view.h"

#include "widgets/compare/compare_page.h"
#include "widgets/diagnose/diagnose_page.h"
#include "widgets/explore/explore_page.h"
#include "widgets/recordings/recordings_page.h"
#include "widgets/report/report_page.h"
#include "widgets/simulate/simulate_page.h"

#include <QSettings>
#include <QSplitter>
#include <QTabBar>
#include <QVBoxLayout>

namespace bogie {

ProjectView::ProjectView(const Project& project, std::vector<Recording> recordings)
    : jobs_(new JobList), workspace_(std::make_unique<Workspace>(project, std::move(recordings), *jobs_)),
      pages_(new QTabWidget) {
    jobs_->setParent(this);
    jobs_->hide();
    connect(jobs_, &JobList::emptinessChanged, jobs_, &QWidget::setHidden);
    auto* list = new RecordingList(*workspace_);
    auto* table = new RecordingsPage(*workspace_, *list);
    auto* explore = new ExplorePage(*workspace_);
    pages_->setObjectName("pages");
    pages_->setDocumentMode(true);
    pages_->tabBar()->setStyleSheet(
        "QTabBar::tab { padding: 7px 18px; font-weight: bold; border: none; border-bottom: 3px solid "
        "transparent }"
        "QTabBar::tab:selected { border-bottom-color: palette(highlight) }"
        "QTabBar::tab:hover:!selected, QTabBar::tab:focus { background: palette(base) }");
    pages_->addTab(table, Tr::tr("Recordings"));
    pages_->addTab(explore, Tr::tr("Explore"));
    addLazyPage(Tr::tr("Compare"), [this] { return new ComparePage(*workspace_); });
    addLazyPage(Tr::tr("Diagnose"), [=, this] { return new DiagnosePage(*workspace_, *list); });
    addLazyPage(Tr::tr("Simulate"), [this] { return new SimulatePage(*workspace_); });
    auto* pinboard = new Pinboard(*workspace_, this);
    addLazyPage(Tr::tr("Report"), [=, this] { return new ReportPage(*workspace_, *pinboard); });
    for (int page = 0; page < pages_->count(); ++page)
        addAction(pages_->tabText(page), QKeySequence(QString("Ctrl+%1").arg(page + 1)), this,
                  [=, this] { pages_->setCurrentIndex(page); });
    showPage(workspace_->recordings().empty() ? Recordings : Explore);

    auto* columns = new QSplitter;
    columns->addWidget(list);
    columns->addWidget(pages_);
    columns->setStretchFactor(1, 1);
    columns->setSizes({11 * fontMetrics().height(), 1000});
    columns->restoreState(QSettings().value("columns").toByteArray());
    body_ = columns;
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(columns, 1);
    layout->addWidget(jobs_);

    connect(table, &RecordingsPage::importRequested, this, &ProjectView::importRequested);
    connect(list, &RecordingList::selectionChanged, explore,
            [=] { explore->setRecordings(list->selectedIds()); });
    connect(list, &RecordingList::listedChanged, explore, [=] { explore->setListed(list->listedIds()); });
    connect(list, &RecordingList::activated, this, [this] {
        if (pages_->currentIndex() != Diagnose)
            showPage(Explore);
    });
    connect(workspace_.get(), &Workspace::showRequested, explore,
            [=, this](const QString& id, double from, double to) {
                if (workspace_->find(id) == nullptr)
                    return jobs_->showProblem(Tr::tr("Explore"),
                                              Tr::tr("that recording is no longer in the project"));
                list->select(id);
                if (to > from)
                    explore->showRegion({from, to});
                showPage(Explore);
            });
    explore->setListed(list->listedIds());
    explore->setRecordings(list->selectedIds());
}

void ProjectView::addLazyPage(const QString& title, const std::function<QWidget*()>& make) {
    auto* holder = new QWidget;
    auto* layout = new QVBoxLayout(holder);
    layout->setContentsMargins(0, 0, 0, 0);
    pages_->addTab(holder, title);
    connect(pages_, &QTabWidget::currentChanged, holder, [=, this] {
        if (pages_->currentWidget() == holder && layout->isEmpty())
            layout->addWidget(make());
    });
}

ProjectView::~ProjectView() {
    QSettings().setValue("columns", body_->saveState());
    body_->hide(); // Ends any editing, while its result can still be stored.
    // Jobs use the pages, and the pages use the workspace.
    jobs_->shutDown();
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    pages_->disconnect();
    delete body_;
}

} // namespace bogie
