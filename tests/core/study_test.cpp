#include "core/study/feature_file.h"
#include "core/study/scores.h"
#include "core/study/tsne.h"
#include "tests/support/support.h"

#include <algorithm>
#include <numeric>
#include <random>

namespace bogie::test {

namespace {
Recording described(const QString& label, const QString& condition, double seconds, double rate = 1000) {
    Recording recording;
    recording.id = recording.name = recording.data = label + condition;
    recording.metadata = {{column::label, label}, {column::condition, condition}};
    recording.channels = {{"x", "x", "g", rate, std::llround(seconds * rate), 0, recording.name, {0, 1}}};
    return recording;
}

std::vector<Recording> threeByThree(double seconds = 2) {
    std::vector<Recording> recordings;
    for (const char* label : {"a", "b", "c"})
        for (const char* condition : {"1", "2", "3"})
            recordings.push_back(described(label, condition, seconds));
    return recordings;
}

StudySpec specOf(const QString& split, double fraction) {
    StudySpec spec;
    spec.models = QStringList("lenet5");
    spec.fractions = {fraction};
    spec.split = Split::parse(split);
    return spec;
}

Range rangeOf(const WindowSet& set, const Excerpt& excerpt) {
    return WindowSet::samplesOf(set.recordings[excerpt.recording].channels[0], excerpt.from, excerpt.to);
}

double divergence(const Affinities& affinities, const std::vector<Point>& points) {
    const auto kernel = [&](size_t from, size_t to) {
        return 1 / (1 + std::pow(double(points[from].x) - points[to].x, 2) +
                    std::pow(double(points[from].y) - points[to].y, 2));
    };
    double total = 0;
    for (size_t from = 0; from < points.size(); ++from)
        for (size_t to = 0; to < points.size(); ++to)
            total += from == to ? 0 : kernel(from, to);
    double sum = 0;
    for (size_t from = 0; from < points.size(); ++from)
        for (int64_t at = affinities.rowStarts[from]; at < affinities.rowStarts[from + 1]; ++at)
            sum += affinities.values[at] * std::log(std::max<double>(affinities.values[at], 1e-30) * total /
                                                    kernel(from, affinities.neighbours[at]));
    return sum;
}

Grid clusters(int rows) {
    Grid grid(rows, 10);
    grid.values = gaussian(10L * rows, 1, 1);
    for (int row = 0; row < rows; ++row)
        grid.at(row, row % 3) += 12;
    return grid;
}
} // namespace

TEST(Splits, NoSampleIsInBothTrainingAndTestEvenAfterAugmentation) {
    std::mt19937 generator(1);
    const auto between = [&](double low, double high) {
        return std::uniform_real_distribution(low, high)(generator);
    };
    for (int trial = 0; trial < 36; ++trial) {
        std::vector<Recording> recordings = threeByThree();
        for (Recording& recording : recordings) {
            recording.channels[0].rate = std::array{1000.0, 1280.0, 3333.0}.at(generator() % 3);
            recording.channels[0].samples = std::llround(between(1.5, 2.5) * recording.channels[0].rate);
            recording.channels[0].gaps = {{400, 400}, {700, 703}};
            recording.setValue(column::start, QString::number(between(0, 0.2)));
        }
        // The same samples a second time, under a shifted span and another condition.
        recordings.push_back(recordings[0]);
        recordings.back().metadata.insert({{column::start, "0.55"}, {column::condition, "2"}});
        StudySpec spec = specOf(QStringList{"time", "random", "by:condition", "each:condition",
                                            "within:condition", "pick:condition=1/2,3"}[trial % 6],
                                between(0.02, 0.9));
        spec.window = between(0.04, 0.15);
        spec.overrides = {{"speed", 0.1}, {"epochs", 3}};
        const Study study = planStudy(recordings, spec);
        const WindowSet& set = study.data;
        const std::vector<Excerpt> all = testExcerpts(set, {});
        for (const bogie::Run& run : study.runs) {
            const std::vector<int> tests = study.folds[run.fold].windows(Fold::Test);
            for (const Excerpt& training : trainingExcerpts(set, study.trainingSet(run))) {
                const Recording& recording = set.recordings[training.recording];
                ASSERT_FALSE(recording.channels[0].hasGapIn(rangeOf(set, training))) << trial;
                for (const int test : tests)
                    ASSERT_FALSE(set.recordingOf(test).data == recording.data &&
                                 rangeOf(set, all[test]).overlaps(rangeOf(set, training)))
                        << trial;
            }
        }
    }
}

TEST(Splits, AFractionRoundsToTheNearestWindowWithOneOnEachSide) {
    for (const auto& [fraction, trained] :
         {std::pair(0.001, 1), std::pair(0.125, 3), std::pair(0.3, 6), std::pair(0.999, 19)}) {
        const Fold fold = planStudy(threeByThree(), specOf("time", fraction)).folds[0];
        EXPECT_EQ(fold.trainingSide().size(), 9U * trained);
        EXPECT_EQ(fold.windows(Fold::Test).front(), trained);
    }
    const Study heldOut = planStudy(threeByThree(), specOf("by:condition", 1));
    ASSERT_EQ(heldOut.folds.size(), 3U);
    for (const int window : heldOut.folds[1].windows(Fold::Test))
        EXPECT_EQ(heldOut.data.recordingOf(window).value(column::condition), "2");
    EXPECT_EQ(heldOut.folds[1].trainingSide().size(), 120U);
}

TEST(Splits, WhatTheReaderMustKnowIsSaid) {
    std::vector<Recording> recordings = threeByThree();
    recordings.push_back(described("rare", "1", 0.15, 4000));
    EXPECT_THAT(failureOf([&] { planStudy(recordings, specOf("time", 0.5)); }),
                HasSubstr("“rare” is too small"));
    const Study study = planStudy(recordings, specOf("by:condition", 1));
    EXPECT_THAT(study.data.notes.join(' ').toStdString(),
                testing::AllOf(HasSubstr("resampled to 1000 Hz"),
                               HasSubstr("rare is tested but missing from training")));
    StudySpec spec = specOf("time", 0.5);
    spec.stricterSplit = true;
    EXPECT_EQ(planStudy(threeByThree(), spec).stricterSplit().value_or(Split()).text(), "by:condition");
    spec.where[column::condition] = QStringList("4");
    EXPECT_THAT(failureOf([&] { planStudy(recordings, spec); }), HasSubstr("the values are 1, 2, 3"));
}

TEST(Features, TheImageHasThePapersShapeAndIgnoresGainAndOffset) {
    const std::vector<float> samples = sine(8000, 1, 64000, 6400) + gaussian(6400, 0.1, 1);
    std::vector<float> louder = samples;
    for (float& sample : louder)
        sample = 1000 * sample + 300;
    for (const FeatureKind kind :
         {FeatureKind::Spectrogram, FeatureKind::Scalogram, FeatureKind::Welch, FeatureKind::Summary})
        EXPECT_THAT(featuresOf(kind, {louder}, 64000)[0].values,
                    testing::Pointwise(FloatNear(2e-3F), featuresOf(kind, {samples}, 64000)[0].values));
    const Grid image = featuresOf(FeatureKind::Spectrogram, {samples}, 64000)[0];
    EXPECT_EQ(std::pair(image.rows, image.columns), std::pair(128, 128));
    EXPECT_EQ(extremesOf(image.values).low, 0);
    const int64_t brightest = (std::ranges::max_element(image.values) - image.values.begin()) / 128;
    EXPECT_NEAR(featureAxis(FeatureKind::Spectrogram, 64000, 6400).frequency(static_cast<double>(brightest)),
                8000, 130);
}

TEST(Scores, MatchAHandCountAndResampleRecordingsNotWindows) {
    StudySpec spec = specOf("time", 0.5);
    spec.models = QStringList{"lenet5", "alexnet", "vgg16"};
    const auto study = std::make_shared<const Study>(planStudy(threeByThree(20), spec));
    Scores scores(study, {});
    for (const bogie::Run& run : study->runs) {
        std::vector<int> predicted;
        for (const int window :
             study->folds[0].windows(Fold::Test)) // LeNet-5 calls one whole recording of "a" a "b".
            predicted.push_back(run.model == "vgg16" ||
                                        (run.model == "lenet5" && study->data.windows[window].recording == 0)
                                    ? 1
                                    : study->data.windows[window].label);
        scores.add(run.id, {{predicted}});
    }
    const Cell cell{"lenet5", 0.5};
    EXPECT_DOUBLE_EQ(scores.score(cell).accuracy, 8.0 / 9);
    EXPECT_EQ(scores.confusion(cell).at(0, 1), 100);
    EXPECT_DOUBLE_EQ(scores.classScores(cell)[1].precision, 0.75);
    EXPECT_DOUBLE_EQ(scores.classScores(cell)[0].f1, 0.8);
    EXPECT_DOUBLE_EQ(scores.accuracyBy(scores.verdicts(cell), column::condition)["1"], 2.0 / 3);
    // Nine hundred independent windows would give about ± 2%.
    EXPECT_NEAR(scores.confidenceInterval(cell).low, 6.0 / 9, 1e-9);
    EXPECT_DOUBLE_EQ(scores.pairedP(cell, {"alexnet", 0.5}), 1);
    EXPECT_NEAR(scores.pairedP({"vgg16", 0.5}, {"alexnet", 0.5}), 2.0 / 64, 0.01);
    EXPECT_TRUE(scores.score({"vgg16", 0.5}).collapsed);
    EXPECT_FALSE(scores.score(cell).collapsed);
}

TEST(Tsne, GradientMatchesFiniteDifferencesAndTheTreeStaysNearIt) {
    const Affinities affinities = affinitiesOf(clusters(240), 10, {});
    EXPECT_NEAR(std::accumulate(affinities.values.begin(), affinities.values.end(), 0.0), 1, 1e-4);
    const std::vector<float> places = gaussian(480, 4, 2);
    std::vector<Point> points(240);
    for (size_t index = 0; index < points.size(); ++index)
        points[index] = {places[2 * index], places[2 * index + 1]};
    const std::vector<Point> exact = tsneGradient(affinities, points, 1, 0);
    const std::vector<Point> fast = tsneGradient(affinities, points, 1, TsneOptions().openingAngle);
    for (const size_t index : {0, 77, 239}) {
        for (const auto axis : {&Point::x, &Point::y}) {
            std::vector<Point> moved = points;
            moved[index].*axis += 0.01F;
            const double above = divergence(affinities, moved);
            moved[index].*axis -= 0.02F;
            EXPECT_NEAR(exact[index].*axis, (above - divergence(affinities, moved)) / 0.02, 2e-6);
            EXPECT_NEAR(fast[index].*axis, exact[index].*axis, 1e-4);
        }
    }
}

TEST(Tsne, KeepsClustersApartAndCopesWithFewOrEqualRows) {
    const std::vector<Point> points = tsne(clusters(150), {}, {});
    for (size_t from = 0; from < points.size(); ++from) {
        const auto distance = [&](const Point& other) {
            return &other == &points[from] ? 1e9F
                                           : std::hypot(other.x - points[from].x, other.y - points[from].y);
        };
        EXPECT_EQ((std::ranges::min_element(points, {}, distance) - points.begin()) % 3U, from % 3);
    }
    for (const int rows : {1, 2, 5, 100})
        for (const Point point : tsne(Grid(rows, 4), {}, {}))
            EXPECT_TRUE(std::isfinite(point.x) && std::isfinite(point.y));
}

} // namespace bogie::test
