#pragma once

#include "core/signal/statistics.h"

#include <QMap>
#include <QStringList>

namespace bogie {

struct Channel {
    QString name;
    QString role; ///< What studies match by, such as "DE" or "axle box Z". The name, unless a layout knows
                  ///< better.
    QString unit;
    double rate = 0; ///< 0 while unknown.
    int64_t samples = 0;
    int slot = 0;   ///< Its place in the stored file.
    QString digest; ///< Of its samples.
    Statistics statistics;
    std::vector<float> head;
    std::vector<Range> gaps; ///< Missing samples and jumps in time, in order.
    QStringList flags;       ///< "clipped", "constant" or "duplicate".
    double sensitivity = 1;  ///< Stored values for one `unit`.

    bool isCalled(const QString& text) const;
    bool roleEndsIn(const QString& word) const { return role.endsWith(' ' + word, Qt::CaseInsensitive); }
    bool hasGapIn(Range range) const;
    QJsonObject toJson() const;
    static Channel fromJson(const QJsonObject& json);
};

/// Text by lower-case column name. A value is never empty.
using Metadata = QMap<QString, QString>;

/// The columns that mean something to the product.
namespace column {
inline const QString label = "label";
inline const QString condition = "condition";
inline const QString component = "component";
inline const QString rate = "rate";
inline const QString rpm = "rpm";
inline const QString bearing = "bearing";
inline const QString teeth = "teeth";
inline const QString channel = "channel";
inline const QString start = "start";
inline const QString end = "end";
inline const QString task = "task";
} // namespace column

struct Note {
    double from = 0;
    double to = 0;
    QString text;

    QJsonObject toJson() const { return {{"from", from}, {"to", to}, {"text", text}}; }
    static Note fromJson(const QJsonObject& json) {
        return {json["from"].toDouble(), json["to"].toDouble(), json["text"].toString()};
    }
};

struct Recording {
    QString id;
    QString name;
    QString source;      ///< The file that it came from.
    QString sourceStamp; ///< Changes when that file, or the way it is read, does.
    QString data;        ///< Names the stored samples.
    bool simulated = false;
    Metadata metadata;
    std::vector<Channel> channels;
    QStringList warnings;
    std::vector<Note> notes;

    /// A column's text; "rate" stands for the main channel's rate.
    QString value(const QString& columnName) const;
    /// Checks the columns that hold numbers or a channel. Empty text clears a column.
    void setValue(const QString& columnName, const QString& text);
    double number(const QString& columnName, double otherwise = 0) const;

    /// By name or role, or else the first whose role ends in that word, so that "Z" finds "axle box Z".
    const Channel* findChannel(const QString& text) const;
    /// As `findChannel`, with a message that lists the channels when there is none.
    const Channel& channel(const QString& text) const;
    /// The channel that the "channel" column names, or else the first of the longest.
    const Channel& mainChannel() const;
    bool lacksRate() const;
    /// The samples that the label holds for.
    Range labelledSpan(const Channel& of) const;
    /// The name, with a mark if simulated.
    QString title() const;

    QJsonObject toJson() const;
    static Recording fromJson(const QJsonObject& json);
};

/// The usual columns that are in use, in their usual order, and then the others.
QStringList columnsOf(const std::vector<Recording>& recordings);
QStringList valuesOf(const std::vector<Recording>& recordings, const QString& columnName);

} // namespace bogie
