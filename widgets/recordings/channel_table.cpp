#include "widgets/recordings/channel_table.h"

#include "core/base/text.h"
#include "widgets/common/controls.h"

#include <QHeaderView>
#include <QTimer>

#include <algorithm>

namespace bogie {

namespace {
enum ChannelColumn { NameColumn, RoleColumn, UnitColumn, RateColumn, SensitivityColumn };

double positiveNumber(const QString& text) {
    const double value = parseNumber(text).value_or(0);
    if (!(value > 1e-12 && value < 1e12))
        throw Error(Tr::tr("“%1” is not a positive number").arg(text));
    return value;
}
} // namespace

ChannelTable::ChannelTable(Workspace& workspace) : QTableWidget(0, 7), workspace_(workspace) {
    setObjectName("channelTable");
    setAccessibleName(Tr::tr("Channels"));
    setHorizontalHeaderLabels({Tr::tr("channel"), Tr::tr("role"), Tr::tr("unit"), Tr::tr("rate (Hz)"),
                               Tr::tr("sensitivity"), Tr::tr("samples"), Tr::tr("flags")});
    horizontalHeaderItem(RoleColumn)
        ->setToolTip(plainTip(Tr::tr("Studies match channels across recordings by role.")));
    horizontalHeaderItem(SensitivityColumn)
        ->setToolTip(plainTip(Tr::tr("The file's value for one unit: 0.1 for a sensor of 100 mV/g recorded "
                                     "in volts. The stored data does not change.")));
    horizontalHeader()->setStretchLastSection(true);
    horizontalHeader()->setDefaultSectionSize(8 * fontMetrics().height());
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    connect(&workspace, &Workspace::recordingsChanged, this, &ChannelTable::refresh);
    connect(this, &QTableWidget::itemChanged, this, [this](const QTableWidgetItem* cell) {
        // Later, because the edit rebuilds the table under its editor.
        QTimer::singleShot(0, this,
                           [this, role = cell->data(Qt::UserRole).toString(), column = cell->column(),
                            text = cell->text().trimmed()] { applyEdit(role, column, text); });
    });
}

void ChannelTable::setRecordings(const QStringList& ids) {
    ids_ = ids;
    refresh();
}

void ChannelTable::refresh() {
    const QSignalBlocker quiet(this);
    const Recording* recording = workspace_.find(ids_.value(0));
    setRowCount(recording != nullptr ? static_cast<int>(recording->channels.size()) : 0);
    for (int row = 0; row < rowCount(); ++row) {
        const Channel& channel = recording->channels[row];
        QStringList flags = channel.flags;
        if (!channel.gaps.empty())
            flags << Tr::tr("gaps: %1").arg(channel.gaps.size());
        const QStringList texts{channel.name,
                                channel.role,
                                channel.unit,
                                channel.rate > 0 ? formatNumber(channel.rate) : QString(),
                                formatNumber(channel.sensitivity),
                                QString::number(channel.samples),
                                flags.join(", ")};
        for (int column = 0; column < texts.size(); ++column) {
            auto* cell = new QTableWidgetItem(texts[column]);
            cell->setData(Qt::UserRole, channel.role);
            if (column == NameColumn || column > SensitivityColumn)
                cell->setFlags(cell->flags() & ~Qt::ItemIsEditable);
            setItem(row, column, cell);
        }
    }
}

void ChannelTable::applyEdit(const QString& role, int column, const QString& text) {
    try {
        workspace_.edit(Tr::tr("Edit channel"), ids_, [&](Recording& recording) {
            const auto channel = std::ranges::find(recording.channels, role, &Channel::role);
            if (channel == recording.channels.end())
                return;
            if (column == RoleColumn &&
                (text.isEmpty() ||
                 (text != role && std::ranges::count(recording.channels, text, &Channel::role) > 0)))
                throw Error(Tr::tr("each channel of %1 needs a role of its own").arg(recording.name));
            if (column == RoleColumn && recording.value(column::channel) == role)
                recording.metadata[column::channel] = text;
            if (column <= UnitColumn)
                (column == RoleColumn ? channel->role : channel->unit) = text;
            else
                (column == RateColumn ? channel->rate : channel->sensitivity) = positiveNumber(text);
        });
    } catch (const Error& error) {
        refresh();
        emit refused(messageOf(error));
    }
}

} // namespace bogie
