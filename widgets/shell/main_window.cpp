#include "widgets/shell/main_window.h"

#include "core/base/hash.h"
#include "core/formats/read.h"
#include "core/workflow/simulate.h"
#include "widgets/common/controls.h"
#include "widgets/recordings/importing.h"
#include "widgets/shell/appearance.h"
#include "widgets/shell/manual.h"

#include <QAction>
#include <QCloseEvent>
#include <QDir>
#include <QDragEnterEvent>
#include <QDropEvent>
#include <QFileDialog>
#include <QFileInfo>
#include <QMenu>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStandardPaths>
#include <QTimer>
#include <QUrl>
#include <QVBoxLayout>

#include <utility>

namespace bogie {

namespace {
QString projectsFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation) + "/Bogiescope";
}

/// For files that are opened without a project. The same files lead to the same project again.
QString projectFolderFor(const QString& firstPath) {
    const QFileInfo path(QDir::cleanPath(QFileInfo(firstPath).absoluteFilePath()));
    const QString name = path.isDir() ? path.fileName() : path.dir().dirName();
    const QString folder = path.isDir() ? path.filePath() : path.path();
    return projectsFolder() + '/' + name + '-' + hashOf({{"folder", folder}}).left(4);
}

QStringList recentProjects() {
    QStringList folders = QSettings().value("recent").toStringList();
    folders.removeIf([](const QString& folder) { return !Project::existsAt(folder); });
    return folders;
}

QStringList localPaths(const QMimeData& dropped) {
    QStringList paths;
    for (const QUrl& url : dropped.urls())
        if (url.isLocalFile())
            paths << url.toLocalFile();
    return paths;
}
} // namespace

MainWindow::MainWindow() {
    setWindowTitle("Bogiescope");
    setAcceptDrops(true);
    resize(QSize(1440, 900).boundedTo(screen()->availableSize()));
    restoreGeometry(QSettings().value("geometry").toByteArray());
    build();
}

