#pragma once

#include "evidence/changes/Change.h"
#include "kube/Managers.h"

namespace podwright::evidence {

/// One new pod template.
struct Rollout
{
    QDateTime time;
    QDateTime previous; // The time of the one before.
    QList<ChangedField> fields;
};

/// The smallest fields in which the workload's templates in two of its revisions differ.
QList<ChangedField> changesBetween(const Workload &workload, const Revision &before, const Json &podTemplate);
/// From its ReplicaSets or ControllerRevisions, oldest first.
QList<Rollout> rolloutsOf(const Scene &scene, const Workload &workload);
/// The server records no time for a write through the scale subresource, so this is when the controller acted on it.
QDateTime timeOfScaling(const Scene &scene, const Workload &workload);
/// Who last wrote that field. Nameless for replicas that were scaled to zero, which takes them from their managers and
/// gives them to none.
kube::Manager lastWriterOf(const Scene &scene, const Object &object, const FieldPath &path);

} // namespace podwright::evidence
