#pragma once

#include "core/project/project.h"
#include "core/workflow/import_plan.h"

namespace bogie {

enum class Arrival { New, Updated, Present };

struct ImportOutcome {
    struct Success {
        QString path;
        Recording recording;
        Arrival arrival = Arrival::New;
    };
    struct Failure {
        QString path;
        QString reason;
    };
    std::vector<Success> imported; ///< In the order of the items.
    std::vector<Failure> failed;
};

enum class MissingRate { Refuse, AskLater };

/// Stores the recordings as they are read, so a cancelled import keeps them and resumes when it is run again.
/// A bad file fails alone. `onStored` is called, on any thread, when the project has gained recordings.
ImportOutcome importRecordings(const Project& project, const std::vector<ImportItem>& items,
                               const ReadOptions& options, MissingRate missingRate, const Task& task,
                               const std::function<void()>& onStored = {});

/// Adds a recording to a list, unless the list has it already; then `stated` columns update that one.
/// Returns the recording as it now stands in the list.
std::pair<Recording, Arrival> mergeRecording(std::vector<Recording>& list, Recording recording,
                                             const Metadata& stated);

} // namespace bogie
