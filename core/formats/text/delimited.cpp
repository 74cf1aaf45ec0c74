#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/formats/byte_stream.h"
#include "core/formats/file_limits.h"
#include "core/formats/readers.h"
#include "core/formats/text/rows.h"

#include <algorithm>
#include <condition_variable>
#include <mutex>

namespace bogie {

namespace {
constexpr size_t headBytes = 1 << 18;
constexpr size_t chunkBytes = 1 << 20;
constexpr size_t readableTail = 32;

Error lineTooLong() {
    return Error(Tr::tr("it has a line longer than 1 MB; save it with a column for each channel"));
}

/// Cuts a stream into runs of whole lines.
class LineChunks {
public:
    explicit LineChunks(const QString& path) : stream_(openText(path)) {}

    /// Empty at the end of the stream.
    std::string_view next(std::string& buffer) {
        size_t filled = carried_.size();
        buffer.resize(std::max(buffer.size(), filled));
        std::ranges::copy(carried_, buffer.begin());
        for (;;) {
            // The first chunk is short, since the other threads wait for the dialect.
            const size_t wanted = newline_ == 0 ? headBytes : chunkBytes;
            buffer.resize(std::max(buffer.size(), filled + wanted + 1 + readableTail));
            const size_t count = stream_->read(std::span(buffer).subspan(filled, wanted));
            filled += count;
            const std::string_view text(buffer.data(), filled);
            if (newline_ == 0)
                newline_ =
                    text.find('\n') == std::string_view::npos && text.find('\r') != std::string_view::npos
                        ? '\r'
                        : '\n';
            if (count < wanted) {
                carried_.clear();
                buffer[filled] = newline_;
                return {buffer.data(), filled + (text.empty() || text.back() == newline_ ? 0 : 1)};
            }
            if (const size_t last = text.rfind(newline_); last != std::string_view::npos) {
                carried_ = text.substr(last + 1);
                return text.substr(0, last + 1);
            }
            if (filled > limits::lineBytes)
                throw lineTooLong();
        }
    }

    double progress() const { return stream_->progress(); }

private:
    std::unique_ptr<ByteStream> stream_;
    std::string carried_;
    char newline_ = 0;
};

/// Passes blocks to the intake, and remembers the rows that need a word.
class RowDelivery {
public:
    RowDelivery(const Dialect& dialect, Intake& intake) : intake_(intake), nextLine_(dialect.firstRow) {
        for (size_t index = 0; index < dialect.kinds.size(); ++index)
            if (dialect.kinds[index] != CellKind::Text)
                targets_.emplace_back(index, intake.declare(dialect.columns[index]));
    }

    void deliver(RowBlock& block) {
        for (int64_t& line : block.lines)
            line += nextLine_;
        for (const auto& [index, target] : targets_)
            intake_.append(target, block.column(index), block.lines);
        for (const RowBlock::Oddity& oddity : block.oddities) {
            // A spreadsheet's empty row and a row of missing values look alike. A time column tells them
            // apart.
            const bool mayBeMissing = oddity.kind == RowBlock::Oddity::Kind::EmptyCells;
            if (mayBeMissing && intake_.followsTime())
                continue;
            auto& places = oddities_.at(static_cast<size_t>(oddity.kind));
            if (places.size() < 1000)
                places.emplace_back(oddity.line + nextLine_, rows_ + oddity.rowsBefore);
            if (oddity.kind == RowBlock::Oddity::Kind::Text || mayBeMissing)
                intake_.interrupt(rows_ + oddity.rowsBefore);
        }
        rows_ += std::ssize(block.lines);
        nextLine_ += block.lineCount;
    }

    void finish() {
        const auto warn = [this](RowBlock::Oddity::Kind kind, const QString& warning) {
            QStringList numbers;
            for (const auto& [line, rowsBefore] : oddities_.at(static_cast<size_t>(kind)))
                if (rowsBefore < rows_ || kind < RowBlock::Oddity::Kind::Empty)
                    numbers << QString::number(line);
            if (!numbers.isEmpty())
                intake_.warn(warning.arg(abridged(numbers)));
        };
        warn(RowBlock::Oddity::Kind::Ragged,
             Tr::tr("row %1 has the wrong number of cells and counts as a gap"));
        warn(RowBlock::Oddity::Kind::Text,
             Tr::tr("row %1 holds text, not samples; no window of a study crosses it"));
        warn(RowBlock::Oddity::Kind::EmptyCells,
             Tr::tr(
                 "row %1 has only empty cells, so samples may be missing; no window of a study crosses it"));
        warn(RowBlock::Oddity::Kind::Empty,
             Tr::tr("row %1 is empty and was passed over; if a sample is missing there, write NaN"));
    }

private:
    Intake& intake_;
    std::vector<std::pair<size_t, int>> targets_;
    std::array<std::vector<std::pair<int64_t, int64_t>>, 4> oddities_;
    int64_t nextLine_;
    int64_t rows_ = 0;
};
} // namespace

void readRows(const QString& path, Intake& intake,
              const std::function<Dialect(std::string_view, Intake&)>& describe) {
    LineChunks chunks(path);
    std::string headBuffer;
    const std::string_view head = chunks.next(headBuffer);
    const Dialect dialect = describe(head, intake);
    RowDelivery delivery(dialect, intake);

    // Each thread reads a chunk, parses it, and delivers it when its turn comes.
    std::mutex reading;
    std::mutex delivering;
    std::condition_variable turnPassed;
    int64_t taken = 0;
    int64_t delivered = 0;
    bool failed = false;
    const auto parseChunks = [&] {
        RowBlock block(dialect);
        std::string buffer;
        for (;;) {
            std::unique_lock readLock(reading);
            const int64_t ticket = taken++;
            const std::string_view text = ticket == 0 ? head.substr(dialect.dataOffset) : chunks.next(buffer);
            const double progress = chunks.progress();
            readLock.unlock();
            if (text.empty() && ticket > 0)
                return;
            block.parse(text);
            std::unique_lock turn(delivering);
            turnPassed.wait(turn, [&] { return delivered == ticket || failed; });
            if (failed)
                return;
            delivery.deliver(block);
            intake.progress(progress);
            ++delivered;
            turnPassed.notify_all();
        }
    };
    parallelFor(head.size() < headBytes / 2 ? 1 : std::min(coreCount(), 8), [&](int64_t) {
        try {
            parseChunks();
        } catch (...) {
            const std::scoped_lock lock(delivering);
            failed = true;
            turnPassed.notify_all();
            throw;
        }
    });
    delivery.finish();
}

void readDelimitedText(const QString& path, Intake& intake) {
    readRows(path, intake, detectDialect);
}

} // namespace bogie
