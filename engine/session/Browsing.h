#pragma once

#include "diagnosis/RecentChanges.h"
#include "session/Target.h"

namespace podwright::session {

// Reads of a cluster outside a run. Each blocks, and gives only redacted text. Without `ns`, the context's own
// namespace.

struct ChangeList
{
    QList<diagnosis::RecentChange> changes; // Newest first.
    QList<evidence::Unread> unread;
};

/// An empty `ns` stands for all. What it sees goes into the ledger.
Result<ChangeList> listChanges(const QString &dataFolder, const Target &target, const std::optional<QString> &ns,
                               std::chrono::seconds span, const std::stop_token &stop);

struct ListedObject
{
    kube::ObjectRef ref;
    std::optional<int> replicas;
    bool isWorkload = false;
    bool isBatch = false;
    bool hasEarlierRevision = false;
};

/// What an action can be about: the workloads first, and then their settings and routes.
Result<QList<ListedObject>> listObjects(const Target &target, const std::optional<QString> &ns,
                                        const std::stop_token &stop);

/// As an action's edit takes it.
Result<QString> readForEditing(const Target &target, const kube::ObjectRef &object, const std::stop_token &stop);

} // namespace podwright::session
