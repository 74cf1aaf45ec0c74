#include "core/workflow/diagnose.h"

#include "core/base/json.h"
#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/diagnosis/bearing_rule.h"
#include "core/diagnosis/currents.h"
#include "core/machine/catalogue.h"
#include "core/signal/units.h"
#include "core/study/calibration.h"
#include "core/workflow/reading.h"
#include "core/workflow/trained_models.h"

#include <QRegularExpression>

#include <algorithm>
#include <atomic>
#include <numeric>

namespace bogie {

namespace {
constexpr int64_t mostJudgedWindows = 2000;
constexpr double leastConfidence = 0.6;

bool isCurrent(const Channel& channel) {
    return channel.unit == "A" || channel.role.startsWith("current", Qt::CaseInsensitive);
}

bool mayBeVibration(const Channel& channel) {
    static const QRegularExpression otherQuantity(
        "tach|keyphas|trigger|encoder|rpm|speed|drehzahl|temp|torque|load|转速|温度",
        QRegularExpression::CaseInsensitiveOption);
    static const QStringList otherUnits{"rpm", "°C", "K", "Nm", "N", "kN"};
    return !isCurrent(channel) && !channel.flags.contains("constant") &&
           !channel.flags.contains("duplicate") &&
           (accelerationPerUnit(channel.unit) ||
            !(otherUnits.contains(channel.unit) || channel.name.contains(otherQuantity)));
}

/// The chosen one, or else those that may hold vibration.
std::vector<const Channel*> channelsToJudge(const Recording& recording) {
    constexpr size_t most = 8;
    std::vector<const Channel*> channels;
    for (const Channel& channel : recording.channels)
        if (!recording.metadata.contains(column::channel) && mayBeVibration(channel) && channel.rate > 0 &&
            2 * channel.samples >= recording.mainChannel().samples && channels.size() < most)
            channels.push_back(&channel);
    return channels.empty() ? std::vector{&recording.mainChannel()} : channels;
}

std::vector<Finding> findingsOfCurrents(const Recording& recording, const SignalOpener& open,
                                        const Task& task) {
    std::vector<SignalPtr> phases;
    const Channel* first = nullptr;
    for (const Channel& channel : recording.channels) {
        if (!isCurrent(channel) ||
            (first != nullptr && (channel.rate != first->rate || channel.samples != first->samples)))
            continue;
        first = &channel;
        phases.push_back(open(recording, channel));
    }
    if (first == nullptr)
        return {};
    return currentFindings(phases, recording.labelledSpan(*first), recording.number(column::rpm), task);
}

Diagnosis byOrders(const Recording& recording, const SignalOpener& open, const Task& task) {
    const std::vector<const Channel*> channels = channelsToJudge(recording);
    if (isCurrent(*channels[0]))
        return {.sentence = Tr::tr("A bearing is judged by its vibration, and this is a current.")};
    Machine machine{recording.number(column::rpm), {}, static_cast<int>(recording.number(column::teeth))};
    if (machine.rpm <= 0)
        throw Error(Tr::tr("the speed is unknown; give the rpm, or choose a trained model"));
    if (!recording.value(column::bearing).isEmpty())
        machine.bearing = bearingNamed(recording.value(column::bearing));
    // A fault may show in one direction only. The first channel speaks unless a later one names a fault.
    std::optional<Diagnosis> first;
    for (const Channel* channel : channels) {
        Diagnosis diagnosis =
            diagnoseByOrders(*open(recording, *channel), recording.labelledSpan(*channel), machine, task);
        diagnosis.channel = recording.channels.size() > 1 ? channel->name : QString();
        if (!machine.bearing || faultSiteNames().contains(diagnosis.verdict))
            return diagnosis;
        if (!first)
            first = std::move(diagnosis);
    }
    return first.value();
}

Spectrum levelOf(const Fingerprint& fingerprint, const TrainedModel& model) {
    const size_t bins = fingerprint.values.size() / model.channels.size();
    Spectrum level{model.rate / 2 / fingerprintBins};
    for (size_t bin = 0; bin < bins; ++bin)
        level.values.push_back(fingerprint.values[bin] * 10 / std::log(10.0F));
    return level;
}

Diagnosis byModel(const Recording& recording, const SignalOpener& open, const TrainedModel& model,
                  const QStringList& roles, const Task& task) {
    if (roles.size() != model.channels.size() ||
        (roles.size() > 1 && !std::ranges::all_of(roles, [&](const QString& role) {
             return recording.findChannel(role) != nullptr;
         })))
        throw Error(Tr::tr("the model reads the channels %1; choose as many").arg(model.channels.join(", ")));
    const FeatureKind kind = modelNamed(model.model).features;
    const WindowSet set = windowsFor(recording, roles, model.rate, model.length, kind);
    QStringList names;
    for (const Channel& channel : set.recordings[0].channels) {
        if (channel.flags.contains("constant"))
            return {.sentence = Tr::tr("The channel is constant. Check the sensor."),
                    .channel = channel.name};
        names << channel.name;
    }
    std::vector<int> windows(std::min(std::ssize(set.windows), mostJudgedWindows));
    for (size_t index = 0; index < windows.size(); ++index)
        windows[index] = static_cast<int>(index * set.windows.size() / windows.size());
    Grid scores = classScores(model, set, windows, open, task);

    Diagnosis diagnosis{.channel = recording.channels.size() > 1 ? names.join(", ") : QString(),
                        .seconds = {set.windows.front().start, set.windows.back().start + set.duration()},
                        .timeline = {model.classes}};
    std::vector<double> means(scores.columns);
    for (int row = 0; row < scores.rows; ++row) {
        diagnosis.timeline.starts.push_back(set.windows[windows[row]].start);
        const auto& probabilities = diagnosis.timeline.probabilities.emplace_back(
            probabilitiesOf(scores.row(row), model.temperature));
        for (int label = 0; label < scores.columns; ++label)
            means[label] += probabilities[label] / scores.rows;
    }
    const auto label = static_cast<int>(std::ranges::max_element(means) - means.begin());
    const Fingerprint fingerprint = fingerprintOf(set, windows, kind, open);
    if (fingerprint.values.size() != model.training[0].values.size())
        throw Error(Tr::tr("the model file %1 is damaged or cut short").arg(model.path));
    const Likeness like = likeness(fingerprint, label, model.training);
    if (kind != FeatureKind::Orders && like.nearest != nullptr) {
        diagnosis.level = levelOf(fingerprint, model);
        diagnosis.knownLevel = levelOf(*like.nearest, model);
    }
    const QString title = modelNamed(model.model).title;
    const QString percent = formatNumber(100 * means[label], 3);
    diagnosis.findings.push_back(
        {"novelty", std::min(like.novelty, 1e6), like.novelty > 1,
         Tr::tr("Its distance from the training recordings of “%1” is %2 times what that class allows.")
             .arg(model.classes[label], formatNumber(std::min(like.novelty, 1e6), 2))});
    if (!(like.novelty <= 1)) {
        diagnosis.sentence =
            Tr::tr("The recording is unlike those that %1 was trained on, so its guess of “%2” does "
                   "not count. It may be another machine, fault or working condition, or noise.")
                .arg(title, model.classes[label]);
    } else if (means[label] < leastConfidence) {
        diagnosis.sentence =
            Tr::tr("%1 does not settle on a class: the likeliest, “%2”, has %3%. The timeline shows "
                   "whether the state changes.")
                .arg(title, model.classes[label], percent);
    } else {
        diagnosis.verdict = model.classes[label];
        diagnosis.confidence = means[label];
        diagnosis.sentence =
            Tr::tr("%1 names “%2”, with a mean probability of %3% over %4 windows, and the recording "
                   "is like its training recordings of that class.")
                .arg(title, model.classes[label], percent, QString::number(scores.rows));
    }
    if (model.provenance["simulated"].toBool())
        diagnosis.sentence += ' ' + Tr::tr("The model was trained on simulated data.");
    return diagnosis;
}

std::vector<Diagnosed> diagnoseEach(size_t count,
                                    const std::function<void(size_t, Diagnosed&, const Task&)>& work,
                                    const Task& task) {
    std::vector<Diagnosed> results(count);
    std::atomic<int> done = 0;
    const auto one = [&](int64_t index) {
        try {
            work(index, results[index], count == 1 ? task : Task{task.stop});
        } catch (const std::exception& error) {
            results[index].failure = messageOf(error);
        }
        task.report(++done / static_cast<double>(count), results[index].name);
    };
    if (count == 1)
        one(0); // It then has all cores to itself.
    else
        parallelFor(static_cast<int64_t>(count), one, std::min(coreCount(), 4));
    return results;
}
} // namespace

QJsonObject Diagnosed::toJson() const {
    QJsonObject json = diagnosis.toJson();
    json["name"] = name;
    json["path"] = path;
    json["warnings"] = jsonArray(warnings);
    return json;
}

Diagnosis diagnose(Recording recording, const SignalOpener& open, const DiagnosisSettings& settings,
                   const Task& task) {
    Metadata columns = settings.columns;
    QStringList roles = settings.model ? settings.model->channels : QStringList();
    if (roles.size() > 1 && columns.contains(column::channel))
        roles = splitValues(columns.take(column::channel));
    const double recordedRpm = recording.number(column::rpm);
    applyColumns(recording, columns);
    if (recording.lacksRate())
        throw Error(missingRateMessage());
    Diagnosis diagnosis = settings.model ? byModel(recording, open, *settings.model, roles, task)
                                         : byOrders(recording, open, task);
    if (const double given = recording.number(column::rpm);
        recordedRpm > 0 && std::abs(given / recordedRpm - 1) > 0.03)
        diagnosis.findings.push_back({"recorded_rpm", recordedRpm, true,
                                      Tr::tr("The recording itself states %1 rpm, not %2.")
                                          .arg(formatNumber(recordedRpm), formatNumber(given))});
    std::ranges::copy(findingsOfCurrents(recording, open, task), std::back_inserter(diagnosis.findings));
    return diagnosis;
}

std::vector<Diagnosed> diagnoseFiles(const std::vector<ImportItem>& items, const ReadOptions& options,
                                     const DiagnosisSettings& settings, const Task& task) {
    const auto work = [&](size_t index, Diagnosed& result, const Task& own) {
        const ImportItem& item = items[index];
        result.name = result.path = item.path;
        if (!item.problem.isEmpty())
            throw Error(item.problem);
        LooseRecording file(item.path, options, own);
        applyColumns(file.recording(), item.columns);
        result.name = file.recording().title();
        result.warnings = file.recording().warnings;
        result.diagnosis = diagnose(
            file.recording(), [&](const Recording&, const Channel& channel) { return file.signal(channel); },
            settings, own);
    };
    std::vector<Diagnosed> results = diagnoseEach(items.size(), work, task);
    QMap<QString, int> namesakes;
    for (const Diagnosed& result : results)
        ++namesakes[result.name];
    for (size_t index = 0; index < results.size(); ++index) {
        Diagnosed& result = results[index];
        if (result.failure.startsWith(result.path + ": "))
            result.failure.remove(0, result.path.size() + 2);
        if (namesakes[result.name] > 1 && result.name != result.path)
            result.name = Tr::tr("%1 (%2, from %3 s)")
                              .arg(result.name, result.path, items[index].columns.value(column::start, "0"));
    }
    return results;
}

std::vector<Diagnosed> diagnoseRecordings(const Project& project, const std::vector<Recording>& recordings,
                                          const DiagnosisSettings& settings, const Task& task) {
    const auto work = [&](size_t index, Diagnosed& result, const Task& own) {
        result.name = recordings[index].title();
        result.diagnosis = diagnose(recordings[index], project.opener(), settings, own);
    };
    return diagnoseEach(recordings.size(), work, task);
}

} // namespace bogie
