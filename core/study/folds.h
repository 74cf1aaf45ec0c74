#pragma once

#include "core/study/windows.h"

namespace bogie {

/// One division of a study's windows.
struct Fold {
    /// A window's part, as the letter that stores it.
    enum Use : char { Unused = '-', Train = 'T', Validate = 'V', Test = 'e' };

    Split split;
    double fraction = 0;
    int seed = 0;
    QString name;     ///< The value that is held out or trained on; empty if the split has one fold.
    std::string uses; ///< A letter a window. `Validate` windows train too, unless training stops early.

    std::vector<int> windows(Use use) const;
    /// The training and validation windows together.
    std::vector<int> trainingSide() const;
    QJsonObject toJson() const;
    static Fold fromJson(const QJsonObject& json);
};

/// No sample of a fold's test windows lies in one of its training or validation windows.
/// Throws if a class is too small to have both. Adds to `notes` what a reader of the results must know.
std::vector<Fold> makeFolds(const WindowSet& set, const Split& split, double fraction, int seed,
                            QStringList& notes);

/// The strictest column that the data can hold out, if that is stricter than `chosen`.
std::optional<Split> stricterSplit(const WindowSet& set, const Split& chosen);

} // namespace bogie
