#pragma once

#include "core/workflow/diagnose.h"
#include "widgets/common/controls.h"
#include "widgets/common/latest_job.h"

#include <QLineEdit>

namespace bogie {

QString modelFileFilter();

/// How to diagnose: by fault frequencies or by a saved model, and what to assume of the machine.
class DiagnosisForm : public QWidget {
    Q_OBJECT
public:
    DiagnosisForm();
    /// Throws if a model is wanted and none is loaded.
    DiagnosisSettings settings() const;
    ReadOptions readOptions() const { return {rate_->value()}; }
    QJsonObject state() const;
    void restore(const QJsonObject& state);

signals:
    void changed();

private:
    void loadModel(const QString& path);
    void showFittingRows();

    QFormLayout* form_ = new QFormLayout;
    QComboBox* method_;
    QPushButton* chooseModel_;
    QLabel* modelSummary_ = plainLabel();
    QDoubleSpinBox* rpm_;
    QComboBox* bearing_ = comboBox("diagnosisBearing");
    QDoubleSpinBox* teeth_;
    QLineEdit* channel_ = new QLineEdit;
    QDoubleSpinBox* rate_;
    std::shared_ptr<const TrainedModel> model_;
    LatestJob loading_;
};

} // namespace bogie
