#pragma once

#include "core/machine/simulator.h"
#include "widgets/common/controls.h"

#include <QMap>

namespace bogie {

/// The parameters of a simulation, in the units that an engineer uses.
class SimulationForm : public QWidget {
    Q_OBJECT
public:
    SimulationForm();
    /// Throws if the bearing is unknown.
    Simulation simulation() const;
    QJsonObject state() const;
    void restore(const QJsonObject& state);

signals:
    void changed();

private:
    void addNumber(const QString& name, const QString& label, const NumberRange& range, double value,
                   const QString& tip = {});
    double number(const QString& name) const { return numbers_[name]->value(); }
    void listBearings(const QString& chosen);
    void askForBearing();

    QFormLayout* form_ = new QFormLayout;
    QComboBox* bearing_ = comboBox("bearing");
    CheckList* faults_ = new CheckList("faults");
    QMap<QString, QDoubleSpinBox*> numbers_;
};

} // namespace bogie
