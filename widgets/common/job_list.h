#pragma once

#include "widgets/common/latest_job.h"

#include <QWidget>

#include <list>
#include <memory>

class QVBoxLayout;

namespace bogie {

/// The user's long jobs, each on its own thread and in a row with its progress and a Cancel button.
/// A failed job's row stays, with the cause, until it is dismissed.
class JobList : public QWidget {
    Q_OBJECT
public:
    JobList();
    ~JobList() override;

    /// `ended` is called on the window's thread however the job ends.
    void start(const QString& title, Work work, const std::function<void()>& ended = {});
    /// Adds a row for a failure that belongs to no job.
    void showProblem(const QString& title, const QString& message);
    bool isBusy() const;
    /// Cancels all jobs and waits for them. Their results are not delivered.
    void shutDown();

signals:
    void emptinessChanged(bool empty);

private:
    struct Job;
    class Row;
    void refresh();
    void announce();

    QVBoxLayout* rows_;
    std::list<std::shared_ptr<Job>> jobs_;
};

} // namespace bogie
