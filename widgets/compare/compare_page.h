#pragma once

#include "core/workflow/execution.h"
#include "widgets/compare/study_form.h"
#include "widgets/compare/study_results.h"

#include <QTimer>

namespace bogie {

/// Which model is best here, with how little data, and can I believe the figure?
class ComparePage : public QWidget {
    Q_OBJECT
public:
    explicit ComparePage(Workspace& workspace);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Shown {
        Scores scores;
        bool outdated = false;
    };
    QWidget* makeSetUpColumn();
    QWidget* makePlanPage();
    QWidget* makeResultsPage();
    void plan();
    void start(const std::shared_ptr<const Study>& study, const Execution& execution);
    void loadStudies();
    void list(const Scores& scores);
    void openStudy(const QString& id);
    void display(Shown shown);
    void showRunning();
    void addLoss(const QString& studyId, const QString& runTitle, double loss);
    void exportAll();
    void saveChosenModel();
    void withStudyFile(bool saving);
    void updateButtons();

    Workspace& workspace_;
    StudyForm* form_ = new StudyForm;
    QLabel* summary_ = plainLabel();
    QPushButton* start_ = nullptr;
    QTabWidget* pages_ = new QTabWidget;
    QLabel* planNotes_ = plainLabel();
    TablePanel* counts_ = new TablePanel("windowCounts");
    FigurePanel* planPicture_ = new FigurePanel("planPicture");
    QComboBox* studies_ = comboBox("studies");
    QPushButton* resume_ = nullptr;
    QLabel* resultNotes_ = plainLabel();
    StudyResults* results_;

    bool recordingsChanged_ = true;
    bool firstShow_ = true;
    std::shared_ptr<const Study> planned_;
    std::optional<Shown> shown_;
    std::optional<Scores> running_;
    std::vector<std::pair<QString, std::vector<double>>> liveLosses_;
    QTimer redrawLosses_;
    LatestJob planning_;
    LatestJob listing_;
    LatestJob opening_;
};

} // namespace bogie
