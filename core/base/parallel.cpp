#include "core/base/parallel.h"

#include <QThread>

#include <atomic>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

namespace bogie {

int coreCount() {
    const int chosen = qEnvironmentVariableIntValue("BOGIESCOPE_THREADS");
    return chosen > 0 ? chosen : QThread::idealThreadCount();
}

void parallelFor(int64_t count, const std::function<void(int64_t)>& work, int threads) {
    thread_local bool sharingWork = false;
    const int64_t helperCount = sharingWork ? 0 : std::min<int64_t>(threads, count) - 1;
    std::atomic<int64_t> next = 0;
    std::exception_ptr failure;
    std::once_flag firstFailure;
    const auto drain = [&] {
        const bool before = std::exchange(sharingWork, sharingWork || helperCount > 0);
        try {
            for (int64_t index = next++; index < count; index = next++)
                work(index);
        } catch (...) {
            next = count;
            std::call_once(firstFailure, [&] { failure = std::current_exception(); });
        }
        sharingWork = before;
    };
    {
        std::vector<std::jthread> helpers;
        for (int64_t helper = 0; helper < helperCount; ++helper)
            helpers.emplace_back(drain);
        drain();
    }
    if (failure)
        std::rethrow_exception(failure);
}

} // namespace bogie
