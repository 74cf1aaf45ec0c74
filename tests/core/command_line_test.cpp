#include "core/base/files.h"
#include "core/report/view_settings.h"
#include "tests/support/support.h"

#include <QImage>
#include <QProcess>

namespace bogie::test {

TEST(CommandLine, ImportsComparesAndExports) {
    const Finished imported =
        runProgram({"import", scratchPath("p"), "--manifest", writeToneRig(), "--json"});
    ASSERT_EQ(imported.status, 0) << imported.errors;
    EXPECT_EQ(imported.json["recordings"][5]["condition"], "warm");
    EXPECT_TRUE(imported.json["failed"].isArray());

    ASSERT_EQ(runProgram({"compare", scratchPath("p"), "--models", "quick", "--fractions", "1", "--split",
                          "by:condition", "--seeds", "2", "--save-study", scratchPath("s.json")})
                  .status,
              0);
    const Finished compared = runProgram({"compare", scratchPath("p"), "--study", scratchPath("s.json"),
                                          "--export", scratchPath("out"), "--json"});
    ASSERT_EQ(compared.status, 0) << compared.errors;
    EXPECT_EQ(compared.json["split"], "by:condition");
    const QJsonObject result = compared.json["results"][0].toObject();
    EXPECT_GT(result["accuracy"].toDouble(), 0.95);
    EXPECT_EQ(result["runs"], 4);
    EXPECT_TRUE(result["accuracy_sd"].isDouble() && result["train_seconds"].isDouble());
    EXPECT_THAT(readFile(scratchPath("out/accuracy.csv")).toStdString(),
                HasSubstr("each condition held out"));
    EXPECT_FALSE(QImage(scratchPath("out/transfer-quick-100.png")).isNull());
}

TEST(CommandLine, SimulatesInspectsAndPlotsEveryView) {
    const QString signal = scratchPath("outer.csv");
    ASSERT_EQ(runProgram({"simulate", "--bearing", "6205", "--fault", "outer", "--rpm", "900", "--seconds",
                          "1", "--rate", "12000", "-o", signal})
                  .status,
              0);
    EXPECT_TRUE(readFile(signal).startsWith("time [s],simulated acceleration [g]\n0,"));
    const QJsonValue channel = runProgram({"inspect", signal, "--json"}).json["channels"].toArray().first();
    EXPECT_EQ(
        std::tuple(channel["rate"], channel["samples"], channel["unit"], channel["head"].toArray().size()),
        std::tuple(12000, 12000, "g", 4));
    for (const ViewInfo& info : allViews()) {
        const Finished plotted = runProgram(
            {"plot", signal, "--view", info.key, "--rpm", "900", "-o", scratchPath(info.key + ".png")});
        EXPECT_EQ(plotted.errors, "");
        EXPECT_FALSE(QImage(scratchPath(info.key + ".png")).isNull());
    }
}

TEST(CommandLine, BadUsageExitsWithTwoAndAFailureWithOneNamingFileAndCause) {
    for (const QString words :
         {"frobnicate", "inspect", "inspect a --rate fast", "compare p --models nosuch",
          "compare p --fractions 1", "compare p --split sideways", "plot a --view nosuch -o a.png",
          "plot a -o a.doc", "simulate --fault wobbly -o a.csv", "import p"})
        EXPECT_EQ(runProgram(words.split(' ')).status, 2) << words.toStdString();
    const Finished missing = runProgram({"inspect", scratchPath("gone.mat")});
    EXPECT_EQ(missing.status, 1);
    EXPECT_THAT(missing.errors, HasSubstr("gone.mat: No such file"));
    const Finished rateless =
        runProgram({"plot", written("a.csv", "a\n0.5\n0.7\n"), "-o", scratchPath("a.png")});
    EXPECT_EQ(rateless.status, 1);
    EXPECT_THAT(rateless.errors, testing::AllOf(HasSubstr("a.csv"), HasSubstr("--rate")));
}

TEST(CommandLine, AFailingDiskGivesItsCauseAndLosesNothing) {
    const Project project = toneProject();
    const QByteArray before = readFile(project.folder() + "/bogiescope.json");
    const QString smallDisk = "ulimit -f 60;";
    const Finished imported =
        runProgram({"import", project.folder(), written("new.csv", QByteArray("0.5\n0.7\n").repeated(40000)),
                    "--rate", "100"},
                   smallDisk);
    EXPECT_EQ(imported.status, 1);
    EXPECT_THAT(imported.errors, HasSubstr("new.csv: cannot store its samples: File too large"));
    const QStringList compare{"compare", project.folder(), "--models", "lenet5", "--fractions",
                              "0.1",     "--set",          "epochs=1"};
    EXPECT_THAT(runProgram(compare, smallDisk).errors, HasSubstr("File too large"));
    EXPECT_EQ(readFile(project.folder() + "/bogiescope.json"), before);
    EXPECT_EQ(runProgram(compare).status, 0);
}

TEST(CommandLine, ADecimalCommaLocaleChangesNothing) {
    makeFolder(scratchPath("locales"));
    if (QProcess::execute("localedef", {"-i", "de_DE", "-f", "UTF-8", scratchPath("locales/de_DE.UTF-8")}) !=
        0)
        GTEST_SKIP() << "cannot build a German locale";
    const QString german = QString("export LOCPATH='%1' LC_ALL=de_DE.UTF-8;").arg(scratchPath("locales"));
    const QString file = written("é.csv", "time [s],a\n0,9.8e-2\n0.0005,1.5\n0.001,-2.25\n");
    EXPECT_EQ(runProgram({"inspect", file, "--json"}, german).output,
              runProgram({"inspect", file, "--json"}).output);
    EXPECT_EQ(runProgram({"inspect", file, "--json"}, german).json.value("channels")[0]["head"][0], 0.098);
    for (const QString& prefix : {german, QString()}) {
        runProgram({"simulate", "--seconds", "0.1", "--width", "0.25", "--fault", "inner", "-o",
                    scratchPath(prefix.isEmpty() ? "plain.csv" : "german.csv")},
                   prefix);
        runProgram({"plot", file, "-o", scratchPath(prefix.isEmpty() ? "plain.svg" : "german.svg")}, prefix);
    }
    EXPECT_EQ(readFile(scratchPath("german.csv")), readFile(scratchPath("plain.csv")));
    EXPECT_TRUE(readFile(scratchPath("german.svg")) == readFile(scratchPath("plain.svg")));
}

} // namespace bogie::test
