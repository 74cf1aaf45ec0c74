#pragma once

#include "core/diagnosis/diagnosis.h"
#include "core/project/project.h"
#include "core/study/model_file.h"
#include "core/workflow/import_plan.h"

namespace bogie {

struct DiagnosisSettings {
    /// Each replaces the recording's own column: rpm, bearing, teeth and channel.
    Metadata columns;
    std::shared_ptr<const TrainedModel> model; ///< Without one, the fault frequencies decide.
};

struct Diagnosed {
    QString name;
    QString path; ///< Empty for a recording of the project.
    Diagnosis diagnosis;
    QString failure;
    QStringList warnings;

    QJsonObject toJson() const;
};

Diagnosis diagnose(Recording recording, const SignalOpener& open, const DiagnosisSettings& settings,
                   const Task& task);

/// One that cannot be diagnosed fails alone.
std::vector<Diagnosed> diagnoseFiles(const std::vector<ImportItem>& items, const ReadOptions& options,
                                     const DiagnosisSettings& settings, const Task& task);
std::vector<Diagnosed> diagnoseRecordings(const Project& project, const std::vector<Recording>& recordings,
                                          const DiagnosisSettings& settings, const Task& task);

} // namespace bogie
