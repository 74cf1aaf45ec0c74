#include "core/base/files.h"

#include "core/base/error.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QJsonDocument>
#include <QSaveFile>
#include <QScopeGuard>
#include <QUuid>

#include <unistd.h>

namespace bogie {

namespace {
constexpr char32_t escapedBytes = 0xF700;

Error writeError(const QString& path, const QString& cause) {
    return Error(Tr::tr("cannot write %1: %2").arg(path, cause));
}
} // namespace

QString pathFromBytes(const std::string& bytes) {
    QStringList parts;
    for (const QByteArray& part : QByteArray::fromStdString(bytes).split('/')) {
        QString text = part.isValidUtf8() ? QString::fromUtf8(part) : QString::fromLatin1(part);
        for (qsizetype at = 0; at < text.size() && !part.isValidUtf8(); ++at)
            text[at] = text[at].unicode() < 0x80 ? text[at] : QChar(escapedBytes + text[at].unicode());
        parts << text;
    }
    return parts.join('/');
}

std::string pathBytes(const QString& path) {
    std::string bytes;
    for (const char32_t character : path.toUcs4())
        bytes += character >= escapedBytes + 0x80 && character <= escapedBytes + 0xFF
                     ? std::string(1, static_cast<char>(character - escapedBytes))
                     : QString::fromUcs4(&character, 1).toStdString();
    return bytes;
}

QByteArray readFile(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Error(Tr::tr("cannot read %1: %2").arg(path, file.errorString()));
    return file.readAll();
}

void writeFile(const QString& path, const std::function<void(QIODevice&)>& write) {
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        throw writeError(path, file.errorString());
    write(file);
    // commit() overlooks a failure of its own last flush.
    if (!file.flush() || !file.commit())
        throw writeError(path, file.errorString());
}

void writeFile(const QString& path, const QByteArray& bytes) {
    writeFile(path, [&](QIODevice& file) { file.write(bytes); });
}

void writeFileByPath(const QString& path, const std::function<void(const QString&)>& write) {
    const QString temporary = path + '.' + QUuid::createUuid().toString(QUuid::Id128).left(8);
    QFile probe(temporary);
    if (!probe.open(QIODevice::WriteOnly))
        throw writeError(path, probe.errorString());
    probe.close();
    const auto cleanUp = qScopeGuard([&] { QFile::remove(temporary); });
    write(temporary);
    publishFile(temporary, path);
}

void publishFile(const QString& temporaryPath, const QString& path) {
    QFile file(temporaryPath);
    if (!file.open(QIODevice::ReadOnly) || fsync(file.handle()) != 0 ||
        std::rename(QFile::encodeName(temporaryPath), QFile::encodeName(path)) != 0)
        throw writeError(path, qt_error_string(errno));
}

void makeFolder(const QString& path) {
    if (!QDir().mkpath(path))
        throw Error(Tr::tr("cannot create the folder %1: %2").arg(path, qt_error_string(errno)));
}

void checkStorageFormat(const QString& path, int format) {
    if (format > storageFormat)
        throw Error(Tr::tr("%1 has format version %2, and this Bogiescope reads up to %3; update Bogiescope")
                        .arg(path, QString::number(format), QString::number(storageFormat)));
    if (format < 1)
        throw Error(Tr::tr("%1 is damaged or was not written by Bogiescope").arg(path));
}

QJsonObject readStoredJson(const QString& path) {
    QJsonObject content = QJsonDocument::fromJson(readFile(path)).object();
    checkStorageFormat(path, content.take("format").toInt());
    return content;
}

void writeStoredJson(const QString& path, QJsonObject content) {
    content["format"] = storageFormat;
    // QSaveFile would write through a link, which someone else's project could point anywhere.
    if (QFileInfo(path).isSymLink())
        QFile::remove(path);
    writeFile(path, QJsonDocument(content).toJson(QJsonDocument::Compact) + '\n');
}

} // namespace bogie
