#pragma once

#include "widgets/common/workspace.h"

#include <QSplitter>
#include <QTabWidget>

namespace bogie {

/// An open project: the list of recordings, the pages, and the jobs below them.
class ProjectView : public QWidget {
    Q_OBJECT
public:
    enum Page { Recordings, Explore, Compare, Diagnose, Simulate, Report };

    ProjectView(const Project& project, std::vector<Recording> recordings);
    ~ProjectView() override;
    Workspace& workspace() { return *workspace_; }
    void showPage(Page page) { pages_->setCurrentIndex(page); }

signals:
    void importRequested();

private:
    /// Built when it is first shown, so that a project opens sooner.
    void addLazyPage(const QString& title, const std::function<QWidget*()>& make);

    JobList* jobs_;
    std::unique_ptr<Workspace> workspace_;
    QSplitter* body_;
    QTabWidget* pages_;
};

} // namespace bogie
