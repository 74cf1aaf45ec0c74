#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace bogie {

/// Values by row and column, a row after a row. In a time–frequency map, row 0 is the lowest frequency.
struct Grid {
    int rows = 0;
    int columns = 0;
    std::vector<float> values;

    Grid() = default;
    Grid(int rowCount, int columnCount)
        : rows(rowCount), columns(columnCount), values(static_cast<size_t>(rowCount) * columnCount) {}
    float& at(int64_t row, int64_t column) { return values[row * columns + column]; }
    float at(int64_t row, int64_t column) const { return values[row * columns + column]; }
    std::span<float> row(int64_t index) { return std::span(values).subspan(index * columns, columns); }
};

/// Bilinear resizing whose kernel widens when shrinking, so that every source cell counts.
Grid resized(const Grid& source, int rows, int columns);

/// The centre frequencies of a map's rows, evenly spaced on a linear or logarithmic axis.
struct FrequencyAxis {
    double low = 0;
    double high = 1;
    int rows = 2;
    bool logarithmic = false;

    /// Also for a fractional row, such as an edge between two.
    double frequency(double row) const;
};

} // namespace bogie
