#pragma once

#include "diagnosis/Diagnose.h"
#include "diagnosis/application/Proof.h"

namespace podwright::diagnosis {

/// How many pods of a workload serve.
struct Availability
{
    ObjectRef workload;
    int ready = 0;

    static void fields(auto &self, auto &&field)
    {
        field("workload", self.workload);
        field("ready", self.ready);
    }
};

struct Baseline
{
    QList<Availability> workloads;
    QList<Query> wanted;
};

/// Of the workloads among `concerned`, and of the healthy ones that use any of the `changed` objects.
Baseline takeBaseline(const Snapshot &snapshot, const QList<ObjectRef> &concerned, const QList<ObjectRef> &changed);

/// How far the objects of a repair have come, at one moment.
struct Recovery
{
    Messages waitingFor;     // Empty when every rollout is complete and every pod healthy.
    QString podState;        // Changes when any of their pods is replaced or restarts.
    int patienceSeconds = 0; // How long their probes, grace periods and schedules may need.
    bool rollingOut = false;
    bool stillLogging = false; // One of the logged signs has come again.
    bool keepsOldPods = false; // Pods with the old settings are all that a workload waits for.
    QList<Proof> proofs;
    QList<std::pair<ObjectRef, Message>> answers; // Of the Services that got a request.
    QList<Availability> losses; // Fewer pods serve than in the baseline, and than the rollout strategy allows.
    QList<Query> wanted;
};

/// Workloads, or their ReplicaSets, of which no pod may have been running since before a time.
struct Outdated
{
    QList<ObjectRef> workloads;
    QDateTime before;
};

/// `request.since` is the time of the write. No log of the watched workloads may show any of the `loggedSigns` after
/// it.
Recovery assessRecovery(const Snapshot &snapshot, const DiagnosisRequest &request, const QList<ObjectRef> &watched,
                        const QList<Availability> &baseline, const QStringList &loggedSigns, const Outdated &outdated,
                        const QList<Signal> &observed);

} // namespace podwright::diagnosis
