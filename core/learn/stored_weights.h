#pragma once

#include "core/learn/learner.h"

/// All that a trained learner needs, as plain floats: its input scaling, its parameters and its buffers, each
/// in the order of its indices. Model files hold this, so the order of a network's layers must not change.
namespace bogie::learn {

void saveWeights(const Learner& learner, const std::string& path);
/// From `offset` to the end of the file. Throws unless they fit the learner.
void loadWeights(Learner& learner, const std::string& path, int64_t offset);

} // namespace bogie::learn
