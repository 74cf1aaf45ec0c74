#include "widgets/common/table_panel.h"

#include "core/base/text.h"
#include "core/report/table_formats.h"
#include "widgets/common/controls.h"
#include "widgets/common/pinboard.h"

#include <QAbstractTableModel>
#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QGridLayout>
#include <QHeaderView>
#include <QMenu>
#include <QSortFilterProxyModel>
#include <QToolButton>

namespace bogie {

class TablePanel::Model : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;
    static constexpr int rowRole = Qt::UserRole;
    static constexpr int sortRole = Qt::UserRole + 1;

    void set(Table content) {
        // Keeping the shape keeps the selection while results fill in.
        if (content.header == table.header && content.rows.size() == table.rows.size() &&
            !table.rows.empty()) {
            table = std::move(content);
            emit dataChanged(index(0, 0), index(rowCount({}) - 1, columnCount({}) - 1));
            return;
        }
        beginResetModel();
        table = std::move(content);
        endResetModel();
    }
    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(table.rows.size());
    }
    int columnCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(table.header.size());
    }
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        return orientation == Qt::Horizontal && role == Qt::DisplayRole ? table.header.value(section)
                                                                        : QVariant();
    }
    QVariant data(const QModelIndex& index, int role) const override {
        const TableCell& cell = table.rows[index.row()][index.column()];
        if (role == Qt::FontRole && cell.bold) {
            QFont font;
            font.setBold(true);
            return font;
        }
        if (role == Qt::TextAlignmentRole)
            return static_cast<int>(Qt::AlignVCenter |
                                    (index.column() == 0 ? Qt::AlignLeft : Qt::AlignHCenter));
        if (const std::optional<double> number = role == sortRole ? parseNumber(cell.text) : std::nullopt)
            return *number;
        return role == Qt::DisplayRole || role == sortRole ? cell.text
                                                           : (role == rowRole ? index.row() : QVariant());
    }

    Table table;
};

TablePanel::TablePanel(const QString& name)
    : model_(new Model(this)), view_(new QTableView), caption_(plainLabel()) {
    setObjectName(name);
    view_->setModel(model_);
    view_->setAccessibleName(Tr::tr("Table"));
    view_->verticalHeader()->hide();
    view_->verticalHeader()->setMinimumSectionSize(1);
    view_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    view_->horizontalHeader()->setHighlightSections(false);
    view_->horizontalHeader()->setResizeContentsPrecision(50);
    view_->horizontalHeader()->setMinimumSectionSize(48);
    view_->setSelectionMode(QAbstractItemView::SingleSelection);
    view_->setShowGrid(false);
    view_->setWordWrap(false);
    view_->setAlternatingRowColors(true);
    connect(view_, &QTableView::clicked, this,
            [this](const QModelIndex& index) { emit cellChosen(sourceRow(index), index.column()); });
    connect(view_, &QTableView::activated, this, [this](const QModelIndex& index) {
        emit cellChosen(sourceRow(index), index.column());
        emit rowActivated(sourceRow(index));
    });

    auto* exporting = new QAction(Tr::tr("Save as…"), this);
    exporting->setObjectName("saveTable");
    auto* pinning = new QAction(Tr::tr("Pin to the report"), this);
    pinning->setObjectName("pinTable");
    connect(pinning, &QAction::triggered, this, [this] {
        if (Pinboard* pinboard = pinboardOf(this); pinboard != nullptr && !table().rows.empty())
            pinboard->pin({.table = table(), .caption = table().caption});
    });
    connect(exporting, &QAction::triggered, this, &TablePanel::saveAs);
    auto* copying = new QAction(Tr::tr("Copy table"), this);
    copying->setShortcut(QKeySequence::Copy);
    copying->setShortcutContext(Qt::WidgetShortcut);
    connect(copying, &QAction::triggered, this,
            [this] { QApplication::clipboard()->setText(QString::fromUtf8(table().toCsv('\t'))); });
    view_->addActions({exporting, copying, pinning});
    view_->setContextMenuPolicy(Qt::ActionsContextMenu);
    auto* exportButton = new QToolButton;
    exportButton->setObjectName("exportTable");
    exportButton->setText(Tr::tr("Export…"));
    exportButton->setMenu(new QMenu(exportButton));
    exportButton->menu()->addActions(view_->actions());
    exportButton->setPopupMode(QToolButton::InstantPopup);
    exportButton->setAutoRaise(true);

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(caption_, 0, 0);
    layout->addWidget(exportButton, 0, 1, Qt::AlignBottom);
    layout->addWidget(view_, 1, 0, 1, 2);
    layout->setColumnStretch(0, 1);
    layout->setRowStretch(1, 1);
}

void TablePanel::setTable(Table table) {
    showAsNote(caption_, table.caption);
    view_->setAccessibleName(table.caption.isEmpty() ? table.header.join(", ") : table.caption);
    model_->set(std::move(table));
    view_->resizeColumnsToContents();
    for (int column = 0; column < model_->columnCount({}); ++column)
        view_->setColumnWidth(column, view_->columnWidth(column) + 8);
}

const Table& TablePanel::table() const {
    return model_->table;
}

void TablePanel::enableSorting() {
    auto* sorted = new QSortFilterProxyModel(this);
    sorted->setSourceModel(model_);
    sorted->setSortRole(Model::sortRole);
    view_->setModel(sorted);
    view_->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    view_->setSortingEnabled(true);
    view_->setSelectionBehavior(QAbstractItemView::SelectRows);
}

int TablePanel::sourceRow(const QModelIndex& index) const {
    return index.data(Model::rowRole).toInt();
}

void TablePanel::saveAs() {
    const QString path = askSavePath(this, objectName(),
                                     {Tr::tr("CSV table (*.csv)"), Tr::tr("Excel workbook (*.xlsx)"),
                                      Tr::tr("Markdown (*.md)"), Tr::tr("LaTeX (*.tex)")});
    try {
        if (!path.isEmpty())
            writeTable(table(), path);
    } catch (const Error& error) {
        showAsProblem(caption_, messageOf(error));
    }
}

} // namespace bogie
