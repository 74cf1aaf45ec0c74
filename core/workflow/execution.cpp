#include "core/workflow/execution.h"

#include "core/base/json.h"

#include <QFileInfo>
#include <QStandardPaths>

namespace bogie {

void Execution::check() const {
    if (!devices().contains(device))
        throw Error(Tr::tr("the device is auto, cpu or cuda, not “%1”").arg(device));
    if (!executors().contains(executor))
        throw Error(Tr::tr("the executor is local or slurm, not “%1”").arg(executor));
    slurm.check();
}

QJsonObject Execution::toJson() const {
    return {{"device", device}, {"executor", executor}, {"slurm", slurm.toJson()}};
}

Execution Execution::fromJson(const QJsonObject& json) {
    return {json["device"].toString("auto"), json["executor"].toString("local"),
            slurm::Options::fromJson(json["slurm"].toObject())};
}

QString trainerProgram() {
    const QString chosen = qEnvironmentVariable("BOGIESCOPE_TRAINER");
    return chosen.isEmpty() ? "bogiescope-trainer" : QFileInfo(chosen).absoluteFilePath();
}

std::vector<double> usableGpus(const QString& device, const std::stop_token& stop) {
    // Asking costs a start of libtorch, which a machine without NVIDIA's driver is spared.
    if (device == "cpu" || (device == "auto" && QStandardPaths::findExecutable("nvidia-smi").isEmpty()))
        return {};
    auto gpus = jsonVector<double>(runWorker({trainerProgram(), {{"list_gpus", true}}}, stop).value("gpus"));
    if (gpus.empty() && device == "cuda")
        throw Error(Tr::tr("the trainer finds no GPU; it needs an NVIDIA driver and a libtorch with CUDA"));
    return gpus;
}

} // namespace bogie
