#include "core/workflow/import.h"

#include "core/base/files.h"
#include "core/base/hash.h"
#include "core/base/json.h"
#include "core/base/parallel.h"
#include "core/workflow/reading.h"

#include <QElapsedTimer>
#include <QUuid>

#include <sys/stat.h>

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

/// Whether two entries are the same span of the same file, or of a copy that is described the same way.
bool sameRecording(const Recording& known, const Recording& added, const Metadata& stated) {
    const auto agree = [&](const QString& name) { return known.value(name) == added.value(name); };
    if (known.data != added.data)
        return false;
    for (const QString& name : {column::start, column::end})
        if (stated.contains(name) && known.metadata.contains(name) && !agree(name))
            return false;
    if (stated.contains(column::channel) && known.metadata.contains(column::channel) &&
        known.mainChannel().slot != added.mainChannel().slot)
        return false;
    if (known.source == added.source && !added.source.isEmpty())
        return true;
    return std::all_of(added.metadata.keyBegin(), added.metadata.keyEnd(),
                       [&](const QString& name) { return !known.metadata.contains(name) || agree(name); });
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
                imported_[index] = {item.path, *known, true};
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
                const auto [merged, wasPresent] = mergeRecording(list, recording, items_[index].columns);
                imported_[index] = {items_[index].path, merged, wasPresent};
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

std::pair<Recording, bool> mergeRecording(std::vector<Recording>& list, Recording recording,
                                          const Metadata& stated) {
    const auto known = std::ranges::find_if(
        list, [&](const Recording& other) { return sameRecording(other, recording, stated); });
    if (known == list.end()) {
        recording.id = QUuid::createUuid().toString(QUuid::Id128);
        const auto twin = std::ranges::find(list, recording.data, &Recording::data);
        if (twin != list.end() && twin->source != recording.source)
            recording.warnings
                << Tr::tr("it holds the same samples as %1, which is described differently").arg(twin->name);
        return {list.emplace_back(std::move(recording)), false};
    }
    // The user's edits stay, unless this import states otherwise.
    recording.metadata.insert(known->metadata);
    known->metadata = recording.metadata;
    if (known->lacksRate() && !recording.lacksRate())
        known->setValue(column::rate, recording.value(column::rate));
    for (auto entry = stated.begin(); entry != stated.end(); ++entry)
        known->setValue(
            entry.key(),
            entry.key() == column::channel
                ? known->channels.at(&recording.channel(entry.value()) - recording.channels.data()).name
                : entry.value());
    if (known->source == recording.source)
        known->sourceStamp = recording.sourceStamp;
    return {*known, true};
}

ImportOutcome importRecordings(const Project& project, const std::vector<ImportItem>& items,
                               const ReadOptions& options, MissingRate missingRate, const Task& task,
                               const std::function<void()>& onStored) {
    return Importer(project, items, options, missingRate, task, onStored).run();
}

} // namespace bogie
