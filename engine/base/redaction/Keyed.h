#pragma once

#include "base/redaction/Span.h"

namespace podwright::redaction {

/// The values of credential-like keys, in whatever syntax joins the two: an assignment, a tag, a call, a flag, a name
/// and value pair, or a sentence.
Spans findKeyedValues(const QString &text);

} // namespace podwright::redaction
