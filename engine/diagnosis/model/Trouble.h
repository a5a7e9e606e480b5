#pragma once

#include "diagnosis/model/Scene.h"

namespace podwright::diagnosis {

/// How a workload fails, as the cluster shows it; not yet why.
struct Trouble
{
    /// In rising order of how much they tell, which is how one of several pods is chosen.
    /// Vanished is a failed run whose pods have been cleaned up.
    enum class Stage { None, Starting, NoPods, Vanished, NotReady, Evicted, Unscheduled, Crashing, CannotStart };

    Stage stage = Stage::None;
    Object pod;
    Json status;    // Of the container at fault, if one is.
    Json exit;      // Its latest termination.
    QString reason; // The cluster's word for the state.
    QString message;
    bool overdue = false;   // It is young, but has already failed its readiness probe for longer than that allows.
    bool runsAgain = false; // It crashed lately and is ready for now.

    QString containerName() const { return status["name"].text(); }
    int exitCode() const { return int(exit["exitCode"].integer(-1)); }
    /// How long the container ran before its latest termination.
    int lifetime() const;
};

Trouble findTrouble(const Scene &scene, const Workload &workload);
Trouble findTrouble(const Scene &scene, const Object &pod);

/// From a container's start until this probe gives up on it.
int probeBudget(const Json &probe);

} // namespace podwright::diagnosis
