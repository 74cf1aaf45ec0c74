#include "core/base/files.h"
#include "core/report/figure_json.h"
#include "core/report/pins.h"
#include "core/report/table_formats.h"
#include "tests/support/support.h"
#include "widgets/plots/figure_export.h"
#include "widgets/report/document_writer.h"

#include <QFileInfo>
#include <QProcess>
#include <QTextDocument>
#include <QXmlStreamReader>

#include <set>

namespace bogie::test {

namespace {
const QStringList awkwardLabels{"=1+1", "<b>", "a_b & 5%", "轴箱", "007", "x|*y*"};

Table awkwardTable() {
    Table table{"Caption <i> & more", {"Label", "Value"}};
    for (const QString& label : awkwardLabels)
        table.rows.push_back({{label}, {"98.50", true}});
    return table;
}

Figure awkwardFigure(const QString& title = "T & <u>") {
    Figure figure{title, {}, {"Time (s)", 0, 1}, {"Level", 0, 7}};
    for (int index = 0; index < awkwardLabels.size(); ++index)
        figure.series.push_back({awkwardLabels[index],
                                 index,
                                 Series::Style::LineAndPoints,
                                 {0.25, 0.75},
                                 {index + 0.5, index + 1.0}});
    return figure;
}

QString outputOf(const QString& program, const QStringList& arguments) {
    QProcess process;
    process.start(program, arguments);
    EXPECT_TRUE(process.waitForFinished() && process.exitCode() == 0) << program.toStdString();
    return process.readAllStandardOutput();
}

QString textOfPdf(const QString& path) {
    return outputOf("pdftotext", {"-layout", path, "-"});
}

/// Fails unless the XML is well formed.
QStringList textsOf(const QByteArray& xml, const QString& element) {
    QStringList texts;
    QXmlStreamReader reader(xml);
    while (!reader.atEnd())
        if (reader.readNext() == QXmlStreamReader::StartElement && reader.name() == element)
            texts << reader.readElementText();
    EXPECT_FALSE(reader.hasError()) << reader.errorString().toStdString();
    return texts;
}

void expectAllLabels(const QString& text) {
    for (const QString& label : awkwardLabels)
        EXPECT_TRUE(text.simplified().contains(label))
            << label.toStdString() << " in " << text.left(600).toStdString();
}
} // namespace

TEST(Tables, LabelsStayTextInEveryFormat) {
    QTextDocument reader;
    reader.setMarkdown(toMarkdown(awkwardTable()));
    expectAllLabels(reader.toPlainText());
    reader.setHtml(toHtml(awkwardTable()));
    expectAllLabels(reader.toPlainText());
    EXPECT_THAT(toLatex(awkwardTable()).toStdString(),
                testing::AllOf(HasSubstr("a\\_b \\& 5\\% & \\textbf{98.50} \\\\"),
                               HasSubstr("\\textless{}b\\textgreater{}"),
                               HasSubstr("\\toprule\nLabel & Value")));

    writeTable(awkwardTable(), scratchPath("table.xlsx"));
    const auto part = [](const QString& name) {
        return outputOf("unzip", {"-p", scratchPath("table.xlsx"), name}).toUtf8();
    };
    expectAllLabels(textsOf(part("xl/sharedStrings.xml"), "t").join('\n'));
    EXPECT_THAT(textsOf(part("xl/worksheets/sheet1.xml"), "f"), IsEmpty());
    EXPECT_EQ(textsOf(part("xl/worksheets/sheet1.xml"), "v").count("98.5"), awkwardLabels.size());
    EXPECT_THAT(failureOf([] { writeTable({}, scratchPath("table.doc")); }), HasSubstr(".xlsx"));
}

TEST(Figures, ExportsHaveTheAskedSizeResolutionAndText) {
    const Sheet sheet({awkwardFigure()}, {88, 66, {}, 8, 600});
    for (const char* name : {"figure.png", "figure.tiff"}) {
        sheet.save(scratchPath(name));
        const QImage image(scratchPath(name));
        EXPECT_EQ(image.size(), QSize(2079, 1559));
        EXPECT_NEAR(image.dotsPerMeterX() * 0.0254, 600, 0.5);
    }
    sheet.save(scratchPath("figure.pdf"));
    EXPECT_THAT(outputOf("pdfinfo", {scratchPath("figure.pdf")}).toStdString(), HasSubstr("249 x 187"));
    expectAllLabels(textOfPdf(scratchPath("figure.pdf")));
    expectAllLabels(textsOf(sheet.svg(), "text").join('\n'));
    sheet.save(scratchPath("figure.csv"));
    EXPECT_THAT(readFile(scratchPath("figure.csv")).toStdString(), HasSubstr("T & <u>,'=1+1,0.75,1,"));
}

TEST(Figures, GreyscaleHasNoColourAndNineteenDistinctMarkers) {
    Figure figure = awkwardFigure();
    figure.map = HeatMap{Grid(2, 2), 0, 1, 0, 7};
    for (const Figure& each : {awkwardFigure(), figure})
        EXPECT_TRUE(Sheet({each}, {.greyscale = true}).image(96).allGray());
    EXPECT_FALSE(Sheet({awkwardFigure()}, {}).image(96).allGray());
    for (const auto scheme :
         {PlotColours::Scheme::Light, PlotColours::Scheme::Dark, PlotColours::Scheme::Greyscale}) {
        std::set<std::pair<QRgb, int>> looks;
        for (int index = 0; index < 19; ++index)
            looks.emplace(PlotColours{scheme}.series(index).rgb(),
                          PlotColours{scheme}.marker(index, 5).shape());
        EXPECT_EQ(looks.size(), 19U);
    }
}

TEST(Figures, PanelsAreLetteredAndShareOneLegend) {
    const QStringList texts = textsOf(
        Sheet({awkwardFigure("one"), awkwardFigure("two"), awkwardFigure("three")}, {}).svg(), "text");
    EXPECT_THAT(texts, testing::IsSupersetOf({"(a) one", "(b) two", "(c) three"}));
    EXPECT_EQ(texts.count("轴箱"), 1);
}

TEST(Figures, APinKeepsEveryPartAndADamagedOneIsRefused) {
    Figure figure = awkwardFigure();
    figure.series[0].y[1] = NAN;
    figure.series.push_back({.dense = std::make_shared<Spectrum>(Spectrum{0.25, {1, 5, 2, 3}})});
    figure.markers = {{0.5, "mark", 2}};
    figure.shades = {{0.1, 0.2, "shade"}};
    figure.map = HeatMap{Grid(2, 3), 0, 1, 0, 7, {"Scale", -1, 1}};
    EXPECT_EQ(Sheet({figureFromJson(toJson(figure))}, {}).image(96), Sheet({figure}, {}).image(96));
    EXPECT_EQ(toMarkdown(tableFromJson(toJson(awkwardTable()))), toMarkdown(awkwardTable()));
    figure.series[1].y.pop_back();
    EXPECT_THAT(failureOf([&] { figureFromJson(toJson(figure)); }), HasSubstr("damaged"));
}

TEST(Report, ALongTableGoesOnWithoutLosingARow) {
    Table table = awkwardTable();
    for (int row = 0; row < 200; ++row)
        table.rows.push_back({{QString("row%1.").arg(row)}, {"1"}});
    const Document document{"Title <b>",
                            {{.table = table, .caption = "=1+1"}, {.panels = {awkwardFigure()}}}};
    writeDocument(document, scratchPath("long.pdf"), {});
    const QString text = textOfPdf(scratchPath("long.pdf"));
    expectAllLabels(text);
    for (int row = 0; row < 200; ++row)
        EXPECT_EQ(text.count(QString("row%1.").arg(row)), 1);
    EXPECT_GE(text.count("Value"), 3);
    EXPECT_THAT(text.toStdString(), HasSubstr("Title <b>"));
}

TEST(Report, TheCommandCoversAProjectAndItsCommandReproducesTheStudy) {
    const Project project = toneProject();
    project.updateRecordings([](std::vector<Recording>& list) {
        for (Recording& each : list) {
            each.setValue(column::bearing, "6205");
            each.setValue(
                column::label,
                awkwardLabels[QStringList{"low", "middle", "high"}.indexOf(each.value(column::label)) + 1]);
        }
    });
    runProgram({"compare", project.folder(), "--models", "quick,spectrum-linear", "--fractions", "0.2,0.5",
                "--noise-sweep", "--where", "label=<b>,a_b & 5%,轴箱"});
    for (const char* name : {"report.pdf", "report.html"})
        ASSERT_EQ(runProgram({"report", project.folder(), "-o", scratchPath(name)}).status, 0);
    QTextDocument page;
    page.setHtml(readFile(scratchPath("report.html")));
    for (const QString& text : {textOfPdf(scratchPath("report.pdf")), page.toPlainText()})
        for (const QString& part :
             QStringList{"Data and working conditions", "Example signals", "split by time", "100.00",
                         "Confusion matrices", "t-SNE", "Diagnoses", "<b>", "a_b & 5%", "轴箱",
                         project.recordings()[0].data, "--noise-sweep"})
            EXPECT_TRUE(text.simplified().contains(part)) << part.toStdString();
    EXPECT_FALSE(readFile(scratchPath("report.html")).contains("src=\"http"));

    const QString command =
        page.toPlainText().remove("\\\n").section("bogiescope compare PROJECT", 1).section('\n', 0, 0);
    outputOf("sh", {"-c", "\"$0\" compare \"$1\"" + command,
                    QCoreApplication::applicationDirPath() + "/bogiescope", project.folder()});
    EXPECT_EQ(project.studyIds().size(), 1);

    ASSERT_EQ(runProgram({"report", project.folder(), "--figures", scratchPath("figures")}).status, 0);
    for (const char* name :
         {"figure-01.svg", "figure-05.png", "table-01.xlsx", "table-03.tex", "captions.txt"})
        EXPECT_GT(QFileInfo(scratchPath("figures/") + name).size(), 0) << name;
    EXPECT_EQ(runProgram({"report", project.folder(), "-o", scratchPath("report.docx")}).status, 2);
}

TEST(Languages, ReportsAndWorkersSpeakThemAndNumbersKeepTheirPoint) {
    const Project project = toneProject();
    runProgram({"compare", project.folder(), "--models", "quick", "--fractions", "0.5"});
    for (const auto& [language, word] : {std::pair("de", "Tabelle 1"), std::pair("zh_CN", "表")}) {
        ASSERT_EQ(
            runProgram({"report", project.folder(), "--language", language, "-o", scratchPath("report.html")})
                .status,
            0);
        EXPECT_THAT(
            readFile(scratchPath("report.html")).toStdString(),
            testing::AllOf(HasSubstr(word), HasSubstr("100.00"), testing::Not(HasSubstr("Example signals"))));
    }
    const QStringList unreadable{"inspect", written("empty.csv", "")};
    EXPECT_NE(runProgram(unreadable, "BOGIESCOPE_LANGUAGE=de").errors, runProgram(unreadable).errors);
}

} // namespace bogie::test
