#include "core/project/project.h"

#include "core/base/files.h"
#include "core/base/hash.h"
#include "core/base/json.h"
#include "core/project/sample_store.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QJsonDocument>
#include <QSet>

namespace bogie {

namespace {
const QString catalogueName = "bogiescope.json";

std::unique_ptr<QLockFile> lockCatalogue(const QString& folder) {
    auto lock = std::make_unique<QLockFile>(folder + "/bogiescope.lock");
    if (lock->tryLock(40'000))
        return lock;
    throw Error(lock->error() == QLockFile::LockFailedError
                    ? Tr::tr("another program has held the project %1 for too long").arg(folder)
                    : Tr::tr("cannot write to %1: the disk is full or the folder is read-only").arg(folder));
}

/// A link in someone else's project must not lead a write out of it.
void makeOwnFolder(const QString& path) {
    if (QFileInfo(path).isSymLink())
        throw Error(Tr::tr("%1 is a link, and a project writes only inside its own folder").arg(path));
    makeFolder(path);
}
} // namespace

Scratch::Scratch(const QString& parentFolder)
    : folder_(parentFolder + "/bogiescope-XXXXXX"), inUse_(folder_.filePath("in-use")) {
    if (!folder_.isValid() || !inUse_.tryLock())
        throw Error(
            Tr::tr("cannot write to %1: the disk is full or the folder is read-only").arg(parentFolder));
    for (const QFileInfo& other :
         QDir(parentFolder).entryInfoList({"bogiescope-??????"}, QDir::Dirs | QDir::NoSymLinks)) {
        QLockFile abandoned(other.filePath() + "/in-use");
        // Whether an owner on another machine lives cannot be told, so it gets a long time.
        abandoned.setStaleLockTime(std::chrono::days(14));
        if (QFileInfo::exists(abandoned.fileName()) && abandoned.tryLock())
            QDir(other.filePath()).removeRecursively();
    }
}

bool Project::existsAt(const QString& folder) {
    return QFileInfo::exists(folder + '/' + catalogueName);
}

Project Project::open(const QString& folder) {
    if (!existsAt(folder))
        throw Error(Tr::tr("%1 is not a Bogiescope project; importing into it creates one").arg(folder));
    return Project(QDir(folder).absolutePath());
}

Project Project::openOrCreate(const QString& folder) {
    if (!existsAt(folder)) {
        makeFolder(folder);
        const auto lock = lockCatalogue(folder);
        if (!existsAt(folder))
            writeStoredJson(folder + '/' + catalogueName, {{"recordings", QJsonArray()}});
    }
    return open(folder);
}

std::vector<Recording> Project::recordings() const {
    return jsonVector<Recording>(readStoredJson(path(catalogueName))["recordings"]);
}

std::vector<Recording>
Project::updateRecordings(const std::function<void(std::vector<Recording>&)>& change) const {
    const auto lock = lockCatalogue(folder_);
    std::vector<Recording> list = recordings();
    change(list);
    writeStoredJson(path(catalogueName), {{"recordings", jsonArray(list)}});
    return list;
}

QString Project::digestPath(const QString& subfolder, const QString& digest, const QString& suffix) const {
    if (!isDigest(digest))
        throw Error(Tr::tr("the project %1 is damaged: “%2” is not a name that it could have stored")
                        .arg(folder_, digest));
    return path(subfolder + '/' + digest + suffix);
}

void Project::adoptSamples(const QString& scratchFile, Recording& recording) const {
    recording.data = dataDigest(recording);
    makeOwnFolder(path("samples"));
    publishFile(scratchFile, digestPath("samples", recording.data, ".h5"));
}

void Project::discardUnusedSamples(const QStringList& dataDigests) const {
    const auto lock = lockCatalogue(folder_);
    QSet<QString> unused(dataDigests.begin(), dataDigests.end());
    for (const Recording& recording : recordings())
        unused.remove(recording.data);
    for (const QString& id : studyIds())
        for (const Recording& recording : study(id).data.recordings)
            unused.remove(recording.data);
    makeOwnFolder(path("samples"));
    for (const QString& digest : unused)
        QFile::remove(digestPath("samples", digest, ".h5"));
}

SignalPtr Project::signal(const Recording& recording, const Channel& channel) const {
    if (channel.rate <= 0)
        throw Error(Tr::tr("%1 has no sample rate yet; enter it on the Recordings page").arg(recording.name));
    const QString file = digestPath("samples", recording.data, ".h5");
    try {
        return openStoredChannel(file, channel);
    } catch (const Error& error) {
        throw Error(Tr::tr("cannot read the stored samples of %1 (%2): %3; import the file again")
                        .arg(recording.name, file, messageOf(error)));
    }
}

SignalOpener Project::opener() const {
    return [*this](const Recording& recording, const Channel& channel) { return signal(recording, channel); };
}

QStringList Project::studyIds() const {
    QStringList ids;
    for (const QFileInfo& file : QDir(path("studies")).entryInfoList({"*.json"}, QDir::Files, QDir::Time))
        if (isDigest(file.completeBaseName()))
            ids << file.completeBaseName();
    return ids;
}

Study Project::study(const QString& id) const {
    return Study::fromJson(readStoredJson(digestPath("studies", id, ".json")));
}

void Project::saveStudy(const Study& study) const {
    makeOwnFolder(path("studies"));
    writeStoredJson(digestPath("studies", study.id, ".json"), study.toJson());
}

QJsonObject Project::pinned(const QString& digest) const {
    return readStoredJson(digestPath("pins", digest, ".json"));
}

void Project::savePinned(const QString& digest, const QJsonObject& content) const {
    makeOwnFolder(path("pins"));
    writeStoredJson(digestPath("pins", digest, ".json"), content);
}

QString Project::digestFolder(const QString& subfolder, const QString& digest, bool forWriting) const {
    QString folder = digestPath(subfolder, digest, {});
    if (forWriting) {
        makeOwnFolder(path(subfolder));
        makeOwnFolder(folder);
    }
    return folder;
}

QString Project::runFile(const QString& run, const QString& name, bool forWriting) const {
    return digestFolder("runs", run, forWriting) + '/' + name;
}

QString Project::clusterFolder(const QString& job, bool forWriting) const {
    return digestFolder("cluster", job, forWriting);
}

std::optional<RunResult> Project::result(const QString& run) const {
    const QString file = runFile(run, "result.json");
    const QJsonObject stored =
        QFileInfo::exists(file) ? QJsonDocument::fromJson(readFile(file)).object() : QJsonObject();
    if (!stored.contains("format"))
        return std::nullopt;
    checkStorageFormat(file, stored["format"].toInt());
    return RunResult::fromJson(stored);
}

QJsonObject Project::storedSettings(const QString& name) const {
    const QString file = path("settings/" + name + ".json");
    return QFileInfo::exists(file) ? readStoredJson(file) : QJsonObject();
}

QJsonObject Project::settings(const QString& name) const {
    try {
        return storedSettings(name);
    } catch (const Error&) {
        return {};
    }
}

void Project::saveSettings(const QString& name, const QJsonObject& settings) const {
    makeOwnFolder(path("settings"));
    writeStoredJson(path("settings/" + name + ".json"), settings);
}

std::unique_ptr<Scratch> Project::scratch() const {
    makeOwnFolder(path("scratch"));
    return std::make_unique<Scratch>(path("scratch"));
}

} // namespace bogie
