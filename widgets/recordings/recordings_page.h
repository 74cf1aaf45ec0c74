#pragma once

#include "widgets/recordings/channel_table.h"
#include "widgets/recordings/recording_list.h"

#include <QTableView>

class QLabel;

namespace bogie {

/// The editable table of what is known about each recording.
class RecordingsPage : public QWidget {
    Q_OBJECT
public:
    RecordingsPage(Workspace& workspace, RecordingList& list);

signals:
    void importRequested();

private:
    /// The selected recordings, or all listed ones if none is.
    QStringList targets() const;
    void setColumn(const QStringList& ids, const QString& name, const QString& text);
    void askForColumn();
    void exportManifest();
    void showHint();

    Workspace& workspace_;
    RecordingList& list_;
    QTableView* table_;
    ChannelTable* channels_;
    QLabel* status_;
};

} // namespace bogie
