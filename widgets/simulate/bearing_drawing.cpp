#include "widgets/simulate/bearing_drawing.h"

#include <QPainter>
#include <QPainterPath>

#include <array>
#include <cmath>
#include <numbers>

namespace bogie {

namespace {
/// Angles count from the load, which points down.
QPointF atAngle(double radius, double angle) {
    return {radius * std::sin(angle), radius * std::cos(angle)};
}

void drawRing(QPainter& painter, double inner, double outer, const QColor& colour) {
    QPainterPath ring;
    ring.addEllipse(QPointF(), outer, outer);
    ring.addEllipse(QPointF(), inner, inner);
    painter.setBrush(colour);
    painter.drawPath(ring);
}
} // namespace

BearingDrawing::BearingDrawing() {
    setObjectName("bearingDrawing");
    setMinimumSize(200, 200);
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
}

void BearingDrawing::setSimulation(const Simulation& simulation) {
    simulation_ = simulation;
    setAccessibleName(simulation.bearing.summary());
    update();
}

void BearingDrawing::paintEvent(QPaintEvent* /*event*/) {
    if (!simulation_)
        return;
    const Bearing& bearing = simulation_->bearing;
    const double scale =
        (std::min(width(), height()) - 16) / (bearing.pitchDiameter + 2.1 * bearing.elementDiameter);
    const double pitch = scale * bearing.pitchDiameter / 2;
    const double element = scale * bearing.elementDiameter / 2;
    const double bore = std::max(pitch - 2.1 * element, 0.2 * pitch);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(rect().center());
    painter.setPen(QColor(0x555555));
    drawRing(painter, pitch + element, pitch + 2.1 * element, QColor(0xC9CFD6));
    drawRing(painter, bore, pitch - element, QColor(0xC9CFD6));
    drawRing(painter, pitch - 0.2 * element, pitch + 0.2 * element, QColor(0xD9B95B));
    painter.setBrush(QColor(0xEEF1F4));
    for (int index = 0; index < bearing.elements; ++index)
        painter.drawEllipse(atAngle(pitch, 2 * std::numbers::pi * index / bearing.elements), element,
                            element);

    painter.setPen(QPen(QColor(0x0072B2), 2));
    for (const QPointF from : {QPointF(0, 0.1 * bore), QPointF(-5, bore - 10), QPointF(5, bore - 10)})
        painter.drawLine(from, QPointF(0, bore - 2));
    painter.drawText(QRectF(-bore, -bore, 2 * bore, bore), Qt::AlignHCenter | Qt::AlignBottom,
                     QString("%1 N").arg(simulation_->load));

    painter.setPen(QPen(Qt::white, 1));
    painter.setBrush(QColor(0xD62728));
    for (const Defect& defect : simulation_->defects) {
        // In the order of FaultSite.
        const std::array places{atAngle(pitch - element, defect.position),
                                atAngle(pitch + element, defect.position),
                                atAngle(pitch, 0) + atAngle(element, defect.position),
                                atAngle(pitch, -std::numbers::pi / bearing.elements)};
        const double radius = 3 + scale * defect.width / 2; // Never too small to see.
        painter.drawEllipse(places.at(static_cast<size_t>(defect.site)), radius, radius);
    }
}

} // namespace bogie
