#pragma once

#include "session/Runner.h"

namespace podwright::session {

/// Some runs that follow one another in the history.
struct RunBatch
{
    QList<Run> runs;        // Newest first. One that is too new to open has what can be told of it.
    QStringList unreadable; // The ids of damaged records.
};

/// Reads every stored run, newest first. Blocks, and keeps no other process from writing while `onBatch` works.
Result<void> readHistory(const RunnerOptions &options, const std::function<void(const RunBatch &)> &onBatch,
                         const std::stop_token &stop);

} // namespace podwright::session
