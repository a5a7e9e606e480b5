#include "session/report/IncidentReport.h"

#include "base/Text.h"
#include "diagnosis/FindingPointer.h"
#include "podwright/Plan.h"
#include "session/incidents/Incidents.h"
#include "session/report/IncidentTimeline.h"
#include "session/report/MarkdownWriter.h"
#include "session/report/Report.h"

namespace podwright::session {

namespace {

QString incidentTime(const QDateTime &time)
{
    return time.isValid() ? time.toUTC().toString("yyyy-MM-dd HH:mm:ss 'UTC'") : QString();
}

QString incidentStanding(const Run &run)
{
    if (run.state.interruption)
        return Tr::tr("Interrupted");
    if (run.state.applying)
        return Tr::tr("Being applied");
    return run.hasQuestion() ? Tr::tr("Needs your answer") : headlineOf(run.state);
}

QString incidentFootprint(const Run &run)
{
    using State = patch::JournalEntry::State;
    const QList<State> states = mapped(run.state.journal, &patch::JournalEntry::state);
    if (states.contains(State::Intended))
        return Tr::tr("A write was sent, and its outcome is unknown.");
    if (run.canUndo())
        return Tr::tr("Changes of this run are in place.");
    return states.contains(State::Applied) || states.contains(State::HalfApplied)
                   || states.contains(State::PartlyApplied)
               ? Tr::tr("The run wrote to the cluster, and none of its changes is in place.")
               : Tr::tr("The run changed nothing.");
}

// The sections that tell of one run.
class RunChapters
{
public:
    RunChapters(const Run &run, const QList<StatusEvent> &events, MarkdownWriter &out)
        : m_run(run)
        , m_state(run.state)
        , m_timeline(timelineOf(run, events))
        , m_cause(subjectOf(run))
        , m_out(out)
    {}

    const Run &run() const { return m_run; }
    const QList<Moment> &timeline() const { return m_timeline; }

    void writeTrouble()
    {
        // A pointer only names the problem, which follows in words.
        if (!m_cause || !diagnosis::isPointer(m_state.request.symptom))
            m_out.item(Tr::tr("Symptom"), m_state.request.symptom);
        m_out.item(Tr::tr("Impact"), impactOf(m_state));
        m_out.item(Tr::tr("Problem"), m_cause ? m_cause->summary : Message());
    }

    void writeOutcome(const QString &footprint)
    {
        m_out.item(Tr::tr("Outcome"), m_state.validation ? m_state.validation->summary : Message());
        m_out.item(Tr::tr("Changes"), footprint);
        m_out.item(Tr::tr("Note"), m_state.notice);
        if (m_run.error) {
            m_out.item(Tr::tr("Error"), m_run.error->message);
            m_out.verbatim(m_run.error->detail);
        }
    }

    void writeScope()
    {
        const QString &ns = m_state.request.ns;
        // A run that never reached its cluster has not learnt the context's namespace.
        const bool scopeUnknown = ns.isEmpty() && m_run.error && m_state.diagnosis.checked.isEmpty();
        m_out.section(Tr::tr("Cluster and scope"));
        m_out.item(Tr::tr("Cluster"), m_run.target.isDemo()
                                          ? Tr::tr("%1, a simulated cluster").arg(m_run.target.title())
                                          : m_run.target.title());
        m_out.item(Tr::tr("Server"), m_run.target.server);
        m_out.item(Tr::tr("Namespace"), ns.isEmpty() && !scopeUnknown ? Tr::tr("All namespaces") : ns);
        m_out.item(Tr::tr("Started"), incidentTime(m_run.created));
        m_out.item(Tr::tr("Checked"), m_state.diagnosis.checked.join(", "));
        m_out.item(Tr::tr("Models"), m_state.model.models.join(", "));
    }

