#pragma once

#include "rules/Rules.h"

namespace podwright::rules {

Verdict explainExpiry(const Scene &scene, const Object &secret);

} // namespace podwright::rules
