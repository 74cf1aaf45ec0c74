#include "widgets/explore/explore_page.h"

#include "core/base/text.h"
#include "core/formats/write.h"

#include <QAction>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QVBoxLayout>

#include <algorithm>
#include <utility>

namespace bogie {

namespace {
constexpr int mostRecordings = 4;
} // namespace

ExplorePage::ExplorePage(Workspace& workspace)
    : workspace_(workspace), form_(new ViewSettingsForm), stack_(new ViewStack),
      overview_(new FigurePanel("overview", FigureView::Look::Lane)),
      overviewGestures_(new PlotGestures(overview_->view())), gallery_(new Gallery(workspace)),
      tabs_(new QTabWidget), readOut_(plainLabel()),
      arrangement_(comboBox("arrangement", {Tr::tr("Overlay"), Tr::tr("Side by side")})) {
    const QJsonObject state = workspace.project().settings("explore");
    form_->restore(state);
    arrangement_->setCurrentIndex(state["side_by_side"].toBool() ? 1 : 0);
    overview_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    overview_->setFixedHeight(3 * fontMetrics().height());
    overviewGestures_->setTool(PlotGestures::Tool::Select);
    readOut_->setObjectName("readOut");
    readOut_->setWordWrap(false);
    readOut_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    readOut_->setMargin(3);

    auto* views = new QWidget;
    auto* column = new QVBoxLayout(views);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(1);
    for (QWidget* part : QList<QWidget*>{makeToolBar(), overview_, stack_, readOut_})
        column->addWidget(part, part == stack_ ? 1 : 0);
    tabs_->setObjectName("exploreTabs");
    tabs_->setDocumentMode(true);
    tabs_->addTab(views, Tr::tr("Views"));
    tabs_->addTab(gallery_, Tr::tr("Gallery"));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(tabs_, 1);
    layout->addWidget(form_);

    saveTimer_.setSingleShot(true);
    saveTimer_.setInterval(500);
    connect(&saveTimer_, &QTimer::timeout, this, &ExplorePage::saveState);
    const auto settingsChanged = [this] {
        updateContent();
        saveTimer_.start();
    };
    // Queued, because it may delete the plot whose drag caused it.
    connect(form_, &ViewSettingsForm::changed, this, settingsChanged, Qt::QueuedConnection);
    connect(arrangement_, &QComboBox::currentIndexChanged, this, settingsChanged);
    connect(&workspace, &Workspace::recordingsChanged, this, [this] { setRecordings(ids_); });
    connect(&workspace, &Workspace::showRequested, this, [this] { tabs_->setCurrentIndex(0); });
    connect(stack_, &ViewStack::zoomRequested, this, &ExplorePage::zoom);
    connect(stack_, &ViewStack::fitRequested, this, [this](View view) {
        Viewpoint fitted =
            runsAlongTime(view) ? Viewpoint{{0, duration_}, {}, viewpoint().zooms} : viewpoint();
        fitted.zooms.erase(view);
        go(fitted);
    });
    connect(stack_, &ViewStack::regionDragged, this, &ExplorePage::setRegion);
    connect(stack_, &ViewStack::bandDragged, form_, [this](Band band) {
        form_->setEnvelopeBand({std::max(band.low, 0.0), band.high});
    });
    connect(stack_, &ViewStack::pointedAt, readOut_, &QLabel::setText);
    connect(overviewGestures_, &PlotGestures::spanDragged, this,
            [this](Band span) { zoom(View::Waveform, span, {}, false); });
    connect(overviewGestures_, &PlotGestures::fitRequested, this, [this] { go({{0, duration_}}); });
}

ExplorePage::~ExplorePage() {
    if (saveTimer_.isActive())
        saveState();
}

void ExplorePage::addAction(QToolBar* bar, const QString& name, const QString& text, const QKeySequence& key,
                            const std::function<void()>& act) {
    QAction* action = QWidget::addAction(text, key, this, act);
    action->setObjectName(name);
    action->setToolTip(QString("%1 (%2)").arg(text, key.toString(QKeySequence::NativeText)));
    if (bar != nullptr)
        bar->addAction(action);
}

QToolBar* ExplorePage::makeToolBar() {
    auto* bar = new QToolBar;
    addAction(bar, "back", Tr::tr("Back"), QKeySequence::Back, [this] { stepHistory(-1); });
    addAction(bar, "forward", Tr::tr("Forward"), QKeySequence::Forward, [this] { stepHistory(1); });
    addAction(bar, "fit", Tr::tr("Fit"), Qt::Key_F, [this] { go({{0, duration_}}); });
    addAction(nullptr, "zoomIn", Tr::tr("Zoom in"), Qt::Key_Plus, [this] { scaleTime(0.5, 0); });
    addAction(nullptr, "zoomOut", Tr::tr("Zoom out"), Qt::Key_Minus, [this] { scaleTime(2, 0); });
    addAction(nullptr, "panLeft", Tr::tr("Earlier"), Qt::Key_Left, [this] { scaleTime(1, -0.25); });
    addAction(nullptr, "panRight", Tr::tr("Later"), Qt::Key_Right, [this] { scaleTime(1, 0.25); });
    addAction(nullptr, "zoomToRegion", Tr::tr("Zoom to the region"), Qt::Key_Z,
              [this] { zoom(View::Waveform, region_.value_or(viewpoint().time), {}, false); });
    addAction(nullptr, "clear", Tr::tr("Clear the region and cursors"), Qt::Key_Escape, [this] {
        stack_->clearCursors();
        setRegion(std::nullopt);
    });
    bar->addSeparator();

    QComboBox* tool = comboBox("tool", {Tr::tr("Drag pans"), Tr::tr("Drag zooms"), Tr::tr("Drag selects")});
    tool->setToolTip(plainTip(Tr::tr("Ctrl or the right button always zooms to a box, and Shift always "
                                     "selects a region or band. The wheel zooms, and a double click fits.")));
    QComboBox* cursor = comboBox("cursor", {Tr::tr("Cursor"), Tr::tr("Harmonics"), Tr::tr("Sidebands")});
    cursor->setToolTip(plainTip(Tr::tr("A click places the cursor on the nearest peak. For sidebands, click "
                                       "the carrier and then its neighbour.")));
    arrangement_->setToolTip(
        plainTip(Tr::tr("How several recordings are shown. Ctrl+click in the list to add one.")));
    for (QComboBox* box : {tool, cursor, arrangement_}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        bar->addWidget(box);
    }
    for (QComboBox* box : {tool, cursor})
        connect(box, &QComboBox::currentIndexChanged, this, [=, this] {
            stack_->setTools(static_cast<PlotGestures::Tool>(tool->currentIndex()),
                             static_cast<PlotCursor::Kind>(cursor->currentIndex()));
        });
    bar->addSeparator();
    addAction(bar, "note", Tr::tr("Note…"), Qt::Key_N, [this] { editNote(); });
    addAction(bar, "exportRegion", Tr::tr("Export region…"), Qt::CTRL | Qt::Key_E,
              [this] { exportRegion(); });
    return bar;
}

void ExplorePage::setRecordings(const QStringList& ids) {
    const bool sameFirst = ids.value(0) == ids_.value(0);
    ids_ = ids.mid(0, mostRecordings);
    ids_.removeIf([this](const QString& id) { return workspace_.find(id) == nullptr; });
    if (!ids_.isEmpty())
        form_->offerChannelsOf(*workspace_.find(ids_[0]));
    if (!sameFirst) {
        region_.reset();
        stack_->clearCursors();
    }
    updateContent();
}

void ExplorePage::setListed(const QStringList& ids) {
    listed_ = ids;
    gallery_->setSource(listed_, form_->channels().value(0), form_->settings());
}

void ExplorePage::updateContent() {
    ViewStack::Content content{{}, form_->views(), form_->settings(), arrangement_->currentIndex() == 0};
    double longest = 0;
    for (const QString& id : ids_) {
        const Recording& recording = *workspace_.find(id);
        std::vector<TracePtr>& traces = content.traces.emplace_back();
        for (const QString& role : form_->channels())
            if (const Channel* channel = recording.findChannel(role))
                traces.push_back(std::make_shared<Trace>(recording, *channel, workspace_.opener(recording),
                                                         content.settings));
        if (traces.empty())
            traces.push_back(std::make_shared<Trace>(recording, recording.mainChannel(),
                                                     workspace_.opener(recording), content.settings));
        for (const TracePtr& trace : traces)
            longest =
                std::max(longest, trace->channel().rate > 0
                                      ? static_cast<double>(trace->channel().samples) / trace->channel().rate
                                      : 1);
    }
    firstTraces_ = content.traces.empty() ? std::vector<TracePtr>() : content.traces.front();
    stack_->setContent(std::move(content));
    setListed(listed_);

    // A zoom carries over to the next recording, to compare the same stretch, unless it lies beyond its end.
    const Band time = viewpoint().time;
    const bool wasFitted = time.low == 0 && time.high == duration_;
    if (longest > 0 && std::exchange(duration_, longest) != longest && (wasFitted || time.high > duration_)) {
        history_ = {{{0, duration_}}};
        historyAt_ = 0;
    }
    updateOverview();
    look();
}

void ExplorePage::updateOverview() {
    if (firstTraces_.empty())
        return overview_->showMessage(Tr::tr("Choose a recording on the left, or drop files on the window."));
    const Trace& first = *firstTraces_.front();
    const auto unfiltered = std::make_shared<Trace>(first.recording(), first.channel(),
                                                    workspace_.opener(first.recording()), ViewSettings());
    overview_->request(
        [unfiltered, end = duration_](QSize size, bool, const Task& task) {
            Figure figure = viewFigure({View::Waveform, {unfiltered}, {}, 0, end, size.width()}, task);
            figure.title = Tr::tr("Overview");
            figure.y = {{}, figure.y.low, figure.y.high, false, {}, false, false};
            figure.series[0].colour = neutralColour;
            return figure;
        },
        FigurePanel::Cost::Quick);
}

void ExplorePage::go(Viewpoint viewpoint, bool continuing) {
    if (!continuing || historyAt_ == 0)
        ++historyAt_;
    history_.resize(historyAt_);
    history_.push_back(std::move(viewpoint));
    look();
}

void ExplorePage::stepHistory(int steps) {
    historyAt_ = std::clamp<int64_t>(static_cast<int64_t>(historyAt_) + steps, 0, std::ssize(history_) - 1);
    look();
}

void ExplorePage::zoom(View view, Band x, std::optional<Band> y, bool continuing) {
    if (firstTraces_.empty())
        return;
    Viewpoint next = viewpoint();
    if (runsAlongTime(view)) {
        const double length = std::min(
            std::max(x.high - x.low, 16 / std::max(firstTraces_[0]->channel().rate, 1.0)), duration_);
        const double start = std::clamp((x.low + x.high - length) / 2, 0.0, duration_ - length);
        next.time = {start, start + length};
        if (y && (view == View::Spectrogram || view == View::Scalogram))
            next.mapFrequencies = Band{std::max(y->low, 0.0), y->high};
    } else if (view != View::NetworkInput && x.high - x.low > 1e-6 && x.high < 1e9) {
        next.zooms[view] = {std::max(x.low, 0.0), x.high - std::min(x.low, 0.0)};
    }
    go(next, continuing);
}

void ExplorePage::scaleTime(double factor, double shift) {
    const Band time = viewpoint().time;
    const double length = time.high - time.low;
    const double centre = (time.low + time.high) / 2 + shift * length;
    zoom(View::Waveform, {centre - factor * length / 2, centre + factor * length / 2}, {}, false);
}

void ExplorePage::setRegion(std::optional<Band> region) {
    region_ = region && region->high > 0 && region->low < duration_
                  ? std::optional(Band{std::max(region->low, 0.0), std::min(region->high, duration_)})
                  : std::nullopt;
    if (region_)
        readOut_->setText(Tr::tr("Region: %1 to %2 s. Esc clears it.")
                              .arg(formatNumber(region_->low, 6), formatNumber(region_->high, 6)));
    look();
}

void ExplorePage::showRegion(Band region) {
    const double length = region.high - region.low;
    zoom(View::Waveform, {region.low - length, region.high + length}, {}, false);
    setRegion(region);
}

void ExplorePage::look() {
    stack_->look(viewpoint(), region_);
    overviewGestures_->setSpan(viewpoint().time);
    findChild<QAction*>("back")->setEnabled(historyAt_ > 0);
    findChild<QAction*>("forward")->setEnabled(historyAt_ + 1 < history_.size());
}

void ExplorePage::editNote() {
    if (ids_.isEmpty())
        return;
    const Band span = region_.value_or(viewpoint().time);
    const std::vector<Note>& notes = workspace_.find(ids_[0])->notes;
    const auto touched = std::ranges::find_if(
        notes, [&](const Note& note) { return region_ && note.from < span.high && span.low < note.to; });
    const size_t index = touched - notes.begin();
    const Note note = touched != notes.end() ? *touched : Note{span.low, span.high};
    auto* text = new QLineEdit(note.text);
    text->setObjectName("noteText");
    text->setPlaceholderText(Tr::tr("Leave empty to remove the note"));
    auto* form = new QFormLayout;
    addRow(form, Tr::tr("%1 to %2 s").arg(formatNumber(note.from, 5), formatNumber(note.to, 5)), text);
    openFormDialog(this, Tr::tr("Note on the region"), form, [=, this, id = ids_[0]] {
        workspace_.edit(Tr::tr("Edit note"), {id}, [&](Recording& recording) {
            if (index < recording.notes.size())
                recording.notes.erase(recording.notes.begin() + static_cast<ptrdiff_t>(index));
            if (!text->text().trimmed().isEmpty())
                recording.notes.push_back({note.from, note.to, text->text().trimmed()});
        });
    });
}

void ExplorePage::exportRegion() {
    if (firstTraces_.empty())
        return;
    const QString path =
        askSavePath(this, firstTraces_[0]->recording().name + "-region",
                    {Tr::tr("CSV table (*.csv)"), Tr::tr("WAV sound (*.wav)"), Tr::tr("HDF5 file (*.h5)")});
    if (path.isEmpty())
        return;
    workspace_.jobs().start(
        Tr::tr("Export region"),
        [path, traces = firstTraces_, span = region_.value_or(viewpoint().time)](const Task& task) {
            std::vector<NamedSignal> channels;
            channels.reserve(traces.size());
            for (const TracePtr& trace : traces)
                channels.push_back({trace->channel().role, trace->channel().unit, trace->signal()});
            writeSignals(path, channels, channels[0].signal->between(span.low, span.high),
                         traces[0]->recording().simulated, task);
            return nullptr;
        });
}

void ExplorePage::saveState() {
    QJsonObject state = form_->state();
    state["side_by_side"] = arrangement_->currentIndex() == 1;
    workspace_.saveSettings("explore", state);
}

} // namespace bogie
