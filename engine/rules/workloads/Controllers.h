#pragma once

#include "rules/Rules.h"

namespace podwright::rules {

Hypothesis scaledToZero(const Scene &scene, const Workload &workload);

} // namespace podwright::rules
