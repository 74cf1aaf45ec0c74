#pragma once

#include "core/base/json.h"

namespace bogie {

/// What the trainer reports of a finished run.
struct RunResult {
    /// For each noise level of the study, the class predicted for each test window.
    std::vector<std::vector<int>> predictions;
    std::vector<double> losses; ///< On the training windows, an epoch.
    double trainSeconds = 0;
    double testSeconds = 0;
    int64_t parameters = 0;
    QString weights; ///< A digest of them.
    QString device;

    static RunResult fromJson(const QJsonObject& json) {
        RunResult result{{},
                         jsonVector<double>(json["losses"]),
                         json["train_seconds"].toDouble(),
                         json["test_seconds"].toDouble(),
                         json["parameters"].toInteger(),
                         json["weights"].toString(),
                         json["device"].toString("cpu")};
        for (const QJsonValue level : json["predictions"].toArray())
            result.predictions.push_back(jsonVector<int>(level));
        return result;
    }
};

/// By run.
using RunResults = QMap<QString, RunResult>;

} // namespace bogie
