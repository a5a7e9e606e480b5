#pragma once

#include "rules/Rules.h"

namespace podwright::rules {

// The links of a call, from the caller's name lookup to the port that is served.

/// Follow the calls of a container that complains of them, and of one that does not say.
QList<Examination> callExaminations();
/// Those, and a look at every Service.
QList<Examination> serviceExaminations();

/// Why a name that the cluster's DNS should know does not resolve.
Verdict explainResolver(const Patient &p, const QString &host);
Verdict explainBlockedLookup(const Patient &p);
/// Whether a NetworkPolicy stops the caller from reaching the Service's port.
Verdict explainBlockedCall(const Scene &scene, const Workload &caller, const Service &service, int port);
/// A Service that is named but does not exist: creates it for the workload that it is named after, if there is one.
Verdict explainDeletedService(const Scene &scene, const ObjectRef &service, int port);
/// Why calls to a Service fail. Without `callsFail`, only what is wrong beyond doubt.
Verdict explainService(const Scene &scene, const Service &service, bool callsFail, int port = 0);
Verdict explainServicePorts(const Scene &scene, const Service &service, const Workload &backend, bool callsFail,
                            int port);
Verdict explainStrayEndpoint(const Scene &scene, const Service &service);
/// Follows a request of ours that was refused.
Examination refusedRequestExamination();
Verdict explainLoopback(const Patient &p);

} // namespace podwright::rules
