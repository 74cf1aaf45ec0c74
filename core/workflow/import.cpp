#include "core/workflow/import.h"

#include "core/base/files.h"
#include "core/base/hash.h"
#include "core/base/json.h"
#include "core/base/parallel.h"
#include "core/workflow/reading.h"

#include <QElapsedTimer>
#include <QFile>
#include <QFileInfo>
#include <QHash>
#include <QUuid>

#include <sys/stat.h>

#include <algorithm>
#include <map>
#include <mutex>
#include <set>
#include <utility>

namespace bogie {

namespace {
QString stampOf(const ImportItem& item, const ReadOptions& options) {
    struct stat file {};
    stat(pathBytes(item.path).c_str(), &file);
    return hashOf({{"path", item.path},
                   {"size", qint64(file.st_size)},
                   {"changed", QJsonArray{qint64(file.st_mtim.tv_sec), qint64(file.st_mtim.tv_nsec)}},
                   {"options", options.toJson()},
                   {"columns", jsonObject(item.columns)}});
}

/// Whether a file that was read again holds the same measurement, perhaps edited or with other channels
/// chosen.
bool sameMeasurement(const Recording& known, const Recording& added) {
    return known.source == added.source && !added.source.isEmpty() &&
           std::ranges::any_of(added.channels, [&](const Channel& channel) {
               const Channel* earlier = known.findChannel(channel.name);
               return earlier != nullptr && (earlier->digest == channel.digest ||
                                             (earlier->head == channel.head &&
                                              std::set(channel.head.begin(), channel.head.end()).size() > 2));
           });
}

/// Whether two entries are the same span of the same file, or of a copy that is described the same way.
bool sameRecording(const Recording& known, const Recording& added, const Metadata& stated) {
    if (known.data != added.data && !sameMeasurement(known, added))
        return false;
    const auto agree = [&](const QString& name) {
        return !known.metadata.contains(name) || known.value(name) == added.value(name);
    };
    if ((stated.contains(column::start) && !agree(column::start)) ||
        (stated.contains(column::end) && !agree(column::end)))
        return false;
    if (stated.contains(column::channel) && known.metadata.contains(column::channel) &&
        known.mainChannel().name != added.mainChannel().name)
        return false;
    return (known.source == added.source && !added.source.isEmpty()) ||
           std::all_of(added.metadata.keyBegin(), added.metadata.keyEnd(), agree);
}

/// The entry takes the newer samples, unless it has them all already. The user's settings of a channel stay.
void updateSamples(Recording& known, const Recording& added) {
    if (std::ranges::all_of(added.channels, [&](const Channel& channel) {
            return std::ranges::count(known.channels, channel.digest, &Channel::digest) > 0;
        }))
        return;
    const std::vector<Channel> before = std::exchange(known.channels, added.channels);
    known.data = added.data;
    known.warnings = added.warnings;
    for (Channel& channel : known.channels) {
        if (const auto earlier = std::ranges::find(before, channel.name, &Channel::name);
            earlier != before.end()) {
            channel.role = earlier->role;
            channel.unit = earlier->unit;
            channel.sensitivity = earlier->sensitivity;
            channel.rate = channel.rate > 0 ? channel.rate : earlier->rate;
        }
    }
}

class Importer {
public:
    Importer(const Project& project, const std::vector<ImportItem>& items, const ReadOptions& options,
             MissingRate missingRate, const Task& task, const std::function<void()>& onStored)
        : project_(project), items_(items), options_(options), missingRate_(missingRate), task_(task),
          onStored_(onStored), scratch_(project.scratch()), progress_(items.size()) {
        for (const Recording& recording : project.recordings())
            byStamp_[recording.sourceStamp] = recording;
        sinceStored_.start();
    }

    ImportOutcome run() {
        const auto workers =
            static_cast<int>(std::clamp<int64_t>(std::ssize(items_), 1, std::min(coreCount(), 4)));
        try {
            parallelFor(
                std::ssize(items_),
                [&](int64_t index) { importItem(index, std::max(1, coreCount() / workers)); }, workers);
        } catch (const Cancelled&) {
            storePending();
            throw;
        }
        storePending();
        ImportOutcome outcome;
        for (const auto& entry : imported_)
            outcome.imported.push_back(entry.second);
        for (const auto& entry : failed_)
            outcome.failed.push_back(entry.second);
        return outcome;
    }

private:
    void importItem(int64_t index, int threads) {
        const ImportItem& item = items_[index];
        const QString samples = scratch_->file(QString("%1.h5").arg(index));
        const Task own{task_.stop, [&](double fraction, const QString&) { advance(index, fraction); }};
        own.report(0);
        try {
            if (!item.problem.isEmpty())
                throw Error(item.problem);
            const QString stamp = stampOf(item, options_);
            const auto known = byStamp_.constFind(stamp);
            if (known != byStamp_.cend() && isIntact(*known)) {
                const std::scoped_lock lock(mutex_);
                imported_[index] = {item.path, *known, Arrival::Present};
            } else {
                Recording recording = readIsolated(item.path, options_, samples, threads, own);
                recording.sourceStamp = stamp;
                describe(recording, item);
                project_.adoptSamples(samples, recording);
                const std::scoped_lock lock(mutex_);
                pending_[index] = std::move(recording);
            }
        } catch (const Cancelled&) {
            throw;
        } catch (const Error& error) {
            QFile::remove(samples);
            const std::scoped_lock lock(mutex_);
            failed_[index] = {item.path, messageOf(error)};
        }
        own.report(1);
        const std::scoped_lock lock(mutex_);
        if (sinceStored_.hasExpired(storeInterval_))
            storePending();
    }

