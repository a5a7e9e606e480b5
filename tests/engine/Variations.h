#pragma once

#include "Recording.h"

namespace podwright::test {

// For tables whose rows change a recording and state the verdict.

void addVerdictColumns();
/// The recording is `name` for the staged state and `name+` for the repaired one. In the verdict, each input follows
/// as ` ?name`, with `=default` if it has one. Findings that are no problem show as their rule in brackets.
void verdictRow(const char *behaviour, const QString &recording, const QString &changes, const QString &verdict = {});
void checkVerdictRow();
/// For rows that keep the recorded symptom, and state only `verdictOf`.
void checkProblemRow();

/// Changes for `Recording::change`, each ending in a comma.
QString setting(const QString &object, const QString &path, const QString &value = "null");
/// In the pod template of the Deployment, and in its pods.
QString inPodSpec(const QString &deployment, const QString &path, const QString &value = "null");
/// `more` is further metadata.
QString newObject(const QString &apiVersion, const QString &kind, const QString &name, const QString &body,
                  const QString &more = {});
/// Makes the Deployment's only ReplicaSet its second revision, after one with this pod spec.
QString earlierRevision(const QString &deployment, const QString &podSpec);
/// A ready pod of that earlier revision.
QString earlierPod(const QString &deployment, const QString &podSpec);
/// A ready pod of no workload, `Pod/neighbour`, with this field of its spec set.
QString neighbourPod(const QString &path, const QString &value);
/// As a YAML string.
QString inQuotes(const QString &text);

} // namespace podwright::test
