#include "core/machine/bearing.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <QMap>

#include <cmath>
#include <numbers>

namespace bogie {

namespace {
constexpr double degree = std::numbers::pi / 180;
constexpr double nominalPitchMillimetres = 40;

QMap<QString, double> parseDefinition(const QString& definition) {
    const QStringList known{"bpfo", "bpfi", "bsf", "ftf", "elements", "diameter", "pitch", "angle", "roller"};
    QMap<QString, double> values;
    for (const QString& part : definition.split(',', Qt::SkipEmptyParts)) {
        const QString key = part.section('=', 0, 0).trimmed().toLower();
        const std::optional<double> value = parseNumber(part.section('=', 1));
        if (!known.contains(key) || !value || *value < 0 || *value > 1e5)
            throw Error(Tr::tr("“%1” is no part of a bearing; write NAME=NUMBER with %2")
                            .arg(part, known.join(", ")));
        values[key] = *value;
    }
    return values;
}

/// The two pass frequencies give the count and the ratio, and the spin frequency then the contact angle.
void deriveGeometry(Bearing& bearing, FaultOrders orders) {
    const double count = orders.bpfo + orders.bpfi;
    const double ratio = (orders.bpfi - orders.bpfo) / count;
    if (!(orders.bpfo > 0 && orders.bpfi > orders.bpfo) || std::abs(count - std::round(count)) > 0.01 * count)
        throw Error(Tr::tr(
            "these orders fit no bearing: BPFI must exceed BPFO, and their sum is the number of elements"));
    if (orders.ftf > 0 && std::abs(orders.ftf * count / orders.bpfo - 1) > 0.03)
        throw Error(
            Tr::tr("these orders fit no bearing: FTF would be %1").arg(formatNumber(orders.bpfo / count, 3)));
    const double relativeDiameter = orders.bsf > 0 ? (1 - ratio * ratio) / (2 * orders.bsf) : ratio;
    if (ratio / relativeDiameter > 1.03)
        throw Error(
            Tr::tr("these orders fit no bearing: BSF is at most %1, so %2 may be twice the spin frequency")
                .arg(formatNumber((1 - ratio * ratio) / (2 * ratio), 4), formatNumber(orders.bsf)));
    bearing.elements = static_cast<int>(std::lround(count));
    bearing.elementDiameter = std::max(relativeDiameter, ratio) * bearing.pitchDiameter;
    bearing.contactAngle = std::acos(std::min(ratio / relativeDiameter, 1.0));
    bearing.derived = true;
}
} // namespace

double Bearing::ratio() const {
    return elementDiameter / pitchDiameter * std::cos(contactAngle);
}

FaultOrders Bearing::orders() const {
    const double cage = (1 - ratio()) / 2;
    return {elements * cage, elements * (1 - cage),
            pitchDiameter / (2 * elementDiameter) * (1 - ratio() * ratio()), cage};
}

void Bearing::check() const {
    if (elements < 3 || elements > 100)
        throw Error(Tr::tr("a bearing has from 3 to 100 rolling elements"));
    if (!(elementDiameter > 0 && pitchDiameter > 0 && contactAngle >= 0 && contactAngle < 80 * degree))
        throw Error(
            Tr::tr("a bearing needs an element diameter, a pitch diameter and a contact angle below 80°"));
    if (elementDiameter > 1.02 * pitchDiameter * std::sin(std::numbers::pi / elements))
        throw Error(Tr::tr("%1 elements of %2 mm do not fit on a pitch circle of %3 mm")
                        .arg(QString::number(elements), formatNumber(1000 * elementDiameter, 4),
                             formatNumber(1000 * pitchDiameter, 4)));
}

Bearing Bearing::fromDefinition(const QString& name, const QString& definition) {
    const QMap<QString, double> values = parseDefinition(definition);
    const bool byOrders = values.contains("bpfo") || values.contains("bpfi");
    Bearing bearing{name,
                    static_cast<int>(values["elements"]),
                    values["diameter"] / 1000,
                    values.value("pitch", byOrders ? nominalPitchMillimetres : 0) / 1000,
                    values["angle"] * degree,
                    values["roller"] / 1000};
    if (byOrders)
        deriveGeometry(bearing, {values["bpfo"], values["bpfi"], values["bsf"], values["ftf"]});
    bearing.check();
    return bearing;
}

QString Bearing::summary() const {
    const QString geometry =
        (hasRollers() ? Tr::tr("%1 rollers of %2 mm, pitch %3 mm, %4°")
                      : Tr::tr("%1 balls of %2 mm, pitch %3 mm, %4°"))
            .arg(QString::number(elements), formatNumber(1000 * elementDiameter, 3),
                 formatNumber(1000 * pitchDiameter, 4), QString::number(std::round(contactAngle / degree)));
    return derived ? Tr::tr("%1 (geometry derived from its orders)").arg(geometry) : geometry;
}

} // namespace bogie
