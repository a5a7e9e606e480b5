#pragma once

#include <QSet>
#include <QString>

namespace podwright::knowledge {

/// What a message says without whom it says it of, for a public search service.
///
/// No list of names could be complete, as a log may name any table, customer or host. So a word stays only if it is in
/// Podwright's own vocabulary of errors, outside quotes, and not among `names`, which are in lower case.
QString errorShape(const QString &message, const QSet<QString> &names);

} // namespace podwright::knowledge
