#include "widgets/simulate/simulate_page.h"

#include "core/base/text.h"
#include "core/machine/hertz.h"
#include "core/report/simulation_figures.h"
#include "core/workflow/simulate.h"

#include <QGridLayout>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QRegularExpression>
#include <QVBoxLayout>

#include <algorithm>
#include <utility>

namespace bogie {

namespace {
/// Of a steady simulation; enough for its lines, and quick enough to follow the controls.
constexpr double previewSeconds = 4;

std::vector<double> numbersIn(const QLineEdit& field, double unit) {
    static const QRegularExpression separators("[\\s;,]+");
    std::vector<double> values;
    for (const QString& text : field.text().split(separators, Qt::SkipEmptyParts))
        values.push_back(parseNumber(text).value_or(NAN) * unit);
    if (values.empty() || std::ranges::any_of(values, [](double value) { return std::isnan(value); }))
        throw Error(Tr::tr("%1: write numbers with spaces between").arg(field.accessibleName()));
    return values;
}
} // namespace

SimulatePage::SimulatePage(Workspace& workspace) : workspace_(workspace) {
    description_->setObjectName("simulationStatus");
    actions_ = sideBySide(
        {button("addSimulation", Tr::tr("Add to project"), [this] { addToProject({simulation_}); }),
         button("sweep", Tr::tr("Sweep…"), [this] { askForSweep(); }),
         button("saveSimulation", Tr::tr("Save as…"), [this] { saveAs(); })});
    auto* facts = new QVBoxLayout;
    facts->addWidget(description_);
    facts->addWidget(frequencies_, 1);
    facts->addWidget(actions_);
    auto* results = new QGridLayout;
    results->addWidget(drawing_, 0, 0);
    results->addLayout(facts, 0, 1);
    results->addWidget(waveform_, 1, 0, 1, 2);
    results->addWidget(envelope_, 2, 0, 1, 2);
    results->setColumnStretch(0, 1);
    results->setColumnStretch(1, 2);
    for (int row = 0; row < 3; ++row)
        results->setRowStretch(row, 1);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 4, 4, 4);
    layout->addWidget(form_);
    layout->addLayout(results, 1);
    connect(form_, &SimulationForm::changed, this, [this] {
        preview();
        workspace_.saveSettings("simulate", form_->state());
    });
}

void SimulatePage::showEvent(QShowEvent* /*event*/) {
    if (std::exchange(restored_, true))
        return;
    try {
        form_->restore(workspace_.project().settings("simulate"));
        preview();
    } catch (const Error& error) {
        showAsProblem(description_, messageOf(error));
    }
}

void SimulatePage::preview() {
    const OnFailure refuse = [this](const QString& message) {
        showAsProblem(description_, message);
        actions_->setEnabled(false);
        frequencies_->setTable({});
        for (FigurePanel* panel : {waveform_, envelope_})
            panel->showMessage(Tr::tr("Nothing to show for these parameters."));
    };
    try {
        previewing_.cancel();
        simulation_ = form_->simulation();
        simulation_.check();
    } catch (const Error& error) {
        return refuse(messageOf(error));
    }
    const ContactLaw law = contactLaw(simulation_.bearing, simulation_.material);
    showAsNote(description_, Tr::tr("%1: %2. Contact stiffness %3 N/m^%4.")
                                 .arg(simulation_.bearing.name, simulation_.bearing.summary(),
                                      QString::number(law.constant, 'g', 3), formatNumber(law.exponent, 3)));
    actions_->setEnabled(true);
    drawing_->setSimulation(simulation_);
    Simulation shortened = simulation_;
    shortened.seconds = std::min(simulation_.seconds, previewSeconds);
    if (simulation_.endRpm > 0)
        shortened.endRpm =
            std::lerp(simulation_.rpm, simulation_.endRpm, shortened.seconds / simulation_.seconds);
    previewing_.start(
        [this, shortened](const Task& task) {
            return [this, report = reportSimulation(shortened, task)] {
                waveform_->showFigure(report.waveform);
                envelope_->showFigure(report.envelope);
                frequencies_->setTable(report.frequencies);
            };
        },
        refuse);
}

void SimulatePage::addToProject(const std::vector<Simulation>& simulations) {
    workspace_.jobs().start(
        Tr::tr("Simulate"),
        [simulations, project = workspace_.project()](const Task& task) {
            addSimulations(project, simulations, task);
            return nullptr;
        },
        [this] { workspace_.reload(); });
}

void SimulatePage::askForSweep() {
    auto* form = new QFormLayout;
    auto* faults = new CheckList("sweepFaults");
    faults->setChoices(QStringList("healthy") + faultSiteNames(), {"healthy", "inner", "outer", "ball"});
    addRow(form, Tr::tr("Faults"), faults);
    const auto addList = [&](const QString& name, const QString& label, const QString& values) {
        auto* field = new QLineEdit(values);
        field->setObjectName(name);
        addRow(form, label, field);
        return field;
    };
    QLineEdit* widths = addList("sweepWidths", Tr::tr("Widths (mm)"), "0.2 0.5 1");
    QLineEdit* speeds = addList("sweepSpeeds", Tr::tr("Speeds (rpm)"), "600 1200 1800");
    QLineEdit* loads = addList("sweepLoads", Tr::tr("Loads (N)"), formatNumber(simulation_.load));
    form->addRow(plainLabel(Tr::tr("Each combination becomes a labelled recording, marked as simulated. The "
                                   "other parameters stay as on the page.")));
    openFormDialog(this, Tr::tr("Sweep"), form, [=, this] {
        addToProject(Sweep{simulation_, faults->ticked(), numbersIn(*widths, 1e-3), numbersIn(*speeds, 1),
                           numbersIn(*loads, 1)}
                         .simulations());
    });
}

void SimulatePage::saveAs() {
    const QString path =
        askSavePath(this, "simulated-" + simulation_.bearing.name,
                    {Tr::tr("CSV table (*.csv)"), Tr::tr("WAV sound (*.wav)"), Tr::tr("HDF5 file (*.h5)")});
    if (!path.isEmpty())
        workspace_.jobs().start(Tr::tr("Simulate"), [path, simulation = simulation_](const Task& task) {
            saveSimulation(simulation, path, task);
            return nullptr;
        });
}

} // namespace bogie
