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

/// Of the pins, or if there are none of the whole project. Both end with how to reproduce the results.
Document reportOf(const Project& project, const Task& task);
Document completeReport(const Project& project, const Task& task);

} // namespace bogie
