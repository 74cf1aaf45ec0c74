#include "core/base/files.h"
#include "core/formats/hdf5_handle.h"
#include "core/formats/write.h"
#include "core/workflow/reading.h"
#include "tests/support/support.h"

#include <QFile>
#include <QFileInfo>

#include <hdf5.h>
#include <matio.h>

#include <algorithm>

namespace bogie::test {

namespace {
template <typename Value>
QByteArray bytesOf(const std::vector<Value>& values, bool bigEndian = false) {
    QByteArray bytes(reinterpret_cast<const char*>(values.data()), values.size() * sizeof(Value));
    for (qsizetype at = 0; bigEndian && at < bytes.size(); at += sizeof(Value))
        std::reverse(bytes.begin() + at, bytes.begin() + at + sizeof(Value));
    return bytes;
}

QString npyFile(const QByteArray& header, const QByteArray& data) {
    return written("array.npy", QByteArray("\x93NUMPY\x01\x00", 8) +
                                    bytesOf<quint16>({static_cast<quint16>(header.size())}) + header + data);
}

matvar_t* matDoubles(const char* name, std::vector<double> values, size_t columns = 1) {
    std::array<size_t, 2> extents{values.size() / columns, columns};
    return Mat_VarCreate(name, MAT_C_DOUBLE, MAT_T_DOUBLE, 2, extents.data(), values.data(), 0);
}

matvar_t* matUnit() {
    std::array<size_t, 2> extents{1, 2};
    return Mat_VarCreate("unit", MAT_C_CHAR, MAT_T_UINT8, 2, extents.data(), std::string("mg").data(), 0);
}

matvar_t* matContainer(const char* name, matio_classes kind, std::vector<matvar_t*> children) {
    std::array<size_t, 2> extents{1, kind == MAT_C_CELL ? children.size() : 1};
    children.push_back(nullptr);
    return Mat_VarCreate(name, kind, kind == MAT_C_CELL ? MAT_T_CELL : MAT_T_STRUCT, 2, extents.data(),
                         static_cast<void*>(children.data()), 0);
}

QString matFile(const QString& name, const std::vector<matvar_t*>& variables, mat_ft version = MAT_FT_MAT5,
                matio_compression packing = MAT_COMPRESSION_NONE) {
    mat_t* file = Mat_CreateVer(QFile::encodeName(scratchPath(name)).constData(), nullptr, version);
    for (matvar_t* variable : variables) {
        Mat_VarWrite(file, variable, packing);
        Mat_VarFree(variable);
    }
    Mat_Close(file);
    return scratchPath(name);
}

std::vector<double> noisyDoubles(int64_t count, unsigned seed = 1) {
    const std::vector<float> samples = gaussian(count, 1, seed);
    return {samples.begin(), samples.end()};
}

/// Two channels of 16-bit integers, the first scaled by 0.5 and shifted by 1.
QByteArray tdmsSegment(const std::vector<qint16>& values, bool withMetadata, bool interleaved, bool big) {
    const auto word = [big](quint32 value) { return bytesOf<quint32>({value}, big); };
    const auto text = [&](const QByteArray& content) { return word(content.size()) + content; };
    const auto number = [&](const QByteArray& name, double value) {
        return text(name) + word(10) + bytesOf<double>({value}, big);
    };
    const QByteArray index = word(20) + word(2) + word(1) + bytesOf<quint64>({2}, big);
    const QByteArray metadata =
        !withMetadata
            ? QByteArray()
            : word(3) + text("/'rig'") + word(0xFFFFFFFF) + word(1) + number("wf_increment", 1 / 2048.0) +
                  text("/'rig'/'it''s a'") + index + word(4) + text("unit_string") + word(0x20) + text("g") +
                  text("NI_Scale[0]_Scale_Type") + word(0x20) + text("Linear") +
                  number("NI_Scale[0]_Linear_Slope", 0.5) + number("NI_Scale[0]_Linear_Y_Intercept", 1) +
                  text("/'rig'/'b'") + index + word(0);
    const QByteArray data = bytesOf(values, big);
    const quint32 flags = 8U | (withMetadata ? 6U : 0U) | (interleaved ? 32U : 0U) | (big ? 64U : 0U);
    return "TDSm" + bytesOf<quint32>({flags}) + word(4713) +
           bytesOf<quint64>({quint64(metadata.size() + data.size()), quint64(metadata.size())}, big) +
           metadata + data;
}

QByteArray wavFile(int bytes, int channels, const QByteArray& data, bool rf64) {
    const auto size = static_cast<quint32>(data.size());
    const QByteArray format = "fmt " + bytesOf<quint32>({16}) + bytesOf<quint16>({1, quint16(channels)}) +
                              bytesOf<quint32>({8000, quint32(8000 * bytes * channels)}) +
                              bytesOf<quint16>({quint16(bytes * channels), quint16(8 * bytes)});
    if (!rf64)
        return "RIFF" + bytesOf<quint32>({36 + size}) + "WAVE" + format + "data" + bytesOf<quint32>({size}) +
               data;
    return "RF64" + bytesOf<quint32>({~0U}) + "WAVEds64" + bytesOf<quint32>({28}) +
           bytesOf<quint64>({72 + size, size, quint64(size / bytes / channels)}) + bytesOf<quint32>({0}) +
           format + "data" + bytesOf<quint32>({~0U}) + data;
}

std::string isolatedFailure(const QString& path) {
    return failureOf([&] { inspectFile(path, {}, {}); });
}
} // namespace

TEST(Binary, NpyGivesTheSameChannelsInAnyOrientationOrderAndType) {
    const QByteArray byRow = bytesOf<qint16>({1, -4, 5, 2, 3, 9});
    const QByteArray byChannel = bytesOf<double>({1, 5, 3, -4, 2, 9}, true);
    for (const auto& [header, data] :
         {std::pair("{'descr': '<i2', 'fortran_order': False, 'shape': (3, 2), }", byRow),
          std::pair("{'descr': '<i2', 'fortran_order': True, 'shape': (2, 3), }", byRow),
          std::pair("{'descr': '>f8', 'fortran_order': False, 'shape': (2, 3), }", byChannel),
          std::pair("{'descr': '>f8', 'fortran_order': True, 'shape': (3, 1, 2), }", byChannel)}) {
        const ReadFile file = readWhole(npyFile(header, data));
        EXPECT_THAT(file.samples(0), ElementsAre(1, 5, 3)) << header;
        EXPECT_THAT(file.samples(1), ElementsAre(-4, 2, 9)) << header;
    }
    EXPECT_THAT(isolatedFailure(npyFile("{'descr': '<f8', 'fortran_order': False, 'shape': (99999999999,), }",
                                        byChannel)),
                HasSubstr("declares more"));
    EXPECT_THAT(
        isolatedFailure(npyFile("{'descr': '|O', 'fortran_order': False, 'shape': (3,), }", byChannel)),
        HasSubstr("plain numeric array"));
}

TEST(Binary, MatStructsAndCellsGiveChannelsWithTheirRateAndSpeed) {
    for (const auto& [version, packing] :
         {std::pair(MAT_FT_MAT5, MAT_COMPRESSION_NONE), std::pair(MAT_FT_MAT5, MAT_COMPRESSION_ZLIB),
          std::pair(MAT_FT_MAT73, MAT_COMPRESSION_NONE)}) {
        const ReadFile file = readWhole(matFile(
            "nested.mat",
            {matContainer("bearing", MAT_C_STRUCT,
                          {matDoubles("gs", noisyDoubles(20000), 2), matDoubles("sr", {48828}),
                           matDoubles("rate", {25}), matDoubles("rpm", {1500}), matUnit()}),
             matContainer(
                 "runs", MAT_C_CELL,
                 {matContainer("run", MAT_C_STRUCT,
                               {matDoubles("data", noisyDoubles(100, 2)), matDoubles("dt", {0.001})})})},
            version, packing));
        const Recording& recording = file.recording;
        ASSERT_EQ(recording.channels.size(), 3U);
        EXPECT_EQ(recording.channels[1].name, "bearing.gs[2]");
        EXPECT_EQ(file.samples(1)[5], static_cast<float>(noisyDoubles(20000)[10005]));
        EXPECT_EQ(recording.channels[1].rate, 48828);
        EXPECT_EQ(recording.channels[1].unit + recording.channels[2].unit, "mg");
        EXPECT_EQ(recording.channels[2].name, "runs{1}.data");
        EXPECT_EQ(file.samples(2), gaussian(100, 1, 2));
        EXPECT_EQ(recording.channels[2].rate, 1000);
        EXPECT_EQ(recording.value(column::rpm), "1500");
    }
}

TEST(Binary, ACutOverdeclaredOrEndlesslyNestedMatIsRefused) {
    for (const matio_compression packing : {MAT_COMPRESSION_NONE, MAT_COMPRESSION_ZLIB}) {
        const QString path = matFile("cut.mat", {matDoubles("x", noisyDoubles(5000))}, MAT_FT_MAT5, packing);
        QFile::resize(path, QFileInfo(path).size() - 100);
        EXPECT_THAT(isolatedFailure(path), HasSubstr("cut short"));
    }
    for (const quint32 rows : {5100U, 2'000'000'000U}) {
        QByteArray lying = readFile(
            matFile("two.mat", {matDoubles("x", noisyDoubles(5000)), matDoubles("y", noisyDoubles(5000))}));
        EXPECT_THAT(isolatedFailure(written("lying.mat", lying.replace(160, 4, bytesOf<quint32>({rows})))),
                    HasSubstr("declares more"));
    }
    matvar_t* nest = matDoubles("x", noisyDoubles(10));
    for (int depth = 0; depth < 40; ++depth)
        nest = matContainer("cell", MAT_C_CELL, {nest});
    EXPECT_THAT(isolatedFailure(matFile("deep.mat", {nest})), HasSubstr("deeper than 32"));
}

TEST(Binary, CwruIsKnownByItsVariablesAndDropsASecondRecord) {
    const Recording recording = readWhole(matFile("99.mat", {matDoubles("X098_DE_time", noisyDoubles(50, 1)),
                                                             matDoubles("X099_DE_time", noisyDoubles(50, 2)),
                                                             matDoubles("X099_FE_time", noisyDoubles(50, 3)),
                                                             matDoubles("ans", {1})}))
                                    .recording;
    ASSERT_EQ(recording.channels.size(), 2U);
    EXPECT_EQ(recording.mainChannel().name, "X099_DE_time");
    EXPECT_EQ(recording.mainChannel().rate, 48000);
    EXPECT_EQ(recording.value(column::label) + recording.value(column::condition) +
                  recording.value(column::rpm),
              "Normal2hp1750");
    EXPECT_EQ(readWhole(matFile("174.mat", {matDoubles("X173_DE_time", noisyDoubles(50))}))
                  .recording.value(column::label),
              "IR014");
}

TEST(Binary, Hdf5InheritsRatesAndSurvivesCyclesAndLinks) {
    {
        const Hdf5Handle file = createHdf5File(scratchPath("tree.h5"));
        const Hdf5Handle group(H5Gcreate2(file, "run", H5P_DEFAULT, H5P_DEFAULT, H5P_DEFAULT));
        writeAttribute(group, "SamplingRate", 5000);
        const std::vector<float> samples = gaussian(300, 1, 1);
        const Hdf5Handle inherits = createFloatSeries(group, "accel", 64);
        appendFloats(inherits, samples.data(), 300);
        writeAttribute(inherits, "Units", QString("m/s²"));
        const Hdf5Handle own = createFloatSeries(group, "slow", 64);
        appendFloats(own, samples.data(), 30);
        writeAttribute(own, "fs", QString("0.5 kHz"));
        H5Lcreate_hard(file, "/", group, "loop", H5P_DEFAULT, H5P_DEFAULT);
        H5Lcreate_external("other.h5", "/", group, "outside", H5P_DEFAULT, H5P_DEFAULT);
    }
    const ReadFile file = readWhole(scratchPath("tree.h5"));
    ASSERT_EQ(file.recording.channels.size(), 2U);
    EXPECT_EQ(file.samples(0), gaussian(300, 1, 1));
    EXPECT_EQ(file.recording.channels[0].name + ' ' + file.recording.channels[0].unit, "run/accel m/s²");
    EXPECT_EQ(file.recording.channels[0].rate, 5000);
    EXPECT_EQ(file.recording.channels[1].rate, 500);
    QFile::resize(scratchPath("tree.h5"), 3000);
    EXPECT_THAT(isolatedFailure(scratchPath("tree.h5")), HasSubstr("cut short"));
}

TEST(Binary, AnHdf5ThatDeclaresTerabytesIsRefused) {
    {
        const Hdf5Handle file = createHdf5File(scratchPath("huge.h5"));
        const hsize_t length = 1ULL << 40;
        H5Dset_extent(createFloatSeries(file, "x", 1024), &length);
    }
    EXPECT_THAT(isolatedFailure(scratchPath("huge.h5")), HasSubstr("200 times"));
}

TEST(Binary, TdmsReadsEveryLayoutItsScalesAndACutLastSegment) {
    for (const int form : {0, 1, 2, 3}) {
        const bool interleaved = form % 2 == 1;
        const auto segment = [&](bool first) {
            return tdmsSegment(interleaved ? std::vector<qint16>{2, 7, -4, 9}
                                           : std::vector<qint16>{2, -4, 7, 9},
                               first, interleaved, form >= 2);
        };
        const ReadFile whole = readWhole(written("a.tdms", segment(true) + segment(false)));
        EXPECT_THAT(whole.samples(0), ElementsAre(2, -1, 2, -1));
        EXPECT_THAT(whole.samples(1), ElementsAre(7, 9, 7, 9));
        const Channel& first = whole.recording.channels[0];
        EXPECT_EQ(std::tuple(first.name, first.unit, first.rate), std::tuple("it's a", "g", 2048));
        const ReadFile cut = readWhole(written("b.tdms", segment(true) + segment(false).chopped(1)));
        EXPECT_THAT(cut.samples(1), ElementsAre(7, 9, 7));
        EXPECT_THAT(allWarnings(cut.recording), HasSubstr("cut off"));
    }
}

TEST(Binary, WavAndRf64AtEachDepthAreScaledToOne) {
    for (const bool rf64 : {false, true}) {
        for (const int bytes : {1, 2, 3, 4}) {
            QByteArray data;
            for (const int top : {64, -32, 16, 0, 8, -128})
                data += QByteArray(bytes - 1, '\0') + static_cast<char>(bytes == 1 ? top + 128 : top);
            const ReadFile file = readWhole(written("a.wav", wavFile(bytes, 3, data, rf64)));
            EXPECT_THAT(file.samples(2), ElementsAre(0.125, -1));
            EXPECT_EQ(file.recording.channels[0].rate, 8000);
        }
        EXPECT_THAT(
            isolatedFailure(written("cut.wav", wavFile(2, 1, QByteArray(4000, 'x'), rf64).left(1000))),
            HasSubstr("cut short"));
    }
}

TEST(Binary, ExportedRegionsReadBackExactly) {
    const std::vector<float> samples = gaussian(70000, 1, 1);
    const SignalPtr signal = std::make_shared<MemorySignal>(samples, 51200);
    for (const char* name : {"region.csv", "region.wav", "region.h5"}) {
        writeSignals(scratchPath(name), {{"a", "g", signal}}, {100, 69000}, true, {});
        const ReadFile file = readWhole(scratchPath(name));
        EXPECT_EQ(file.samples(0), signal->samples({100, 69000})) << name;
        EXPECT_EQ(file.recording.channels[0].rate, 51200) << name;
        EXPECT_TRUE(file.recording.simulated) << name;
    }
}

TEST(RealFiles, HaveTheirPublishedValues) {
    REQUIRE_REAL_DATA();
    struct Expected {
        const char* file;
        const char* channel;
        int64_t samples;
        double rate;
        size_t index;
        double value;
    };
    for (const Expected& expected : std::vector<Expected>{
             {"cwru/IR007_0.mat", "DE", 121265, 12000, 1, -0.19573433},
             {"cwru/Normal_0.mat", "DE", 243938, 48000, 0, 0.053196923},
             {"formats/1797_Normal.npz", "DE", 243938, 0, 0, 0.053196923},
             {"formats/raw1.tdms", "First  Channel", 2000, 50000, 3, -0.29725028},
             {"formats/big_endian.tdms", "Phase sweep", 3500, 1000, 2, 0.1265799},
             {"formats/Sample_UFF58_ascii.uff", "Mic 01.0Scalar", 79292, 65536, 1, -0.0172957},
             {"formats/Sample_UFF58b_bin.uff", "Mic 01.0Scalar", 79292, 65536, 1, -0.0172957},
             {"formats/short.lvm", "Response (Trigger)", 10, 25600, 0, 1.204792},
             {"formats/wav_mono_16bit_48000.wav", "CH1", 384000, 48000, 1000, 12135 / 32768.0},
             {"formats/wav_stereo_24bit_48000.wav", "CH2", 384000, 48000, 1000, 1737323 / 8388608.0},
             {"formats/measurements_1.npy", "CH2", 25600, 25600, 0, 0.2161333},
             {"formats/testfile1.mat", "data.arr_double", 3, 0, 1, 1.2}}) {
        const ReadFile file = readWhole(realData(expected.file));
        const Channel& channel = file.recording.channel(expected.channel);
        EXPECT_EQ(std::pair(channel.samples, channel.rate), std::pair(expected.samples, expected.rate))
            << expected.file;
        EXPECT_NEAR(file.bySlot.at(channel.slot)[expected.index], expected.value, 1e-7) << expected.file;
    }
    EXPECT_NEAR(readWhole(realData("cwru/IR007_0.mat")).recording.mainChannel().statistics.rms(), 0.291526,
                1e-6);
    EXPECT_EQ(readWhole(realData("formats/Sample_UFF58b_bin.uff")).recording.channels[0].unit, "Pa");
    EXPECT_THAT(isolatedFailure(realData("formats/sample_dataset58_psd.uff")), HasSubstr("a spectrum"));
    EXPECT_THAT(isolatedFailure(realData("formats/dataset_milestone_in_header.uff")), HasSubstr("cut short"));
}

} // namespace bogie::test