    bool isIntact(const Recording& recording) const {
        try {
            return project_.signal(recording, recording.mainChannel()) != nullptr;
        } catch (const Error&) {
            return false;
        }
    }

    void describe(Recording& recording, const ImportItem& item) const {
        const double ownRate = recording.mainChannel().rate;
        applyColumns(recording, item.columns);
        if (ownRate > 0 && ownRate != options_.rate &&
            std::abs(recording.mainChannel().rate / ownRate - 1) > 1e-3)
            recording.warnings << Tr::tr("the stated rate of %1 Hz replaces the file's own %2 Hz")
                                      .arg(recording.mainChannel().rate)
                                      .arg(ownRate);
        if (recording.lacksRate() && missingRate_ == MissingRate::Refuse)
            throw Error(missingRateMessage());
    }

    void advance(int64_t index, double fraction) {
        const std::scoped_lock lock(mutex_);
        done_ += fraction - std::exchange(progress_[index], fraction);
        task_.report(done_ / static_cast<double>(items_.size()), QFileInfo(items_[index].path).fileName());
    }

    void storePending() {
        if (pending_.empty())
            return;
        sinceStored_.restart();
        project_.updateRecordings([this](std::vector<Recording>& list) {
            for (const auto& [index, recording] : pending_) {
                Metadata stated = items_[index].columns;
                if (options_.rate > 0 &&
                    recording.mainChannel().rate == options_.rate) // It may correct an earlier one.
                    stated[column::rate] = recording.value(column::rate);
                const auto [merged, arrival] = mergeRecording(list, recording, stated);
                imported_[index] = {items_[index].path, merged, arrival};
            }
        });
        pending_.clear();
        // The list is rewritten whole, so a long one is stored less often.
        storeInterval_ = std::max<qint64>(500, 20 * sinceStored_.restart());
        if (onStored_)
            onStored_();
    }

    const Project& project_;
    const std::vector<ImportItem>& items_;
    const ReadOptions& options_;
    MissingRate missingRate_;
    const Task& task_;
    const std::function<void()>& onStored_;
    std::unique_ptr<Scratch> scratch_;
    QHash<QString, Recording> byStamp_;

    std::mutex mutex_;
    std::vector<double> progress_;
    double done_ = 0;
    QElapsedTimer sinceStored_;
    qint64 storeInterval_ = 500;
    std::map<int64_t, Recording> pending_;
    std::map<int64_t, ImportOutcome::Success> imported_;
    std::map<int64_t, ImportOutcome::Failure> failed_;
};
} // namespace

std::pair<Recording, Arrival> mergeRecording(std::vector<Recording>& list, Recording recording,
                                             const Metadata& stated) {
    const auto known = std::ranges::find_if(
        list, [&](const Recording& other) { return sameRecording(other, recording, stated); });
    if (known == list.end()) {
        recording.id = QUuid::createUuid().toString(QUuid::Id128);
        for (const Recording& other : list) {
            if (other.data == recording.data && other.source != recording.source)
                recording.warnings << Tr::tr(
                                          "it holds the same samples as %1, which is described differently")
                                          .arg(other.name);
            else if (other.data != recording.data && other.source == recording.source &&
                     !other.source.isEmpty())
                recording.warnings << Tr::tr(
                    "the project also keeps other samples from an earlier import of this file");
            if (recording.warnings.size() > 60)
                break;
        }
        recording.warnings.removeDuplicates();
        return {list.emplace_back(std::move(recording)), Arrival::New};
    }
    const QJsonObject before = known->toJson();
    updateSamples(*known, recording);
    // The user's edits stay, unless this import states otherwise.
    Metadata columns = recording.metadata;
    columns.insert(known->metadata);
    known->metadata = columns;
    if (known->lacksRate() && !recording.lacksRate())
        known->setValue(column::rate, recording.value(column::rate));
    for (auto entry = stated.begin(); entry != stated.end(); ++entry)
        if (entry.key() != column::channel || known->findChannel(entry.value()) != nullptr)
            known->setValue(entry.key(), entry.value());
    const Arrival arrival = known->toJson() == before ? Arrival::Present : Arrival::Updated;
    if (known->source == recording.source)
        known->sourceStamp = recording.sourceStamp;
    return {*known, arrival};
}

ImportOutcome importRecordings(const Project& project, const std::vector<ImportItem>& items,
                               const ReadOptions& options, MissingRate missingRate, const Task& task,
                               const std::function<void()>& onStored) {
    return Importer(project, items, options, missingRate, task, onStored).run();
}

} // namespace bogie
