#pragma once

#include "widgets/common/latest_job.h"
#include "widgets/plots/figure_view.h"

#include <QLabel>
#include <QToolButton>

namespace bogie {

/// A plot that is worked out in the background while it is visible, and can be exported.
class FigurePanel : public QWidget {
    Q_OBJECT
public:
    /// Called on a background thread, with the size of the plot area in pixels.
    using Maker = std::function<Figure(QSize size, bool coarse, const Task& task)>;
    enum class Cost {
        Fixed, ///< Does not depend on the size.
        Quick, ///< Is made again on a resize, and always runs to its end.
        CoarseFirst,
    };

    explicit FigurePanel(const QString& name, FigureView::Look look = FigureView::Look::Plain);
    void request(Maker maker, Cost cost = Cost::Fixed);
    void showFigure(Figure figure);
    void showMessage(const QString& message);
    FigureView* view() const { return view_; }
    /// Whether what it shows is the exact answer to the last request, or it is hidden.
    bool isSettled() const { return !quickJob_.isBusy() && !slowJob_.isBusy(); }
    void openExportDialog();

signals:
    void figureShown(bool coarse);

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void compute();
    Work making(bool coarse);
    void display(Figure figure, bool coarse);
    void displayMessage(const QString& message, bool problem);

    FigureView* view_;
    QLabel* message_;
    QToolButton* exportButton_;
    Maker maker_;
    Cost cost_ = Cost::Fixed;
    bool stale_ = false;
    LatestJob quickJob_{LatestJob::Mode::LetFinish};
    LatestJob slowJob_{LatestJob::Mode::Yielding};
    LatestJob exportJob_;
};

} // namespace bogie
