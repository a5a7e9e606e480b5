#pragma once

#include "evidence/Scene.h"

namespace podwright::evidence {

// What could not be read. A rule that concludes from an absence, or by elimination, asks here first.

/// Whether a ConfigMap or Secret that the workload uses is unread, so that its Settings are incomplete.
bool hasUnreadSettings(const Scene &scene, const Workload &workload);
/// The same for those that it mounts.
bool hasUnreadFiles(const Scene &scene, const Workload &workload);
/// Of ConfigMap and Secret, those.
QStringList unreadHolderKinds(const Scene &scene, const Workload &workload, bool mountedOnly);

/// The controller of a pod, ReplicaSet or Job that counts as a workload only because that controller is unread.
std::optional<ObjectRef> unreadOwnerOf(const Scene &scene, const Workload &workload);
/// Whether the workload seems to have no pods, as they or the objects that lead to them are unread.
bool hidesItsPods(const Scene &scene, const Workload &workload);
/// Whether every pod of the namespace is known, and known by its real workload.
bool seesWholeWorkloads(const Scene &scene, const QString &ns);

} // namespace podwright::evidence
