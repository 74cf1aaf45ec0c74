#pragma once

#include <QIODevice>
#include <QJsonObject>

#include <functional>

namespace bogie {

/// A path whose bytes need not be UTF-8. Other bytes become private-use characters, which `pathBytes` turns
/// back.
QString pathFromBytes(const std::string& bytes);
std::string pathBytes(const QString& path);

QByteArray readFile(const QString& path);

/// Writes a temporary file, syncs it and renames it, so that `path` is always whole.
void writeFile(const QString& path, const std::function<void(QIODevice&)>& write);
void writeFile(const QString& path, const QByteArray& bytes);

/// As `writeFile`, for libraries that want a path to write to.
void writeFileByPath(const QString& path, const std::function<void(const QString& temporaryPath)>& write);

/// Syncs a finished file and gives it its final name.
void publishFile(const QString& temporaryPath, const QString& path);
void makeFolder(const QString& path);

/// The version that every stored file carries.
constexpr int storageFormat = 1;
void checkStorageFormat(const QString& path, int format);
QJsonObject readStoredJson(const QString& path);
void writeStoredJson(const QString& path, QJsonObject content);

} // namespace bogie
