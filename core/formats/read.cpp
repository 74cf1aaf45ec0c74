#include "core/formats/read.h"

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/formats/byte_stream.h"
#include "core/formats/layouts/layouts.h"
#include "core/formats/readers.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>

namespace bogie {

namespace {
struct Format {
    QStringList extensions;
    QRegularExpression signature;
    void (*read)(const QString& path, Intake& intake);
};

/// Matched against the file's first bytes, as Latin-1.
QRegularExpression startsWith(const QString& pattern) {
    return QRegularExpression("(*NO_JIT)\\A(?:" + pattern + ')',
                              QRegularExpression::DotMatchesEverythingOption);
}

void refuseWorkbook(const QString& /*path*/, Intake& /*intake*/) {
    throw Error(Tr::tr("it is a workbook; save the sheet that holds the signal as CSV"));
}

/// In the order of probing. Content decides, since extensions such as .dat say nothing.
const std::vector<Format>& formats() {
    static const std::vector<Format> list{
        {{"mat"}, startsWith("MATLAB [56]"), readMat},
        {{}, startsWith("MATLAB 7"), readMat73},
        {{"h5", "hdf5", "hdf"}, startsWith("(.{512}|.{1024}|.{2048})?\\x89HDF\\r\\n"), readHdf5},
        {{"npy"}, startsWith("\\x93NUMPY"), readNpy},
        {{},
         startsWith(
             "PK\\x03\\x04.{26}(\\[Content_Types\\]|_rels/|xl/|docProps/|mimetype)|\\xD0\\xCF\\x11\\xE0"),
         refuseWorkbook},
        {{"npz"}, startsWith("PK\\x03\\x04"), readNpz},
        {{"wav", "rf64"}, startsWith("(RIFF|RIFX|RF64)....WAVE"), readWav},
        {{"tdms"}, startsWith("TDS[mh]"), readTdms},
        {{"uff", "unv"},
         startsWith("\\s* -1 *\\r?\\n +\\d+b?\\s(?!\\s*-?\\d+ *\\r?\\n *-?\\d+ *\\r?\\n)"),
         readUff},
        {{"lvm"}, startsWith("\"?LabVIEW Measurement"), readLvm},
        {{"csv", "tsv", "txt", "dat", "asc", "gz"}, startsWith(""), readDelimitedText},
    };
    return list;
}

const Format& formatOf(const QString& path, const QString& extension) {
    std::string head(4096, '\0');
    head.resize(openText(path)->read(head));
    if (head.empty())
        throw Error(Tr::tr("the file is empty"));
    const QString text = QString::fromLatin1(head.data(), std::ssize(head));
    const Format& format = *std::find_if(formats().begin(), formats().end(), [&](const Format& candidate) {
        return candidate.signature.match(text).hasMatch();
    });
    if (&format != &formats().back())
        return format;

    if (extension == "mat" && text.contains(QChar(0)))
        return formats().front(); // Level 4 files have no signature.
    if (text.contains(QChar(0)))
        throw Error(Tr::tr("it is damaged or not in a format that Bogiescope reads; export it as CSV, MAT, "
                           "HDF5, NPY, WAV, TDMS or UFF"));
    return format;
}
} // namespace

QJsonObject ReadOptions::toJson() const {
    return {{"rate", rate},
            {"force_rate", forceRate},
            {"channels", jsonArray(channels)},
            {"decimal", decimalMark != 0 ? QString(decimalMark) : QString()}};
}

ReadOptions ReadOptions::fromJson(const QJsonObject& json) {
    return {json["rate"].toDouble(), jsonStrings(json["channels"]),
            json["decimal"].toString().toLatin1().constData()[0], json["force_rate"].toBool()};
}

QStringList readableExtensions() {
    QStringList extensions;
    for (const Format& format : formats())
        extensions += format.extensions;
    return extensions;
}

Recording readRecording(const QString& path, const ReadOptions& options, const SampleConsumer& consume,
                        const Task& task) {
    const Layout layout = layoutOf(path);
    Intake intake(options, layout, consume, task);
    // Qt cannot name a file whose name is not UTF-8, but it can name a descriptor.
    const bool nameable = pathBytes(path) == path.toStdString();
    const std::unique_ptr<FILE, int (*)(FILE*)> held(
        nameable ? nullptr : std::fopen(pathBytes(path).c_str(), "rbe"), std::fclose);
    const QString readable = held ? QString("/proc/self/fd/%1").arg(fileno(held.get())) : path;
    formatOf(readable, QFileInfo(path).suffix().toLower()).read(readable, intake);
    Recording recording = intake.finish();
    recording.source = QFileInfo(path).absoluteFilePath();
    recording.name = recordingName(path);
    recording.metadata.insert(layout.metadata);
    completeCwruRecording(recording);

    // A rate that differs by no more than the file's rounding is the exact one.
    for (Channel& channel : recording.channels)
        if (options.rate > 0 &&
            (channel.rate == 0 || options.forceRate || std::abs(channel.rate / options.rate - 1) < 0.003))
            channel.rate = options.rate;
    const double rate = recording.mainChannel().rate;
    if (options.rate > 0 && rate != options.rate)
        recording.warnings << Tr::tr("the rate is known to be %1 Hz, so the given %2 Hz was not used; "
                                     "--force-rate or an edit overrides it")
                                  .arg(formatNumber(rate), formatNumber(options.rate));
    return recording;
}

} // namespace bogie
