#include "widgets/explore/gallery.h"

#include "core/base/text.h"
#include "widgets/common/controls.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QScrollBar>
#include <QSet>

namespace bogie {

namespace {
constexpr QSize cellSize(250, 140);
constexpr int idRole = Qt::UserRole;
constexpr int drawnRole = Qt::UserRole + 1;
} // namespace

Gallery::Gallery(Workspace& workspace)
    : workspace_(workspace), view_(comboBox("galleryView")), grid_(new QTableWidget) {
    for (const ViewInfo& info : allViews())
        view_->addItem(info.title);
    view_->setCurrentIndex(static_cast<int>(View::Spectrum));
    view_->setMinimumContentsLength(20);
    grid_->setObjectName("gallery");
    grid_->setAccessibleName(Tr::tr("Gallery"));
    grid_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    grid_->setSelectionMode(QAbstractItemView::NoSelection);
    grid_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    grid_->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    grid_->horizontalHeader()->setDefaultSectionSize(cellSize.width() + 8);
    grid_->verticalHeader()->setDefaultSectionSize(cellSize.height() + 4);
    auto* layout = new QGridLayout(this);
    layout->addWidget(view_, 0, 0);
    layout->addWidget(
        plainLabel(Tr::tr("The first listed recording of each class and condition. Click one to open it.")),
        0, 1);
    layout->addWidget(grid_, 1, 0, 1, 2);
    layout->setColumnStretch(1, 1);

    connect(view_, &QComboBox::currentIndexChanged, this, &Gallery::rebuild);
    for (QScrollBar* bar : {grid_->horizontalScrollBar(), grid_->verticalScrollBar()}) {
        connect(bar, &QScrollBar::valueChanged, this, &Gallery::drawNextCell);
        connect(bar, &QScrollBar::rangeChanged, this, &Gallery::drawNextCell);
    }
    connect(grid_, &QTableWidget::itemClicked, this, [this](const QTableWidgetItem* cell) {
        emit workspace_.showRequested(cell->data(idRole).toString(), 0, 0);
    });
}

void Gallery::setSource(const QStringList& ids, const QString& channel, const ViewSettings& settings) {
    ids_ = ids;
    channel_ = channel;
    settings_ = settings;
    rebuild();
}

void Gallery::showEvent(QShowEvent* /*event*/) {
    rebuild();
}

void Gallery::rebuild() {
    job_.cancel();
    if (!isVisible())
        return;
    const QSet<QString> listed(ids_.begin(), ids_.end());
    std::map<std::pair<QString, QString>, const Recording*> firstOf;
    QStringList labels;
    QStringList conditions;
    for (const Recording& recording : workspace_.recordings()) {
        if (!listed.contains(recording.id))
            continue;
        labels << (recording.metadata.contains(column::label) ? recording.value(column::label)
                                                              : recording.name);
        if (recording.simulated)
            labels.last() = Tr::tr("%1\n(simulated)").arg(labels.last());
        conditions << recording.value(column::condition);
        firstOf.emplace(std::pair(labels.last(), conditions.last()), &recording);
    }
    labels = sortedUnique(labels);
    conditions = sortedUnique(conditions);
    grid_->clear();
    grid_->setRowCount(static_cast<int>(labels.size()));
    grid_->setColumnCount(static_cast<int>(conditions.size()));
    grid_->setVerticalHeaderLabels(labels);
    grid_->setHorizontalHeaderLabels(conditions);
    for (const auto& [place, recording] : firstOf) {
        auto* cell = new QTableWidgetItem;
        cell->setData(idRole, recording->id);
        cell->setToolTip(plainTip(recording->title()));
        grid_->setItem(static_cast<int>(labels.indexOf(place.first)),
                       static_cast<int>(conditions.indexOf(place.second)), cell);
    }
    drawNextCell();
}

void Gallery::drawNextCell() {
    for (int index = 0; isVisible() && index < grid_->rowCount() * grid_->columnCount(); ++index) {
        QTableWidgetItem* cell = grid_->item(index / grid_->columnCount(), index % grid_->columnCount());
        if (cell == nullptr || cell->data(drawnRole).toBool() ||
            !grid_->visualItemRect(cell).intersects(grid_->viewport()->rect()))
            continue;
        const Recording* recording = workspace_.find(cell->data(idRole).toString());
        if (recording == nullptr)
            continue;
        const Channel* chosen = recording->findChannel(channel_);
        const auto trace =
            std::make_shared<Trace>(*recording, chosen != nullptr ? *chosen : recording->mainChannel(),
                                    workspace_.opener(*recording), settings_);
        const ViewRequest request{
            static_cast<View>(view_->currentIndex()), {trace},          settings_,        0,
            std::numeric_limits<double>::infinity(),  cellSize.width(), cellSize.height()};
        const auto finish = [this, cell](int role, const QVariant& content) {
            cell->setData(role, content);
            cell->setData(drawnRole, true);
            drawNextCell();
        };
        job_.start(
            [=, this](const Task& task) {
                return [=, this, figure = viewFigure(request, task)] {
                    if (!painter_ || painter_->colours().scheme != PlotColours::matching(palette()).scheme)
                        painter_ = std::make_unique<FigureView>(FigureView::Look::Thumbnail);
                    painter_->setViewport({{}, cellSize});
                    painter_->setFigure(figure);
                    QPixmap picture =
                        painter_->toPixmap(cellSize.width(), cellSize.height(), devicePixelRatioF());
                    picture.setDevicePixelRatio(devicePixelRatioF());
                    finish(Qt::DecorationRole, picture);
                };
            },
            [finish](const QString& message) { finish(Qt::DisplayRole, message); });
        return;
    }
}

} // namespace bogie
