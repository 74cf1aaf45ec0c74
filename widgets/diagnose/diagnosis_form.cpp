#include "widgets/diagnose/diagnosis_form.h"

#include "core/base/text.h"
#include "core/machine/catalogue.h"

#include <QFileDialog>
#include <QVBoxLayout>

namespace bogie {

QString modelFileFilter() {
    return Tr::tr("Trained model (*.bogiemodel)");
}

DiagnosisForm::DiagnosisForm()
    : method_(comboBox("diagnosisMethod", {Tr::tr("Fault frequencies"), Tr::tr("A trained model")})),
      chooseModel_(button("chooseModel", Tr::tr("Choose…"),
                          [this] {
                              loadModel(QFileDialog::getOpenFileName(this, Tr::tr("Choose a model"), {},
                                                                     modelFileFilter() + ";;*"));
                          })),
      rpm_(numberBox("diagnosisRpm", {0, 200000, 10, 1, "rpm", Tr::tr("as recorded")})),
      teeth_(numberBox("diagnosisTeeth", {0, 1000, 1, 0, {}, Tr::tr("as recorded")})),
      rate_(numberBox("diagnosisRate", {0, 1e7, 1000, 0, "Hz", Tr::tr("as recorded")})) {
    bearing_->setEditable(true);
    bearing_->addItems(QStringList(QString()) + bearingNames());
    bearing_->lineEdit()->setPlaceholderText(Tr::tr("as recorded"));
    channel_->setObjectName("diagnosisChannel");
    channel_->setPlaceholderText(Tr::tr("auto"));
    modelSummary_->setObjectName("modelSummary");
    addRow(
        form_, Tr::tr("Judge by"), method_,
        Tr::tr("Fault frequencies need no training data, only the speed and the bearing. A model knows the "
               "machine that it was trained on; save one on the Compare page."));
    addRow(form_, Tr::tr("Model"), chooseModel_);
    form_->addRow(modelSummary_);
    addHeading(form_, Tr::tr("Machine"));
    addRow(form_, Tr::tr("Speed"), rpm_, Tr::tr("The speed of the bearing's shaft, within 2%."));
    addRow(form_, Tr::tr("Bearing"), bearing_, Tr::tr("A name, or orders as bpfo=…,bpfi=…,bsf=…,ftf=…."));
    addRow(form_, Tr::tr("Gear teeth"), teeth_, Tr::tr("Of a gear on that shaft."));
    addRow(form_, Tr::tr("Channel"), channel_, Tr::tr("By name or role; by default the main one."));
    addRow(form_, Tr::tr("Rate"), rate_, Tr::tr("The sample rate of files that state none."));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(scrollingForm(form_, 240));
    onAnyChange(this, this, [this] {
        showFittingRows();
        emit changed();
    });
    showFittingRows();
}

void DiagnosisForm::showFittingRows() {
    form_->setRowVisible(chooseModel_, method_->currentIndex() == 1);
    form_->setRowVisible(modelSummary_, method_->currentIndex() == 1);
}

void DiagnosisForm::loadModel(const QString& path) {
    if (path.isEmpty())
        return;
    loading_.start(
        [this, path](const Task&) {
            const auto model = std::make_shared<const TrainedModel>(TrainedModel::load(path));
            return [this, model, summary = model->summary()] {
                model_ = model;
                showAsNote(modelSummary_, summary);
                emit changed();
            };
        },
        [this](const QString& message) {
            model_.reset();
            showAsProblem(modelSummary_, message);
            emit changed();
        });
}

DiagnosisSettings DiagnosisForm::settings() const {
    DiagnosisSettings settings{
        {{column::rpm, rpm_->value() > 0 ? formatNumber(rpm_->value()) : QString()},
         {column::teeth, teeth_->value() > 0 ? formatNumber(teeth_->value()) : QString()},
         {column::bearing, bearing_->currentText().trimmed()},
         {column::channel, channel_->text().trimmed()}}};
    settings.columns.removeIf([](const Metadata::iterator& entry) { return entry->isEmpty(); });
    if (method_->currentIndex() == 1 && !(settings.model = model_))
        throw Error(Tr::tr("choose a model file; the Compare page saves one from any result"));
    return settings;
}

QJsonObject DiagnosisForm::state() const {
    // The machine is not kept: yesterday's speed would silently misjudge today's recording.
    return {{"method", method_->currentIndex()}, {"model", model_ ? model_->path : QString()}};
}

void DiagnosisForm::restore(const QJsonObject& state) {
    loadModel(state["model"].toString());
    method_->setCurrentIndex(state["method"].toInt() == 1 ? 1 : 0);
}

} // namespace bogie
