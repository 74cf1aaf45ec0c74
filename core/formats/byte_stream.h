#pragma once

#include "core/base/error.h"

#include <functional>
#include <memory>
#include <span>

namespace bogie {

class ByteStream {
public:
    virtual ~ByteStream() = default;
    /// Fills the buffer unless the stream ends first, and returns the count.
    virtual size_t read(std::span<char> buffer) = 0;
    virtual double progress() const = 0;
    /// Throws if the stream ends first.
    void readExactly(std::span<char> buffer);
};

std::unique_ptr<ByteStream> openBytes(const QString& path);
/// Unpacks gzip, drops a byte-order mark, and turns UTF-16 that has one into UTF-8.
std::unique_ptr<ByteStream> openText(const QString& path);
void forEachZipEntry(const QString& path,
                     const std::function<void(const QString& name, ByteStream& content)>& visit);

inline Error cutShort() {
    return Error(Tr::tr("the file is cut short: it declares more than it holds"));
}

/// Refuses content that is implausibly large for its file.
void checkExpansion(double unpackedBytes, int64_t fileBytes);

} // namespace bogie
