#include "widgets/plots/palette.h"

#include <array>

namespace bogie {

PlotColours PlotColours::matching(const QPalette& palette) {
    return {palette.color(QPalette::Base).lightness() < 128 ? Scheme::Dark : Scheme::Light};
}

QColor PlotColours::paper() const {
    return scheme == Scheme::Dark ? 0x1E2024 : 0xFFFFFF;
}

QColor PlotColours::ink() const {
    return scheme == Scheme::Dark ? 0xDDDDDD : 0x222222;
}

QColor PlotColours::faintInk() const {
    return scheme == Scheme::Dark ? 0xA0A0A0 : 0x666666;
}

QColor PlotColours::grid() const {
    return scheme == Scheme::Dark ? 0x363A40 : 0xE8E8E8;
}

QColor PlotColours::series(int index) const {
    constexpr std::array<QRgb, 10> onLight{0x0072B2, 0xE69F00, 0x009E73, 0xD55E00, 0xCC79A7,
                                           0x56B4E9, 0x332288, 0x222222, 0x999933, 0x882255};
    constexpr std::array<QRgb, 10> onDark{0x2F95DC, 0xE69F00, 0x10B88A, 0xEE7020, 0xCC79A7,
                                          0x9AD4F5, 0x9488EE, 0xE0E0E0, 0xBBBB44, 0xCC4477};
    constexpr std::array<QRgb, 3> greys{0x000000, 0x999999, 0x555555};
    if (index < 0)
        return scheme == Scheme::Dark ? 0x999999 : 0x777777;
    if (scheme == Scheme::Greyscale)
        return greys.at(index % greys.size());
    return (scheme == Scheme::Dark ? onDark : onLight).at(index % onLight.size());
}

Qt::PenStyle PlotColours::line(int index) const {
    constexpr std::array styles{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine};
    return scheme == Scheme::Greyscale ? styles.at(std::max(index, 0) % styles.size()) : Qt::SolidLine;
}

QCPScatterStyle PlotColours::marker(int index, double size) const {
    constexpr std::array shapes{
        QCPScatterStyle::ssCircle,  QCPScatterStyle::ssSquare,           QCPScatterStyle::ssTriangle,
        QCPScatterStyle::ssDiamond, QCPScatterStyle::ssTriangleInverted, QCPScatterStyle::ssCross,
        QCPScatterStyle::ssPlus};
    QColor fill = series(index);
    fill.setAlpha(130);
    return {shapes.at(std::max(index, 0) % shapes.size()), series(index), fill, size};
}

QCPColorGradient PlotColours::gradient(HeatMap::Palette palette) const {
    QList<QRgb> stops{0x440154, 0x482878, 0x3E4989, 0x31688E, 0x26828E,
                      0x1F9E89, 0x35B779, 0x6ECE58, 0xB5DE2B, 0xFDE725}; // Viridis.
    if (palette == HeatMap::Palette::Sequential)
        stops = {0xFFFFFF, 0xC6DBEF, 0x6BAED6, 0x2171B5, 0x08306B};
    else if (palette == HeatMap::Palette::Uses)
        stops = {0xDDDDDD, series(0).rgb(), series(1).rgb()};
    for (QRgb& stop : stops)
        stop = scheme == Scheme::Greyscale ? qRgb(qGray(stop), qGray(stop), qGray(stop)) : stop;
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
