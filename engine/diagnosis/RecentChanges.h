#pragma once

#include "evidence/Scene.h"

namespace podwright::diagnosis {

/// Rollouts, Helm revisions, edits to configuration and node changes of the last day, newest first. Where there are too
/// many, those of the `involved` objects are kept.
QList<RecentChange> recentChanges(const Scene &scene, const QStringList &namespaces, const QList<ObjectRef> &involved);

} // namespace podwright::diagnosis
