#pragma once

#include "core/formats/intake.h"

namespace bogie {

/// A numeric array of a MAT, HDF5 or NumPy file.
struct Array {
    QString name;                 ///< Empty for a file that is one array.
    std::vector<int64_t> extents; ///< The slowest dimension first, as stored.
    QString unit;
    double rate = 0;
    int64_t valuesPerRead = 1 << 18;

    /// Fills `values` from the `first` in storage order. Calls come in that order, and cover whole rows or
    /// part of one.
    std::function<void(int64_t first, std::span<double> values)> read;
};

/// A single value becomes a field. Otherwise the longer dimension is time, and the shorter one counts
/// channels.
void readArray(const Array& array, Intake& intake);

/// The box of indices that one call of `Array::read` covers.
struct Slab {
    std::vector<int64_t> starts;
    std::vector<int64_t> counts;
};
Slab slabOf(const std::vector<int64_t>& extents, int64_t first, int64_t count);

/// What to call a MATLAB variable that holds no signal.
QString describeMatlabClass(const QString& name);

/// The product of the extents, which may be too large for an integer.
double valueCount(const std::vector<int64_t>& extents);

/// Delivers rows of one value for each of the columns.
void appendInterleaved(Intake& intake, int firstColumn, int64_t columns, std::span<const double> values);

} // namespace bogie
