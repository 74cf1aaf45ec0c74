#include "core/study/scores.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <random>

namespace bogie {

namespace {
constexpr int resamples = 4000;
} // namespace

bool fitsRun(const RunResult& result, const Study& study, const Run& run) {
    const auto tested = std::ranges::count(study.folds[run.fold].uses, Fold::Test);
    const auto isClass = [&](int label) { return label >= 0 && label < study.data.classes.size(); };
    return result.predictions.size() == study.spec.noiseLevels().size() &&
           std::ranges::all_of(result.predictions, [&](const std::vector<int>& level) {
               return std::ssize(level) == tested && std::ranges::all_of(level, isClass);
           });
}

Scores::Scores(std::shared_ptr<const Study> study, RunResults results)
    : study_(std::move(study)), results_(std::move(results)) {
    for (const Run& run : study_->runs)
        if (results_.contains(run.id))
            outcomes_[run.id] = outcomesOf(run);
}

void Scores::add(const QString& run, const RunResult& result) {
    results_[run] = result;
    if (const auto known = std::ranges::find(study_->runs, run, &Run::id); known != study_->runs.end())
        outcomes_[run] = outcomesOf(*known);
}

std::vector<Scores::Outcome> Scores::outcomesOf(const Run& run) const {
    const std::vector<int> windows = study_->folds[run.fold].windows(Fold::Test);
    const auto count = static_cast<double>(windows.size());
    std::vector<Outcome> outcomes;
    for (const std::vector<int>& predictions : results_.constFind(run.id)->predictions) {
        std::vector<int> named(study_->data.classes.size());
        std::vector<int> actual(named.size());
        int right = 0;
        for (size_t at = 0; at < windows.size(); ++at) {
            const int truth = study_->data.windows[windows[at]].label;
            ++named[predictions[at]];
            ++actual[truth];
            right += truth == predictions[at] ? 1 : 0;
        }
        const auto favourite = std::ranges::max_element(named) - named.begin();
        outcomes.push_back(
            {right / count, named[favourite] > 0.97 * count && actual[favourite] < 0.9 * count});
    }
    return outcomes;
}

bool Scores::complete() const {
    return std::ranges::all_of(study_->runs, [this](const Run& run) { return results_.contains(run.id); });
}

std::vector<int> Scores::runsOf(const Cell& cell, bool finishedOnly) const {
    std::vector<int> runs;
    for (int index = 0; index < std::ssize(study_->runs); ++index) {
        const Run& run = study_->runs[index];
        const Fold& fold = study_->folds[run.fold];
        if (run.model == cell.model && fold.fraction == cell.fraction &&
            study_->isStricter(fold) == cell.stricter && (!finishedOnly || results_.contains(run.id)))
            runs.push_back(index);
    }
    std::ranges::sort(runs, {}, [this](int index) { return study_->runs[index].fold; });
    return runs;
}

std::vector<Verdict> Scores::verdicts(int run, size_t noiseLevel) const {
    const std::vector<int>& predicted = results_.find(study_->runs[run].id)->predictions[noiseLevel];
    std::vector<Verdict> list;
    for (const int window : study_->folds[study_->runs[run].fold].windows(Fold::Test))
        list.push_back({run, window, study_->data.windows[window].label, predicted[list.size()]});
    return list;
}

std::vector<Verdict> Scores::verdicts(const Cell& cell) const {
    std::vector<Verdict> list;
    for (const int run : runsOf(cell))
        std::ranges::copy(verdicts(run), std::back_inserter(list));
    return list;
}

CellScore Scores::score(const Cell& cell, size_t noiseLevel) const {
    const std::vector<int> runs = runsOf(cell);
    CellScore score{static_cast<int>(runs.size()), static_cast<int>(runsOf(cell, false).size())};
    std::vector<double> accuracies;
    for (const int run : runs) {
        const Outcome outcome = outcomes_.find(study_->runs[run].id)->at(noiseLevel);
        const RunResult& result = *results_.find(study_->runs[run].id);
        const auto windows = static_cast<double>(result.predictions[0].size());
        accuracies.push_back(outcome.accuracy);
        score.trainSeconds += result.trainSeconds / score.finished;
        score.secondsPerWindow += result.testSeconds / windows / score.finished;
        score.parameters = result.parameters;
        score.collapsed = score.collapsed || outcome.collapsed;
    }
    score.accuracy = std::accumulate(accuracies.begin(), accuracies.end(), 0.0) / std::max(score.finished, 1);
    for (const double accuracy : accuracies)
        score.deviation += std::pow(accuracy - score.accuracy, 2) / std::max(score.finished - 1, 1);
    score.deviation = std::sqrt(score.deviation);
    return score;
}

Grid Scores::confusion(const Cell& cell) const {
    const auto classes = static_cast<int>(study_->data.classes.size());
    Grid counts(classes, classes);
    for (const Verdict& verdict : verdicts(cell))
        ++counts.at(verdict.truth, verdict.predicted);
    return counts;
}

std::vector<ClassScore> Scores::classScores(const Cell& cell) const {
    const Grid counts = confusion(cell);
    std::vector<ClassScore> scores;
    for (int label = 0; label < counts.rows; ++label) {
        double actual = 0;
        double predicted = 0;
        for (int other = 0; other < counts.rows; ++other) {
            actual += counts.at(label, other);
            predicted += counts.at(other, label);
        }
        const double hits = counts.at(label, label);
        scores.push_back({hits / std::max(predicted, 1.0), hits / std::max(actual, 1.0),
                          2 * hits / std::max(actual + predicted, 1.0), static_cast<int>(actual)});
    }
    return scores;
}

QMap<QString, double> Scores::accuracyBy(const std::vector<Verdict>& verdicts,
                                         const QString& columnName) const {
    std::map<QString, Tally> tallies;
    for (const Verdict& verdict : verdicts) {
        Tally& tally = tallies[study_->data.recordingOf(verdict.window).value(columnName)];
        tally = {tally.right + (verdict.right() ? 1 : 0), tally.all + 1};
    }
    QMap<QString, double> accuracies;
    for (const auto& [value, tally] : tallies)
        accuracies[value] = tally.right / tally.all;
    return accuracies;
}

std::vector<Scores::Tally> Scores::talliesByRecording(const Cell& cell) const {
    std::vector<Tally> tallies(study_->data.recordings.size());
    for (const int run : runsOf(cell)) {
        const std::vector<Verdict> list = verdicts(run);
        const double weight = 1 / static_cast<double>(list.size());
        for (const Verdict& verdict : list) {
            Tally& tally = tallies[study_->data.windows[verdict.window].recording];
            tally = {tally.right + (verdict.right() ? weight : 0), tally.all + weight};
        }
    }
    return tallies;
}

Interval Scores::confidenceInterval(const Cell& cell) const {
    std::vector<Tally> tallies = talliesByRecording(cell);
    std::erase_if(tallies, [](const Tally& tally) { return tally.all == 0; });
    if (tallies.empty())
        return {};
    std::mt19937_64 generator(1);
    std::uniform_int_distribution<size_t> pick(0, tallies.size() - 1);
    std::vector<double> accuracies(resamples);
    for (double& accuracy : accuracies) {
        Tally sum;
        for (size_t drawn = 0; drawn < tallies.size(); ++drawn) {
            const Tally& tally = tallies[pick(generator)];
            sum = {sum.right + tally.right, sum.all + tally.all};
        }
        accuracy = sum.right / sum.all;
    }
    std::ranges::sort(accuracies);
    return {accuracies[resamples / 40], accuracies[resamples - 1 - resamples / 40]};
}

double Scores::pairedP(const Cell& first, const Cell& second) const {
    const std::vector<Tally> left = talliesByRecording(first);
    const std::vector<Tally> right = talliesByRecording(second);
    std::vector<double> differences;
    for (size_t index = 0; index < left.size(); ++index)
        if (left[index].all > 0 && right[index].all > 0)
            differences.push_back(left[index].right / left[index].all -
                                  right[index].right / right[index].all);
    const double observed = std::abs(std::accumulate(differences.begin(), differences.end(), 0.0));
    std::mt19937_64 generator(1);
    int asLarge = 1;
    for (int round = 0; round < resamples; ++round) {
        double sum = 0;
        for (const double difference : differences)
            sum += generator() % 2 == 0 ? difference : -difference;
        asLarge += std::abs(sum) >= observed - 1e-9 ? 1 : 0;
    }
    return asLarge / (resamples + 1.0);
}

} // namespace bogie
