#pragma once

#include "base/Redactor.h"
#include "tools/mcp/Transport.h"

namespace podwright::tools::mcp {

/// Why an entry of an `mcpServers` block cannot be used, starting with the key; empty when it can. Quotes no value.
QString misfitOfEntry(const Json &entry);

using Route = std::variant<Command, Endpoint>;

/// Expands the entry's `${VAR}` from `user`, and shows the redactor all that looks like a credential.
Result<Route> routeOf(const Json &entry, const QProcessEnvironment &user, Redactor &redactor);

} // namespace podwright::tools::mcp
