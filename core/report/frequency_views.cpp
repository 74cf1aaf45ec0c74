#include "core/base/text.h"
#include "core/dsp/kurtogram.h"
#include "core/machine/catalogue.h"
#include "core/machine/fault_lines.h"
#include "core/report/view_context.h"

#include <algorithm>

namespace bogie {

namespace {
using SpectrumMaker = std::function<Spectrum(const Trace&, Range, const SpectrumSettings&)>;

/// Adds a curve for each trace, and returns where the longest ends. `decibelFactor` is 0 for a linear scale.
double addCurves(ViewContext& context, float decibelFactor, const SpectrumMaker& make) {
    SpectrumSettings settings{context.settings.taper, std::llround(context.settings.segment)};
    if (context.request.coarse)
        settings = {settings.taper, settings.segment > 0 ? std::min<int64_t>(settings.segment, 32768) : 32768,
                    4};
    double end = 0;
    for (const TracePtr& trace : context.request.traces) {
        Spectrum spectrum = make(*trace, context.rangeOf(*trace), settings);
        end = std::max(end, spectrum.step * static_cast<double>(spectrum.values.size() - 1));
        if (context.figure.series.empty() && spectrum.segments > 1 && !context.request.coarse)
            context.addNote(Tr::tr("mean of %1 segments").arg(spectrum.segments));
        const float floor = std::max(
            extremesOf(spectrum.values).high * std::pow(10.0F, -140 / std::max(decibelFactor, 1.0F)), 1e-37F);
        for (size_t bin = 0; decibelFactor > 0 && bin < spectrum.values.size(); ++bin)
            spectrum.values[bin] = decibelFactor * std::log10(std::max(spectrum.values[bin], floor));
        Series& series = context.figure.series.emplace_back(
            Series{context.legendName(*trace), static_cast<int>(context.figure.series.size())});
        series.dense = std::make_shared<Spectrum>(std::move(spectrum));
    }
    return end;
}

void setAxes(ViewContext& context, const QString& xLabel, Band shown, const QString& yLabel) {
    Figure& figure = context.figure;
    const bool logarithmic = context.settings.logFrequency && context.request.view != View::Cepstrum;
    figure.x = {xLabel,
                logarithmic ? std::max({shown.low, 4 * figure.series[0].dense->step, shown.high / 1e4})
                            : shown.low,
                shown.high, logarithmic};
    if (!(figure.x.low < figure.x.high))
        throw Error(Tr::tr("the chosen frequencies lie above half the sample rate"));
    figure.y.label = yLabel;
    figure.fitY();
}

Band chosenFrequencies(const ViewContext& context, double end) {
    const Band chosen = context.settings.frequencies;
    return {chosen.low, chosen.high > 0 ? std::min(chosen.high, end) : end};
}

std::vector<FaultLine> linesOf(ViewContext& context) {
    const Recording& recording = context.first().recording();
    std::optional<Bearing> bearing;
    try {
        if (recording.metadata.contains(column::bearing))
            bearing = bearingNamed(recording.value(column::bearing));
    } catch (const Error&) {
        context.addNote(Tr::tr("bearing %1 is not in the catalogue").arg(recording.value(column::bearing)));
    }
    return faultLines(bearing, static_cast<int>(std::clamp(recording.number(column::teeth), 0.0, 1e4)));
}

double shaftOf(const ViewContext& context) {
    return context.first().shaftFrequency(context.rangeOf(context.first()), context.task);
}

/// `place` turns an order into a position on the x axis.
void addMarkers(ViewContext& context, const std::vector<FaultLine>& lines,
                const std::function<double(double order)>& place) {
    int colour = 1;
    for (const FaultLine& line : lines)
        if (context.settings.markers && std::isfinite(place(line.order)) && place(line.order) > 0)
            context.figure.markers.push_back(
                {place(line.order), line.name, line.order == 1 ? neutralColour : colour++});
}

void addFrequencyMarkers(ViewContext& context, const std::vector<FaultLine>& lines) {
    addMarkers(context, lines, [shaft = shaftOf(context)](double order) { return order * shaft; });
}

/// 0 if the speed or the bearing is unknown.
double highestBearingFrequency(const ViewContext& context, const std::vector<FaultLine>& lines) {
    const auto inner = std::ranges::find(lines, faultLineName(FaultSite::Inner), &FaultLine::name);
    return inner == lines.end() ? 0 : inner->order * shaftOf(context);
}

std::optional<Band> chosenBand(const ViewContext& context) {
    const Band band = context.settings.envelopeBand;
    if (band.low <= 0 && band.high <= 0)
        return std::nullopt;
    return Band{band.low, band.high > 0 ? band.high : context.first().channel().rate / 2};
}

QString bandText(Band band) {
    return Tr::tr("%1 to %2 Hz").arg(formatNumber(band.low, 4), formatNumber(band.high, 4));
}
} // namespace

double highestOrder(const ViewContext& context, double samplesPerTurn) {
    const double chosen = context.settings.highestOrder;
    const double teeth = context.first().recording().number(column::teeth);
    return std::min(chosen > 0 ? chosen : std::max(30.0, 4.5 * teeth), samplesPerTurn / 2);
}

void drawSpectrum(ViewContext& context) {
    const bool decibels = context.settings.decibels;
    const double end = addCurves(context, decibels ? 20 : 0,
                                 [&](const Trace& trace, Range range, const SpectrumSettings& settings) {
                                     return amplitudeSpectrum(*trace.signal(), range, settings, context.task);
                                 });
    setAxes(context, Tr::tr("Frequency (Hz)"), chosenFrequencies(context, end),
            context.quantity(Tr::tr("Amplitude"), decibels));
    addFrequencyMarkers(context, linesOf(context));
}

void drawPsd(ViewContext& context) {
    const bool decibels = context.settings.decibels;
    const double end = addCurves(context, decibels ? 10 : 0,
                                 [&](const Trace& trace, Range range, const SpectrumSettings& settings) {
                                     return powerDensity(*trace.signal(), range, settings, context.task);
                                 });
    setAxes(context, Tr::tr("Frequency (Hz)"), chosenFrequencies(context, end),
            context.quantity(Tr::tr("PSD"), decibels, "²/Hz"));
}

void drawEnvelope(ViewContext& context) {
    const bool decibels = context.settings.decibels;
    const std::vector<FaultLine> lines = linesOf(context);
    const double highestFault = highestBearingFrequency(context, lines);
    const std::optional<Band> chosen = chosenBand(context);
    Range examined = context.rangeOf(context.first());
    examined.last = context.request.coarse ? std::min(examined.last, examined.first + 16384) : examined.last;
    const Band band =
        chosen ? *chosen : proposeBand(*context.first().signal(), examined, highestFault, context.task);
    context.addNote(
        (chosen ? Tr::tr("band %1") : Tr::tr("band %1, proposed by the kurtogram")).arg(bandText(band)));
    context.figure.band = band;
    const double end = addCurves(
        context, decibels ? 20 : 0, [&](const Trace& trace, Range range, const SpectrumSettings& settings) {
            return envelopeSpectrum(*trace.signal(), range, band, settings, context.task);
        });
    setAxes(context, Tr::tr("Frequency (Hz)"),
            {0, std::min(end, highestFault > 0 ? 3.5 * highestFault : 1000)},
            context.quantity(Tr::tr("Amplitude"), decibels));
    addFrequencyMarkers(context, lines);
}

void drawKurtogram(ViewContext& context) {
    const SignalPtr signal = context.first().signal();
    const Range range = context.rangeOf(context.first());
    Kurtogram result = kurtogram(
        *signal, range, narrowestBand(signal->rate(), highestBearingFrequency(context, linesOf(context))),
        context.task);
    const double nyquist = signal->rate() / 2;
    const int rows = result.kurtosis.rows;
    Figure& figure = context.figure;
    figure.x = {Tr::tr("Frequency (Hz)"), 0, nyquist};
    figure.y = {Tr::tr("Bandwidth (Hz)"), -0.5, rows - 0.5};
    figure.y.reversed = true;
    for (int row = 0; row < rows; ++row)
        figure.y.categories << formatNumber(nyquist / static_cast<double>(kurtogramParts(row)), 3);
    const double halfCell = nyquist / result.kurtosis.columns / 2;
    const Axis scale{Tr::tr("Spectral kurtosis"), 0, std::max(extremesOf(result.kurtosis.values).high, 0.5F)};
    figure.map = HeatMap{std::move(result.kurtosis), halfCell, nyquist - halfCell, 0, rows - 1.0, scale};
    figure.band = result.best;
    if (range.size() > longestSegment)
        context.addNote(Tr::tr("of its middle %1 s").arg(formatNumber(longestSegment / signal->rate(), 3)));
    context.addNote(
        Tr::tr("proposes %1, kurtosis %2").arg(bandText(result.best), formatNumber(result.bestKurtosis, 3)));
}

void drawCepstrum(ViewContext& context) {
    const double end =
        addCurves(context, 0, [&](const Trace& trace, Range range, const SpectrumSettings& settings) {
            Spectrum result = cepstrum(*trace.signal(), range, settings, context.task);
            result.step *= 1000;
            return result;
        });
    // The lowest quefrencies hold the shape of the spectrum, and would dwarf the periods.
    const double shaft = shaftOf(context);
    setAxes(context, Tr::tr("Quefrency (ms)"),
            {std::min(24 * context.figure.series[0].dense->step, end / 4),
             std::min(end, shaft > 0 ? 3200 / shaft : 200)},
            Tr::tr("Cepstrum (Np)"));
    addMarkers(context, linesOf(context), [shaft](double order) { return 1000 / (order * shaft); });
}

void drawOrders(ViewContext& context) {
    const bool decibels = context.settings.decibels;
    const double end = addCurves(
        context, decibels ? 20 : 0, [&](const Trace& trace, Range range, const SpectrumSettings& settings) {
            const SignalPtr turning = angleSampled(trace.signal(), range, trace.shaftAngle(context.task));
            return amplitudeSpectrum(*turning, turning->all(), settings, context.task);
        });
    setAxes(context, Tr::tr("Order"), {0, highestOrder(context, 2 * end)},
            context.quantity(Tr::tr("Amplitude"), decibels));
    addMarkers(context, linesOf(context), [](double order) { return order; });
}

} // namespace bogie
