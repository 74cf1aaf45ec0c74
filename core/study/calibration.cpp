#include "core/study/calibration.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace bogie {

namespace {
std::vector<double> rowProbabilities(const Grid& scores, size_t row, double temperature) {
    return probabilitiesOf(std::span(scores.values).subspan(row * scores.columns, scores.columns),
                           temperature);
}
} // namespace

std::vector<double> probabilitiesOf(std::span<const float> scores, double temperature) {
    const double top = std::ranges::max(scores);
    std::vector<double> probabilities;
    for (const double score : scores)
        probabilities.push_back(std::exp((score - top) / temperature));
    const double sum = std::accumulate(probabilities.begin(), probabilities.end(), 0.0);
    for (double& probability : probabilities)
        probability /= sum;
    return probabilities;
}

double fitTemperature(const Grid& scores, const std::vector<int>& labels) {
    // Platt's targets: n windows without a mistake do not show that there will never be one.
    const double doubt = 1 / static_cast<double>(labels.size() + 2);
    double best = 1;
    double leastLoss = INFINITY;
    for (int step = -40; step <= 60 && !labels.empty(); ++step) {
        const double temperature = std::pow(1.08, step);
        double loss = 0;
        for (size_t row = 0; row < labels.size(); ++row) {
            const double right =
                std::clamp(rowProbabilities(scores, row, temperature)[labels[row]], 1e-12, 1 - 1e-12);
            loss -= (1 - doubt) * std::log(right) + doubt * std::log1p(-right);
        }
        if (loss < leastLoss) {
            leastLoss = loss;
            best = temperature;
        }
    }
    return best;
}

double calibrationError(const Grid& scores, const std::vector<int>& labels, double temperature) {
    std::array<double, 10> gaps{};
    for (size_t row = 0; row < labels.size(); ++row) {
        const std::vector<double> probabilities = rowProbabilities(scores, row, temperature);
        const auto top = std::ranges::max_element(probabilities);
        gaps.at(std::min<size_t>(10 * *top, 9)) +=
            *top - (top - probabilities.begin() == labels[row] ? 1 : 0);
    }
    double error = 0;
    for (const double gap : gaps)
        error += std::abs(gap) / static_cast<double>(std::max<size_t>(labels.size(), 1));
    return error;
}

} // namespace bogie
