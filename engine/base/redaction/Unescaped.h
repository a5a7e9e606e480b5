#pragma once

#include "base/redaction/Span.h"

#include <functional>

namespace podwright::redaction {

/// What `find` finds in a text, and in what its escapes stand for: those of URLs, JSON, shells and XML, also one within
/// another. So no finder has to know them.
Spans findThroughEscapes(const QString &text, const std::function<Spans(const QString &)> &find);

} // namespace podwright::redaction
