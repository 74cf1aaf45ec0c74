#include "widgets/recordings/recordings_page.h"

#include "core/workflow/import_plan.h"
#include "widgets/common/controls.h"
#include "widgets/recordings/statistics_panel.h"

#include <QHBoxLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QSplitter>
#include <QTabWidget>
#include <QVBoxLayout>

namespace bogie {

RecordingsPage::RecordingsPage(Workspace& workspace, RecordingList& list)
    : workspace_(workspace), list_(list), table_(new QTableView), channels_(new ChannelTable(workspace)),
      status_(plainLabel()) {
    table_->setObjectName("recordingsTable");
    table_->setAccessibleName(Tr::tr("Recordings"));
    table_->setModel(list.model());
    table_->setSelectionBehavior(QAbstractItemView::SelectRows);
    table_->setAlternatingRowColors(true);
    table_->setWordWrap(false);
    table_->verticalHeader()->hide();
    table_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    table_->horizontalHeader()->setStretchLastSection(true);
    table_->horizontalHeader()->setHighlightSections(false);
    table_->horizontalHeader()->setResizeContentsPrecision(40);
    table_->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    table_->setSortingEnabled(true);
    status_->setObjectName("recordingsStatus");

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(button("import", Tr::tr("Import…"), [this] { emit importRequested(); }));
    buttons->addWidget(button("setColumn", Tr::tr("Set a column…"), [this] { askForColumn(); }));
    buttons->addWidget(
        button("remove", Tr::tr("Remove"), [this] { workspace_.remove(idsOf(*table_->selectionModel())); }));
    buttons->addWidget(button("exportManifest", Tr::tr("Export manifest…"), [this] { exportManifest(); }));
    buttons->addWidget(status_, 1);
    auto* tables = new QSplitter(Qt::Vertical);
    tables->addWidget(table_);
    tables->addWidget(channels_);
    tables->setSizes({3000, 1000});
    auto* tabs = new QTabWidget;
    tabs->setObjectName("recordingsTabs");
    tabs->setDocumentMode(true);
    tabs->addTab(tables, Tr::tr("Columns and channels"));
    tabs->addTab(new StatisticsPanel(workspace), Tr::tr("Statistics"));
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(buttons);
    layout->addWidget(tabs, 1);

    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this] { channels_->setRecordings(idsOf(*table_->selectionModel())); });
    connect(channels_, &ChannelTable::refused, this,
            [this](const QString& message) { showAsProblem(status_, message); });
    connect(
        &list.source(), &RecordingsModel::editRequested, this,
        [this](const QString& id, const QString& name, const QString& text) {
            try {
                const QStringList selected = idsOf(*table_->selectionModel());
                setColumn(selected.contains(id) ? selected : QStringList(id), name, text);
            } catch (const Error& error) {
                showAsProblem(status_, messageOf(error));
            }
        },
        Qt::QueuedConnection);
    connect(&workspace, &Workspace::recordingsChanged, this, &RecordingsPage::showHint);
    showHint();
}

void RecordingsPage::showHint() {
    table_->resizeColumnsToContents();
    const bool empty = workspace_.recordings().empty();
    if (table_->selectionModel()->selection().isEmpty())
        channels_->setRecordings(list_.listedIds().mid(0, 1));
    showAsNote(status_, empty ? Tr::tr("Drop files, folders or a manifest on the window.")
                              : Tr::tr("Recordings: %1. Type in a cell to change it in all selected rows.")
                                    .arg(workspace_.recordings().size()));
}

QStringList RecordingsPage::targets() const {
    const QStringList selected = idsOf(*table_->selectionModel());
    return selected.isEmpty() ? list_.listedIds() : selected;
}

void RecordingsPage::setColumn(const QStringList& ids, const QString& name, const QString& text) {
    if (name.isEmpty() || name == "path")
        throw Error(Tr::tr("a column needs a name, other than “path”"));
    workspace_.edit(Tr::tr("Set %1").arg(name), ids,
                    [&](Recording& recording) { recording.setValue(name, text); });
}

void RecordingsPage::askForColumn() {
    QComboBox* name = comboBox("columnName", list_.source().columns());
    name->setEditable(true);
    auto* value = new QLineEdit;
    value->setObjectName("columnValue");
    auto* form = new QFormLayout;
    addRow(form, Tr::tr("Column"), name, Tr::tr("Type a new name to add a column."));
    addRow(form, Tr::tr("Value"), value);
    const QStringList ids = targets();
    openFormDialog(this, Tr::tr("Set a column of %1 recordings").arg(ids.size()), form,
                   [=, this] { setColumn(ids, name->currentText().trimmed().toLower(), value->text()); });
}

void RecordingsPage::exportManifest() {
    const QString path = askSavePath(this, "manifest", {Tr::tr("CSV table (*.csv)")});
    if (!path.isEmpty())
        workspace_.jobs().start(Tr::tr("Export manifest"),
                                [path, recordings = workspace_.snapshot()](const Task&) {
                                    writeManifest(path, *recordings);
                                    return nullptr;
                                });
}

} // namespace bogie
