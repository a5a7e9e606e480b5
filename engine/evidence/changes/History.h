#pragma once

#include "evidence/changes/Change.h"

namespace podwright::evidence {

/// As far back as changes are ever looked for.
inline constexpr qint64 longestChangeSeconds = qint64(366) * 86'400;

/// The changes of the request's time span, newest first, with each revision of a release as one. Besides workloads,
/// ConfigMaps, Services and Secrets, it covers the followed kinds that have been read. Only the `most` objects that
/// were last written to are looked at.
QList<Change> changesIn(const Scene &scene, const QString &ns, qsizetype most);
/// Of every followed kind, which it has read.
QList<Change> allChangesIn(const Scene &scene, const QString &ns);

/// The workloads that take in a field of a ConfigMap or a Secret.
QList<const Workload *> readersOf(const Scene &scene, const ChangedField &field);
/// Whether a container of the pod has run since before then, and so holds the settings of that time.
bool predates(const Pod &pod, const QDateTime &time);
/// The running pods that started before a change to their configuration.
QList<Pod> stalePodsOf(const Scene &scene, const Change &change);

} // namespace podwright::evidence
