#include "widgets/plots/figure_panel.h"

#include "widgets/common/controls.h"
#include "widgets/plots/export_dialog.h"

#include <QMessageBox>
#include <QToolButton>
#include <QVBoxLayout>

namespace bogie {

FigurePanel::FigurePanel(const QString& name, FigureView::Look look)
    : view_(new FigureView(look)), message_(plainLabel()), exportButton_(new QToolButton(view_)) {
    setObjectName(name);
    setMinimumSize(160, look == FigureView::Look::Lane ? 56 : 150);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    message_->setAlignment(Qt::AlignCenter);
    message_->setMargin(12);
    view_->hide();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(view_);
    layout->addWidget(message_);

    exportButton_->setObjectName("exportFigure");
    exportButton_->setText(Tr::tr("Export…"));
    exportButton_->setFocusPolicy(Qt::TabFocus);
    exportButton_->setAutoRaise(true);
    exportButton_->setCursor(Qt::ArrowCursor);
    exportButton_->adjustSize();
    connect(exportButton_, &QToolButton::clicked, this, &FigurePanel::openExportDialog);
}

void FigurePanel::request(Maker maker, Cost cost) {
    maker_ = std::move(maker);
    cost_ = cost;
    if (cost == Cost::Fixed)
        displayMessage(Tr::tr("Working…"), false); // The last figure would pass for the answer.
    compute();
}

void FigurePanel::showFigure(Figure figure) {
    showMessage({});
    display(std::move(figure), false);
}

void FigurePanel::showMessage(const QString& message) {
    maker_ = {};
    quickJob_.cancel();
    slowJob_.cancel();
    if (!message.isEmpty())
        displayMessage(message, false);
}

void FigurePanel::compute() {
    stale_ = !isVisible();
    slowJob_.cancel();
    if (stale_ || !maker_)
        return;
    (cost_ == Cost::Fixed ? slowJob_ : quickJob_)
        .start(making(cost_ == Cost::CoarseFirst),
               [this](const QString& message) { displayMessage(message, true); });
}

Work FigurePanel::making(bool coarse) {
    view_->setViewport(rect());
    // A coarse map is stretched anyway, and a small one is quicker to colour.
    const QSize size(qRound(view_->plotSize().width() * devicePixelRatioF()),
                     view_->plotSize().height() / (coarse ? 2 : 1));
    return [this, coarse, size, maker = maker_](const Task& task) {
        return [this, coarse, figure = std::make_shared<Figure>(maker(size, coarse, task))] {
            display(std::move(*figure), coarse);
            if (coarse && !quickJob_.hasWaiting() && maker_)
                slowJob_.start(making(false),
                               [this](const QString& message) { displayMessage(message, true); });
        };
    };
}

void FigurePanel::display(Figure figure, bool coarse) {
    setAccessibleName(figure.title);
    message_->hide();
    view_->show();
    view_->setFigure(std::move(figure));
    emit figureShown(coarse);
}

void FigurePanel::displayMessage(const QString& message, bool problem) {
    view_->hide();
    message_->show();
    problem ? showAsProblem(message_, message) : showAsNote(message_, message);
}

void FigurePanel::openExportDialog() {
    const OnFailure complain = [this](const QString& message) {
        auto* box = new QMessageBox(QMessageBox::Warning, Tr::tr("Export"), message, QMessageBox::Ok, this);
        box->setTextFormat(Qt::PlainText);
        box->setAttribute(Qt::WA_DeleteOnClose);
        box->open();
    };
    // What the screen shows may be coarse or small, so the figure is made again.
    exportJob_.start(
        [this, maker = cost_ == Cost::Fixed ? Maker() : maker_,
         shown = view_->shownFigure()](const Task& task) {
            Figure figure = maker ? maker({exportColumns, exportColumns / 2}, false, task) : shown;
            figure.x = shown.x;
            if (!figure.map && maker)
                figure.fitY();
            return [=, this] { (new ExportDialog({figure}, this))->open(); };
        },
        complain);
}

void FigurePanel::showEvent(QShowEvent* /*event*/) {
    if (stale_)
        compute();
}

void FigurePanel::resizeEvent(QResizeEvent* /*event*/) {
    exportButton_->move(width() - exportButton_->width(), 0);
    if (cost_ != Cost::Fixed)
        compute();
}

} // namespace bogie
