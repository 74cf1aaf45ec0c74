#include "widgets/explore/view_stack.h"

#include <QHBoxLayout>
#include <QVBoxLayout>

#include <algorithm>
#include <utility>

namespace bogie {

namespace {
bool showsBand(View view) {
    return view == View::Spectrum || view == View::Psd || view == View::Kurtogram;
}
} // namespace

ViewStack::ViewStack() {
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

std::vector<ViewStack::Slot> ViewStack::plannedSlots() const {
    std::vector<Slot> planned;
    const std::vector<std::vector<TracePtr>>& traces = content_.traces;
    int row = 0;
    bool rowHalfFull = false;
    for (const View view : traces.empty() ? std::vector<View>() : content_.views) {
        const bool together = content_.overlay && canOverlay(view);
        const size_t lanes = view == View::Waveform ? traces.front().size() : 1;
        // Two single plots of frequency share a row.
        const bool half = !runsAlongTime(view) && (together || traces.size() == 1);
        for (size_t lane = 0; lane < lanes; ++lane) {
            row += half && rowHalfFull ? 0 : 1;
            rowHalfFull = half && !rowHalfFull;
            const auto look = !runsAlongTime(view)
                                  ? FigureView::Look::Plain
                                  : (lane + 1 < lanes ? FigureView::Look::Lane : FigureView::Look::Aligned);
            for (size_t recording = 0; recording < traces.size(); ++recording) {
                if (recording == 0 || !together)
                    planned.push_back({view, row, look});
                const std::vector<TracePtr>& own = traces[recording];
                std::vector<TracePtr>& shown = planned.back().traces;
                if (view == View::Waveform || !canOverlay(view))
                    shown.push_back(own[std::min(lane, own.size() - 1)]);
                else
                    shown.insert(shown.end(), own.begin(), own.end());
            }
        }
    }
    return planned;
}

void ViewStack::setContent(Content content) {
    content_ = std::move(content);
    proposedBand_.reset();
    std::vector<Slot> planned = plannedSlots();
    const bool sameLayout = std::ranges::equal(planned, slots_, [](const Slot& left, const Slot& right) {
        return left.view == right.view && left.row == right.row;
    });
    if (!sameLayout) {
        slots_ = std::move(planned);
        build();
        return;
    }
    for (size_t index = 0; index < planned.size(); ++index) {
        slots_[index].traces = planned[index].traces;
        slots_[index].asked = {};
    }
}

void ViewStack::build() {
    auto* page = new QWidget;
    auto* rows = new QVBoxLayout(page);
    rows->setContentsMargins(0, 0, 0, 0);
    rows->setSpacing(1);
    QHBoxLayout* current = nullptr;
    for (Slot& slot : slots_) {
        if (rows->count() < slot.row) {
            current = new QHBoxLayout;
            rows->addLayout(current,
                            slot.look == FigureView::Look::Lane ? 2 : (slot.view == View::Waveform ? 4 : 5));
        }
        createPanel(slot);
        current->addWidget(slot.panel, 1);
    }
    setWidget(page);
    setTools(tool_, cursor_);
}

void ViewStack::createPanel(Slot& slot) {
    const View view = slot.view;
    slot.panel = new FigurePanel(infoOf(view).key, slot.look);
    slot.gestures = new PlotGestures(slot.panel->view());
    connect(slot.gestures, &PlotGestures::zoomRequested, this,
            [=, this](Band x, std::optional<Band> y, bool continuing) {
                emit zoomRequested(view, x, y, continuing);
            });
    connect(slot.gestures, &PlotGestures::fitRequested, this, [=, this] { emit fitRequested(view); });
    connect(slot.gestures, &PlotGestures::pointedAt, this, &ViewStack::pointedAt);
    if (runsAlongTime(view) || showsBand(view))
        connect(slot.gestures, &PlotGestures::spanDragged, this,
                runsAlongTime(view) ? &ViewStack::regionDragged : &ViewStack::bandDragged);
    connect(slot.panel, &FigurePanel::figureShown, this, [this, shown = slot.panel->view()] {
        if (shown->figure().band) {
            proposedBand_ = shown->figure().band;
            showBand();
        }
    });
}

void ViewStack::look(const Viewpoint& viewpoint, std::optional<Band> region) {
    viewpoint_ = viewpoint;
    region_ = region;
    for (Slot& slot : slots_)
        refresh(slot);
    showBand();
}

void ViewStack::refresh(Slot& slot) {
    const bool alongTime = runsAlongTime(slot.view);
    const Band time = alongTime ? viewpoint_.time : region_.value_or(viewpoint_.time);
    ViewRequest request{slot.view, slot.traces, content_.settings, time.low, time.high};
    if (viewpoint_.mapFrequencies && (slot.view == View::Spectrogram || slot.view == View::Scalogram))
        request.settings.frequencies = *viewpoint_.mapFrequencies;

    FigureView* plot = slot.panel->view();
    const auto zoom = viewpoint_.zooms.find(slot.view);
    plot->setZoom(alongTime ? time
                            : (zoom != viewpoint_.zooms.end() ? std::optional(zoom->second) : std::nullopt));
    // A waveform's new picture comes within a frame, so drawing the old one shifted would only double the
    // work.
    if (slot.view != View::Waveform || request.isSlow())
        plot->replot(QCustomPlot::rpQueuedReplot);
    if (alongTime)
        slot.gestures->setSpan(region_);

    const QJsonObject asked{{"from", time.low},
                            {"to", time.high},
                            {"low", request.settings.frequencies.low},
                            {"high", request.settings.frequencies.high}};
    if (std::exchange(slot.asked, asked) == asked)
        return;
    slot.panel->request(
        [request](QSize size, bool coarse, const Task& task) {
            ViewRequest sized = request;
            sized.width = size.width();
            sized.height = size.height();
            sized.coarse = coarse;
            return viewFigure(sized, task);
        },
        request.isSlow() ? FigurePanel::Cost::CoarseFirst : FigurePanel::Cost::Quick);
}

void ViewStack::showBand() {
    const Band chosen = content_.settings.envelopeBand;
    const bool wanted = std::ranges::any_of(
        slots_, [](const Slot& slot) { return slot.view == View::Envelope || slot.view == View::Kurtogram; });
    for (const Slot& slot : slots_)
        if (showsBand(slot.view))
            slot.gestures->setSpan(!wanted ? std::nullopt
                                           : (chosen.high > chosen.low ? chosen : proposedBand_));
}

void ViewStack::setTools(PlotGestures::Tool tool, PlotCursor::Kind cursor) {
    tool_ = tool;
    cursor_ = cursor;
    for (const Slot& slot : slots_) {
        slot.gestures->setTool(tool);
        slot.gestures->cursor().setKind(runsAlongTime(slot.view) && cursor == PlotCursor::Kind::Harmonics
                                            ? PlotCursor::Kind::Single
                                            : cursor);
    }
}

void ViewStack::clearCursors() {
    for (const Slot& slot : slots_)
        slot.gestures->cursor().clear();
}

} // namespace bogie
