#pragma once

#include "diagnosis/model/Settings.h"

namespace podwright::diagnosis {

/// Something that a container calls.
struct Address
{
    QString host;
    int port = 0;        // Zero when unknown.
    Setting hostSetting; // None when only the log names the host.
    Setting portSetting; // None when the port is implied, as by `http://`.

    QString toString() const { return port > 0 ? QString("%1:%2").arg(host).arg(port) : host; }
};

/// What a host name means to the cluster's DNS.
struct HostMeaning
{
    ObjectRef service; // No name for a host outside the cluster.
    QString pod;       // For `pod.service`.

    bool isInternal() const { return !service.name.isEmpty(); }
};

QList<Address> configuredAddresses(const Settings &settings);
/// Of all its containers.
QList<Address> configuredAddresses(const Scene &scene, const Workload &workload);
/// The hosts that a line says could not be resolved or reached.
QList<Address> addressesInComplaint(const QString &line, const Settings &settings);

/// Whether the line speaks of the word as something that is called. Much else looks like an address: `(pid:15)`.
bool isCalledIn(const QString &line, const QString &host);

HostMeaning interpretHost(const Scene &scene, const QString &host, const QString &callerNamespace);
/// The workloads behind the Services that these settings call.
QList<const Workload *> calledWorkloads(const Scene &scene, const Settings &settings, const QString &callerNamespace);
bool isLoopback(const QString &host);

bool isLookupFailure(const QString &line);
bool isConnectionFailure(const QString &line);

} // namespace podwright::diagnosis
