#include "core/report/pins.h"
#include "core/study/model_file.h"
#include "core/workflow/compare.h"
#include "core/workflow/run_details.h"
#include "tests/support/support.h"

/// The files in tests/stored hold simulated signals, as the release of their format wrote them. They never
/// change.
namespace bogie::test {

TEST(StoredFormats, AProjectOfFormatOneOpensWhole) {
    copyFolder(SOURCE_FOLDER "/tests/stored/format-1/project", scratchPath("project"));
    const Project project = Project::open(scratchPath("project"));
    const std::vector<Recording> recordings = project.recordings();
    ASSERT_EQ(recordings.size(), 4U);
    EXPECT_EQ(valuesOf(recordings, column::label), (QStringList{"healthy", "outer"}));
    for (const Recording& recording : recordings) {
        const Channel& channel = recording.mainChannel();
        std::vector<float> samples(2400);
        project.signal(recording, channel)->read(0, samples);
        EXPECT_EQ(std::tuple(recording.simulated, channel.rate, channel.unit), std::tuple(true, 4000, "g"));
        EXPECT_FLOAT_EQ(samples[3], channel.head.at(3));
    }

    const Scores scores =
        loadScores(project, std::make_shared<const Study>(project.study(project.studyIds().at(0))));
    EXPECT_FALSE(isOutdated(scores.study(), recordings));
    EXPECT_DOUBLE_EQ(scores.score({"cnn:3x4", 0.5}).accuracy, 11.0 / 12);
    for (const bogie::Run& run : scores.study().runs) {
        EXPECT_EQ(embedding(project, run, "features", {}).size(), 12U);
        EXPECT_EQ(explanationMaps(project, run, "saliency").size(), 2U);
    }
    EXPECT_EQ(StudySpec::fromJson(project.settings("compare")).fractions.size(), 5U);

    const std::vector<Pin> pins = loadPins(project);
    ASSERT_EQ(pins.size(), 2U);
    EXPECT_FALSE(pinnedBlock(project, pins[0]).panels.at(0).series.at(0).y.empty());
    EXPECT_EQ(pinnedBlock(project, pins[1]).table.value().texts()[1],
              (QStringList{"Spectrum-linear", "100.00"}));
}

TEST(StoredFormats, AModelOfFormatOneGivesTheSameVerdict) {
    const QString folder = SOURCE_FOLDER "/tests/stored/format-1/";
    const Finished finished =
        runProgram({"diagnose", folder + "outer.wav", "--model", folder + "cnn.bogiemodel", "--json"});
    EXPECT_EQ(finished.json["verdict"], "outer") << finished.errors;
    EXPECT_NEAR(finished.json["confidence"].toDouble(), 0.8957, 0.002);
}

} // namespace bogie::test
