#pragma once

#include "core/report/figure.h"

#include <QTableView>

class QLabel;

namespace bogie {

/// A table under its caption, with export and copy.
class TablePanel : public QWidget {
    Q_OBJECT
public:
    explicit TablePanel(const QString& name);
    void setTable(Table table);
    const Table& table() const;
    QTableView* view() const { return view_; }
    /// Numbers then sort as numbers. Signals still count rows as the table does.
    void enableSorting();

signals:
    void cellChosen(int row, int column);
    void rowActivated(int row);

private:
    class Model;
    int sourceRow(const QModelIndex& index) const;
    void saveAs();

    Model* model_;
    QTableView* view_;
    QLabel* caption_;
};

} // namespace bogie
