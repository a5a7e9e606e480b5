#include "objects/ChartValues.h"

#include "base/Text.h"
#include "base/Yaml.h"

namespace podwright::objects {

namespace {

void collectPlaces(const Json &value, const FieldPath &at, QList<FieldPath> &places)
{
    if (!at.isEmpty())
        places << at;
    for (const auto &[key, member] : value.members())
        collectPlaces(member, at.key(key), places);
    for (qsizetype i = 0; value.isArray() && i < value.size(); ++i)
        collectPlaces(value.at(i), at.index(i), places);
}

QString squeezed(const QString &name)
{
    return name.toLower().remove(Pattern("[^a-z0-9]").compiled());
}

} // namespace

Json mergedValues(const Json &lower, const Json &upper)
{
    if (!lower.isObject() || !upper.isObject())
        return upper ? upper : lower;
    Json merged = lower;
    for (const auto &[key, value] : upper.members())
        merged = value ? merged.with(key, mergedValues(lower[key], value)) : merged.without(key);
    return merged;
}

QList<FieldPath> placesIn(const Json &values)
{
    QList<FieldPath> places;
    collectPlaces(values, {}, places);
    return places;
}

Json valueAfter(const Json &value, const FieldChange &change)
{
    if (value == change.before)
        return change.after;
    const QString part = value.text();
    const QString before = change.before.text();
    const QString after = change.after.text();
    const auto isInWord = [&](qsizetype i) {
        return i > 0 && i < before.size() && before[i - 1].isLetterOrNumber() && before[i].isLetterOrNumber();
    };
    for (qsizetype at = before.indexOf(part); !part.isEmpty() && !after.isEmpty() && at >= 0;
         at = before.indexOf(part, at + 1)) {
        const QString tail = before.mid(at + part.size());
        const qsizetype length = after.size() - at - tail.size();
        // A template may put a unit after a number.
        if (length <= 0 || isInWord(at) || (isInWord(at + part.size()) && !value.isNumber())
            || !after.startsWith(before.first(at)) || !after.endsWith(tail))
            continue;
        const QString text = after.mid(at, length);
        const Json typed = value.isString() ? Json() : parseYaml(text.toUtf8()).value_or(Json());
        return typed.text() == text ? typed : Json(text);
    }
    return {};
}

int affinityOf(const QString &text, const QString &objectName, const FieldPath &field)
{
    const QString plain = squeezed(text);
    const auto has = [&](const QString &word) { return word.size() > 1 && plain.contains(squeezed(word)) ? 1 : 0; };
    int affinity = 3 * has(field.leaf() == "value" ? field.parent().leaf() : field.leaf());
    for (const QString &word : objectName.split(u'-'))
        affinity += 2 * has(word);
    for (FieldPath part = field.parent(); part.size() > 3; part = part.parent())
        affinity += has(part.leaf());
    return affinity;
}

} // namespace podwright::objects
