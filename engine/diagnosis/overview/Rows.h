#pragma once

#include "evidence/Scene.h"
#include "podwright/Watching.h"

namespace podwright::diagnosis {

/// Without its errors, which only a log tells.
WorkloadRow rowOfWorkload(const evidence::Scene &scene, const objects::Workload &workload);
PodRow rowOfPod(const evidence::Scene &scene, const objects::Pod &pod);
void sortWorstFirst(QList<WorkloadRow> &rows);

/// Which actions fit it.
ListedObject listingOf(const objects::Workload &workload);

} // namespace podwright::diagnosis