    /// A validation that finds a fault puts it in the place of the one that was diagnosed.
    bool mayBeALaterFault() const
    {
        const auto isOfLastPlan = [this](const patch::JournalEntry &entry) {
            return entry.planId == m_state.review->id;
        };
        const bool resolved = m_state.validation && m_state.validation->resolved;
        return !m_state.journal.isEmpty() && !(resolved && m_state.review && allOf(m_state.journal, isOfLastPlan));
    }

    void writeCause()
    {
        m_out.section(Tr::tr("Root cause"));
        if (!m_cause) {
            m_out.paragraph(m_state.status == Status::Healthy ? Tr::tr("Nothing was found to be broken.")
                                                              : Tr::tr("No root cause was established."));
            m_out.paragraph(m_state.diagnosis.explanation.isEmpty()
                                ? QString()
                                : Tr::tr("A model’s account: %1").arg(m_state.diagnosis.explanation));
            return;
        }
        if (!m_cause->isExplained())
            m_out.paragraph(Tr::tr("No root cause was established. This is what was seen:"));
        else if (mayBeALaterFault())
            m_out.paragraph(Tr::tr("This is the latest finding, which may date from after the change:"));
        m_out.paragraph(m_cause->summary);
        m_out.item(Tr::tr("Object"), describeObject(m_cause->rootCause));
        m_out.item(Tr::tr("Field"), m_cause->field);
        m_out.item(Tr::tr("Affected"), mapped(m_cause->affected, describeObject).join(", "));
        m_out.item(Tr::tr("Found by"), m_cause->model.isEmpty() ? Tr::tr("The rule %1").arg(m_cause->rule)
                                                                : Tr::tr("%1, not a rule").arg(m_cause->model));
        m_out.item(Tr::tr("Certainty"), describeCertainty(m_cause->certainty));
        m_out.item(Tr::tr("Suspects"), mapped(m_cause->suspects, describeObject).join(", "));
        for (const diagnosis::Hypothesis &other : m_cause->alternatives)
            m_out.item(Tr::tr("Another possible cause"), other.summary);
        m_out.item(Tr::tr("Why the first one leads"), m_cause->lead);
        m_out.item(Tr::tr("A model’s account"), m_state.diagnosis.explanation);
        m_out.item(Tr::tr("Runbooks"), m_cause->runbooks.join(", "));
        m_out.section(Tr::tr("Evidence"));
        for (const evidence::Evidence &evidence : m_cause->evidence) {
            m_out.paragraph(evidence.source);
            m_out.verbatim(evidence.text);
        }
    }

    void writeOtherFindings()
    {
        const QStringList severities{Tr::tr("Critical"), Tr::tr("Warning"), Tr::tr("Note")};
        m_out.section(Tr::tr("Other findings"));
        for (const agents::Finding &finding : m_state.diagnosis.findings.mid(m_cause ? 1 : 0))
            m_out.item(severities.value(qsizetype(finding.severity)), finding.summary);
    }

    void writeBlindSpots()
    {
        m_out.section(Tr::tr("What could not be read or explained"));
        for (const Unread &unread : m_state.diagnosis.unread)
            m_out.item(unread.what + ": " + unread.why);
        if (m_state.diagnosis.partial)
            m_out.item(Tr::tr("The inspection reached its limit, so it may have missed something."));
        m_out.items(m_state.diagnosis.gaps + m_state.model.notes + m_state.serviceNotes);
    }

    /// The step's last write, among those of the plan on record.
    std::optional<qsizetype> writeOf(const patch::PatchStep &step) const
    {
        for (qsizetype i = m_state.journal.size() - 1; i >= 0; --i) {
            const patch::JournalEntry &entry = m_state.journal[i];
            const bool ofThisPlan = entry.planId == m_state.review->id && (i >= m_state.planStart || !m_run.isAtGate());
            if (!entry.undoes && ofThisPlan && entry.step.sharesPlaceWith(step))
                return i;
        }
        return {};
    }

