#include "core/formats/write.h"

#include "core/base/files.h"
#include "core/formats/hdf5_handle.h"
#include "core/formats/read.h"
#include "core/formats/text/text_table.h"

#include <QFile>
#include <QFileInfo>

#include <sndfile.hh>

#include <charconv>

namespace bogie {

namespace {
struct Export {
    const std::vector<NamedSignal>& channels;
    Range range;
    bool simulated;
    const Task& task;

    double rate() const { return channels.front().signal->rate(); }

    void forEachBlock(
        const std::function<void(int64_t first, const std::vector<std::vector<float>>& byChannel)>& write)
        const {
        constexpr int64_t block = 1 << 16;
        for (int64_t first = range.first; first < range.last; first += block) {
            task.report(static_cast<double>(first - range.first) / static_cast<double>(range.size()));
            std::vector<std::vector<float>> byChannel;
            byChannel.reserve(channels.size());
            for (const NamedSignal& channel : channels)
                byChannel.push_back(channel.signal->samples({first, std::min(first + block, range.last)}));
            write(first, byChannel);
        }
    }
};

void writeCsv(const Export& source, QIODevice& file) {
    TextTable heading{{"time [s]"}};
    for (const NamedSignal& channel : source.channels)
        heading.header << (source.simulated && !channel.name.startsWith("simulated ") ? "simulated " : "") +
                              channel.name + (channel.unit.isEmpty() ? QString() : " [" + channel.unit + ']');
    file.write(toCsv(heading));
    source.forEachBlock([&](int64_t first, const std::vector<std::vector<float>>& byChannel) {
        std::vector<char> text(byChannel[0].size() * (byChannel.size() + 1) * 26);
        char* at = text.data();
        char* const end = at + text.size();
        for (size_t row = 0; row < byChannel[0].size(); ++row) {
            at = std::to_chars(at, end, static_cast<double>(first + row) / source.rate(),
                               std::chars_format::general, 13)
                     .ptr;
            for (const std::vector<float>& values : byChannel) {
                *at++ = ',';
                at = std::to_chars(at, end, values[row]).ptr;
            }
            *at++ = '\n';
        }
        file.write(text.data(), at - text.data());
    });
}

void writeWav(const Export& source, const QString& path) {
    if (std::abs(std::round(source.rate()) / source.rate() - 1) > 1e-5 || source.rate() > 2e9)
        throw Error(Tr::tr("WAV holds only whole sample rates; use CSV or HDF5"));
    const auto count = static_cast<int>(source.channels.size());
    const int container = source.range.size() * count < 1'000'000'000 ? SF_FORMAT_WAV : SF_FORMAT_RF64;
    SndfileHandle file(QFile::encodeName(path).constData(), SFM_WRITE, container | SF_FORMAT_FLOAT, count,
                       static_cast<int>(std::lround(source.rate())));
    if (source.simulated)
        file.setString(SF_STR_COMMENT, simulatedMark.toUtf8().constData());
    source.forEachBlock([&](int64_t /*first*/, const std::vector<std::vector<float>>& byChannel) {
        std::vector<float> frames;
        for (size_t row = 0; row < byChannel[0].size(); ++row)
            for (const std::vector<float>& values : byChannel)
                frames.push_back(values[row]);
        if (file.write(frames.data(), std::ssize(frames)) != std::ssize(frames))
            throw Error(QString::fromUtf8(file.strError()));
    });
}

void writeHdf5(const Export& source, const QString& path) {
    const Hdf5Handle file = createHdf5File(path);
    if (source.simulated)
        writeAttribute(file, "origin", simulatedMark);
    std::vector<Hdf5Handle> series;
    for (const NamedSignal& channel : source.channels) {
        series.push_back(createFloatSeries(file, QString(channel.name).replace('/', '_'), 16384));
        writeAttribute(series.back(), "sample_rate", source.rate());
        writeAttribute(series.back(), "units", channel.unit);
    }
    source.forEachBlock([&](int64_t /*first*/, const std::vector<std::vector<float>>& byChannel) {
        for (size_t index = 0; index < series.size(); ++index)
            appendFloats(series[index], byChannel[index].data(), std::ssize(byChannel[index]));
    });
    flushHdf5(file);
}
} // namespace

void writeSignals(const QString& path, const std::vector<NamedSignal>& channels, Range range, bool simulated,
                  const Task& task) {
    for (const NamedSignal& channel : channels)
        if (channel.signal->rate() != channels.front().signal->rate() || channel.signal->size() < range.last)
            throw Error(Tr::tr("%1 differs from %2 in rate or length; export them apart")
                            .arg(channel.name, channels.front().name));
    const Export source{channels, range, simulated, task};
    const QString extension = QFileInfo(path).suffix().toLower();
    if (extension == "csv")
        writeFile(path, [&](QIODevice& file) { writeCsv(source, file); });
    else if (extension == "wav")
        writeFileByPath(path, [&](const QString& temporary) { writeWav(source, temporary); });
    else if (extension == "h5" || extension == "hdf5")
        writeFileByPath(path, [&](const QString& temporary) { writeHdf5(source, temporary); });
    else
        throw Error(Tr::tr("cannot write %1: a signal is saved as .csv, .wav or .h5").arg(path));
}

} // namespace bogie
