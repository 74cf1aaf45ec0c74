#pragma once

#include "core/base/error.h"

#include <functional>
#include <stop_token>

namespace bogie {

/// Long work's line to its caller: progress goes out, cancellation comes in. Usable from any thread.
struct Task {
    std::stop_token stop;
    std::function<void(double fraction, const QString& activity)> onProgress;
    /// Is requested before `stop` when the caller is only going away. Work on a cluster then goes on.
    std::stop_token leaving;

    void throwIfCancelled() const {
        if (stop.stop_requested())
            throw Cancelled();
    }

    void report(double fraction, const QString& activity = {}) const {
        throwIfCancelled();
        if (onProgress)
            onProgress(fraction, activity);
    }
};

} // namespace bogie
