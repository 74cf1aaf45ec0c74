#pragma once

#include <span>

namespace bogie {

/// How a number is laid out in bytes.
struct NumberType {
    char kind = 'f'; ///< 'f', 'i' or 'u', as NumPy has them.
    int bytes = 8;
    bool bigEndian = false;

    bool readable() const;
    /// Reads a number every `stride` bytes.
    void decode(const char* source, size_t stride, std::span<double> values) const;
};

} // namespace bogie
