#include "repository/YamlLayout.h"

#include <sstream>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

namespace podwright::repository {

namespace {

using NodeKind = YamlNode::Kind;

// The parser tells where each value starts, and the ends are worked out from there.
class LayoutReader final : public YAML::EventHandler
{
public:
    explicit LayoutReader(const QByteArray &text)
        : m_text(text)
    {}

    QList<YamlNode> read()
    {
        std::istringstream stream(m_text.toStdString());
        YAML::Parser parser(stream);
        while (parser.HandleNextDocument(*this)) {}
        for (YamlNode &document : m_documents)
            measure(document, -1);
        return m_documents;
    }

    void OnDocumentStart(const YAML::Mark & /*mark*/) override {}
    void OnDocumentEnd() override {}
    void OnNull(const YAML::Mark &mark, YAML::anchor_t /*anchor*/) override { add({NodeKind::Null, mark.pos}); }
    void OnAlias(const YAML::Mark &mark, YAML::anchor_t /*anchor*/) override { add({NodeKind::Alias, mark.pos}); }
    void OnScalar(const YAML::Mark &mark, const std::string & /*tag*/, YAML::anchor_t /*anchor*/,
                  const std::string &value) override
    {
        add({.kind = NodeKind::Scalar, .start = mark.pos, .text = QByteArray::fromStdString(value)});
    }
    void OnSequenceStart(const YAML::Mark &mark, const std::string & /*tag*/, YAML::anchor_t /*anchor*/,
                         YAML::EmitterStyle::value style) override
    {
        m_open.append({.kind = NodeKind::List, .start = mark.pos, .isFlow = style == YAML::EmitterStyle::Flow});
    }
    void OnMapStart(const YAML::Mark &mark, const std::string & /*tag*/, YAML::anchor_t /*anchor*/,
                    YAML::EmitterStyle::value style) override
    {
        m_open.append({.kind = NodeKind::Map, .start = mark.pos, .isFlow = style == YAML::EmitterStyle::Flow});
    }
    void OnSequenceEnd() override { add(m_open.takeLast()); }
    void OnMapEnd() override { add(m_open.takeLast()); }

private:
    void add(const YamlNode &node) { (m_open.isEmpty() ? m_documents : m_open.last().children) << node; }

    char at(qsizetype i) const { return i >= 0 && i < m_text.size() ? m_text[i] : '\n'; }
    bool isOneOf(qsizetype i, QByteArrayView signs) const { return signs.contains(at(i)); }

    qsizetype afterBlanks(qsizetype i) const
    {
        while (i < m_text.size() && isOneOf(i, " \t\r\n#"))
            i = at(i) == '#' ? endOfLine(m_text, i) : i + 1;
        return i;
    }

    qsizetype endOfQuoted(qsizetype start) const
    {
        const char quote = at(start);
        qsizetype i = start + 1;
        while (i < m_text.size() && (at(i) != quote || (quote == '\'' && at(i + 1) == quote)))
            i += at(i) == (quote == '"' ? '\\' : quote) ? 2 : 1;
        return i + 1;
    }

    qsizetype endOfPlain(qsizetype start, bool inFlow) const
    {
        qsizetype end = start;
        for (qsizetype i = start; !isOneOf(i, "\r\n"); ++i) {
            if ((at(i) == '#' && isOneOf(i - 1, " \t")) || (at(i) == ':' && isOneOf(i + 1, " \t\r\n"))
                || (inFlow && isOneOf(i, ",]}")))
                break;
            end = isOneOf(i, " \t") ? end : i + 1;
        }
        return end;
    }

    // The lines that follow, for as long as they are indented further than the entry.
    qsizetype endOfIndented(qsizetype end, qsizetype indent) const
    {
        for (qsizetype line = m_text.indexOf('\n', end) + 1; line > 0; line = m_text.indexOf('\n', line) + 1) {
            qsizetype first = line;
            while (at(first) == ' ')
                ++first;
            if (isOneOf(first, "\r\n"))
                continue;
            if (first - line <= indent)
                break;
            end = endOfLine(m_text, first);
        }
        return end;
    }

    void measureChildren(YamlNode &node)
    {
        const QList<YamlNode> parts = std::exchange(node.children, {});
        qsizetype next = node.isFlow ? node.start + 1 : node.start;
        const qsizetype stride = node.kind == NodeKind::Map ? 2 : 1;
        for (qsizetype i = stride - 1; i < parts.size(); i += stride) {
            YamlNode child = parts[i];
            child.inFlow = node.isFlow || node.inFlow;
            if (node.kind == NodeKind::Map) {
                YamlNode key = parts[i - 1];
                child.entry = key.start;
                key.inFlow = child.inFlow;
                measure(key, m_text.size());
                child.key = key.text;
                child.lead = afterBlanks(key.end) + 1;
            } else {
                child.entry = child.inFlow ? child.start : afterBlanks(next);
                child.lead = child.inFlow ? child.start : child.entry + 1;
            }
            measure(child, child.entry - startOfLine(m_text, child.entry));
            next = child.end;
            node.children << child;
        }
        node.end = next;
        while (node.isFlow && node.end < m_text.size() && !isOneOf(node.end, "]}"))
            node.end = std::max(node.end + 1, afterBlanks(node.end));
        node.end += node.isFlow ? 1 : 0;
    }

    void measure(YamlNode &node, qsizetype indent)
    {
        if (node.kind == NodeKind::Null) {
            node.start = node.lead;
            node.end = endOfPlain(node.lead, node.inFlow);
            return;
        }
        while (isOneOf(node.start, "&!")) {
            while (!isOneOf(node.start, " \t\r\n"))
                ++node.start;
            node.start = afterBlanks(node.start);
        }
        if (node.kind >= NodeKind::Map) {
            measureChildren(node);
        } else if (isOneOf(node.start, "\"'")) {
            node.end = endOfQuoted(node.start);
        } else {
            node.end = endOfPlain(node.start, node.inFlow);
            if (node.kind == NodeKind::Scalar && m_text.mid(node.start, node.end - node.start) != node.text)
                node.end = endOfIndented(node.end, indent);
        }
    }

    const QByteArray &m_text;
    QList<YamlNode> m_open;
    QList<YamlNode> m_documents;
};

} // namespace

QList<YamlNode> layOutYaml(const QByteArray &text)
{
    try {
        return LayoutReader(text).read();
    } catch (const YAML::Exception &) {
        return {};
    }
}

qsizetype startOfLine(const QByteArray &text, qsizetype at)
{
    return at > 0 ? text.lastIndexOf('\n', at - 1) + 1 : 0;
}

qsizetype endOfLine(const QByteArray &text, qsizetype at)
{
    const qsizetype feed = text.indexOf('\n', at);
    if (feed < 0)
        return text.size();
    return feed > at && text[feed - 1] == '\r' ? feed - 1 : feed;
}

} // namespace podwright::repository
