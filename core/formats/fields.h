#pragma once

#include <QMap>
#include <QString>

#include <vector>

namespace bogie {

/// The single values that a file holds beside its signals, among which the rate and speed usually stand.
class Fields {
public:
    /// The path ends in the field's own name, after a dot, slash or @. Other names than the usual ones are
    /// dropped.
    void add(const QString& path, double value, const QString& unit = {});
    /// From text such as "25.6 kHz".
    void add(const QString& path, const QString& text);
    static bool isUsual(const QString& path);

    /// By the field that stands nearest to the channel in the file's tree. 0 if there is none, or they
    /// disagree.
    double rateFor(const QString& channel) const { return nearest(channel, Meaning::Rate); }
    double rpmFor(const QString& channel) const { return nearest(channel, Meaning::Speed); }

    /// A text variable named "unit" holds for the signals beside it.
    static bool namesUnit(const QString& path);
    void addUnit(const QString& path, const QString& unit);
    QString unitFor(const QString& channel) const;

private:
    enum class Meaning { None, Rate, Step, Speed };
    struct Field {
        QString path;
        Meaning meaning;
        double value;
        bool vague; ///< "rate" is some rigs' shaft speed, so any other name goes first.
    };
    static Meaning meaningOf(const QString& path);
    double nearest(const QString& channel, Meaning meaning) const;

    std::vector<Field> fields_;
    QMap<QString, QString> units_;
};

} // namespace bogie
