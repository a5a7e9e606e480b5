#pragma once

#include "base/Lists.h"
#include "diagnosis/model/Patient.h"
#include "diagnosis/rules/BlindSpots.h"

namespace podwright::diagnosis {

// Every rule. One that takes a Patient offers an explanation for that workload's trouble, or nothing; Workloads.cpp
// has the order in which they are asked. One named check… looks at all objects of some kind in a namespace.

using Severity = Finding::Severity;
using Stage = Trouble::Stage;

/// The root cause of a workload's trouble, which may lie in another object. With `readLogs`, ready pods are heard too.
Verdict explainWorkload(const Scene &scene, const Workload &workload, bool readLogs);
/// A controller that is held back, though no pod need fail: paused, suspended, stuck or never finishing.
Verdict explainController(const Scene &scene, const Workload &workload);
/// A DaemonSet that has no pods, because it asks for a near miss of a label that a node has.
Verdict explainUnplacedDaemonSet(const Scene &scene, const Workload &workload);
Finding scaledToZero(const Workload &workload);

/// Why calls to a Service fail. Without `callsFail`, only what is wrong beyond doubt.
Verdict explainService(const Scene &scene, const Object &service, bool callsFail, int port = 0);
Verdict explainServicePorts(const Scene &scene, const Object &service, const Workload &backend, bool callsFail,
                            int port);
/// A Service that is named but does not exist: creates it for the workload that it is named after, if there is one.
Verdict explainDeletedService(const Scene &scene, const ObjectRef &service, int port);
/// Whether a NetworkPolicy stops the caller from reaching the Service's port.
Verdict explainBlockedCall(const Scene &scene, const Workload &caller, const Object &service, int port);
Verdict explainBlockedLookup(const Patient &p);
/// Why a name that the cluster's DNS should know does not resolve.
Verdict explainResolver(const Patient &p, const QString &host);
Verdict explainLoopback(const Patient &p);
Verdict explainNode(const Object &node);
Verdict explainExpiry(const Scene &scene, const Object &secret);

// What dangles.
Verdict explainMissingReference(const Patient &p);
Verdict explainImagePull(const Patient &p);
Verdict explainUnboundClaim(const Patient &p);
Verdict explainHostPath(const Patient &p);
Verdict explainPodSetup(const Patient &p);

// What refused.
Verdict explainRefusal(const Patient &p);
Verdict explainQuota(const Patient &p);
Verdict explainLimitRange(const Patient &p);
Verdict explainScheduling(const Patient &p);
Verdict explainRootRefusal(const Patient &p);
Verdict explainBrokenNode(const Patient &p);

// Limits.
Verdict explainMilliMemory(const Patient &p);
Verdict explainMemoryKill(const Patient &p);
Verdict explainStorageEviction(const Patient &p);
Verdict explainThrottling(const Patient &p);
Verdict explainFullCache(const Patient &p);

// Starting and probing.
/// Whether the image is known to hold sh, and the script needs nothing of bash's own.
bool runsUnderPlainShell(const Patient &p, const QString &script);
Verdict explainCommand(const Patient &p);
Verdict explainHook(const Patient &p);
Verdict explainEarlyExit(const Patient &p);
Verdict explainProbeTarget(const Patient &p);
Verdict explainProbeAnswer(const Patient &p);
Verdict explainPortClash(const Patient &p);

// What it said.
Verdict explainMissingVariable(const Patient &p);
Verdict explainUnexpandedVariable(const Patient &p);
Verdict explainServiceLink(const Patient &p);
Verdict explainDuplicateVariable(const Patient &p);
Verdict explainRejectedValue(const Patient &p);
Verdict explainForbiddenRequest(const Patient &p);
Verdict explainMissingToken(const Patient &p);
Verdict explainMissingFile(const Patient &p);
Verdict explainUnwritablePath(const Patient &p);
Verdict explainDroppedCapability(const Patient &p);
Verdict explainFullVolume(const Patient &p);
Verdict explainInvalidConfig(const Patient &p);
Verdict explainCredentials(const Patient &p);
Verdict explainExpiredCertificate(const Patient &p);
Verdict explainFailedCall(const Patient &p);
Verdict explainSilentCall(const Patient &p);

// What changed.
Verdict explainStaleSettings(const Patient &p);
Verdict explainByRevision(const Patient &p);

QList<Finding> checkServices(const Scene &scene, const QString &ns);
QList<Finding> checkIngresses(const Scene &scene, const QString &ns);
QList<Finding> checkMeshRoutes(const Scene &scene, const QString &ns);
QList<Finding> checkAutoscalers(const Scene &scene, const QString &ns);
QList<Finding> checkClaims(const Scene &scene, const QString &ns);
QList<Finding> checkCustomResources(const Scene &scene, const QString &ns);
QList<Finding> checkFinalizers(const Scene &scene, const QString &ns);
QList<Finding> checkReportedDenials(const Scene &scene, const QString &ns);
QList<Finding> checkReportedCalls(const Scene &scene, const QString &ns);

inline void addVerdict(QList<Finding> &findings, const Verdict &verdict)
{
    if (verdict)
        findings.append(*verdict);
}

} // namespace podwright::diagnosis
