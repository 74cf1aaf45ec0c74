#pragma once

#include <functional>
#include <optional>
#include <stop_token>
#include <vector>

namespace bogie {

struct Needs {
    int cores = 1;
    double memoryBytes = 0;
    double gpuBytes = 0; ///< 0 for no GPU. Some GPU must have as much.
    int gpuSharers = 1;  ///< The most jobs like it that one GPU runs at once.
};

struct Capacity {
    int cores = 1;
    double memoryBytes = 0;
    std::vector<double> gpuBytes;
};

/// The memory that is free now.
double availableMemory();

struct QueuedJob {
    Needs needs;
    /// On a thread of its own, with the number of the GPU that it was given. Must not throw.
    std::function<void(std::optional<int> gpu)> run;
};

/// Starts the jobs in order, as many at once as fit, and returns when all have ended or a stop leaves the
/// rest unstarted.
void runQueue(const std::vector<QueuedJob>& jobs, const Capacity& capacity, const std::stop_token& stop);

} // namespace bogie
