#include "core/formats/byte_stream.h"

#include "core/base/error.h"
#include "core/formats/file_limits.h"

#include <QFile>
#include <QFileInfo>
#include <QStringDecoder>

#include <archive.h>
#include <archive_entry.h>

#include <algorithm>
#include <cstring>
#include <optional>

namespace bogie {

namespace {
class FileStream final : public ByteStream {
public:
    explicit FileStream(const QString& path) : file_(path) {
        if (QFileInfo::exists(path) && !QFileInfo(path).isFile())
            throw Error(Tr::tr("it is not a regular file"));
        if (!file_.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
            throw Error(file_.errorString());
        size_ = std::max<qint64>(file_.size(), 1);
    }

    size_t read(std::span<char> buffer) override {
        const qint64 count = file_.read(buffer.data(), std::ssize(buffer));
        if (count < 0)
            throw Error(file_.errorString());
        return count;
    }

    double progress() const override { return static_cast<double>(file_.pos()) / static_cast<double>(size_); }

private:
    QFile file_;
    qint64 size_;
};

class ArchiveStream final : public ByteStream {
public:
    enum class Kind { Gzip, Zip };

    ArchiveStream(const QString& path, Kind kind) : size_(QFileInfo(path).size()) {
        if (kind == Kind::Gzip) {
            archive_read_support_filter_gzip(archive_.get());
            archive_read_support_format_raw(archive_.get());
            archive_read_support_format_empty(archive_.get());
        } else {
            archive_read_support_format_zip(archive_.get());
        }
        check(archive_read_open_filename(archive_.get(), QFile::encodeName(path).constData(), 1 << 16));
    }

    std::optional<QString> nextEntry() {
        archive_entry* entry = nullptr;
        const int status = archive_read_next_header(archive_.get(), &entry);
        if (status == ARCHIVE_EOF)
            return std::nullopt;
        check(status == ARCHIVE_WARN ? ARCHIVE_OK : status);
        checkExpansion(static_cast<double>(unpacked_) + static_cast<double>(archive_entry_size(entry)),
                       size_);
        open_ = true;
        return QString::fromUtf8(archive_entry_pathname_utf8(entry));
    }

    size_t read(std::span<char> buffer) override {
        size_t filled = 0;
        while (open_ && filled < buffer.size()) {
            const la_ssize_t count =
                archive_read_data(archive_.get(), buffer.data() + filled, buffer.size() - filled);
            check(count);
            open_ = count > 0;
            filled += count;
        }
        unpacked_ += filled;
        // Measured against what has been consumed, a bomb shows itself early.
        checkExpansion(static_cast<double>(unpacked_), archive_filter_bytes(archive_.get(), -1));
        return filled;
    }

    double progress() const override {
        return static_cast<double>(archive_filter_bytes(archive_.get(), -1)) / static_cast<double>(size_);
    }

private:
    void check(int64_t status) const {
        if (status < 0)
            throw Error(Tr::tr("the compressed data is damaged or cut short (%1)")
                            .arg(archive_error_string(archive_.get())));
    }

    std::unique_ptr<archive, int (*)(archive*)> archive_{archive_read_new(), archive_read_free};
    int64_t size_;
    size_t unpacked_ = 0;
    bool open_ = false;
};

class Utf8Stream final : public ByteStream {
public:
    explicit Utf8Stream(std::unique_ptr<ByteStream> source)
        : source_(std::move(source)), pending_(nextBlock()) {
        const std::optional<QStringConverter::Encoding> marked = QStringConverter::encodingForData(pending_);
        if (marked) {
            decoder_.emplace(*marked);
            pending_ = QString(decoder_->decode(pending_)).toUtf8();
        }
    }

    size_t read(std::span<char> buffer) override {
        while (decoder_ && pending_.size() < std::ssize(buffer)) {
            const QByteArray block = nextBlock();
            if (block.isEmpty())
                break;
            pending_ += QString(decoder_->decode(block)).toUtf8();
        }
        const size_t count = std::min<size_t>(pending_.size(), buffer.size());
        std::copy_n(pending_.cbegin(), count, buffer.begin());
        pending_.remove(0, static_cast<qsizetype>(count));
        return count + (decoder_ ? 0 : source_->read(buffer.subspan(count)));
    }

    double progress() const override { return source_->progress(); }

private:
    QByteArray nextBlock() {
        QByteArray block(1 << 16, Qt::Uninitialized);
        block.resize(static_cast<qsizetype>(source_->read(std::span(block.data(), block.size()))));
        return block;
    }

    std::unique_ptr<ByteStream> source_;
    QByteArray pending_;
    std::optional<QStringDecoder> decoder_;
};
} // namespace

void ByteStream::readExactly(std::span<char> buffer) {
    if (read(buffer) != buffer.size())
        throw cutShort();
}

std::unique_ptr<ByteStream> openBytes(const QString& path) {
    return std::make_unique<FileStream>(path);
}

std::unique_ptr<ByteStream> openText(const QString& path) {
    std::string magic(2, '\0');
    openBytes(path)->read(magic);
    if (magic != "\x1f\x8b")
        return std::make_unique<Utf8Stream>(openBytes(path));
    auto unpacked = std::make_unique<ArchiveStream>(path, ArchiveStream::Kind::Gzip);
    unpacked->nextEntry();
    return std::make_unique<Utf8Stream>(std::move(unpacked));
}

void forEachZipEntry(const QString& path, const std::function<void(const QString&, ByteStream&)>& visit) {
    ArchiveStream zip(path, ArchiveStream::Kind::Zip);
    while (const std::optional<QString> name = zip.nextEntry())
        visit(*name, zip);
}

void checkExpansion(double unpackedBytes, int64_t fileBytes) {
    if (unpackedBytes > limits::freeExpansion &&
        unpackedBytes > limits::expansion * static_cast<double>(fileBytes))
        throw Error(
            Tr::tr(
                "it declares or expands to more than %1 times its size; if it is sound, save it uncompressed")
                .arg(limits::expansion));
}

} // namespace bogie
