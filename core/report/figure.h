#pragma once

#include "core/dsp/grid.h"
#include "core/dsp/spectrum.h"

#include <QStringList>

#include <optional>

namespace bogie {

struct Axis {
    QString label;
    double low = 0;
    double high = 1;
    bool logarithmic = false;
    QStringList categories; ///< Names for the ticks at 0, 1, 2…
    bool reversed = false;
    bool ticks = true;
};

/// Colours are indices, so that a class or model has the same one in every figure.
constexpr int neutralColour = -1;

struct Series {
    enum class Style { Line, Points, LineAndPoints, Bars };
    QString name; ///< For the legend; empty to stay out of it.
    int colour = 0;
    Style style = Style::Line;
    std::vector<double> x;
    std::vector<double> y;
    std::vector<double> errors; ///< Of y, if there are any.
    std::vector<int> windows;   ///< The study's window behind each point, if it can be opened.
    /// In place of x and y: a curve too long to draw whole, which the view thins to its pixels.
    std::shared_ptr<const Spectrum> dense;
};

struct HeatMap {
    enum class Palette { Perceptual, Sequential, Uses };
    Grid values; ///< NaN where there is none.
    /// The centres of the first and last cells. Rows are evenly spaced on the y axis, also a logarithmic one.
    double firstX = 0;
    double lastX = 1;
    double firstY = 0;
    double lastY = 1;
    Axis scale;
    Palette palette = Palette::Perceptual;
    int decimals = -1; ///< Of the values written into the cells; negative for none.
};

struct Marker {
    double x = 0;
    QString label;
    int colour = neutralColour;
};

/// A stretch of the x axis.
struct Shade {
    double from = 0;
    double to = 0;
    QString label;
    int colour = neutralColour;
};

/// What a plot shows, apart from how it is drawn.
struct Figure {
    QString title;
    QString subtitle;
    Axis x;
    Axis y;
    std::vector<Series> series;
    std::optional<HeatMap> map;
    std::vector<Marker> markers;
    std::vector<Shade> shades;
    std::optional<Band> band; ///< A frequency band that the figure used or proposes.

    /// Sets the y axis to the series' values between the ends of the x axis, with a margin.
    void fitY();
};

struct TableCell {
    QString text;
    bool bold = false;
};

struct Table {
    QString caption;
    QStringList header;
    std::vector<std::vector<TableCell>> rows;

    std::vector<QStringList> texts() const;
    /// With the caption below the rows.
    QByteArray toCsv(char separator = ',') const;
};

} // namespace bogie
