#include "widgets/report/document_writer.h"

#include "core/base/files.h"
#include "core/report/table_formats.h"
#include "widgets/plots/figure_export.h"

#include <QAbstractTextDocumentLayout>
#include <QFileInfo>
#include <QPdfWriter>
#include <QTextDocument>

namespace bogie {

namespace {
constexpr double textMillimetres = 174;
constexpr double tallestFigure = 215;
const QString commonStyle =
    "h1 { font-size: 18pt } h2 { font-size: 13pt; color: #0b3c5d } .caption { color: #444 }"
    "th { border-top: 1px solid #333; border-bottom: 1px solid #333; text-align: left }"
    "td { border-bottom: 1px solid #ddd } td, th { padding: 2px 8px 2px 3px }"
    "table { border-collapse: collapse } .command { font-family: monospace; white-space: pre-wrap }";

Sheet sheetOf(const Block& block) {
    FigureStyle style{
        block.panels.size() == 1 && !block.panels[0].x.ticks ? 130 : textMillimetres, 0, {}, 8, 300};
    if (Sheet(block.panels, style).millimetres().height() > tallestFigure)
        style.height = tallestFigure;
    return {block.panels, style};
}

QString element(const QString& tag, const QString& text, const QString& kind = {}) {
    return text.isEmpty() ? QString()
                          : '<' + tag + (kind.isEmpty() ? QString() : " class=\"" + kind + '"') + '>' +
                                text.toHtmlEscaped() + "</" + tag + ">\n";
}

QString proseOf(const Block& block) {
    return element("h2", block.heading) + element("p", block.text) + element("p", block.command, "command");
}

/// Calls `write(block, number, caption)` for each block. Figures and tables are numbered apart.
void forEachBlock(const Document& document, const Task& task,
                  const std::function<void(const Block&, int number, const QString& caption)>& write) {
    int figures = 0;
    int tables = 0;
    for (const Block& block : document.blocks) {
        task.report(static_cast<double>(&block - document.blocks.data()) /
                    static_cast<double>(document.blocks.size()));
        const int number = block.table ? ++tables : (block.panels.empty() ? 0 : ++figures);
        write(block, number,
              (block.table ? Tr::tr("Table %1. %2") : Tr::tr("Figure %1. %2"))
                  .arg(QString::number(number), block.caption));
    }
}

QByteArray htmlOf(const Document& document, const Task& task) {
    QString html = "<!DOCTYPE html>\n<html><head><meta charset=\"utf-8\">" +
                   element("title", document.title) + "<style>" + commonStyle +
                   "body { font: 10pt sans-serif; max-width: 190mm; margin: 2em auto; padding: 0 1em }"
                   "figure { margin: 1.5em 0 } img { max-width: 100% }</style></head><body>\n" +
                   element("h1", document.title);
    forEachBlock(document, task, [&](const Block& block, int, const QString& caption) {
        html += proseOf(block);
        if (block.table)
            html +=
                "<figure>" + element("figcaption", caption, "caption") + toHtml(*block.table) + "</figure>\n";
        else if (!block.panels.empty())
            html += "<figure><img alt=\"" + block.caption.toHtmlEscaped() +
                    "\" src=\"data:image/svg+xml;base64," + sheetOf(block).svg().toBase64() + "\">" +
                    element("figcaption", caption, "caption") + "</figure>\n";
    });
    return (html + "</body></html>\n").toUtf8();
}

/// Lays pieces down the pages of a PDF.
class Pages {
public:
    explicit Pages(QPdfWriter& pdf) : pdf_(pdf), painter_(&pdf), bottom_(pdf.height() - footer) {
        painter_.setMode(QCPPainter::pmVectorized);
        painter_.setRenderHint(QPainter::LosslessImageRendering);
        number();
    }

    /// `withNext` is the room that must follow it on the same page.
    void addText(const QString& html, double withNext = 0) {
        const std::unique_ptr<QTextDocument> text = laidOut(html);
        place(text->size().height(), withNext, [&] { text->drawContents(&painter_); });
    }

    void addFigure(const Sheet& sheet, const QString& caption) {
        place(sheet.size().height() - gap / 2, laidOut(caption)->size().height() + gap, [&] {
            painter_.translate((pdf_.width() - sheet.size().width()) / 2.0, 0);
            sheet.paint(painter_);
        });
        addText(caption);
    }

