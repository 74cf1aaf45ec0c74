#include "widgets/explore/plot_cursor.h"

#include "core/base/text.h"
#include "widgets/plots/painted_layer.h"

#include <algorithm>

namespace bogie {

namespace {
constexpr int snapPixels = 6;

/// From a value and a label such as "Frequency (Hz)", "161.7 Hz".
QString withUnit(double value, int digits, const QString& label) {
    const QString number = formatNumber(value, digits);
    return label.endsWith(')') ? number + ' ' + label.section('(', 1).chopped(1) : label + ' ' + number;
}

/// Enough digits to tell two neighbouring pixels apart.
QString positionText(const FigureView& view, double x) {
    const double digits = std::log10(std::max(std::abs(x), 1e-12) / view.xAxis->range().size()) + 5;
    return withUnit(x, std::clamp(static_cast<int>(digits), 4, 12), view.figure().x.label);
}
} // namespace

PlotCursor::PlotCursor(FigureView* view) : QObject(view), view_(view) {
    new PaintedLayer(view, "overlay", [this](QCPPainter& painter) { paint(painter); });
}

void PlotCursor::setKind(Kind kind) {
    kind_ = kind;
    spacing_.reset();
    view_->replotOverlay();
}

void PlotCursor::clear() {
    position_.reset();
    setKind(kind_);
}

std::optional<PlotCursor::Reading> PlotCursor::peakNear(QPoint pixel) const {
    const Figure& figure = view_->figure();
    if (figure.map)
        return std::nullopt;
    const double from = view_->xAxis->pixelToCoord(pixel.x() - snapPixels);
    const double to = view_->xAxis->pixelToCoord(pixel.x() + snapPixels);
    const double middle = view_->yAxis->range().center();
    const double sign =
        view_->yAxis->pixelToCoord(pixel.y()) >= middle ? 1 : -1; // A waveform has peaks both ways.
    std::optional<Reading> best;
    for (const Series& series : figure.series) {
        if (series.dense) {
            const Spectrum::Peak peak = series.dense->peak(from, to);
            if (!best || peak.value > best->y)
                best = Reading{peak.position, peak.value};
        }
        for (size_t at = 0; at < series.x.size(); ++at)
            if (series.x[at] >= from && series.x[at] <= to && !std::isnan(series.y[at]) &&
                (!best || sign * series.y[at] > sign * best->y))
                best = Reading{series.x[at], series.y[at]};
    }
    return best;
}

QString PlotCursor::readOut(QPoint pixel) const {
    const Figure& figure = view_->figure();
    if (const std::optional<Reading> peak = peakNear(pixel))
        return positionText(*view_, peak->x) + "   " + withUnit(peak->y, 4, figure.y.label);
    const double x = view_->xAxis->pixelToCoord(pixel.x());
    if (!figure.map)
        return positionText(*view_, x);
    const HeatMap& map = *figure.map;
    const double y = view_->yAxis->pixelToCoord(pixel.y());
    const auto cell = [](double share, int count) {
        return std::isfinite(share)
                   ? static_cast<int>(std::clamp(std::round(share * (count - 1)), 0.0, count - 1.0))
                   : 0;
    };
    const int row = cell(figure.y.logarithmic ? std::log(y / map.firstY) / std::log(map.lastY / map.firstY)
                                              : (y - map.firstY) / (map.lastY - map.firstY),
                         map.values.rows);
    const double value =
        map.values.at(row, cell((x - map.firstX) / (map.lastX - map.firstX), map.values.columns));
    return QStringList{
        positionText(*view_, x),
        withUnit(figure.y.categories.isEmpty() ? y : figure.y.categories[row].toDouble(), 4, figure.y.label),
        withUnit(value, 4, map.scale.label)}
        .join("   ");
}

void PlotCursor::place(QPoint pixel) {
    const std::optional<Reading> peak = peakNear(pixel);
    const double x = peak ? peak->x : view_->xAxis->pixelToCoord(pixel.x());
    if (kind_ == Kind::Sidebands && position_ && !spacing_ && x != *position_) {
        spacing_ = std::abs(x - *position_);
    } else {
        position_ = x;
        spacing_.reset();
        reading_ = readOut(pixel);
    }
    view_->replotOverlay();
}

QString PlotCursor::text() const {
    if (!position_)
        return {};
    return spacing_ ? Tr::tr("%1, spaced %2").arg(reading_, positionText(*view_, *spacing_)) : reading_;
}

void PlotCursor::paint(QCPPainter& painter) const {
    if (!position_)
        return;
    const QRect area = view_->axisRect()->rect();
    const QColor colour(0xD81B60);
    const double spacing = kind_ == Kind::Harmonics ? *position_ : spacing_.value_or(0);
    painter.setFont(view_->xAxis->labelFont());
    for (int step = kind_ == Kind::Sidebands ? -5 : 0; step <= (kind_ == Kind::Harmonics ? 39 : 5); ++step) {
        const double x = *position_ + step * spacing;
        if (!view_->xAxis->range().contains(x) || (step != 0 && spacing == 0))
            continue;
        const double pixel = view_->xAxis->coordToPixel(x);
        painter.setPen(QPen(colour, 1, step == 0 ? Qt::SolidLine : Qt::DashLine));
        painter.drawLine(QLineF(pixel, area.top(), pixel, area.bottom()));
        const QString label = step == 0 ? text()
                                        : (kind_ == Kind::Harmonics ? QString("%1×").arg(step + 1)
                                                                    : QString::asprintf("%+d", step));
        QRectF box(pixel + 3, area.top() + area.height() * (step == 0 ? 0.3 : 0.5),
                   painter.fontMetrics().horizontalAdvance(label) + 4, painter.fontMetrics().height());
        box.moveRight(std::min<double>(box.right(), area.right()));
        painter.fillRect(box, QGuiApplication::palette().base());
        painter.drawText(box, Qt::AlignCenter, label);
    }
}

} // namespace bogie
