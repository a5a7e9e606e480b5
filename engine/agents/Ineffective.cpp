#include "agents/Ineffective.h"

#include "diagnosis/model/Complaints.h"

namespace podwright::agents {

using patch::PatchStep;

namespace {

// Only a fresh finding knows where its evidence is from.
QStringList gistsFrom(const Finding &finding, diagnosis::Place::Kind kind)
{
    return mapped(
        filtered(finding.evidence, [kind](const diagnosis::Evidence &item) { return item.place.kind == kind; }),
        [](const diagnosis::Evidence &item) { return diagnosis::gistOf(item.text); });
}

bool touchSameField(const diagnosis::Edit &a, const diagnosis::Edit &b)
{
    const FieldPath first = FieldPath::parse(a.path).value_or(FieldPath());
    const FieldPath second = FieldPath::parse(b.path).value_or(FieldPath());
    return first.startsWith(second) || second.startsWith(first);
}

// A plan has one step for each object, so the next plan's own step does both.
void takeBackWithin(PatchStep &step, const PatchStep &undo)
{
    const QList<diagnosis::Edit> edits = filtered(undo.edits, [&](const diagnosis::Edit &edit) {
        return !anyOf(step.edits, [&](const diagnosis::Edit &own) { return touchSameField(edit, own); });
    });
    if (edits.isEmpty() || step.action != undo.action || step.edits.isEmpty())
        return;
    step.edits = edits + step.edits;
    step.why += u' ' + Tr::tr("It also takes back the last change, which did not help.");
}

} // namespace

bool showsSameSymptom(const Finding &before, const Finding &after)
{
    const QStringList seen =
        mapped(before.evidence, [](const diagnosis::Evidence &item) { return diagnosis::gistOf(item.text); });
    const auto wasSeen = [&](const QString &gist) { return seen.contains(gist); };
    if (const QStringList logged = gistsFrom(after, diagnosis::Place::Kind::Log); !logged.isEmpty())
        return allOf(logged, wasSeen);
    // The cluster words many faults alike.
    return after.rule == before.rule && after.rootCause == before.rootCause && after.field == before.field
           && allOf(gistsFrom(after, diagnosis::Place::Kind::Event), wasSeen);
}

patch::PatchPlan afterTakingBack(Workspace &workspace, const patch::PatchPlan &next, const std::stop_token &stop)
{
    const patch::Journal &journal = workspace.state.journal;
    const qsizetype from = mapped(journal, &patch::JournalEntry::planId).indexOf(journal.last().planId);
    const patch::PreparedUndo undo =
        prepareUndo(workspace.site(), journal, from, patch::Restarts::All, stop).value_or(patch::PreparedUndo());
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
