#include "core/formats/binary/array.h"
#include "core/formats/binary/number_type.h"
#include "core/formats/byte_stream.h"
#include "core/formats/readers.h"

#include <QRegularExpression>
#include <QtEndian>

#include <algorithm>

namespace bogie {

namespace {
QString readNpyHeader(ByteStream& stream) {
    std::string lead(8, '\0');
    stream.readExactly(lead);
    std::array<char, 4> length{};
    stream.readExactly(std::span(length).first(lead[6] == 1 ? 2 : 4));
    const auto size = qFromLittleEndian<quint32>(length.data());
    if (!lead.starts_with("\x93NUMPY") || size > 1 << 20)
        throw Error(Tr::tr("the NumPy header is damaged"));
    std::string header(size, '\0');
    stream.readExactly(header);
    return QString::fromStdString(header);
}

void readNpyArray(ByteStream& stream, const QString& name, Intake& intake) {
    static const QRegularExpression typePattern(R"('descr':\s*'([<>|=])([a-zA-Z])(\d{1,2})(?:\[(\w+)\])?')");
    static const QRegularExpression shapePattern(R"('shape':\s*\(([\d\s,L]*)\))");
    static const QRegularExpression fortranOrder(R"('fortran_order':\s*True)");
    const QString header = readNpyHeader(stream);
    const QRegularExpressionMatch described = typePattern.match(header);
    const QRegularExpressionMatch shape = shapePattern.match(header);
    if (!shape.hasMatch())
        throw Error(Tr::tr("the NumPy header is damaged"));
    const QString timeUnit = described.captured(4); // Of datetime64 and timedelta64, which are whole numbers.
    const NumberType type{timeUnit.isEmpty() ? described.captured(2).toLatin1().constData()[0] : 'i',
                          described.captured(3).toInt(), described.captured(1) == ">"};
    if (!type.readable())
        return intake.skip(name.isEmpty() ? Tr::tr("an array") : name,
                           Tr::tr("not real numbers; save a plain numeric array"));

    Array array{name, {}, timeUnit};
    for (const QString& extent : shape.captured(1).remove('L').remove(' ').split(',', Qt::SkipEmptyParts))
        array.extents.push_back(extent.toLongLong());
    if (fortranOrder.match(header).hasMatch())
        std::ranges::reverse(array.extents);
    if (valueCount(array.extents) > 1e15)
        throw cutShort();
    std::vector<char> bytes;
    array.read = [&](int64_t /*first*/, std::span<double> values) {
        bytes.resize(values.size() * type.bytes);
        stream.readExactly(bytes);
        type.decode(bytes.data(), type.bytes, values);
    };
    readArray(array, intake);
}
} // namespace

void readNpy(const QString& path, Intake& intake) {
    readNpyArray(*openText(path), {}, intake);
}

void readNpz(const QString& path, Intake& intake) {
    forEachZipEntry(path, [&](const QString& name, ByteStream& content) {
        intake.enter(1);
        if (!name.endsWith(".npy"))
            throw Error(Tr::tr("it is a ZIP archive; unpack it and import the folder"));
        readNpyArray(content, name.chopped(4), intake);
    });
}

} // namespace bogie
