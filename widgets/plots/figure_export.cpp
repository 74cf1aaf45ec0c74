#include "widgets/plots/figure_export.h"

#include "core/base/files.h"
#include "core/report/table_formats.h"
#include "widgets/plots/figure_view.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImageWriter>
#include <QPdfWriter>
#include <QSvgGenerator>

#include <algorithm>

namespace bogie {

namespace {
constexpr double millimetresAnInch = 25.4;
constexpr double mostPixels = 2.5e8;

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

bool isSquare(const Figure& figure) {
    return !figure.x.ticks || (figure.map && !figure.x.categories.isEmpty());
}

std::vector<Series> legendOf(const Figure& figure) {
    std::vector<Series> entries;
    for (const Series& series : figure.series)
        if (!series.name.isEmpty())
            entries.push_back({series.name, series.colour, series.style});
    return entries;
}

bool haveOneLegend(const std::vector<Figure>& panels) {
    return panels.size() > 1 && std::ranges::all_of(panels, [&](const Figure& panel) {
               return std::ranges::equal(legendOf(panel), legendOf(panels[0]),
                                         [](const Series& left, const Series& right) {
                                             return left.name == right.name && left.colour == right.colour;
                                         });
           });
}
} // namespace

int layoutDotsPerInch() {
    return qRound(QGuiApplication::primaryScreen()->logicalDotsPerInchY());
}

Sheet::Sheet(std::vector<Figure> panels, FigureStyle style)
    : panels_(std::move(panels)),
      style_(std::move(style)), colours_{style_.greyscale ? PlotColours::Scheme::Greyscale
                                                          : PlotColours::Scheme::Light} {
    const Figure& first = panels_.at(0);
    const auto count = static_cast<int>(panels_.size());
    const double units = layoutDotsPerInch() / millimetresAnInch;
    const double width =
        style_.width > 0 ? style_.width * units : (isSquare(first) && count == 1 ? 700 : 860);
    const int most = !first.x.ticks && count != 4 ? 3 : 2;
    columns_ = std::clamp(static_cast<int>(width / units / 40), 1, std::min(count, most));
    if (haveOneLegend(panels_))
        legend_ = legendOf(first);
    size_.setWidth(qRound(width));
    const double shape = isSquare(first) ? 0.86 : (first.y.categories.size() > 24 ? 0.81 : 0.49);
    const int ownLegend = legend_.empty() && width < 500 ? 5 * static_cast<int>(legendOf(first).size()) : 0;
    const double natural =
        std::max(width / columns_ * shape, 10.0 * QFontMetrics(font()).height()) + ownLegend;
    const int rows = (count + columns_ - 1) / columns_;
    size_.setHeight(qRound(style_.height > 0 ? style_.height * units : rows * natural + legendHeight()));
}

QSizeF Sheet::millimetres() const {
    const QSizeF laidOut = QSizeF(size_) * millimetresAnInch / layoutDotsPerInch();
    return {style_.width > 0 ? style_.width : laidOut.width(),
            style_.height > 0 ? style_.height : laidOut.height()};
}

QFont Sheet::font() const {
    QFont chosen = style_.font.isEmpty() ? QGuiApplication::font() : QFont(style_.font);
    chosen.setPointSizeF(style_.points);
    // Hinted widths fit only the screen's own pixels.
    chosen.setHintingPreference(QFont::PreferNoHinting);
    return chosen;
}

int Sheet::legendColumns() const {
    int widest = 1;
    for (const Series& entry : legend_)
        widest = std::max(widest, QFontMetrics(font()).horizontalAdvance(entry.name) + 32);
    return std::clamp(size_.width() / widest, 1, std::max(static_cast<int>(legend_.size()), 1));
}

int Sheet::legendHeight() const {
    return (static_cast<int>(legend_.size()) + legendColumns() - 1) / legendColumns() *
           (QFontMetrics(font()).height() + 2);
}

void Sheet::paintLegend(QCPPainter& painter) const {
    const int columns = legendColumns();
    const QSizeF cell(static_cast<double>(size_.width()) / columns, QFontMetrics(font()).height() + 2);
    painter.setFont(font());
    painter.setAntialiasing(true);
    for (int index = 0; index < std::ssize(legend_); ++index) {
        const Series& entry = legend_[index];
        const int row = index / columns;
        const QRectF box(
            QPointF(index % columns * cell.width(), size_.height() - legendHeight() + row * cell.height()),
            cell);
        const QPointF centre(box.left() + 15, box.center().y());
        const QPen pen(colours_.series(entry.colour), 1.5, colours_.line(entry.colour));
        painter.setPen(pen);
        if (entry.style != Series::Style::Points)
            painter.drawLine(QLineF(centre - QPointF(9, 0), centre + QPointF(9, 0)));
        if (entry.style != Series::Style::Line) {
            const QCPScatterStyle marker = colours_.marker(entry.colour, 6);
            marker.applyTo(&painter, pen);
            marker.drawShape(&painter, centre);
        }
        painter.setPen(colours_.ink());
        painter.drawText(box.adjusted(27, 0, 0, 0), Qt::AlignVCenter, entry.name);
    }
}

void Sheet::paint(QCPPainter& painter, bool canClip) const {
    const auto count = static_cast<int>(panels_.size());
    const QSize cell(size_.width() / columns_,
                     (size_.height() - legendHeight()) / ((count + columns_ - 1) / columns_));
    painter.setMode(QCPPainter::pmNonCosmetic);
    painter.fillRect(QRect({}, size_), colours_.paper());
    for (int index = 0; index < count; ++index) {
        Figure panel = canClip ? panels_[index] : clippedToAxes(panels_[index]);
        if (!style_.titles)
            panel.title = panel.subtitle = {};
        if (count > 1)
            panel.title = QString("(%1) %2").arg(
                index < 26 ? QString(QChar('a' + index)) : QString::number(index + 1), panel.title);
        for (Series& series : panel.series)
            series.name = legend_.empty() ? series.name : QString();
        FigureView view;
        view.setPrintStyle(colours_, font());
        view.resize(cell);
        view.setViewport({{}, cell});
        view.setFigure(std::move(panel));
        painter.save();
        const int row = index / columns_;
        painter.translate(index % columns_ * cell.width(), row * cell.height());
        view.toPainter(&painter, cell.width(), cell.height());
        painter.restore();
    }
    paintLegend(painter);
}

QImage Sheet::image(double dotsPerInch) const {
    const QSizeF pixels = millimetres() / millimetresAnInch * dotsPerInch;
    if (pixels.width() * pixels.height() > mostPixels)
        throw Error(Tr::tr("an image holds at most 250 million pixels; lower the resolution or the size"));
    QImage image(pixels.toSize(), QImage::Format_RGB32);
    image.fill(colours_.paper());
    // Text keeps its size against the layout only at the screen's resolution.
    image.setDotsPerMeterX(qRound(1000 * layoutDotsPerInch() / millimetresAnInch));
    image.setDotsPerMeterY(image.dotsPerMeterX());
    {
        QCPPainter painter(&image);
        painter.scale(pixels.width() / size_.width(), pixels.height() / size_.height());
        paint(painter);
    }
    image.setDotsPerMeterX(qRound(1000 * dotsPerInch / millimetresAnInch));
    image.setDotsPerMeterY(image.dotsPerMeterX());
    return image;
}

QByteArray Sheet::svg() const {
    QBuffer bytes;
    QSvgGenerator generator;
    generator.setOutputDevice(&bytes);
    generator.setTitle(panels_[0].title.toHtmlEscaped());
    generator.setDescription(panels_[0].subtitle.toHtmlEscaped());
    generator.setResolution(layoutDotsPerInch());
    generator.setSize(size_);
    generator.setViewBox(QRect({}, size_));
    QCPPainter painter(&generator);
    painter.setMode(QCPPainter::pmVectorized);
    paint(painter, false); // Qt's SVG writer cannot clip.
    painter.end();
    return bytes.data();
}

void Sheet::save(const QString& path) const {
    checkFigureFormat(path);
    const QString format = QFileInfo(path).suffix().toLower();
    if (format == "csv")
        return writeTable(dataOf(panels_), path);
    if (format == "svg")
        return writeFile(path, svg());
    writeFile(path, [&](QIODevice& file) {
        if (format == "pdf") {
            QPdfWriter pdf(&file);
            pdf.setTitle(panels_[0].title);
            pdf.setCreator("Bogiescope");
            pdf.setResolution(layoutDotsPerInch());
            pdf.setPageSize(QPageSize(millimetres(), QPageSize::Millimeter, {}, QPageSize::ExactMatch));
            pdf.setPageMargins({});
            QCPPainter painter(&pdf);
            painter.setMode(QCPPainter::pmVectorized);
            painter.setRenderHint(QPainter::LosslessImageRendering);
            return paint(painter);
        }
        QImageWriter writer(&file, format == "png" ? "png" : "tiff");
        format == "png" ? writer.setQuality(80) : writer.setCompression(1);
        if (!writer.write(image(style_.dotsPerInch)))
            throw Error(Tr::tr("cannot write %1: %2").arg(path, writer.errorString()));
    });
}

void checkFigureFormat(const QString& path) {
    if (!QStringList{"png", "tif", "tiff", "pdf", "svg", "csv"}.contains(QFileInfo(path).suffix().toLower()))
        throw Error(
            Tr::tr("cannot write %1: a figure is saved as .png, .tiff, .pdf or .svg, and its data as .csv")
                .arg(path));
}

bool exportNext(StudyExports& exports, const QString& folder) {
    makeFolder(folder);
    if (!exports.tables.empty()) {
        writeTable(exports.tables.back().second, folder + '/' + exports.tables.back().first + ".csv");
        exports.tables.pop_back();
        return true;
    }
    if (exports.figures.empty())
        return false;
    for (const char* extension : {".png", ".pdf", ".svg"})
        Sheet({exports.figures.back().second}, {})
            .save(folder + '/' + exports.figures.back().first + extension);
    exports.figures.pop_back();
    return true;
}

} // namespace bogie
