#include "widgets/shell/welcome_page.h"

#include "widgets/common/controls.h"

#include <QCommandLinkButton>
#include <QGridLayout>
#include <QVBoxLayout>

namespace bogie {

WelcomePage::WelcomePage() : recentHeading_(plainLabel(Tr::tr("Recent projects"))), recent_(new QListWidget) {
    auto* content = new QWidget;
    content->setFixedWidth(36 * fontMetrics().height());
    auto* column = new QVBoxLayout(content);
    QLabel* title = plainLabel("Bogiescope");
    title->setStyleSheet("font-size: 26pt; font-weight: bold");
    auto* icon = new QLabel;
    icon->setPixmap(windowIcon().pixmap(3 * fontMetrics().height()));
    auto* heading = new QHBoxLayout;
    heading->addWidget(icon);
    heading->addWidget(title, 1);
    column->addLayout(heading);
    column->addWidget(
        plainLabel(Tr::tr("Diagnose faults in motors, gearboxes and axle boxes from bench recordings.")));
    column->addSpacing(16);
    const auto addChoice = [&](const QString& name, const QString& text, const QString& detail,
                               void (WelcomePage::*chosen)()) {
        auto* choice = new QCommandLinkButton(text, detail);
        choice->setObjectName(name);
        connect(choice, &QPushButton::clicked, this, chosen);
        column->addWidget(choice);
    };
    addChoice("openDemo", Tr::tr("Open the demo bogie"),
              Tr::tr("Simulated: 19 states in nine working conditions."), &WelcomePage::demoRequested);
    addChoice("importFiles", Tr::tr("Import recordings…"),
              Tr::tr("Or drop files, a folder or a manifest on this window."), &WelcomePage::importRequested);
    addChoice("newProject", Tr::tr("New project…"), Tr::tr("An empty project in a folder of your choice."),
              &WelcomePage::newRequested);
    addChoice("openProject", Tr::tr("Open a project…"), Tr::tr("With its recordings, studies and results."),
              &WelcomePage::openRequested);
    column->addSpacing(12);
    recent_->setObjectName("recentProjects");
    recent_->setMaximumHeight(8 * fontMetrics().height());
    column->addWidget(recentHeading_);
    column->addWidget(recent_);
    recent_->setAccessibleName(recentHeading_->text());
    for (const auto chosen : {&QListWidget::itemClicked, &QListWidget::itemActivated})
        connect(recent_, chosen, this,
                [this](const QListWidgetItem* item) { emit recentChosen(item->text()); });
    (new QGridLayout(this))->addWidget(content, 0, 0, Qt::AlignCenter);
}

void WelcomePage::setRecent(const QStringList& folders) {
    recent_->clear();
    recent_->addItems(folders);
    recentHeading_->setVisible(!folders.isEmpty());
    recent_->setVisible(!folders.isEmpty());
}

} // namespace bogie
