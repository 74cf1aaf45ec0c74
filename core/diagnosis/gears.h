#pragma once

#include "core/diagnosis/diagnosis.h"

namespace bogie {

/// The sidebands of the mesh if `teeth` is above 0, and then or if there are any, the impacts once a turn.
std::vector<Finding> gearFindings(const Signal& signal, Range range, double shaftHertz, int teeth,
                                  const Family& shaftImpacts, const Task& task);

} // namespace bogie
