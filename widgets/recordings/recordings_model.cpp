#include "widgets/recordings/recordings_model.h"

#include "core/base/text.h"
#include "widgets/common/controls.h"

#include <algorithm>

namespace bogie {

namespace {
/// The columns after the editable ones.
enum Trailing { Channels, Length, Remarks, TrailingCount };
} // namespace

RecordingsModel::RecordingsModel(Workspace& workspace, QObject* parent)
    : QAbstractTableModel(parent), workspace_(workspace),
      recordings_(std::make_shared<std::vector<Recording>>()) {
    connect(&workspace, &Workspace::recordingsChanged, this, &RecordingsModel::follow);
    follow();
}

void RecordingsModel::follow() {
    const std::shared_ptr<const std::vector<Recording>> next = workspace_.snapshot();
    QStringList columns = QStringList{column::label,   column::condition, column::component, column::rate,
                                      column::channel, column::rpm,       column::bearing,   column::teeth} +
                          columnsOf(*next);
    columns.removeDuplicates();
    // Edits and additions keep the selection; only other changes reset the views.
    const auto kept = static_cast<int>(recordings_->size());
    const bool extends =
        columns == columns_ && std::ssize(*next) >= kept &&
        std::ranges::equal(*recordings_, std::span(*next).first(kept), {}, &Recording::id, &Recording::id);
    if (!extends)
        beginResetModel();
    else if (std::ssize(*next) > kept)
        beginInsertRows({}, kept, static_cast<int>(next->size()) - 1);
    recordings_ = next;
    columns_ = columns;
    if (!extends)
        endResetModel();
    else if (std::ssize(*next) > kept)
        endInsertRows();
    if (extends && kept > 0)
        emit dataChanged(index(0, 0), index(kept - 1, columnCount() - 1));
}

int RecordingsModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(recordings_->size());
}

int RecordingsModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : 1 + static_cast<int>(columns_.size()) + TrailingCount;
}

QString RecordingsModel::text(const Recording& recording, int column) const {
    if (column == 0)
        return recording.title();
    if (column <= columns_.size())
        return recording.value(columns_[column - 1]);
    const Channel& main = recording.mainChannel();
    switch (column - 1 - columns_.size()) {
    case Channels:
        return QString::number(recording.channels.size());
    case Length:
        return main.rate > 0 ? formatNumber(static_cast<double>(main.samples) / main.rate, 4) : QString();
    default:
        return recording.lacksRate() ? Tr::tr("needs a sample rate") : recording.warnings.join("; ");
    }
}

QVariant RecordingsModel::data(const QModelIndex& index, int role) const {
    const Recording& recording = (*recordings_)[index.row()];
    if (role == Qt::DisplayRole || role == Qt::EditRole)
        return text(recording, index.column());
    if (role == sortRole)
        return naturalKey(text(recording, index.column()));
    if (role == Qt::ToolTipRole)
        return plainTip((QStringList(recording.source) + recording.warnings).join('\n').trimmed());
    if (role == Qt::ForegroundRole && recording.lacksRate())
        return QColor(0xD9483B);
    return role == idRole ? recording.id : QVariant();
}

QVariant RecordingsModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    const QString name = (QStringList(Tr::tr("recording")) + columns_ +
                          QStringList{Tr::tr("channels"), Tr::tr("length (s)"), Tr::tr("remarks")})
                             .value(section);
    return name == column::rate ? name + " (Hz)" : name;
}

Qt::ItemFlags RecordingsModel::flags(const QModelIndex& index) const {
    return QAbstractTableModel::flags(index) |
           (index.column() >= 1 && index.column() <= columns_.size() ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

bool RecordingsModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable) || value == data(index, role))
        return false;
    emit editRequested(data(index, idRole).toString(), columns_[index.column() - 1], value.toString());
    return true;
}

} // namespace bogie
