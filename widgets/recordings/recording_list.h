#pragma once

#include "widgets/recordings/recordings_model.h"

#include <QSortFilterProxyModel>
#include <QTreeView>

class QComboBox;
class QLineEdit;

namespace bogie {

/// The recordings that pass the filters, for choosing what to look at.
class RecordingList : public QWidget {
    Q_OBJECT
public:
    explicit RecordingList(Workspace& workspace);
    /// The filtered recordings, for other views of them.
    QAbstractItemModel* model() const;
    RecordingsModel& source() const { return *source_; }
    QStringList listedIds() const;
    QStringList selectedIds() const { return selected_; }
    /// Lifts the filters if they hide it.
    void select(const QString& id);

signals:
    void selectionChanged();
    void listedChanged();
    void activated();

private:
    class Filter;
    void offerFilters();
    void applyFilters();
    void restoreSelection();

    Workspace& workspace_;
    RecordingsModel* source_;
    Filter* filter_;
    QLineEdit* search_;
    QMap<QString, QComboBox*> choices_;
    QTreeView* view_;
    QStringList selected_; ///< In the order of selection.
    bool restoring_ = false;
};

/// The recordings in the selected rows of a view of the model.
QStringList idsOf(const QItemSelectionModel& selection);

} // namespace bogie