    void writeChange(bool namesRun)
    {
        if (!m_state.review)
            return;
        const patch::Review &review = *m_state.review;
        m_out.section(namesRun ? Tr::tr("The change of run %1").arg(m_run.id) : Tr::tr("The change"));
        m_out.item(Tr::tr("Plan"), review.id);
        if (!m_state.proposer.isEmpty())
            m_out.item(Tr::tr("Proposed over MCP by"), m_state.proposer);
        else
            m_out.item(Tr::tr("Planned by"), review.plan.model.isEmpty() ? Tr::tr("A rule") : review.plan.model);
        for (const QString &sentence : review.leftOut)
            m_out.item(Tr::tr("Left out"), sentence);
        QList<qsizetype> told;
        for (qsizetype i = 0; i < review.plan.steps.size(); ++i) {
            const std::optional<qsizetype> written = writeOf(review.plan.steps[i]);
            told.append(written.value_or(-1));
            writeStep(i, written);
        }
        m_out.subsection(Tr::tr("Earlier writes of this run"));
        for (qsizetype i = 0; i < m_state.journal.size(); ++i) {
            if (const patch::JournalEntry &entry = m_state.journal[i]; !entry.undoes && !told.contains(i))
                m_out.item(describeEntry(i) + u' ' + entry.step.why);
        }
    }

    void writeStep(qsizetype index, std::optional<qsizetype> written)
    {
        const patch::PatchStep &step = m_state.review->plan.steps[index];
        const patch::StepPreview preview = m_state.review->previews.value(index);
        m_out.subsection(Tr::tr("Step %1: %2").arg(QString::number(index + 1), describeStep(step)));
        m_out.item(Tr::tr("Why"), step.why);
        m_out.item(Tr::tr("State"), written ? describeWrite(m_state.journal, *written) : Tr::tr("not applied"));
        m_out.item(Tr::tr("Risk"), describeRisk(step.risk));
        for (const Hazard &hazard : preview.hazards)
            m_out.item(Tr::tr("Foreseen"), hazard.text);
        if (step.action == patch::PatchStep::Action::RestartPod)
            return;
        if (preview.check != patch::StepPreview::Check::DryRun)
            m_out.item(Tr::tr("Note"), Tr::tr("This diff was computed without a dry run."));
        m_out.diff(unifiedDiff(preview.live, preview.proposed));
    }

    QString describeEntry(qsizetype position) const
    {
        return QString("%1 (%2).")
            .arg(describeStep(m_state.journal[position].step), describeWrite(m_state.journal, position));
    }

    void writeDecisions()
    {
        m_out.section(Tr::tr("Decisions"));
        const QList<Moment> decisions = filtered(m_timeline, &Moment::isDecision);
        for (const Moment &decision : decisions)
            m_out.item(incidentTime(decision.time), decision.text);
        for (const agents::Rejection &rejection : m_state.rejections)
            m_out.item(Tr::tr("Reason for a rejection"), rejection.reason);
        for (const Exchange &exchange : m_state.answers) {
            m_out.item(Tr::tr("An agent asked"), exchange.question);
            m_out.item(Tr::tr("A person answered"), exchange.answer);
        }
        if (!decisions.isEmpty())
            m_out.paragraph(Tr::tr("Podwright does not record who decided. The cluster’s audit log, if it keeps one, "
                                   "names the account behind each write."));
        else if (!m_state.journal.isEmpty() || m_state.status == Status::Rejected)
            m_out.paragraph(Tr::tr("Who decided, and when, is not on record."));
    }

    void writeValidation()
    {
        m_out.section(Tr::tr("Validation"));
        if (!m_state.validation) {
            // An undo clears the result.
            if (!m_state.journal.isEmpty())
                m_out.paragraph(Tr::tr("No result of a validation is on record."));
            return;
        }
        const patch::ValidationResult &validation = *m_state.validation;
        m_out.item(Tr::tr("Result"), describeStatus(validation.resolved ? Status::Resolved : Status::NotResolved));
        m_out.item(Tr::tr("Observed"), validation.summary);
        m_out.items(mapped(validation.checks, describeCheck));
        if (validation.harmful)
            m_out.item(Tr::tr("The change did harm."));
        m_out.item(Tr::tr("Reverted by"), validation.revertedBy);
        m_out.item(Tr::tr("A model’s account"), validation.explanation);
    }

