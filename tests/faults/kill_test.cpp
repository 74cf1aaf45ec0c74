#include "core/study/model_file.h"
#include "tests/support/support.h"

#include <QDir>
#include <QElapsedTimer>
#include <QImage>
#include <QTest>

#include <csignal>
#include <random>

namespace bogie::test {

namespace {
/// Those that still run; a zombie only waits for the system to collect it.
std::vector<int> processesOfSession(qint64 session) {
    std::vector<int> found;
    for (const QString& name : QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs)) {
        QFile file("/proc/" + name + "/stat");
        const QStringList fields = file.open(QIODevice::ReadOnly)
                                       ? QString(file.readAll()).section(") ", -1).split(' ')
                                       : QStringList();
        if (fields.value(3).toLongLong() == session && fields[0] != "Z")
            found.push_back(name.toInt());
    }
    return found;
}

/// Reads every sample, too.
QStringList recordingsIn(const QString& folder) {
    const Project project = Project::open(folder);
    QStringList descriptions;
    for (const Recording& recording : project.recordings()) {
        std::vector<float> samples(recording.mainChannel().samples);
        project.signal(recording, recording.mainChannel())->read(0, samples);
        descriptions << QString("%1 %2 %3")
                            .arg(recording.name, recording.value(column::label))
                            .arg(qHashRange(samples.begin(), samples.end()));
    }
    descriptions.sort();
    return descriptions;
}

bool isWhole(const QString& path) {
    if (path.endsWith(".png"))
        return !QImage(path).isNull();
    const QMap<QString, QByteArray> endings{{"pdf", "%%EOF"}, {"svg", "</svg>"}};
    return readFile(path).trimmed().endsWith(endings.value(QFileInfo(path).suffix()));
}
} // namespace

class Kills : public testing::Test {
protected:
    struct Stage {
        QString name;
        QStringList command;
        qint64 milliseconds = 0;
    };

    /// Runs each stage undisturbed, and keeps the folder as it was before and after.
    void SetUp() override {
        const QStringList compare{"compare",     project, "--models", "spectrum-linear,cnn",
                                  "--fractions", "0.3",   "--set",    "epochs=120"};
        stages = {{"import", {"import", project, "--manifest", writeToneRig()}},
                  {"training", compare},
                  {"saving", compare + QStringList{"--save-model", work + "/model"}},
                  {"export", compare + QStringList{"--export", work + "/figures"}},
                  {"report", {"report", project, "-o", work + "/report.pdf"}}};
        makeFolder(work);
        for (Stage& stage : stages) {
            copyFolder(work, scratchPath("before " + stage.name));
            QElapsedTimer clock;
            clock.start();
            ASSERT_EQ(runProgram(stage.command).status, 0) << stage.name.toStdString();
            stage.milliseconds = clock.elapsed();
            copyFolder(work, scratchPath("after " + stage.name));
        }
    }

    /// False if the command ended first.
    bool interrupt(const Stage& stage) {
        const std::unique_ptr<QProcess> program = startProgram(stage.command);
        const qint64 session = program->processId();
        if (program->waitForFinished(static_cast<int>(random() % stage.milliseconds) + 1))
            return false;
        const std::vector<int> victims = processesOfSession(session);
        const bool killed = !victims.empty() && kill(victims[random() % victims.size()], SIGKILL) == 0;
        finish(*program);
        EXPECT_TRUE(QTest::qWaitFor([&] { return processesOfSession(session).empty(); }, 20'000))
            << "a worker is left";
        return killed;
    }

    /// All that is there equals its counterpart from the undisturbed run, and when `finished` nothing is
    /// missing.
    void expectNoDamage(const QString& reference, bool finished) const {
        if (!finished && !Project::existsAt(project))
            return;
        const auto expectPartOf = [&](const auto& part, const auto& whole) {
            EXPECT_TRUE(std::includes(whole.begin(), whole.end(), part.begin(), part.end()) &&
                        (!finished || part.size() == whole.size()));
        };
        expectPartOf(recordingsIn(project), recordingsIn(reference + "/project"));
        expectPartOf(outcomesIn(project), outcomesIn(reference + "/project"));
        for (const QString& figure : QDir(reference + "/figures").entryList(QDir::Files))
            if (const QString path = work + "/figures/" + figure; finished || QFile::exists(path)) {
                EXPECT_TRUE(figure.endsWith(".csv")
                                ? readFile(path) == readFile(reference + "/figures/" + figure)
                                : isWhole(path))
                    << figure.toStdString();
            }
        if (QFile::exists((finished ? reference : work) + "/model")) {
            EXPECT_TRUE(readFile(work + "/model") == readFile(reference + "/model"));
        }
        if (QFile::exists((finished ? reference : work) + "/report.pdf")) {
            EXPECT_TRUE(isWhole(work + "/report.pdf"));
        }
    }

    const QString work = scratchPath("work");
    const QString project = work + "/project";
    std::vector<Stage> stages;
    std::mt19937 random{1};
};

TEST_F(Kills, AtAnyMomentLoseNothingAndTheWorkResumesToTheSameResult) {
    const int wanted = std::max(qEnvironmentVariableIntValue("BOGIESCOPE_KILLS"), 10);
    for (int kills = 0; kills < wanted && !HasFailure();) {
        const Stage& stage = stages[kills % stages.size()];
        SCOPED_TRACE(stage.name.toStdString() + ", kill " + std::to_string(kills));
        copyFolder(scratchPath("before " + stage.name), work);
        if (!interrupt(stage))
            continue;
        ++kills;
        expectNoDamage(scratchPath("after " + stage.name), false);
        const Finished resumed = runProgram(stage.command);
        EXPECT_EQ(resumed.status, 0) << resumed.errors;
        expectNoDamage(scratchPath("after " + stage.name), true);
    }
}

} // namespace bogie::test
