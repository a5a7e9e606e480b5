#pragma once

#include <QString>

#include <optional>

namespace podwright::kube {

struct ResourceType
{
    QString kind;
    QString apiVersion;
    QString plural;
    bool namespaced = true;

    /// The URL path of the collection; of all namespaces when `ns` is empty.
    QString path(const QString &ns) const;
};

/// The kinds that every supported cluster serves, known without asking it.
std::optional<ResourceType> builtInType(const QString &kind);

/// `apps` for `apps/v1`; empty for the core group.
QString groupOf(const QString &apiVersion);

} // namespace podwright::kube
