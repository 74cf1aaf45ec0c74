#pragma once

#include "widgets/common/table_panel.h"
#include "widgets/common/workspace.h"
#include "widgets/plots/figure_panel.h"
#include "widgets/simulate/bearing_drawing.h"
#include "widgets/simulate/simulation_form.h"

namespace bogie {

/// What would this fault look like on this bearing?
class SimulatePage : public QWidget {
    Q_OBJECT
public:
    explicit SimulatePage(Workspace& workspace);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void preview();
    void addToProject(const std::vector<Simulation>& simulations);
    void askForSweep();
    void saveAs();

    Workspace& workspace_;
    SimulationForm* form_ = new SimulationForm;
    BearingDrawing* drawing_ = new BearingDrawing;
    QLabel* description_ = plainLabel();
    TablePanel* frequencies_ = new TablePanel("faultFrequencies");
    FigurePanel* waveform_ = new FigurePanel("simulatedWaveform");
    FigurePanel* envelope_ = new FigurePanel("simulatedEnvelope");
    QWidget* actions_ = nullptr;
    Simulation simulation_; ///< The last valid one.
    bool restored_ = false;
    LatestJob previewing_;
};

} // namespace bogie
