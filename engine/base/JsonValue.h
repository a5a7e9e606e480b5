#pragma once

#include "base/Json.h"

#include <variant>

namespace podwright::inline base {

// Private to Json.cpp and JsonText.cpp.
struct Json::Value
{
    // First an array of the keys, sorted and each once, which objects of one shape may share; then the values.
    struct Fields
    {
        QList<Json> parts;

        const QList<Json> &keys() const { return *parts.first().as<QList<Json>>(); }
        const QString &key(qsizetype i) const { return *keys()[i].as<QString>(); }
        const Json &value(qsizetype i) const { return parts[i + 1]; }
        qsizetype size() const { return parts.size() - 1; }
        bool operator==(const Fields &) const = default;
    };

    // An unsigned number is one that no qint64 can hold.
    std::variant<bool, qint64, quint64, double, QString, QList<Json>, Fields> held;
};

template<typename T>
Json Json::holding(T value)
{
    Json json;
    json.m_value = std::make_shared<const Value>(Value{std::move(value)});
    return json;
}

template<typename T>
const T *Json::as() const
{
    return m_value ? std::get_if<T>(&m_value->held) : nullptr;
}

} // namespace podwright::inline base
