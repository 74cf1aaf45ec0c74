#include "core/formats/intake.h"

#include "core/base/text.h"
#include "core/formats/file_limits.h"
#include "core/signal/units.h"

#include <QRegularExpression>

#include <algorithm>

namespace bogie {

namespace {
/// Past this many gaps the last one grows, which bounds the record and errs on the safe side.
constexpr size_t listedGaps = 20'000;

/// Matches a column's own name, at the end of its path in the file.
QRegularExpression ownNamePattern(const char* alternatives) {
    return QRegularExpression(QString("(?:^|[./])(?:%1)$").arg(alternatives),
                              QRegularExpression::CaseInsensitiveOption);
}

std::vector<Range> mergedGaps(std::vector<Range> gaps) {
    std::sort(gaps.begin(), gaps.end(), [](Range left, Range right) { return left.first < right.first; });
    std::vector<Range> merged;
    for (const Range gap : gaps) {
        if (!merged.empty() && (gap.first <= merged.back().last || merged.size() >= listedGaps))
            merged.back().last = std::max(merged.back().last, gap.last);
        else
            merged.push_back(gap);
    }
    return merged;
}
} // namespace

int Intake::declare(Column column) {
    if (tracks_.size() >= limits::channels)
        throw Error(Tr::tr("it has more than %1 channels").arg(limits::channels));
    column.rate = column.rate > 1e-10 && column.rate < 1e10 ? formatNumber(column.rate, 9).toDouble() : 0;
    tracks_.push_back({std::move(column)});
    return static_cast<int>(tracks_.size()) - 1;
}

void Intake::decide(Track& track, std::span<const double> values) {
    Column& column = track.column;
    static const QRegularExpression timeNames =
        ownNamePattern("(?:(?:elapsed|rel|relative|sample)[ _]?)?(?:t|times?|time[ _]?stamps?|date[ "
                       "_]?time|zeit|temps|tiempo|时间)"
                       "(?:[ _]?(?:in )?(s|secs?|seconds|ms|msec|millis|us|µs|ns))?(?:_?\\d| "
                       "?\\(.*\\))?|(seconds|secs?|milliseconds|millis|ms)");
    static const QRegularExpression counterNames =
        ownNamePattern("index|idx|samples?([ _]?(no|number|index))?|n|no|nr|row|#|unnamed: 0|序号");
    static const QRegularExpression frequencyNames =
        ownNamePattern("f|freq|frequency|frequencies|frequenz|频率");
    const QRegularExpressionMatch timeName = timeNames.match(column.name);
    const bool anonymous =
        column.kind == Column::Kind::Leading && (column.name.isEmpty() || column.name.endsWith("[1]") ||
                                                 column.name.compare("x", Qt::CaseInsensitive) == 0);
    const bool counter = counterNames.match(column.name).hasMatch();
    const bool frequency = frequencyNames.match(column.name).hasMatch();
    const bool saysTime = column.kind == Column::Kind::Seconds || timeName.hasMatch() ||
                          (column.kind == Column::Kind::Leading && secondsPerUnit(column.unit));
    if (saysTime || anonymous || counter || frequency) {
        const TimeBase base(values);
        const bool ramp = base.looksEven() && values.size() >= 3;
        if (ramp && frequency && (column.kind == Column::Kind::Leading || values[0] == 0))
            throw Error(Tr::tr("it holds a spectrum, not a time signal; export the time history instead"));
        const bool counts = ramp && values[1] - values[0] == 1 && values[0] == std::round(values[0]);
        if (!saysTime && (counter ? ramp : counts && values[0] <= 1 && values.size() >= 16)) {
            track.time = base;
            track.use = Track::Use::Counter;
            return;
        }
        // A lone T may be a temperature or a torque, and a lone column is the signal.
        const bool certain =
            saysTime && (column.name.size() > 2 || column.name.isEmpty() || column.name == "时间" ||
                         column.kind == Column::Kind::Seconds || secondsPerUnit(column.unit));
        if (certain || (ramp && !frequency && tracks_.size() > (anonymous ? 1 : 0) &&
                        (saysTime || values[0] == 0 ||
                         (values.size() >= 16 && (values[1] - values[0] <= 0.01 || values[0] > 5e8))))) {
            if (column.kind == Column::Kind::Seconds)
                column.unit = "s";
            else if (column.unit.isEmpty())
                column.unit =
                    timeName.captured(timeName.lastCapturedIndex() > 0 ? timeName.lastCapturedIndex() : 1);
            track.time = base;
            track.use = Track::Use::Time;
            return;
        }
    }

    Channel& channel = track.channel;
    simulated_ = simulated_ || column.name.startsWith("simulated ");
    const QString name = column.name.isEmpty() ? QString("CH%1").arg(names_.size() + 1) : column.name;
    channel.name = name;
    for (int copy = 2; names_.contains(channel.name); ++copy)
        channel.name = QString("%1 #%2").arg(name, QString::number(copy));
    names_ << channel.name;
    channel.role = channel.name;
    channel.unit = column.unit;
    channel.rate = column.rate;
    layout_.describe(channel);
    const bool wanted =
        options_.channels.isEmpty() || std::ranges::any_of(options_.channels, [&](const QString& text) {
            return channel.isCalled(text) || channel.roleEndsIn(text);
        });
    track.use = wanted ? Track::Use::Channel : Track::Use::Ignored;
    channel.slot = wanted ? slotCount_++ : -1;
}

void Intake::append(int column, std::span<const double> values, std::span<const int64_t> rows) {
    Track& track = tracks_[column];
    if (values.empty())
        return;
    if (track.use == Track::Use::Undecided)
        decide(track, values);
    if (track.time) {
        for (const int64_t at : track.time->add(values)) // A row without a time is no sample to trust.
            addGap(track,
                   {track.channel.samples + at,
                    track.channel.samples + at + (std::isfinite(values[at]) ? 0 : 1)},
                   at, rows);
        track.channel.samples += std::ssize(values);
    }
    // In pieces that stay in cache through the passes over them.
    constexpr size_t piece = 16384;
    for (size_t at = 0; track.use == Track::Use::Channel && at < values.size(); at += piece)
        addSamples(track, values.subspan(at, std::min(piece, values.size() - at)),
                   rows.empty() ? rows : rows.subspan(at));
}

void Intake::addSamples(Track& track, std::span<const double> values, std::span<const int64_t> rows) {
    Channel& channel = track.channel;
    block_.assign(values.begin(), values.end());
    if (!track.statistics.add(block_)) {
        std::vector<float> present;
        for (int64_t at = 0; at < std::ssize(block_); ++at) {
            if (std::isfinite(block_[at])) {
                present.push_back(block_[at]);
            } else {
                block_[at] = NAN;
                addGap(track, {channel.samples + at, channel.samples + at + 1}, at, rows);
            }
        }
        track.statistics.add(present);
    }
    for (size_t at = 0; at < block_.size() && channel.head.size() < 4; ++at)
        channel.head.push_back(block_[at]);
    track.hasher.add(std::as_bytes(std::span(block_)));
    channel.samples += std::ssize(block_);
    if (consume_)
        consume_(channel.slot, block_);
}

void Intake::addGap(Track& track, Range gap, int64_t indexInBlock, std::span<const int64_t> rows) {
    std::vector<Range>& gaps = track.channel.gaps;
    if (!gaps.empty() && (gaps.back().last == gap.first || gaps.size() >= listedGaps)) {
        gaps.back().last = gap.last;
        return;
    }
    gaps.push_back(gap);
    track.places << (rows.empty() ? Tr::tr("sample %1").arg(gap.first + 1)
                                  : Tr::tr("row %1").arg(rows[indexInBlock]));
}

void Intake::interrupt(int64_t sample) {
    if (interruptions_.size() >= listedGaps)
        interruptions_.back().last = sample;
    else
        interruptions_.push_back({sample, sample});
}

bool Intake::followsTime() const {
    return std::ranges::any_of(tracks_, [](const Track& track) { return track.time.has_value(); });
}

void Intake::warn(const QString& warning) {
    if (warnings_.size() < 50 && !warnings_.contains(warning))
        warnings_ << warning;
}

void Intake::skip(const QString& name, const QString& what) {
    skipped_ << QString("%1 (%2)").arg(name, what);
}

void Intake::enter(int depth, int64_t count) {
    if (depth > limits::nesting)
        throw Error(Tr::tr("it nests deeper than %1 levels").arg(limits::nesting));
    entries_ += std::min(count, limits::entries + 1);
    if (entries_ > limits::entries)
        throw Error(Tr::tr("it has more than %1 variables").arg(limits::entries));
}

/// The nearest time column of the same length, by preference one that stands before the channel.
const Intake::Track* Intake::timeTrackFor(size_t index) const {
    const Track* found = nullptr;
    for (size_t other = 0; other < tracks_.size(); ++other) {
        const Track& track = tracks_[other];
        if (track.use == Track::Use::Time && track.time && track.time->rate() > 0 &&
            track.channel.samples == tracks_[index].channel.samples && (found == nullptr || other < index))
            found = &track;
    }
    return found;
}

double Intake::rateFromTime(const Track& track) {
    const TimeBase& time = track.time.value();
    std::optional<double> seconds = secondsPerUnit(track.column.unit);
    // The size of a Unix time gives its unit away.
    for (const double unit : {1.0, 1e-3, 1e-6, 1e-9})
        if (!seconds && time.origin() * unit > 5e8 && time.origin() * unit < 5e9)
            seconds = unit;
    if (!seconds && time.origin() > 25000 && time.origin() < 80000 && time.rate() > 1e6)
        seconds = 86400; // A spreadsheet's dates count days.
                         // Read as seconds, milliseconds would give under 100 Hz, which no bench records at.
    if (seconds || time.rate() >= 100)
        return formatNumber(time.rate() / seconds.value_or(1), 9).toDouble();
    warn(Tr::tr("one column was taken as time, but it states no unit, and its step of %1 could be seconds or "
                "milliseconds")
             .arg(formatNumber(1 / time.rate(), 6)));
    return 0;
}

Channel Intake::finishChannel(size_t index) {
    const Track& track = tracks_[index];
    Channel channel = track.channel;
    channel.digest = track.hasher.digest();
    channel.statistics = track.statistics.result();
    if (channel.statistics.deviation == 0)
        channel.flags << "constant";
    else if (track.statistics.clipped())
        channel.flags << "clipped";
    if (!track.places.isEmpty())
        warn(Tr::tr("%1 has no number at %2; windows that touch a gap stay out of studies")
                 .arg(channel.name, abridged(track.places)));

    if (channel.unit.isEmpty())
        channel.unit = fields_.unitFor(channel.name);
    const Track* time = timeTrackFor(index);
    const double timed = time != nullptr ? rateFromTime(*time) : 0;
    if (channel.rate == 0)
        channel.rate = fields_.rateFor(channel.name);
    // A stated rate is the more exact, but the times show what was really saved.
    if (timed > 0 && !(std::abs(channel.rate / timed - 1) < 0.01)) {
        if (channel.rate > 0)
            warn(Tr::tr("the file states %1 Hz, but the times of %2 give %3 Hz, which was used")
                     .arg(formatNumber(channel.rate), channel.name, formatNumber(timed)));
        channel.rate = timed;
    }
    for (const Track& other : tracks_) {
        if (&other != time && (other.use != Track::Use::Counter || other.channel.samples != channel.samples))
            continue;
        channel.gaps.insert(channel.gaps.end(), other.channel.gaps.begin(), other.channel.gaps.end());
        if (!other.places.isEmpty())
            warn(Tr::tr("time is uneven at %1; windows that touch a jump stay out of studies")
                     .arg(abridged(other.places)));
    }
    std::ranges::copy_if(interruptions_, std::back_inserter(channel.gaps), [&](Range gap) {
        return gap.overlaps({0, channel.samples});
    });
    channel.gaps = mergedGaps(std::move(channel.gaps));
    return channel;
}

void Intake::flagChannels(std::vector<Channel>& channels) {
    QMap<QString, QString> firstWithDigest;
    for (Channel& channel : channels) {
        if (channel.flags.contains("constant")) {
            warn(Tr::tr("%1 is constant").arg(channel.name));
            continue;
        }
        if (channel.flags.contains("clipped"))
            warn(Tr::tr("%1 is clipped: it rests on its extreme value").arg(channel.name));
        if (firstWithDigest.contains(channel.digest)) {
            channel.flags << "duplicate";
            warn(Tr::tr("%1 is a duplicate of %2").arg(channel.name, firstWithDigest[channel.digest]));
        } else {
            firstWithDigest[channel.digest] = channel.name;
        }
    }
}

Recording Intake::finish() {
    Recording recording;
    int64_t longest = 0;
    for (const Track& track : tracks_)
        longest = std::max(longest, track.use == Track::Use::Channel ? track.channel.samples : 0);
    for (size_t index = 0; index < tracks_.size(); ++index) {
        const Channel& channel = tracks_[index].channel;
        if (tracks_[index].use != Track::Use::Channel)
            continue;
        if (channel.samples < 16 && longest >= 4096)
            skip(channel.name, Tr::tr("only %1 values").arg(channel.samples));
        else
            recording.channels.push_back(finishChannel(index));
    }
    if (recording.channels.empty() && !names_.isEmpty())
        throw Error(Tr::tr("it has no channel “%1”; it has %2")
                        .arg(options_.channels.join(", "), abridged(names_, 12)));
    if (recording.channels.empty())
        throw Error(skipped_.isEmpty()
                        ? Tr::tr("it holds no samples")
                        : Tr::tr("it holds no time signal, only %1").arg(abridged(skipped_, 12)));
    if (!skipped_.isEmpty())
        warnings_ << Tr::tr("not read as signals: %1").arg(abridged(skipped_, 40));
    flagChannels(recording.channels);
    if (const double rpm = fields_.rpmFor(recording.mainChannel().name); rpm > 0)
        recording.metadata[column::rpm] = formatNumber(rpm);
    recording.warnings = warnings_;
    recording.simulated = simulated_;
    return recording;
}

} // namespace bogie
