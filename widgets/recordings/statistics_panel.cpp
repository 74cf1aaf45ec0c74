#include "widgets/recordings/statistics_panel.h"

#include "core/base/text.h"

#include <utility>

namespace bogie {

StatisticsPanel::StatisticsPanel(Workspace& workspace) : TablePanel("statistics"), workspace_(workspace) {
    enableSorting();
    connect(&workspace, &Workspace::recordingsChanged, this, &StatisticsPanel::refresh);
    connect(this, &TablePanel::rowActivated, this,
            [this](int row) { emit workspace_.showRequested(rowIds_.value(row), 0, 0); });
}

void StatisticsPanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void StatisticsPanel::refresh() {
    if (isVisible() && std::exchange(shown_, workspace_.snapshot()) != shown_)
        job_.start(tabulating(false), [this](const QString& message) { setTable({message}); });
}

Work StatisticsPanel::tabulating(bool withVelocities) {
    return [this, withVelocities, recordings = shown_, project = workspace_.project()](const Task& task) {
        Table table{withVelocities
                        ? Tr::tr("Of whole, unfiltered channels. Velocity needs a unit of acceleration.")
                        : Tr::tr("Working out the velocities…"),
                    QStringList{Tr::tr("Recording"), Tr::tr("Label"), Tr::tr("Channel"), Tr::tr("Unit")} +
                        statisticsHeader()};
        QStringList ids;
        for (const Recording& recording : *recordings) {
            const Trace::Opener open = [&](const Channel& channel) {
                return project.signal(recording, channel);
            };
            for (const Channel& channel : recording.channels) {
                table.rows.push_back(
                    {{recording.title()}, {recording.value(column::label)}, {channel.role}, {channel.unit}});
                for (const double value : statisticsOf(channel, withVelocities ? open : nullptr, task))
                    table.rows.back().push_back({std::isfinite(value) ? formatNumber(value, 4) : QString()});
                ids << recording.id;
            }
        }
        return [=, this] {
            rowIds_ = ids;
            setTable(table);
            if (!withVelocities)
                job_.start(tabulating(true), [this](const QString& message) {
                    workspace_.jobs().showProblem(Tr::tr("Statistics"), message);
                });
        };
    };
}

} // namespace bogie
