#include "agents/patching/Ineffective.h"

#include "evidence/Complaints.h"

namespace podwright::agents {

using patch::PatchStep;

namespace {

// Only a fresh finding knows where its evidence is from.
QStringList gistsFrom(const Finding &finding, evidence::Place::Kind kind)
{
    return mapped(
        filtered(finding.evidence, [kind](const evidence::Evidence &item) { return item.place.kind == kind; }),
        [](const evidence::Evidence &item) { return evidence::gistOf(item.text); });
}

bool touchSameField(const plan::Edit &a, const plan::Edit &b)
{
    const FieldPath first = FieldPath::parse(a.path).value_or(FieldPath());
    const FieldPath second = FieldPath::parse(b.path).value_or(FieldPath());
    return first.startsWith(second) || second.startsWith(first);
}

// A plan has one step for each object, so the next plan's own step does both.
void takeBackWithin(PatchStep &step, const PatchStep &undo)
{
    const QList<plan::Edit> edits = filtered(undo.edits, [&](const plan::Edit &edit) {
        return !anyOf(step.edits, [&](const plan::Edit &own) { return touchSameField(edit, own); });
    });
    if (edits.isEmpty() || step.action != undo.action || step.edits.isEmpty())
        return;
    step.edits = edits + step.edits;
    step.why += u' ' + Tr::tr("It also takes back the last change, which did not help.");
}

} // namespace

bool showsSameSymptom(const QList<Finding> &diagnosed, const Finding &after)
{
    const Finding before = diagnosed.value(0);
    // While a second fault that was known all along hides the effect of a change, nothing speaks against it.
    const auto isItself = [&](const Finding &other) { return other.isProblem() && other.hasSameCause(after); };
    if (after.rootCause != before.rootCause && anyOf(diagnosed, isItself))
        return false;
    const QStringList seen =
        mapped(before.evidence, [](const evidence::Evidence &item) { return evidence::gistOf(item.text); });
    const auto wasSeen = [&](const QString &gist) { return seen.contains(gist); };
    if (const QStringList logged = gistsFrom(after, evidence::Place::Kind::Log); !logged.isEmpty())
        return allOf(logged, wasSeen);
    // The cluster words many faults alike.
    return after.rule == before.rule && after.rootCause == before.rootCause && after.field == before.field
           && allOf(gistsFrom(after, evidence::Place::Kind::Event), wasSeen);
}

patch::PatchPlan afterTakingBack(Kit<power::plan> kit, const patch::PatchPlan &next, const std::stop_token &stop)
{
    const patch::Journal &journal = kit.state().journal;
    const qsizetype from = mapped(journal, &patch::JournalEntry::planId).indexOf(journal.last().planId);
    const patch::PreparedUndo undo =
        prepareUndo(kit.site(), journal, from, patch::Restarts::All, stop).value_or(patch::PreparedUndo());
    patch::PatchPlan plan = next;
    qsizetype leading = 0;
    for (const patch::PreparedStep &prepared : undo.plan.steps) {
        PatchStep step = prepared.step;
        const auto own =
            std::ranges::find_if(plan.steps, [&](const PatchStep &other) { return other.sharesPlaceWith(step); });
        // A sync has to stay paused, and a run cannot be taken back.
        const bool stays =
            QStringList{"Job", "Pod"}.contains(step.target.kind)
            || anyOf(prepared.reverts, [&](int position) { return !journal[position].step.reminder.isEmpty(); });
        if (step.isRestart()) {
            if (toJson(plan.steps) != toJson(next.steps))
                plan.add(step);
        } else if (own != plan.steps.end()) {
            takeBackWithin(*own, step);
        } else if (!stays) {
            step.why += u' ' + Tr::tr("It did not help. Drop this step to keep it.");
            plan.steps.insert(leading++, step);
        }
    }
    return plan;
}

} // namespace podwright::agents
