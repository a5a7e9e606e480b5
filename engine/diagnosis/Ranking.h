#pragma once

#include "diagnosis/model/Scene.h"

namespace podwright::diagnosis {

/// One finding for each root cause, with the victims, evidence and restarts of all that led to it.
QList<Finding> merged(const QList<Finding> &findings);

/// Sets each finding's relevance to the symptom, and sorts the best first.
void rank(QList<Finding> &findings, const Scene &scene, const QStringList &namespaces);

/// The workloads that the symptom names.
QList<const Workload *> namedWorkloads(const Scene &scene, const QStringList &namespaces);

} // namespace podwright::diagnosis
