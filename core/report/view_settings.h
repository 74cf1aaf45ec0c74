#pragma once

#include "core/dsp/spectrum.h"

#include <QJsonObject>

namespace bogie {

enum class View {
    Waveform,
    Spectrogram,
    Scalogram,
    OrderMap,
    Spectrum,
    Psd,
    Envelope,
    Kurtogram,
    Cepstrum,
    Orders,
    NetworkInput
};

struct ViewInfo {
    View view;
    QString key; ///< For the command line and stored settings.
    QString title;
    QString explanation;
};
/// In the order of the enumeration.
std::vector<ViewInfo> allViews();
ViewInfo infoOf(View view);
View viewNamed(const QString& key);
/// Whether the x axis is time, and so is shared with the other such views.
bool runsAlongTime(View view);
/// Whether several recordings can lie over each other in one plot.
bool canOverlay(View view);

/// As the command line names them, in the order of the enumeration.
QStringList taperNames();

/// A number of 0 leaves the choice to the view.
struct ViewSettings {
    bool decibels = false; ///< For the spectra.
    bool linearMaps = false;
    bool logFrequency = false; ///< For the spectra and the spectrogram.
    bool linearScalogram = false;
    bool cone = true;
    bool markers = true;
    bool detrend = false;
    Taper taper = Taper::Hann;
    double frame = 0; ///< Samples, of the spectrogram.
    double overlap = 0.5;
    double segment = 0; ///< Samples, of the averaged spectra.
    double omega = 6;
    double dynamicRange = 60;
    Band frequencies;
    Band envelopeBand;
    Band filter;
    QString tachometer; ///< A channel of pulses, or of speed if its unit is rpm.
    double pulsesPerTurn = 1;
    double highestOrder = 0;
    double networkWindow = 0.1;

    /// Throws if a value is out of range.
    void check() const;
    QJsonObject toJson() const;
    static ViewSettings fromJson(const QJsonObject& json);
};

} // namespace bogie
