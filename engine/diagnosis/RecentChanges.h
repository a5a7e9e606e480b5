#pragma once

#include "diagnosis/model/Scene.h"

namespace podwright::diagnosis {

/// Rollouts, Helm revisions, edits to configuration and node changes of the last day, newest first.
QList<RecentChange> recentChanges(const Scene &scene, const QStringList &namespaces);

} // namespace podwright::diagnosis
