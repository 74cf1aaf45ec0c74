#include "widgets/common/job_list.h"

#include "widgets/common/controls.h"

#include <QBoxLayout>
#include <QHBoxLayout>
#include <QProgressBar>
#include <QTimer>
#include <QVBoxLayout>

#include <mutex>
#include <thread>

namespace bogie {

class JobList::Row : public QWidget {
public:
    explicit Row(const QString& title) {
        auto* layout = new QHBoxLayout(this);
        layout->setContentsMargins(0, 0, 0, 0);
        QLabel* name = plainLabel(title);
        name->setWordWrap(false);
        name->setStyleSheet("font-weight: bold");
        bar->setRange(0, 1000);
        bar->setFixedWidth(220);
        activity->setObjectName("jobActivity");
        button->setObjectName("cancelJob");
        layout->addWidget(name);
        layout->addWidget(bar);
        layout->addWidget(activity, 1);
        layout->addWidget(button);
    }

    QProgressBar* bar = new QProgressBar;
    QLabel* activity = plainLabel();
    QPushButton* button = new QPushButton(Tr::tr("Cancel"));
};

struct JobList::Job {
    Row* row = nullptr;
    std::mutex mutex;
    double progress = 0;
    QString activity;
    std::stop_source leaving;
    std::jthread thread;
};

JobList::JobList() : rows_(new QVBoxLayout(this)) {
    rows_->setContentsMargins(8, 4, 8, 4);
    rows_->setAlignment(Qt::AlignTop);
    // Polled, so that a job may report as often as it likes.
    auto* timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, &JobList::refresh);
    timer->start(150);
}

JobList::~JobList() {
    shutDown();
}

void JobList::start(const QString& title, Work work, const std::function<void()>& ended) {
    const std::shared_ptr<Job> owned = jobs_.emplace_back(std::make_shared<Job>());
    Job* job = owned.get();
    job->row = new Row(title);
    rows_->addWidget(job->row);
    connect(job->row->button, &QPushButton::clicked, job->row, [weak = std::weak_ptr(owned)] {
        if (const auto running = weak.lock())
            running->thread.request_stop();
    });
    job->thread = std::jthread(
        [=, this, weak = std::weak_ptr(owned), work = std::move(work)](const std::stop_token& stop) {
            const Task task{stop,
                            [job](double fraction, const QString& activity) {
                                const std::scoped_lock lock(job->mutex);
                                job->progress = fraction;
                                job->activity = activity;
                            },
                            job->leaving.get_token()};
            const std::function<void()> deliver = outcomeOf(
                work, [=, this](const QString& message) { showProblem(title, message); }, task);
            QMetaObject::invokeMethod(
                this,
                [=, this] {
                    const auto finished = weak.lock();
                    if (!finished)
                        return;
                    jobs_.remove(finished);
                    delete finished->row;
                    announce();
                    for (const auto& step : {ended, deliver})
                        if (step)
                            step();
                },
                Qt::QueuedConnection);
        });
    announce();
}

void JobList::showProblem(const QString& title, const QString& message) {
    constexpr int mostRows = 8;
    auto* row = new Row(title);
    row->bar->hide();
    showAsProblem(row->activity, message);
    row->button->setText(Tr::tr("Dismiss"));
    row->button->setObjectName("dismissProblem");
    row->setObjectName("problemRow");
    connect(row->button, &QPushButton::clicked, this, [this, row] {
        rows_->removeWidget(row);
        row->deleteLater();
        announce();
    });
    if (rows_->count() >= mostRows)
        delete findChild<QWidget*>("problemRow");
    rows_->addWidget(row);
    announce();
}

bool JobList::isBusy() const {
    return !jobs_.empty();
}

void JobList::shutDown() {
    for (const auto& job : jobs_) {
        job->leaving.request_stop();
        job->thread.request_stop();
    }
    for (const auto& job : jobs_)
        job->thread.join();
    jobs_.clear();
}

void JobList::refresh() {
    for (const auto& job : jobs_) {
        const std::scoped_lock lock(job->mutex);
        job->row->bar->setValue(static_cast<int>(1000 * job->progress));
        job->row->activity->setText(job->activity);
    }
}

void JobList::announce() {
    emit emptinessChanged(rows_->count() == 0);
}

} // namespace bogie
