#include "core/workflow/reading.h"

#include "core/base/parallel.h"
#include "core/jobs/worker.h"
#include "core/project/sample_store.h"

#include <QDir>

namespace bogie {

namespace {
constexpr int readerSilenceSeconds = 30;

Recording readNamingErrors(const QString& path, const ReadOptions& options, const QString& samplesPath,
                           const Task& task) {
    try {
        return readIsolated(path, options, samplesPath, coreCount(), task);
    } catch (const Cancelled&) {
        throw;
    } catch (const Error& error) {
        throw Error(path + ": " + messageOf(error));
    }
}
} // namespace

Recording readIsolated(const QString& path, const ReadOptions& options, const QString& samplesPath,
                       int threads, const Task& task) {
    const QJsonObject request{{"path", path}, {"options", options.toJson()}, {"samples", samplesPath}};
    const auto onEvent = [&](const QJsonObject& event) { task.report(event["progress"].toDouble()); };
    return Recording::fromJson(
        runWorker({"bogiescope-reader", request, onEvent, threads, readerSilenceSeconds}, task.stop));
}

LooseRecording::LooseRecording(const QString& path, const ReadOptions& options, const Task& task)
    : scratch_(QDir::tempPath()),
      recording_(readNamingErrors(path, options, scratch_.file("samples.h5"), task)) {}

SignalPtr LooseRecording::signal(const Channel& channel) const {
    if (channel.rate <= 0)
        throw Error(missingRateMessage());
    return openStoredChannel(scratch_.file("samples.h5"), channel);
}

Recording inspectFile(const QString& path, const ReadOptions& options, const Task& task) {
    Recording recording = readNamingErrors(path, options, {}, task);
    if (recording.lacksRate())
        recording.warnings << missingRateMessage();
    return recording;
}

QString missingRateMessage() {
    return Tr::tr("the file states no sample rate; give it with --rate, or in a manifest's rate column");
}

} // namespace bogie
