#pragma once

#include "core/formats/read.h"
#include "core/project/project.h"

#include <QProcess>

#include <gmock/gmock.h>

#include <map>
#include <numbers>

QT_BEGIN_NAMESPACE
inline void PrintTo(const QString& text, std::ostream* stream) {
    *stream << text.toStdString();
}
QT_END_NAMESPACE

namespace bogie::test {

using std::numbers::pi;
using testing::ElementsAre;
using testing::FloatNear;
using testing::HasSubstr;
using testing::IsEmpty;

/// In a folder of this test's own, whose name is not ASCII.
QString scratchPath(const QString& name);
QString written(const QString& name, const QByteArray& content);

/// A file of the real recordings; empty if they are absent.
QString realData(const QString& name);
#define REQUIRE_REAL_DATA()                                                                                  \
    if (bogie::test::realData("README.md").isEmpty())                                                        \
    GTEST_SKIP() << "no recordings in BOGIESCOPE_DATA"

std::vector<float> sine(double frequency, double amplitude, double rate, int64_t count);
std::vector<float> gaussian(int64_t count, double deviation, unsigned seed);
std::vector<float> operator+(std::vector<float> left, const std::vector<float>& right);

/// The message of what the call throws; empty if it throws nothing.
std::string failureOf(const std::function<void()>& call);
std::string allWarnings(const Recording& recording);

struct ReadFile {
    Recording recording;
    std::map<int, std::vector<float>> bySlot;
    const std::vector<float>& samples(size_t channel) const {
        return bySlot.at(recording.channels.at(channel).slot);
    }
};
ReadFile readWhole(const QString& path, const ReadOptions& options = {});

/// Writes tones in noise: three classes in two conditions, 2 s at 4 kHz each. Returns their manifest.
QString writeToneRig();
Project toneProject(const QString& name = "project");

struct Finished {
    int status;
    QJsonObject json;
    std::string output;
    std::string errors;
};
/// Runs the real program, through a shell prefix such as "ulimit -f 8;" if there is one.
Finished runProgram(const QStringList& arguments, const QString& shellPrefix = {});
/// The same, left running in a session of its own, by which its workers can be found.
std::unique_ptr<QProcess> startProgram(const QStringList& arguments, const QString& shellPrefix = {});
Finished finish(QProcess& process);
/// A shell prefix under which the program runs this script as its trainer. $TRAINER is the real one.
QString withTrainerScript(const QByteArray& script);

void copyFolder(const QString& from, const QString& to);
/// The digest of the weights and the predictions, of each finished run of each study.
std::map<QString, std::pair<QString, std::vector<std::vector<int>>>> outcomesIn(const QString& folder);

} // namespace bogie::test
