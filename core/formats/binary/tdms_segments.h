#pragma once

#include "core/formats/binary/number_type.h"

#include <QFile>
#include <QVariantMap>

#include <functional>
#include <optional>

namespace bogie::tdms {

/// Where one channel's values lie in the chunks of a segment.
struct RawIndex {
    NumberType type{0, 0};
    bool variableSize = false; ///< Strings.
    uint64_t count = 0;        ///< Values a chunk.
    uint64_t bytes = 0;        ///< Likewise, unless DAQmx.

    bool daqmx = false;
    uint32_t buffer = 0;
    uint32_t offsetInRow = 0;
    int bit = -1; ///< Of a digital line.
    std::vector<uint32_t> bufferWidths;
};

struct Object {
    QStringList path; ///< Empty for the file, then group, then channel.
    QVariantMap properties;
    std::optional<RawIndex> index;
    bool everNumeric = false;
};

/// Values of some objects that lie side by side in rows of equal width.
struct Run {
    struct Member {
        size_t object;
        RawIndex index;
        uint64_t offsetInRow;
    };
    std::vector<Member> members;
    uint64_t offset = 0; ///< In the file.
    uint64_t rowBytes = 0;
    uint64_t rows = 0;
};

struct Contents {
    std::vector<Object> objects;
    bool cutShort = false;
};

/// Goes through the segments in order, and passes on each run of numeric values if there is a visitor.
Contents walkSegments(QFile& file, const std::function<void(const Run&)>& visit);

} // namespace bogie::tdms
