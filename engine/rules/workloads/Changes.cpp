#include "diagnosis/RecentChanges.h"
#include "diagnosis/Signals.h"
#include "evidence/changes/Deployed.h"
#include "evidence/changes/History.h"
#include "evidence/changes/ObjectHistory.h"
#include "evidence/changes/Rollouts.h"
#include "plan/Revert.h"
#include "rules/workloads/Suspicion.h"

namespace podwright::rules {

namespace {

// From a change's reaching a workload to the first failure that is laid to it.
constexpr int onsetSeconds = 600;
constexpr int clockSeconds = 2;

struct Onset
{
    QDateTime time;
    QString said;
    bool workedFirst = false; // What fails now has worked in these very containers.
};

struct SuspectChange
{
    Change change; // With only the fields in question.
    QDateTime arrived;
    int score = 0;
    bool isUpstream = false;

    auto rank() const { return std::tuple(score == namedByFailure, !isUpstream, arrived, score); }
};

bool workedBeforeFailing(const Patient &p)
{
    constexpr int fewRecords = 10;
    bool hasRoute = false;
    bool worked = false;
    for (const Replica &replica : replicasOf(p.scene, p.workload)) {
        for (const LoggedRoute &route : p.scene.digest(replica.pod, replica.container.name()).routes) {
            const Streak &failures = route.server.seen;
            hasRoute |= failures.count > 0;
            worked |= failures.count > 0 && failures.work.first > 3 * failures.beat(failures.work);
        }
    }
    const auto cameLate = [](const LogTemplate &record) {
        return record.fails() && record.seen.work.first > fewRecords + (3 * record.seen.beat(record.seen.work));
    };
    return hasRoute ? worked : anyOf(p.digest().templates, cameLate);
}

std::optional<Onset> onsetOfFailure(const Patient &p)
{
    if (!p.is(Stage::None)) {
        const QDateTime since = signalOfTrouble(p).since;
        return Onset{since.isValid() ? since : p.scene.now(), p.complaints().join(u'\n') + u'\n' + p.trouble.message,
                     p.workedSeconds() > 60};
    }
    const QList<Sighting> seen = filtered(sightingsOf(p.scene, p.workload), &Sighting::isProblem);
    if (seen.isEmpty() || seen.first().container != p.container.name())
        return {};
    // Callers go on failing for a moment after a repair.
    if (p.scene.isAfterRepair() && p.scene.secondsSince(p.scene.request().since) < 60)
        return {};
    // A route may have failed once before, as at the start, and an error tells its own beginning.
    const auto hasError = [](const Sighting &one) { return !one.error.isEmpty() && !one.signal.isFaint; };
    const QDateTime since = std::max(seen.first().signal.since, filtered(seen, hasError).value(0).signal.since);
    return Onset{since.isValid() ? since : p.scene.now(), mapped(seen, &Sighting::error).join(u'\n'),
                 workedBeforeFailing(p)};
}

// Gathers the changes that have reached a workload before it failed.
class Inquest
{
public:
    Inquest(const Patient &p, Onset onset)
        : m_patient(p)
        , m_onset(std::move(onset))
    {}

    QList<SuspectChange> suspects()
    {
        constexpr qsizetype mostFollowed = 6;
        const Patient &p = m_patient;
        // A pod that fails since its latest revision is another rule's.
        lookAtWorkload(p.workload, p.is(Stage::None) || (p.scene.isAfterRepair() && !explainByRevision(p)));
        for (const Workload *called : calledWorkloads(p.scene, p.workload).mid(0, mostFollowed)) {
            if (called != &p.workload)
                lookAtWorkload(*called, true);
        }
        for (const ObjectRef &service : calledServices(p.scene, p.workload).mid(0, mostFollowed))
            lookAt(p.scene.peek(service), nullptr);
        std::ranges::stable_sort(m_suspects, std::greater(), &SuspectChange::rank);
        return m_suspects;
    }

private:
    void lookAtWorkload(const Workload &workload, bool withTemplate)
    {
        if (withTemplate)
            lookAt(workload.object, &workload);
        for (const Reference &use : referencesOf(workload)) {
            if (use.target.kind == "ConfigMap" || use.target.kind == "Secret")
                lookAt(m_patient.scene.find(use.target), &workload);
        }
    }

