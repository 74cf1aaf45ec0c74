#pragma once

#include "widgets/common/controls.h"
#include "widgets/common/pinboard.h"
#include "widgets/common/table_panel.h"

#include <QPlainTextEdit>

namespace bogie {

/// The pinned figures and tables, with their captions and order, and the buttons that write the report.
class ReportPage : public QWidget {
    Q_OBJECT
public:
    ReportPage(Workspace& workspace, Pinboard& pinboard);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* makeListColumn();
    void listPins();
    void showCurrent();
    void keepCaption();
    void move(int step);
    void remove();
    void combine();
    std::vector<int> selectedRows() const;
    void write(const QString& option, const QString& path);

    Workspace& workspace_;
    Pinboard& pinboard_;
    QListWidget* list_ = new QListWidget;
    QLabel* status_ = plainLabel();
    QLabel* picture_ = plainLabel();
    TablePanel* table_ = new TablePanel("pinnedTable");
    QPlainTextEdit* caption_ = new QPlainTextEdit;
    QWidget* pinActions_ = nullptr;
    QPushButton* combine_ = nullptr;
    QPushButton* export_ = nullptr;
    int captionRow_ = -1;
    std::vector<Figure> panels_;
    LatestJob loading_;
};

} // namespace bogie
