#pragma once

#include "core/learn/network.h"

namespace bogie::learn {

size_t foldBytes(size_t checksum, const char* bytes, size_t count);

/// Writes the tensors' bytes and a checksum under a temporary name, and renames the file.
void saveCheckpoint(const std::string& path, const std::vector<Tensor>& tensors);

/// Fills the tensors from the file. Leaves them alone and returns false if it is absent, damaged or of
/// another shape.
bool loadCheckpoint(const std::string& path, const std::vector<Tensor>& tensors);

} // namespace bogie::learn
