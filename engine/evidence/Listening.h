#pragma once

#include "evidence/Settings.h"

namespace podwright::evidence {

/// The ports that a container serves, as far as anything shows them.
struct Listening
{
    QList<int> stated;   // By its log, its configuration or its well-known image.
    QList<int> probed;   // By a probe that passes.
    QList<int> declared; // In `ports`, which is only a note and may be wrong or incomplete.
    Setting loopback;    // The setting that binds it to its own loopback only, if one does.
    QString loopbackAddress;
    Evidence evidence;

    /// The best supported ports: what is stated or probed, else what is declared.
    QList<int> likely() const;
};

Listening findListening(const Scene &scene, const Workload &workload, const Container &container, const Log &log);

/// The same for all long-running containers of a workload together.
struct ServedPorts
{
    QList<int> likely;
    QList<Json> declared;
    bool certain = true; // Every container states its ports.
    Evidence evidence;
};

ServedPorts findServedPorts(const Scene &scene, const Workload &workload, bool readLogs);

/// The port of a probe's handler, by name or number; null for a command.
Json probePort(const Json &probe);
/// The container's name for the port, if it has one, else the number.
Json portReference(const Container &container, int port);

} // namespace podwright::evidence
