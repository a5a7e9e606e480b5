#pragma once

#include "demo/Environment.h"
#include "kube/Cluster.h"

namespace podwright::demo {

QString podAddress(const Object &pod);
/// A port that is given by number, or by the name that a container of the pod declares. Zero when there is none.
qint64 portNumber(const Object &pod, const Json &port);
/// The scheduled pods that a Service selects, ready or not.
QList<Object> backendsOf(const World &world, const Object &service);

Result<kube::Reaction> reactionTo(const World &world, const kube::Knock &knock);

/// What a Go program logs when one of its image's `calls` fails; empty when the call succeeds.
QString callFailure(const World &world, const Object &caller, const Json &call, const Environment &environment);

} // namespace podwright::demo
