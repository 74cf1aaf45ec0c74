#include "widgets/common/workspace.h"

#include <QSet>

#include <algorithm>

namespace bogie {

class Workspace::Edit : public QUndoCommand {
public:
    Edit(Workspace& workspace, const QString& description, Changes after)
        : QUndoCommand(description), workspace_(workspace), after_(std::move(after)) {
        for (const Recording& recording : workspace.recordings())
            if (after_.contains(recording.id))
                before_[recording.id] = recording;
    }
    void redo() override { workspace_.apply(after_); }
    void undo() override { workspace_.apply(before_); }

private:
    Workspace& workspace_;
    Changes before_;
    Changes after_;
};

Workspace::Workspace(Project project, std::vector<Recording> recordings, JobList& jobs)
    : project_(std::move(project)),
      recordings_(std::make_shared<std::vector<Recording>>(std::move(recordings))), jobs_(jobs) {
    storing_.setMaxThreadCount(1);
}

Workspace::~Workspace() {
    // Until now, an undo could have needed the samples again.
    if (!removedData_.isEmpty())
        store([this] { project_.discardUnusedSamples(removedData_); });
    storing_.waitForDone();
}

const Recording* Workspace::find(const QString& id) const {
    const auto found = std::ranges::find(*recordings_, id, &Recording::id);
    return found == recordings_->end() ? nullptr : &*found;
}

Trace::Opener Workspace::opener(const Recording& recording) const {
    return [project = project_, recording](const Channel& channel) {
        return project.signal(recording, channel);
    };
}

void Workspace::edit(const QString& description, const QStringList& ids,
                     const std::function<void(Recording&)>& change) {
    const QSet<QString> chosen(ids.begin(), ids.end());
    Changes changes;
    for (const Recording& recording : *recordings_)
        if (chosen.contains(recording.id))
            change(changes[recording.id].emplace(recording));
    if (!changes.empty())
        undoStack_.push(new Edit(*this, description, std::move(changes)));
}

void Workspace::remove(const QStringList& ids) {
    Changes changes;
    for (const QString& id : ids) {
        if (const Recording* recording = find(id)) {
            changes[id] = std::nullopt;
            removedData_ << recording->data;
        }
    }
    if (!changes.empty())
        undoStack_.push(new Edit(*this, Tr::tr("Remove recordings"), std::move(changes)));
}

void Workspace::apply(const Changes& changes) {
    const auto change = [changes](std::vector<Recording>& list) {
        Changes left = changes;
        std::vector<Recording> changed;
        for (Recording& recording : list) {
            auto entry = left.extract(recording.id);
            if (entry.empty())
                changed.push_back(std::move(recording));
            else if (const std::optional<Recording>& replacement = entry.mapped())
                changed.push_back(*replacement);
        }
        for (const auto& [id, restored] : left)
            if (restored)
                changed.push_back(*restored);
        list = std::move(changed);
    };
    auto list = std::make_shared<std::vector<Recording>>(*recordings_);
    change(*list);
    recordings_ = list;
    ++editCount_;
    store([this, change] { project_.updateRecordings(change); });
    emit recordingsChanged();
}

void Workspace::reload() {
    // On the window's thread, so that it queues behind the edits that it has counted.
    QMetaObject::invokeMethod(this, [this] {
        store([this, edits = editCount_] {
            const auto list = std::make_shared<const std::vector<Recording>>(project_.recordings());
            QMetaObject::invokeMethod(this, [=, this] {
                if (edits != editCount_)
                    return reload();
                recordings_ = list;
                emit recordingsChanged();
            });
        });
    });
}

void Workspace::saveSettings(const QString& name, const QJsonObject& settings) {
    store([=, this] { project_.saveSettings(name, settings); });
}

void Workspace::store(const std::function<void()>& write) {
    storing_.start([this, write] {
        try {
            write();
        } catch (const std::exception& error) {
            QMetaObject::invokeMethod(this, [this, message = messageOf(error)] {
                jobs_.showProblem(Tr::tr("Saving the project"), message);
            });
        }
    });
}

} // namespace bogie
