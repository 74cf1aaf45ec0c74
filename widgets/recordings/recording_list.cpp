#include "widgets/recordings/recording_list.h"

#include "widgets/common/controls.h"

#include <QLineEdit>
#include <QVBoxLayout>

namespace bogie {

class RecordingList::Filter : public QSortFilterProxyModel {
public:
    using QSortFilterProxyModel::QSortFilterProxyModel;
    void require(const QMap<int, QString>& values) {
        values_ = values;
        invalidateRowsFilter();
    }

protected:
    bool filterAcceptsRow(int row, const QModelIndex& parent) const override {
        for (auto required = values_.begin(); required != values_.end(); ++required)
            if (sourceModel()->index(row, required.key()).data() != *required)
                return false;
        return QSortFilterProxyModel::filterAcceptsRow(row, parent);
    }

private:
    QMap<int, QString> values_;
};

QStringList idsOf(const QItemSelectionModel& selection) {
    QStringList ids;
    for (const QItemSelectionRange& range : selection.selection())
        for (int row = range.top(); row <= range.bottom(); ++row)
            ids << selection.model()->index(row, 0).data(RecordingsModel::idRole).toString();
    ids.removeDuplicates();
    return ids;
}

RecordingList::RecordingList(Workspace& workspace)
    : workspace_(workspace), source_(new RecordingsModel(workspace, this)), filter_(new Filter(this)),
      search_(new QLineEdit), view_(new QTreeView) {
    filter_->setSourceModel(source_);
    filter_->setSortRole(RecordingsModel::sortRole);
    filter_->setFilterKeyColumn(-1);
    filter_->setFilterCaseSensitivity(Qt::CaseInsensitive);
    search_->setObjectName("search");
    search_->setAccessibleName(Tr::tr("Search"));
    search_->setPlaceholderText(Tr::tr("Search recordings"));
    search_->setClearButtonEnabled(true);
    view_->setObjectName("recordingList");
    view_->setAccessibleName(Tr::tr("Recordings"));
    view_->setModel(filter_);
    view_->setRootIsDecorated(false);
    view_->setUniformRowHeights(true);
    view_->setHeaderHidden(true);
    view_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    view_->setSelectionMode(QAbstractItemView::ExtendedSelection);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 4, 2, 4);
    layout->setSpacing(3);
    layout->addWidget(search_);
    for (const QString& name : {column::component, column::label, column::condition}) {
        layout->addWidget(choices_[name] = comboBox(name + "Filter"));
        choices_[name]->setAccessibleName(Tr::tr("Filter by %1").arg(name));
        connect(choices_[name], &QComboBox::currentIndexChanged, this, &RecordingList::applyFilters);
    }
    layout->addWidget(view_);

    connect(view_, &QTreeView::activated, this, &RecordingList::activated);
    connect(search_, &QLineEdit::textChanged, this, &RecordingList::applyFilters);
    connect(source_, &QAbstractItemModel::modelAboutToBeReset, this, [this] { restoring_ = true; });
    connect(&workspace, &Workspace::recordingsChanged, this, &RecordingList::offerFilters);
    connect(view_->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (restoring_)
            return;
        selected_ = idsOf(*view_->selectionModel());
        emit selectionChanged();
    });
    offerFilters();
}

QAbstractItemModel* RecordingList::model() const {
    return filter_;
}

void RecordingList::offerFilters() {
    const QMap<QString, QString> anyTitles{{column::component, Tr::tr("All components")},
                                           {column::label, Tr::tr("All labels")},
                                           {column::condition, Tr::tr("All conditions")}};
    for (auto choice = choices_.begin(); choice != choices_.end(); ++choice) {
        QComboBox* box = *choice;
        const QSignalBlocker quiet(box);
        const QString chosen = box->currentText();
        box->clear();
        box->addItems(QStringList(anyTitles[choice.key()]) + valuesOf(workspace_.recordings(), choice.key()));
        box->setCurrentText(chosen);
        box->setVisible(box->count() > 2);
    }
    for (int column = 1; column < filter_->columnCount(); ++column)
        view_->hideColumn(column);
    applyFilters();
}

void RecordingList::applyFilters() {
    restoring_ = true;
    QMap<int, QString> values;
    for (auto choice = choices_.begin(); choice != choices_.end(); ++choice)
        if ((*choice)->currentIndex() > 0)
            values[1 + static_cast<int>(source_->columns().indexOf(choice.key()))] = (*choice)->currentText();
    filter_->require(values);
    filter_->setFilterFixedString(search_->text());
    restoreSelection();
    emit listedChanged();
}

/// Something stays selected whenever something is listed.
void RecordingList::restoreSelection() {
    const QStringList listed = listedIds();
    const QStringList before = selected_;
    selected_.removeIf([&](const QString& id) { return !listed.contains(id); });
    if (selected_.isEmpty())
        selected_ = listed.mid(0, 1);
    restoring_ = true;
    view_->clearSelection();
    for (const QString& id : selected_)
        view_->selectionModel()->setCurrentIndex(filter_->index(static_cast<int>(listed.indexOf(id)), 0),
                                                 QItemSelectionModel::Select | QItemSelectionModel::Rows);
    restoring_ = false;
    if (selected_ != before)
        emit selectionChanged();
}

QStringList RecordingList::listedIds() const {
    QStringList ids;
    for (int row = 0; row < filter_->rowCount(); ++row)
        ids << filter_->index(row, 0).data(RecordingsModel::idRole).toString();
    return ids;
}

void RecordingList::select(const QString& id) {
    if (!listedIds().contains(id)) {
        search_->clear();
        for (QComboBox* box : choices_)
            box->setCurrentIndex(0);
    }
    selected_ = QStringList(id);
    restoreSelection();
    emit selectionChanged();
}

} // namespace bogie
