#pragma once

#include "agents/Contracts.h"
#include "strategy/Strategy.h"

namespace podwright::agents {

enum class Task { Diagnose, Plan, Approve, Apply, Validate };

/// Ticks off the tasks before this one, and reopens those after it.
void beginTask(const strategy::Context &context, RunState &state, Task task);
/// Ticks off the task in hand if the run's end means that it succeeded, and skips the rest.
void closeTasks(const strategy::Context &context, RunState &state, Status end);
/// Whether a tick for this task no longer holds in a run with this status, as after an undo.
bool isTakenBack(Task task, Status status);

} // namespace podwright::agents
