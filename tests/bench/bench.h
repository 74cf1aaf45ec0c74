#pragma once

#include <QElapsedTimer>
#include <QJsonObject>

#include <functional>

/// Our side of the benchmarks. Each takes a working folder, and returns its figures by name.
namespace bogie::bench {

QJsonObject kernels(const QString& folder);
QJsonObject largeTsne(const QString& folder);
QJsonObject start(const QString& folder);
QJsonObject opening(const QString& folder);
QJsonObject views(const QString& folder);
/// Writes recordings at −5 dB beside a gear, and returns their manifest.
QJsonObject simulatedBogieBearings(const QString& folder);

inline double millisecondsOf(const QElapsedTimer& timer) {
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

} // namespace bogie::bench