    void writeUndo()
    {
        m_out.section(Tr::tr("Undo"));
        for (qsizetype i = 0; i < m_state.journal.size(); ++i) {
            if (m_state.journal[i].undoes)
                m_out.item(incidentTime(m_state.journal[i].time), describeEntry(i));
        }
        bool undoable = false;
        for (const int position : patch::standingChanges(m_state.journal)) {
            const patch::JournalEntry &entry = m_state.journal[position];
            undoable = undoable || entry.reversal.undoable == Undoable::Always;
            m_out.item(Tr::tr("Still in place"), describeStep(entry.step) + ". " + entry.reversal.note);
        }
        if (undoable) {
            m_out.paragraph(Tr::tr("To take the changes back, on the machine that made them:"));
            m_out.verbatim("podwright-cli undo " + m_run.id);
        }
    }

    QString nextDecision() const
    {
        if (m_state.interruption)
            return m_run.canFinish() ? Tr::tr("Finish the interrupted plan, undo it, or leave it as it is.")
                                     : Tr::tr("Undo the run again, as its undo was interrupted.");
        if (m_state.applying)
            return Tr::tr("Open the run: it was still writing or validating when it was last stored.");
        if (m_run.hasQuestion())
            return Tr::tr("Answer the agent’s question: %1").arg(m_state.question);
        if (m_run.isAtGate())
            return Tr::tr("Review the plan, and apply, export or reject it.");
        if (m_state.status == Status::Healthy || m_state.status == Status::Resolved)
            return {};
        return m_state.status == Status::AdviceOnly
                   ? Tr::tr("Act on the findings by other means, as Podwright has no change to offer.")
                   : Tr::tr("This run has left no confirmed repair. Check the cluster, and diagnose again.");
    }

