#pragma once

#include <functional>
#include <stop_token>
#include <vector>

namespace bogie {

struct Resources {
    int cores = 1;
    double memoryBytes = 0;
};

/// The cores that may be used, and the memory that is free now.
Resources availableResources();

struct QueuedJob {
    Resources needs;
    std::function<void()> run; ///< On a thread of its own. Must not throw.
};

/// Starts the jobs in order, as many at once as fit, and returns when all have ended or a stop leaves the
/// rest unstarted.
void runQueue(const std::vector<QueuedJob>& jobs, Resources capacity, const std::stop_token& stop);

} // namespace bogie
