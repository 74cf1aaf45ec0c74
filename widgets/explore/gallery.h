#pragma once

#include "widgets/common/latest_job.h"
#include "widgets/common/workspace.h"
#include "widgets/plots/figure_view.h"

#include <QTableWidget>

class QComboBox;

namespace bogie {

/// One view of a recording of every class in every working condition. Cells are drawn as they come into
/// sight.
class Gallery : public QWidget {
    Q_OBJECT
public:
    explicit Gallery(Workspace& workspace);
    void setSource(const QStringList& ids, const QString& channel, const ViewSettings& settings);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void rebuild();
    void drawNextCell();

    Workspace& workspace_;
    QComboBox* view_;
    QTableWidget* grid_;
    QStringList ids_;
    QString channel_;
    ViewSettings settings_;
    std::unique_ptr<FigureView> painter_;
    LatestJob job_;
};

} // namespace bogie
