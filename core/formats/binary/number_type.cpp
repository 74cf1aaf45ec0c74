#include "core/formats/binary/number_type.h"

#include <QFloat16>
#include <QtEndian>

#include <map>

namespace bogie {

namespace {
using Decoder = void (*)(const char* source, size_t stride, bool bigEndian, std::span<double> values);

template <typename Stored>
void decodeAs(const char* source, size_t stride, bool bigEndian, std::span<double> values) {
    for (size_t at = 0; at < values.size(); ++at)
        values[at] = static_cast<double>(bigEndian ? qFromBigEndian<Stored>(source + at * stride)
                                                   : qFromLittleEndian<Stored>(source + at * stride));
}

Decoder decoderFor(const NumberType& type) {
    static const std::map<std::pair<char, int>, Decoder> decoders{
        {{'f', 2}, decodeAs<qfloat16>}, {{'f', 4}, decodeAs<float>},  {{'f', 8}, decodeAs<double>},
        {{'i', 1}, decodeAs<qint8>},    {{'i', 2}, decodeAs<qint16>}, {{'i', 4}, decodeAs<qint32>},
        {{'i', 8}, decodeAs<qint64>},   {{'u', 1}, decodeAs<quint8>}, {{'u', 2}, decodeAs<quint16>},
        {{'u', 4}, decodeAs<quint32>},  {{'u', 8}, decodeAs<quint64>}};
    const auto found = decoders.find({type.kind, type.bytes});
    return found == decoders.end() ? nullptr : found->second;
}
} // namespace

bool NumberType::readable() const {
    return decoderFor(*this) != nullptr;
}

void NumberType::decode(const char* source, size_t stride, std::span<double> values) const {
    decoderFor (*this)(source, stride, bigEndian, values);
}

} // namespace bogie
