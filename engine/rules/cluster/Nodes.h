#pragma once

#include "rules/Rules.h"

namespace podwright::rules {

Verdict explainNode(const Object &node);

} // namespace podwright::rules
