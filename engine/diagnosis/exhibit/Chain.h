#pragma once

#include "diagnosis/Finding.h"
#include "evidence/Snapshot.h"

namespace podwright::diagnosis {

/// Beyond these, one more card counts the rest.
inline constexpr qsizetype maxChainCards = 14;

/// Joins the finding's objects by the links that the snapshot shows, and adds the pods nearest to the origin. A victim
/// that no link reaches hangs on the origin as merely affected. Every victim is counted on exactly one card.
QList<ChainCard> traceChain(const Snapshot &snapshot, const Finding &finding);
/// For a finding without a snapshot: the origin affects each victim.
QList<ChainCard> plainChain(const Finding &finding);

} // namespace podwright::diagnosis
