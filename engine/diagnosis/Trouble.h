#pragma once

#include "evidence/Scene.h"

namespace podwright::diagnosis {

using namespace evidence;

/// In rising order of how much they tell, which is how one of several pods is chosen. Vanished is a failed run whose
/// pods have been cleaned up, and Unrun a CronJob that is complained of and has left no run at all.
enum class Stage { None, Starting, NoPods, Unrun, Vanished, NotReady, Evicted, Unscheduled, Crashing, CannotStart };

/// How a workload fails, as the cluster shows it; not yet why.
struct Trouble
{
    Stage stage = Stage::None;
    Pod pod;
    ContainerStatus status; // Of the container at fault, if one is.
    Json exit;              // Its latest termination.
    QString reason;         // The cluster's word for the state.
    QString message;
    bool overdue = false;   // It is young, but has already failed its readiness probe for longer than that allows.
    bool runsAgain = false; // It crashed lately and is ready for now.

    QString containerName() const { return status.name(); }
    int exitCode() const { return int(exit["exitCode"].integer(-1)); }
    /// How long the container ran before its latest termination.
    int lifetime() const;
};

Trouble findTrouble(const Scene &scene, const Workload &workload);
Trouble findTrouble(const Scene &scene, const Pod &pod);

} // namespace podwright::diagnosis
