#include "core/jobs/queue.h"

#include <QFile>
#include <QRegularExpression>

#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace bogie {

namespace {
/// What the running jobs leave.
class Room {
public:
    explicit Room(const Capacity& whole) : whole_(whole), left_(whole) {}

    /// Of those with room for the job, the one with the most.
    std::optional<int> gpuFor(const Needs& needs) const {
        std::optional<int> best;
        for (int gpu = 0; needs.gpuBytes > 0 && gpu < std::ssize(left_.gpuBytes); ++gpu)
            if (shareOf(gpu, needs) <= left_.gpuBytes[gpu] &&
                (!best || left_.gpuBytes[gpu] > left_.gpuBytes[*best]))
                best = gpu;
        return best;
    }
    /// A lone job always does, so that the queue never stalls.
    bool fits(const Needs& needs) const {
        return left_.cores == whole_.cores ||
               (needs.cores <= left_.cores && needs.memoryBytes <= left_.memoryBytes &&
                (needs.gpuBytes <= 0 || gpuFor(needs)));
    }
    void add(const Needs& needs, std::optional<int> gpu, int times) {
        left_.cores += times * needs.cores;
        left_.memoryBytes += times * needs.memoryBytes;
        if (gpu)
            left_.gpuBytes[*gpu] += times * shareOf(*gpu, needs);
    }

private:
    /// Whole bytes, so that taking and giving back leaves no rounding.
    double shareOf(int gpu, const Needs& needs) const {
        return std::floor(std::max(needs.gpuBytes, whole_.gpuBytes[gpu] / needs.gpuSharers));
    }

    const Capacity& whole_;
    Capacity left_;
};
} // namespace

double availableMemory() {
    QFile file("/proc/meminfo");
    file.open(QIODevice::ReadOnly);
    static const QRegularExpression available("MemAvailable:\\s*(\\d+) kB");
    const double kilobytes = available.match(QString::fromLatin1(file.readAll())).captured(1).toDouble();
    return kilobytes > 0 ? 1024 * kilobytes : std::numeric_limits<double>::infinity();
}

void runQueue(const std::vector<QueuedJob>& jobs, const Capacity& capacity, const std::stop_token& stop) {
    std::mutex mutex;
    std::condition_variable_any changed;
    Room room(capacity);
    size_t next = 0;
    const auto mayGoOn = [&] { return next == jobs.size() || room.fits(jobs[next].needs); };
    const auto serve = [&] {
        std::unique_lock lock(mutex);
        while (changed.wait(lock, stop, mayGoOn) && next < jobs.size() && !stop.stop_requested()) {
            const QueuedJob& job = jobs[next++];
            const std::optional<int> gpu = room.gpuFor(job.needs);
            room.add(job.needs, gpu, -1);
            changed.notify_all();
            lock.unlock();
            job.run(gpu);
            lock.lock();
            room.add(job.needs, gpu, 1);
            changed.notify_all();
        }
    };
    std::vector<std::jthread> servers;
    while (servers.size() < std::min<size_t>(capacity.cores, jobs.size()))
        servers.emplace_back(serve);
}

} // namespace bogie
