#include "core/learn/training.h"

#include "core/learn/adam.h"
#include "core/learn/checkpoint.h"

#include <torch/utils.h>

#include <chrono>
#include <numbers>

namespace bogie::learn {

namespace {
double oneCycleFactor(double progress) {
    constexpr double warmUp = 0.25;
    if (progress < warmUp)
        return 0.04 + 0.96 * progress / warmUp;
    return 0.5 + 0.5 * std::cos(std::numbers::pi * (progress - warmUp) / (1 - warmUp));
}

double now() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

void copyAll(const std::vector<Tensor>& from, const std::vector<Tensor>& to) {
    const torch::NoGradGuard noGradients;
    for (size_t index = 0; index < from.size(); ++index)
        to[index].copy_(from[index]);
}

class Training {
public:
    Training(Learner& learner, const TrainingData& data, const Schedule& schedule, const TrainingHooks& hooks)
        : learner_(learner), data_(data), schedule_(schedule), hooks_(hooks), count_(data.labels.size(0)),
          optimiser_(learner.network().parameters(), schedule.weightDecay, schedule.gradientLimit,
                     schedule.epsilon),
          scores_(torch::zeros({schedule.epochs, 2}, torch::kDouble)) {
        if (validating())
            for (const Tensor& weight : learner.weights())
                bestWeights_.push_back(weight.detach().clone());
    }

    TrainingHistory run(uint64_t seed) {
        learner_.learnScaling({data_.features, torch::arange(count_ * data_.copies)});
        const std::vector<Tensor> state = checkpointState();
        loadCheckpoint(hooks_.checkpoint, state);
        const double start = now() - secondsSoFar_.item<double>();
        auto epoch = epochsDone_.item<int64_t>();
        hooks_.advance(epoch * count_);
        for (int64_t past = 0; past < epoch; ++past)
            hooks_.epochEnded(scores_[past][0].item<double>());

        // Saving takes at most about a twentieth of the time, which for the large networks spans several
        // epochs.
        const double savingInterval = 0.5 + static_cast<double>(learner_.network().parameterCount()) * 4e-7;
        double lastSaved = now();
        while (epoch < schedule_.epochs && !outOfPatience(epoch)) {
            torch::manual_seed(seed * 100'003 + epoch + 1); // So that a checkpoint needs no generator state.
            runEpoch(epoch);
            if (validating())
                validate(epoch);
            epochsDone_.fill_(++epoch);
            if (!hooks_.checkpoint.empty() && now() - lastSaved > savingInterval) {
                secondsSoFar_.fill_(now() - start);
                saveCheckpoint(hooks_.checkpoint, state);
                lastSaved = now();
            }
            hooks_.epochEnded(scores_[epoch - 1][0].item<double>());
        }
        torch::manual_seed(seed * 100'003);
        if (validating())
            copyAll(bestWeights_, learner_.weights());
        else
            learner_.recomputeNormStatistics(drawCopies(),
                                             [this](int64_t windows) { hooks_.advance(windows / 3); });
        return {scores_.slice(0, 0, epoch), now() - start};
    }

private:
    bool validating() const { return data_.validationLabels.size(0) > 0; }
    int64_t bestEpoch(int64_t epochs) const {
        return scores_.slice(0, 0, epochs).select(1, 1).argmin().item<int64_t>();
    }
    bool outOfPatience(int64_t epochs) const {
        return validating() && epochs > 0 && epochs - bestEpoch(epochs) > schedule_.patience;
    }
    Examples drawCopies() const {
        return {data_.features,
                torch::arange(count_) + count_ * torch::randint(data_.copies, {count_}, torch::kLong)};
    }

    std::vector<Tensor> checkpointState() const {
        std::vector<Tensor> state{scores_, epochsDone_, secondsSoFar_};
        for (const std::vector<Tensor>& part : {learner_.weights(), optimiser_.state(), bestWeights_})
            state.insert(state.end(), part.begin(), part.end());
        return state;
    }

    void runEpoch(int64_t epoch) {
        learner_.network().train();
        // Each window meets its copies in turn, and the windows of a batch are at different turns.
        const Examples examples{data_.features,
                                torch::arange(count_) +
                                    count_ * ((torch::arange(count_) + epoch) % data_.copies)};
        double seen = 0;
        // On the device until the epoch ends, so that no step waits for it.
        Tensor lossSum = torch::zeros({}, torch::dtype(torch::kDouble).device(learner_.device()));
        for (const Tensor& picks : shuffledBatches(count_, schedule_.batch)) {
            const Tensor truth =
                data_.labels.index_select(0, picks).to(learner_.device(), torch::kLong, true);
            const Tensor output = learner_.logits(examples.gather(picks));
            const Tensor loss = torch::cross_entropy_loss(output, truth, {}, at::Reduction::Mean, -100,
                                                          schedule_.labelSmoothing);
            loss.backward();
            const double progress = (static_cast<double>(epoch) + seen / static_cast<double>(count_)) /
                                    static_cast<double>(schedule_.epochs);
            optimiser_.step(schedule_.rate * (schedule_.oneCycle ? oneCycleFactor(progress) : 1));

            const auto windows = static_cast<double>(picks.size(0));
            seen += windows;
            lossSum.add_(loss.detach(), windows);
            hooks_.advance(picks.size(0));
        }
        scores_[epoch][0] = lossSum.item<double>() / seen;
        if (!std::isfinite(scores_[epoch][0].item<double>()))
            throw std::runtime_error("training diverged in epoch " + std::to_string(epoch + 1) +
                                     "; try a lower learning rate");
    }

    void validate(int64_t epoch) {
        const Advance unreported = [](int64_t) {};
        learner_.recomputeNormStatistics(drawCopies(), unreported);
        const Examples examples{data_.features,
                                count_ * data_.copies + torch::arange(data_.validationLabels.size(0))};
        const Tensor scores = learner_.predict(examples, {}, unreported).logProbabilities;
        scores_[epoch][1] = torch::nll_loss(scores, data_.validationLabels).item<double>();
        if (bestEpoch(epoch + 1) == epoch)
            copyAll(learner_.weights(), bestWeights_);
    }

    Learner& learner_;
    const TrainingData& data_;
    const Schedule& schedule_;
    const TrainingHooks& hooks_;
    int64_t count_;
    Adam optimiser_;
    Tensor scores_;
    Tensor epochsDone_ = torch::zeros({}, torch::kLong);
    Tensor secondsSoFar_ = torch::zeros({}, torch::kDouble);
    std::vector<Tensor> bestWeights_;
};
} // namespace

TrainingHistory train(Learner& learner, const TrainingData& data, const Schedule& schedule, uint64_t seed,
                      const TrainingHooks& hooks) {
    return Training(learner, data, schedule, hooks).run(seed);
}

} // namespace bogie::learn
