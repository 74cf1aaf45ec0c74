#include "widgets/plots/figure_export.h"

#include "core/base/files.h"
#include "widgets/plots/figure_view.h"

#include <QFileInfo>
#include <QImage>
#include <QPaintDevice>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace bogie {

namespace {
Figure clippedToAxes(Figure figure) {
    for (Series& series : figure.series) {
        for (size_t at = 0; at < series.y.size() && series.style != Series::Style::Bars; ++at)
            if (series.x[at] < figure.x.low || series.x[at] > figure.x.high)
                series.y[at] = NAN;
    }
    for (Shade& shade : figure.shades)
        shade = {std::max(shade.from, figure.x.low), std::min(shade.to, figure.x.high), shade.label,
                 shade.colour};
    return figure;
}
} // namespace

QSize exportSize(const Figure& figure) {
    const bool square = !figure.x.ticks || (figure.map && !figure.x.categories.isEmpty());
    return square ? QSize(700, 600) : QSize(860, figure.y.categories.size() > 24 ? 700 : 420);
}

void checkFigureFormat(const QString& path) {
    if (!QStringList{"png", "pdf", "svg"}.contains(QFileInfo(path).suffix().toLower()))
        throw Error(Tr::tr("cannot write %1: a figure is saved as .png, .pdf or .svg").arg(path));
}

bool exportNext(StudyExports& exports, const QString& folder) {
    makeFolder(folder);
    if (!exports.tables.empty()) {
        writeFile(folder + '/' + exports.tables.back().first + ".csv", exports.tables.back().second.toCsv());
        exports.tables.pop_back();
        return true;
    }
    if (exports.figures.empty())
        return false;
    for (const char* extension : {".png", ".pdf", ".svg"})
        exportFigure(exports.figures.back().second, folder + '/' + exports.figures.back().first + extension);
    exports.figures.pop_back();
    return true;
}

void exportFigure(const Figure& figure, const QString& path) {
    checkFigureFormat(path);
    const QSize size = exportSize(figure);
    FigureView view;
    view.resize(size);
    view.setViewport({{}, size});
    view.setFigure(figure);
    const int dotsPerInch =
        view.logicalDpiY(); // Text keeps its size against the layout only at the screen's resolution.
    const auto paintOn = [&](QPaintDevice& device, double scale) {
        QCPPainter painter(&device);
        painter.setMode(QCPPainter::pmVectorized, scale == 1);
        painter.setMode(QCPPainter::pmNonCosmetic);
        painter.scale(scale, scale);
        view.toPainter(&painter, size.width(), size.height());
    };
    const QString format = QFileInfo(path).suffix().toLower();
    writeFile(path, [&](QIODevice& file) {
        if (format == "png") {
            QImage image(size * exportScale, QImage::Format_RGB32);
            paintOn(image, exportScale);
            image.setDotsPerMeterX(qRound(exportScale * dotsPerInch / 0.0254));
            image.setDotsPerMeterY(image.dotsPerMeterX());
            image.save(&file, "png", 80);
        } else if (format == "pdf") {
            QPdfWriter pdf(&file);
            pdf.setTitle(figure.title);
            pdf.setCreator("Bogiescope");
            pdf.setResolution(dotsPerInch);
            pdf.setPageSize(
                QPageSize(QSizeF(size) / dotsPerInch, QPageSize::Inch, {}, QPageSize::ExactMatch));
            pdf.setPageMargins({});
            paintOn(pdf, 1);
        } else {
            // Qt's SVG writer cannot clip, so what the axes would cut off must not be drawn.
            view.setFigure(clippedToAxes(figure));
            QSvgGenerator svg;
            svg.setOutputDevice(&file);
            svg.setTitle(figure.title.toHtmlEscaped());
            svg.setDescription(figure.subtitle.toHtmlEscaped());
            svg.setResolution(dotsPerInch);
            svg.setSize(size);
            svg.setViewBox(QRect({}, size));
            paintOn(svg, 1);
        }
    });
}

} // namespace bogie
