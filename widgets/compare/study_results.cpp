#include "widgets/compare/study_results.h"

#include "core/report/study_figures.h"
#include "core/report/study_tables.h"
#include "widgets/common/controls.h"

#include <QGridLayout>
#include <QSplitter>
#include <QVBoxLayout>

#include <algorithm>

namespace bogie {

namespace {
/// The best finished cell at the highest fraction that has one.
Cell leadingCell(const Scores& scores) {
    const StudySpec& spec = scores.study().spec;
    Cell leading{spec.models[0], spec.fractions[0]};
    for (const double fraction : spec.fractions) {
        double best = -1;
        for (const QString& model : spec.models) {
            const CellScore score = scores.score({model, fraction});
            if (score.finished > 0 && score.accuracy >= best) {
                best = score.accuracy;
                leading = {model, fraction};
            }
        }
    }
    return leading;
}
} // namespace

StudyResults::StudyResults(Workspace& workspace)
    : table_(new TablePanel("accuracy")), stricter_(new TablePanel("stricterAccuracy")),
      published_(checkBox("published", Tr::tr("Show the paper's figures"))),
      curves_(new FigurePanel("accuracyCurves")), details_(new CellDetails(workspace)) {
    auto* summary = new QWidget;
    auto* grid = new QGridLayout(summary);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->addWidget(table_, 0, 0);
    grid->addWidget(published_, 1, 0);
    grid->addWidget(stricter_, 2, 0);
    grid->addWidget(curves_, 0, 1, 3, 1);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    grid->setRowStretch(0, 1);
    stricter_->view()->setFixedHeight(3 * fontMetrics().height() + 26);
    auto* parts = new QSplitter(Qt::Vertical);
    parts->addWidget(summary);
    parts->addWidget(details_);
    parts->setSizes({1150, 1000});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(parts);

    connect(published_, &QCheckBox::toggled, this, &StudyResults::refresh);
    connect(table_, &TablePanel::cellChosen, this, [this](int row, int column) {
        const StudySpec& spec = scores_->study().spec;
        choose({spec.models[row], spec.fractions[std::max(column, 1) - 1]});
    });
    connect(stricter_, &TablePanel::cellChosen, this, [this](int row) {
        choose({fastModels()[row], scores_->study().spec.fractions.back(), true});
    });
}

void StudyResults::setScores(const Scores& scores) {
    if (!scores_ || scores_->study().id != scores.study().id)
        chosen_.reset();
    scores_ = scores;
    refresh();
}

Cell StudyResults::currentCell() const {
    return chosen_.value_or(leadingCell(scores_.value()));
}

void StudyResults::refresh() {
    if (!scores_)
        return;
    const Study& study = scores_->study();
    published_->setVisible(hasPublishedFigures(study));
    table_->setTable(accuracyTable(*scores_, published_->isChecked()));
    stricter_->setTable(stricterTable(*scores_));
    stricter_->setVisible(study.stricterSplit().has_value());
    const Cell cell = currentCell();
    curves_->showFigure(gridFigure(*scores_, cell.fraction).value_or(accuracyFigure(*scores_)));
    details_->setCell(*scores_, cell);
    (cell.stricter ? table_ : stricter_)->view()->clearSelection();
    if (!cell.stricter) {
        const auto column =
            std::ranges::find(study.spec.fractions, cell.fraction) - study.spec.fractions.begin();
        table_->view()->setCurrentIndex(table_->view()->model()->index(
            static_cast<int>(study.spec.models.indexOf(cell.model)), 1 + static_cast<int>(column)));
    }
}

void StudyResults::choose(const Cell& cell) {
    chosen_ = cell;
    refresh();
    details_->showConfusion();
}

} // namespace bogie
