#pragma once

#include "base/Redactor.h"

namespace podwright::session {

/// Builds a Markdown document from plain text. No text that it is given can add markup, HTML, a link or a mention,
/// and what looks like a credential is masked.
class MarkdownWriter
{
public:
    void title(const QString &text);
    /// A heading is written only once something follows it.
    void section(const QString &text);
    void subsection(const QString &text);

    // These leave an empty text out.
    void paragraph(const QString &text);
    void item(const QString &text);
    void item(const QString &label, const QString &text);
    void items(const QStringList &texts);
    /// Keeps the lines as they are.
    void verbatim(const QString &text);
    /// Of texts that were masked field by field. To mask lines again would hide harmless ones.
    void diff(const QString &text);

    const QString &text() const { return m_text; }

private:
    QString inlineText(const QString &text) const;
    void addFenced(const QString &language, QString lines);
    void addBlock(const QString &block, bool isItem = false);

    Redactor m_redactor;
    QString m_text;
    QString m_section;
    QString m_subsection;
    bool m_inList = false;
};

} // namespace podwright::session
