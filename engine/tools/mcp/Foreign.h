#pragma once

#include "base/Redactor.h"

// What a server sends is neither trusted nor of any known size. These make it fit for a model, a log or a screen.

namespace podwright::tools::mcp {

/// `server__tool`, in the 64 letters, digits, `_` and `-` that every provider takes, and not among `taken`.
QString offeredName(const QString &server, const QString &tool, const QStringList &taken);
QString boundedDescription(const Json &definition, const Redactor &redactor);
/// Without what only decorates it. An error when it is no object's schema, or too large even so.
Result<Json> boundedSchema(const Json &schema, const Redactor &redactor);

/// The content of a tool's result as redacted text, which says what was cut or left out.
QString boundedResult(const Json &result, const Redactor &redactor);
/// Masks what is secret in each text. Unlike Redactor::json(), lets a `page_token` or a `label_key` through.
Json withRedactedStrings(const Json &value, const Redactor &redactor);

/// The message names the server, and ends with the last of its own words.
Error describedFailure(const QString &server, const Error &error, const Redactor &redactor);

} // namespace podwright::tools::mcp
