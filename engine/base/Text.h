#pragma once

#include <QRegularExpression>
#include <QStringList>

#include <optional>

namespace podwright::inline base {

/// A regular expression that is written as a literal, and so can be compiled once for each thread.
class Pattern
{
public:
    consteval Pattern(const char *literal)
        : m_literal(literal)
    {}
    const QRegularExpression &compiled() const;

private:
    const char *m_literal;
};

QRegularExpressionMatch match(const QString &text, Pattern pattern);
bool matches(const QString &text, Pattern pattern);
/// The first group that took part in the first match; empty when nothing matches.
QString capture(const QString &text, Pattern pattern);
/// The same for every match, without repeats.
QStringList captureAll(const QString &text, Pattern pattern);

/// Whether `word` stands in `text` with no letter, digit, `_` or `-` on either side.
bool containsWord(const QString &text, const QString &word, Qt::CaseSensitivity sensitivity = Qt::CaseSensitive);
QString replaceWord(QString text, const QString &word, const QString &replacement);

/// One line of at most `limit` characters.
QString shortened(const QString &text, qsizetype limit = 240);

/// Unlike Qt's own conversions, keeps a leading byte order mark, so that a value is written back as it was read.
QString decodeUtf8(const std::string &bytes);

/// `256 MB`, `16 kB`
QString describeSize(qsizetype bytes);

/// Without terminal escapes, marks that reorder text, and control characters apart from tabs and line feeds.
QString printable(QString text);

} // namespace podwright::inline base
