#include "core/base/files.h"
#include "core/base/language.h"
#include "tests/window/driver.h"
#include "widgets/common/pinboard.h"
#include "widgets/shell/appearance.h"

#include <QAccessible>
#include <QClipboard>
#include <QPlainTextEdit>
#include <QTextBrowser>

namespace bogie::test {

class ReportWindow : public WindowTest {
protected:
    void openExport(const QString& panel) {
        QTest::mouseClick(plot(panel).findChild<QAbstractButton*>("exportFigure"), Qt::LeftButton);
        waitUntil([&] { return !find<QLabel>("exportPreview").pixmap().isNull(); });
    }
    const std::vector<Pin>& pins() { return pinboardOf(&find<ProjectView>({}))->pins(); }
};

TEST_F(ReportWindow, AFigureIsStyledSavedAndCopied) {
    open(toneProject());
    openExport("waveform");
    click("singleColumn");
    find<QDoubleSpinBox>("exportDpi").setValue(254);
    find<QComboBox>("exportColours").setCurrentIndex(1);
    waitUntil([&] { return find<QLabel>("exportNote").text().startsWith("88 ×"); });
    answerFileDialog(scratchPath("wave.tiff"), [&] { click("saveFigure"); });
    const QImage saved(scratchPath("wave.tiff"));
    EXPECT_EQ(saved.width(), 880);
    EXPECT_TRUE(saved.allGray());
    openExport("waveform");
    click("copyFigure");
    EXPECT_EQ(QGuiApplication::clipboard()->image().size(), saved.size());
}

TEST_F(ReportWindow, PinsAreCaptionedOrderedCombinedAndReported) {
    open(toneProject());
    for (const size_t count : {1, 2}) {
        openExport("waveform");
        click("pinFigure");
        waitUntil([&] { return pins().size() == count; });
    }
    showTab("pages", "Compare");
    waitUntil([&] { return !find<TablePanel>("windowCounts").table().rows.empty(); });
    find<TablePanel>("windowCounts").findChild<QAction*>("pinTable")->trigger();
    waitUntil([&] { return pins().size() == 3; });

    showTab("pages", "Report");
    click("movePinUp");
    click("movePinUp");
    EXPECT_TRUE(pins()[0].isTable);
    auto& list = find<QListWidget>("pins");
    clickCell(list, 1, 0);
    clickCell(list, 2, 0, Qt::ControlModifier);
    click("combinePins");
    ASSERT_EQ(pins().size(), 2U);
    EXPECT_EQ(pins()[1].contents.size(), 2);
    click("removePin");
    trigger("undo");
    clickCell(list, 1, 0);
    auto& caption = find<QPlainTextEdit>("caption");
    caption.selectAll();
    QTest::keyClicks(&caption, "Two <b> waves");
    answerFileDialog(scratchPath("report.html"), [&] { click("writeReport"); });
    waitUntil([&] { return find<QLabel>("reportStatus").text().startsWith("Written"); });
    const std::string html = readFile(scratchPath("report.html")).toStdString();
    EXPECT_LT(html.find("Table 1."), html.find("Figure 1. Two &lt;b&gt; waves"));
    EXPECT_THAT(html, testing::AllOf(HasSubstr("Figure 1. Two"), testing::Not(HasSubstr("Example signals"))));

    const Project project = workspace().project();
    trigger("closeProject");
    open(project);
    EXPECT_EQ(pins().at(1).caption, "Two <b> waves");
}

TEST_F(ReportWindow, PlotsFollowTheThemeAndExportsStayLight) {
    restoreAppearance();
    open(toneProject());
    const auto corner = [&] { return plot("waveform").grab().toImage().pixelColor(1, 1).lightness(); };
    trigger("theme:dark");
    waitUntil([&] { return corner() < 60; });
    openExport("waveform");
    EXPECT_EQ(find<QLabel>("exportPreview").pixmap().toImage().pixelColor(1, 1), Qt::white);
    click("closeExport");
    trigger("theme:light");
    waitUntil([&] { return corner() == 255; });
}

TEST_F(ReportWindow, TheLanguageChangesWithTheProjectOpen) {
    open(toneProject());
    trigger("language:de");
    waitUntil([&] { return find<QTabWidget>("pages").tabText(ProjectView::Report) == "Bericht"; });
    trigger("language:en");
    waitUntil([&] { return find<QTabWidget>("pages").tabText(ProjectView::Report) == "Report"; });
    EXPECT_EQ(workspace().recordings().size(), 6U);
}

TEST_F(ReportWindow, TheManualAndAllThatItLinksToAreBuiltIn) {
    trigger("showManual");
    auto& manual = find<QTextBrowser>("manual");
    EXPECT_THAT(manual.toPlainText().toStdString(), HasSubstr("A first study"));
    for (const QFileInfo& page : QDir(":/docs").entryInfoList({"*.md"}))
        for (const QRegularExpressionMatch& link :
             QRegularExpression(R"(\]\(([^)#]+))").globalMatch(readFile(page.filePath())))
            EXPECT_TRUE(QFile::exists(":/docs/" + link.captured(1))) << link.captured(1).toStdString();
}

TEST_F(ReportWindow, EveryPageFitsASmallScreenAndNamesItsControls) {
    open(toneProject());
    for (int page = 0; page <= ProjectView::Report; ++page) {
        find<QTabWidget>("pages").setCurrentIndex(page);
        QCoreApplication::processEvents();
        EXPECT_LE(window.minimumSizeHint().width(), 1366) << page;
        EXPECT_LE(window.minimumSizeHint().height(), 700) << page;
        for (QWidget* control : window.findChildren<QWidget*>()) {
            const bool isPart = qobject_cast<QComboBox*>(control->parent()) != nullptr ||
                                qobject_cast<QAbstractSpinBox*>(control->parent()) != nullptr;
            if (!control->isVisible() || (control->focusPolicy() & Qt::TabFocus) == 0 || isPart ||
                control->inherits("QScrollArea") || control->inherits("QTabBar") ||
                control->inherits("QTabWidget"))
                continue;
            EXPECT_FALSE(control->accessibleName().isEmpty() &&
                         (control->inherits("QComboBox") ||
                          QAccessible::queryAccessibleInterface(control)->text(QAccessible::Name).isEmpty()))
                << control->metaObject()->className() << ' ' << control->objectName().toStdString()
                << " on page " << page;
        }
    }
}

} // namespace bogie::test
