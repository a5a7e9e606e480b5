#pragma once

#include "base/Redactor.h"
#include "evidence/Scene.h"
#include "podwright/Watching.h"

namespace podwright::diagnosis {

/// The workload that the object is, or whose pod, revision or run it is. Null for none.
const objects::Workload *workloadBehind(const evidence::Scene &scene, const ObjectRef &object);
/// Those that the object is, makes or selects: the least well first, and then the newest.
QList<objects::Pod> podsBehind(const evidence::Scene &scene, const ObjectRef &object);

ObjectDetails detailsOf(const evidence::Scene &scene, const ObjectRef &object, const Redactor &redactor);

} // namespace podwright::diagnosis
