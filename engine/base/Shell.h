#pragma once

#include "base/Invisible.h"
#include "base/Text.h"

namespace podwright::inline base {

/// One word that a POSIX shell reads as exactly this text.
inline QString shellQuoted(QString text)
{
    if (matches(text, R"(\A[A-Za-z0-9_@%+:,./-]+\z)"))
        return text;
    QString word;
    for (const QChar c : std::as_const(text.replace(u'\'', R"('\'')"))) {
        if (c == u'\n' || c == u'\t' || !isInvisible(c)) {
            word += c;
            continue;
        }
        QString octal;
        for (const char byte : QString(c).toUtf8())
            octal += QString("\\%1").arg(int(uchar(byte)), 3, 8, QChar(u'0'));
        word += R"sh('"$(printf ')sh" + octal + R"sh(')"')sh";
    }
    return u'\'' + word + u'\'';
}

/// Whole lines that both a shell and a YAML reader skip, whatever line breaks the text holds.
inline QString commented(const QString &text)
{
    QString lines;
    for (QString line : printable(text).split(Pattern(R"(\R)").compiled())) {
        line.removeIf([](QChar c) { return c != u'\t' && isInvisible(c); });
        lines += line.isEmpty() ? QString("#\n") : "# " + line + u'\n';
    }
    return lines;
}

} // namespace podwright::inline base
