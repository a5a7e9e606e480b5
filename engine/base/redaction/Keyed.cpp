#include "base/redaction/Keyed.h"

#include "base/Text.h"
#include "base/redaction/Names.h"

namespace podwright::redaction {

namespace {

// A value is judged by this much of it, and read to its end only if it is masked. So no text is read often.
constexpr qsizetype judgedLength = 300;

// How firmly the syntax ties a value to its key.
enum class Tie {
    Assigned, // `key=value`, `<key>value`, `--key value`
    Colon,    // `key: value`, which is also how an error goes on.
    Sentence, // `key value`
};

struct Key
{
    QString name;
    QString lead; // What stands before it on its line.
    Sensitivity sensitivity = Sensitivity::None;

    bool beginsLine() const { return matches(lead, R"(\A[\s#>+-]*((export|ENV|ARG|set) +)?["']?\z)"); }
    bool isFlag() const { return name.startsWith(u'-'); }
};

struct Link
{
    qsizetype length = 0;
    Tie tie = Tie::Assigned;
};

// What joins a key to its value, at the start of `rest`.
std::optional<Link> linkAfter(const Key &key, const QString &rest)
{
    qsizetype length = 0;
    const auto begins = [&](Pattern pattern) {
        length = match(rest, pattern).capturedLength();
        return length > 0;
    };
    // The key is itself a value, and its own follows: `name: KEY, value: …`.
    if (begins(R"((?i)\A["']?(</\w+>)?[\s,;]*+(type="\w+" )?[<"']?(value["']? ?[:=>]|string>) *)"))
        return Link{length};
    if (matches(key.lead, R"(<(\w+:)?\z|<\w[^<>]*=["']\z)") && begins(R"(\A["']?( [^<>]*[^/])?>\s*(<!\[CDATA\[)?)"))
        return Link{length};
    if (key.isFlag() && begins(R"(\A(["'], *|["']?\r?\n *- +| +(\\\n *)?)(?![-\s]|["']-))"))
        return Link{length};
    if ((matches(key.lead, R"([({] ?["']\z)") && begins(R"(\A["'], *(default=)?(?=["']))"))
        || (!matches(key.name, "(?i)get|read|load|fetch|find") && begins(R"(\A\((?=["']))")))
        return Link{length, key.sensitivity == Sensitivity::Password ? Tie::Assigned : Tie::Sentence};
    if (matches(key.lead, R"((?<!\$)\{\z)") && begins(R"(\A, ?(?=<<"|"))"))
        return Link{length};
    if (key.lead.endsWith("${"))
        return begins(R"(\A:[-=]?(?!\?))") ? std::optional(Link{length}) : std::nullopt;
    if (begins(R"(\A["'`]?\]?(: ?\w+ (?==))?[ \t]*(=>|:=|\?=|={2,3}(?= ?["'])|=(?!=))([ \t]+(?![\w.-]+=[^=\s]))?)"))
        return rest[length - 1].isSpace() && rest[0] == u'=' && !key.beginsLine() ? Link{length, Tie::Sentence}
                                                                                  : Link{length};
    if (begins(R"(\A(["'`]|\*\*)?[ \t]*[:：](?![:/])(\*\*(?= ))?[ \t]*)"))
        return Link{length, Tie::Colon};
    if (begins(R"(\A["'`]?[ \t]+((is|was|to|of|as|now|set|changed|->|\|)[ \t]+){0,3})"))
        return Link{length, Tie::Sentence};
    return {};
}

// Whether words go on as an error or a state does, and not as a passphrase.
bool readsAsProse(const QString &words)
{
    return matches(
        words,
        R"((?i)(\A|\s)(an?|the|is|are|was|has|be|no|not|to|for|of|in|on|at|from|with|must|can(not|'t)?|could|does|will)"
        R"(|ok|set|bad|wrong|unable|unknown|unexpected|(in)?valid|incorrect|missing|empty|required|expired)"
        R"(|revoked|denied)"
        R"(|unauthori[sz]ed|forbidden|refused|rejected|accepted|fail\w*|error|success\w*|timeout|timed)"
        R"(|mismatch|malformed)"
        R"(|EOF|open|read|get|post|dial|context|found|present|provided|loaded|created|updated|changed|rotated)"
        R"(|configured)"
        R"(|unchanged|running|pending|completed|ready|authentication|authorization|credentials?|too)"
        R"(|bytes)[.,:;!]?(\s|\z))"
        R"(|\A[\w.]+:(\s|\z)|(Error|Exception|BackOff)\b)");
}

Span quotedValue(const QString &rest)
{
    const qsizetype open = match(rest, R"(\A[bru@]?("""|'''|["'`“‘]))").capturedLength();
    const QChar quote = rest[open - 1] == u'“' ? u'”' : rest[open - 1] == u'‘' ? u'’' : rest[open - 1];
    qsizetype end = open;
    // A line may have been cut before its closing quote.
    while (end < rest.size() && rest[end] != u'\n') {
        const bool doubled = rest[end] == u'\'' && end > open && end + 1 < rest.size() && rest[end + 1] == u'\'';
        if (rest[end] == quote && (!doubled || open == 3))
            break;
        end += rest[end] == u'\\' || doubled ? 2 : 1;
    }
    return {open, std::min(end, rest.size())};
}

// Up to a space, the next key, or the end of what encloses it. A password may hold any sign.
Span bareValue(const QString &rest, const Key &key)
{
    constexpr Pattern ending(R"(\s|\\+[nrt"]|</|\]\]>|[&;,](?=["']?[A-Za-z_][\w.-]{0,40}(?: \w{1,20})?["']?[=:])|["'`])"
                             R"((?![^\s,.;:)\]}>/])|\z)");
    QString value = rest.left(match(rest, ending).capturedStart());
    const auto closes = [&](QChar open, QChar close) {
        return value.endsWith(close) && (key.lead.contains(open) || !value.contains(open));
    };
    while (value.endsWith(u',') || value.endsWith(u';') || closes(u'(', u')') || closes(u'{', u'}')
           || closes(u'[', u']'))
        value.chop(1);
    return {0, value.size()};
}

// The lines below a YAML key that are indented further than it is.
Span blockValue(const QString &rest, const Key &key)
{
    Span block;
    for (qsizetype at = rest.indexOf(u'\n') + 1; at > 0 && at < rest.size();) {
        qsizetype first = at;
        while (first < rest.size() && rest[first] == u' ')
            ++first;
        if (first - at <= key.lead.size())
            break;
        at = rest.indexOf(u'\n', first) + 1;
        block = {block.end == 0 ? first : block.start, at == 0 ? rest.size() : at - 1};
    }
    return block;
}

class ValueReader
{
public:
    ValueReader(const Key &key, Tie tie, bool spaced, const QString &rest)
        : m_key(key)
        , m_tie(tie)
        , m_spaced(spaced)
        , m_rest(rest)
    {}

    /// Empty when what follows the key is no secret.
    Span secret() const
    {
        if (m_tie != Tie::Sentence && matches(m_rest, R"(\A([|>][-+]?\r?\n|\r?\n +[^\s:]+\r?(\n|\z)))"))
            return judged(blockValue(m_rest, m_key), m_key.sensitivity);
        if (matches(m_rest, R"(\A[bru@]?["'`“‘])"))
            return quoted();
        if (const auto list = match(m_rest, R"(\A\[ ?["']\K[^\]\n]+(?=["'] ?\]))"); list.hasMatch())
            return m_tie == Tie::Sentence || !looksLikePassword(capture(list.captured(), R"([^"']+)"))
                       ? Span()
                       : Span{list.capturedStart(), list.capturedEnd()};
        // A structure has keys of its own.
        if (isStandIn(capture(m_rest, R"(\A[^\n]*)"))
            || matches(m_rest, R"(\A(&?[\w.]*\{|map\[|\[)(\s|["'\]}{]|\w+[:=])|\A(\\|&quot;|&apos;|&#|%22))"))
            return {};
        return bare();
    }

private:
    Span judged(Span span, Sensitivity atMost) const
    {
        return isSecretUnder(std::min(m_key.sensitivity, atMost), m_key.name, span.in(m_rest)) ? span : Span();
    }

    Span quoted() const
    {
        // The quote closes a string that ends with the key.
        if (matches(m_rest, R"(\A["'](\s|[,;)}\]]+(\s|["']|\z)))"))
            return {};
        const Span span = quotedValue(m_rest);
        const QString value = span.in(m_rest);
        const bool isPassword = m_key.sensitivity == Sensitivity::Password;
        if (value.contains(u' ') && (!isPassword || m_tie == Tie::Sentence) && readsAsProse(value))
            return {};
        return m_tie == Tie::Sentence && !isPassword ? inSentence(span) : judged(span, m_key.sensitivity);
    }

    Span inSentence(Span span) const
    {
        // `secret db2 not found`
        const bool isName = matches(m_key.name, R"((?i)\Asecrets?\z)") && matches(span.in(m_rest), R"(\A[a-z\d.-]+\z)");
        return judged(span, isName ? Sensitivity::Faint : Sensitivity::Likely);
    }

    Span bare() const
    {
        Span span = bareValue(m_rest, m_key);
        const QString word = span.in(m_rest);
        const QString line = capture(m_rest, R"(\A([^\r\n]*?)(?:[ \t]+[#;]|[ \t]*+(?:[\r\n]|\z)))");
        const bool isAlone = matches(m_rest.mid(span.end, 40), R"(\A([ \t]*([\r\n#,;)}\]"]|\\[nr]|\z)| [\w.-]+[=:]))");
        if (m_tie == Tie::Sentence) {
            // A directive of a config file is a line of two words.
            const bool isDirective =
                (m_key.beginsLine() && line.size() <= span.end + 1) || matches(m_key.lead, R"(\blogin \S+ \z|-{2}\z)");
            if (isDirective && m_key.sensitivity == Sensitivity::Password && !readsAsProse(word))
                return judged(span, m_key.sensitivity);
            span.end -= matches(word, R"([.:]\z)") ? 1 : 0;
            return word.contains(u'=') && !word.endsWith(u'=') ? Span() : inSentence(span);
        }
        const bool takesLine = m_spaced && m_key.beginsLine() && !m_key.isFlag() && !isAlone;
        if (takesLine && m_key.sensitivity >= Sensitivity::Token && !looksLikePassword(word) && !readsAsProse(line)
            && !line.contains(u'=') && judged(span, m_key.sensitivity).size() > 0)
            return {0, line.size()};
        if (m_tie == Tie::Assigned)
            return m_key.isFlag() && m_spaced && readsAsProse(word) ? Span() : judged(span, m_key.sensitivity);
        // Without a space it is a port or a tag, unless Go has printed a field.
        const bool isField = m_spaced || m_key.name.front().isUpper() || m_key.sensitivity == Sensitivity::Password;
        return isField && isAlone && !readsAsProse(word) ? judged(span, m_key.sensitivity) : inSentence(span);
    }

    const Key &m_key;
    Tie m_tie;
    bool m_spaced; // A space stands before the value.
    const QString &m_rest;
};

bool isNameCharacter(QChar c)
{
    return (c.unicode() < 128 && c.isLetterOrNumber()) || c == u'_' || c == u'-' || c == u'.';
}

// Adds the secret that follows a key, and returns where to go on.
qsizetype readAfter(const QString &text, Span name, Spans &spans)
{
    Key key{name.in(text), leadOf(text, name.start)};
    key.sensitivity = sensitivityOf(key.name);
    const QString rest = partOf(text, name.end, name.end + judgedLength);
    const std::optional<Link> link = key.sensitivity == Sensitivity::None ? std::nullopt : linkAfter(key, rest);
    if (!link)
        return name.end;
    const bool spaced = rest[link->length - 1].isSpace();
    // The end of a path, of an image's name or of `Kind/name`, a part of an ARN, or a test's verdict.
    const bool isNoKey =
        key.lead.endsWith(u'/') || (key.name == "secret" && key.lead.endsWith(u':')) || key.name == "PASS";
    if (isNoKey && link->tie != Tie::Assigned) {
        if (!spaced || link->tie == Tie::Sentence)
            return name.end;
        key.sensitivity = std::min(key.sensitivity, Sensitivity::Likely);
    }
    // Debug output wraps a string in its type: `Some("…")`, `(string) (len=3) "…"`, `<<"…">>`.
    const qsizetype wrapper =
        match(rest.mid(link->length), R"(\A((\([\w=*]+\) ?)+|([A-Z][A-Za-z]*\()+|<<)(?=["']))").capturedLength();
    const qsizetype start = name.end + link->length + wrapper;
    if (key.name.endsWith("cookie", Qt::CaseInsensitive)
        && matches(rest.mid(link->length), R"(\A["']?[\w.-]+=[^=\s])")) {
        const QString line = capture(rest.mid(link->length), R"(\A.[^\n"']*)");
        for (const auto &pair : Pattern(R"((?i)(?<!domain|path|expires)=([^;\s]{8,}))").compiled().globalMatch(line)) {
            if (looksLikePassword(pair.captured(1)))
                spans.append({start + pair.capturedStart(1), start + pair.capturedEnd(1)});
        }
        return name.end;
    }
    const auto read = [&](qsizetype length) {
        return ValueReader(key, link->tie, spaced, partOf(text, start, start + length)).secret();
    };
    Span value = read(judgedLength);
    for (qsizetype length = judgedLength; value.end > length * 3 / 4 && start + length < text.size(); length *= 2)
        value.end = std::max(value.end, read(length * 2).end);
    if (value.size() <= 0)
        return name.end;
    spans.append({start + value.start, start + value.end});
    // A plan or a log of changes goes on with the new value.
    const qsizetype end = start + value.end;
    const auto next = match(partOf(text, end, end + judgedLength), R"(\A["']? (?:->|→|=>) ["']?\K[^\s"'(]+)");
    if (next.hasMatch() && !isStandIn(next.captured()))
        spans.append({end + next.capturedStart(), end + next.capturedEnd()});
    return end;
}

} // namespace

Spans findKeyedValues(const QString &text)
{
    Spans spans;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &stem : Pattern(credentialStems).compiled().globalMatch(text)) {
        Span name{stem.capturedStart(), stem.capturedEnd()};
        if (name.start < done)
            continue;
        while (name.start > done && isNameCharacter(text[name.start - 1]))
            --name.start;
        while (name.end < text.size() && isNameCharacter(text[name.end]))
            ++name.end;
        done = text[name.end - 1] == u'.' ? name.end : readAfter(text, name, spans);
    }
    return spans;
}

} // namespace podwright::redaction
