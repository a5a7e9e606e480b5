#pragma once

#include "session/Runner.h"

namespace podwright::session {

struct ForgetOrder
{
    QString runId;                    // One run, or else
    std::chrono::seconds olderThan{}; // all that began, and last wrote, longer ago than this.
    bool force = false;               // Also those that were interrupted, or can still be undone.
};

struct KeptRun
{
    enum class Reason { InUse, Interrupted, CanUndo };
    QString runId;
    Reason reason = Reason::InUse;

    static void fields(auto &self, auto &&field)
    {
        field("runId", self.runId);
        field("reason", self.reason);
    }
};

inline QStringList enumNames(KeptRun::Reason /*tag*/)
{
    return {"in_use", "interrupted", "can_undo"};
}

struct Forgotten
{
    QStringList runIds;
    QList<KeptRun> kept;
    qint64 bytesFreed = 0;
    QStringList notes; // On what may still hold a trace.

    /// Whether an order with `force` would forget more.
    bool needsForce() const;
    /// What was done and what was not, a sentence to a line.
    QString inWords() const;
};

/// Erases runs with their events, what later runs quote of them and what the ledger has of them, and shrinks the file.
/// Blocks. A run that a process is working on always stays. After a stop, what was forgotten until then is erased as
/// thoroughly.
Result<Forgotten> forget(const RunnerOptions &options, const ForgetOrder &order, const std::stop_token &stop);

/// Forgets by the setting `history.keepDays`, never with force. Without that setting, does nothing.
Result<Forgotten> pruneHistory(const RunnerOptions &options, const std::stop_token &stop);

} // namespace podwright::session
