#pragma once

#include "core/study/scores.h"
#include "widgets/common/table_panel.h"
#include "widgets/common/workspace.h"
#include "widgets/plots/figure_panel.h"

#include <QComboBox>
#include <QScrollArea>
#include <QTabWidget>

namespace bogie {

/// The evidence behind one cell of the accuracy table, a tab for each kind. Only the visible tab is worked
/// out.
class CellDetails : public QTabWidget {
    Q_OBJECT
public:
    explicit CellDetails(Workspace& workspace);
    void setCell(const Scores& scores, const Cell& cell);
    /// The loss curves of the runs in progress, which take the place of the stored ones. Empty when nothing
    /// trains.
    void setLiveLosses(const std::vector<std::pair<QString, std::vector<double>>>& curves);
    void showTraining();
    void showConfusion();

private:
    /// `fill` is called when the tab is in front and its content is out of date.
    void addPage(const QString& title, const QList<QWidget*>& parts, const std::function<void()>& fill);
    void fillCurrent();
    void fillConfusion();
    void fillAllEmbeddings();
    void fillSplit();
    void fillExplanation();
    void requestEmbedding(FigurePanel* panel, int run, const QString& stage);
    FigurePanel* embeddingPanel(const QString& name);
    void openWindow(int window);

    Workspace& workspace_;
    std::optional<Scores> scores_;
    Cell cell_;
    std::vector<std::function<void()>> fillers_;
    std::vector<bool> upToDate_;
    std::vector<Verdict> mistakes_;
    bool live_ = false;

    FigurePanel* confusion_ = new FigurePanel("confusion");
    FigurePanel* embedding_ = nullptr;
    QScrollArea* embeddings_ = new QScrollArea;
    QStringList embeddingKeys_;
    FigurePanel* loss_ = new FigurePanel("loss");
    FigurePanel* splitPicture_ = new FigurePanel("splitPicture");
    FigurePanel* transfer_ = new FigurePanel("transfer");
    QComboBox* explained_ = nullptr;
    QMap<QString, FigurePanel*> explanations_;
};

} // namespace bogie
