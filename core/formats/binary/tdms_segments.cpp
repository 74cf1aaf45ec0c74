#include "core/formats/binary/tdms_segments.h"

#include "core/base/error.h"
#include "core/formats/file_limits.h"

#include <QRegularExpression>
#include <QtEndian>

#include <algorithm>
#include <array>
#include <map>
#include <utility>

namespace bogie::tdms {

namespace {
constexpr uint32_t hasMetadata = 1U << 1;
constexpr uint32_t newObjectList = 1U << 2;
constexpr uint32_t hasRawData = 1U << 3;
constexpr uint32_t interleavedData = 1U << 5;
constexpr uint32_t bigEndianData = 1U << 6;
constexpr uint32_t stringType = 0x20;
constexpr int64_t leadInBytes = 28;

Error damaged() {
    return Error(Tr::tr("the TDMS metadata is damaged, or declares more than the file holds"));
}

class Cursor {
public:
    Cursor(QByteArray bytes, bool bigEndian) : bytes_(std::move(bytes)), bigEndian_(bigEndian) {}

    const char* take(uint64_t count) {
        if (count > static_cast<uint64_t>(bytes_.size()) - at_)
            throw damaged();
        return bytes_.constData() + std::exchange(at_, at_ + count);
    }
    template <typename Value>
    Value read() {
        const char* source = take(sizeof(Value));
        return bigEndian_ ? qFromBigEndian<Value>(source) : qFromLittleEndian<Value>(source);
    }
    QString text() {
        const auto size = read<quint32>();
        return QString::fromUtf8(take(size), size);
    }
    bool bigEndian() const { return bigEndian_; }

private:
    QByteArray bytes_;
    bool bigEndian_;
    uint64_t at_ = 0;
};

/// Time stamps and complex numbers have a size but are not readable.
NumberType typeOfCode(uint32_t code) {
    static const std::map<uint32_t, NumberType> types{
        {1, {'i', 1}},    {2, {'i', 2}},     {3, {'i', 4}},        {4, {'i', 8}},
        {5, {'u', 1}},    {6, {'u', 2}},     {7, {'u', 4}},        {8, {'u', 8}},
        {9, {'f', 4}},    {10, {'f', 8}},    {0x19, {'f', 4}},     {0x1A, {'f', 8}},
        {0x21, {'u', 1}}, {0x44, {'t', 16}}, {0x08000C, {'c', 8}}, {0x10000D, {'c', 16}}};
    const auto found = types.find(code);
    if (found == types.end())
        throw Error(Tr::tr("it uses TDMS data type %1, which cannot be read").arg(code));
    return found->second;
}

void readDaqmxScalers(Cursor& cursor, bool digital, RawIndex& index) {
    // DAQmx numbers its sample types differently from TDMS.
    constexpr std::array<uint32_t, 10> tdmsCodes{5, 1, 6, 2, 7, 3, 8, 4, 9, 10};
    index.daqmx = true;
    const auto scalers = cursor.read<quint32>();
    for (uint32_t scaler = 0; scaler < scalers; ++scaler) {
        const auto code = cursor.read<quint32>();
        index.buffer = cursor.read<quint32>();
        const auto offset = cursor.read<quint32>();
        cursor.take(digital ? 5 : 8);
        index.offsetInRow = digital ? offset / 8 : offset;
        index.bit = digital ? static_cast<int>(offset % 8) : -1;
        // Several scalers feed formulas, such as a thermocouple's, that vibration channels do not have.
        index.type =
            code < tdmsCodes.size() && scalers == 1 ? typeOfCode(tdmsCodes.at(code)) : NumberType{0, 0};
    }
    for (auto widths = cursor.read<quint32>(); widths > 0; --widths)
        index.bufferWidths.push_back(cursor.read<quint32>());
    if (index.buffer >= index.bufferWidths.size() || index.bufferWidths[index.buffer] > limits::lineBytes ||
        uint64_t(index.offsetInRow) + index.type.bytes > index.bufferWidths[index.buffer])
        throw damaged();
}

RawIndex readRawIndex(Cursor& cursor, uint32_t header) {
    RawIndex index;
    const auto code = cursor.read<quint32>();
    cursor.take(4);
    index.count = cursor.read<quint64>();
    if (index.count > 1ULL << 36)
        throw damaged();
    if (header == 0x1269 || header == 0x126A || header == 0x1369) {
        readDaqmxScalers(cursor, header != 0x1269, index);
    } else if (code == stringType) {
        index.variableSize = true;
        index.bytes = std::min<quint64>(cursor.read<quint64>(), 1ULL << 40);
    } else {
        index.type = typeOfCode(code);
        index.bytes = index.count * index.type.bytes;
    }
    return index;
}

QVariant readProperty(Cursor& cursor) {
    const auto code = cursor.read<quint32>();
    if (code == stringType)
        return cursor.text();
    NumberType type = typeOfCode(code);
    type.bigEndian = cursor.bigEndian();
    const char* source = cursor.take(type.bytes);
    double value = 0;
    if (type.readable())
        type.decode(source, 0, {&value, 1});
    return value;
}

QStringList splitPath(const QString& path) {
    static const QRegularExpression part("/'((?:[^']++|'')*+)'");
    QStringList parts;
    for (const QRegularExpressionMatch& match : part.globalMatch(path))
        parts << match.captured(1).replace("''", "'");
    return parts;
}

class SegmentWalker {
public:
    SegmentWalker(QFile& file, const std::function<void(const Run&)>& visit) : file_(file), visit_(visit) {}