void MainWindow::retranslate() {
    const QString folder = project_ != nullptr ? project_->workspace().project().folder() : QString();
    if (!closeProject())
        return;
    qDeleteAll(menuBar()->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    delete takeCentralWidget();
    build();
    if (!folder.isEmpty())
        openProject(folder);
}

void MainWindow::build() {
    stack_ = new QStackedWidget;
    welcome_ = new WelcomePage;
    welcomeJobs_ = new JobList;
    auto* start = new QWidget;
    auto* layout = new QVBoxLayout(start);
    layout->addWidget(welcome_, 1);
    layout->addWidget(welcomeJobs_);
    stack_->addWidget(start);
    setCentralWidget(stack_);
    addMenus();
    welcome_->setRecent(recentProjects());
    connect(welcome_, &WelcomePage::demoRequested, this, &MainWindow::openDemo);
    connect(welcome_, &WelcomePage::importRequested, this, &MainWindow::askForFiles);
    connect(welcome_, &WelcomePage::newRequested, this, &MainWindow::askForNewProject);
    connect(welcome_, &WelcomePage::openRequested, this, &MainWindow::askForProject);
    connect(welcome_, &WelcomePage::recentChosen, this,
            [this](const QString& folder) { openProject(folder); });
}

void MainWindow::addMenus() {
    QMenu* file = menuBar()->addMenu(Tr::tr("&File"));
    file->addAction(Tr::tr("&New project…"), QKeySequence::New, this, &MainWindow::askForNewProject);
    file->addAction(Tr::tr("&Open project…"), QKeySequence::Open, this, &MainWindow::askForProject);
    file->addAction(Tr::tr("Open the &demo"), this, &MainWindow::openDemo);
    file->addSeparator();
    file->addAction(Tr::tr("&Import files or a manifest…"), Qt::CTRL | Qt::Key_I, this,
                    &MainWindow::askForFiles)
        ->setObjectName("importAction");
    file->addAction(Tr::tr("Import a &folder…"), Qt::CTRL | Qt::SHIFT | Qt::Key_I, this, [this] {
        if (const QString folder = QFileDialog::getExistingDirectory(this, Tr::tr("Import a folder"));
            !folder.isEmpty())
            openPaths({folder});
    });
    file->addSeparator();
    file->addAction(Tr::tr("&Close project"), QKeySequence::Close, this, &MainWindow::closeProject)
        ->setObjectName("closeProject");
    file->addAction(Tr::tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);

    QMenu* edit = menuBar()->addMenu(Tr::tr("&Edit"));
    QAction* undo = undoGroup_.createUndoAction(edit);
    QAction* redo = undoGroup_.createRedoAction(edit);
    undo->setObjectName("undo");
    undo->setShortcuts(QKeySequence::Undo);
    redo->setShortcuts(QKeySequence::Redo);
    edit->addActions({undo, redo});
    addAppearanceMenus(*menuBar()->addMenu(Tr::tr("&View")),
                       [this] { QTimer::singleShot(0, this, &MainWindow::retranslate); });

    QMenu* help = menuBar()->addMenu(Tr::tr("&Help"));
    help->addAction(Tr::tr("&Manual"), QKeySequence::HelpContents, this, [this] { showManual(this); })
        ->setObjectName("showManual");
    help->addAction(Tr::tr("&About"), this, [this] {
        QMessageBox::about(this, Tr::tr("About Bogiescope"),
                           Tr::tr("Bogiescope %1\nFree software under the GNU GPL, version 3 or later.")
                                   .arg(QCoreApplication::applicationVersion()) +
                               '\n' + Tr::tr("The German and Chinese texts are model-translated."));
    });
}

void MainWindow::openPaths(const QStringList& paths) {
    if (paths.isEmpty())
        return;
    const QFileInfo first(paths[0]);
    if (paths.size() == 1 && (Project::existsAt(paths[0]) || first.fileName() == "bogiescope.json"))
        return openProject(first.isDir() ? paths[0] : first.path());
    const auto importThem = [=, this] { importInteractively(project_->workspace(), paths, project_); };
    if (project_ != nullptr)
        importThem();
    else if (paths.size() == 1 && first.isDir() && QDir(paths[0]).isEmpty())
        openProject(paths[0]);
    else if (!first.exists())
        complain(Tr::tr("%1 does not exist").arg(paths[0]));
    else
        openProject(projectFolderFor(paths[0]), importThem);
}

void MainWindow::openProject(const QString& folder, const std::function<void()>& opened) {
    opening_.start(
        [=, this](const Task&) {
            const Project project = Project::openOrCreate(folder);
            return [=, this, recordings = std::make_shared<std::vector<Recording>>(project.recordings())] {
                if (!closeProject())
                    return;
                project_ = new ProjectView(project, std::move(*recordings));
                connect(project_, &ProjectView::importRequested, this, &MainWindow::askForFiles);
                undoGroup_.addStack(&project_->workspace().undoStack());
                undoGroup_.setActiveStack(&project_->workspace().undoStack());
                stack_->setCurrentIndex(stack_->addWidget(project_));
                setWindowTitle(project.folder() + " – Bogiescope");
                QStringList recent = QStringList(project.folder()) + recentProjects();
                recent.removeDuplicates();
                QSettings().setValue("recent", recent.mid(0, 8));
                if (opened)
                    opened();
            };
        },
        [this](const QString& message) { complain(message); });
}

bool MainWindow::closeProject() {
    if (project_ != nullptr && project_->workspace().jobs().isBusy() &&
        QMessageBox::question(this, Tr::tr("Jobs are running"),
                              Tr::tr("Stop them and close the project? What has finished is kept, a study "
                                     "can be resumed, and one on a cluster goes on.")) != QMessageBox::Yes)
        return false;
    delete std::exchange(project_, nullptr);
    setWindowTitle("Bogiescope");
    welcome_->setRecent(recentProjects());
    return true;
}

void MainWindow::askForNewProject() {
    QFileDialog dialog(this, Tr::tr("Name the new project's folder"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setLabelText(QFileDialog::Accept, Tr::tr("Create"));
    if (dialog.exec() == QDialog::Accepted)
        openProject(dialog.selectedFiles().value(0));
}

void MainWindow::askForProject() {
    const QString folder = QFileDialog::getExistingDirectory(this, Tr::tr("Open a project"));
    if (!folder.isEmpty())
        Project::existsAt(folder)
            ? openProject(folder)
            : complain(Tr::tr("%1 is not a Bogiescope project; use Import to bring in its recordings")
                           .arg(folder));
}

void MainWindow::askForFiles() {
    const QString patterns = "*." + readableExtensions().join(" *.");
    openPaths(
        QFileDialog::getOpenFileNames(this, Tr::tr("Import recordings"), {},
                                      Tr::tr("Recordings and manifests (%1);;All files (*)").arg(patterns)));
}

void MainWindow::openDemo() {
    if (welcomeJobs_->isBusy() || !closeProject())
        return;
    const QString folder = projectsFolder() + "/Demo bogie";
    welcomeJobs_->start(Tr::tr("Simulating the demo bogie"), [=, this](const Task& task) {
        ensureDemoBogie(Project::openOrCreate(folder), task);
        return [=, this] { openProject(folder, [this] { project_->showPage(ProjectView::Compare); }); };
    });
}

void MainWindow::complain(const QString& message) {
    (project_ != nullptr ? project_->workspace().jobs() : *welcomeJobs_)
        .showProblem(Tr::tr("Cannot open"), message);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!localPaths(*event->mimeData()).isEmpty()) {
        event->setDropAction(Qt::CopyAction); // A move would let the file manager delete the originals.
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    openPaths(localPaths(*event->mimeData()));
}

void MainWindow::closeEvent(QCloseEvent* event) {
    QSettings().setValue("geometry", saveGeometry());
    event->setAccepted(closeProject());
}

} // namespace bogie
