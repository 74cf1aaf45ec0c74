#include "widgets/report/report_page.h"

#include "core/base/parallel.h"
#include "core/jobs/worker.h"
#include "widgets/plots/export_dialog.h"

#include <QFileDialog>
#include <QVBoxLayout>

#include <algorithm>

namespace bogie {

ReportPage::ReportPage(Workspace& workspace, Pinboard& pinboard)
    : workspace_(workspace), pinboard_(pinboard) {
    picture_->setObjectName("pinnedFigure");
    picture_->setAlignment(Qt::AlignCenter);
    picture_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    caption_->setObjectName("caption");
    caption_->setAccessibleName(Tr::tr("Caption"));
    caption_->setPlaceholderText(Tr::tr("Caption"));
    caption_->setTabChangesFocus(true);
    caption_->setFixedHeight(5 * fontMetrics().height());
    caption_->installEventFilter(this);
    export_ =
        button("exportPinned", Tr::tr("Export…"), [this] { (new ExportDialog(panels_, this))->open(); });
    auto* shown = new QVBoxLayout;
    shown->addWidget(export_, 0, Qt::AlignRight);
    shown->addWidget(picture_, 1);
    shown->addWidget(table_, 1);
    shown->addWidget(caption_);
    auto* layout = new QHBoxLayout(this);
    layout->addWidget(makeListColumn());
    layout->addLayout(shown, 1);
    connect(&pinboard, &Pinboard::changed, this, &ReportPage::listPins);
    connect(list_, &QListWidget::itemSelectionChanged, this, &ReportPage::showCurrent);
    listPins();
}

QWidget* ReportPage::makeListColumn() {
    list_->setObjectName("pins");
    list_->setAccessibleName(Tr::tr("Pinned figures and tables"));
    list_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    status_->setObjectName("reportStatus");
    combine_ = button("combinePins", Tr::tr("Combine as lettered panels"), [this] { combine(); });
    pinActions_ = sideBySide({button("movePinUp", Tr::tr("Up"), [this] { move(-1); }),
                              button("movePinDown", Tr::tr("Down"), [this] { move(1); }),
                              button("removePin", Tr::tr("Remove"), [this] { remove(); })});
    QPushButton* writing = button("writeReport", Tr::tr("Write the report…"), [this] {
        write("--output",
              askSavePath(this, "report", {Tr::tr("PDF document (*.pdf)"), Tr::tr("Web page (*.html)")}));
    });
    writing->setStyleSheet("font-weight: bold");
    QPushButton* exporting = button("exportAllFigures", Tr::tr("Export all figures…"), [this] {
        write("--figures",
              QFileDialog::getExistingDirectory(this, Tr::tr("Export the tables and figures into")));
    });
    auto* column = new QWidget;
    column->setFixedWidth(20 * fontMetrics().height());
    auto* layout = new QVBoxLayout(column);
    layout->setContentsMargins(0, 0, 0, 0);
    for (QWidget* part : QList<QWidget*>{list_, pinActions_, combine_, status_, exporting, writing})
        layout->addWidget(part);
    return column;
}

void ReportPage::listPins() {
    const std::vector<Pin>& pins = pinboard_.pins();
    {
        // The rows stay, so that a click that ends the editing of a caption still lands on its row.
        const QSignalBlocker quiet(list_);
        while (list_->count() > std::ssize(pins))
            delete list_->takeItem(list_->count() - 1);
        while (list_->count() < std::ssize(pins))
            list_->addItem(QString());
        std::array<int, 2> numbers{};
        for (int row = 0; row < list_->count(); ++row) {
            const int number = ++numbers.at(pins[row].isTable ? 1 : 0);
            list_->item(row)->setText((pins[row].isTable ? Tr::tr("Table %1. %2") : Tr::tr("Figure %1. %2"))
                                          .arg(QString::number(number), pins[row].caption.simplified()));
        }
        if (list_->selectedItems().isEmpty())
            list_->setCurrentRow(list_->count() - 1, QItemSelectionModel::ClearAndSelect);
    }
    showAsNote(status_, pins.empty() ? Tr::tr("The report will cover the whole project.")
                                     : Tr::tr("The report will hold these, and how to reproduce them."));
    showCurrent();
}

std::vector<int> ReportPage::selectedRows() const {
    std::vector<int> rows;
    for (const QListWidgetItem* item : list_->selectedItems())
        rows.push_back(list_->row(item));
    std::ranges::sort(rows);
    return rows;
}

void ReportPage::showCurrent() {
    const std::vector<int> rows = selectedRows();
    const std::vector<Pin>& pins = pinboard_.pins();
    pinActions_->setEnabled(!rows.empty());
    combine_->setEnabled(rows.size() > 1 &&
                         std::ranges::none_of(rows, [&](int row) { return pins[row].isTable; }));
    const bool typing = !rows.empty() && rows[0] == captionRow_ && caption_->document()->isModified();
    captionRow_ = rows.empty() ? -1 : rows[0];
    caption_->setVisible(!rows.empty());
    table_->hide();
    picture_->show();
    export_->hide();
    loading_.cancel();
    if (rows.empty())
        return showAsNote(
            picture_,
            Tr::tr("Nothing is pinned, so “Write the report” gives a complete one: data, comparisons "
                   "and diagnoses.\nTo choose yourself, use “Export…” on any figure or table and "
                   "pin it."));
    if (!typing)
        caption_->setPlainText(pins[captionRow_].caption);
    loading_.start(
        [this, pin = pins[captionRow_], project = workspace_.project()](const Task&) {
            return [this, block = pinnedBlock(project, pin)] {
                panels_ = block.panels;
                table_->setVisible(block.table.has_value());
                table_->setTable(block.table.value_or(Table()));
                picture_->setVisible(!panels_.empty());
                export_->setVisible(!panels_.empty());
                if (panels_.empty())
                    return;
                const Sheet sheet(panels_, {});
                const QSize room =
                    QSize(width() - list_->width(), height() - caption_->height()).shrunkBy({20, 40, 20, 40});
                const double scale =
                    static_cast<double>(
                        sheet.size().scaled(room.expandedTo({100, 100}), Qt::KeepAspectRatio).width()) /
                    sheet.size().width();
                QPixmap picture =
                    QPixmap::fromImage(sheet.image(layoutDotsPerInch() * scale * devicePixelRatioF()));
                picture.setDevicePixelRatio(devicePixelRatioF());
                picture_->setPixmap(picture);
            };
        },
        [this](const QString& message) { showAsProblem(picture_, message); });
}

bool ReportPage::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::FocusOut || event->type() == QEvent::Hide)
        keepCaption();
    return false;
}

