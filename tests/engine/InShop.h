#pragma once

#include "kube/Object.h"
#include "support/Checks.h"

namespace podwright::test {

inline kube::Object inShop(const QString &yaml)
{
    const Json json = fromYaml(yaml);
    return kube::Object(json.with("metadata", json["metadata"].with("namespace", "shop")));
}

} // namespace podwright::test
