#include "core/project/sample_store.h"

#include "core/base/files.h"
#include "core/base/hash.h"

#include <hdf5.h>

namespace bogie {

namespace {
constexpr int64_t sampleChunk = 16384;

QString samplesName(int slot) {
    return QString("samples%1").arg(slot);
}

QString levelName(int slot, size_t level) {
    return QString("extremes%1_%2").arg(slot).arg(pyramidBlocks.at(level));
}

class StoredSignal final : public PyramidSignal {
public:
    StoredSignal(const QString& path, const Channel& channel)
        : file_(openHdf5File(path)), rate_(channel.rate), size_(channel.samples),
          gain_(static_cast<float>(1 / channel.sensitivity)) {
        const auto lock = lockHdf5();
        checkStorageFormat(path, attributeText(file_, "format").toInt());
        // Without a chunk cache, a short read fetches only its own bytes.
        const Hdf5Handle access(H5Pcreate(H5P_DATASET_ACCESS));
        H5Pset_chunk_cache(access, 0, 0, 0);
        const auto open = [&](const QString& name) {
            return Hdf5Handle(H5Dopen2(file_, name.toUtf8().constData(), access));
        };
        samples_ = open(samplesName(channel.slot));
        for (size_t level = 0; level < levels_.size(); ++level)
            levels_.at(level) = open(levelName(channel.slot, level));
        if (seriesLength(samples_) != size_ || size_ == 0)
            throw Error(Tr::tr("it has another length than the project records"));
    }

    double rate() const override { return rate_; }
    int64_t size() const override { return size_; }
    void read(int64_t first, std::span<float> samples) const override {
        readScaled(samples_, first, samples);
    }

protected:
    void readLevel(size_t level, int64_t first, std::span<MinMax> entries) const override {
        readScaled(levels_.at(level), 2 * first,
                   {reinterpret_cast<float*>(entries.data()), 2 * entries.size()});
    }

private:
    void readScaled(const Hdf5Handle& series, int64_t first, std::span<float> values) const {
        readFloats(series, first, values.data(), std::ssize(values));
        if (gain_ != 1)
            for (float& value : values)
                value *= gain_;
    }

    Hdf5Handle file_;
    Hdf5Handle samples_;
    std::array<Hdf5Handle, pyramidBlocks.size()> levels_;
    double rate_;
    int64_t size_;
    float gain_;
};
} // namespace

SampleWriter::SampleWriter(const QString& path) : file_(createHdf5File(path)) {
    writeAttribute(file_, "format", storageFormat);
}

void SampleWriter::append(int slot, std::span<const float> samples) {
    if (slot == std::ssize(series_)) {
        Series& added = series_.emplace_back();
        added.samples = createFloatSeries(file_, samplesName(slot), sampleChunk);
        for (size_t level = 0; level < added.levels.size(); ++level)
            added.levels.at(level) =
                createFloatSeries(file_, levelName(slot, level), level == 0 ? 2048 : 512);
    }
    Series& series = series_.at(slot);
    series.pyramid.add(samples);
    series.pending.insert(series.pending.end(), samples.begin(), samples.end());
    if (std::ssize(series.pending) * std::ssize(series_) >= 32 * sampleChunk &&
        std::ssize(series.pending) >= sampleChunk / 4)
        writePending(series);
}

void SampleWriter::writePending(Series& series) {
    appendFloats(series.samples, series.pending.data(), std::ssize(series.pending));
    series.pending = {};
    for (size_t level = 0; level < series.levels.size(); ++level) {
        const std::vector<MinMax> entries = series.pyramid.take(level);
        appendFloats(series.levels.at(level), reinterpret_cast<const float*>(entries.data()),
                     2 * std::ssize(entries));
    }
}

void SampleWriter::finish() {
    for (Series& series : series_) {
        series.pyramid.finish();
        writePending(series);
    }
    flushHdf5(file_);
    series_.clear();
    file_ = {};
}

QString dataDigest(const Recording& recording) {
    QJsonObject content;
    for (const Channel& channel : recording.channels)
        content[QString::number(channel.slot)] = channel.digest;
    return hashOf(content);
}

SignalPtr openStoredChannel(const QString& path, const Channel& channel) {
    return std::make_shared<StoredSignal>(path, channel);
}

} // namespace bogie
