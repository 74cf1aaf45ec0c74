#include "widgets/shell/appearance.h"

#include "core/base/error.h"
#include "core/base/language.h"

#include <QActionGroup>
#include <QApplication>
#include <QPainter>
#include <QSettings>
#include <QStyle>
#include <QSvgRenderer>

namespace bogie {

namespace {
QPalette themePalette(bool dark) {
    const QColor window(dark ? 0x363A40 : 0xEFEFEF);
    const QColor text(dark ? 0xE6E6E6 : 0x000000);
    QPalette palette(dark ? QColor(0x454A52) : window, window);
    palette.setColor(QPalette::Base, dark ? 0x1E2024 : 0xFFFFFF);
    palette.setColor(QPalette::AlternateBase, dark ? 0x26292E : 0xF5F5F5);
    palette.setColor(QPalette::Highlight, 0x0072B2);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, dark ? 0x56B4E9 : 0x0072B2);
    palette.setColor(QPalette::PlaceholderText, 0x888888);
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, 0x888888);
    }
    return palette;
}

void applyTheme(const QString& theme) {
    static const QPalette system = QApplication::palette();
    QApplication::setPalette(theme.isEmpty() ? system : themePalette(theme == "dark"));
    // Qt's own spreading of it stops at style sheets, which also hold on to the colours that they first had.
    for (QWidget* window : QApplication::topLevelWidgets()) {
        for (QWidget* widget : QList{window} + window->findChildren<QWidget*>()) {
            const QString sheet = widget->styleSheet();
            widget->setStyleSheet({});
            widget->setPalette({});
            widget->setStyleSheet(sheet);
        }
    }
}

void applyLanguage(const QString& code) {
    useLanguage(code.isEmpty() ? QLocale::system().uiLanguages().value(0) : code);
}

QIcon applicationIcon() {
    QIcon icon;
    QSvgRenderer drawing(QString(":/bogiescope.svg"));
    for (const int side : {32, 128}) {
        QPixmap picture(side, side);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        drawing.render(&painter);
        painter.end();
        icon.addPixmap(picture);
    }
    return icon;
}

void addChoices(QMenu& menu, const QString& setting, const QMap<QString, QString>& titles,
                const std::function<void(const QString&)>& chosen) {
    auto* group = new QActionGroup(&menu);
    for (const QString& key : QStringList(1) + titles.keys()) {
        QAction* action = menu.addAction(titles.value(key, Tr::tr("As the system")), &menu, [=] {
            QSettings().setValue(setting, key);
            chosen(key);
        });
        action->setObjectName(setting + ':' + key);
        action->setCheckable(true);
        action->setChecked(key == QSettings().value(setting).toString());
        group->addAction(action);
    }
}
} // namespace

void restoreAppearance() {
    QApplication::setStyle("Fusion");
    QApplication::setWindowIcon(applicationIcon());
    applyTheme(QSettings().value("theme").toString());
    applyLanguage(requestedLanguage().isEmpty() ? QSettings().value("language").toString()
                                                : requestedLanguage());
}

void addAppearanceMenus(QMenu& menu, const std::function<void()>& languageChanged) {
    addChoices(*menu.addMenu(Tr::tr("&Theme")), "theme",
               {{"light", Tr::tr("Light")}, {"dark", Tr::tr("Dark")}}, applyTheme);
    addChoices(*menu.addMenu(Tr::tr("&Language")), "language", languages(), [=](const QString& code) {
        applyLanguage(code);
        languageChanged();
    });
}

} // namespace bogie
