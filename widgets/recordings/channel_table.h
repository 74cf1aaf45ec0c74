#pragma once

#include "widgets/common/workspace.h"

#include <QTableWidget>

namespace bogie {

/// The channels of the first of some recordings. An edit goes to the channel of that role in each of them.
class ChannelTable : public QTableWidget {
    Q_OBJECT
public:
    explicit ChannelTable(Workspace& workspace);
    void setRecordings(const QStringList& ids);

signals:
    void refused(const QString& message);

private:
    void refresh();
    void applyEdit(const QString& role, int column, const QString& text);

    Workspace& workspace_;
    QStringList ids_;
};

} // namespace bogie
