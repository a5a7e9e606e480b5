#include "patch/writing/Undo.h"

#include "objects/Workload.h"
#include "patch/preview/Restart.h"
#include "patch/writing/ReadBack.h"

namespace podwright::patch {

namespace {

using StepAction = PatchStep::Action;

// The undo of all the writes to one object.
struct Folded
{
    PatchStep step;
    QList<int> reverts;
    Binding left;           // The object as the last of them left it.
    bool exact = false;     // Fields alone cannot show that it is still so.
    bool cancelled = false; // It was created and deleted again.
    Message obstacle;
};

void foldIn(Folded &folded, const JournalEntry &entry)
{
    PatchStep &step = folded.step;
    const bool isHalf = entry.state == JournalEntry::State::HalfApplied;
    if (isHalf && step.action == StepAction::Delete && !outlivesProcess(entry.reversal.original)) {
        // Finish has created it again, and its safe copy is gone, so the way back is that of a whole replacement.
        step.action = StepAction::Replace;
        step.edits = entry.reversal.edits;
    } else if (isHalf || entry.step.action == StepAction::Delete) {
        step.action = step.action == StepAction::Delete ? StepAction::Replace : StepAction::Create;
        step.edits = entry.reversal.original;
    } else if (entry.step.action == StepAction::Create) {
        folded.cancelled = step.action == StepAction::Create;
        step.action = StepAction::Delete;
        step.edits.clear();
    } else {
        step.edits += entry.reversal.edits;
        if (entry.step.action == StepAction::Replace && step.action == StepAction::ApplyPatch)
            step.action = StepAction::Replace;
    }
}

// `positions` are newest first.
Folded fold(const Journal &journal, const QList<int> &positions)
{
    const JournalEntry &last = journal[positions.first()];
    Folded folded{
        {.target = last.step.target, .why = Tr::tr("Take back: %1").arg(last.step.why), .risk = last.step.risk},
        positions,
        last.became};
    Binding next = last.became;
    bool untouched = true;
    for (const int position : positions) {
        const JournalEntry &entry = journal[position];
        const bool gone = entry.state == JournalEntry::State::HalfApplied || entry.step.action == StepAction::Delete;
        const bool exact = entry.step.action == StepAction::Create || !entry.reversal.secretFields.isEmpty();
        untouched = untouched && (gone || entry.became == next);
        if (!gone && (entry.became.uid != next.uid || (exact && !untouched)))
            folded.obstacle = Tr::tr("Someone changed it between two of this run's writes.");
        if (entry.reversal.undoable == Undoable::Never && entry.reversal.note.isEmpty())
            folded.obstacle = Tr::tr("The version of Podwright that changed it kept no undo.");
        folded.exact = folded.exact || (exact && !gone);
        next = entry.was;
        foldIn(folded, entry);
    }
    return folded;
}

QList<Folded> foldByObject(const Journal &journal, qsizetype from)
{
    QList<int> positions = standingChanges(journal, from);
    std::ranges::reverse(positions);
    QList<Folded> objects;
    while (!positions.isEmpty()) {
        const ObjectRef target = journal[positions.first()].step.target;
        const auto isOnTarget = [&](int position) { return journal[position].step.target == target; };
        objects.append(fold(journal, filtered(positions, isOnTarget)));
        positions.removeIf(isOnTarget);
    }
    objects.removeIf(std::mem_fn(&Folded::cancelled));
    return objects;
}

Result<PreparedStep> prepareFolded(const Site &site, const Folded &folded, const std::stop_token &stop)
{
    if (!folded.obstacle.isEmpty())
        return invalid(folded.obstacle);
    Result<PreparedStep> prepared = prepareStep(site, folded.step, {}, {}, stop);
    if (!prepared)
        return prepared;
    prepared->reverts = folded.reverts;
    prepared->preview.undoable = Undoable::Always;
    prepared->preview.undoNote.clear();
    if (folded.step.action == StepAction::Create)
        return prepared;
    if (prepared->preview.uid != folded.left.uid)
        return invalid(Tr::tr("Someone has since deleted it and created it again."));
    if (folded.exact && prepared->preview.fingerprint != folded.left.fingerprint)
        return invalid(Tr::tr("Someone has since changed it."));
    return prepared;
}

// Pods hold the settings that they started with, and a StatefulSet does not replace a broken one by itself.
bool isStale(const kube::Object &pod, const PatchStep &undone, Restarts restarts)
{
    const bool ready = objects::Pod(pod).isReady();
    if (QStringList{"ConfigMap", "Secret"}.contains(undone.target.kind))
        return undone.action != StepAction::Delete && (!ready || restarts == Restarts::All);
    return !ready && pod.owner() == undone.target;
}

// A pod's time has whole seconds. One from the second of the write may hold the earlier settings, unless the undo has
// since listed the pods to restart without it.
bool mayPrecede(const kube::Object &pod, const ObjectRef &controller, const JournalEntry &write, const Journal &entries)
{
    const auto leavesItOut = [&](const JournalEntry &entry) {
        return entry.undoes && entry.reversal.controller == controller && entry.time >= write.time
               && !anyOf(entry.pods, [&](const ListedPod &listed) { return listed.uid == pod.uid(); });
    };
    return pod.created().addSecs(1) <= write.time || (pod.created() <= write.time && !anyOf(entries, leavesItOut));
}

QList<PatchStep> restartsAfter(const Site &site, const Journal &entries, const QList<PreparedStep> &undoing,
                               Restarts restarts, const std::stop_token &stop)
{
    const auto needsRestart = [&](const kube::Object &pod, const ObjectRef &controller) {
        // An interrupted undo may have put the settings back already.
        const auto cameAfterIt = [&](const JournalEntry &entry) {
            return entry.undoes && entry.state == JournalEntry::State::Applied
                   && mayPrecede(pod, controller, entry, entries) && isStale(pod, entry.step, restarts);
        };
        return anyOf(undoing, [&](const PreparedStep &prepared) { return isStale(pod, prepared.step, restarts); })
               || anyOf(entries, cameAfterIt);
    };
    QList<PatchStep> steps;
    QSet<ObjectRef> seen;
    for (const JournalEntry &entry : entries) {
        const ObjectRef controller = entry.reversal.controller.value_or(ObjectRef());
        if (entry.undoes || entry.restarted() == 0 || controller.name.isEmpty() || seen.contains(controller))
            continue;
        seen.insert(controller);
        const QList<kube::Object> pods = filtered(
            livingPodsOf(site.cluster, controller, stop).value_or(QList<kube::Object>()), [&](const kube::Object &pod) {
                return pod.created() >= entry.time.addSecs(-1) && needsRestart(pod, controller);
            });
        if (!pods.isEmpty())
            steps.append({.action = StepAction::RestartPod,
                          .target = controller,
                          .why = Tr::tr("These pods started with the settings that are taken back."),
                          .pods = mapped(pods, &kube::Object::name)});
    }
    return steps;
}

bool concernsEveryStep(const Error &error)
{
    return error.isTransient()
           || QList{Error::Kind::Cancelled, Error::Kind::Unauthorized, Error::Kind::Certificate, Error::Kind::BadReply}
                  .contains(error.kind);
}

} // namespace

Result<PreparedUndo> prepareUndo(const Site &site, const Journal &journal, qsizetype from, Restarts restarts,
                                 const std::stop_token &stop)
{
    const QList<Folded> objects = foldByObject(journal, from);
    learnSecrets(site, mapped(objects, &Folded::step), stop);
    awaitRemovals(site.cluster, journal.mid(from), stop);
    PreparedPlan plan;
    for (const Folded &folded : objects) {
        const Result<PreparedStep> prepared = prepareFolded(site, folded, stop);
        if (prepared)
            plan.steps.append(*prepared);
        else if (concernsEveryStep(prepared.error()))
            return fail(prepared.error());
        else
            plan.leftOut
                << Tr::tr("%1 stays as it is. %2").arg(folded.step.target.toString(), prepared.error().message);
    }
    for (const JournalEntry &entry : journal.mid(from)) {
        if (entry.state == JournalEntry::State::Intended && !entry.undoes
            && entry.step.action != StepAction::RestartPod)
            plan.leftOut << Tr::tr("%1 stays as it is, as it does not show whether our write arrived.")
                                .arg(entry.step.target.toString());
    }
    const bool complete = plan.leftOut.isEmpty();
    for (const PatchStep &restart : restartsAfter(site, journal.mid(from), plan.steps, restarts, stop)) {
        const Result<PreparedStep> prepared = prepareStep(site, restart, {}, {}, stop);
        plan.leftOut += prepared ? prepared->leftOut : Messages();
        if (prepared && prepared->preview.check != StepPreview::Check::NotPermitted)
            plan.steps.append(*prepared);
        else
            plan.leftOut << Tr::tr("%1 cannot be restarted now, and keeps its settings until it is.")
                                .arg(restart.target.toString());
    }
    return PreparedUndo{plan, complete};
}

} // namespace podwright::patch
