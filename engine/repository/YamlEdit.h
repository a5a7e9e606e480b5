#pragma once

#include "base/FieldPath.h"

#include <optional>

namespace podwright::repository {

/// Sets a field of one document, or with null removes it, and leaves every other byte as it is. Nothing when the result
/// would not read as meant. The aliases of an anchored value follow it.
std::optional<QByteArray> setInYaml(const QByteArray &text, qsizetype document, const FieldPath &path,
                                    const Json &value);

} // namespace podwright::repository
