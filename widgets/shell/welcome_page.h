#pragma once

#include <QWidget>

class QLabel;
class QListWidget;
class QProgressBar;

namespace bogie {

/// What the window shows while no project is open.
class WelcomePage : public QWidget {
    Q_OBJECT
public:
    WelcomePage();
    void setRecent(const QStringList& folders);

signals:
    void demoRequested();
    void importRequested();
    void newRequested();
    void openRequested();
    void recentChosen(const QString& folder);

private:
    QLabel* recentHeading_;
    QListWidget* recent_;
};

} // namespace bogie
