#pragma once

#include "core/workflow/import_plan.h"
#include "widgets/common/controls.h"
#include "widgets/common/latest_job.h"
#include "widgets/common/table_panel.h"

#include <QLineEdit>

namespace bogie {

/// Shows what some paths would bring into the project, and lets the user steer it.
class ImportDialog : public QDialog {
    Q_OBJECT
public:
    ImportDialog(QStringList paths, QWidget* parent);
    ImportSettings settings() const;
    const std::vector<ImportItem>& items() const { return items_; }

private:
    void display(const ImportSettings& settings);
    void listFiles();
    void showItems(std::vector<ImportItem> items, const Table& table, const QStringList& components);
    void preview(int row);
    void withRecipeFile(bool saving);

    QStringList paths_;
    Metadata fixedColumns_; ///< From a recipe.
    QStringList recipeComponents_;
    QLineEdit* pattern_;
    QLineEdit* channels_;
    QDoubleSpinBox* rate_;
    QComboBox* decimal_;
    CheckList* components_;
    TablePanel* files_;
    TablePanel* preview_;
    QLabel* status_;
    QPushButton* start_;
    QFormLayout* form_;
    std::vector<ImportItem> items_;
    LatestJob listing_;
    LatestJob previewing_;
};

} // namespace bogie
