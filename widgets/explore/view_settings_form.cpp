#include "widgets/explore/view_settings_form.h"

#include "core/base/json.h"

#include <QVBoxLayout>

#include <algorithm>

namespace bogie {

ViewSettingsForm::ViewSettingsForm()
    : form_(new QFormLayout), views_(new CheckList("views")), channels_(new CheckList("channels")),
      taper_(comboBox("taper",
                      {"Hann", "Hamming", Tr::tr("Flat top"), "Blackman–Harris", Tr::tr("Rectangular")})),
      tachometer_(comboBox("tachometer")) {
    const QString automatic = Tr::tr("auto");
    addHeading(form_, Tr::tr("Views"));
    form_->addRow(views_);
    views_->setAccessibleName(Tr::tr("Views"));
    addHeading(form_, Tr::tr("Channels"));
    form_->addRow(channels_);
    channels_->setAccessibleName(Tr::tr("Channels"));
    addHeading(form_, Tr::tr("Signal"));
    addBand("filter", Tr::tr("Filter"), Tr::tr("open"), &ViewSettings::filter,
            Tr::tr("A zero-phase band-pass for all views. The stored data does not change."));
    addSwitch("detrend", Tr::tr("Remove offset and trend"), &ViewSettings::detrend);
    addHeading(form_, Tr::tr("Frequency"));
    addBand("frequencies", Tr::tr("Range"), automatic, &ViewSettings::frequencies,
            Tr::tr("The frequencies that spectra and maps show."));
    addRow(form_, Tr::tr("Taper"), taper_);
    addSwitch("logFrequency", Tr::tr("Logarithmic frequency"), &ViewSettings::logFrequency,
              Tr::tr("For the spectra and the spectrogram."));
    addHeading(form_, Tr::tr("Spectra"));
    addNumber("segment", Tr::tr("Segment"), {0, longestSegment, 1024, 0, Tr::tr("samples"), automatic},
              &ViewSettings::segment, Tr::tr("Shorter segments average more and resolve less."));
    addBand(
        "band", Tr::tr("Envelope"), automatic, &ViewSettings::envelopeBand,
        Tr::tr("The band to demodulate. You can also drag it on the spectrum, the PSD or the kurtogram."));
    addSwitch("decibels", Tr::tr("Decibels"), &ViewSettings::decibels);
    addSwitch("markers", Tr::tr("Mark fault frequencies"), &ViewSettings::markers,
              Tr::tr("From the recording's rpm, bearing and teeth columns."));
    addHeading(form_, Tr::tr("Maps"));
    addNumber("frame", Tr::tr("Frame"), {0, 65536, 128, 0, Tr::tr("samples"), automatic},
              &ViewSettings::frame,
              Tr::tr("Of the spectrogram. Longer is finer in frequency and coarser in time."));
    addNumber("overlap", Tr::tr("Overlap"), {0, 0.95, 0.05, 2}, &ViewSettings::overlap,
              Tr::tr("The least share by which the spectrogram's frames overlap."));
    addNumber("omega", Tr::tr("Morlet ω₀"), {4, 64, 2}, &ViewSettings::omega,
              Tr::tr("Higher is finer in frequency and coarser in time."));
    addNumber("dynamicRange", Tr::tr("Colours"), {10, 200, 10, 0, "dB"}, &ViewSettings::dynamicRange,
              Tr::tr("How far below the peak the colours reach."));
    addSwitch("linearMaps", Tr::tr("Linear amplitude"), &ViewSettings::linearMaps);
    addSwitch("linearScalogram", Tr::tr("Linear scalogram axis"), &ViewSettings::linearScalogram);
    addSwitch("cone", Tr::tr("Cone of influence"), &ViewSettings::cone,
              Tr::tr("Outside the dashed lines, the wavelet reaches past the ends of the recording."));
    addNumber("networkWindow", Tr::tr("Input"), {0.01, 60, 0.1, 2, "s"}, &ViewSettings::networkWindow,
              Tr::tr("The window of “What the network sees”."));
    addHeading(form_, Tr::tr("Orders"));
    addRow(form_, Tr::tr("Speed"), tachometer_,
           Tr::tr("A channel of pulses, or of speed if its unit is rpm."));
    addNumber("pulses", Tr::tr("Pulses"), {0.01, 100000, 1, 2, Tr::tr("a turn")},
              &ViewSettings::pulsesPerTurn, Tr::tr("Of the tachometer."));
    addNumber("highestOrder", Tr::tr("Up to"), {0, 10000, 10, 0, {}, automatic}, &ViewSettings::highestOrder,
              Tr::tr("The highest order shown."));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(scrollingForm(form_, 262));
    restore({});
    connect(channels_, &CheckList::ticksChanged, this, [this] { wantedChannels_ = channels_->ticked(); });
    connect(tachometer_, &QComboBox::currentIndexChanged, this,
            [this](int index) { wantedTachometer_ = index > 0 ? tachometer_->currentText() : QString(); });
    onAnyChange(this, this, [this] { emit changed(); });
}

void ViewSettingsForm::addSwitch(const QString& name, const QString& text, bool ViewSettings::*member,
                                 const QString& tip) {
    QCheckBox* box = checkBox(name, text, tip);
    form_->addRow(box);
    readers_.emplace_back([=](ViewSettings& settings) { settings.*member = box->isChecked(); });
    writers_.emplace_back([=](const ViewSettings& settings) { box->setChecked(settings.*member); });
}

void ViewSettingsForm::addNumber(const QString& name, const QString& label, const NumberRange& range,
                                 double ViewSettings::*member, const QString& tip) {
    QDoubleSpinBox* box = numberBox(name, range);
    addRow(form_, label, box, tip);
    readers_.emplace_back([=](ViewSettings& settings) { settings.*member = box->value(); });
    writers_.emplace_back([=](const ViewSettings& settings) { box->setValue(settings.*member); });
}

void ViewSettingsForm::addBand(const QString& name, const QString& label, const QString& unset,
                               Band ViewSettings::*member, const QString& tip) {
    QDoubleSpinBox* low = numberBox(name + "Low", {0, 1e7, 100, 0, "Hz", unset});
    QDoubleSpinBox* high = numberBox(name + "High", {0, 1e7, 100, 0, "Hz", unset});
    for (QDoubleSpinBox* box : {low, high})
        box->setButtonSymbols(QAbstractSpinBox::NoButtons);
    addRow(form_, label, sideBySide({low, high}), tip);
    readers_.emplace_back([=](ViewSettings& settings) { settings.*member = {low->value(), high->value()}; });
    writers_.emplace_back([=](const ViewSettings& settings) {
        low->setValue((settings.*member).low);
        high->setValue((settings.*member).high);
    });
}

std::vector<View> ViewSettingsForm::views() const {
    std::vector<View> chosen;
    std::ranges::transform(views_->ticked(), std::back_inserter(chosen), viewNamed);
    return chosen;
}

ViewSettings ViewSettingsForm::settings() const {
    ViewSettings settings;
    for (const auto& read : readers_)
        read(settings);
    settings.taper = static_cast<Taper>(taper_->currentIndex());
    settings.tachometer = wantedTachometer_;
    return settings;
}

void ViewSettingsForm::display(const ViewSettings& settings) {
    const QSignalBlocker quiet(this);
    for (const auto& write : writers_)
        write(settings);
    taper_->setCurrentIndex(static_cast<int>(settings.taper));
    wantedTachometer_ = settings.tachometer;
}

void ViewSettingsForm::offerChannelsOf(const Recording& recording) {
    QStringList roles;
    std::ranges::transform(recording.channels, std::back_inserter(roles), &Channel::role);
    const bool anyWanted =
        std::ranges::any_of(roles, [this](const QString& role) { return wantedChannels_.contains(role); });
    channels_->setChoices(roles, anyWanted ? wantedChannels_ : QStringList(recording.mainChannel().role));
    const QSignalBlocker quiet(tachometer_);
    tachometer_->clear();
    tachometer_->addItems(QStringList(Tr::tr("The recording's rpm")) + roles);
    tachometer_->setCurrentIndex(static_cast<int>(roles.indexOf(wantedTachometer_)) + 1);
}

void ViewSettingsForm::setEnvelopeBand(Band band) {
    ViewSettings changedSettings = settings();
    changedSettings.envelopeBand = band;
    display(changedSettings);
    emit changed();
}

QJsonObject ViewSettingsForm::state() const {
    return {{"views", jsonArray(views_->ticked())},
            {"channels", jsonArray(wantedChannels_)},
            {"settings", settings().toJson()}};
}

void ViewSettingsForm::restore(const QJsonObject& state) {
    QStringList keys;
    QStringList titles;
    for (const ViewInfo& info : allViews()) {
        keys << info.key;
        titles << info.title;
    }
    views_->setChoices(keys, state.contains("views") ? jsonStrings(state["views"]) : keys.first(3), titles);
    const QSignalBlocker quiet(views_);
    for (const ViewInfo& info : allViews())
        views_->item(static_cast<int>(info.view))->setToolTip(plainTip(info.explanation));
    wantedChannels_ = jsonStrings(state["channels"]);
    display(ViewSettings::fromJson(state["settings"].toObject()));
}

} // namespace bogie
