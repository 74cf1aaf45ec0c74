#include "core/report/figure_json.h"

#include "core/base/json.h"

#include <algorithm>

namespace bogie {

namespace {
void requireFitting(bool fits) {
    if (!fits)
        throw Error(Tr::tr("a pinned figure or table is damaged; remove it on the Report page"));
}

/// As bytes, which is compact and keeps NaN.
template <typename Value>
QString packed(const std::vector<Value>& values) {
    return QByteArray(reinterpret_cast<const char*>(values.data()), values.size() * sizeof(Value)).toBase64();
}

template <typename Value>
std::vector<Value> unpacked(const QJsonValue& text) {
    const QByteArray bytes = QByteArray::fromBase64(text.toString().toLatin1());
    std::vector<Value> values(bytes.size() / sizeof(Value));
    std::copy_n(bytes.constData(), values.size() * sizeof(Value), reinterpret_cast<char*>(values.data()));
    return values;
}

QJsonObject axisJson(const Axis& axis) {
    return {{"label", axis.label},       {"low", axis.low},
            {"high", axis.high},         {"logarithmic", axis.logarithmic},
            {"reversed", axis.reversed}, {"categories", jsonArray(axis.categories)},
            {"ticks", axis.ticks}};
}

Axis axisOf(const QJsonValue& json) {
    return {json["label"].toString(),     json["low"].toDouble(),          json["high"].toDouble(1),
            json["logarithmic"].toBool(), jsonStrings(json["categories"]), json["reversed"].toBool(),
            json["ticks"].toBool(true)};
}

Series seriesOf(const QJsonValue& json) {
    Series series{json["name"].toString(),
                  json["colour"].toInt(),
                  static_cast<Series::Style>(std::clamp(json["style"].toInt(), 0, 3)),
                  unpacked<double>(json["x"]),
                  unpacked<double>(json["y"]),
                  unpacked<double>(json["errors"])};
    if (json["step"].toDouble() > 0)
        series.dense =
            std::make_shared<Spectrum>(Spectrum{json["step"].toDouble(), unpacked<float>(json["dense"])});
    requireFitting(series.x.size() == series.y.size() &&
                   (series.errors.empty() || (series.errors.size() == series.y.size() && !series.dense)));
    return series;
}

HeatMap mapOf(const QJsonValue& json) {
    HeatMap map{{},
                json["first_x"].toDouble(),
                json["last_x"].toDouble(),
                json["first_y"].toDouble(),
                json["last_y"].toDouble(),
                axisOf(json["scale"]),
                static_cast<HeatMap::Palette>(std::clamp(json["palette"].toInt(), 0, 2)),
                std::min(json["decimals"].toInt(-1), 9)};
    map.values.values = unpacked<float>(json["values"]);
    map.values.columns = json["columns"].toInt();
    requireFitting(map.values.columns > 0 && !map.values.values.empty() &&
                   map.values.values.size() % map.values.columns == 0);
    map.values.rows = static_cast<int>(map.values.values.size() / map.values.columns);
    return map;
}
} // namespace

QJsonObject toJson(const Figure& figure) {
    QJsonArray series;
    for (const Series& each : figure.series)
        series << QJsonObject{{"name", each.name},
                              {"colour", each.colour},
                              {"style", static_cast<int>(each.style)},
                              {"x", packed(each.x)},
                              {"y", packed(each.y)},
                              {"errors", packed(each.errors)},
                              {"step", each.dense ? each.dense->step : 0},
                              {"dense", each.dense ? packed(each.dense->values) : QString()}};
    QJsonArray markers;
    for (const Marker& each : figure.markers)
        markers << QJsonObject{{"x", each.x}, {"label", each.label}, {"colour", each.colour}};
    QJsonArray shades;
    for (const Shade& each : figure.shades)
        shades << QJsonObject{
            {"from", each.from}, {"to", each.to}, {"label", each.label}, {"colour", each.colour}};
    QJsonObject json{{"title", figure.title},   {"subtitle", figure.subtitle},
                     {"x", axisJson(figure.x)}, {"y", axisJson(figure.y)},
                     {"series", series},        {"markers", markers},
                     {"shades", shades}};
    if (const std::optional<HeatMap>& map = figure.map)
        json["map"] = QJsonObject{{"values", packed(map->values.values)},
                                  {"columns", map->values.columns},
                                  {"first_x", map->firstX},
                                  {"last_x", map->lastX},
                                  {"first_y", map->firstY},
                                  {"last_y", map->lastY},
                                  {"scale", axisJson(map->scale)},
                                  {"palette", static_cast<int>(map->palette)},
                                  {"decimals", map->decimals}};
    return json;
}

Figure figureFromJson(const QJsonObject& json) {
    Figure figure{json["title"].toString(), json["subtitle"].toString(), axisOf(json["x"]),
                  axisOf(json["y"])};
    for (const QJsonValue each : json["series"].toArray())
        figure.series.push_back(seriesOf(each));
    for (const QJsonValue each : json["markers"].toArray())
        figure.markers.push_back({each["x"].toDouble(), each["label"].toString(), each["colour"].toInt()});
    for (const QJsonValue each : json["shades"].toArray())
        figure.shades.push_back({each["from"].toDouble(), each["to"].toDouble(), each["label"].toString(),
                                 each["colour"].toInt()});
    if (json.contains("map"))
        figure.map = mapOf(json["map"]);
    return figure;
}

QJsonObject toJson(const Table& table) {
    QJsonArray texts;
    QJsonArray bold;
    for (const std::vector<TableCell>& row : table.rows)
        for (const TableCell& cell : row) {
            if (cell.bold)
                bold << texts.size();
            texts << cell.text;
        }
    return {
        {"caption", table.caption}, {"header", jsonArray(table.header)}, {"cells", texts}, {"bold", bold}};
}

Table tableFromJson(const QJsonObject& json) {
    Table table{json["caption"].toString(), jsonStrings(json["header"])};
    const QStringList texts = jsonStrings(json["cells"]);
    const qsizetype columns = table.header.size();
    requireFitting(columns > 0 && texts.size() % columns == 0);
    table.rows.resize(texts.size() / columns);
    for (qsizetype at = 0; at < texts.size(); ++at)
        table.rows[at / columns].push_back({texts[at]});
    for (const int at : jsonVector<int>(json["bold"])) {
        requireFitting(at >= 0 && at < texts.size());
        table.rows[at / columns][at % columns].bold = true;
    }
    return table;
}

} // namespace bogie
