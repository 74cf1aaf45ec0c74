#pragma once

#include "core/base/files.h"
#include "core/base/hash.h"
#include "core/project/project.h"

#include <QDir>

/// The files by which a cluster job's tasks and its watcher talk.
namespace bogie {

/// The folder is part of the name, so that a copy of a project never takes over the original's job.
struct ClusterJob {
    static QString prefix() { return "bogiescope-"; }
    static ClusterJob of(const Project& project, const Study& study) {
        return {project, hashOf({{"project", QDir(project.folder()).canonicalPath()}, {"study", study.id}})};
    }
    QString name() const { return prefix() + digest; }
    QString folder() const { return project.clusterFolder(digest); }
    void clear() const { QDir(project.clusterFolder(digest, true)).removeRecursively(); }
    QString orderFile() const { return folder() + "/order.json"; }
    QString newsFile(const Run& run) const { return folder() + '/' + run.id + ".json"; }

    Project project;
    QString digest;
};

/// What a task tells of a run that has no result yet.
struct RunNews {
    double progress = 0;
    std::vector<double> losses;
    QString failure;

    void save(const QString& path) const {
        try {
            writeStoredJson(path,
                            {{"progress", progress}, {"losses", jsonArray(losses)}, {"failure", failure}});
        } catch (const Error&) {
            return; // The run matters more than its news.
        }
    }
    static RunNews load(const QString& path) {
        try {
            const QJsonObject json = QFile::exists(path) ? readStoredJson(path) : QJsonObject();
            return {json["progress"].toDouble(), jsonVector<double>(json["losses"]),
                    json["failure"].toString()};
        } catch (const Error&) {
            return {}; // On a shared file system it may be replaced while it is read.
        }
    }
};

} // namespace bogie
