#include "base/Yaml.h"

#include "base/Text.h"

#include <yaml-cpp/yaml.h>

namespace podwright::inline base {

namespace {

constexpr int maxYamlDepth = 100;
constexpr int maxYamlNodes = 500'000; // Counted after aliases are expanded.

std::optional<Json> yamlNumber(const QString &plain)
{
    if (!matches(plain, R"(^[-+]?\.?[0-9])"))
        return {};
    const QString digits = QString(plain).remove(u'_');
    bool ok = false;
    qint64 integer = 0;
    if (const auto prefixed = match(digits, "^([-+]?)0([bo])([0-7]+)$"); prefixed.hasMatch())
        integer = (prefixed.captured(1) + prefixed.captured(3)).toLongLong(&ok, prefixed.captured(2) == "b" ? 2 : 8);
    else if (matches(digits, "^[-+]?(0[xX][0-9a-fA-F]+|[0-9]+)$"))
        integer = digits.toLongLong(&ok, 0);
    if (ok)
        return integer;
    if (!matches(digits, R"(^[-+]?(\.[0-9]+|[0-9]+(\.[0-9]*)?)([eE][-+]?[0-9]+)?$)"))
        return {};
    if (const Result<Json> exact = Json::parse(digits.toLatin1()))
        return *exact; // Keeps unsigned 64-bit integers whole.
    const double real = digits.toDouble(&ok);
    return ok ? std::optional<Json>(real) : std::nullopt;
}

Json resolvePlainScalar(const QString &plain)
{
    if (matches(plain, "^(|~|null|Null|NULL)$"))
        return {};
    if (matches(plain, "^(y|Y|yes|Yes|YES|on|On|ON|true|True|TRUE)$"))
        return true;
    if (matches(plain, "^(n|N|no|No|NO|off|Off|OFF|false|False|FALSE)$"))
        return false;
    return yamlNumber(plain).value_or(plain);
}

class YamlReader
{
public:
    Json read(const YAML::Node &node, int depth = 0)
    {
        if (depth > maxYamlDepth || ++m_nodes > maxYamlNodes)
            throw YAML::Exception(node.Mark(), "it nests too deeply or its aliases expand too far");
        if (node.IsMap())
            return readMap(node, depth);
        if (node.IsSequence()) {
            QList<Json> items;
            for (const YAML::Node &item : node)
                items.append(read(item, depth + 1));
            return Json::array(items);
        }
        if (!node.IsScalar())
            return {};
        const QString text = decodeUtf8(node.Scalar());
        const bool quoted = node.Tag() == "!" || node.Tag() == "tag:yaml.org,2002:str";
        return quoted ? Json(text) : resolvePlainScalar(text);
    }

private:
    Json readMap(const YAML::Node &node, int depth)
    {
        QList<Json::Member> merged;
        QList<Json::Member> own;
        QSet<QString> seen;
        for (const auto &entry : node) {
            const QString key = decodeUtf8(entry.first.Scalar());
            const Json value = read(entry.second, depth + 1);
            if (key == "<<" && entry.first.Tag() == "?") {
                for (const Json &source : value.isArray() ? value.items() : QList<Json>{value})
                    merged = source.members() + merged; // Earlier sources win.
            } else if (seen.contains(key)) {
                throw YAML::Exception(entry.first.Mark(), "a key appears twice");
            } else {
                seen.insert(key);
                own.append({key, value});
            }
        }
        return Json::object(merged + own);
    }

    int m_nodes = 0;
};

// yaml-cpp's emitter cannot mark the chomping of a literal block, and writes strings such as "on" bare.
class YamlWriter
{
public:
    static QString block(const Json &value, int indent)
    {
        const QString margin(indent, u' ');
        QString out;
        for (const auto &[key, member] : value.members()) {
            out += margin + scalar(key) + u':';
            if (member.isEmpty())
                out += u' ' + leaf(member, indent + 2);
            else
                out += u'\n' + block(member, member.isArray() ? indent : indent + 2);
        }
        for (const Json &item : value.items())
            out += margin + "- " + (item.isEmpty() ? leaf(item, indent + 2) : block(item, indent + 2).mid(indent + 2));
        return out;
    }

    static QString leaf(const Json &value, int indent)
    {
        if (!value.isString())
            return QString::fromUtf8(value.dump()) + u'\n';
        QString text = value.text();
        if (!fitsLiteralBlock(text))
            return scalar(text) + u'\n';
        const bool endsInNewline = text.endsWith(u'\n');
        text.chop(endsInNewline ? 1 : 0);
        QString out = endsInNewline ? QString("|\n") : QString("|-\n");
        for (const QString &line : text.split(u'\n'))
            out += (line.isEmpty() ? line : QString(indent, u' ') + line) + u'\n';
        return out;
    }

private:
    static bool needsEscape(QChar c)
    {
        return c.category() == QChar::Other_Control || c == QChar::LineSeparator || c == QChar::ParagraphSeparator
               || c == QChar::ByteOrderMark;
    }

    static bool fitsLiteralBlock(const QString &text)
    {
        return text.contains(u'\n') && !matches(text, R"(\A\s|\n\s*\n\z|\n[ \t]+\z)")
               && std::ranges::none_of(text, [](QChar c) { return c != u'\n' && c != u'\t' && needsEscape(c); });
    }

    static QString scalar(const QString &text)
    {
        const bool plain = matches(text, R"(\A([\w/$(‹]|[-.]+[A-Za-z]))") && !matches(text, R"(: | #|[: ]\z)")
                           && !matches(text, R"((?i)^-?\.(inf|nan)$|^\d+(:\d+)+$|^\d{4}-\d\d?-\d)")
                           && std::ranges::none_of(text, needsEscape) && resolvePlainScalar(text).isString();
        if (plain)
            return text;
        QString out;
        for (const QChar c : text) {
            if (c == u'"' || c == u'\\')
                out += QString(u'\\') + c;
            else if (c == u'\n')
                out += "\\n";
            else if (needsEscape(c))
                out += QString("\\u%1").arg(int(c.unicode()), 4, 16, QChar(u'0'));
            else
                out += c;
        }
        return u'"' + out + u'"';
    }
};

} // namespace

Result<Json> parseYaml(const QByteArray &text)
{
    try {
        const std::vector<YAML::Node> documents = YAML::LoadAll(text.toStdString());
        Json value;
        for (const YAML::Node &document : documents) {
            if (value && !document.IsNull())
                throw YAML::Exception(document.Mark(), "a second document begins, where one is expected");
            if (!value)
                value = YamlReader().read(document);
        }
        return value;
    } catch (const YAML::Exception &problem) {
        const int line = std::max(1, problem.mark.line + 1);
        return fail(
            {.message = Tr::tr("Line %1 is not valid YAML: %2.").arg(line).arg(QString::fromStdString(problem.msg)),
             .line = line});
    }
}

QString toYaml(const Json &value)
{
    return value.isEmpty() ? YamlWriter::leaf(value, 2) : YamlWriter::block(value, 0);
}

} // namespace podwright::inline base
