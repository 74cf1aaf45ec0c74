#include "widgets/plots/figure_view.h"

#include "widgets/plots/painted_layer.h"

#include <QLocale>

#include <algorithm>

namespace bogie {

namespace {

/// Ticks at 1, 2 and 5 where there is room, since a frequency axis seldom spans many decades.
class DecadeTicker : public QCPAxisTicker {
protected:
    int getSubTickCount(double /*step*/) override { return 0; }
    QVector<double> createTickVector(double step, const QCPRange& range) override {
        const double decades = std::log10(range.upper / range.lower);
        if (!(decades >= 1))
            return QCPAxisTicker::createTickVector(step, range);
        QVector<double> ticks;
        for (auto power = static_cast<int>(std::floor(std::log10(range.lower)));
             std::pow(10, power) <= range.upper; ++power)
            for (const double multiple :
                 3 * decades <= 2 * tickCount() + 1 ? QList<double>{1, 2, 5} : QList<double>{1})
                ticks << multiple * std::pow(10, power);
        return ticks;
    }
};

void setTicks(QCPAxis* axis, const Axis& described, int length) {
    const QFontMetrics metrics(axis->tickLabelFont());
    const bool across = axis->orientation() == Qt::Horizontal;
    axis->setTickLabelRotation(0);
    axis->setSubTicks(false);
    axis->setTicks(described.ticks);
    axis->grid()->setVisible(described.ticks && described.categories.isEmpty());
    if (described.categories.isEmpty()) {
        axis->setTicker(described.logarithmic ? QSharedPointer<QCPAxisTicker>(new DecadeTicker)
                                              : QSharedPointer<QCPAxisTicker>::create());
        axis->ticker()->setTickCount(std::clamp(length / (metrics.height() * (across ? 6 : 3)),
                                                across || length > 3 * metrics.height() ? 3 : 2, 10));
        return;
    }
    const auto count = static_cast<int>(described.categories.size());
    const int stride = 1 + count * (metrics.height() - 2) / std::max(length, 1);
    const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    for (int index = 0; index < count; index += stride) {
        ticker->addTick(index, metrics.elidedText(described.categories[index], Qt::ElideMiddle, 150));
        if (across && (metrics.horizontalAdvance(described.categories[index]) + 4) * count > length)
            axis->setTickLabelRotation(-45);
    }
    axis->setTicker(ticker);
}

void setAxis(QCPAxis* axis, const Axis& described) {
    axis->setLabel(described.label);
    axis->setScaleType(described.logarithmic ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
    axis->setRange(described.low, described.high);
    axis->setRangeReversed(described.reversed);
}

void styleAxis(QCPAxis* axis, const QFont& font, const PlotColours& colours, double penWidth) {
    const QColor ink = colours.ink();
    axis->setLabelFont(font);
    axis->setTickLabelFont(font);
    axis->setLabelColor(ink);
    axis->setTickLabelColor(ink);
    axis->setLabelPadding(2);
    axis->setTickLabelPadding(2);
    axis->setTickLength(0, 3);
    axis->setBasePen(QPen(ink, penWidth));
    axis->setTickPen(QPen(ink, penWidth));
    axis->setNumberFormat("g");
    axis->setNumberPrecision(9);
    axis->grid()->setPen(QPen(colours.grid(), penWidth));
    axis->grid()->setZeroLinePen(Qt::NoPen);
}

/// The lowest and highest value of each pixel, so that no peak is lost.
QVector<QCPGraphData> thinned(const Spectrum& spectrum, const Axis& axis, int pixels) {
    const auto bin = [&](int pixel) {
        const double position =
            FrequencyAxis{axis.low, axis.high, pixels + 1, axis.logarithmic}.frequency(pixel);
        return static_cast<int64_t>(std::clamp(std::ceil(position / spectrum.step), 0.0,
                                               static_cast<double>(spectrum.values.size())));
    };
    QVector<QCPGraphData> points;
    const auto add = [&](int64_t at) {
        if (at >= (axis.logarithmic ? 1 : 0) && at < std::ssize(spectrum.values))
            points.append({static_cast<double>(at) * spectrum.step, spectrum.values[at]});
    };
    add(bin(0) - 1);
    for (int pixel = 0; pixel < pixels; ++pixel) {
        const int64_t first = bin(pixel);
        const int64_t last = bin(pixel + 1);
        if (last - first <= 2) {
            for (int64_t at = first; at < last; ++at)
                add(at);
            continue;
        }
        const MinMax extremes = extremesOf(std::span(spectrum.values).subspan(first, last - first));
        const double centre = static_cast<double>(first + last - 1) / 2 * spectrum.step;
        points.append({{centre, extremes.low}, {centre, extremes.high}});
    }
    add(bin(pixels));
    return points;
}

/// On a screen a long text is cut short, and in print it is wrapped.
void setText(QCPTextElement* element, const QString& text, int width, bool whole) {
    const QFontMetrics metrics(element->font());
    QStringList lines{whole ? QString() : metrics.elidedText(text, Qt::ElideRight, width)};
    for (const QString& word : whole ? text.split(' ') : QStringList()) {
        if (!lines.last().isEmpty() && metrics.horizontalAdvance(lines.last() + word) > width)
            lines << QString();
        lines.last() += word + ' ';
    }
    element->setText(lines.join('\n').trimmed());
    element->setMinimumSize(1, text.isEmpty() ? 1 : static_cast<int>(lines.size()) * metrics.lineSpacing());
    element->setMaximumSize(QWIDGETSIZE_MAX, element->minimumSize().height());
}
} // namespace

FigureView::FigureView(Look look)
    : look_(look), title_(new QCPTextElement(this)), subtitle_(new QCPTextElement(this)),
      body_(new QCPLayoutGrid), legendRow_(new QCPLayoutInset) {
    for (QCPTextElement* text : {title_, subtitle_}) {
        text->setTextFlags(Qt::AlignLeft | Qt::AlignVCenter);
        text->setMargins({8, 0, 0, 0});
    }
    QCPAxisRect* plot = axisRect();
    plot->insetLayout()->take(legend);
    plotLayout()->take(plot);
    plotLayout()->setRowSpacing(0);
    plotLayout()->setMargins({0, 2, 0, 0});
    plotLayout()->addElement(0, 0, title_);
    plotLayout()->addElement(1, 0, subtitle_);
    plotLayout()->addElement(2, 0, body_);
    plotLayout()->addElement(3, 0, legendRow_);
    body_->addElement(0, 0, plot);
    body_->setColumnSpacing(0);
    legendRow_->addElement(legend, Qt::AlignHCenter | Qt::AlignTop);
    plotLayout()->setRowStretchFactor(3, 1e-3);
    plot->setMinimumSize(20, 10);

    legend->setBorderPen(Qt::NoPen);
    legend->setBrush(Qt::NoBrush);
    legend->setIconSize(18, 10);
    legend->setIconTextPadding(2);
    legend->setRowSpacing(0);
    legend->setMargins({8, 0, 8, 2});
    applyStyle();
    xAxis->setTickLabels(look != Look::Lane);
    setAutoAddPlottableToLegend(false);
    setLocale(QLocale::c()); // As in the tables and files.
    setPlottingHint(QCP::phFastPolylines);
    new PaintedLayer(this, "axes", [this](QCPPainter& painter) { paintAnnotations(painter); });
}

void FigureView::applyStyle() {
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * (forPrint_ ? 1 : (look_ == Look::Thumbnail ? 0.75 : 0.9)));
    QFont bold = font();
    bold.setBold(true);
    title_->setFont(bold);
    title_->setTextColor(colours_.ink());
    subtitle_->setFont(small);
    subtitle_->setTextColor(colours_.faintInk());
    legend->setFont(small);
    legend->setTextColor(colours_.ink());
    setBackground(colours_.paper());
    for (QCPAxis* axis : {xAxis, yAxis, colourBar_ != nullptr ? colourBar_->axis() : xAxis})
        styleAxis(axis, small, colours_, forPrint_ ? 0.8 : 0);
}

void FigureView::setPrintStyle(PlotColours colours, const QFont& font) {
    forPrint_ = true;
    colours_ = colours;
    setFont(font);
    applyStyle();
}

void FigureView::changeEvent(QEvent* event) {
    const PlotColours themed = PlotColours::matching(QGuiApplication::palette());
    if (event->type() == QEvent::PaletteChange && !forPrint_ && themed.scheme != colours_.scheme) {
        colours_ = themed;
        applyStyle();
        setFigure(std::move(figure_));
    }
    QCustomPlot::changeEvent(event);
}

void FigureView::setFigure(Figure figure) {
    figure_ = std::move(figure);
    clearPlottables();
    denseGraphs_.clear();
    if (figure_.map)
        addMap(*figure_.map);
    for (const Series& series : figure_.series)
        addSeries(series);
    applyZoom();
    replot(rpQueuedRefresh);
}

void FigureView::addSeries(const Series& series) {
    const QVector<double> x(series.x.begin(), series.x.end());
    const QVector<double> y(series.y.begin(), series.y.end());
    QColor colour = figure_.map ? QColor(Qt::white) : colours_.series(series.colour);
    QCPAbstractPlottable* drawn = nullptr;
    if (series.style == Series::Style::Bars) {
        auto* bars = new QCPBars(xAxis, yAxis);
        bars->setData(x, y);
        bars->setPen(Qt::NoPen);
        bars->setBrush(colour);
        drawn = bars;
    } else {
        QCPGraph* graph = addGraph();
        graph->setData(x, y, std::is_sorted(x.begin(), x.end()));
        graph->setAdaptiveSampling(false);
        // A hairline without antialiasing is many times faster to draw.
        const bool crowded = series.dense || x.size() > 400;
        colour.setAlpha(crowded && figure_.series.size() > 1 && series.style == Series::Style::Line ? 190
                                                                                                    : 255);
        // Without it QCustomPlot rounds to logical pixels, which leaves stripes on a scaled screen.
        graph->setAntialiased(!crowded || forPrint_ || devicePixelRatioF() > 1);
        graph->setPen(crowded ? QPen(colour, forPrint_ ? 0.6 : 0)
                              : QPen(colour, 1.5, figure_.map ? Qt::DashLine : colours_.line(series.colour)));
        if (series.style != Series::Style::Line)
            graph->setScatterStyle(colours_.marker(series.colour, forPrint_ && x.size() > 30 ? 3.5 : 5));
        graph->setLineStyle(series.style == Series::Style::Points ? QCPGraph::lsNone : QCPGraph::lsLine);
        if (series.dense)
            denseGraphs_.emplace_back(graph, series.dense);
        drawn = graph;
    }
    drawn->setName(series.name);
    if (std::ranges::any_of(series.errors, [](double error) { return error > 0; })) {
        auto* errors = new QCPErrorBars(xAxis, yAxis);
        errors->setDataPlottable(drawn);
        errors->setData(QVector<double>(series.errors.begin(), series.errors.end()));
        errors->setSymbolGap(0);
        errors->setPen(series.style == Series::Style::Bars ? colours_.ink() : colour);
    }
}

void FigureView::addMap(const HeatMap& map) {
    auto* colours = new QCPColorMap(xAxis, yAxis);
    const Grid& values = map.values;
    // A single cell has no neighbour to give it a width.
    const auto span = [](double first, double last, int count, const Axis& axis) {
        return count > 1 ? QCPRange(first, last) : QCPRange(axis.low, axis.high);
    };
    colours->data()->setSize(values.columns, values.rows);
    colours->data()->setRange(span(map.firstX, map.lastX, values.columns, figure_.x),
                              span(map.firstY, map.lastY, values.rows, figure_.y));
    for (int row = 0; row < values.rows; ++row)
        for (int column = 0; column < values.columns; ++column)
            colours->data()->setCell(column, row, values.at(row, column));
    colours->setInterpolate(figure_.y.categories.isEmpty());
    colours->setGradient(colours_.gradient(map.palette));
    colours->setDataRange({map.scale.low, map.scale.high});
    if (look_ == Look::Thumbnail)
        return;
    if (colourBar_ == nullptr) {
        colourBar_ = new QCPColorScale(this);
        body_->addElement(0, 1, barCell_ = new QCPLayoutGrid);
        barCell_->addElement(0, 0, colourBar_);
        colourBar_->setBarWidth(10);
        applyStyle();
        auto* together = new QCPMarginGroup(this);
        axisRect()->setMarginGroup(QCP::msTop | QCP::msBottom, together);
        colourBar_->setMarginGroup(QCP::msTop | QCP::msBottom, together);
    }
    colourBar_->setGradient(colours->gradient());
    colourBar_->setDataRange(colours->dataRange());
}

void FigureView::setZoom(std::optional<Band> zoom) {
    zoom_ = zoom;
    applyZoom();
}

Figure FigureView::shownFigure() const {
    Figure shown = figure_;
    shown.x.low = xAxis->range().lower;
    shown.x.high = xAxis->range().upper;
    shown.y.low = yAxis->range().lower;
    shown.y.high = yAxis->range().upper;
    return shown;
}

void FigureView::applyZoom() {
    Figure frame{{}, {}, figure_.x, figure_.y};
    if (zoom_ && (zoom_->low > 0 || !frame.x.logarithmic)) {
        frame.x.low = zoom_->low;
        frame.x.high = zoom_->high;
        if (!denseGraphs_.empty()) {
            frame.series = figure_.series;
            frame.fitY();
        }
    }
    setAxis(xAxis, frame.x);
    setAxis(yAxis, frame.y);
    arrange();
    for (const auto& [graph, spectrum] : denseGraphs_)
        graph->data()->set(
            thinned(*spectrum, frame.x, qRound(plotSize().width() * (forPrint_ ? 4 : devicePixelRatioF()))),
            true);
}

QSize FigureView::plotSize() const {
    const int em = fontMetrics().height();
    const QSize margins =
        look_ == Look::Aligned || look_ == Look::Lane ? QSize(10 * em, 3 * em) : QSize(5 * em, 4 * em);
    return (viewport().size() - margins).expandedTo({40, 20}) * devicePixelRatioF();
}

void FigureView::arrange() {
    const int em = fontMetrics().height();
    const bool titled = look_ == Look::Plain || look_ == Look::Aligned;
    const int textWidth = viewport().width() - (forPrint_ ? em : 5 * em);
    setText(title_, titled ? figure_.title : QString(), textWidth, forPrint_);
    setText(subtitle_, titled ? figure_.subtitle : QString(), viewport().width() - em, forPrint_);
    arrangeLegend();
    const int plotHeight = viewport().height() - (titled ? 5 * em : em) - legendRow_->minimumSize().height();
    setTicks(xAxis, figure_.x, plotSize().width() * (figure_.map && look_ == Look::Plain ? 2 : 3) / 3);
    setTicks(yAxis, figure_.y, plotHeight);
    // A short plot has room for the unit only.
    const auto fitting = [&](const QString& label) {
        return fontMetrics().horizontalAdvance(label) > 1.25 * plotHeight && label.endsWith(')')
                   ? label.section('(', 1).chopped(1)
                   : label;
    };
    yAxis->setLabel(fitting(figure_.y.label));
    if (look_ == Look::Lane)
        xAxis->setLabel({});

    const bool aligned = look_ == Look::Aligned || look_ == Look::Lane;
    const bool barShown = colourBar_ != nullptr && figure_.map;
    axisRect()->setMinimumMargins({aligned ? 9 * em / 2 : 4, 5, aligned && !barShown ? 11 * em / 2 : 10, 4});
    if (colourBar_ == nullptr)
        return;
    colourBar_->setVisible(barShown);
    if (aligned) {
        barCell_->setMinimumSize(11 * em / 2 - 10, 1);
        barCell_->setMaximumSize(11 * em / 2 - 10, QWIDGETSIZE_MAX);
    }
    if (figure_.map) {
        colourBar_->axis()->setLabel(fitting(figure_.map->scale.label));
        setTicks(colourBar_->axis(), figure_.map->scale, plotHeight);
        colourBar_->axis()->grid()->setVisible(false);
    }
}

void FigureView::arrangeLegend() {
    legend->clearItems();
    const QFontMetrics metrics(legend->font());
    QList<QCPAbstractPlottable*> named;
    int widest = 0;
    for (int index = 0; index < plottableCount() && look_ != Look::Thumbnail && look_ != Look::Lane;
         ++index) {
        if (!plottable(index)->name().isEmpty()) {
            named << plottable(index);
            widest = std::max(widest, metrics.horizontalAdvance(named.last()->name()) + 28);
        }
    }
    const int columns = std::max(1, (viewport().width() - 16) / std::max(widest, 1));
    legend->setWrap(columns);
    legend->setFillOrder(QCPLayoutGrid::foColumnsFirst);
    for (QCPAbstractPlottable* entry : named)
        entry->addToLegend();
    legend->setVisible(!named.isEmpty());
    const int height =
        std::max(1, static_cast<int>(named.size() + columns - 1) / columns * (metrics.height() + 1) + 2);
    legendRow_->setMinimumSize(1, height);
    legendRow_->setMaximumSize(QWIDGETSIZE_MAX, height);
}

void FigureView::replotOverlay() {
    if (replotTime() > 0) // Until the first replot, the layer has no buffer.
        layer("overlay")->replot();
}

void FigureView::resizeEvent(QResizeEvent* event) {
    setViewport(rect());
    applyZoom();
    QCustomPlot::resizeEvent(event);
}

void FigureView::paintAnnotations(QCPPainter& painter) const {
    const QRect area = axisRect()->rect();
    const int line = QFontMetrics(xAxis->labelFont()).height();
    const auto pixel = [&](double x) {
        return std::clamp<double>(xAxis->coordToPixel(x), area.left() - 5, area.right() + 5);
    };
    const auto tag = [&](QPointF corner, const QString& text, const QColor& colour) {
        QRectF box(corner, QSizeF(painter.fontMetrics().horizontalAdvance(text) + 4, line));
        box.moveRight(std::min<double>(box.right(), area.right()));
        QColor veil = colours_.paper();
        veil.setAlpha(text.isEmpty() ? 0 : 200);
        painter.fillRect(box, veil);
        painter.setPen(colour);
        painter.drawText(box, Qt::AlignCenter, text);
        return box.right();
    };
    painter.setFont(xAxis->labelFont());
    for (const Shade& shade : figure_.shades) {
        QColor colour = colours_.series(shade.colour);
        if (!shade.label.isEmpty())
            tag({pixel(shade.from), static_cast<double>(area.bottom() - line)}, shade.label, colour);
        colour.setAlpha(60);
        painter.fillRect(
            QRectF(QPointF(pixel(shade.from), area.top()), QPointF(pixel(shade.to), area.bottom())), colour);
    }
    std::vector<Marker> markers = figure_.markers;
    std::ranges::sort(markers, {}, &Marker::x);
    std::vector<double> rowEnds; // Labels that would collide go a row lower.
    for (const Marker& marker : markers) {
        if (!xAxis->range().contains(marker.x))
            continue;
        painter.setPen(QPen(colours_.series(marker.colour), 1, Qt::DotLine));
        painter.drawLine(QLineF(pixel(marker.x), area.top(), pixel(marker.x), area.bottom()));
        const size_t row = std::ranges::find_if(rowEnds, [&](double end) { return end < pixel(marker.x); }) -
                           rowEnds.begin();
        rowEnds.resize(std::max(rowEnds.size(), row + 1));
        if (look_ != Look::Thumbnail)
            rowEnds[row] = tag({pixel(marker.x) + 2, area.top() + static_cast<double>(row) * line},
                               marker.label, colours_.series(marker.colour));
    }
    if (look_ == Look::Lane)
        tag(area.topLeft() + QPoint(4, 0), figure_.title, colours_.ink());
    if (figure_.map && figure_.map->decimals >= 0)
        paintCellValues(painter, *figure_.map);
}

void FigureView::paintCellValues(QCPPainter& painter, const HeatMap& map) const {
    QCPColorGradient gradient = colours_.gradient(map.palette);
    const QSizeF cell(static_cast<double>(axisRect()->width()) / map.values.columns,
                      static_cast<double>(axisRect()->height()) / map.values.rows);
    QFont font = xAxis->labelFont();
    font.setPointSizeF(std::clamp(0.6 * std::min(cell.height(), cell.width() / 2), 5.0, font.pointSizeF()));
    painter.setFont(font);
    for (int row = 0; row < map.values.rows && cell.height() >= 6; ++row) {
        for (int column = 0; column < map.values.columns; ++column) {
            const double value = map.values.at(row, column);
            if (std::isnan(value) || (value == 0 && map.decimals == 0))
                continue;
            QRectF box({}, cell);
            box.moveCenter({xAxis->coordToPixel(column), yAxis->coordToPixel(row)});
            painter.setPen(QColor(
                qGray(gradient.color(value, {map.scale.low, map.scale.high})) < 140 ? Qt::white : Qt::black));
            painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip,
                             QString::number(value, 'f', map.decimals));
        }
    }
}

} // namespace bogie
