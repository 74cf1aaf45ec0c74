#pragma once

#include "core/learn/network.h"

namespace bogie::learn {

/// Maps a feature file as a half-precision tensor of windows × planes × height × width. Pages load on demand.
Tensor mapFeatures(const std::string& path, const InputShape& shape);

} // namespace bogie::learn
