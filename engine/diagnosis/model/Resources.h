#pragma once

#include "diagnosis/model/Scene.h"

namespace podwright::diagnosis {

/// What a pod asks for in all. `side` is `requests` or `limits`; a missing request is the limit, as the server has it.
double podTotal(const Json &podSpec, const QString &side, const QString &resource);
double containerAmount(const Json &container, const QString &side, const QString &resource);
FieldPath resourcePath(const Container &container, const QString &side, const QString &resource);

/// The highest limit that the pod's own limit, LimitRanges and quotas leave for this container.
double limitCeiling(const Scene &scene, const Workload &workload, const Container &container, const QString &resource);

} // namespace podwright::diagnosis
