#pragma once

#include <QStringList>

#include <optional>

namespace podwright::diagnosis {

/// A near miss that is a mere slip of the keys. Among the names of node pools, classes and images, a word more or less
/// (`gp3-encrypted`, `general-spot`) or another kind of disk names something else.
std::optional<QString> slipFor(const QString &wanted, const QStringList &candidates);

} // namespace podwright::diagnosis
