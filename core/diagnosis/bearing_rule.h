#pragma once

#include "core/diagnosis/diagnosis.h"

namespace bogie {

/// What is known of the machine without any training data.
struct Machine {
    double rpm = 0;
    std::optional<Bearing> bearing; ///< Without one, the line families are only listed.
    int teeth = 0;                  ///< Of a gear on this shaft; 0 if there is none.
};

/// Names a bearing's fault by its lines in the envelope spectrum; docs/diagnosing.md gives the rule.
/// A long range is judged in up to eight stretches, of which the gravest is returned.
Diagnosis diagnoseByOrders(const Signal& signal, Range range, const Machine& machine, const Task& task);

/// The same evidence as a short vector, which means the same on any bearing and at any speed.
std::vector<float> orderFeatures(std::span<const float> samples, double rate, double rpm,
                                 const Bearing& bearing);

QString faultSiteTitle(FaultSite site);

} // namespace bogie
