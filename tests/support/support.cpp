#include "tests/support/support.h"

#include "core/base/files.h"
#include "core/workflow/execution.h"
#include "core/workflow/import.h"
#include "widgets/common/latest_job.h"

#include <QApplication>
#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QJsonDocument>
#include <QProcess>

#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <random>

namespace bogie::test {

namespace {
std::optional<QTemporaryDir> scratchFolder;

class FreshFolder : public testing::EmptyTestEventListener {
    void OnTestStart(const testing::TestInfo& /*test*/) override {
        scratchFolder.emplace(QDir::tempPath() + "/bogie 轴箱 XXXXXX");
        // Keeps settings, the user's catalogue and the demo out of the real home.
        qputenv("HOME", scratchPath("home").toUtf8());
        qputenv("XDG_CONFIG_HOME", scratchPath("home/.config").toUtf8());
    }
    void OnTestEnd(const testing::TestInfo& /*test*/) override {
        waitForBackgroundWork();
        scratchFolder.reset();
    }
};
} // namespace

QString scratchPath(const QString& name) {
    return scratchFolder.value().filePath(name);
}

QString written(const QString& name, const QByteArray& content) {
    makeFolder(QFileInfo(scratchPath(name)).path());
    QFile file(scratchPath(name));
    file.open(QIODevice::WriteOnly);
    file.write(content);
    return scratchPath(name);
}

QString realData(const QString& name) {
    const QString path =
        qEnvironmentVariable("BOGIESCOPE_DATA", SOURCE_FOLDER "/../shared/data") + '/' + name;
    return QFileInfo::exists(path) ? path : QString();
}

std::vector<float> sine(double frequency, double amplitude, double rate, int64_t count) {
    std::vector<float> samples(count);
    for (int64_t at = 0; at < count; ++at)
        samples[at] =
            static_cast<float>(amplitude * std::sin(2 * pi * frequency * static_cast<double>(at) / rate));
    return samples;
}

std::vector<float> gaussian(int64_t count, double deviation, unsigned seed) {
    std::mt19937 generator(seed);
    std::normal_distribution<float> normal(0, static_cast<float>(deviation));
    std::vector<float> samples(count);
    std::ranges::generate(samples, [&] { return normal(generator); });
    return samples;
}

std::vector<float> operator+(std::vector<float> left, const std::vector<float>& right) {
    std::transform(left.begin(), left.end(), right.begin(), left.begin(), std::plus());
    return left;
}

std::string failureOf(const std::function<void()>& call) {
    try {
        call();
        return {};
    } catch (const Error& error) {
        return error.what();
    }
}

std::string allWarnings(const Recording& recording) {
    return recording.warnings.join('\n').toStdString();
}

ReadFile readWhole(const QString& path, const ReadOptions& options) {
    ReadFile file;
    file.recording =
        readRecording(path, options,
                      [&](int slot, std::span<const float> samples) {
                          file.bySlot[slot].insert(file.bySlot[slot].end(), samples.begin(), samples.end());
                      },
                      {});
    return file;
}

QString writeToneRig() {
    QByteArray manifest = "path,label,condition,rate,rpm\n";
    unsigned seed = 0;
    for (const auto& [label, frequency] :
         {std::pair("low", 300.0), std::pair("middle", 800.0), std::pair("high", 1500.0)}) {
        for (const QByteArray condition : {"cold", "warm"}) {
            QByteArray text = "accel [g]\n";
            for (const float sample :
                 sine(frequency + (condition == "warm" ? 5 : 0), 1, 4000, 8000) + gaussian(8000, 0.3, ++seed))
                text += QByteArray::number(sample) + '\n';
            const QByteArray name = label + ('_' + condition) + ".csv";
            written("rig/" + name, text);
            manifest += name + ',' + label + ',' + condition + ",4000,1200\n";
        }
    }
    return written("rig/manifest.csv", manifest);
}

Project toneProject(const QString& name) {
    Project project = Project::openOrCreate(scratchPath(name));
    importRecordings(project, manifestItems(writeToneRig(), {}), {}, MissingRate::Refuse, {});
    return project;
}

QString withTrainerScript(const QByteArray& script) {
    const QString path = written("trainer", "#!/bin/bash\n" + script + '\n');
    QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    return QString("export TRAINER='%1' BOGIESCOPE_TRAINER='%2';").arg(programPath(trainerProgram()), path);
}

void copyFolder(const QString& from, const QString& to) {
    QDir(to).removeRecursively();
    std::filesystem::copy(from.toStdString(), to.toStdString(), std::filesystem::copy_options::recursive);
}

std::map<QString, std::pair<QString, std::vector<std::vector<int>>>> outcomesIn(const QString& folder) {
    const Project project = Project::open(folder);
    decltype(outcomesIn(folder)) outcomes;
    for (const QString& id : project.studyIds())
        for (const bogie::Run& run : project.study(id).runs)
            if (const std::optional<RunResult> result = project.result(run.id))
                outcomes[run.id] = {result->weights, result->predictions};
    return outcomes;
}

std::unique_ptr<QProcess> startProgram(const QStringList& arguments, const QString& shellPrefix) {
    auto process = std::make_unique<QProcess>();
    process->setChildProcessModifier([] { setsid(); });
    process->start("bash",
                   QStringList{"-c", "unset QT_QPA_PLATFORM DISPLAY; " + shellPrefix + R"( exec "$0" "$@")",
                               programPath("bogiescope")} +
                       arguments);
    process->waitForStarted();
    return process;
}

Finished runProgram(const QStringList& arguments, const QString& shellPrefix) {
    return finish(*startProgram(arguments, shellPrefix));
}

Finished finish(QProcess& process) {
    process.waitForFinished(-1);
    const QByteArray output = process.readAllStandardOutput();
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            QJsonDocument::fromJson(output).object(), output.toStdString(),
            process.readAllStandardError().toStdString()};
}

} // namespace bogie::test

int main(int argc, char** argv) {
    testing::InitGoogleMock(&argc, argv);
    testing::UnitTest::GetInstance()->listeners().Append(new bogie::test::FreshFolder);
    qputenv("QT_QPA_PLATFORM", "offscreen");
    QCoreApplication::setOrganizationName("bogiescope");
    const QApplication application(argc, argv);
    return RUN_ALL_TESTS();
}
