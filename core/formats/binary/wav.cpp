#include "core/formats/binary/array.h"
#include "core/formats/byte_stream.h"
#include "core/formats/readers.h"

#include <QFile>
#include <QRegularExpression>

#include <sndfile.hh>

namespace bogie {

void readWav(const QString& path, Intake& intake) {
    SndfileHandle file(QFile::encodeName(path).constData());
    if (file.error() != SF_ERR_NO_ERROR)
        throw Error(Tr::tr("the WAV file is damaged (%1)").arg(file.strError()));

    // libsndfile shortens a cut-off file to what is there, and tells only its log.
    std::array<char, 16384> log{};
    file.command(SFC_GET_LOG_INFO, log.data(), log.size() - 1);
    static const QRegularExpression shortfall(R"((?:data|Riff size) *: (\d+) \(should be (\d+)\))");
    const QRegularExpressionMatch sizes = shortfall.match(QString::fromLatin1(log.data()));
    const qint64 declared = sizes.captured(1).toLongLong();
    const bool placeholder = declared >= 0x7FFFF000 && declared <= 0xFFFFFFFF &&
                             (declared & 0x7FFFF000) == 0x7FFFF000; // Left by streaming writers.
    if (declared > sizes.captured(2).toLongLong() + 1 && !placeholder)
        throw cutShort();

    if (QString::fromUtf8(file.getString(SF_STR_COMMENT)) == simulatedMark)
        intake.markSimulated();
    const int channels = file.channels();
    for (int index = 0; index < channels; ++index)
        intake.declare({{}, {}, static_cast<double>(file.samplerate())});
    const int64_t framesPerRead = (1 << 18) / channels;
    std::vector<double> values(framesPerRead * channels);
    int64_t done = 0;
    while (const int64_t frames = file.readf(values.data(), framesPerRead)) {
        appendInterleaved(intake, 0, channels, std::span(values).first(frames * channels));
        done += frames;
        intake.progress(static_cast<double>(done) / static_cast<double>(file.frames()));
    }
    if (done < file.frames())
        throw cutShort();
}

} // namespace bogie
