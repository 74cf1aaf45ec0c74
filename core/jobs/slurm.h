#pragma once

#include <QJsonObject>
#include <QString>

/// Slurm's commands. A job is known by its name among the user's own, so no stored number can lead to
/// another.
namespace bogie::slurm {

/// Empty or 0 leaves a choice to the cluster.
struct Options {
    QString partition;
    QString account;
    QString gpus;   ///< For each task, as "1" or "a100:1".
    QString memory; ///< For each task, as "8G".
    QString time;   ///< For each task, as "1:30:00".
    int mostTasks = 0;

    void check() const;
    QJsonObject toJson() const;
    static Options fromJson(const QJsonObject& json);
};

struct Array {
    QString name;
    QString program; ///< Runs with no arguments in `folder`.
    QString folder;
    QString log; ///< Relative to `folder`; %a stands for the task's number.
    int tasks = 1;
    int cores = 1;
};

/// Of the newest array with a name.
struct State {
    bool active = false;
    bool cancelled = false;
    bool preempted = false; ///< A task lost its node through no fault of its own.
    int running = 0;
    QString detail; ///< Why tasks wait, or else how they ended, in Slurm's words.
};

/// The most tasks that one array may have.
int taskLimit(const Options& options);
void submit(const Array& array, const Options& options);
State stateOf(const QString& name);
void cancel(const QString& name);

} // namespace bogie::slurm
