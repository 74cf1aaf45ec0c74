#pragma once

#include "widgets/common/workspace.h"
#include "widgets/explore/gallery.h"
#include "widgets/explore/view_settings_form.h"
#include "widgets/explore/view_stack.h"

#include <QTabWidget>
#include <QTimer>
#include <QToolBar>

namespace bogie {

/// What does this recording look like?
class ExplorePage : public QWidget {
    Q_OBJECT
public:
    explicit ExplorePage(Workspace& workspace);
    ~ExplorePage() override;

    /// The first few are shown, over or beside each other.
    void setRecordings(const QStringList& ids);
    /// The recordings that the gallery draws from.
    void setListed(const QStringList& ids);
    /// Selects a stretch and zooms to its surroundings.
    void showRegion(Band region);

private:
    QToolBar* makeToolBar();
    void addAction(QToolBar* bar, const QString& name, const QString& text, const QKeySequence& key,
                   const std::function<void()>& act);
    void updateContent();
    void updateOverview();
    /// `continuing` replaces the last step of the history, and does not add one.
    void go(Viewpoint viewpoint, bool continuing = false);
    void stepHistory(int steps);
    void zoom(View view, Band x, std::optional<Band> y, bool continuing);
    void scaleTime(double factor, double shift);
    void setRegion(std::optional<Band> region);
    void look();
    void editNote();
    void exportRegion();
    void saveState();
    Viewpoint viewpoint() const { return history_[historyAt_]; }

    Workspace& workspace_;
    ViewSettingsForm* form_;
    ViewStack* stack_;
    FigurePanel* overview_;
    PlotGestures* overviewGestures_;
    Gallery* gallery_;
    QTabWidget* tabs_;
    QLabel* readOut_;
    QComboBox* arrangement_;
    QTimer saveTimer_;

    QStringList ids_;
    QStringList listed_;
    std::vector<TracePtr> firstTraces_; ///< The channels of the first recording.
    double duration_ = 1;
    std::vector<Viewpoint> history_{{{0, 1}}};
    size_t historyAt_ = 0;
    std::optional<Band> region_;
};

} // namespace bogie