    /// A long table goes on under its header on the next page.
    void addTable(const Table& table, QString caption) {
        for (size_t first = 0; first < table.rows.size();) {
            const auto part = [&](size_t count) {
                return caption + toHtml({{},
                                         table.header,
                                         {table.rows.begin() + first, table.rows.begin() + first + count}});
            };
            const auto fits = [&](size_t count) {
                return top_ + laidOut(part(count))->size().height() <= bottom_;
            };
            const size_t left = std::min<size_t>(table.rows.size() - first, 80);
            if (top_ > 0 && !fits(std::min<size_t>(left, 10)))
                turn();
            size_t count = 1;
            for (size_t step = 64; step > 0; step /= 2)
                count += count + step <= left && fits(count + step) ? step : 0;
            addText(part(count));
            first += count;
            caption.clear();
        }
    }

private:
    static constexpr double footer = 22;
    static constexpr double gap = 12;

    std::unique_ptr<QTextDocument> laidOut(const QString& html) const {
        auto text = std::make_unique<QTextDocument>();
        text->documentLayout()->setPaintDevice(&pdf_);
        text->setDefaultFont(font());
        text->setUseDesignMetrics(true);
        text->setDocumentMargin(0);
        text->setDefaultStyleSheet(commonStyle + "body { color: black } p { margin: 3px 0 }");
        text->setHtml("<body>" + html + "</body>");
        text->setTextWidth(pdf_.width());
        return text;
    }

    static QFont font() {
        QFont plain = QGuiApplication::font();
        plain.setPointSizeF(8.5);
        plain.setHintingPreference(QFont::PreferNoHinting);
        return plain;
    }

    void place(double height, double withNext, const std::function<void()>& paint) {
        if (top_ > 0 && top_ + height + withNext > bottom_)
            turn();
        painter_.save();
        painter_.translate(0, top_);
        paint();
        painter_.restore();
        top_ += height + gap;
    }

    void turn() {
        pdf_.newPage();
        top_ = 0;
        number();
    }

    void number() {
        painter_.setFont(font());
        painter_.setPen(QColor(Qt::darkGray));
        painter_.drawText(QRectF(0, bottom_, pdf_.width(), footer), Qt::AlignHCenter | Qt::AlignBottom,
                          QString::number(++page_));
    }

    QPdfWriter& pdf_;
    QCPPainter painter_;
    double bottom_;
    double top_ = 0;
    int page_ = 0;
};

void writePdf(const Document& document, QIODevice& file, const Task& task) {
    QPdfWriter pdf(&file);
    pdf.setTitle(document.title);
    pdf.setCreator("Bogiescope");
    pdf.setResolution(layoutDotsPerInch());
    const double margin = (210 - textMillimetres) / 2;
    pdf.setPageLayout({QPageSize(QPageSize::A4),
                       QPageLayout::Portrait,
                       {margin, margin, margin, 12},
                       QPageLayout::Millimeter});
    Pages pages(pdf);
    pages.addText(element("h1", document.title));
    forEachBlock(document, task, [&](const Block& block, int, const QString& caption) {
        if (!proseOf(block).isEmpty()) {
            const Block* next = &block == &document.blocks.back() ? nullptr : &block + 1;
            const double following =
                next != nullptr && !next->panels.empty() ? sheetOf(*next).size().height() + 60 : 240;
            pages.addText(proseOf(block), block.heading.isEmpty() ? 0 : following);
        }
        if (block.table)
            pages.addTable(*block.table, element("p", caption, "caption"));
        else if (!block.panels.empty())
            pages.addFigure(sheetOf(block), element("p", caption, "caption"));
    });
}
} // namespace

void checkReportFormat(const QString& path) {
    if (!QStringList{"pdf", "html", "htm"}.contains(QFileInfo(path).suffix().toLower()))
        throw Error(Tr::tr("cannot write %1: a report is saved as .pdf or .html").arg(path));
}

void writeDocument(const Document& document, const QString& path, const Task& task) {
    checkReportFormat(path);
    if (QFileInfo(path).suffix().toLower() == "pdf")
        writeFile(path, [&](QIODevice& file) { writePdf(document, file, task); });
    else
        writeFile(path, htmlOf(document, task));
}

void writeFiguresAndTables(const Document& document, const QString& folder, const Task& task) {
    makeFolder(folder);
    QString captions;
    forEachBlock(document, task, [&](const Block& block, int number, const QString& caption) {
        if (number == 0)
            return;
        const QString stem =
            folder + (block.table ? "/table-" : "/figure-") + QString::number(number).rightJustified(2, '0');
        captions += caption + '\n';
        if (block.table)
            for (const char* extension : {".csv", ".xlsx", ".md", ".tex"})
                writeTable({block.caption, block.table->header, block.table->rows}, stem + extension);
        else
            for (const char* extension : {".png", ".pdf", ".svg", ".csv"})
                sheetOf(block).save(stem + extension);
    });
    writeFile(folder + "/captions.txt", captions.toUtf8());
}

} // namespace bogie
