#pragma once

#include <QTranslator>

namespace podwright::inline base {

/// A translator that notes which texts of the engine it has handed out, for inEnglish().
class ReversibleTranslator : public QTranslator
{
public:
    using QTranslator::QTranslator;
    QString translate(const char *context, const char *source, const char *comment, int n) const override;
};

/// Puts the sentences that this process has translated back into English, with their arguments; all else stays.
/// It is for searching the runbooks and the web, which are English, and is not exact enough to be shown or parsed.
QString inEnglish(const QString &text);

} // namespace podwright::inline base
