#pragma once

#include "base/Json.h"

#include <variant>

namespace podwright::inline base {

// Private to Json.cpp and JsonText.cpp.
struct Json::Value
{
    // An unsigned number is one that no qint64 can hold. Members are sorted by key, and each key stands once.
    std::variant<bool, qint64, quint64, double, QString, QList<Json>, QList<Member>> held;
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
