#pragma once

#include "core/base/files.h"
#include "core/study/result.h"
#include "core/study/study.h"

#include <QLockFile>
#include <QTemporaryDir>

namespace bogie {

/// A folder for work in progress. It goes when its owner does, or with the next one if its owner was killed.
class Scratch {
public:
    explicit Scratch(const QString& parentFolder);
    QString file(const QString& name) const { return folder_.filePath(name); }

private:
    QTemporaryDir folder_;
    QLockFile inUse_;
};

/// The way to a project's folder. It holds no state, so copies are cheap and any thread or process may use
/// one.
class Project {
public:
    static Project open(const QString& folder);
    static Project openOrCreate(const QString& folder);
    static bool existsAt(const QString& folder);
    const QString& folder() const { return folder_; }

    std::vector<Recording> recordings() const;
    /// Reads, changes and writes the list under a lock, and returns the new list.
    std::vector<Recording> updateRecordings(const std::function<void(std::vector<Recording>&)>& change) const;
    /// Moves a finished sample file in, and sets the recording's `data`.
    void adoptSamples(const QString& scratchFile, Recording& recording) const;
    /// Deletes those of the sample files that no recording or study uses.
    void discardUnusedSamples(const QStringList& dataDigests) const;
    SignalPtr signal(const Recording& recording, const Channel& channel) const;

    SignalOpener opener() const;

    /// Newest first.
    QStringList studyIds() const;
    Study study(const QString& id) const;
    void saveStudy(const Study& study) const;
    /// Nothing if the run has not finished, or its result is damaged and must be run again.
    std::optional<RunResult> result(const QString& run) const;
    /// A file in the run's folder, which this creates if `forWriting`.
    QString runFile(const QString& run, const QString& name, bool forWriting = false) const;
    /// Where a cluster job's tasks find their work and leave their news.
    QString clusterFolder(const QString& job, bool forWriting = false) const;

    /// What a page wants to find again. Empty if there is none or it is damaged.
    QJsonObject settings(const QString& name) const;
    /// For the user's own work, where damage is an error.
    QJsonObject storedSettings(const QString& name) const;
    void saveSettings(const QString& name, const QJsonObject& settings) const;
    /// A figure or table of the report, by its digest.
    QJsonObject pinned(const QString& digest) const;
    void savePinned(const QString& digest, const QJsonObject& content) const;
    std::unique_ptr<Scratch> scratch() const;

private:
    explicit Project(QString folder) : folder_(std::move(folder)) {}
    QString path(const QString& relative) const { return folder_ + '/' + relative; }
    /// Digests come from stored files, which may be someone else's, so they are checked before they become
    /// paths.
    QString digestPath(const QString& subfolder, const QString& digest, const QString& suffix) const;
    QString digestFolder(const QString& subfolder, const QString& digest, bool forWriting) const;

    QString folder_;
};

} // namespace bogie
