#pragma once

#include "widgets/compare/cell_details.h"

#include <QCheckBox>

namespace bogie {

/// A study's accuracy table and curves, above the details of the chosen cell.
class StudyResults : public QWidget {
    Q_OBJECT
public:
    explicit StudyResults(Workspace& workspace);
    void setScores(const Scores& scores);
    /// The cell whose details are shown.
    Cell currentCell() const;
    CellDetails& details() { return *details_; }

private:
    void refresh();
    void choose(const Cell& cell);

    std::optional<Scores> scores_;
    std::optional<Cell> chosen_;
    TablePanel* table_;
    TablePanel* stricter_;
    QCheckBox* published_;
    FigurePanel* curves_;
    CellDetails* details_;
};

} // namespace bogie
