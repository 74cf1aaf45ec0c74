#pragma once

#include "core/learn/learner.h"

namespace bogie::learn {

struct Schedule {
    int64_t epochs = 1;
    int64_t batch = 16;
    double rate = 1e-3;
    bool oneCycle = false; ///< Warm up to the rate and anneal from it, or else keep it constant.
    double weightDecay = 0;
    double labelSmoothing = 0;
    double gradientLimit = 0; ///< The largest norm of a step's gradient; 0 for no limit.
    int64_t patience = 0;     ///< Epochs without a better validation loss before training stops.
    double epsilon = 1e-8;    ///< Adam's. Near 1 it turns Adam into plain gradient descent with momentum.
};

/// The feature file holds `copies` versions of all training windows, a version after a version, and then the
/// validation windows.
struct TrainingData {
    Tensor features;
    Tensor labels;
    int64_t copies = 1;
    Tensor validationLabels;
};

struct TrainingHooks {
    Advance advance;
    std::function<void(double loss)> epochEnded;
    std::string checkpoint; ///< Where to keep the state between epochs, and to resume from.
};

struct TrainingHistory {
    Tensor scores; ///< A row an epoch: the training loss and the validation loss.
    double seconds = 0;
};

/// Leaves the learner ready to predict. On the processor, a resumed training ends with the same weights as an
/// unbroken one.
TrainingHistory train(Learner& learner, const TrainingData& data, const Schedule& schedule, uint64_t seed,
                      const TrainingHooks& hooks);

} // namespace bogie::learn
