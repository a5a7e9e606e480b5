#pragma once

#include "diagnosis/Diagnose.h"

namespace podwright::diagnosis {

/// How far the objects of a repair have come, at one moment.
struct Recovery
{
    QStringList waitingFor;  // Empty when every rollout is complete and every pod healthy.
    QString podState;        // Changes when any of their pods is replaced or restarts.
    int patienceSeconds = 0; // How long their probes, grace periods and schedules may need.
    QList<Read> wanted;
};

/// `request.since` is the time of the write.
Recovery assessRecovery(const Snapshot &snapshot, const DiagnosisRequest &request, const QList<ObjectRef> &watched);

} // namespace podwright::diagnosis
