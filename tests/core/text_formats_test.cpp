#include "core/formats/text/text_table.h"
#include "tests/support/support.h"

#include <QDateTime>
#include <QFile>
#include <QFileInfo>
#include <QStringEncoder>

#include <archive.h>
#include <archive_entry.h>

#include <algorithm>
#include <random>

namespace bogie::test {

namespace {
/// Forty rows at 1 kHz, of a time and two channels.
QString rowsText(const std::function<QString(int row, QString first, QString second)>& format) {
    QString text;
    for (int row = 0; row < 40; ++row)
        text += format(row, QString::number(std::sin(row), 'f', 4),
                       QString::number(-1.5 + row * row % 7, 'f', 2));
    return text;
}

QString plainRows() {
    return rowsText([](int row, const QString& first, const QString& second) {
        return QString("%1,%2,%3\n").arg(row / 1000.0, 0, 'f', 3).arg(first, second);
    });
}

ReadFile readText(const QString& text, const ReadOptions& options = {}) {
    return readWhole(written("signal.csv", text.toUtf8()), options);
}

QString gzipped(const QString& name, const QByteArray& content) {
    archive* writer = archive_write_new();
    archive_write_add_filter_gzip(writer);
    archive_write_set_format_raw(writer);
    archive_write_open_filename(writer, QFile::encodeName(scratchPath(name)).constData());
    archive_entry* entry = archive_entry_new();
    archive_entry_set_filetype(entry, AE_IFREG);
    archive_write_header(writer, entry);
    archive_write_data(writer, content.constData(), content.size());
    archive_entry_free(entry);
    archive_write_free(writer);
    return scratchPath(name);
}
} // namespace

TEST(Text, EveryWayOfSavingGivesTheSameSignal) {
    const QString clean = "time,a,b\n" + plainRows();
    const ReadFile expected = readText(clean);
    ASSERT_EQ(expected.recording.channels.size(), 2U);
    EXPECT_THAT(expected.recording.channels[1].head, ElementsAre(-1.5, -0.5, 2.5, 0.5));

    const auto timed = [](const QString& heading, const std::function<QString(int)>& time) {
        return heading + ",a,b\n" + rowsText([&](int row, const QString& first, const QString& second) {
                   return time(row) + ',' + first + ',' + second + '\n';
               });
    };
    const QDateTime beforeMidnight({2024, 2, 1}, {23, 59, 59, 980});
    const QStringList texts{
        QString(clean).replace(',', ';'),
        QString(clean).replace(',', '\t'),
        QString(clean).replace(",", "   "),
        QString(clean).replace(",", ", "),
        QString(clean).replace(',', ';').replace('.', ','),
        QString(clean).replace("\n", "\r\n"),
        QString(clean).replace('\n', '\r'),
        QString(clean).replace("\n", ",\n"),
        QString(clean).replace("\n", "\n\n"),
        QString(clean).replace("\n", "\n,,\n"),
        clean.trimmed(),
        '"' + clean.trimmed().replace(",", "\",\"").replace("\n", "\"\n\"").replace('.', ',') + '"',
        QChar(0xFEFF) + clean,
        "Rig 7, run 12\nOperator,Kim\n\n" + clean,
        "# time,a,b\n" + plainRows(),
        "TIME,a,b\ns,g,g\n" + plainRows(),
        plainRows(),
        "Time (s),a (g),b [m/s²]\n" + plainRows(),
        clean + "End of data\n",
        ",time,a,b\n" + rowsText([](int row, const QString& first, const QString& second) {
            return QString("%1,%2,%3,%4\n").arg(row).arg(row / 1000.0).arg(first, second);
        }),
        timed("time_ms", [](int row) { return QString::number(row); }),
        timed("timestamp", [](int row) { return QString::number(1700000000000 + row); }),
        timed("when", [&](int row) { return beforeMidnight.addMSecs(row).toString(Qt::ISODateWithMs); }),
        timed("when",
              [&](int row) { return beforeMidnight.addMSecs(row).toString("M/d/yyyy h:mm:ss.zzz AP"); })};
    QStringList paths{
        gzipped("signal.csv.gz", clean.toUtf8()),
        written("utf16.txt", QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(clean))};
    for (const QString& text : texts)
        paths << written(QString("variant%1.csv").arg(paths.size()), text.toUtf8());
    for (const QString& path : paths) {
        SCOPED_TRACE(path.toStdString());
        const ReadFile file = readWhole(path);
        ASSERT_EQ(file.recording.channels.size(), 2U);
        EXPECT_EQ(file.recording.channels[0].rate, 1000);
        EXPECT_FALSE(file.recording.channels[0].hasGapIn({0, 40}));
        EXPECT_EQ(file.samples(0), expected.samples(0));
        EXPECT_EQ(file.samples(1), expected.samples(1));
    }
}

TEST(Text, NamesUnitsAndRatesComeFromTheRowsAboveTheData) {
    const Recording recording =
        readText(
            "Sample rate: 25.6 kHz\nSpeed (rpm),1480\n\"left, front\",right\ng,m/s^2\n1.5,2\n2.5,3\n0.5,1\n")
            .recording;
    EXPECT_EQ(recording.channels[0].name, "left, front");
    EXPECT_EQ(recording.channels[1].unit, "m/s^2");
    EXPECT_EQ(recording.channels[1].rate, 25600);
    EXPECT_EQ(recording.value(column::rpm), "1480");
}

TEST(Text, ARateIsNeverGuessed) {
    EXPECT_TRUE(readText("a\n0.5\n0.25\n").recording.lacksRate());
    const Recording unitless = readText("time,a\n0,0.5\n0.1,0.7\n0.2,0.1\n0.3,0.2\n").recording;
    EXPECT_TRUE(unitless.lacksRate());
    EXPECT_THAT(allWarnings(unitless), HasSubstr("seconds or milliseconds"));
    EXPECT_EQ(readText("a\n0.5\n0.25\n", {500}).recording.channels[0].rate, 500);
    EXPECT_THAT(allWarnings(readText(plainRows(), {500}).recording), HasSubstr("1000 Hz"));
}

TEST(Text, CoarselyWrittenTimesStillGiveTheTrueRate) {
    for (const auto& [rate, decimals] : {std::pair(12000.0, 4), std::pair(25600.0, 6), std::pair(51200.0, 5),
                                         std::pair(10000.0, 3), std::pair(2048.0, 4)}) {
        QString text = "time [s],a\n";
        for (int row = 0; row < 20000; ++row)
            text += QString::number(row / rate, 'f', decimals) + ',' + QString::number(std::sin(row)) + '\n';
        const Channel channel = readText(text).recording.channels[0];
        EXPECT_NEAR(channel.rate, rate, rate * 2e-5);
        EXPECT_THAT(channel.gaps, IsEmpty()) << rate;
    }
}

TEST(Text, ACommaThatCouldGoEitherWayIsSettledOrRefused) {
    EXPECT_THAT(readText("a\n1,5\n2,25\n").samples(0), ElementsAre(1.5, 2.25));
    EXPECT_THAT(readText("1,5\n-0,25\n").samples(0), ElementsAre(1.5, -0.25));
    EXPECT_THAT(readText("a,b\n1,5\n2,25\n").samples(1), ElementsAre(5, 25));
    EXPECT_THAT(failureOf([] { readText("1,5\n2,25\n"); }), HasSubstr("decimal comma"));
    EXPECT_THAT(readText("1,5\n2,25\n", {0, {}, '.'}).samples(0), ElementsAre(1, 2));
}

TEST(Text, FaultyRowsAreNamedAndKeptAsGaps) {
    const auto withRow = [](int row, const QString& replacement) {
        QStringList lines = ("time,a,b\n" + plainRows()).split('\n');
        replacement.isEmpty() ? lines.removeAt(row - 1) : lines.replace(row - 1, replacement);
        return readText(lines.join('\n')).recording;
    };
    for (const int row : {2, 12}) {
        const QString time = QString::number((row - 2) / 1000.0);
        for (const char* cells : {",NaN,1", ",,1", ",oops,1", ",1", ",1,2,3", ",1e999,1"}) {
            const Recording recording = withRow(row, time + cells);
            SCOPED_TRACE(cells);
            EXPECT_THAT(allWarnings(recording), HasSubstr("row " + std::to_string(row)));
            EXPECT_EQ(recording.channels[0].samples, 40);
            EXPECT_THAT(recording.channels[0].gaps, ElementsAre(Range{row - 2, row - 1}));
            EXPECT_EQ(recording.channels[0].rate, 1000);
        }
    }
    const Recording jumping = withRow(12, {});
    EXPECT_THAT(allWarnings(jumping), HasSubstr("uneven at row 12"));
    EXPECT_EQ(jumping.channels[0].rate, 1000);
    EXPECT_TRUE(jumping.channels[0].hasGapIn({9, 11}));
    EXPECT_FALSE(jumping.channels[0].hasGapIn({10, 39}));
}

TEST(Text, LostRowsAndSummariesDoNotPassForSignal) {
    const Recording emptied = readText("a,b\n1.5,2.5\n,\n0.5,1.5\n,\n").recording;
    EXPECT_THAT(emptied.channels[0].gaps, ElementsAre(Range{1, 1}));
    EXPECT_THAT(allWarnings(emptied), HasSubstr("row 3 has only empty cells"));
    EXPECT_EQ(readText("time,a,b\n" + plainRows() + "Max,999,999\n").recording.channels[0].samples, 40);
    const QString jumping = rowsText([](int row, const QString& first, const QString&) {
        return QString("%1,%2\n").arg(row < 30 ? row : row + 50).arg(first);
    });
    EXPECT_THAT(readText("index,a\n" + jumping).recording.channels.at(0).gaps, ElementsAre(Range{30, 30}));
    EXPECT_THAT(readText("Rate,Channels\n25600,2\na,b\n1.5,2.5\n0.5,1.5\n").samples(0),
                ElementsAre(1.5, 0.5));
    const Recording labelled =
        readText("Name,a,b\nUnit,g,V\nSample rate,1000,2000\n" + QString(",1.5,2.5\n,0.5,1.5\n").repeated(9))
            .recording;
    EXPECT_EQ(std::tuple(labelled.channels[1].name, labelled.channels[1].unit, labelled.channels[1].rate,
                         labelled.channels[1].samples),
              std::tuple("b", "V", 2000, 18));
}

TEST(Text, AStatedRateYieldsToTheTimesAndADoubtfulOneIsNotTaken) {
    EXPECT_EQ(readText("Sample rate: 2000 Hz\ntime,a,b\n" + plainRows()).recording.channels[0].rate, 1000);
    EXPECT_EQ(readText(plainRows(), {500, {}, 0, true}).recording.channels[0].rate, 500);
    for (const QString title :
         {"FS: 10 V", "Abtastrate: 25.600 Hz", "Sample rate: 51200 Hz\nDecimated sample rate: 12800 Hz"})
        EXPECT_TRUE(readText(title + "\nx;y\n1,5;2,5\n0,5;1,5\n").recording.lacksRate())
            << title.toStdString();
}

TEST(Text, ALongFileArrivesInOrderAndNamesALateRow) {
    std::mt19937 generator(1);
    std::vector<float> expected;
    QByteArray text = "a,b\n";
    for (int row = 0; row < 150'000; ++row) {
        const QByteArray cell =
            QByteArray::number(std::normal_distribution()(generator) * std::pow(10, row % 9 - 4),
                               row % 5 == 0 ? 'e' : 'f', row % 13);
        expected.push_back(static_cast<float>(cell.toDouble()));
        text += cell + (row == 123'456 ? ",\n" : ",1.5\n");
    }
    const ReadFile file = readWhole(written("long.csv", text));
    EXPECT_EQ(file.samples(0), expected);
    EXPECT_THAT(allWarnings(file.recording), HasSubstr("row 123458"));
}

TEST(Text, ClippedConstantAndDuplicatedChannelsAreFlagged) {
    QString text = "good,clipped,flat,copy\n";
    for (const float value : sine(7, 1, 1000, 1000) + gaussian(1000, 0.01, 1))
        text += QString("%1,%2,3.5,%1\n").arg(value).arg(std::clamp(value, -0.8F, 0.8F));
    std::vector<QStringList> flags;
    std::ranges::transform(readText(text).recording.channels, std::back_inserter(flags), &Channel::flags);
    EXPECT_THAT(flags, ElementsAre(QStringList(), QStringList("clipped"), QStringList("constant"),
                                   QStringList("duplicate")));
}

TEST(Text, WhatIsNoSignalIsNamed) {
    EXPECT_THAT(failureOf([] { readText("Frequency (Hz),Amplitude\n0,0.5\n1,0.7\n2,0.1\n3,0.2\n"); }),
                HasSubstr("spectrum"));
    EXPECT_THAT(failureOf([] { readText("Dear reader,\nthis is a letter.\n"); }),
                HasSubstr("no columns of numbers"));
    EXPECT_THAT(failureOf([] { readText(""); }), HasSubstr("empty"));
    EXPECT_THAT(failureOf([] {
                    readWhole(written("book.xlsx", QByteArray("PK\x03\x04") + QByteArray(26, '\0') +
                                                       "[Content_Types].xml"));
                }),
                HasSubstr("workbook"));
    EXPECT_THAT(
        failureOf([] { readWhole(written("picture.csv", QByteArray("\x89PNG\r\n\x1a\n\0\0\0\0", 12))); }),
        HasSubstr("not in a format"));
    EXPECT_THAT(failureOf([] { readText(QString("1.5,").repeated(700'000)); }), HasSubstr("longer than"));
}

TEST(Text, CutOrExplodingGzipIsRefused) {
    const QString path = gzipped("cut.csv.gz", plainRows().repeated(50).toUtf8());
    QFile::resize(path, QFileInfo(path).size() / 2);
    EXPECT_THAT(failureOf([&] { readWhole(path); }), HasSubstr("cut short"));
    const QString bomb = gzipped("bomb.csv.gz", ("1.5" + QByteArray(4000, ' ') + '\n').repeated(36'000));
    EXPECT_THAT(failureOf([&] { readWhole(bomb); }), HasSubstr("200 times"));
}

TEST(Text, LvmTakesItsRateFromWrittenTimesAndJoinsSegments) {
    const QString header =
        "Channels\t1\nY_Unit_Label\tg\nDelta_X\t0,000039\n***End_of_Header***\nX_Value\tAccel\tComment\n";
    const ReadFile file = readText(
        "LabVIEW Measurement\t\nDecimal_Separator\t,\nX_Columns\tOne\n***End_of_Header***\n\n" + header +
        "0\t1,5\tstart\n0,0000390625\t2,5\n\n" + header + "0,000078125\t3,5\n0,0001171875\t0,5\n");
    EXPECT_THAT(file.samples(0), ElementsAre(1.5, 2.5, 3.5, 0.5));
    EXPECT_EQ(file.recording.channels[0].rate, 25600);
    EXPECT_EQ(file.recording.channels[0].unit, "g");
}

TEST(Text, ATableKeepsUsersTextAndDisarmsFormulas) {
    const TextTable table{{"path", "label"},
                          {{"a,b.csv", "=1+1"}, {"5\" \"x\"", "-10"}, {"two\nlines", "@轴箱"}}};
    EXPECT_THAT(toCsv(table).toStdString(), testing::AllOf(HasSubstr(",'=1+1\n"), HasSubstr(",-10\n")));
    EXPECT_EQ(readTextTable(written("table.csv", "A title\n\n" + toCsv(table)), "PATH").rows, table.rows);
}

} // namespace bogie::test
