#pragma once

#include "core/base/task.h"

#include <QJsonObject>

namespace bogie {

struct WorkerCall {
    QString program; ///< As for `programPath`.
    QJsonObject request;
    std::function<void(const QJsonObject& event)> onEvent;
    int threads = 1;
    int silenceLimitSeconds = 0; ///< Without an event for so long, the worker counts as hung.
    QStringList arguments;
};

/// Of a name in the folder of this program. An absolute path stays as it is.
QString programPath(const QString& program);

/// Starts a worker process, hands it the request and waits for its "result" event. A stop request kills it at
/// once. Throws with the cause if it fails, crashes or hangs. The worker ends when the calling thread does.
QJsonObject runWorker(const WorkerCall& call, const std::stop_token& stop);

} // namespace bogie
