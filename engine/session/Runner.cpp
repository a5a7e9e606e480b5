#include "session/Runner.h"

#include "agents/Agents.h"
#include "base/Lists.h"
#include "session/Execution.h"
#include "session/Report.h"

#include <QRandomGenerator>

namespace podwright::session {

using agents::Decision;
using agents::Status;
using store::RunStore;

namespace {

Result<Run> runFrom(const Json &record)
{
    if (record["version"].integer() > Run::formatVersion)
        return invalid(Tr::tr("Run %1 was stored by a newer Podwright. Upgrade to open it.").arg(record["id"].text()));
    return fromJson<Run>(record);
}

Result<void> checkDecidable(const Run &run, const Decision &decision)
{
    if (!run.isAtGate() || !run.state.review)
        return fail(Error::Kind::Conflict, Tr::tr("Run %1 has no plan waiting; its status is %2. Diagnose again.")
                                               .arg(run.id, nameOf(run.state.status)));
    if (!decision.planId.isEmpty() && decision.planId != run.state.review->id)
        return fail(Error::Kind::Conflict, Tr::tr("Run %1 offers plan %2, not %3. Review that plan first.")
                                               .arg(run.id, run.state.review->id, decision.planId));
    return {};
}

bool mayHaveWritten(const QList<patch::JournalEntry> &entries)
{
    return anyOf(entries,
                 [](const patch::JournalEntry &entry) { return entry.state != patch::JournalEntry::State::Refused; });
}

} // namespace

Run Runner::diagnose(const Target &target, const std::optional<QString> &ns, const QString &symptom,
                     const strategy::EventSink &sink, const std::stop_token &stop) const
{
    const auto store = RunStore::open(m_options.dataFolder);
    const QString id = QString("%1").arg(QRandomGenerator::global()->generate64() >> 24U, 10, 16, QChar(u'0'));
    Run run{.id = id, .created = QDateTime::currentDateTimeUtc(), .target = target};
    run.target.server.clear();
    Execution execution(run, store ? store->get() : nullptr, sink, m_options);
    agents::DiagnosisRequest &request = execution.workspace().state.request;
    request = {ns.value_or(QString()), symptom};
    if (const Result<void> ready = store ? execution.connect() : fail(store.error()); !ready)
        return execution.finish(fail(ready.error()));
    request.ns = ns.value_or(execution.defaultNamespace());
    return execution.finish(agents::orchestrator(execution.workspace())->execute(execution.context(stop), request));
}

Result<Run> Runner::decide(const QString &runId, const Decision &decision, const strategy::EventSink &sink,
                           const std::stop_token &stop) const
{
    const auto store = RunStore::open(m_options.dataFolder);
    if (!store)
        return fail(store.error());
    // Locked before it is read, so that two processes cannot both find it waiting.
    const auto lock = (*store)->lock(runId);
    const Result<Run> run = lock ? (*store)->load(runId).and_then(runFrom) : fail(lock.error());
    if (const Result<void> decidable =
            run.and_then([&](const Run &loaded) { return checkDecidable(loaded, decision); });
        !decidable)
        return fail(decidable.error());

    Execution execution(*run, store->get(), sink, m_options);
    if (const Result<void> connected = decision.kind == Decision::Kind::Reject ? Result<void>() : execution.connect();
        !connected)
        return fail(connected.error());
    const auto outcome =
        agents::orchestrator(execution.workspace())->resume(execution.context(stop), run->state.pausePoint, decision);
    if (!outcome && !outcome.error().isPause()
        && !mayHaveWritten(execution.workspace().state.journal.mid(run->state.journal.size())))
        return fail(execution.abandon(outcome.error().error));
    return execution.finish(outcome);
}

Result<Run> Runner::load(const QString &runId) const
{
    return RunStore::open(m_options.dataFolder)
        .and_then([&](const auto &store) { return store->load(runId); })
        .and_then(runFrom);
}

Result<QList<Run>> Runner::recent(int limit) const
{
    return RunStore::open(m_options.dataFolder)
        .and_then([&](const auto &store) { return store->recent(limit); })
        .map([](const QList<Json> &records) { return mapped(records, fromJson<Run>); });
}

strategy::Shape agentGraph()
{
    agents::Workspace idle;
    return agents::orchestrator(idle)->shape();
}

} // namespace podwright::session
