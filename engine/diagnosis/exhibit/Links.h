#pragma once

#include "diagnosis/Finding.h"
#include "evidence/Scene.h"

namespace podwright::diagnosis {

/// A relation that the objects themselves state.
struct ObjectLink
{
    ObjectRef from;
    ChainCard::Link link = ChainCard::Link::Affects;
    ObjectRef to;
};

// A fault travels from what is depended on to what depends on it, and links run that way. The origin is the exception:
// it may also harm what it points at, as a Service with a wrong port does its backend.

/// From an owner, and from what a route, claim, autoscaler or webhook names.
QList<ObjectLink> linksOfObject(const Scene &scene, const Object &object, const ObjectRef &origin);
/// From what its pods read, mount and run on, and from an origin that governs it.
QList<ObjectLink> linksOfWorkload(const Scene &scene, const Workload &workload, const Finding &finding);
/// From the Services that its settings or its cited log lines name.
QList<ObjectLink> callsOfWorkload(const Scene &scene, const Workload &workload, const Finding &finding);

} // namespace podwright::diagnosis