void ReportPage::keepCaption() {
    std::vector<Pin> pins = pinboard_.pins();
    if (captionRow_ < 0 || captionRow_ >= std::ssize(pins) || !caption_->document()->isModified())
        return;
    caption_->document()->setModified(false);
    pins[captionRow_].caption = caption_->toPlainText();
    pinboard_.change(Tr::tr("Edit a caption"), std::move(pins));
}

void ReportPage::move(int step) {
    keepCaption();
    std::vector<Pin> pins = pinboard_.pins();
    const int row = captionRow_;
    if (row < 0 || row + step < 0 || row + step >= std::ssize(pins))
        return;
    std::swap(pins[row], pins[row + step]);
    pinboard_.change(Tr::tr("Reorder the report"), std::move(pins));
    list_->setCurrentRow(row + step, QItemSelectionModel::ClearAndSelect);
}

void ReportPage::remove() {
    keepCaption();
    std::vector<Pin> pins = pinboard_.pins();
    std::vector<int> rows = selectedRows();
    for (; !rows.empty(); rows.pop_back())
        pins.erase(pins.begin() + rows.back());
    pinboard_.change(Tr::tr("Remove from the report"), std::move(pins));
}

void ReportPage::combine() {
    keepCaption();
    std::vector<Pin> pins = pinboard_.pins();
    std::vector<int> rows = selectedRows();
    for (; rows.size() > 1; rows.pop_back()) {
        pins[rows[rows.size() - 2]].contents += pins[rows.back()].contents;
        pins.erase(pins.begin() + rows.back());
    }
    list_->setCurrentRow(rows.at(0), QItemSelectionModel::ClearAndSelect);
    pinboard_.change(Tr::tr("Combine as lettered panels"), std::move(pins));
}

void ReportPage::write(const QString& option, const QString& path) {
    if (path.isEmpty())
        return;
    keepCaption();
    // Figures are drawn only on a window's thread, so another process draws them and this one stays free.
    workspace_.jobs().start(Tr::tr("Report"), [=, this, project = workspace_.project(),
                                               &workspace = workspace_](const Task& task) {
        workspace.waitUntilStored();
        const auto onEvent = [&](const QJsonObject& event) { task.report(event["progress"].toDouble()); };
        runWorker({"bogiescope",
                   {},
                   onEvent,
                   coreCount(),
                   0,
                   {"report", project.folder(), option, path, "--events"}},
                  task.stop);
        return [=, this] { showAsNote(status_, Tr::tr("Written: %1").arg(path)); };
    });
}

} // namespace bogie
