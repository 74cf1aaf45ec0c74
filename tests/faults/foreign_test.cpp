#include "core/study/model_file.h"
#include "core/workflow/compare.h"
#include "tests/support/support.h"

#include <QDir>
#include <QDirIterator>
#include <QJsonDocument>

namespace bogie::test {

/// A project and a model as someone else may have prepared them.
class Foreign : public testing::Test {
protected:
    void SetUp() override {
        ASSERT_EQ(runProgram(compare + QStringList{"--save-model", model}).status, 0);
        copyFolder(project, scratchPath("honest"));
    }
    void useEverything() const {
        for (const QStringList& command :
             {compare + QStringList{"--export", scratchPath("out/figures")},
              QStringList{"report", project, "--figures", scratchPath("out/figures")},
              QStringList{"import", project, written("new.csv", QByteArray("0.5\n0.7\n").repeated(50)),
                          "--rate", "100"}}) {
            const Finished finished = runProgram(command);
            EXPECT_THAT(finished.status, testing::AnyOf(0, 1)) << finished.errors;
        }
        EXPECT_EQ(QDir(scratchPath("outside")).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
                  QStringList("precious"));
        EXPECT_EQ(readFile(precious), "precious");
        EXPECT_LE(QDir(scratchPath("out")).entryList(QDir::AllEntries | QDir::NoDotAndDotDot).size(), 1);
    }

    const QString project = toneProject().folder();
    const QString model = scratchPath("model");
    const QString precious = written("outside/precious", "precious");
    const QStringList compare{"compare", project, "--models", "quick", "--fractions", "0.3"};
};

TEST_F(Foreign, LinksLeadNoWriteOutOfTheProject) {
    const QString run = "runs/" + outcomesIn(project).begin()->first;
    const QString study = "studies/" + Project::open(project).studyIds().value(0) + ".json";
    for (const QStringList& links :
         {QStringList{"runs", "scratch", "samples", "settings"}, QStringList{"studies"}, QStringList{run},
          QStringList{study, "bogiescope.lock", run + "/result.json", run + "/details.json", run + "/weights",
                      run + "/lock", run + "/checkpoint", run + "/checkpoint.new",
                      run + "/tsne-features.json", "scratch/bogiescope-abcdef"}}) {
        copyFolder(scratchPath("honest"), project);
        for (const QString& link : links) {
            const QString path = project + '/' + link;
            const bool isFolder = QFileInfo(path).isDir() || link == "settings" || link.startsWith("scratch");
            QDir(path).removeRecursively();
            QFile::remove(path);
            ASSERT_TRUE(QFile::link(isFolder ? scratchPath("outside") : precious, path));
        }
        SCOPED_TRACE(links[0].toStdString());
        useEverything();
    }
}

TEST_F(Foreign, StoredNamesNeverBecomePathsOrCommands) {
    const Project opened = Project::open(project);
    const QString studyFile = project + "/studies/" + opened.studyIds().value(0) + ".json";
    for (const QString& name : {outcomesIn(project).begin()->first, opened.studyIds().value(0),
                                opened.recordings()[0].data, QString("quick"), QString("low")}) {
        copyFolder(scratchPath("honest"), project);
        for (const QString& file : {studyFile, project + "/bogiescope.json"})
            writeFile(file, readFile(file).replace('"' + name.toUtf8() + '"',
                                                   R"x("../../outside/precious$(touch ../outside/ran)")x"));
        SCOPED_TRACE(name.toStdString());
        useEverything();
    }
}

TEST_F(Foreign, AModelWithAnyHeaderIsUsedOrRefusedAndNeverCrashes) {
    const QByteArray honest = readFile(model);
    const QByteArray line = honest.split('\n')[1];
    const QJsonObject header = QJsonDocument::fromJson(line).object();
    for (const QString& key : header.keys()) {
        for (const QJsonValue& value :
             {QJsonValue("../../outside/precious"), QJsonValue(1e18), QJsonValue(QJsonArray{"a", "b"})}) {
            QJsonObject changed = header;
            changed[key] = value;
            writeFile(model, QByteArray(honest).replace(
                                 line, QJsonDocument(changed).toJson(QJsonDocument::Compact)));
            const Finished finished =
                runProgram({"diagnose", scratchPath("rig/low_cold.csv"), "--rate", "4000", "--model", model});
            EXPECT_THAT(finished.status, testing::AnyOf(0, 1)) << key.toStdString() << ' ' << finished.errors;
        }
    }
    EXPECT_EQ(readFile(precious), "precious");
}

} // namespace bogie::test
