#pragma once

#include "core/project/project.h"
#include "core/report/figure.h"

namespace bogie {

/// One step of a report. What it has of these parts stands in this order.
struct Block {
    QString heading;
    QString text;
    QString command; ///< Set in a fixed-width font.
    std::optional<Table> table;
    std::vector<Figure> panels; ///< Lettered if there are several.
    QString caption;            ///< Of the table or the figure.
};

struct Document {
    QString title;
    std::vector<Block> blocks;
};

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
std::vector<Pin> loadPins(const Project& project);
void savePins(const Project& project, const std::vector<Pin>& pins);

/// Of the pins, or if there are none of the whole project. Both end with how to reproduce the results.
Document reportOf(const Project& project, const Task& task);
Document completeReport(const Project& project, const Task& task);

} // namespace bogie
