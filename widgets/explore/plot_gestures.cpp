#include "widgets/explore/plot_gestures.h"

#include "widgets/plots/painted_layer.h"

#include <QMouseEvent>
#include <QWheelEvent>

#include <algorithm>
#include <utility>

namespace bogie {

PlotGestures::PlotGestures(FigureView* view) : QObject(view), view_(view), cursor_(new PlotCursor(view)) {
    view->installEventFilter(this);
    view->setContextMenuPolicy(Qt::PreventContextMenu);
    new PaintedLayer(view, "overlay", [this](QCPPainter& painter) { paint(painter); });
}

void PlotGestures::setSpan(std::optional<Band> span) {
    const bool same = span.has_value() == span_.has_value() &&
                      (!span || (span->low == span_->low && span->high == span_->high));
    if (same || drag_ >= Drag::NewSpan)
        return;
    span_ = span;
    view_->replotOverlay();
}

PlotGestures::Drag PlotGestures::dragAt(const QMouseEvent& event) const {
    if (event.button() == Qt::RightButton || event.modifiers().testFlag(Qt::ControlModifier))
        return Drag::Box;
    if (event.modifiers().testFlag(Qt::ShiftModifier))
        return Drag::NewSpan;
    if (span_) {
        const double low = view_->xAxis->coordToPixel(span_->low) - event.position().x();
        const double high = view_->xAxis->coordToPixel(span_->high) - event.position().x();
        const bool narrow = high - low < 12;
        if (!narrow && std::min(std::abs(low), std::abs(high)) < 5)
            return std::abs(low) < std::abs(high) ? Drag::SpanLow : Drag::SpanHigh;
        // A span that fills the plot would leave nowhere to pan.
        if (low < 5 && high > -5 && high - low < 0.9 * view_->axisRect()->width() && tool_ != Tool::BoxZoom)
            return Drag::MoveSpan;
    }
    return tool_ == Tool::Pan ? Drag::Pan : (tool_ == Tool::BoxZoom ? Drag::Box : Drag::NewSpan);
}

bool PlotGestures::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (const auto* wheel = dynamic_cast<QWheelEvent*>(event)) {
        if (!view_->axisRect()->rect().contains(wheel->position().toPoint())) {
            event->ignore(); // Beside the plot area, the wheel scrolls the page.
            return true;
        }
        scroll(*wheel);
        return true;
    }
    const auto* mouse = dynamic_cast<QMouseEvent*>(event);
    if (mouse == nullptr)
        return false;
    if (event->type() == QEvent::MouseButtonPress && view_->axisRect()->rect().contains(mouse->pos())) {
        drag_ = dragAt(*mouse);
        moved_ = false;
        pressed_ = pointer_ = mouse->pos();
        rangeAtPress_ = view_->xAxis->range();
        if (span_)
            spanPixelsAtPress_ = {view_->xAxis->coordToPixel(span_->low),
                                  view_->xAxis->coordToPixel(span_->high)};
    } else if (event->type() == QEvent::MouseMove && drag_ != Drag::None) {
        move(mouse->pos());
    } else if (event->type() == QEvent::MouseMove) {
        const Drag possible = dragAt(*mouse);
        view_->setCursor(possible > Drag::MoveSpan
                             ? Qt::SizeHorCursor
                             : (possible == Drag::MoveSpan ? Qt::OpenHandCursor : Qt::CrossCursor));
        emit pointedAt(view_->axisRect()->rect().contains(mouse->pos()) ? cursor_->readOut(mouse->pos())
                                                                        : QString());
    } else if (event->type() == QEvent::MouseButtonRelease && drag_ != Drag::None) {
        release(mouse->pos());
    } else if (event->type() == QEvent::MouseButtonDblClick) {
        cursor_->clear();
        emit fitRequested();
    }
    return true;
}

Band PlotGestures::between(double fromPixel, double toPixel) const {
    const QRect area = view_->axisRect()->rect();
    const FrequencyAxis axis{rangeAtPress_.lower, rangeAtPress_.upper, area.width() + 1,
                             view_->figure().x.logarithmic};
    return {axis.frequency(std::min(fromPixel, toPixel) - area.left()),
            axis.frequency(std::max(fromPixel, toPixel) - area.left())};
}

void PlotGestures::move(QPoint pixel) {
    if (!moved_ && (pixel - pressed_).manhattanLength() < 4)
        return;
    const bool continuing = std::exchange(moved_, true);
    pointer_ = pixel;
    const int shift = pixel.x() - pressed_.x();
    const QRect area = view_->axisRect()->rect();
    if (drag_ == Drag::Pan) {
        emit zoomRequested(between(area.left() - shift, area.left() + area.width() - shift), std::nullopt,
                           continuing);
        return;
    }
    if (drag_ == Drag::NewSpan)
        span_ = between(pressed_.x(), pixel.x());
    else if (drag_ != Drag::Box)
        span_ = between(spanPixelsAtPress_.first + (drag_ == Drag::SpanHigh ? 0 : shift),
                        spanPixelsAtPress_.second + (drag_ == Drag::SpanLow ? 0 : shift));
    view_->replotOverlay();
}

void PlotGestures::release(QPoint pixel) {
    const Drag drag = std::exchange(drag_, Drag::None);
    if (!moved_) {
        cursor_->place(pixel);
        emit pointedAt(cursor_->text());
    } else if (drag == Drag::Box && std::abs(pixel.x() - pressed_.x()) >= 3) {
        const Band heights{view_->yAxis->pixelToCoord(std::max(pixel.y(), pressed_.y())),
                           view_->yAxis->pixelToCoord(std::min(pixel.y(), pressed_.y()))};
        emit zoomRequested(between(pressed_.x(), pixel.x()),
                           std::abs(pixel.y() - pressed_.y()) > 15 ? std::optional(heights) : std::nullopt,
                           false);
    } else if (drag >= Drag::NewSpan && span_ && span_->high > span_->low) {
        const Band dragged = *span_;
        span_.reset(); // The listener decides what is shown.
        emit spanDragged(dragged);
    }
    view_->replotOverlay();
}

void PlotGestures::scroll(const QWheelEvent& event) {
    rangeAtPress_ = view_->xAxis->range();
    const QRect area = view_->axisRect()->rect();
    const double factor = std::pow(0.8, event.angleDelta().y() / 120.0);
    const double centre = event.position().x();
    const double sideways = -event.angleDelta().x() / 1200.0 * area.width();
    const bool continuing = sinceScroll_.isValid() && sinceScroll_.elapsed() < 600;
    sinceScroll_.start();
    emit zoomRequested(between(centre + (area.left() - centre) * factor + sideways,
                               centre + (area.left() + area.width() - centre) * factor + sideways),
                       std::nullopt, continuing);
}

void PlotGestures::paint(QCPPainter& painter) const {
    const QRect area = view_->axisRect()->rect();
    // A tint would change the colours of a map, and so its values.
    const bool onMap = view_->figure().map.has_value();
    painter.setPen(QPen(QColor(0xE69F00), onMap ? 2 : 1));
    painter.setBrush(QColor(230, 159, 0, onMap ? 0 : 45));
    const auto pixel = [&](double x) {
        return std::clamp<double>(view_->xAxis->coordToPixel(x), area.left() - 2, area.right() + 2);
    };
    if (span_)
        painter.drawRect(QRectF(QPointF(pixel(span_->low), area.top() - 1),
                                QPointF(pixel(span_->high), area.bottom() + 2)));
    if (drag_ == Drag::Box && moved_)
        painter.drawRect(QRect(pressed_, pointer_).normalized());
}

} // namespace bogie
