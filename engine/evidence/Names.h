#pragma once

#include "evidence/Snapshot.h"

namespace podwright::evidence {

/// In lower case, what the objects in a snapshot are called: their names and namespaces, the values of their labels,
/// and the names of their containers, ports, volumes and accounts.
QSet<QString> namesIn(const Snapshot &snapshot);

} // namespace podwright::evidence
