#include "core/study/feature_file.h"

#include "core/base/hash.h"
#include "core/base/parallel.h"
#include "core/dsp/noise.h"
#include "core/dsp/resample.h"

#include <QFile>
#include <QFloat16>

#include <algorithm>
#include <map>
#include <mutex>
#include <random>

namespace bogie {

namespace {
/// A window's own seed. It changes neither when other recordings join the study nor with the test samples.
uint64_t seedOf(const WindowSet& set, const Window& window, uint32_t purpose) {
    const uint32_t content =
        hashOf({{"name", set.recordings[window.recording].name}}).left(8).toUInt(nullptr, 16);
    return (uint64_t(content) << 32U) + uint64_t(std::llround(window.start * set.rate)) * 1009 + purpose;
}

/// For each of the windows, the unbroken stretch of them that it lies in.
std::vector<Excerpt> unbrokenStretches(const WindowSet& set, const std::vector<int>& windows) {
    std::vector<Excerpt> stretches;
    stretches.reserve(windows.size());
    for (const int window : windows)
        stretches.push_back(plainExcerpt(set, set.windows[window]));
    const auto joined = [&](size_t next) {
        const Window& before = set.windows[windows[next - 1]];
        const Window& after = set.windows[windows[next]];
        return before.recording == after.recording && after.start - before.start < 1.5 * set.duration() &&
               std::ranges::none_of(set.recordings[after.recording].channels, [&](const Channel& channel) {
                   return channel.hasGapIn(
                       WindowSet::samplesOf(channel, before.start, after.start + set.duration()));
               });
    };
    for (size_t next = 1; next < windows.size(); ++next)
        if (joined(next))
            stretches[next].from = stretches[next - 1].from;
    for (size_t next = windows.size(); next-- > 1;)
        if (joined(next))
            stretches[next - 1].to = stretches[next].to;
    return stretches;
}

Excerpt augmented(const WindowSet& set, const Window& window, const Excerpt& stretch,
                  const Augmentation& augmentation, int copy) {
    std::mt19937_64 generator(seedOf(set, window, copy + 1)); // Test noise has purpose 0.
    const auto between = [&](double low, double high) {
        return low + (high - low) * std::uniform_real_distribution()(generator);
    };
    const double duration = std::min(set.duration() * (1 + between(-augmentation.speed, augmentation.speed)),
                                     stretch.to - stretch.from);
    const double reach = augmentation.shift * set.duration();
    const double latest = stretch.to - duration;
    const double from = between(std::min(std::max(window.start - reach, stretch.from), latest),
                                std::min(window.start + reach, latest));
    Excerpt excerpt{window.recording, from, from + duration, std::nullopt, augmentation.gain};
    if (between(0, 1) < augmentation.noiseShare)
        excerpt.snr = between(-10, 20);
    excerpt.seed = generator();
    return excerpt;
}

std::vector<SignalPtr> openChannels(const Recording& recording, const SignalOpener& open) {
    std::vector<SignalPtr> channels;
    channels.reserve(recording.channels.size());
    for (const Channel& channel : recording.channels)
        channels.push_back(open(recording, channel));
    return channels;
}

std::vector<Grid> planesOf(const WindowSet& set, const Excerpt& excerpt, FeatureKind kind,
                           const std::vector<SignalPtr>& channels) {
    // Orders mean the same at any rate, so there a recording keeps the resonances that its own rate holds.
    const Recording& recording = set.recordings[excerpt.recording];
    const double rate = kind == FeatureKind::Orders ? recording.channels[0].rate : set.rate;
    const int64_t length = std::llround(set.duration() * rate);
    std::mt19937_64 generator(excerpt.seed);
    WindowSamples window;
    for (size_t plane = 0; plane < channels.size(); ++plane) {
        const Range range =
            WindowSet::samplesOf(set.recordings[excerpt.recording].channels[plane], excerpt.from, excerpt.to);
        std::vector<float> samples(range.size());
        channels[plane]->readPadded(range.first, samples);
        // Each window is resampled alone, so that no filter carries test samples into training.
        window.push_back(resample(samples, length));
        if (excerpt.snr)
            addNoise(window.back(), *excerpt.snr, generator());
        const auto gain = static_cast<float>(
            std::pow(10, std::uniform_real_distribution(-1.0, 1.0)(generator) * excerpt.gain / 20));
        for (float& sample : window.back())
            sample *= gain;
    }
    return featuresOf(kind, std::move(window), rate,
                      kind == FeatureKind::Orders ? knownMachine(recording) : Machine());
}
} // namespace

Excerpt plainExcerpt(const WindowSet& set, const Window& window) {
    return {window.recording, window.start, window.start + set.duration()};
}

std::vector<Excerpt> testExcerpts(const WindowSet& set, std::optional<double> snr) {
    std::vector<Excerpt> excerpts;
    for (const Window& window : set.windows) {
        excerpts.push_back(plainExcerpt(set, window));
        excerpts.back().snr = snr;
        excerpts.back().seed = seedOf(set, window, 0);
    }
    return excerpts;
}

std::vector<Excerpt> trainingExcerpts(const WindowSet& set, const TrainingSet& training) {
    const std::vector<Excerpt> stretches = unbrokenStretches(set, training.windows);
    const Augmentation& augmentation = training.recipe.augmentation;
    std::vector<Excerpt> excerpts;
    for (int copy = 0; copy < augmentation.copies; ++copy) {
        for (size_t index = 0; index < stretches.size(); ++index) {
            const Window& window = set.windows[training.windows[index]];
            excerpts.push_back(augmentation.any()
                                   ? augmented(set, window, stretches[index], augmentation, copy)
                                   : plainExcerpt(set, window));
        }
    }
    for (const int window : training.validation)
        excerpts.push_back(plainExcerpt(set, set.windows[window]));
    return excerpts;
}

std::vector<Grid> excerptFeatures(const WindowSet& set, const Excerpt& excerpt, FeatureKind kind,
                                  const SignalOpener& open) {
    return planesOf(set, excerpt, kind, openChannels(set.recordings[excerpt.recording], open));
}

std::array<int, 3> featureShape(const WindowSet& set, FeatureKind kind) {
    const Grid plane = featuresOf(kind, {std::vector<float>(set.length)}, set.rate,
                                  kind == FeatureKind::Orders ? knownMachine(set.recordings[0]) : Machine())
                           .front();
    return {set.planes(), plane.rows, plane.columns};
}

void writeFeatureFile(const QString& path, const WindowSet& set, const std::vector<Excerpt>& excerpts,
                      FeatureKind kind, const SignalOpener& open, const Task& task) {
    const QByteArray signature = "bogie-features-1";
    QFile file(path);
    std::mutex writing;
    const auto writeAt = [&](int64_t offset, const void* bytes, int64_t count) {
        const std::scoped_lock lock(writing);
        if (!file.isOpen() || !file.seek(offset) ||
            file.write(static_cast<const char*>(bytes), count) != count)
            throw Error(Tr::tr("cannot write %1: %2").arg(path, qt_error_string(errno)));
    };
    file.open(QIODevice::WriteOnly | QIODevice::Unbuffered);
    writeAt(0, signature.constData(), signature.size());

    // A job is some rows of one recording, which it opens once.
    std::vector<std::vector<int64_t>> jobs;
    std::map<int, size_t> openJob;
    for (int64_t row = 0; row < std::ssize(excerpts); ++row) {
        const auto job = openJob.find(excerpts[row].recording);
        if (job == openJob.end() || jobs[job->second].size() >= 256) {
            openJob[excerpts[row].recording] = jobs.size();
            jobs.emplace_back();
        }
        jobs[openJob[excerpts[row].recording]].push_back(row);
    }
    parallelFor(std::ssize(jobs), [&](int64_t job) {
        const std::vector<SignalPtr> channels =
            openChannels(set.recordings[excerpts[jobs[job][0]].recording], open);
        std::vector<qfloat16> halves;
        for (const int64_t row : jobs[job]) {
            task.throwIfCancelled();
            halves.clear();
            for (const Grid& plane : planesOf(set, excerpts[row], kind, channels)) {
                halves.resize(halves.size() + plane.values.size());
                qFloatToFloat16(&halves[halves.size() - plane.values.size()], plane.values.data(),
                                std::ssize(plane.values));
            }
            writeAt(signature.size() + row * 2 * std::ssize(halves), halves.data(), 2 * std::ssize(halves));
        }
    });
}

} // namespace bogie
