#include "widgets/simulate/simulation_form.h"

#include "core/base/json.h"
#include "core/machine/catalogue.h"

#include <QLineEdit>
#include <QVBoxLayout>

#include <numbers>

namespace bogie {

namespace {
QStringList faultTitles() {
    return {Tr::tr("Inner race"), Tr::tr("Outer race"), Tr::tr("Rolling element"), Tr::tr("Cage")};
}
} // namespace

SimulationForm::SimulationForm() {
    const Simulation usual;
    const Defect defect;
    addHeading(form_, Tr::tr("Bearing"));
    form_->addRow(sideBySide({bearing_, button("addBearing", Tr::tr("Add…"), [this] { askForBearing(); })}));
    addNumber("clearance", Tr::tr("Clearance"), {-20, 200, 1, 1, "µm"}, 1e6 * usual.clearance,
              Tr::tr("Radial. A negative clearance is a preload."));
    addNumber("roughness", Tr::tr("Roughness"), {0, 10000, 5, 0, "nm"}, 1e9 * usual.roughness,
              Tr::tr("RMS, of the tracks. It gives a healthy bearing its broadband vibration."));
    addNumber("modulus", Tr::tr("Modulus"), {1, 1000, 10, 0, "GPa"}, usual.material.youngsModulus / 1e9,
              Tr::tr("Young's modulus of the rings and elements."));
    addHeading(form_, Tr::tr("Defects"));
    form_->addRow(faults_);
    faults_->setAccessibleName(Tr::tr("Defects"));
    bearing_->setAccessibleName(Tr::tr("Bearing"));
    addNumber("width", Tr::tr("Width"), {0.01, 50, 0.1, 2, "mm"}, 1000 * defect.width,
              Tr::tr("Along the track."));
    addNumber("depth", Tr::tr("Depth"), {0.001, 10, 0.01, 3, "mm"}, 1000 * defect.depth,
              Tr::tr("An element sinks no deeper than the width lets it."));
    addNumber("position", Tr::tr("Position"), {-180, 180, 15, 0, "°"}, 0,
              Tr::tr("From the direction of the load, at the start."));
    addHeading(form_, Tr::tr("Operation"));
    addNumber("rpm", Tr::tr("Speed"), {1, 30000, 100, 0, "rpm"}, usual.rpm);
    addNumber("endRpm", Tr::tr("Ramp to"), {0, 30000, 100, 0, "rpm", Tr::tr("steady")}, 0);
    addNumber("load", Tr::tr("Radial load"), {0, 1e6, 250, 0, "N"}, usual.load);
    addNumber("slip", Tr::tr("Cage slip"), {0, 20, 0.5, 1, "%"}, 0,
              Tr::tr("How far the cage lags, on average. It wanders by half as much."));
    addHeading(form_, Tr::tr("Recording"));
    addNumber("seconds", Tr::tr("Length"), {0.1, 600, 1, 1, "s"}, usual.seconds);
    addNumber("rate", Tr::tr("Sample rate"), {100, 1e6, 4000, 0, "Hz"}, usual.rate);
    addNumber("snr", Tr::tr("Noise (SNR)"), {-31, 60, 1, 0, "dB", Tr::tr("none")}, -31);
    addNumber("seed", Tr::tr("Seed"), {0, 1e9, 1}, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(scrollingForm(form_, 270));
    onAnyChange(this, this, [this] { emit changed(); });
}

void SimulationForm::addNumber(const QString& name, const QString& label, const NumberRange& range,
                               double value, const QString& tip) {
    addRow(form_, label, numbers_[name] = numberBox(name, range, value), tip);
}

Simulation SimulationForm::simulation() const {
    Simulation simulation{bearingNamed(bearing_->currentText()), {1e9 * number("modulus")}};
    for (const QString& fault : faults_->ticked())
        simulation.defects.push_back({parseFaults(fault).front(), number("width") / 1000,
                                      number("depth") / 1000, number("position") * std::numbers::pi / 180});
    simulation.rpm = number("rpm");
    simulation.endRpm = number("endRpm");
    simulation.load = number("load");
    simulation.clearance = number("clearance") / 1e6;
    simulation.slip = number("slip") / 100;
    simulation.roughness = number("roughness") / 1e9;
    simulation.snr = number("snr") > numbers_["snr"]->minimum() ? std::optional(number("snr")) : std::nullopt;
    simulation.seconds = number("seconds");
    simulation.rate = number("rate");
    simulation.seed = static_cast<uint64_t>(number("seed"));
    return simulation;
}

QJsonObject SimulationForm::state() const {
    QJsonObject state{{"bearing", bearing_->currentText()}, {"faults", jsonArray(faults_->ticked())}};
    for (auto box = numbers_.begin(); box != numbers_.end(); ++box)
        state[box.key()] = (*box)->value();
    return state;
}

void SimulationForm::restore(const QJsonObject& state) {
    const QSignalBlocker quiet(this);
    faults_->setChoices(faultSiteNames(),
                        state.contains("faults") ? jsonStrings(state["faults"]) : QStringList("outer"),
                        faultTitles());
    for (auto box = numbers_.begin(); box != numbers_.end(); ++box)
        (*box)->setValue(state[box.key()].toDouble((*box)->value()));
    listBearings(state["bearing"].toString());
}

void SimulationForm::listBearings(const QString& chosen) {
    const QSignalBlocker quiet(bearing_);
    bearing_->clear();
    bearing_->addItems(bearingNames());
    bearing_->setCurrentText(chosen);
}

void SimulationForm::askForBearing() {
    auto* form = new QFormLayout;
    auto* name = new QLineEdit;
    name->setObjectName("bearingName");
    addRow(form, Tr::tr("Name"), name);
    QMap<QString, QDoubleSpinBox*> parts;
    const auto addPart = [&](const QString& key, const QString& label, int decimals, const QString& unit) {
        addRow(form, label, parts[key] = numberBox(key, {0, 10000, 1, decimals, unit, "–"}));
    };
    addHeading(form, Tr::tr("Its geometry"));
    addPart("elements", Tr::tr("Elements in a row"), 0, {});
    addPart("diameter", Tr::tr("Element diameter"), 3, "mm");
    addPart("pitch", Tr::tr("Pitch diameter"), 3, "mm");
    addPart("angle", Tr::tr("Contact angle"), 1, "°");
    addPart("roller", Tr::tr("Roller length, unless balls"), 2, "mm");
    addHeading(form, Tr::tr("Or its orders, from which a geometry is derived"));
    for (const char* order : {"bpfo", "bpfi", "bsf", "ftf"})
        addPart(order, QString(order).toUpper(), 4, {});
    openFormDialog(this, Tr::tr("Add a bearing"), form, [=, this] {
        QStringList definition;
        for (auto part = parts.begin(); part != parts.end(); ++part)
            if ((*part)->value() > 0)
                definition << part.key() + '=' + QString::number((*part)->value(), 'g', 10);
        saveBearing(name->text().trimmed(), definition.join(','));
        listBearings(name->text().trimmed());
        emit changed();
    });
}

} // namespace bogie
