#include "base/redaction/Unescaped.h"

#include "base/Text.h"

#include <QMap>

namespace podwright::redaction {

namespace {

constexpr int deepestEscape = 3;

QString meaningOf(const QString &escape)
{
    static const QMap<QString, QString> named{{"\\n", "\n"}, {"\\r", "\r"},    {"\\t", "\t"},   {"&amp;", "&"},
                                              {"&lt;", "<"}, {"&quot;", "\""}, {"&apos;", "'"}, {"&gt;", ">"}};
    if (named.contains(escape))
        return named[escape];
    if (escape.startsWith(u'%'))
        return QString::fromUtf8(QByteArray::fromPercentEncoding(escape.toLatin1()));
    if (escape.size() == 2)
        return escape.right(1);
    const bool isDecimal = escape.startsWith("&#") && escape[2].isDigit();
    const QChar character(capture(escape, R"([\da-fA-F]+)").toUShort(nullptr, isDecimal ? 10 : 16));
    return character.isSurrogate() ? QString(u'?') : QString(character);
}

Spans findAtDepth(const QString &text, const std::function<Spans(const QString &)> &find, int depth)
{
    Spans spans = find(text);
    constexpr Pattern escapes(R"(%[0-7][\da-fA-F]|%[c-fC-F][\da-fA-F](?:%[89abAB][\da-fA-F]){1,3})"
                              R"(|\\(?:u[\da-fA-F]{4}|x[\da-fA-F]{2}|[nrt -/:-@\[-`{-~]))"
                              R"(|&(?:amp|lt|gt|quot|apos|#\d{1,4}|#x[\da-fA-F]{1,4});)");
    if (depth == deepestEscape || !matches(text, escapes))
        return spans;
    QString plain;
    QList<qsizetype> origins; // Where each character of `plain` begins in `text`.
    qsizetype done = 0;
    const auto copyUpTo = [&](qsizetype end) {
        plain += QStringView(text).mid(done, end - done);
        for (; done < end; ++done)
            origins.append(done);
    };
    for (const QRegularExpressionMatch &escape : escapes.compiled().globalMatch(text)) {
        copyUpTo(escape.capturedStart());
        plain += meaningOf(escape.captured());
        origins.resize(plain.size(), done);
        done = escape.capturedEnd();
    }
    copyUpTo(text.size());
    origins.append(text.size());
    for (const Span &span : findAtDepth(plain, find, depth + 1))
        spans.append({origins[span.start], origins[span.end]});
    return spans;
}

} // namespace

Spans findThroughEscapes(const QString &text, const std::function<Spans(const QString &)> &find)
{
    return findAtDepth(text, find, 0);
}

} // namespace podwright::redaction
