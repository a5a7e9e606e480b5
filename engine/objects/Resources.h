#pragma once

#include "objects/Workload.h"

namespace podwright::objects {

/// What a pod asks for in all. `side` is `requests` or `limits`; a missing request is the limit, as the server has it.
double podTotal(const Json &podSpec, const QString &side, const QString &resource);
double containerAmount(const Json &container, const QString &side, const QString &resource);
FieldPath resourcePath(const Container &container, const QString &side, const QString &resource);

} // namespace podwright::objects
