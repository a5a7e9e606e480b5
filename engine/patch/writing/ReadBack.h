#pragma once

#include "kube/Cluster.h"
#include "patch/Journal.h"

namespace podwright::patch {

/// The entry with the state that its object shows. That is Intended when someone else's change hides the answer.
Result<JournalEntry> readBack(kube::Cluster &cluster, JournalEntry entry, const std::stop_token &stop);

/// Waits, for a few minutes at most, until the objects that half-applied entries have deleted are really gone.
void awaitRemovals(kube::Cluster &cluster, const Journal &entries, const std::stop_token &stop);

/// How an applied change has been put back.
struct Revert
{
    bool whole = false; // Else only some of its fields.
    QString by;         // Empty when the server has no record of it.
};

/// Nothing while the change stands, has given way to a third value, or cannot be read.
std::optional<Revert> findRevert(kube::Cluster &cluster, const JournalEntry &entry, const std::stop_token &stop);

} // namespace podwright::patch
