#pragma once

#include <QStringList>

namespace podwright::knowledge {

/// The telling words of a text, in order, as the index spells them: stems in lower case, without accents. A word in
/// CamelCase is followed by its parts. Stored indexes hold these, so a change here is a new format of the index.
QStringList termsOf(const QString &text);

/// The terms that people use for the same thing.
QStringList synonymsOf(const QString &term);

} // namespace podwright::knowledge
