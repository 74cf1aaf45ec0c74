#include "core/base/text.h"
#include "core/dsp/scalogram.h"
#include "core/dsp/spectrogram.h"
#include "core/report/view_context.h"
#include "core/study/features.h"

#include <algorithm>
#include <utility>

namespace bogie {

namespace {
/// For a coarse picture of a filtered signal, whose extremes have no pyramid: a short stretch of some
/// buckets.
std::vector<MinMax> sampledExtremes(const Signal& signal, Range range, const Task& task) {
    constexpr int buckets = 48;
    std::vector<MinMax> extremes;
    for (int bucket = 0; bucket < buckets; ++bucket) {
        task.throwIfCancelled();
        const int64_t first = partStart(range, bucket, buckets);
        extremes.push_back(extremesOf(signal.samples({first, std::min(first + 2048, range.last)})));
    }
    return extremes;
}

Series waveformSeries(const ViewContext& context, const Signal& signal, Range range) {
    Series series;
    const int width = context.request.width;
    if (range.size() <= 2L * width) {
        const Range wider{std::max<int64_t>(range.first - 1, 0),
                          std::min(range.last + 1, signal.size())}; // So that the line reaches the edges.
        for (const float sample : signal.samples(wider)) {
            series.x.push_back(static_cast<double>(wider.first + std::ssize(series.y)) / signal.rate());
            series.y.push_back(sample);
        }
        series.style = 8 * range.size() < width ? Series::Style::LineAndPoints : Series::Style::Line;
        return series;
    }
    const std::vector<MinMax> buckets = context.request.coarse ? sampledExtremes(signal, range, context.task)
                                                               : signal.extremes(range, width, context.task);
    for (int bucket = 0; bucket < width; ++bucket) {
        const MinMax extremes = buckets[bucket * buckets.size() / width];
        const double time =
            static_cast<double>(partStart(range, 2L * bucket + 1, 2L * width)) / signal.rate();
        series.x.insert(series.x.end(), 2, time);
        // Alternating the order keeps the strokes between the buckets short.
        for (const bool high : {bucket % 2 == 0, bucket % 2 != 0})
            series.y.push_back(extremes.empty() ? NAN : (high ? extremes.high : extremes.low));
    }
    return series;
}

int mapColumns(const ViewRequest& request, Range range) {
    // Each coarse column of a long range may cost a seek on the disk.
    const int coarseColumns = range.size() > 4'000'000 ? 24 : 96;
    return static_cast<int>(
        std::clamp<int64_t>(request.coarse ? coarseColumns : request.width, 1, range.size()));
}

FrequencyAxis frequencyRows(const ViewContext& context, double lowest, double highest, bool logarithmic,
                            int rows) {
    const Band chosen = context.settings.frequencies;
    const FrequencyAxis axis{std::max(chosen.low, lowest),
                             chosen.high > 0 ? std::min(chosen.high, highest) : highest, rows, logarithmic};
    if (!(axis.low < axis.high))
        throw Error(Tr::tr("the chosen frequencies lie outside %1 to %2 Hz")
                        .arg(formatNumber(lowest, 4), formatNumber(highest, 6)));
    return axis;
}

void setAmplitudeMap(ViewContext& context, Grid amplitudes, Range range, const FrequencyAxis& axis,
                     const QString& axisLabel) {
    const bool decibels = !context.settings.linearMaps;
    const double peak = std::max(extremesOf(amplitudes.values).high, 1e-30F);
    Axis scale{context.quantity(Tr::tr("Amplitude"), decibels), 0, peak};
    if (decibels) {
        for (float& value : amplitudes.values)
            value = 20 * std::log10(std::max(value, 1e-30F));
        scale.high = 20 * std::log10(peak);
        scale.low = scale.high - context.settings.dynamicRange;
    }
    const double rate = context.first().channel().rate;
    const double halfColumn = static_cast<double>(range.size()) / amplitudes.columns / 2;
    context.figure.map = HeatMap{std::move(amplitudes),
                                 (static_cast<double>(range.first) + halfColumn - 0.5) / rate,
                                 (static_cast<double>(range.last) - halfColumn - 0.5) / rate,
                                 axis.low,
                                 axis.high,
                                 scale};
    context.figure.y = {axisLabel, axis.low, axis.high, axis.logarithmic};
}

/// Within √2 deviations of either end of the recording, a wavelet reaches past it.
void addConeOfInfluence(ViewContext& context, const FrequencyAxis& axis, double duration) {
    Series cone{{}, neutralColour};
    for (const bool atStart : {true, false}) {
        for (int step = 0; step < axis.rows; ++step) {
            const double frequency = axis.frequency(atStart ? axis.rows - 1 - step : step);
            const double reach =
                std::min(std::sqrt(2.0) * morletDeviation(frequency, context.settings.omega), duration / 2);
            cone.x.push_back(atStart ? reach : duration - reach);
            cone.y.push_back(frequency);
        }
        context.figure.series.push_back(std::exchange(cone, {{}, neutralColour}));
    }
}
} // namespace

void drawWaveform(ViewContext& context) {
    for (const TracePtr& trace : context.request.traces) {
        const Range range = trace->signal()->between(context.request.from, context.request.to);
        Series series = range.size() > 0 ? waveformSeries(context, *trace->signal(), range) : Series();
        series.name = context.legendName(*trace);
        series.colour = static_cast<int>(context.figure.series.size());
        context.figure.series.push_back(std::move(series));
    }
    context.figure.y.label = context.quantity(Tr::tr("Amplitude"), false);
    context.figure.fitY();
}

void drawSpectrogram(ViewContext& context) {
    const ViewSettings& settings = context.settings;
    const SignalPtr signal = context.first().signal();
    const Range range = context.rangeOf(context.first());
    // By default, about as many frames across as bins upward.
    const int64_t frame =
        settings.frame > 0
            ? std::llround(settings.frame)
            : std::clamp<int64_t>(
                  powerOfTwoAtLeast(std::llround(std::sqrt(2.0 * static_cast<double>(range.size())))), 32,
                  2048);
    const double binWidth = signal->rate() / static_cast<double>(frame);
    const FrequencyAxis axis =
        frequencyRows(context, settings.logFrequency ? binWidth : 0, signal->rate() / 2,
                      settings.logFrequency, std::clamp(context.request.height, 16, 1200));
    setAmplitudeMap(context,
                    spectrogram(*signal, range, mapColumns(context.request, range), axis,
                                {settings.taper, frame, settings.overlap, context.request.coarse},
                                context.task),
                    range, axis, Tr::tr("Frequency (Hz)"));
    context.addNote(Tr::tr("%1, %2 samples, %3 Hz")
                        .arg(taperNames()[static_cast<int>(settings.taper)], QString::number(frame),
                             formatNumber(binWidth, 3)));
}

void drawScalogram(ViewContext& context) {
    const ViewSettings& settings = context.settings;
    const SignalPtr signal = context.first().signal();
    const Range range = context.rangeOf(context.first());
    const double highest = 0.45 * signal->rate();
    // The longest wavelet bounds the memory and must fit the recording.
    const double longest = std::min(settings.frequencies.low > 0 ? 65536.0 : 150 * settings.omega,
                                    static_cast<double>(signal->size()) / 4);
    FrequencyAxis axis = frequencyRows(
        context, std::min(signal->rate() * morletDeviation(1, settings.omega) / longest, highest / 2),
        highest, !settings.linearScalogram, 2);
    // Rows within a sixth of a wavelet's bandwidth keep a tone between two of them within 0.4% of its
    // amplitude.
    axis.rows =
        axis.logarithmic
            ? static_cast<int>(std::clamp(6 * settings.omega * std::log(axis.high / axis.low), 64.0, 1200.0))
            : 256;
    axis.rows = context.request.coarse ? std::max(axis.rows / 4, 16) : axis.rows;
    setAmplitudeMap(context,
                    scalogram(*signal, range, mapColumns(context.request, range), axis,
                              {settings.omega, context.request.coarse}, context.task),
                    range, axis, Tr::tr("Frequency (Hz)"));
    context.addNote(Tr::tr("Morlet, ω₀ = %1").arg(settings.omega));
    if (settings.cone)
        addConeOfInfluence(context, axis, signal->duration());
}

void drawOrderMap(ViewContext& context) {
    const Trace& trace = context.first();
    const Range range = context.rangeOf(trace);
    const std::shared_ptr<const ShaftAngle> angle = trace.shaftAngle(context.task);
    const SignalPtr turning = angleSampled(trace.signal(), range, angle);
    if (turning->duration() < 2)
        throw Error(Tr::tr("an order map needs at least two turns of the shaft"));
    const double turnsPerFrame = std::clamp(std::round(turning->duration() / 12), 1.0, 8.0);
    const FrequencyAxis axis{0, highestOrder(context, turning->rate()),
                             std::clamp(context.request.height, 16, 1200)};
    const int frames = static_cast<int>(std::min<double>(context.request.coarse ? 16 : context.request.width,
                                                         6 * turning->duration() / turnsPerFrame));
    const SpectrogramSettings settings{
        context.settings.taper,
        std::clamp<int64_t>(std::llround(turnsPerFrame * turning->rate()), 16, 1 << 18), 0.5,
        context.request.coarse};
    const Grid byAngle = spectrogram(*turning, turning->all(), frames, axis, settings, context.task);

    // Equal steps of angle are unequal steps of time. Each column takes the peak of the frames that it
    // covers.
    Grid byTime(axis.rows, mapColumns(context.request, range));
    const double firstTurn = angle->turnsAt(static_cast<double>(range.first) / trace.channel().rate);
    const auto frameAt = [&](int column) {
        const double turns = angle->turnsAt(static_cast<double>(partStart(range, column, byTime.columns)) /
                                            trace.channel().rate) -
                             firstTurn;
        return std::clamp(static_cast<int>(turns / turning->duration() * frames), 0, frames - 1);
    };
    for (int column = 0; column < byTime.columns; ++column)
        for (int frame = frameAt(column), last = frameAt(column + 1); frame <= last; ++frame)
            for (int row = 0; row < axis.rows; ++row)
                byTime.at(row, column) = std::max(byTime.at(row, column), byAngle.at(row, frame));
    setAmplitudeMap(context, std::move(byTime), range, axis, Tr::tr("Order"));
    context.addNote(Tr::tr("%1 turns a frame").arg(turnsPerFrame));
}

void drawNetworkInput(ViewContext& context) {
    const SignalPtr signal = context.first().signal();
    const int64_t length = std::llround(context.settings.networkWindow * signal->rate());
    if (length < 32 || length > signal->size())
        throw Error(
            Tr::tr("a window of %1 s does not fit this recording").arg(context.settings.networkWindow));
    const int64_t first = std::min(context.rangeOf(context.first()).first, signal->size() - length);
    std::vector<float> samples(length);
    signal->readPadded(first, samples);
    const double from = static_cast<double>(first) / signal->rate();
    const Figure image =
        networkImageFigure(featuresOf(FeatureKind::Spectrogram, {samples}, signal->rate()).front(),
                           FeatureKind::Spectrogram, signal->rate(), length, from, Tr::tr("Input value"));
    context.figure = {context.figure.title,
                      Tr::tr("128 × 128, as in a one-channel study"),
                      image.x,
                      image.y,
                      {},
                      image.map};
}

Figure networkImageFigure(Grid image, FeatureKind kind, double rate, int64_t length, double from,
                          const QString& quantity) {
    FrequencyAxis axis = featureAxis(kind, rate, length);
    const double bottom = axis.frequency(-0.5);
    const double top = axis.frequency(axis.rows - 0.5);
    // An image may be coarser than the input, as an attention map is.
    const double rowsEach = static_cast<double>(axis.rows) / image.rows;
    const auto [start, end] = featureTimes(kind, rate, length);
    const double halfColumn = (end - start) / image.columns / 2;
    const MinMax range = extremesOf(image.values);
    Figure figure{{},
                  {},
                  {Tr::tr("Time (s)"), from + start, from + end},
                  {Tr::tr("Frequency (Hz)"), bottom, top, axis.logarithmic}};
    figure.map = HeatMap{std::move(image),
                         from + start + halfColumn,
                         from + end - halfColumn,
                         axis.frequency(rowsEach / 2 - 0.5),
                         axis.frequency(axis.rows - 0.5 - rowsEach / 2),
                         {quantity, std::min(range.low, 0.0F), std::max(range.high, 1e-6F)}};
    return figure;
}

} // namespace bogie