    // Invalid when the workload still runs without it.
    QDateTime arrivalOf(const Change &change, const ChangedField &field, const Workload *reader) const
    {
        const Patient &p = m_patient;
        if (!reader || field.object == reader->ref())
            return change.time;
        const bool isOwn = reader == &p.workload;
        const auto isIt = [&](const Setting &setting) {
            return setting.holder.ref() == field.object && setting.path == field.path;
        };
        const QList<Setting> settings = filtered(p.settings().all(), isIt);
        if (!readersOf(p.scene, field).contains(reader) || (isOwn && field.to && settings.isEmpty()))
            return {};
        const Pod pod = isOwn ? p.trouble.pod : reader->pods.value(0);
        // A mounted file is refreshed in place, but few programs read it again.
        if (predates(pod, change.time) && change.isDated)
            return settings.value(0).kind == Setting::Kind::File && score(field) == namedByFailure ? change.time
                                                                                                   : QDateTime();
        for (const Rollout &rollout : rolloutsOf(p.scene, *reader)) {
            if (rollout.time >= change.time)
                return rollout.time;
        }
        const QDateTime started = pod.statusOf(p.container.name()).runningSince();
        return std::max(pod.created(), pod.created() < change.time && p.is(Stage::None) ? started : QDateTime());
    }

    int score(const ChangedField &field) const { return suspicion(m_patient, field, m_onset.said); }

    bool fitsInTime(const SuspectChange &suspect) const
    {
        const qint64 lead = suspect.arrived.secsTo(m_onset.time);
        const bool precedes = !suspect.change.isDated || suspect.change.time <= m_onset.time.addSecs(clockSeconds);
        if (suspect.score == namedByFailure)
            return precedes;
        // A pod may have come later than the release, and its log begins with it.
        const bool failsFromStart =
            !suspect.isUpstream && m_patient.trouble.pod.created().secsTo(m_onset.time) < onsetSeconds;
        const bool cameBeforeWork = suspect.arrived <= m_patient.trouble.pod.created().addSecs(clockSeconds);
        return precedes && !(m_onset.workedFirst && cameBeforeWork)
               && (lead <= onsetSeconds || (failsFromStart && lead <= qint64(3) * onsetSeconds));
    }

    void lookAt(const Object &live, const Workload *reader)
    {
        const Scene &scene = m_patient.scene;
        if (!live || m_seen.contains({live.ref(), reader}))
            return;
        m_seen.insert({live.ref(), reader});
        for (const Change &change : changesOf(scene, live)) {
            // The repair in hand is judged by validation. If it only removes fields, it has no writer.
            if (scene.isAfterRepair() && (change.by == "podwright" || change.by.isEmpty()))
                continue;
            SuspectChange suspect{change, {}, 0, reader != &m_patient.workload};
            suspect.change.fields.clear();
            for (const ChangedField &field : change.fields) {
                const int own = field.standsIn(live) ? score(field) : 0;
                const QDateTime arrived =
                    own > 0 && own >= suspect.score ? arrivalOf(change, field, reader) : QDateTime();
                if (!arrived.isValid() || (!field.isFromKnown && own < namedByFailure))
                    continue;
                if (std::exchange(suspect.score, own) < own)
                    suspect.change.fields.clear();
                suspect.change.fields << field;
                suspect.arrived = arrived;
            }
            const auto isIt = [&](const SuspectChange &other) {
                return other.change.id == change.id && other.change.object == live.ref();
            };
            suspect.change.object = live.ref();
            if (suspect.score > 0 && fitsInTime(suspect) && !anyOf(m_suspects, isIt))
                m_suspects << suspect;
        }
    }

