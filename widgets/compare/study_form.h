#pragma once

#include "core/study/presets.h"
#include "widgets/common/controls.h"
#include "widgets/common/latest_job.h"

#include <QLineEdit>

namespace bogie {

/// The choices that make a study.
class StudyForm : public QWidget {
    Q_OBJECT
public:
    StudyForm();
    void setRecordings(std::shared_ptr<const std::vector<Recording>> recordings);
    void setSpec(const StudySpec& spec);
    /// Throws if a field cannot be read.
    StudySpec spec() const;

signals:
    void changed();
    void refused(const QString& message);

private:
    void addDataRows();
    void addSplitRows();
    /// Lists what the chosen recordings offer, and ticks what `spec` asks for.
    void offerChoices(const StudySpec& spec);
    void readFilters(StudySpec& spec) const;
    void edited();
    void editHyperparameters();
    void toggleFineTuning();

    std::shared_ptr<const std::vector<Recording>> recordings_ = std::make_shared<std::vector<Recording>>();
    StudySpec base_; ///< Holds what has no control, such as a preset's filters.
    std::vector<Preset> presets_;
    bool displaying_ = false;

    QFormLayout* form_ = new QFormLayout;
    QComboBox* preset_ = comboBox("preset");
    QPushButton* otherFilters_ = nullptr;
    QPushButton* fineTune_ = nullptr;
    LatestJob loadingModel_;
    CheckList* components_ = new CheckList("studyComponents");
    CheckList* conditions_ = new CheckList("studyConditions");
    CheckList* channels_ = new CheckList("studyChannels");
    QComboBox* label_ = comboBox("labelColumn");
    QDoubleSpinBox* window_ = numberBox("window", {0.001, 60, 0.05, 3, "s"});
    CheckList* models_ = new CheckList("models");
    QLineEdit* fractions_ = nullptr;
    QComboBox* split_ = nullptr;
    QComboBox* splitColumn_ = comboBox("splitColumn");
    CheckList* trainValues_ = new CheckList("trainValues");
    CheckList* testValues_ = new CheckList("testValues");
    QDoubleSpinBox* seeds_ = numberBox("seeds", {1, 100, 1});
    QComboBox* recipe_ = nullptr;
    QDoubleSpinBox* snr_ = nullptr;
    QCheckBox* sweep_ = nullptr;
    QCheckBox* stricter_ = nullptr;
};

} // namespace bogie
