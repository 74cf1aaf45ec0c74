#pragma once

#include "core/report/document.h"

namespace bogie {

/// A figure or table that the user has set aside for the report, as it was then.
struct Pin {
    QString caption;
    QStringList contents; ///< The digests of a table, or of a figure's panels.
    bool isTable = false;

    QJsonObject toJson() const;
    static Pin fromJson(const QJsonObject& json);
};

/// Stores the block's table or panels, but does not list the pin yet.
Pin storePin(const Project& project, const Block& block);
Block pinnedBlock(const Project& project, const Pin& pin);
/// Both throw if the stored list is damaged or newer, so that it is never replaced unread.
std::vector<Pin> loadPins(const Project& project);
void savePins(const Project& project, const std::vector<Pin>& pins);

} // namespace bogie
