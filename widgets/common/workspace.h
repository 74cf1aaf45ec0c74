#pragma once

#include "core/project/project.h"
#include "core/report/signal_figures.h"
#include "widgets/common/job_list.h"

#include <QThreadPool>
#include <QUndoStack>

#include <map>

namespace bogie {

/// An open project as the pages share it. Edits show at once and are stored in the background, in order.
/// For the window's thread only; background work takes copies.
class Workspace : public QObject {
    Q_OBJECT
public:
    Workspace(Project project, std::vector<Recording> recordings, JobList& jobs);
    ~Workspace() override;

    const Project& project() const { return project_; }
    const std::vector<Recording>& recordings() const { return *recordings_; }
    /// The same list, for background work. It never changes.
    std::shared_ptr<const std::vector<Recording>> snapshot() const { return recordings_; }
    const Recording* find(const QString& id) const;
    Trace::Opener opener(const Recording& recording) const;
    JobList& jobs() { return jobs_; }
    QUndoStack& undoStack() { return undoStack_; }

    /// One step of undo. If `change` throws, nothing changes.
    void edit(const QString& description, const QStringList& ids,
              const std::function<void(Recording&)>& change);
    void remove(const QStringList& ids);
    /// Picks up what a job has stored. May be called on any thread.
    void reload();
    void saveSettings(const QString& name, const QJsonObject& settings);
    /// After the writes before it, in the background. A failure shows among the jobs.
    void store(const std::function<void()>& write);
    /// For a job that reads the project's files.
    void waitUntilStored() { storing_.waitForDone(); }

signals:
    void recordingsChanged();
    /// Some page wants this stretch of a recording shown in Explore.
    void showRequested(const QString& id, double from, double to);

private:
    /// By id; nothing for a recording that goes.
    using Changes = std::map<QString, std::optional<Recording>>;
    class Edit;
    void apply(const Changes& changes);

    Project project_;
    std::shared_ptr<const std::vector<Recording>> recordings_;
    JobList& jobs_;
    QUndoStack undoStack_;
    int editCount_ = 0;
    QStringList removedData_;
    QThreadPool storing_;
};

} // namespace bogie
