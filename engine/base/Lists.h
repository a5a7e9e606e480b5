#pragma once

#include "base/Message.h"

#include <QList>

#include <algorithm>
#include <functional>

namespace podwright::inline base {

template<typename T>
QList<T> filtered(const QList<T> &list, auto &&keep)
{
    QList<T> kept;
    for (const T &item : list) {
        if (std::invoke(keep, item))
            kept.append(item);
    }
    return kept;
}

template<typename T>
auto mapped(const QList<T> &list, auto &&convert)
{
    using Item = std::decay_t<std::invoke_result_t<decltype(convert), const T &>>;
    std::conditional_t<std::same_as<Item, Message>, Messages, QList<Item>> converted;
    converted.reserve(list.size());
    for (const T &item : list)
        converted.append(std::invoke(convert, item));
    return converted;
}

bool anyOf(const auto &list, auto &&holds)
{
    return std::any_of(list.begin(), list.end(), [&](const auto &item) { return bool(std::invoke(holds, item)); });
}

bool allOf(const auto &list, auto &&holds)
{
    return std::all_of(list.begin(), list.end(), [&](const auto &item) { return bool(std::invoke(holds, item)); });
}

template<typename T>
void appendNew(QList<T> &list, const std::type_identity_t<T> &item)
{
    if (!list.contains(item))
        list.append(item);
}

} // namespace podwright::inline base
