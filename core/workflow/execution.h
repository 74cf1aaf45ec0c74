#pragma once

#include "core/jobs/slurm.h"
#include "core/jobs/worker.h"

namespace bogie {

/// Where a study's runs are trained. It is no part of a run's hash, so any choice finishes what another
/// began.
struct Execution {
    QString device = "auto";
    QString executor = "local";
    slurm::Options slurm;

    static QStringList devices() { return {"auto", "cpu", "cuda"}; }
    static QStringList executors() { return {"local", "slurm"}; }
    bool onCluster() const { return executor == "slurm"; }
    /// For work that stays on this machine whatever the executor.
    QString localDevice() const { return onCluster() ? "auto" : device; }
    void check() const;
    QJsonObject toJson() const;
    static Execution fromJson(const QJsonObject& json);
};

/// The trainer beside this program, or the one in BOGIESCOPE_TRAINER.
QString trainerProgram();

/// The free bytes of each GPU that the choice of device allows. Throws if it demands one and there is none.
std::vector<double> usableGpus(const QString& device, const std::stop_token& stop);

} // namespace bogie
