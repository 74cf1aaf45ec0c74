#pragma once

#include "core/report/signal_figures.h"
#include "widgets/explore/plot_gestures.h"
#include "widgets/plots/figure_panel.h"

#include <QScrollArea>

#include <map>

namespace bogie {

/// Where the user is looking.
struct Viewpoint {
    Band time;
    std::optional<Band> mapFrequencies; ///< From a box zoom on a map.
    std::map<View, Band> zooms;         ///< Of the views whose x axis is not time.
};

/// The plots of some recordings, linked in time. Views of frequency follow the region, or else what is
/// visible.
class ViewStack : public QScrollArea {
    Q_OBJECT
public:
    struct Content {
        std::vector<std::vector<TracePtr>> traces; ///< By recording and channel.
        std::vector<View> views;
        ViewSettings settings;
        bool overlay = true;
    };

    ViewStack();
    void setContent(Content content);
    void look(const Viewpoint& viewpoint, std::optional<Band> region);
    void setTools(PlotGestures::Tool tool, PlotCursor::Kind cursor);
    void clearCursors();

signals:
    void zoomRequested(bogie::View view, bogie::Band x, std::optional<bogie::Band> y, bool continuing);
    void fitRequested(bogie::View view);
    void regionDragged(bogie::Band region);
    void bandDragged(bogie::Band band);
    void pointedAt(const QString& readOut);

private:
    struct Slot {
        View view;
        int row;
        FigureView::Look look;
        std::vector<TracePtr> traces;
        FigurePanel* panel = nullptr;
        PlotGestures* gestures = nullptr;
        QJsonObject asked; ///< What its figure was last requested with.
    };
    std::vector<Slot> plannedSlots() const;
    void build();
    void createPanel(Slot& slot);
    void refresh(Slot& slot);
    void showBand();

    Content content_;
    std::vector<Slot> slots_;
    Viewpoint viewpoint_;
    std::optional<Band> region_;
    std::optional<Band> proposedBand_;
    PlotGestures::Tool tool_ = PlotGestures::Tool::Pan;
    PlotCursor::Kind cursor_ = PlotCursor::Kind::Single;
};

} // namespace bogie
