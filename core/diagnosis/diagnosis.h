#pragma once

#include "core/diagnosis/families.h"

#include <QJsonObject>

namespace bogie {

inline const QString healthyVerdict = "healthy";
inline const QString inconclusiveVerdict = "inconclusive";

/// A figure beside the verdict, such as of a gear or of the supply.
struct Finding {
    QString key;
    double value = 0;
    bool abnormal = false;
    QString sentence;

    QJsonObject toJson() const {
        return {{"name", key}, {"value", value}, {"abnormal", abnormal}, {"sentence", sentence}};
    }
};

/// A family of lines, with what it was expected to be if it belongs to the bearing.
struct NamedFamily {
    std::optional<FaultSite> site;
    double expectedOrder = 0;
    Family family;
    Band band;
    double sidebandSpacing = 0; ///< In orders; 0 if such a fault has none.
};

/// Class probabilities, window by window.
struct Timeline {
    QStringList classes;
    std::vector<double> starts;
    std::vector<std::vector<double>> probabilities;
};

/// A verdict, and all that it rests on.
struct Diagnosis {
    QString verdict = inconclusiveVerdict;
    double confidence = 0;
    QString sentence;
    QString channel; ///< What the verdict is of, if the recording has more.
    Band seconds;    ///< The stretch of the recording that the verdict is of.
    std::vector<Finding> findings;

    // By fault frequencies:
    double shaftHertz = 0;
    std::vector<NamedFamily> families;
    std::optional<Envelope> envelope; ///< The most telling one.

    // By a trained model:
    Timeline timeline;
    Spectrum level;      ///< In decibels by hertz.
    Spectrum knownLevel; ///< Of the training recording that is most like it.

    QJsonObject toJson() const;
};

} // namespace bogie