    const Patient &m_patient;
    const Onset m_onset;
    QSet<std::pair<ObjectRef, const Workload *>> m_seen;
    QList<SuspectChange> m_suspects;
};

PatchPlan wayBack(const Patient &p, const Change &change)
{
    PatchPlan plan = revertOf(p.scene, change.fields, change.isDated ? change.time : QDateTime());
    if (plan.steps.isEmpty())
        return plan;
    if (refersTo(p.workload, change.object) && (p.workload.isBatch() || predates(p.trouble.pod, change.time)))
        addRestart(plan, p.workload, false, Tr::tr("The pod reads its settings only when it starts."));
    else if (change.object != p.workload.ref())
        addRetry(plan, p.workload);
    return plan;
}

Hypothesis blameChange(const Patient &p, const SuspectChange &suspect)
{
    const Change &change = suspect.change;
    const Object live = p.scene.peek(change.object);
    const Message fields = mapped(change.fields.mid(0, 4), [&](const ChangedField &field) {
                               return field.describe(p.scene.peek(field.object));
                           }).join(", ");
    const QList<Sighting> seen =
        p.is(Stage::None) ? filtered(sightingsOf(p.scene, p.workload), &Sighting::isProblem) : QList<Sighting>();
    const QString line = seen.isEmpty() ? p.tellingLine() : QString();
    Hypothesis hypothesis = p.blame(
        "recent-change", FieldPath(),
        Tr::tr("%1 fails since %2 changed %3. %4")
            .arg(p.title(), authorOf(change),
                 live.ref() == p.workload.ref() ? fields : Tr::tr("%1 in %2").arg(fields, live.ref().toString()),
                 seen.isEmpty() ? Message(p.quote(line)) : describeSightings(seen.first(1)))
            .trimmed());
    hypothesis.rootCause = live.ref();
    hypothesis.takesBack = true;
    hypothesis.field = change.fields.first().path.toString();
    hypothesis.evidence.prepend(
        {Tr::tr("change %1 to %2, at %3").arg(change.id, live.ref().toString(), clockTime(change.time)),
         fields,
         {Place::Kind::Field, live.ref(), hypothesis.field}});
    const PatchPlan plan = wayBack(p, change);
    if (const Release good = change.release ? goodRevisionBefore(p.scene, change.release) : Release();
        good && plan.steps.isEmpty())
        hypothesis.advise(plan.leftOut.value(0) + u' '
                          + Tr::tr("To take back the whole release: %1").arg(good.rollbackCommand()));
    else if (plan.steps.isEmpty() && !p.scene.request().isSampled) // A watch has not read what Helm has kept.
        hypothesis.advise(plan.leftOut.value(0) + u' ' + Tr::tr("Put it back by hand, or ask whoever changed it."));
    return hypothesis.affects(p.workload.ref()).cite(p.citeLog(line)).fix(plan);
}

Verdict explainByChange(const Patient &p)
{
    constexpr int sameMomentSeconds = 5;
    const std::optional<Onset> onset = onsetOfFailure(p);
    const QList<SuspectChange> suspects = onset ? Inquest(p, *onset).suspects() : QList<SuspectChange>();
    if (suspects.isEmpty())
        return {};
    SuspectChange first = suspects.first();
    SuspectChange second;
    for (const SuspectChange &other : suspects.mid(1)) {
        if (other.score != first.score || other.isUpstream != first.isUpstream
            || other.arrived.secsTo(first.arrived) > sameMomentSeconds)
            continue;
        // One release may have changed several objects.
        if (other.change.id == first.change.id)
            first.change.fields += other.change.fields;
        else
            second = other;
    }
    const bool isTied = second.score > 0;
    if (first.score == namedByFailure)
        return blameChange(p, first).by(Basis::Inference);
    Hypothesis hypothesis = blameChange(p, first).by(isTied ? Basis::Elimination : Basis::Timing);
    if (isTied) {
        const Hypothesis other = blameChange(p, second);
        hypothesis.cite(other.evidence.first())
            .advise(Tr::tr("A change to %1 reached it at the same time. Revert the likelier of the changes %2 and %3.")
                        .arg(other.rootCause.toString(), first.change.id, second.change.id));
    }
    return hypothesis;
}

} // namespace

PODWRIGHT_RULES(changeRules)
{
    const QList<Stage> stages{Stage::None, Stage::NotReady, Stage::Crashing};
    return {{"recent-change",
             Tr::tr("A workload fails since a change reached it"),
             "",
             {{explainByChange, Layer::Program, stages}}}};
}

} // namespace podwright::rules
