#include "core/workflow/cluster.h"
#include "tests/window/driver.h"

#include <QDir>
#include <QMessageBox>
#include <QTimer>

#include <csignal>

namespace bogie::test {

namespace {
QString shellOutput(const QString& command) {
    QProcess shell;
    shell.start("bash", {"-c", command});
    return QString::fromStdString(finish(shell).output).trimmed();
}

/// Of every task that Slurm remembers of this test, in one format of squeue.
QStringList tasksOf(const QString& project, const QString& format) {
    QStringList values;
    for (const QString& line :
         shellOutput("squeue --noheader --array --states=all --format='" + format + "|%Z'").split('\n'))
        if (line.section('|', 1) == project)
            values << line.section('|', 0, 0);
    return values;
}
} // namespace

class SlurmWindow : public WindowTest {
protected:
    void SetUp() override {
        if (qEnvironmentVariableIsEmpty("BOGIESCOPE_TEST_SLURM"))
            GTEST_SKIP() << "tests/cluster/with-slurm runs this";
    }
    QStringList study(const QString& folder, const QString& options) const {
        return QStringList{"compare", folder, "--fractions", "0.3", "--json"} + options.split(' ');
    }
    void expectLocalResults(const QString& options) const {
        const QString local = toneProject("local").folder();
        ASSERT_EQ(runProgram(study(local, options)).status, 0);
        EXPECT_EQ(outcomesIn(project), outcomesIn(local));
    }
    /// Slurm's commands are not asked in a tight loop.
    void waitForTasks(const QString& state) const {
        waitUntil(
            [&] {
                QTest::qWait(100);
                return tasksOf(project, "%T").contains(state);
            },
            state);
    }

    const QString project = toneProject("100% a $(project)").folder();
};

TEST_F(SlurmWindow, MoreRunsThanTheArrayLimitEqualLocalOnes) {
    const QString options = "--models spectrum-linear,lenet5 --seeds 2 --set epochs=2";
    const Finished finished =
        runProgram(study(project, options + " --executor slurm --partition urgent --memory 3G --time 7"));
    ASSERT_EQ(finished.status, 0) << finished.errors;
    EXPECT_EQ(finished.json["results"][1]["runs"], 2);
    EXPECT_EQ(tasksOf(project, "%P %m %l"), QStringList(3, "urgent 3G 7:00"));
    expectLocalResults(options);
}

TEST_F(SlurmWindow, APreemptedRunIsSubmittedAgainAndResumes) {
    const QString options = "--models cnn --set epochs=900";
    const auto program = startProgram(study(project, options + " --executor slurm"));
    waitUntil(
        [&] { return !QDir(project + "/runs").entryList(QDir::Dirs | QDir::NoDotAndDotDot).isEmpty(); });
    const QString run = QDir(project + "/runs").entryList(QDir::Dirs | QDir::NoDotAndDotDot)[0];
    waitUntil([&] { return QFile::exists(project + "/runs/" + run + "/checkpoint"); });
    shellOutput("sbatch --partition=urgent --exclusive --output=/dev/null --wrap=true");
    const Finished finished = finish(*program);
    ASSERT_EQ(finished.status, 0) << finished.errors;
    EXPECT_THAT(tasksOf(project, "%T"), testing::UnorderedElementsAre("PREEMPTED", "COMPLETED"));
    expectLocalResults(options);
}

TEST_F(SlurmWindow, AnInterruptCancelsAndARefusalOrFailureIsNamed) {
    const QStringList waiting = study(project, "--models quick --executor slurm --partition closed");
    ASSERT_EQ(runProgram(waiting + QStringList("--detach")).status, 0);
    auto program = startProgram(waiting);
    waitUntil([&] { return program->readAllStandardError().contains("PartitionDown"); });
    kill(static_cast<int>(program->processId()), SIGINT);
    EXPECT_EQ(finish(*program).status, 1);
    EXPECT_EQ(tasksOf(project, "%T"), QStringList("CANCELLED"));

    program = startProgram(waiting);
    waitForTasks("PENDING");
    shellOutput("scancel --partition=closed");
    EXPECT_THAT(finish(*program).errors, HasSubstr("its cluster job ended without it (CANCELLED)"));
    EXPECT_THAT(runProgram(study(project, "--models quick --executor slurm --gpus 1")).errors,
                HasSubstr("Slurm refuses: sbatch: error"));
    EXPECT_THAT(runProgram(study(project, "--models quick --executor slurm"),
                           withTrainerScript("echo no luck >&2; exit 1"))
                    .errors,
                HasSubstr("Quick at 30%: no luck"));
}

TEST_F(SlurmWindow, TheJobOutlivesTheWindowWhichFindsItAgain) {
    open(Project::open(project));
    showTab("pages", "Compare");
    click("execution");
    find<QComboBox>("executor").setCurrentIndex(1);
    type("partition", "closed");
    acceptDialog();
    tickOnly("models", {"quick"});
    type("fractions", "30");
    click("stricter");
    waitUntil([&] { return find<QLabel>("planSummary").text().contains("1 runs"); });
    click("startStudy");
    waitUntil([&] { return find<QLabel>("jobActivity").text().contains("PartitionDown"); });
    QTimer::singleShot(0, &window, [&] { find<QMessageBox>({}).button(QMessageBox::Yes)->click(); });
    trigger("closeProject");
    EXPECT_EQ(tasksOf(project, "%T"), QStringList("PENDING"));

    open(Project::open(project));
    showTab("pages", "Compare");
    waitUntil([&] { return find<QLabel>("jobActivity").text().contains("PartitionDown"); });
    shellOutput("scontrol update job=" + tasksOf(project, "%F").value(0) + " partition=usual");
    waitUntil([&] { return !workspace().jobs().isBusy(); });
    EXPECT_EQ(find<TablePanel>("accuracy").table().texts()[0][1], "100.00");
    EXPECT_EQ(tasksOf(project, "%T"), QStringList("COMPLETED"));
    expectLocalResults("--models quick");
}

} // namespace bogie::test
