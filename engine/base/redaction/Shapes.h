#pragma once

#include "base/redaction/Span.h"

namespace podwright::redaction {

/// The credentials that have no key, and are known by their place or form: in an address, after a short flag, a
/// private key, the data of a Secret.
Spans findShapes(const QString &text);

/// The text that a value is the base64 of; empty when it is of none.
QString decodedBase64(const QString &value);

} // namespace podwright::redaction
