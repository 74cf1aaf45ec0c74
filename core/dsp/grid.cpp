#include "core/dsp/grid.h"

#include <algorithm>
#include <cmath>

namespace bogie {

namespace {
/// Resizes along the rows and transposes, so that two calls resize both ways.
Grid resizeRowsAndTranspose(const Grid& source, int rows) {
    Grid result(source.columns, rows);
    const double scale = static_cast<double>(source.rows) / rows;
    const double reach = std::max(scale, 1.0);
    for (int row = 0; row < rows; ++row) {
        const double centre = (row + 0.5) * scale - 0.5;
        const int first = std::max(0, static_cast<int>(std::ceil(centre - reach)));
        const int last = std::min(source.rows - 1, static_cast<int>(std::floor(centre + reach)));
        const auto weight = [&](int from) { return 1 - std::abs(from - centre) / reach; };
        double total = 0;
        for (int from = first; from <= last; ++from)
            total += weight(from);
        for (int from = first; from <= last; ++from) {
            const auto share = static_cast<float>(weight(from) / total);
            for (int column = 0; column < source.columns; ++column)
                result.at(column, row) += share * source.at(from, column);
        }
    }
    return result;
}
} // namespace

Grid resized(const Grid& source, int rows, int columns) {
    return resizeRowsAndTranspose(resizeRowsAndTranspose(source, rows), columns);
}

double FrequencyAxis::frequency(double row) const {
    const double position = row / (rows - 1);
    return logarithmic ? low * std::pow(high / low, position) : low + (high - low) * position;
}

} // namespace bogie
