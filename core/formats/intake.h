#pragma once

#include "core/base/hash.h"
#include "core/formats/fields.h"
#include "core/formats/layouts/layouts.h"
#include "core/formats/read.h"
#include "core/formats/time_base.h"

namespace bogie {

struct Column {
    enum class Kind {
        Values,  ///< A channel, unless its name says that it is time or a row number.
        Leading, ///< The first of a table: also time or a row number if it has no name and rises evenly.
        Seconds, ///< Known to be time.
    };
    QString name; ///< May be empty.
    QString unit;
    double rate = 0;
    Kind kind = Kind::Values;
};

/// Where every reader delivers. It does what all formats share: time columns, gaps, statistics, flags and
/// rates. Not thread-safe.
class Intake {
public:
    Intake(const ReadOptions& options, const Layout& layout, SampleConsumer consume, const Task& task)
        : options_(options), layout_(layout), consume_(std::move(consume)), task_(task) {}

    int declare(Column column);
    /// A column's first block should be long, because its meaning is judged from it. `rows` are the file's
    /// row numbers.
    void append(int column, std::span<const double> values, std::span<const int64_t> rows = {});
    /// Notes that something came between two samples of every column.
    void interrupt(int64_t sample);
    /// Whether some column counts time or rows, and so shows a lost sample.
    bool followsTime() const;
    void warn(const QString& warning);
    /// Names something in the file that is not a signal.
    void skip(const QString& name, const QString& what);
    /// Counts a variable, field or object at some depth against the limits.
    void enter(int depth, int64_t count = 1);
    void progress(double fraction) const { task_.report(fraction); }
    void markSimulated() { simulated_ = true; }

    Fields& fields() { return fields_; }
    const ReadOptions& options() const { return options_; }
    Recording finish();

private:
    struct Track {
        enum class Use { Undecided, Channel, Time, Counter, Ignored };
        Column column;
        Use use = Use::Undecided;
        Channel channel;
        StatisticsAccumulator statistics;
        Hasher hasher;
        std::optional<TimeBase> time;
        QStringList places; ///< Of the first few gaps, as the file numbers them.
    };

    void decide(Track& track, std::span<const double> values);
    void addSamples(Track& track, std::span<const double> values, std::span<const int64_t> rows);
    static void addGap(Track& track, Range gap, int64_t indexInBlock, std::span<const int64_t> rows);
    const Track* timeTrackFor(size_t index) const;
    double rateFromTime(const Track& track);
    Channel finishChannel(size_t index);
    void flagChannels(std::vector<Channel>& channels);

    const ReadOptions& options_;
    const Layout& layout_;
    SampleConsumer consume_;
    const Task& task_;
    std::vector<Track> tracks_;
    Fields fields_;
    std::vector<float> block_;
    std::vector<Range> interruptions_;
    QStringList names_;
    QStringList warnings_;
    QStringList skipped_;
    int slotCount_ = 0;
    int64_t entries_ = 0;
    bool simulated_ = false;
};

} // namespace bogie
