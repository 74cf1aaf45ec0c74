#include "tests/window/driver.h"

#include <QAction>
#include <QApplication>
#include <QDialogButtonBox>
#include <QDragEnterEvent>
#include <QDropEvent>
#include <QFileDialog>
#include <QLineEdit>
#include <QMimeData>
#include <QMouseEvent>
#include <QTabBar>
#include <QTimer>
#include <QUrl>

#include <algorithm>

namespace bogie::test {

WindowTest::WindowTest() {
    window.resize(1500, 1100);
    window.show();
    window.activateWindow();
}

void WindowTest::waitUntil(const std::function<bool()>& condition, const QString& what) {
    if (!QTest::qWaitFor(condition, 240000))
        throw Error("gave up waiting for " + what);
}

void WindowTest::open(const Project& project) {
    window.openPaths({project.folder()});
    workspace();
}

void WindowTest::drop(const QStringList& paths) {
    QList<QUrl> urls;
    std::ranges::transform(paths, std::back_inserter(urls), QUrl::fromLocalFile);
    QMimeData content;
    content.setUrls(urls);
    QDragEnterEvent entering({50, 50}, Qt::CopyAction, &content, Qt::LeftButton, {});
    QApplication::sendEvent(&window, &entering);
    QDropEvent dropping({50, 50}, Qt::CopyAction, &content, Qt::LeftButton, {});
    QApplication::sendEvent(&window, &dropping);
}

void WindowTest::click(const QString& name) {
    QCoreApplication::processEvents();
    auto& target = find<QAbstractButton>(name);
    waitUntil([&] { return target.isEnabled(); }, name + " to be enabled");
    QTest::mouseClick(&target, Qt::LeftButton, {}, {8, target.height() / 2});
}

void WindowTest::trigger(const QString& action) {
    window.findChild<QAction*>(action)->trigger();
}

void WindowTest::showTab(const QString& tabs, const QString& title) {
    QTabBar* bar = find<QTabWidget>(tabs).tabBar();
    for (int index = 0; index < bar->count(); ++index)
        if (bar->tabText(index) == title)
            QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(index).center());
    QCoreApplication::processEvents();
}

void WindowTest::tickOnly(const QString& list, const QStringList& keys) {
    auto& choices = find<CheckList>(list);
    for (int row = 0; row < choices.count(); ++row)
        if ((choices.item(row)->checkState() == Qt::Checked) !=
            keys.contains(choices.item(row)->data(Qt::UserRole).toString()))
            clickCell(choices, row, 0);
}

void WindowTest::type(const QString& name, const QString& text) {
    auto& field = find<QWidget>(name);
    QTest::keyClick(&field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(&field, text);
    if (auto* number = qobject_cast<QAbstractSpinBox*>(&field))
        number->interpretText();
    QCoreApplication::processEvents();
}

void WindowTest::acceptDialog() {
    QTest::mouseClick(find<QDialogButtonBox>({}).button(QDialogButtonBox::Ok), Qt::LeftButton);
}

void WindowTest::answerFileDialog(const QString& path, const std::function<void()>& opening) {
    QTimer watch;
    QObject::connect(&watch, &QTimer::timeout, [&] {
        if (auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget())) {
            watch.stop();
            dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path);
            static_cast<QDialog*>(dialog)->accept();
        }
    });
    watch.start(10);
    opening();
}

void WindowTest::clickCell(QAbstractItemView& view, int row, int column, Qt::KeyboardModifiers modifiers) {
    const QModelIndex cell = view.model()->index(row, column);
    view.scrollTo(cell);
    QTest::mouseClick(view.viewport(), Qt::LeftButton, modifiers, view.visualRect(cell).center());
    QCoreApplication::processEvents();
}

void WindowTest::drag(QWidget& plot, QPoint from, QPoint to, Qt::KeyboardModifiers modifiers) {
    QTest::mousePress(&plot, Qt::LeftButton, modifiers, from);
    for (const QPoint step : {(from + to) / 2, to}) {
        QMouseEvent move(QEvent::MouseMove, step, plot.mapToGlobal(step), Qt::NoButton, Qt::LeftButton,
                         modifiers);
        QApplication::sendEvent(&plot, &move);
    }
    QTest::mouseRelease(&plot, Qt::LeftButton, modifiers, to);
}

FigureView& WindowTest::plot(const QString& name) {
    QTest::qWait(20);
    auto& panel = find<FigurePanel>(name);
    waitUntil([&] { return panel.isSettled(); }, name);
    if (!panel.view()->isVisible())
        throw Error(name + " shows: " + panel.findChild<QLabel*>()->text());
    return *panel.view();
}

} // namespace bogie::test