    void writeOpenTasks(bool hasRelapsed)
    {
        QStringList tasks{hasRelapsed ? Tr::tr("Diagnose again, as the trouble has come back.") : nextDecision()};
        const Interruption cut = m_state.interruption.value_or(Interruption());
        for (const QString &step : mapped(cut.remaining, titleInWords))
            tasks << (cut.undoing ? Tr::tr("Not undone yet: %1") : Tr::tr("Not applied yet: %1")).arg(step);
        for (const QString &step : mapped(cut.uncertain, titleInWords))
            tasks << Tr::tr("Check whether this took effect: %1").arg(step);
        if (m_state.review && (m_run.canUndo() || m_run.isAtGate()))
            tasks += mapped(m_state.review->sourceChanges, &SourceChange::summary);
        tasks += patch::remindersOf(m_state.journal);
        for (const agents::Finding &finding : m_state.diagnosis.findings) {
            const bool isPlannedFor = m_state.review && &finding == &m_state.diagnosis.findings.first();
            if (!finding.isProblem() || isPlannedFor)
                continue;
            tasks << (finding.advice.isEmpty() ? Tr::tr("Look into this: %1").arg(finding.summary) : finding.advice);
        }
        tasks.removeAll(QString());
        tasks.removeDuplicates();
        m_out.section(Tr::tr("Still to do"));
        m_out.items(tasks);
        if (tasks.isEmpty())
            m_out.paragraph(Tr::tr("Nothing that this run knows of."));
    }

private:
    const Run &m_run;
    const agents::RunState &m_state;
    const QList<Moment> m_timeline;
    const agents::Finding *m_cause;
    MarkdownWriter &m_out;
};

// Each run tells of the same changes in the cluster.
void writeTimeline(MarkdownWriter &out, QList<Moment> moments, const IncidentRecord &record)
{
    if (!record.aftermath.relapse.isEmpty())
        moments.append({record.aftermath.checked, Tr::tr("The trouble was back: %1").arg(record.aftermath.relapse)});
    if (record.closed.isValid())
        moments.append({record.closed, Tr::tr("A person closed the incident.")});
    std::ranges::stable_sort(moments, {}, &Moment::time);
    QSet<QString> told;
    out.section(Tr::tr("Timeline"));
    for (const Moment &moment : moments) {
        if (const QString line = toJson(moment.time).text() + moment.text; !told.contains(line)) {
            told << line;
            out.item(incidentTime(moment.time), moment.text);
        }
    }
}

void writeRunList(MarkdownWriter &out, const IncidentStory &story)
{
    out.section(Tr::tr("Runs"));
    for (const IncidentStory::Part &part : story.parts) {
        const QString standing = part.isRetired ? Tr::tr("Plan retired") : incidentStanding(part.run);
        out.item(part.run.id,
                 Tr::tr("%1: %2. %3").arg(incidentTime(part.run.created), standing, incidentFootprint(part.run)));
    }
}

QString footprintOfStory(const IncidentStory &story)
{
    QStringList footprints;
    for (const IncidentStory::Part &part : story.parts) {
        if (!part.run.state.journal.isEmpty())
            footprints << Tr::tr("%1: %2").arg(part.run.id, incidentFootprint(part.run));
    }
    return story.parts.size() == 1 || footprints.isEmpty() ? incidentFootprint(story.parts.last().run)
                                                           : footprints.join(u' ');
}

QString standingOfStory(const IncidentStory &story, const Run &current)
{
    const QString standing = story.hasRelapsed ? Tr::tr("Came back") : incidentStanding(current);
    return story.record.closed.isValid() ? Tr::tr("Closed (%1)").arg(standing) : standing;
}

} // namespace

QString incidentReport(const IncidentStory &story)
{
    MarkdownWriter out;
    std::vector<RunChapters> runs;
    QList<Moment> moments;
    for (const IncidentStory::Part &part : story.parts)
        moments += runs.emplace_back(part.run, part.events, out).timeline();
    const auto chaptersOf = [&](const QString &id) -> RunChapters & {
        return *std::ranges::find(runs, id, [](const RunChapters &one) { return one.run().id; });
    };
    RunChapters &current = chaptersOf(story.current);
    RunChapters &lead = chaptersOf(story.lead);
    const QString cluster = current.run().target.title();
    out.title(runs.size() == 1 ? Tr::tr("Incident report: run %1 on %2").arg(story.current, cluster)
                               : Tr::tr("Incident report: %1 runs on %2").arg(runs.size(), cluster));
    out.section(Tr::tr("Summary"));
    out.item(Tr::tr("Status"), standingOfStory(story, current.run()));
    lead.writeTrouble();
    current.writeOutcome(footprintOfStory(story));
    lead.writeScope();
    writeTimeline(out, moments, story.record);
    out.section(Tr::tr("Notes"));
    for (const IncidentNote &note : story.record.notes)
        out.item(incidentTime(note.time), note.text);
    if (runs.size() > 1)
        writeRunList(out, story);
    lead.writeCause();
    lead.writeOtherFindings();
    lead.writeBlindSpots();
    for (RunChapters &one : runs) {
        if (&one != &current && one.run().state.journal.isEmpty())
            continue;
        one.writeChange(runs.size() > 1);
        one.writeDecisions();
        one.writeValidation();
        one.writeUndo();
    }
    if (!story.record.closed.isValid() || !current.run().state.journal.isEmpty())
        current.writeOpenTasks(story.hasRelapsed);
    return out.text();
}

QString incidentReport(const Run &run, const QList<StatusEvent> &events)
{
    return incidentReport({.current = run.id, .lead = run.id, .parts = {{run, events}}});
}

Result<QString> storedIncidentReport(const Runner &runner, const QString &runId)
{
    return runner.load(runId).and_then([&](const Run &run) {
        return runner.events(runId).map([&](const QList<StatusEvent> &events) { return incidentReport(run, events); });
    });
}

} // namespace podwright::session
