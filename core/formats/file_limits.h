#pragma once

#include <cstdint>

/// What one file may hold. docs/importing.md states these.
namespace bogie::limits {

constexpr int channels = 1024;
constexpr int nesting = 32;
constexpr int64_t entries = 100'000; ///< Variables, fields, cells and objects.
constexpr int64_t lineBytes = 1 << 20;
constexpr int64_t expansion = 200;           ///< Unpacked size over packed size,
constexpr int64_t freeExpansion = 128 << 20; ///< once the unpacked size passes this.

} // namespace bogie::limits
