#pragma once

#include "core/dsp/grid.h"

namespace bogie {

/// The softmax of one window's scores, divided by a temperature.
std::vector<double> probabilitiesOf(std::span<const float> scores, double temperature);

/// The temperature under which the labels are most likely. The scores have a row a window.
double fitTemperature(const Grid& scores, const std::vector<int>& labels);

/// The mean gap between confidence and accuracy, in ten bins of confidence.
double calibrationError(const Grid& scores, const std::vector<int>& labels, double temperature);

} // namespace bogie
