#pragma once

#include "core/diagnosis/diagnosis.h"

namespace bogie {

/// The imbalance of three phases, and the broken-bar sidebands of the first if the motor's speed is known.
/// The phases share one rate.
std::vector<Finding> currentFindings(const std::vector<SignalPtr>& phases, Range range, double rpm,
                                     const Task& task);

} // namespace bogie
