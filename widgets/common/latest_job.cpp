#include "widgets/common/latest_job.h"

#include <QPointer>
#include <QThreadPool>

#include <sys/resource.h>
#include <unistd.h>

#include <array>

namespace bogie {

namespace {
/// Two pools, because a thread that has lowered its priority cannot raise it again.
QThreadPool& poolFor(bool yielding) {
    static std::array<QThreadPool, 2> pools;
    QThreadPool& pool = pools.at(yielding ? 1 : 0);
    pool.setMaxThreadCount(16);
    return pool;
}
} // namespace

std::function<void()> outcomeOf(const Work& work, const OnFailure& onFailure, const Task& task) {
    try {
        return work(task);
    } catch (const Cancelled&) {
        return {};
    } catch (const std::exception& error) {
        return [onFailure, message = messageOf(error)] { onFailure(message); };
    }
}

void LatestJob::start(Work work, OnFailure onFailure) {
    if (mode_ != Mode::LetFinish)
        stop_.request_stop();
    waiting_ = {std::move(work), std::move(onFailure)};
    launchWaiting();
}

void LatestJob::cancel() {
    stop_.request_stop();
    waiting_.reset();
}

void LatestJob::launchWaiting() {
    if (running_ || !waiting_)
        return;
    const auto request = std::move(*waiting_);
    waiting_.reset();
    running_ = true;
    stop_ = {};
    const bool yielding = mode_ == Mode::Yielding;
    poolFor(yielding).start([self = QPointer(this), request, stop = stop_.get_token(), yielding] {
        if (yielding)
            setpriority(PRIO_PROCESS, gettid(), 4);
        QMetaObject::invokeMethod(
            QCoreApplication::instance(),
            [self, stop, deliver = outcomeOf(request.first, request.second, {stop})] {
                if (self && deliver && !stop.stop_requested())
                    deliver();
                if (self) { // Delivery may have destroyed it.
                    self->running_ = false;
                    self->launchWaiting();
                }
            },
            Qt::QueuedConnection);
    });
}

void waitForBackgroundWork() {
    poolFor(false).waitForDone();
    poolFor(true).waitForDone();
}

} // namespace bogie
