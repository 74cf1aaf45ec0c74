#pragma once

#include "tests/support/support.h"
#include "widgets/common/controls.h"
#include "widgets/common/table_panel.h"
#include "widgets/plots/figure_panel.h"
#include "widgets/shell/main_window.h"

#include <QTest>

namespace bogie::test {

/// Works the real window as a user would.
class WindowTest : public testing::Test {
protected:
    WindowTest();

    /// Waits for a visible control of that name.
    template <typename Control>
    Control& find(const QString& name) {
        Control* found = nullptr;
        waitUntil(
            [&] {
                for (Control* candidate : window.findChildren<Control*>(name))
                    found = found == nullptr && candidate->isVisible() ? candidate : found;
                return found != nullptr;
            },
            name);
        return *found;
    }
    /// Throws if it does not come true.
    static void waitUntil(const std::function<bool()>& condition, const QString& what = "a condition");

    void open(const Project& project);
    void drop(const QStringList& paths);
    void click(const QString& name);
    void trigger(const QString& action);
    void showTab(const QString& tabs, const QString& title);
    void tickOnly(const QString& list, const QStringList& keys);
    void type(const QString& name, const QString& text);
    void acceptDialog();
    /// Answers the file dialog that `opening` brings up.
    static void answerFileDialog(const QString& path, const std::function<void()>& opening);
    static void clickCell(QAbstractItemView& view, int row, int column, Qt::KeyboardModifiers modifiers = {});
    static void drag(QWidget& plot, QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {});
    /// Waits for the plot's exact picture.
    FigureView& plot(const QString& name);
    Workspace& workspace() { return find<ProjectView>({}).workspace(); }

    MainWindow window;
};

} // namespace bogie::test
