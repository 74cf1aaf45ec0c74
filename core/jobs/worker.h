#pragma once

#include "core/base/task.h"

#include <QJsonObject>

namespace bogie {

struct WorkerCall {
    QString program; ///< A name in the folder of this program.
    QJsonObject request;
    std::function<void(const QJsonObject& event)> onEvent;
    int threads = 1;
    int silenceLimitSeconds =
        0; ///< Without an event for this long, the worker counts as hung. 0 for no limit.
    QStringList arguments;
};

/// Starts a worker process, hands it the request and waits for its "result" event. A stop request kills it at
/// once. Throws with the cause if it fails, crashes or hangs. The worker ends when the calling thread does.
QJsonObject runWorker(const WorkerCall& call, const std::stop_token& stop);

} // namespace bogie
