#pragma once

#include "demo/World.h"

namespace podwright::demo {

using Environment = QMap<QString, QString>;

/// A container's variables. The error's message is the kubelet's, about the first reference that leads nowhere.
Result<Environment> environmentOf(const World &world, const Object &pod, const Json &container);

/// The kubelet's complaint about the first volume whose ConfigMap or Secret is missing; empty when there is none.
QString mountFailure(const World &world, const Object &pod);

} // namespace podwright::demo
