#pragma once

#include "diagnosis/Case.h"
#include "diagnosis/Finding.h"

namespace podwright::diagnosis {

/// The finding for a signal that no rule explains: what was seen, what may have to do with it, and the next step.
Finding unexplained(const Scene &scene, const Case &open);

} // namespace podwright::diagnosis
