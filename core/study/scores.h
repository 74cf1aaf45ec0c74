#pragma once

#include "core/dsp/grid.h"
#include "core/study/result.h"
#include "core/study/study.h"

namespace bogie {

/// A place in an accuracy table: the runs of one model at one fraction, over all seeds and folds.
struct Cell {
    QString model;
    double fraction = 0;
    bool stricter = false; ///< Of the stricter split that stands beside the table.

    bool operator==(const Cell&) const = default;
};

/// What one run said of one test window.
struct Verdict {
    int run; ///< An index into the study's runs.
    int window;
    int truth;
    int predicted;
    bool right() const { return truth == predicted; }
};

struct CellScore {
    int finished = 0;
    int planned = 0;
    double accuracy = 0; ///< The mean over the finished runs.
    double deviation = 0;
    double trainSeconds = 0;
    double secondsPerWindow = 0;
    int64_t parameters = 0;
    bool collapsed = false; ///< Some run named one class for nearly every window.

    bool complete() const { return planned > 0 && finished == planned; }
};

struct ClassScore {
    double precision = 0;
    double recall = 0;
    double f1 = 0;
    int windows = 0;
};

struct Interval {
    double low = 0;
    double high = 0;
};

/// A study with the results that it has so far. Cheap to copy.
class Scores {
public:
    Scores(std::shared_ptr<const Study> study, RunResults results);
    const Study& study() const { return *study_; }
    const std::shared_ptr<const Study>& sharedStudy() const { return study_; }
    bool complete() const;
    const RunResults& results() const { return results_; }
    void add(const QString& run, const RunResult& result);

    /// Indices into the study's runs, by seed and fold.
    std::vector<int> runsOf(const Cell& cell, bool finishedOnly = true) const;
    std::vector<Verdict> verdicts(int run, size_t noiseLevel = 0) const;
    std::vector<Verdict> verdicts(const Cell& cell) const;
    CellScore score(const Cell& cell, size_t noiseLevel = 0) const;

    /// Counts, true class × predicted class.
    Grid confusion(const Cell& cell) const;
    std::vector<ClassScore> classScores(const Cell& cell) const;
    /// For each value of a column, the accuracy on its recordings' windows.
    QMap<QString, double> accuracyBy(const std::vector<Verdict>& verdicts, const QString& columnName) const;
    /// 95%, from resampling whole recordings, because a recording's windows are not independent.
    Interval confidenceInterval(const Cell& cell) const;
    /// The two-sided p of a sign-flip test on the difference in accuracy, recording by recording.
    double pairedP(const Cell& first, const Cell& second) const;

private:
    /// Of one run at one noise level. Tables are redrawn often, so this is worked out once.
    struct Outcome {
        double accuracy = 0;
        bool collapsed = false;
    };
    std::vector<Outcome> outcomesOf(const Run& run) const;

    struct Tally {
        double right = 0;
        double all = 0;
    };
    /// Each run weighs the same, as in the mean accuracy.
    std::vector<Tally> talliesByRecording(const Cell& cell) const;

    std::shared_ptr<const Study> study_;
    RunResults results_;
    QMap<QString, std::vector<Outcome>> outcomes_;
};

/// Whether a stored result has a valid prediction for each test window and noise level of its run.
bool fitsRun(const RunResult& result, const Study& study, const Run& run);

} // namespace bogie
