#include "kube/api/PageParser.h"

#include "base/Text.h"

#include <simdjson.h>

namespace podwright::kube {

namespace {

class PageReader
{
public:
    explicit PageReader(bool fieldOwners)
        : m_fieldOwners(fieldOwners)
    {}

    std::optional<Json> page(const QByteArray &text)
    {
        const simdjson::padded_string padded(text.constData(), size_t(text.size()));
        try {
            simdjson::ondemand::document document = m_parser.iterate(padded);
            simdjson::ondemand::object root = document.get_object();
            const Json built = build(root, 0);
            const bool nothingFollows = document.current_location().error() == simdjson::OUT_OF_BOUNDS;
            return nothingFollows ? std::optional(built) : std::nullopt;
        } catch (const simdjson::simdjson_error &) {
            return {};
        }
    }

private:
    /// Throws simdjson's error on all that it does not take.
    Json read(simdjson::ondemand::value value, int depth)
    {
        using simdjson::ondemand::json_type;
        if (depth > maxDepth)
            throw simdjson::simdjson_error(simdjson::DEPTH_ERROR);
        switch (value.type()) {
        case json_type::object:
            return container(value.get_object().value(), depth);
        case json_type::array:
            return container(value.get_array().value(), depth);
        default:
            return once(value.raw_json_token(), [&] { return scalar(value); });
        }
    }

    Json build(simdjson::ondemand::object &object, int depth)
    {
        const qsizetype start = m_members.size();
        for (simdjson::ondemand::field field : object) {
            const QString key = keyOf(field);
            if (!m_fieldOwners && key == "fieldsV1")
                continue;
            const Json value = read(field.value(), depth + 1);
            m_members.emplaceBack(key, value);
        }
        Json built = Json::object(m_members.sliced(start));
        m_members.resize(start);
        return built;
    }

    static constexpr int maxDepth = 64;
    static constexpr int itemDepth = 2; // No item is like another, nor is anything around them.

    Json once(std::string_view text, auto &&make)
    {
        const QByteArrayView known(text.data(), qsizetype(text.size()));
        const auto found = m_seen.constFind(known);
        return found != m_seen.cend() ? *found : *m_seen.insert(known, make());
    }

    Json container(auto parts, int depth)
    {
        if (depth <= itemDepth)
            return build(parts, depth);
        return once(parts.raw_json(), [&] {
            parts.reset().value();
            return build(parts, depth);
        });
    }

    Json build(simdjson::ondemand::array &array, int depth)
    {
        QList<Json> items;
        for (simdjson::ondemand::value item : array)
            items.append(read(item, depth + 1));
        items.squeeze();
        return Json::array(items);
    }

    QString keyOf(simdjson::ondemand::field &field)
    {
        // The parser keeps each unescaped text for as long as it lives.
        const std::string_view key = field.unescaped_key();
        QString &known = m_keys[QByteArrayView(key.data(), qsizetype(key.size()))];
        if (known.isEmpty())
            known = decodeUtf8(std::string(key));
        return known;
    }

    static Json scalar(simdjson::ondemand::value &value)
    {
        using simdjson::ondemand::json_type;
        switch (value.type()) {
        case json_type::string:
            return decodeUtf8(std::string(value.get_string().value()));
        case json_type::boolean:
            return value.get_bool().value();
        case json_type::number:
            return value.is_integer() ? Json(qint64(value.get_int64())) : Json(value.get_double().value());
        default:
            if (!value.is_null())
                throw simdjson::simdjson_error(simdjson::N_ATOM_ERROR);
            return {};
        }
    }

    const bool m_fieldOwners;
    simdjson::ondemand::parser m_parser;

    QHash<QByteArrayView, Json> m_seen;
    QHash<QByteArrayView, QString> m_keys;
    QList<Json::Member> m_members; // Of every unfinished object.
};

} // namespace

Result<Json> parsePage(const QByteArray &text, bool fieldOwners)
{
    // A reader takes several times the room of its page, so it does not outlive that.
    const std::optional<Json> page = PageReader(fieldOwners).page(text);
    // The general parser takes deeper nesting and larger numbers, and words the error.
    return page ? *page : Json::parse(text);
}

} // namespace podwright::kube
