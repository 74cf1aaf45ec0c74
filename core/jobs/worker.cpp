#include "core/jobs/worker.h"

#include <QDir>
#include <QElapsedTimer>
#include <QJsonDocument>
#include <QProcess>
#include <QScopeGuard>

#include <sys/prctl.h>
#include <unistd.h>

#include <csignal>

namespace bogie {

namespace {
void startWorker(QProcess& process, const WorkerCall& call) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("BOGIESCOPE_THREADS", QString::number(call.threads));
    environment.insert("OMP_NUM_THREADS", QString::number(call.threads));
    environment.insert("OPENBLAS_NUM_THREADS", QString::number(call.threads));
    // Idle threads spin briefly, so that they do not starve the window or another run.
    environment.insert("KMP_BLOCKTIME", "200us");
    environment.insert("GOMP_SPINCOUNT", "20000");
    // Huge pages make the large networks up to a third faster.
    environment.insert("GLIBC_TUNABLES", "glibc.malloc.hugetlb=1");
    process.setProcessEnvironment(environment);
    process.setChildProcessModifier([parent = getpid()] {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        if (getppid() != parent)
            _exit(1);
        [[maybe_unused]] const int niceness = nice(10);
    });
    process.start(programPath(call.program), call.arguments);
    if (!process.waitForStarted())
        throw Error(Tr::tr("cannot start %1: %2").arg(process.program(), process.errorString()));
    process.write(QJsonDocument(call.request).toJson(QJsonDocument::Compact));
    process.closeWriteChannel();
}

Error failureOf(QProcess& process) {
    if (process.exitStatus() == QProcess::CrashExit) {
        return Error(Tr::tr(
            "its worker process crashed or was killed, perhaps by a damaged file or for lack of memory"));
    }
    if (process.exitCode() == ENOMEM)
        return Error(
            Tr::tr("its worker process ran out of memory; close other programs, or choose a smaller batch"));
    const QString complaint =
        QString::fromUtf8(process.readAllStandardError()).section("\nException raised", 0, 0).trimmed();
    return Error(complaint.isEmpty() ? Tr::tr("its worker process ended without a result")
                                     : complaint.right(2000));
}
} // namespace

QString programPath(const QString& program) {
    return QDir(QCoreApplication::applicationDirPath()).absoluteFilePath(program);
}

QJsonObject runWorker(const WorkerCall& call, const std::stop_token& stop) {
    QProcess process;
    startWorker(process, call);
    const auto endWorker = qScopeGuard([&] {
        process.kill();
        process.waitForFinished();
    });
    QElapsedTimer silence;
    silence.start();
    for (;;) {
        const bool ended = process.state() == QProcess::NotRunning;
        if (stop.stop_requested())
            throw Cancelled();
        while (process.canReadLine()) {
            const QJsonObject event = QJsonDocument::fromJson(process.readLine()).object();
            if (event.contains("result"))
                return event["result"].toObject();
            if (call.onEvent)
                call.onEvent(event);
            silence.restart();
        }
        if (ended)
            throw failureOf(process);
        if (call.silenceLimitSeconds > 0 && silence.hasExpired(1000L * call.silenceLimitSeconds))
            throw Error(Tr::tr("its worker process made no progress for %1 s and was stopped")
                            .arg(call.silenceLimitSeconds));
        process.waitForReadyRead(50);
    }
}

} // namespace bogie