    Contents walk() {
        const uint64_t size = file_.size();
        for (uint64_t start = 0; start < size && !contents_.cutShort;) {
            file_.seek(static_cast<qint64>(start));
            const QByteArray lead = file_.read(leadInBytes);
            if (lead.startsWith("TDSh"))
                throw Error(Tr::tr("it is only the index of a TDMS file; import the .tdms file beside it"));
            contents_.cutShort = lead.size() < leadInBytes || !lead.startsWith("TDSm");
            if (contents_.cutShort)
                break;
            const auto flags = qFromLittleEndian<quint32>(lead.constData() + 4);
            Cursor offsets(lead.mid(12), (flags & bigEndianData) != 0);
            const uint64_t available = size - start - leadInBytes;
            const auto declared = offsets.read<quint64>();
            const auto metadataBytes = offsets.read<quint64>();
            contents_.cutShort = declared > available;
            const uint64_t length = std::min<uint64_t>(declared, available);
            if (metadataBytes > length && contents_.cutShort && start > 0)
                break;
            if (metadataBytes > length || metadataBytes > 64 << 20)
                throw damaged();
            if ((flags & newObjectList) != 0)
                listed_.clear();
            if ((flags & hasMetadata) != 0)
                readMetadata(Cursor(file_.read(static_cast<qint64>(metadataBytes)), offsets.bigEndian()));
            if ((flags & hasRawData) != 0)
                visitChunks(start + leadInBytes + metadataBytes, start + leadInBytes + length, flags);
            start += leadInBytes + length;
        }
        return std::move(contents_);
    }

private:
    void readMetadata(Cursor cursor) {
        for (auto count = cursor.read<quint32>(); count > 0; --count) {
            const QString path = cursor.text();
            const auto [place, isNew] = objectByPath_.try_emplace(path, contents_.objects.size());
            if (isNew)
                contents_.objects.push_back({splitPath(path)});
            if (contents_.objects.size() > 4UL * limits::channels)
                throw Error(Tr::tr("it has more than %1 channels").arg(limits::channels));
            const size_t number = place->second;
            Object& object = contents_.objects[number];
            const auto header = cursor.read<quint32>();
            const bool hasData = header != 0xFFFFFFFF;
            if (hasData && header != 0)
                object.index = readRawIndex(cursor, header);
            if (hasData && !object.index)
                throw damaged();
            object.everNumeric = object.everNumeric || (object.index && object.index->type.readable());
            const auto entry = std::ranges::find(listed_, number, &Listed::object);
            if (entry == listed_.end())
                listed_.push_back({number, hasData});
            else
                entry->hasData = hasData;
            for (auto properties = cursor.read<quint32>(); properties > 0; --properties) {
                const QString name = cursor.text();
                object.properties[name] = readProperty(cursor);
            }
        }
    }

    /// The runs of one chunk, in order.
    std::vector<Run> chunkRuns(uint32_t flags) const {
        std::vector<Run> runs;
        for (const Listed& entry : listed_) {
            if (!entry.hasData)
                continue;
            RawIndex index = contents_.objects[entry.object].index.value();
            index.type.bigEndian = (flags & bigEndianData) != 0;
            if (index.daqmx) {
                runs.resize(std::max(runs.size(), index.bufferWidths.size()));
                Run& run = runs[index.buffer];
                if (!run.members.empty() && run.rowBytes != index.bufferWidths[index.buffer])
                    throw damaged();
                run.rowBytes = index.bufferWidths[index.buffer];
                run.rows = std::max(run.rows, index.count);
                run.members.push_back({entry.object, index, index.offsetInRow});
            } else if (index.variableSize) {
                runs.push_back({{}, 0, 1, index.bytes});
            } else {
                if ((flags & interleavedData) == 0 || runs.empty())
                    runs.push_back({{}, 0, 0, index.count});
                runs.back().members.push_back({entry.object, index, runs.back().rowBytes});
                runs.back().rowBytes += index.type.bytes;
            }
        }
        std::erase_if(runs, [](const Run& run) { return run.rows * run.rowBytes == 0; });
        return runs;
    }

    void visitChunks(uint64_t offset, uint64_t end, uint32_t flags) {
        std::vector<Run> runs = chunkRuns(flags);
        if (runs.size() == 1 && runs[0].rows * runs[0].rowBytes < end - offset)
            runs[0].rows = (end - offset) / runs[0].rowBytes; // Its chunks join into one long run.
        while (!runs.empty() && offset < end) {
            for (Run& run : runs) {
                const uint64_t bytes = run.rows * run.rowBytes;
                run.offset = offset;
                if (bytes > end - offset) {
                    run.rows = (end - offset) / run.rowBytes;
                    contents_.cutShort = contents_.cutShort || end == static_cast<uint64_t>(file_.size());
                    if (!contents_.cutShort)
                        throw damaged();
                }
                if (visit_)
                    visit_(run);
                offset = std::min(offset + bytes, end);
            }
        }
    }

    struct Listed {
        size_t object;
        bool hasData;
    };
    QFile& file_;
    const std::function<void(const Run&)>& visit_;
    Contents contents_;
    std::map<QString, size_t> objectByPath_;
    std::vector<Listed> listed_;
};
} // namespace

Contents walkSegments(QFile& file, const std::function<void(const Run&)>& visit) {
    return SegmentWalker(file, visit).walk();
}

} // namespace bogie::tdms
