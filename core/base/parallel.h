#pragma once

#include <cstdint>
#include <functional>

namespace bogie {

/// The cores that this process may use, or BOGIESCOPE_THREADS where that is set.
int coreCount();

/// Calls `work` for each index below `count`, on up to `threads` threads, and rethrows the first exception.
/// A nested call runs on its caller's thread.
void parallelFor(int64_t count, const std::function<void(int64_t index)>& work, int threads = coreCount());

} // namespace bogie
