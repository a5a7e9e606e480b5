#include "session/Runner.h"

#include "agents/Team.h"
#include "agents/diagnosis/Answers.h"
#include "podwright/Text.h"
#include "session/Execution.h"
#include "session/report/Report.h"

#include <QRandomGenerator>

namespace podwright::session {

using store::RunStore;

namespace {

// Earlier, a write did not say what it was for, a task was known by its place, and a finding had no certainty.
void migrateToVersion3(agents::RunState &state)
{
    for (patch::JournalEntry &entry : state.journal) {
        if (state.status == Status::Resolved && state.proposer.isEmpty())
            entry.fault = state.diagnosis.findings.value(0).summary;
    }
    for (qsizetype i = 0; i < state.todo.size(); ++i)
        state.todo[i].task = Task(i);
    for (agents::Finding &finding : state.diagnosis.findings)
        finding.certainty = finding.isExplained() ? Certainty::Likely : Certainty::Possible;
    for (const QString &counted : state.diagnosis.checked)
        state.diagnosis.readable << counted.section(u' ', 0, 0);
}

Result<Run> runFrom(const Json &record)
{
    if (record["version"].integer() > Run::formatVersion)
        return invalid(Tr::tr("Run %1 was stored by a newer Podwright. Upgrade to open it.").arg(record["id"].text()));
    Run run = fromJson<Run>(record);
    if (run.version < 3)
        migrateToVersion3(run.state);
    // Version 1 bound a plan to the address in its target, and had no interrupted plan to go on with.
    if (std::exchange(run.version, Run::formatVersion) == 1 && run.state.review) {
        run.state.review->cluster.address = run.target.server;
        run.state.review->policy.context = run.target.title();
        run.state.planStart = int(run.state.journal.size());
    }
    return run;
}

// A run that this process alone may advance, for as long as this lives.
struct HeldRun
{
    std::unique_ptr<RunStore> store;
    std::unique_ptr<QLockFile> lock;
    Run run;
};

Result<HeldRun> hold(const QString &folder, const QString &runId)
{
    auto store = RunStore::open(folder);
    // Locked before it is read, so that two processes cannot both find it waiting.
    auto lock = store ? (*store)->lock(runId) : fail(store.error());
    const Result<Run> run = lock ? (*store)->load(runId).and_then(runFrom) : fail(lock.error());
    if (!run)
        return fail(run.error());
    return HeldRun{std::move(*store), std::move(*lock), *run};
}

Run newRun(const Target &target)
{
    const QString id = QString("%1").arg(QRandomGenerator::global()->generate64() >> 24U, 10, 16, QChar(u'0'));
    Run run{.id = id, .created = QDateTime::currentDateTimeUtc(), .target = target};
    run.incident = std::exchange(run.target.incident, {});
    run.target.server.clear();
    run.target.checks.clear();                            // They are the request's.
    run.target.baseUrl = Redactor().text(target.baseUrl); // It is stored, and then refused if it held a credential.
    return run;
}

Result<void> checkAddresses(const QStringList &urls)
{
    constexpr qsizetype maxChecks = 5;
    if (urls.size() > maxChecks)
        return invalid(Tr::tr("A run takes at most %1 addresses to check.").arg(maxChecks));
    for (const QString &url : urls) {
        if (Result<void> check = checkAddress(url); !check)
            return check;
    }
    return {};
}

void ignoreEvent(const StatusEvent & /*event*/) {}

Result<void> checkUndoable(const Run &run)
{
    // An interrupted undo may have only its conclusion left.
    if (run.canUndo() || (run.state.interruption && run.state.interruption->undoing))
        return {};
    if (anyOf(run.state.journal, &patch::JournalEntry::takenBack))
        return invalid(Tr::tr("Run %1 has nothing to undo: someone has already put its changes back.").arg(run.id));
    if (run.state.interruption && !run.state.interruption->uncertain.isEmpty())
        return invalid(Tr::tr("Run %1 has nothing that can be undone. %2").arg(run.id, run.state.notice));
    return run.state.interruption
               ? Result<void>()
               : invalid(Tr::tr("Run %1 has no change in place, so there is nothing to undo.").arg(run.id));
}

Result<void> checkDecidable(const Run &run, const Decision &decision)
{
    if (decision.kind == Decision::Kind::Undo)
        return checkUndoable(run);
    if (decision.kind == Decision::Kind::Answer && !run.hasQuestion())
        return fail(Error::Kind::Conflict, Tr::tr("Run %1 waits for no answer.").arg(run.id));
    if (run.hasQuestion() && (decision.kind == Decision::Kind::Answer || decision.kind == Decision::Kind::Reject))
        return {};
    const bool goesOn = decision.kind == Decision::Kind::Reject ? run.state.interruption.has_value() : run.canFinish();
    if (!goesOn && run.state.interruption)
        return fail(Error::Kind::Conflict, Tr::tr("Run %1 was being undone. Undo it again to go on.").arg(run.id));
    if ((!run.isAtGate() && !goesOn) || !run.state.review)
        return fail(Error::Kind::Conflict, Tr::tr("Run %1 has no plan waiting; its status is %2. Diagnose again.")
                                               .arg(run.id, nameOf(run.state.status)));
    if (!decision.planId.isEmpty() && decision.planId != run.state.review->id)
        return fail(Error::Kind::Conflict, Tr::tr("Run %1 offers plan %2, not %3. Review that plan first.")
                                               .arg(run.id, run.state.review->id, decision.planId));
    return {};
}

// Brings what the run knows of its writes up to date, where the decision rests on them.
Result<void> prepareFor(Execution &execution, const Decision &decision, const std::stop_token &stop)
{
    const agents::RunState &state = execution.run().state;
    const bool rejects =
        decision.kind == Decision::Kind::Reject && (decision.text.trimmed().isEmpty() || !execution.run().isAtGate());
    const bool isOpen =
        state.applying || state.interruption || execution.run().isAtGate() || decision.kind == Decision::Kind::Undo;
    const bool settles = rejects ? state.applying : isOpen && !state.journal.isEmpty();
    if (const Result<void> settled = settles ? execution.settle(stop) : Result<void>(); !settled && !rejects)
        return settled;
    return checkDecidable(execution.run(), decision).and_then([&] {
        return rejects || settles ? Result<void>() : execution.connect();
    });
}

bool mayHaveWritten(const QList<patch::JournalEntry> &entries)
{
    return anyOf(entries,
                 [](const patch::JournalEntry &entry) { return entry.state != patch::JournalEntry::State::Refused; });
}

} // namespace

Result<QList<Run>> runsFrom(const QList<Json> &records)
{
    return mapped(records, [](const Json &record) { return runFrom(record).value_or(fromJson<Run>(record)); });
}

Run Runner::diagnose(const Target &target, const std::optional<QString> &ns, const QString &symptom,
                     const EventSink &sink, const std::stop_token &stop) const
{
    const auto store = RunStore::open(m_options.dataFolder);
    Execution execution(newRun(target), store ? store->get() : nullptr, sink, m_options, m_vault);
    agents::DiagnosisRequest &request = execution.workspace().state.request;
    request = {ns.value_or(QString()), symptom};
    const Result<void> ready = (store ? checkAddresses(target.checks) : fail(store.error())).and_then([&] {
        request.checks = target.checks;
        return execution.connect();
    });
    if (!ready)
        return execution.finish(fail(ready.error()));
    if (!request.checks.isEmpty() && request.traffic == evidence::Traffic::None)
        return execution.finish(
            fail(Error{.message = Tr::tr("A check is a request, and none is sent with --no-traffic, with --read-only "
                                         "or on a read-only context.")}));
    request.ns = ns.value_or(execution.defaultNamespace());
    return execution.finish(agents::team(execution.workspace())->execute(execution.context(stop), request));
}

Result<Run> Runner::propose(const Target &target, const std::optional<QString> &ns, const Proposal &proposal,
                            const EventSink &sink, const std::stop_token &stop) const
{
    return carryOut(target, ns, proposal, sink, stop);
}

Result<Run> Runner::plan(const Target &target, const std::optional<QString> &ns, const UserAction &action,
                         const EventSink &sink, const std::stop_token &stop) const
{
    if (action.kind != UserAction::Kind::Resume)
        return carryOut(target, ns, agents::Wish{action}, sink, stop);
    return readBack(action.subject, stop).and_then([&](const Run &paused) {
        const QString home = paused.state.diagnosis.findings.value(0).rootCause.ns;
        return carryOut(paused.target, home.isEmpty() ? paused.state.request.ns : home,
                        agents::Wish{action, paused.state.journal}, sink, stop);
    });
}

Result<Run> Runner::readBack(const QString &runId, const std::stop_token &stop) const
{
    return hold(m_options.dataFolder, runId).and_then([&](const HeldRun &held) {
        Execution execution(held.run, held.store.get(), ignoreEvent, m_options, m_vault);
        return execution.settle(stop).map([&] { return execution.run(); });
    });
}

Result<Run> Runner::carryOut(const Target &target, const std::optional<QString> &ns,
                             const agents::Assignment &assignment, const EventSink &sink,
                             const std::stop_token &stop) const
{
    const auto store = RunStore::open(m_options.dataFolder);
    if (!store)
        return fail(store.error());
    Run run = newRun(target);
    run.target.model = "none"; // Or a model's plan could take the place of a refused proposal.
    run.target.baseUrl.clear();
    Execution execution(run, store->get(), sink, m_options, m_vault);
    if (const Result<void> ready = execution.connect(); !ready)
        return fail(execution.redacted(ready.error()));
    execution.workspace().reach.agents.clear(); // There is no cause to look for.
    agents::RunState &state = execution.workspace().state;
    state.request.ns = ns.value_or(execution.defaultNamespace());
    if (state.request.ns.isEmpty())
        return invalid(Tr::tr("This is for one namespace. Name it."));
    if (const auto *wish = std::get_if<agents::Wish>(&assignment); wish && !wish->paused.isEmpty())
        state.resumes = wish->action.subject;
    const auto outcome =
        agents::team(execution.workspace(), assignment)->execute(execution.context(stop), state.request);
    if (outcome || !outcome.error().isPause())
        return fail(execution.redacted(outcome ? Error{.message = state.notice} : outcome.error().error));
    run = execution.finish(outcome);
    return run.error ? fail(*run.error) : Result<Run>(run);
}

Result<Run> Runner::decide(const QString &runId, const Decision &decision, const EventSink &sink,
                           const std::stop_token &stop) const
{
    const Result<HeldRun> held = hold(m_options.dataFolder, runId);
    if (!held)
        return fail(held.error());
    Execution execution(held->run, held->store.get(), sink, m_options, m_vault);
    if (const Result<void> ready = prepareFor(execution, decision, stop); !ready)
        return fail(ready.error());
    execution.begin();
    if (held->run.hasQuestion() && decision.kind == Decision::Kind::Reject)
        return execution.finish(held->run.state.status);
    const QString point = held->run.hasQuestion() ? agents::questionName() : agents::gateName();
    const auto outcome = agents::team(execution.workspace())->resume(execution.context(stop), point, decision);
    const agents::RunState &state = execution.workspace().state;
    // A plan that is being finished has written, if not in this stretch.
    const qsizetype first =
        decision.kind == Decision::Kind::Approve && state.applying ? state.planStart : held->run.state.journal.size();
    if (!outcome && !outcome.error().isPause() && !execution.workspace().verdict
        && !mayHaveWritten(state.journal.mid(first)))
        return fail(execution.abandon(outcome.error().error));
    if (!state.resumes.isEmpty() && !state.journal.isEmpty())
        std::ignore = readBack(state.resumes, stop); // So that it no longer reminds of the pause.
    return execution.finish(outcome);
}

Result<Run> Runner::ask(const QString &runId, const QString &question, const EventSink &sink,
                        const std::stop_token &stop) const
{
    const Result<HeldRun> held =
        question.trimmed().isEmpty() ? invalid(Tr::tr("The question is empty.")) : hold(m_options.dataFolder, runId);
    if (!held)
        return fail(held.error());
    Execution execution(held->run, held->store.get(), sink, m_options, m_vault);
    if (const Result<void> connected = execution.connect(); !connected)
        return fail(connected.error());
    agents::Workspace &workspace = execution.workspace();
    const bool hasModel = workspace.hasModel("cluster_inspector");
    if (!hasModel || agents::offeredQuestions(workspace.state).contains(question.trimmed())) {
        const Result<void> reachable = workspace.collector().checkScope(workspace.state.request.ns, stop);
        const std::optional<QString> known =
            reachable ? agents::answerFromEvidence(agents::Kit<agents::power::read>(workspace), question,
                                                   held->run.created, stop)
                      : std::nullopt;
        if (!reachable || stop.stop_requested())
            return reachable ? cancelled() : fail(reachable.error());
        if (!known)
            return invalid(
                Tr::tr("That question needs a model, which would read the cluster and answer in its own words. "
                       "Turn one on for “%1” in the settings, or diagnose with --model. Without one, ask what changed, "
                       "for a workload's errors, who is affected, whether it is fixed, or why not another cause.")
                    .arg(held->run.target.title()));
        workspace.state.conversation.append({workspace.redactor.text(question), workspace.redactor.text(*known), true});
        return execution.complete();
    }
    workspace.mind->allow(agents::Mind::patience);
    const Messages earlierNotes = std::exchange(workspace.state.model.notes, {});
    const strategy::Outcome<QString> answer =
        agents::ClusterInspector::buildForFollowUp(agents::ClusterInspector::Powers(workspace))
            ->execute(execution.context(stop), question);
    const Messages causes = std::exchange(workspace.state.model.notes, earlierNotes);
    if (answer && !answer->isEmpty()) {
        workspace.state.conversation.append({workspace.redactor.text(question), workspace.redactor.text(*answer)});
        return execution.complete();
    }
    std::ignore = execution.workspace().checkpoint(); // What was sent is on record all the same.
    return stop.stop_requested() ? cancelled()
                                 : invalid(Tr::tr("The model gave no answer. %1").arg(causes.join(u' ')).trimmed());
}

Result<QList<StatusEvent>> Runner::events(const QString &runId) const
{
    return RunStore::open(m_options.dataFolder)
        .and_then([&](const auto &store) { return store->events(runId); })
        .map([](const QList<Json> &events) { return mapped(events, fromJson<StatusEvent>); });
}

Result<patch::Review> Runner::previewUndo(const QString &runId, const std::stop_token &stop) const
{
    const Result<HeldRun> held = hold(m_options.dataFolder, runId);
    if (!held)
        return fail(held.error());
    Execution execution(held->run, held->store.get(), ignoreEvent, m_options, m_vault);
    return prepareFor(execution, {Decision::Kind::Undo}, stop)
        .and_then(
            [&] { return patch::Gate(execution.workspace().site()).previewUndo(execution.run().state.journal, stop); })
        .map_error([&](const Error &error) { return execution.redacted(error); });
}

Result<QList<Run>> Runner::interrupted() const
{
    const auto store = RunStore::open(m_options.dataFolder);
    const auto holding = [&](const QString &text) { return (*store)->containing(text).and_then(runsFrom); };
    const Result<QList<Run>> applying = store ? holding(R"("applying":true)") : fail(store.error());
    const Result<QList<Run>> stopped = applying ? holding(R"("interruption":{)") : fail(applying.error());
    if (!stopped)
        return fail(stopped.error());
    const auto hasDied = [&](const Run &run) { return (*store)->lock(run.id).has_value(); };
    const auto hasStepsToGo = [](const Run &run) {
        const Interruption cut = run.state.interruption.value_or(Interruption());
        return !run.state.applying && (!cut.remaining.isEmpty() || !cut.uncertain.isEmpty());
    };
    return filtered(*applying, hasDied) + filtered(*stopped, hasStepsToGo);
}

Result<Run> Runner::recover(const QString &runId, const std::stop_token &stop) const
{
    const auto isCut = [](const Run &run) { return run.state.applying || run.state.interruption; };
    Result<Run> stored = load(runId);
    if (!stored || !isCut(*stored))
        return stored;
    const Result<HeldRun> held = hold(m_options.dataFolder, runId);
    if (!held || !isCut(held->run))
        return load(runId); // Its process is still at work, or has just ended.
    Execution execution(held->run, held->store.get(), ignoreEvent, m_options, m_vault);
    std::ignore = execution.settle(stop); // The run says so if that fails.
    return execution.run();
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
        .and_then(runsFrom);
}

} // namespace podwright::session
