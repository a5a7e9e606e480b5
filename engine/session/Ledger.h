#pragma once

#include "base/Redactor.h"
#include "evidence/Snapshot.h"
#include "patch/Journal.h"

namespace podwright::session {

/// What Podwright has seen of one cluster's objects, and has written to them, so that a later run can tell what they
/// were. It is redacted and bounded. It is only an aid, so a failure to keep it fails nothing.
class Ledger
{
public:
    static constexpr int formatVersion = 1;

    /// The demo has no address, and nothing is kept of it.
    Ledger(const QString &dataFolder, QString server);

    /// For any thread.
    Result<evidence::Answer> read(const QString &ns) const;
    /// Of the namespaces whose Secrets were asked for, as the redactor masks only what it has seen.
    void note(const evidence::Snapshot &snapshot, const Redactor &redactor);
    void noteWrites(const QString &runId, const patch::Journal &journal) const;

    /// Of a namespace, or with an empty name, of all.
    Result<void> forget(const QString &ns) const;
    /// Of every cluster.
    static Result<void> forgetBefore(const QString &dataFolder, const QDateTime &limit);

private:
    const QString m_path;
    const QString m_server;
    QHash<QString, QString> m_noted; // The version of each object, by its uid.
    QDateTime m_refreshed;
};

} // namespace podwright::session
