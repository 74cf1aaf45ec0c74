#include "core/report/view_settings.h"

namespace bogie {

namespace {
/// Names each stored setting once, for both directions.
template <typename Settings, typename Visit>
void forEachSetting(Settings& settings, const Visit& visit) {
    visit("decibels", settings.decibels);
    visit("linear_maps", settings.linearMaps);
    visit("log_frequency", settings.logFrequency);
    visit("linear_scalogram", settings.linearScalogram);
    visit("cone", settings.cone);
    visit("markers", settings.markers);
    visit("detrend", settings.detrend);
    visit("frame", settings.frame);
    visit("overlap", settings.overlap);
    visit("segment", settings.segment);
    visit("omega", settings.omega);
    visit("dynamic_range", settings.dynamicRange);
    visit("frequency_low", settings.frequencies.low);
    visit("frequency_high", settings.frequencies.high);
    visit("band_low", settings.envelopeBand.low);
    visit("band_high", settings.envelopeBand.high);
    visit("filter_low", settings.filter.low);
    visit("filter_high", settings.filter.high);
    visit("tachometer", settings.tachometer);
    visit("pulses_per_turn", settings.pulsesPerTurn);
    visit("highest_order", settings.highestOrder);
    visit("network_window", settings.networkWindow);
}
} // namespace

std::vector<ViewInfo> allViews() {
    return {
        {View::Waveform, "waveform", Tr::tr("Waveform"), Tr::tr("The samples against time.")},
        {View::Spectrogram, "spectrogram", Tr::tr("Spectrogram"),
         Tr::tr("Short-time Fourier transform: which frequencies are present when.")},
        {View::Scalogram, "scalogram", Tr::tr("Scalogram"),
         Tr::tr("Morlet wavelet transform: sharp in time at high frequencies, where impacts ring.")},
        {View::OrderMap, "order-map", Tr::tr("Order map"),
         Tr::tr("A spectrogram in multiples of the shaft speed, in which a run-up gives straight lines.")},
        {View::Spectrum, "spectrum", Tr::tr("Spectrum"), Tr::tr("The peak amplitude of each tone.")},
        {View::Psd, "psd", Tr::tr("PSD"),
         Tr::tr("Welch's power spectral density, for broadband vibration. Drag the band to choose what the "
                "envelope demodulates.")},
        {View::Envelope, "envelope", Tr::tr("Envelope spectrum"),
         Tr::tr("How often impacts repeat within a band, which names the faulty part.")},
        {View::Kurtogram, "kurtogram", Tr::tr("Kurtogram"),
         Tr::tr("How impulsive each band is. Its best band is the envelope's, unless you choose another.")},
        {View::Cepstrum, "cepstrum", Tr::tr("Cepstrum"),
         Tr::tr("A family of harmonics or sidebands as one peak, at the period of their spacing.")},
        {View::Orders, "orders", Tr::tr("Order spectrum"),
         Tr::tr("The spectrum in multiples of the shaft speed.")},
        {View::NetworkInput, "input", Tr::tr("What the network sees"),
         Tr::tr("The image that the networks get for the first window of the region.")}};
}

ViewInfo infoOf(View view) {
    return allViews().at(static_cast<size_t>(view));
}

View viewNamed(const QString& key) {
    QStringList keys;
    for (const ViewInfo& info : allViews()) {
        if (info.key == key)
            return info.view;
        keys << info.key;
    }
    throw Error(Tr::tr("there is no view “%1”; the views are %2").arg(key, keys.join(", ")));
}

bool runsAlongTime(View view) {
    return view <= View::OrderMap;
}

bool canOverlay(View view) {
    return view == View::Waveform ||
           (view >= View::Spectrum && view != View::Kurtogram && view != View::NetworkInput);
}

QStringList taperNames() {
    return {"hann", "hamming", "flat-top", "blackman-harris", "rectangular"};
}

void ViewSettings::check() const {
    if (frame != 0 && !(frame >= 16 && frame <= 65536))
        throw Error(Tr::tr("a frame has from 16 to 65536 samples"));
    if (!(overlap >= 0 && overlap <= 0.95))
        throw Error(Tr::tr("the overlap is from 0 to 0.95"));
    if (!(omega >= 4 && omega <= 64))
        throw Error(Tr::tr("the wavelet's ω₀ is from 4 to 64"));
    if (!(dynamicRange > 0 && pulsesPerTurn > 0 && segment >= 0 && segment <= 1e9 && highestOrder >= 0 &&
          networkWindow > 0 && networkWindow <= 60))
        throw Error(Tr::tr("a view setting is out of range"));
    for (const Band band : {frequencies, envelopeBand, filter})
        if (band.low < 0 || (band.high != 0 && band.high <= band.low))
            throw Error(Tr::tr("a band's lower edge must lie below its upper edge"));
}

QJsonObject ViewSettings::toJson() const {
    QJsonObject json{{"taper", taperNames()[static_cast<int>(taper)]}};
    forEachSetting(*this, [&](const char* key, const auto& value) { json[key] = value; });
    return json;
}

ViewSettings ViewSettings::fromJson(const QJsonObject& json) {
    ViewSettings settings;
    settings.taper =
        static_cast<Taper>(std::max<qsizetype>(0, taperNames().indexOf(json["taper"].toString())));
    forEachSetting(settings, [&]<typename Value>(const char* key, Value& value) {
        if (json.contains(key))
            value = json[key].toVariant().value<Value>();
    });
    return settings;
}

} // namespace bogie
