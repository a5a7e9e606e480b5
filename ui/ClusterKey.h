#pragma once

#include "podwright/Cluster.h"

namespace podwright::ui {

/// Tells one demo scenario, or one context of one kubeconfig, from every other.
inline QString keyOfCluster(const Target &target)
{
    return target.isDemo() ? target.demo : (target.kubeconfig + QStringList{target.context}).join(u'\n');
}

inline bool isSameCluster(const Target &one, const Target &other)
{
    return keyOfCluster(one) == keyOfCluster(other);
}

} // namespace podwright::ui
