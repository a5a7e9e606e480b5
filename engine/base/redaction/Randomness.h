#pragma once

#include "base/redaction/Span.h"

namespace podwright::redaction {

/// Whether less than about half of its letters and digits make up words that one could say.
bool isScrambled(QStringView text);
/// Whether it holds a token that is masked wherever it stands. Hashes, UIDs and the names of pods are none.
bool looksRandom(const QString &text);
/// Whether it is one token that says nothing to a reader. A hash or a UID is one too.
bool isOpaque(const QString &value);

/// The random-looking tokens, except those that the text calls an id, a digest or a certificate.
Spans findRandomTokens(const QString &text);

} // namespace podwright::redaction
