#pragma once

#include "demo/World.h"

namespace podwright::demo {

/// Does at once all that the Deployment and ReplicaSet controllers, the scheduler and the kubelet would do.
/// The first pod of the Deployment that `podName` begins with gets that name.
void reconcile(World &world, const QString &podName = {});

/// The ReplicaSet of a Deployment's present template.
Object currentReplicaSet(const World &world, const Object &deployment);

} // namespace podwright::demo
