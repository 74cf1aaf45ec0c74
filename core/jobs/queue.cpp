#include "core/jobs/queue.h"

#include "core/base/parallel.h"

#include <QFile>
#include <QRegularExpression>

#include <condition_variable>
#include <mutex>
#include <thread>

namespace bogie {

Resources availableResources() {
    QFile file("/proc/meminfo");
    file.open(QIODevice::ReadOnly);
    static const QRegularExpression available("MemAvailable:\\s*(\\d+) kB");
    const double kilobytes = available.match(QString::fromLatin1(file.readAll())).captured(1).toDouble();
    return {coreCount(), kilobytes > 0 ? 1024 * kilobytes : std::numeric_limits<double>::infinity()};
}

void runQueue(const std::vector<QueuedJob>& jobs, Resources capacity, const std::stop_token& stop) {
    std::mutex mutex;
    std::condition_variable_any changed;
    Resources used{0, 0};
    size_t next = 0;
    const auto mayGoOn = [&] {
        return next == jobs.size() || used.cores == 0 ||
               (used.cores + jobs[next].needs.cores <= capacity.cores &&
                used.memoryBytes + jobs[next].needs.memoryBytes <= capacity.memoryBytes);
    };
    const auto serve = [&] {
        std::unique_lock lock(mutex);
        while (changed.wait(lock, stop, mayGoOn) && next < jobs.size() && !stop.stop_requested()) {
            const QueuedJob& job = jobs[next++];
            used = {used.cores + job.needs.cores, used.memoryBytes + job.needs.memoryBytes};
            changed.notify_all();
            lock.unlock();
            job.run();
            lock.lock();
            used = {used.cores - job.needs.cores, used.memoryBytes - job.needs.memoryBytes};
            changed.notify_all();
        }
    };
    std::vector<std::jthread> servers;
    while (servers.size() < std::min<size_t>(capacity.cores, jobs.size()))
        servers.emplace_back(serve);
}

} // namespace bogie
