#pragma once

#include "diagnosis/application/Sighting.h"
#include "evidence/Checks.h"

namespace podwright::diagnosis {

/// One request of ours, and what came of it.
struct Attempt
{
    Query query;
    Pod pod;
    Service service;
    int port = 0;  // The Service's.
    QString check; // The user's address, if it is for one.
    std::optional<kube::Reaction> reaction;

    bool hasSucceeded() const;
    Message outcome() const;
};

/// Sends the requests that the ports of a workload's Services are due, and those of the user's checks.
const QList<Attempt> &attemptsOn(const Scene &scene, const Workload &workload);
/// Whether our own GET of that route has succeeded, which stands in for traffic.
bool answersUs(const Scene &scene, const Workload &workload, const QString &route);
QList<Sighting> signalsOfRequests(const Scene &scene, const Workload &workload);

/// How far a check gets on the way that a pod's call would take, before any request is sent.
struct Walk
{
    Check check;
    ObjectRef service;
    std::optional<Sighting> deadEnd;
    Message obstacle; // Why it cannot be tried.
};

const QList<Walk> &walksOfChecks(const Scene &scene);

/// The EndpointSlices that send a Service's callers to an address that none of its pods has, each with that address.
QList<std::pair<Object, QString>> strayEndpoints(const Scene &scene, const Service &service);

} // namespace podwright::diagnosis
