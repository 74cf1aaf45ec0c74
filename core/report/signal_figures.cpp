#include "core/base/text.h"
#include "core/report/view_context.h"

#include <algorithm>

namespace bogie {

namespace {
void shadeGapsAndNotes(ViewContext& context) {
    const Channel& channel = context.first().channel();
    const Range range = context.rangeOf(context.first());
    if (channel.hasGapIn(range) && !runsAlongTime(context.request.view))
        context.addNote(Tr::tr("the region has gaps, bridged with its mean"));
    if (!runsAlongTime(context.request.view))
        return;
    std::vector<Shade>& shades = context.figure.shades;
    const double pixel = (context.figure.x.high - context.figure.x.low) / context.request.width;
    for (const Range gap : channel.gaps) {
        const double from = static_cast<double>(gap.first) / channel.rate;
        const double to = std::max(static_cast<double>(gap.last) / channel.rate, from + 2 * pixel);
        if (gap.overlaps(range) && !shades.empty() && from < shades.back().to + 4 * pixel)
            shades.back().to = to;
        else if (gap.overlaps(range))
            shades.push_back({from, to, shades.empty() ? Tr::tr("gap") : QString(), 3});
    }
    for (const Note& note : context.first().recording().notes)
        if (context.request.view == View::Waveform && note.to >= context.figure.x.low &&
            note.from <= context.figure.x.high)
            shades.push_back({note.from, note.to, note.text, 2});
}
} // namespace

Range ViewContext::rangeOf(const Trace& trace) const {
    const Range range = trace.signal()->between(request.from, request.to);
    if (range.size() < 1)
        throw Error(Tr::tr("%1 ends at %2 s, before this region")
                        .arg(trace.recording().name, formatNumber(trace.signal()->duration(), 4)));
    return range;
}

QString ViewContext::quantity(const QString& name, bool decibels, const QString& power) const {
    QStringList units;
    for (const TracePtr& trace : request.traces)
        units << (trace->channel().unit.isEmpty() ? Tr::tr("unit") : trace->channel().unit);
    units.removeDuplicates();
    const QString unit = units.join(", ");
    if (unit == Tr::tr("unit") && !decibels && power.isEmpty())
        return Tr::tr("%1 (file units)").arg(name);
    const bool compound = !power.isEmpty() && (unit.contains('/') || unit.contains(' '));
    return (decibels ? Tr::tr("%1 (dB re 1 %2)") : QString("%1 (%2)"))
        .arg(name, (compound ? '[' + unit + ']' : unit) + power);
}

QString ViewContext::legendName(const Trace& trace) const {
    QStringList parts;
    if (std::ranges::any_of(request.traces, [&](const TracePtr& other) {
            return other->recording().id != trace.recording().id;
        }))
        parts << trace.recording().title();
    if (std::ranges::any_of(request.traces, [&](const TracePtr& other) {
            return other->recording().id == trace.recording().id && other.get() != &trace;
        }))
        parts << trace.channel().role;
    return parts.join(", ");
}

void ViewContext::addNote(const QString& note) {
    figure.subtitle += (figure.subtitle.isEmpty() ? "" : "; ") + note;
}

bool ViewRequest::isSlow() const {
    double samples = 0;
    for (const TracePtr& trace : traces)
        samples +=
            std::min((to - from) * trace->channel().rate, static_cast<double>(trace->channel().samples));
    const bool filtering = settings.filter.low > 0 || settings.filter.high > 0;
    if (view == View::Kurtogram || view == View::NetworkInput || (view == View::Waveform && !filtering))
        return false;
    if (view == View::Waveform)
        return samples > 1e6;
    return samples > (runsAlongTime(view) ? 4e3 : 1e6);
}

Figure viewFigure(const ViewRequest& request, const Task& task) {
    request.settings.check();
    ViewContext context{request, request.settings, task};
    Figure& figure = context.figure;
    const Trace& first = context.first();
    figure.title = infoOf(request.view).title;
    if (context.legendName(first).isEmpty() || !canOverlay(request.view))
        figure.title += QString(" · %1 · %2").arg(first.recording().title(), first.channel().role);
    else if (first.recording().id == request.traces.back()->recording().id)
        figure.title += " · " + first.recording().title();
    else if (first.channel().role == request.traces.back()->channel().role)
        figure.title += " · " + first.channel().role;
    double duration = 0;
    for (const TracePtr& trace : request.traces)
        duration = std::max(duration, trace->signal()->duration());
    if (runsAlongTime(request.view))
        figure.x = {Tr::tr("Time (s)"), request.from, std::isfinite(request.to) ? request.to : duration};
    else if (request.view != View::NetworkInput)
        context.addNote(
            Tr::tr("%1 to %2 s")
                .arg(formatNumber(request.from, 5), formatNumber(std::min(request.to, duration), 5)));

    const std::array makers{drawWaveform, drawSpectrogram, drawScalogram,   drawOrderMap,
                            drawSpectrum, drawPsd,         drawEnvelope,    drawKurtogram,
                            drawCepstrum, drawOrders,      drawNetworkInput};
    makers.at(static_cast<size_t>(request.view))(context);
    shadeGapsAndNotes(context);
    const Band filter = request.settings.filter;
    if (filter.low > 0 || filter.high > 0)
        context.addNote(Tr::tr("filtered %1 to %2 Hz")
                            .arg(formatNumber(filter.low),
                                 formatNumber(filter.high > 0 ? filter.high : first.channel().rate / 2)));
    if (request.settings.detrend)
        context.addNote(Tr::tr("detrended"));
    if (request.coarse)
        context.addNote(Tr::tr("sharpening…"));
    return std::move(context.figure);
}

} // namespace bogie
