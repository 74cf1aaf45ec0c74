#pragma once

#include "core/formats/read.h"

namespace bogie {

/// What can be saved as a recipe and replayed on other files.
struct ImportSettings {
    ReadOptions read;
    QStringList components; ///< Only files of these are taken; all if empty.
    QString pattern;        ///< Derives columns from each path, as in "{label}_{rpm}.mat".
    Metadata columns;       ///< Given to every file.

    static ImportSettings load(const QString& path);
    void save(const QString& path) const;
};

/// One recording to be.
struct ImportItem {
    QString path;
    Metadata
        columns;     ///< What the user states, by manifest, pattern or hand. It overrides what the file says.
    QString problem; ///< Why it cannot be imported, if that is known already.
};

/// Reads a row a recording. Throws if the manifest itself cannot be read.
std::vector<ImportItem> manifestItems(const QString& manifest, const ImportSettings& settings);
/// Takes files, folders with all that is below them, and manifests. A folder's manifest.csv describes the
/// files that it lists.
std::vector<ImportItem> importItems(const QStringList& paths, const ImportSettings& settings,
                                    const Task& task);

/// Keeps all if `components` is empty.
void keepComponents(std::vector<ImportItem>& items, const QStringList& components);
/// Throws if a value does not suit the recording.
void applyColumns(Recording& recording, const Metadata& columns);
/// The columns that are known of an item before it is read.
Metadata expectedColumns(const ImportItem& item);

/// Writes a manifest that imports the recordings again as they are.
void writeManifest(const QString& path, const std::vector<Recording>& recordings);

} // namespace bogie
