#pragma once

#include "widgets/common/workspace.h"

#include <QAbstractTableModel>

namespace bogie {

/// A row a recording, with its columns. It does not change them itself: an edit becomes a request.
class RecordingsModel : public QAbstractTableModel {
    Q_OBJECT
public:
    static constexpr int idRole = Qt::UserRole;
    static constexpr int sortRole = Qt::UserRole + 1;

    RecordingsModel(Workspace& workspace, QObject* parent);
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

    /// The columns that can be edited, which follow the name.
    const QStringList& columns() const { return columns_; }

signals:
    void editRequested(const QString& id, const QString& columnName, const QString& text);

private:
    void follow();
    QString text(const Recording& recording, int column) const;

    Workspace& workspace_;
    std::shared_ptr<const std::vector<Recording>> recordings_;
    QStringList columns_;
};

} // namespace bogie
