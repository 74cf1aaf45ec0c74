#include "widgets/plots/palette.h"

#include <array>

namespace bogie {

QColor seriesColour(int index) {
    constexpr std::array<QRgb, 10> colours{0x0072B2, 0xE69F00, 0x009E73, 0xD55E00, 0xCC79A7,
                                           0x56B4E9, 0x332288, 0x222222, 0x999933, 0x882255};
    return index < 0 ? QColor(0x777777) : QColor(colours.at(index % colours.size()));
}

QCPScatterStyle::ScatterShape seriesShape(int index) {
    constexpr std::array shapes{
        QCPScatterStyle::ssCircle,  QCPScatterStyle::ssSquare,           QCPScatterStyle::ssTriangle,
        QCPScatterStyle::ssDiamond, QCPScatterStyle::ssTriangleInverted, QCPScatterStyle::ssCross,
        QCPScatterStyle::ssPlus};
    return shapes.at(std::max(index, 0) % shapes.size());
}

QCPColorGradient gradientOf(HeatMap::Palette palette) {
    QList<QRgb> stops{0x440154, 0x482878, 0x3E4989, 0x31688E, 0x26828E,
                      0x1F9E89, 0x35B779, 0x6ECE58, 0xB5DE2B, 0xFDE725}; // Viridis.
    if (palette == HeatMap::Palette::Sequential)
        stops = {0xFFFFFF, 0xC6DBEF, 0x6BAED6, 0x2171B5, 0x08306B};
    else if (palette == HeatMap::Palette::Uses)
        stops = {0xDDDDDD, seriesColour(0).rgb(), seriesColour(1).rgb()};
    QCPColorGradient gradient;
    const auto count = static_cast<double>(stops.size());
    for (int index = 0; index < stops.size(); ++index) {
        if (palette == HeatMap::Palette::Uses) { // Flat bands.
            gradient.setColorStopAt(index / count, QColor(stops[index]));
            gradient.setColorStopAt((index + 0.999) / count, QColor(stops[index]));
        } else {
            gradient.setColorStopAt(index / (count - 1), QColor(stops[index]));
        }
    }
    gradient.setNanHandling(QCPColorGradient::nhTransparent);
    return gradient;
}

} // namespace bogie
