#include "ui/settings/SettingField.h"

#include "ui/widgets/Theme.h"

namespace podwright::ui {

namespace {

Json numberOrText(const QString &text)
{
    for (const QLocale &locale : {QLocale(), QLocale::c()}) {
        bool isNumber = false;
        if (const qint64 whole = locale.toLongLong(text, &isNumber); isNumber)
            return whole;
        if (const double real = locale.toDouble(text, &isNumber); isNumber && std::isfinite(real))
            return real;
    }
    return text;
}

} // namespace

SettingField::SettingField(const QString &key, Type type, const QString &accessibleName, const QString &placeholder)
    : m_key(key)
    , m_type(type)
{
    identify(this, key, accessibleName);
    setPlaceholderText(placeholder);
}

void SettingField::load(const Json &map)
{
    m_loaded = map[m_key].text();
    setText(m_loaded);
    setCursorPosition(0);
}

Json SettingField::appliedTo(const Json &map) const
{
    const QString typed = text().trimmed();
    if (typed == m_loaded)
        return map;
    if (typed.isEmpty())
        return map.without(m_key);
    return map.with(m_key, m_type == Type::Number ? numberOrText(typed) : Json(typed));
}

Json withPart(const Json &map, const QString &key, const Json &part)
{
    if (part == map[key])
        return map;
    return part.isEmpty() ? map.without(key) : map.with(key, part);
}

} // namespace podwright::ui
