#pragma once

#include "core/signal/recording.h"
#include "core/study/models.h"

#include <optional>

namespace bogie {

/// A list on the command line, where a value's own comma is %2C and its slash %2F.
QString joinValues(QStringList values);
QStringList splitValues(const QString& list);

/// How windows are divided between training and test.
struct Split {
    enum class Kind {
        Time,    ///< "time": the first part of each recording trains.
        Random,  ///< "random"
        Within,  ///< "within:COLUMN": by time, with a run of its own for each value.
        HoldOut, ///< "by:COLUMN": each value is the test in turn.
        Each,    ///< "each:COLUMN": each value is the training in turn.
        Pick,    ///< "pick:COLUMN=A,B/C,D": A and B train, C and D test.
    };
    Kind kind = Kind::Time;
    QString column;
    QStringList trainValues;
    QStringList testValues;

    static Split parse(const QString& text);
    QString text() const;
    bool sharesRecordings() const {
        return kind == Kind::Time || kind == Kind::Random || kind == Kind::Within;
    }
    /// For captions: the split, and what training and test share under it.
    QString description() const;
};

/// What the user asks for. It is also the content of a study file.
struct StudySpec {
    QString name;
    QMap<QString, QStringList> where; ///< A recording takes part if it has one of the values in each column.
    QString labelColumn = column::label;
    QStringList channels; ///< Chosen from the recordings if empty.
    QStringList models = fastModels() + paperNetworks();
    std::vector<double> fractions{0.05, 0.1, 0.3, 0.5, 0.8};
    int seeds = 1;
    QString recipe = "tuned";
    QMap<QString, double> overrides; ///< Of the recipe's settings, by the names of `hyperparameters()`.
    Split split;
    double window = 0.1;
    std::optional<double> snr;
    bool noiseSweep = false;
    bool stricterSplit = false; ///< Also run the fast models on a stricter split, if the data allows one.
    bool shuffleLabels = false; ///< A control that must score chance.

    QString startModel;   ///< A model file to fine-tune. `startFromModel` sets it and the next two.
    QString startWeights; ///< Their digest.
    double rate = 0;      ///< Of the windows; 0 for the lowest among the recordings.

    /// Throws if a value is out of range.
    void check() const;
    /// The one that the others are tested against.
    QString referenceModel() const { return models.contains("pma-resnet") ? "pma-resnet" : models[0]; }
    bool takes(const Recording& recording) const;
    /// The noise level of each test, in decibels; nothing for a clean one. The first is the one that tables
    /// report.
    std::vector<std::optional<double>> noiseLevels() const;

    QJsonObject toJson() const;
    static StudySpec fromJson(const QJsonObject& json);
};

} // namespace bogie
