#pragma once

#include "demo/World.h"

namespace podwright::demo {

/// The manifest with the API server's usual defaults.
Json withDefaults(const World &world, const Json &manifest);

/// Why an API server would refuse this object, in its words; empty when it would not. `old` is none for a new one.
QString objection(const Object &object, const Object &old);

} // namespace podwright::demo
