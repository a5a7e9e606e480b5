#pragma once

#include "diagnosis/Finding.h"
#include "evidence/Scene.h"

namespace podwright::diagnosis {

/// Says who is affected by a problem, and lets its severity follow from that.
void assessImpact(const Scene &scene, Finding &finding);

} // namespace podwright::diagnosis
