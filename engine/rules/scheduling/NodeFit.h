#pragma once

#include "rules/Rules.h"

namespace podwright::rules {

/// One reason for which the scheduler turns a pod away from a node.
struct Misfit
{
    /// From the term that is most likely a mistake to the one that is most likely just a full node.
    enum class Kind {
        NodeDown,
        Cordon,
        Leaving,
        Arriving,
        Fargate, // The node was made for one pod.
        Volume,
        Selector,
        Affinity,
        Taint,
        HostPort,
        AntiAffinity,
        PodAffinity,
        Spread,
        Resource
    };
    Kind kind = Kind::Resource;
    QString key;          // The label, taint or resource.
    Json detail;          // The taint, or the term that fails.
    FieldPath field;      // Within the pod's spec.
    Object rival;         // The pod that is in the way, or the volume that is elsewhere.
    double available = 0; // Of a resource.
};

bool tolerates(const Json &toleration, const Json &taint);

/// Recomputes the scheduler's verdict. `message` is the scheduler's own, which tells whether the pods of other
/// namespaces have to be read.
QList<Misfit> misfits(const Scene &scene, const Pod &pod, const Object &node, const QString &message);

} // namespace podwright::rules
