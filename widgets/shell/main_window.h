#pragma once

#include "widgets/shell/project_view.h"
#include "widgets/shell/welcome_page.h"

#include <QMainWindow>
#include <QStackedWidget>
#include <QUndoGroup>

namespace bogie {

class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    MainWindow();
    /// Opens a project, or imports files and folders into the open project or a new one.
    void openPaths(const QStringList& paths);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void build();
    /// Builds the window anew in the current language, and opens the project again.
    void retranslate();
    void addMenus();
    /// Reads the project in the background, creating it if need be, and calls `opened` once it shows.
    void openProject(const QString& folder, const std::function<void()>& opened = {});
    /// False if the user would rather let the running jobs go on.
    bool closeProject();
    void askForNewProject();
    void askForProject();
    void askForFiles();
    void openDemo();
    void complain(const QString& message);

    QStackedWidget* stack_ = nullptr;
    WelcomePage* welcome_ = nullptr;
    JobList* welcomeJobs_ = nullptr;
    ProjectView* project_ = nullptr;
    QUndoGroup undoGroup_;
    LatestJob opening_;
};

} // namespace bogie
