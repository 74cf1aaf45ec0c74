#pragma once

#include "core/report/signal_figures.h"

namespace bogie {

/// What the makers of the views share while they fill in one figure.
struct ViewContext {
    const ViewRequest& request;
    const ViewSettings& settings;
    const Task& task;
    Figure figure;

    const Trace& first() const { return *request.traces.front(); }
    /// The requested samples of a trace. Throws if there are none.
    Range rangeOf(const Trace& trace) const;
    /// As "Amplitude (g)" or "Amplitude (dB re 1 g)".
    QString quantity(const QString& name, bool decibels, const QString& power = {}) const;
    /// What tells a trace from the others in the legend. Empty if it is alone.
    QString legendName(const Trace& trace) const;
    void addNote(const QString& note);
};

void drawWaveform(ViewContext& context);
void drawSpectrogram(ViewContext& context);
void drawScalogram(ViewContext& context);
void drawOrderMap(ViewContext& context);
void drawNetworkInput(ViewContext& context);
void drawSpectrum(ViewContext& context);
void drawPsd(ViewContext& context);
void drawEnvelope(ViewContext& context);
void drawKurtogram(ViewContext& context);
void drawCepstrum(ViewContext& context);
void drawOrders(ViewContext& context);

/// The highest order that a trace's order views show.
double highestOrder(const ViewContext& context, double samplesPerTurn);

} // namespace bogie
