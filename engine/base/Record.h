#pragma once

#include "base/Json.h"

#include <optional>

// Converts structs to and from JSON. A struct lists its fields once:
//
//     static void fields(auto &self, auto &&field) { field("name", self.name); }
//
// and an enum has a function `QStringList enumNames(E)` beside it, in the order of its values.

namespace podwright::inline base {

template<typename T>
inline constexpr bool isList = false;
template<typename T>
inline constexpr bool isList<QList<T>> = true;
template<>
inline constexpr bool isList<Messages> = true;
template<typename T>
inline constexpr bool isOptional = false;
template<typename T>
inline constexpr bool isOptional<std::optional<T>> = true;

template<typename E>
    requires std::is_enum_v<E>
QString nameOf(E value)
{
    return enumNames(value).value(qsizetype(value));
}

/// How a Message is written.
enum class Prose { English, Shown, Stored };

/// Members that convert to null, such as an empty optional, are left out.
template<typename T>
Json toJson(const T &value, Prose prose = Prose::English)
{
    if constexpr (std::is_same_v<T, Message>) {
        return prose == Prose::Stored ? value.record() : Json(prose == Prose::Shown ? QString(value) : value.english());
    } else if constexpr (std::is_enum_v<T>) {
        return nameOf(value);
    } else if constexpr (isOptional<T>) {
        return value ? toJson(*value, prose) : Json();
    } else if constexpr (std::is_same_v<T, QDateTime>) {
        return value.isValid() ? Json(value.toUTC().toString(Qt::ISODateWithMs)) : Json();
    } else if constexpr (isList<T>) {
        QList<Json> items;
        for (const auto &item : value)
            items.append(toJson(item, prose));
        return Json::array(items);
    } else if constexpr (std::is_convertible_v<T, Json>) {
        return value;
    } else {
        QList<Json::Member> members;
        T::fields(value, [&](const char *name, const auto &field) {
            if (const Json json = toJson(field, prose))
                members.append({QString::fromLatin1(name), json});
        });
        return Json::object(members);
    }
}

/// Missing members keep their defaults and unknown ones are ignored, so records can gain fields.
template<typename T>
T fromJson(const Json &json)
{
    if constexpr (std::is_same_v<T, Json>) {
        return json;
    } else if constexpr (std::is_enum_v<T>) {
        return T(std::max<qsizetype>(0, enumNames(T{}).indexOf(json.text())));
    } else if constexpr (isOptional<T>) {
        return json ? T(fromJson<typename T::value_type>(json)) : T();
    } else if constexpr (std::is_same_v<T, QDateTime>) {
        return json.time();
    } else if constexpr (std::is_same_v<T, Message>) {
        return Message::fromRecord(json);
    } else if constexpr (std::is_same_v<T, QString>) {
        return json.text();
    } else if constexpr (std::is_same_v<T, bool>) {
        return json.isTrue();
    } else if constexpr (std::is_integral_v<T>) {
        return T(json.integer());
    } else if constexpr (std::is_floating_point_v<T>) {
        return json.real();
    } else if constexpr (isList<T>) {
        T list;
        for (const Json &item : json.items())
            list.append(fromJson<typename T::value_type>(item));
        return list;
    } else {
        T record;
        T::fields(record, [&]<typename Field>(const char *name, Field &field) {
            if (const Json member = json[name])
                field = fromJson<Field>(member);
        });
        return record;
    }
}

} // namespace podwright::inline base
