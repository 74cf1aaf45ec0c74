#include "core/jobs/slurm.h"

#include "core/base/error.h"

#include <QProcess>
#include <QRegularExpression>

#include <unistd.h>

#include <map>

namespace bogie::slurm {

namespace {
QString outputOf(const QString& command, const QStringList& arguments, const QString& taskProgram = {}) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    // A user's default filters would hide the job, which would then be submitted twice.
    for (const QString& name : environment.keys())
        if (name.startsWith("SQUEUE_") || name.startsWith("SCANCEL_"))
            environment.remove(name);
    environment.insert("BOGIESCOPE_TASK", taskProgram);
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(command, arguments);
    if (!process.waitForStarted())
        throw Error(Tr::tr("cannot start %1: %2").arg(command, Tr::tr("this machine is not a Slurm client")));
    if (!process.waitForFinished(60'000))
        throw Error(Tr::tr("%1 has not answered for a minute").arg(command));
    if (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0)
        throw Error(
            Tr::tr("Slurm refuses: %1").arg(QString::fromUtf8(process.readAllStandardError()).simplified()));
    return QString::fromUtf8(process.readAllStandardOutput());
}

QStringList ownJobsNamed(const QString& name) {
    return {"--user=" + QString::number(getuid()), "--name=" + name};
}

void checkForm(const QString& value, const QString& pattern, const QString& message) {
    if (!value.isEmpty() &&
        !QRegularExpression(QRegularExpression::anchoredPattern(pattern)).match(value).hasMatch())
        throw Error(message.arg(value));
}
} // namespace

void Options::check() const {
    checkForm(gpus, R"(([\w.-]+:)?[1-9]\d*)", Tr::tr("write the GPUs as 1 or a100:1, not “%1”"));
    checkForm(memory, R"([1-9]\d*[MGTmgt]?)", Tr::tr("write the memory as 8G or 500M, not “%1”"));
    checkForm(time, R"((\d+-)?\d+(:\d+){0,2})", Tr::tr("write the time as minutes or as 1:30:00, not “%1”"));
}

QJsonObject Options::toJson() const {
    return {{"partition", partition}, {"account", account}, {"gpus", gpus},
            {"memory", memory},       {"time", time},       {"most_tasks", mostTasks}};
}

Options Options::fromJson(const QJsonObject& json) {
    return {json["partition"].toString(), json["account"].toString(), json["gpus"].toString(),
            json["memory"].toString(),    json["time"].toString(),    json["most_tasks"].toInt()};
}

int taskLimit(const Options& options) {
    static const QRegularExpression limits(R"((?:MaxArraySize\s*=\s*|max_array_tasks=)(\d+))");
    int limit = options.mostTasks > 0 ? options.mostTasks : std::numeric_limits<int>::max();
    for (const QRegularExpressionMatch& match : limits.globalMatch(outputOf("scontrol", {"show", "config"})))
        limit = std::min(limit, match.captured(1).toInt());
    return std::max(limit, 1);
}

void submit(const Array& array, const Options& options) {
    // The program goes by the environment, so that no shell reads its path.
    QStringList arguments{"--wrap=exec \"$BOGIESCOPE_TASK\"",
                          "--export=ALL",
                          "--requeue",
                          "--open-mode=append",
                          "--nodes=1",
                          "--ntasks=1",
                          "--job-name=" + array.name,
                          "--chdir=" + array.folder,
                          "--output=" + array.log,
                          QString("--array=0-%1").arg(array.tasks - 1),
                          QString("--cpus-per-task=%1").arg(array.cores)};
    for (const auto& [option, value] : std::map<QString, QString>{{"--partition=", options.partition},
                                                                  {"--account=", options.account},
                                                                  {"--gres=gpu:", options.gpus},
                                                                  {"--mem=", options.memory},
                                                                  {"--time=", options.time}})
        if (!value.isEmpty())
            arguments << option + value;
    outputOf("sbatch", arguments, array.program);
}

State stateOf(const QString& name) {
    static const QStringList endings{"BOOT_FAIL", "CANCELLED",     "COMPLETED", "DEADLINE", "FAILED",
                                     "NODE_FAIL", "OUT_OF_MEMORY", "PREEMPTED", "TIMEOUT"};
    const QString listing = outputOf("squeue", ownJobsNamed(name) << "--noheader"
                                                                  << "--all"
                                                                  << "--states=all"
                                                                  << "--format=%F|%T|%r");
    std::map<qint64, QStringList> statesByArray;
    State state;
    for (const QString& line : listing.split('\n', Qt::SkipEmptyParts)) {
        const QStringList fields = line.split('|');
        statesByArray[fields[0].toLongLong()] << fields.value(1);
        state.active = state.active || !endings.contains(fields.value(1));
        if (fields.value(1) == "PENDING" && fields.value(2) != "None")
            state.detail = fields.value(2);
    }
    QStringList states = statesByArray.empty() ? QStringList() : statesByArray.rbegin()->second;
    state.running = static_cast<int>(states.count("RUNNING"));
    state.cancelled = states.contains("CANCELLED");
    state.preempted =
        states.contains("PREEMPTED") || states.contains("NODE_FAIL") || states.contains("BOOT_FAIL");
    states.removeAll("COMPLETED");
    states.removeDuplicates();
    if (!state.active)
        state.detail = states.join(", ");
    return state;
}

void cancel(const QString& name) {
    outputOf("scancel", ownJobsNamed(name));
}

} // namespace bogie::slurm
