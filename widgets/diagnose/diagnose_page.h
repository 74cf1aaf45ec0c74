#pragma once

#include "widgets/common/table_panel.h"
#include "widgets/diagnose/diagnosis_form.h"
#include "widgets/plots/figure_panel.h"
#include "widgets/recordings/recording_list.h"

namespace bogie {

/// Verdicts on the selected recordings or on files, and the evidence for the chosen one.
class DiagnosePage : public QWidget {
    Q_OBJECT
public:
    DiagnosePage(Workspace& workspace, RecordingList& list);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeEvidence();
    /// Of the files if there are any, or else of the selected recordings.
    void refresh();
    void diagnoseMany(const QStringList& ids, const QStringList& paths);
    Work diagnosing(const QStringList& ids, const QStringList& paths);
    void showResults(std::vector<Diagnosed> results);
    void showEvidence(size_t index);
    void showOnly(const QString& message, bool problem);

    Workspace& workspace_;
    RecordingList& list_;
    DiagnosisForm* form_ = new DiagnosisForm;
    TablePanel* verdicts_ = new TablePanel("verdicts");
    QLabel* verdict_ = plainLabel();
    QLabel* reason_ = plainLabel();
    QPushButton* copy_ = nullptr;
    std::array<FigurePanel*, 2> figures_{new FigurePanel("evidence"), new FigurePanel("likeness")};
    TablePanel* lines_ = new TablePanel("evidenceTable");
    QStringList paths_;
    std::vector<Diagnosed> results_;
    bool stale_ = true;
    int request_ = 0;
    LatestJob diagnosing_;
};

} // namespace bogie
