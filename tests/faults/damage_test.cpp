#include "core/report/pins.h"
#include "core/workflow/compare.h"
#include "tests/support/support.h"

#include <QDir>
#include <QDirIterator>

namespace bogie::test {

namespace {
QStringList smallStudyOf(const QString& project) {
    return {"compare",     project, "--models", "spectrum-linear,lenet5",
            "--fractions", "0.1",   "--set",    "epochs=2"};
}

/// Runs a script where it may mount file systems. $0 is the program, and the arguments follow.
Finished withOwnMounts(const QString& script, const QStringList& arguments) {
    return runProgram(arguments,
                      R"(exec unshare --map-root-user --mount bash -c ')" + script + R"(' "$0" "$@";)");
}

QString firstFileNamed(const QString& folder, const QString& pattern) {
    return QDirIterator(folder, {pattern}, QDir::Files, QDirIterator::Subdirectories).next();
}
} // namespace

class Damage : public testing::Test {
protected:
    static auto undisturbed() {
        const QString other = toneProject("undisturbed").folder();
        EXPECT_EQ(runProgram(smallStudyOf(other)).status, 0);
        return outcomesIn(other);
    }
    const QString project = toneProject().folder();
};

TEST_F(Damage, AFullDiskIsNamedAndTheStudyFinishesOnceThereIsRoom) {
    if (withOwnMounts("true", {}).status != 0)
        GTEST_SKIP() << "this user may not mount";
    const auto expected = undisturbed();
    makeFolder(scratchPath("disk"));
    // Each size runs out at another write: the lock, the study, the features, the weights.
    for (const int room : {0, 12, 200, 9000}) {
        const Finished finished = withOwnMounts(
            QString(R"(cd "$1"; shift; rm -rf out; mount -t tmpfs -o size=40m none disk; cp -r project disk/p
                head -c $(($(df -B1 --output=avail disk | tail -1) - %1 * 1024)) /dev/zero >disk/filler
                "$0" "$@" && exit 3; rm disk/filler; "$0" "$@" && cp -r disk/p out)")
                .arg(room),
            QStringList(scratchPath({})) + smallStudyOf("disk/p"));
        ASSERT_EQ(finished.status, 0) << room << ' ' << finished.errors;
        EXPECT_THAT(finished.errors, testing::ContainsRegex("No space left|disk is full")) << room;
        EXPECT_EQ(outcomesIn(scratchPath("out")), expected);
    }
}

TEST_F(Damage, AReadOnlyProjectIsStillReportedAndRefusesNewWorkByName) {
    if (withOwnMounts("true", {}).status != 0)
        GTEST_SKIP() << "this user may not mount";
    ASSERT_EQ(runProgram(smallStudyOf(project)).status, 0);
    const QString readOnly = R"(mount --bind -o ro "$2" "$2" && "$0" "$@")";
    const Finished reported = withOwnMounts(readOnly, {"report", project, "-o", scratchPath("report.html")});
    EXPECT_EQ(reported.status, 0) << reported.errors;
    for (const QStringList& command : {smallStudyOf(project) << "--seeds=2",
                                       QStringList{"import", project, "--manifest", writeToneRig()}}) {
        const Finished refused = withOwnMounts(readOnly, command);
        EXPECT_EQ(refused.status, 1);
        EXPECT_THAT(refused.errors,
                    testing::AllOf(HasSubstr("/project/"), testing::ContainsRegex("[Rr]ead-only")));
    }
}

TEST_F(Damage, DamagedResultsCachesAndSamplesAreMadeAgain) {
    const QStringList exporting = smallStudyOf(project) << "--export" << scratchPath("figures");
    ASSERT_EQ(runProgram(exporting).status, 0);
    const auto expected = outcomesIn(project);
    const auto cutShort = [&](const QString& pattern) {
        QFile file(firstFileNamed(project, pattern));
        ASSERT_TRUE(file.resize(file.size() / 2));
    };
    for (const char* pattern : {"result.json", "tsne-*.json"}) {
        cutShort(pattern);
        EXPECT_EQ(runProgram(exporting).status, 0) << pattern;
    }
    cutShort("details.json");
    QFile::remove(firstFileNamed(QFileInfo(firstFileNamed(project, "details.json")).path(), "tsne-*.json"));
    EXPECT_THAT(runProgram(exporting).errors, HasSubstr("damaged; start the study again"));
    EXPECT_EQ(runProgram(exporting).status, 0);
    EXPECT_EQ(outcomesIn(project), expected);

    cutShort("*.h5");
    QDir(project + "/runs").removeRecursively();
    EXPECT_THAT(runProgram(exporting).errors, HasSubstr("import the file again"));
    EXPECT_EQ(runProgram({"import", project, "--manifest", scratchPath("rig/manifest.csv")}).status, 0);
    EXPECT_EQ(runProgram(exporting).status, 0);
    EXPECT_EQ(outcomesIn(project), expected);
}

TEST_F(Damage, AReportSaysWhatItLacksAndDamagedPinsAreNeverReplaced) {
    ASSERT_EQ(runProgram(smallStudyOf(project)).status, 0);
    writeFile(firstFileNamed(project + "/studies", "*.json"), "{");
    const QStringList report{"report", project, "-o", scratchPath("report.html")};
    ASSERT_EQ(runProgram(report).status, 0);
    EXPECT_TRUE(readFile(scratchPath("report.html")).contains("A part is left out"));
    written("project/settings/report.json", R"({"format": 99})");
    EXPECT_THAT(runProgram(report).errors, HasSubstr("report.json has format version 99"));
    EXPECT_THROW(savePins(Project::open(project), {}), Error);
}

TEST_F(Damage, SavingAModelNeverChangesAReportedResult) {
    ASSERT_EQ(runProgram(smallStudyOf(project)).status, 0);
    const auto reported = outcomesIn(project);
    for (const auto& [run, outcome] : reported)
        QFile::remove(project + "/runs/" + run + "/weights");
    // Another seed stands for another device.
    ASSERT_EQ(runProgram(smallStudyOf(project) << "--save-model" << scratchPath("model"),
                         withTrainerScript(R"(sed 's/"seed":1/"seed":2/' | "$TRAINER")"))
                  .status,
              0);
    EXPECT_EQ(outcomesIn(project), reported);
}

TEST_F(Damage, ALockThatADeadProgramLeftHoldsNothingUp) {
    ASSERT_EQ(runProgram(smallStudyOf(project)).status, 0);
    const auto expected = outcomesIn(project);
    // One was killed before it wrote its name, and one on another machine.
    QByteArrayList locks{"", "4711\nbogiescope-task\nnode17\n0123\n4567\n"};
    for (const auto& [run, outcome] : expected) {
        QFile::remove(project + "/runs/" + run + "/result.json");
        writeFile(project + "/runs/" + run + "/lock", locks.takeFirst());
    }
    EXPECT_EQ(runProgram(smallStudyOf(project)).status, 0);
    EXPECT_EQ(outcomesIn(project), expected);
}

TEST_F(Damage, AWorkerOutOfMemorySaysSoAndFailsAlone) {
#ifdef BOGIESCOPE_SANITIZED
    GTEST_SKIP() << "the sanitizers cannot work under a memory limit";
#endif
    const QStringList command{"compare",     project, "--models", "spectrum-linear,alexnet",
                              "--fractions", "0.1",   "--set",    "epochs=1"};
    const Finished starved = runProgram(command, withTrainerScript(R"(ulimit -d 450000; exec "$TRAINER")"));
    EXPECT_EQ(starved.status, 1);
    EXPECT_THAT(starved.errors, HasSubstr("AlexNet at 10%: its worker process ran out of memory"));
    EXPECT_EQ(outcomesIn(project).size(), 1U);
    EXPECT_EQ(runProgram(command).status, 0);
}

TEST_F(Damage, ProgramsOnOneProjectShareItsRunsAndKeepEachOthersImports) {
    std::vector<std::unique_ptr<QProcess>> programs;
    for (int index = 0; index < 3; ++index) {
        programs.push_back(startProgram(smallStudyOf(project) << "--where=condition=cold,warm"));
        const QByteArray samples = ("0.5\n0." + QByteArray::number(index + 1) + '\n').repeated(500);
        programs.push_back(startProgram(
            {"import", project, written(QString("%1.csv").arg(index), samples), "--rate", "100"}));
    }
    for (const auto& program : programs) {
        const Finished finished = finish(*program);
        EXPECT_EQ(finished.status, 0) << finished.errors;
    }
    EXPECT_EQ(Project::open(project).recordings().size(), 9U);
    EXPECT_EQ(outcomesIn(project), undisturbed());
}

TEST_F(Damage, AMovedProjectNeedsNeitherItsOldPlaceNorItsSources) {
    ASSERT_EQ(runProgram(smallStudyOf(project)).status, 0);
    const QString moved = scratchPath("moved");
    ASSERT_TRUE(QDir().rename(project, moved) && QDir(scratchPath("rig")).removeRecursively());
    EXPECT_THAT(runProgram(smallStudyOf(moved)).errors, testing::Not(HasSubstr("trained in")));
    EXPECT_EQ(runProgram(smallStudyOf(moved) << "--seeds=2").status, 0);
    EXPECT_EQ(outcomesIn(moved).size(), 4U);
}

TEST_F(Damage, AChangedRecordingOutdatesOnlyTheStudiesThatUseIt) {
    for (const QString condition : {"cold", "warm"})
        ASSERT_EQ(runProgram({"compare", project, "--models", "quick", "--fractions", "0.3", "--where",
                              "condition=" + condition})
                      .status,
                  0);
    const QString source = scratchPath("rig/low_warm.csv");
    writeFile(source, readFile(source) + QByteArray("0.25\n").repeated(900));
    ASSERT_EQ(runProgram({"import", project, "--manifest", scratchPath("rig/manifest.csv")}).status, 0);
    const Project opened = Project::open(project);
    for (const QString& id : opened.studyIds()) {
        const Study study = opened.study(id);
        EXPECT_EQ(isOutdated(study, opened.recordings()), study.spec.where.first().contains("warm"));
    }
}

} // namespace bogie::test
