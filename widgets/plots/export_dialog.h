#pragma once

#include "widgets/common/controls.h"
#include "widgets/plots/figure_export.h"

#include <QDialog>
#include <QFontComboBox>
#include <QTimer>

namespace bogie {

/// Styles a figure under a live preview, and saves, copies or pins it. It deletes itself when it closes.
class ExportDialog : public QDialog {
    Q_OBJECT
public:
    /// A pin gets the caption, or without one the first panel's title.
    ExportDialog(std::vector<Figure> panels, QWidget* parent, const QString& caption = {});

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void addStyleRows(QFormLayout* form);
    FigureStyle style() const;
    void showPreview();
    /// Closes the dialog if the action returns true, and shows why if it throws.
    void finishWith(const std::function<bool()>& action);
    bool save();

    std::vector<Figure> panels_;
    QDoubleSpinBox* width_ = numberBox("exportWidth", {40, 600, 5, 1, "mm"});
    QDoubleSpinBox* height_;
    QFontComboBox* font_ = new QFontComboBox;
    QDoubleSpinBox* points_ = numberBox("exportPoints", {5, 24, 0.5, 1, "pt"});
    QDoubleSpinBox* resolution_ = numberBox("exportDpi", {72, 1200, 100, 0, "dpi"});
    QComboBox* colours_;
    QCheckBox* titles_;
    QLabel* preview_ = new QLabel;
    QLabel* note_ = plainLabel();
    QTimer redraw_;
};

} // namespace bogie
