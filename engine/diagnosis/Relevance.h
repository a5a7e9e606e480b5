#pragma once

#include "diagnosis/Finding.h"
#include "evidence/Scene.h"

namespace podwright::diagnosis {

/// Sets each finding's relevance to the symptom, and sorts the findings that matter most first.
void sortByRelevance(QList<Finding> &findings, const Scene &scene, const QStringList &namespaces);

/// The workloads that the symptom names.
QList<const Workload *> namedWorkloads(const Scene &scene, const QStringList &namespaces);

} // namespace podwright::diagnosis
