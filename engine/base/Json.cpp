#include "base/Json.h"

#include "base/Text.h"

#include <nlohmann/json.hpp>

namespace podwright::inline base {

namespace {

// Copying, comparing and printing recurse, so deeper documents would exhaust the stack.
constexpr int maxJsonDepth = 256;

bool nestsTooDeeply(QByteArrayView text)
{
    int depth = 0;
    bool quoted = false;
    for (qsizetype i = 0; i < text.size() && depth <= maxJsonDepth; ++i) {
        const char c = text[i];
        if (c == '"')
            quoted = !quoted;
        else if (quoted)
            i += c == '\\' ? 1 : 0;
        else if (c == '{' || c == '[')
            ++depth;
        else if (c == '}' || c == ']')
            --depth;
    }
    return depth > maxJsonDepth;
}

} // namespace

Json::Json(bool value)
    : m_value(std::make_shared<nlohmann::json>(value))
{}

Json::Json(int value)
    : Json(qint64(value))
{}

Json::Json(qint64 value)
    : m_value(std::make_shared<nlohmann::json>(value))
{}

Json::Json(double value)
    : m_value(std::make_shared<nlohmann::json>(value))
{}

Json::Json(const char *text)
    : m_value(std::make_shared<nlohmann::json>(text))
{}

Json::Json(const QString &text)
    : m_value(std::make_shared<nlohmann::json>(text.toStdString()))
{}

Json::Json(const QStringList &texts)
    : Json(array(QList<Json>(texts.begin(), texts.end())))
{}

Json Json::adopt(nlohmann::json &&value)
{
    Json json;
    json.m_value = std::make_shared<nlohmann::json>(std::move(value));
    return json;
}

Json Json::part(const nlohmann::json &child) const
{
    Json json;
    json.m_value = {m_value, &child};
    return json;
}

const nlohmann::json &Json::raw() const
{
    static const nlohmann::json null;
    return m_value ? *m_value : null;
}

Json Json::object(const QList<Member> &members)
{
    auto value = nlohmann::json::object();
    for (const auto &[key, member] : members)
        value[key.toStdString()] = member.raw();
    return adopt(std::move(value));
}

Json Json::array(const QList<Json> &items)
{
    auto value = nlohmann::json::array();
    for (const Json &item : items)
        value.push_back(item.raw());
    return adopt(std::move(value));
}

Result<Json> Json::parse(QByteArrayView text)
{
    if (nestsTooDeeply(text))
        return invalid(Tr::tr("The JSON nests more than %1 levels deep.").arg(maxJsonDepth));
    try {
        return adopt(nlohmann::json::parse(text.begin(), text.end()));
    } catch (const nlohmann::json::exception &) {
        // The library's message quotes the text, which may hold a secret.
        return invalid(Tr::tr("The text is not valid JSON."));
    }
}

bool Json::isNull() const
{
    return raw().is_null();
}

bool Json::isObject() const
{
    return raw().is_object();
}

bool Json::isArray() const
{
    return raw().is_array();
}

bool Json::isString() const
{
    return raw().is_string();
}

bool Json::isNumber() const
{
    return raw().is_number();
}

bool Json::isBool() const
{
    return raw().is_boolean();
}

Json Json::operator[](const char *key) const
{
    const auto found = raw().find(std::string_view(key));
    return found == raw().end() ? Json() : part(*found);
}

Json Json::operator[](const QString &key) const
{
    const auto found = raw().find(key.toStdString());
    return found == raw().end() ? Json() : part(*found);
}

Json Json::at(qsizetype index) const
{
    return isArray() && index >= 0 && index < size() ? part(raw()[size_t(index)]) : Json();
}

Json Json::find(const char *key, const QString &value) const
{
    for (const Json &item : items()) {
        if (item[key].text() == value)
            return item;
    }
    return {};
}

qsizetype Json::size() const
{
    return raw().is_structured() ? qsizetype(raw().size()) : 0;
}

QList<Json> Json::items() const
{
    QList<Json> list;
    if (isArray()) {
        list.reserve(size());
        for (const nlohmann::json &item : raw())
            list.append(part(item));
    }
    return list;
}

QList<Json::Member> Json::members() const
{
    QList<Member> list;
    if (isObject()) {
        for (const auto &[key, value] : raw().get_ref<const nlohmann::json::object_t &>())
            list.append({decodeUtf8(key), part(value)});
    }
    return list;
}

QStringList Json::keys() const
{
    QStringList list;
    for (const Member &member : members())
        list.append(member.first);
    return list;
}

QString Json::text() const
{
    if (isString())
        return decodeUtf8(raw().get_ref<const std::string &>());
    return isNumber() || isBool() ? QString::fromUtf8(dump()) : QString();
}

QStringList Json::texts() const
{
    QStringList list;
    for (const Json &item : items())
        list.append(item.text());
    return list;
}

QMap<QString, QString> Json::textMap() const
{
    QMap<QString, QString> map;
    for (const auto &[key, value] : members())
        map.insert(key, value.text());
    return map;
}

qint64 Json::integer(qint64 fallback) const
{
    return raw().is_number_integer() ? raw().get<qint64>() : fallback;
}

double Json::real() const
{
    return isNumber() ? raw().get<double>() : 0;
}

bool Json::isTrue() const
{
    return isBool() && raw().get<bool>();
}

bool Json::isFalse() const
{
    return isBool() && !raw().get<bool>();
}

QDateTime Json::time() const
{
    return isString() ? QDateTime::fromString(text(), Qt::ISODateWithMs) : QDateTime();
}

Json Json::with(const QString &key, const Json &value) const
{
    nlohmann::json copy = isObject() ? raw() : nlohmann::json::object();
    copy[key.toStdString()] = value.raw();
    return adopt(std::move(copy));
}

Json Json::without(const QString &key) const
{
    if (!raw().contains(key.toStdString()))
        return *this;
    nlohmann::json copy = raw();
    copy.erase(key.toStdString());
    return adopt(std::move(copy));
}

Json Json::patchTo(const Json &target) const
{
    return adopt(nlohmann::json::diff(raw(), target.raw()));
}

Result<Json> Json::patched(const Json &patch) const
{
    try {
        return adopt(raw().patch(patch.raw()));
    } catch (const nlohmann::json::exception &) {
        return invalid(Tr::tr("The patch does not fit the object."));
    }
}

QByteArray Json::dump(int indent) const
{
    return QByteArray::fromStdString(raw().dump(indent, ' ', false, nlohmann::json::error_handler_t::replace));
}

bool Json::operator==(const Json &other) const
{
    return raw() == other.raw();
}

bool Json::operator==(const char *text) const
{
    return isString() && raw().get_ref<const std::string &>() == text;
}

bool Json::operator==(const QString &text) const
{
    return isString() && raw().get_ref<const std::string &>() == text.toStdString();
}

} // namespace podwright::inline base
