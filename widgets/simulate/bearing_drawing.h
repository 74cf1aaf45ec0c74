#pragma once

#include "core/machine/simulator.h"

#include <QWidget>

namespace bogie {

/// The bearing to scale, with the load and its defects as they stand at time 0.
class BearingDrawing : public QWidget {
public:
    BearingDrawing();
    void setSimulation(const Simulation& simulation);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::optional<Simulation> simulation_;
};

} // namespace bogie
