#pragma once

#include <QJsonArray>
#include <QJsonObject>
#include <QMap>

#include <vector>

namespace bogie {

/// Numbers and strings become themselves, and anything else goes through its `toJson()`.
template <typename Values>
QJsonArray jsonArray(const Values& values) {
    QJsonArray array;
    for (const auto& value : values) {
        if constexpr (requires { value.toJson(); })
            array.append(value.toJson());
        else if constexpr (std::is_integral_v<std::decay_t<decltype(value)>>)
            array.append(static_cast<qint64>(value));
        else
            array.append(value);
    }
    return array;
}

template <typename Value>
std::vector<Value> jsonVector(const QJsonValue& array) {
    std::vector<Value> values;
    for (const QJsonValue value : array.toArray()) {
        if constexpr (std::is_arithmetic_v<Value>)
            values.push_back(static_cast<Value>(value.toDouble()));
        else
            values.push_back(Value::fromJson(value.toObject()));
    }
    return values;
}

inline QStringList jsonStrings(const QJsonValue& array) {
    return array.toVariant().toStringList();
}

inline QJsonObject jsonObject(const QMap<QString, QString>& map) {
    QJsonObject object;
    for (auto entry = map.begin(); entry != map.end(); ++entry)
        object[entry.key()] = entry.value();
    return object;
}

inline QMap<QString, QString> jsonMap(const QJsonValue& value) {
    QMap<QString, QString> map;
    const QJsonObject object = value.toObject();
    for (auto entry = object.begin(); entry != object.end(); ++entry)
        map[entry.key()] = entry.value().toString();
    return map;
}

} // namespace bogie
