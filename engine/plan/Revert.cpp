#include "plan/Revert.h"

#include "evidence/changes/History.h"
#include "plan/Remedies.h"

namespace podwright::plan {

namespace {

Edit editBack(const Scene &scene, const ChangedField &field)
{
    const Workload *workload = field.keptIn && field.from ? scene.workload(field.object) : nullptr;
    if (!workload)
        return Edit::set(field.path, field.from);
    return Edit::copy(field.path, field.keptIn.source.ref(),
                      field.keptIn.templatePath + field.path.mid(workload->templatePath().size()));
}

} // namespace

Message describeWayBack(const Object &live, const QList<ChangedField> &fields)
{
    if (fields.size() > 1) {
        QStringList names = mapped(fields, [&](const ChangedField &field) { return field.name(live); });
        names.removeDuplicates();
        return Tr::tr("Take back the change to %1.").arg(names.mid(0, 6).join(", "));
    }
    const ChangedField &field = fields.first();
    return field.from ? Tr::tr("Take %1 back to %2.").arg(field.name(live), valueInWords(field.shown(live).first))
                      : Tr::tr("Take %1 out again.").arg(field.name(live));
}

Message obstacleToReverting(const Scene &scene, const ChangedField &field)
{
    const Object live = scene.peek(field.object);
    const QString place = field.object.toString();
    if (field.path.isEmpty() || !live)
        return Tr::tr("%1 was added or removed as a whole, which is not taken back.").arg(place);
    if (!field.standsIn(live))
        return Tr::tr("%1 of %2 has been changed again since.").arg(field.name(live), place);
    if (!field.isFromKnown)
        return Tr::tr("Nothing has kept the earlier value of %1 in %2.").arg(field.name(live), place);
    if (live.kind() == "Secret" || (!field.keptIn && field.wasSecret(live)))
        return Tr::tr("%1 of %2 holds a secret, which Podwright does not store.").arg(field.name(live), place);
    return {};
}

PatchPlan editObject(const Scene &scene, const ObjectRef &target, const QList<Edit> &edits, const Message &why)
{
    const Workload *workload = target.kind == "CronJob" ? nullptr : scene.workload(target);
    const auto editsTemplate = [&](const Edit &edit) {
        return FieldPath::parse(edit.path).value_or(FieldPath()).startsWith(workload->specPath());
    };
    if (workload && anyOf(edits, editsTemplate))
        return changeTemplate(*workload, edits, why);
    return (scene.peek(target)["immutable"].isTrue() ? replaceObject : patchObject)(target, edits, why);
}

PatchPlan revertOf(const Scene &scene, const QList<ChangedField> &fields, const QDateTime &since)
{
    PatchPlan plan;
    QList<ChangedField> open;
    for (const ChangedField &field : fields) {
        const Message obstacle = obstacleToReverting(scene, field);
        if (obstacle.isEmpty())
            open << field;
        else if (field.object.kind != "Release")
            appendNew(plan.leftOut, obstacle);
    }
    // Settings go first, so that the pods of a new template start with the old ones.
    std::ranges::stable_partition(open, [](const ChangedField &field) { return field.object.kind == "ConfigMap"; });
    for (const ChangedField &first : open) {
        const Object live = scene.peek(first.object);
        const QList<ChangedField> own = filtered(open, [&](const auto &field) { return field.object == live.ref(); });
        if (!mapped(plan.steps, &PatchStep::target).contains(live.ref()))
            plan.join(editObject(scene, live.ref(), mapped(own, std::bind_front(editBack, std::cref(scene))),
                                 describeWayBack(live, own)));
    }
    for (const ChangedField &field : open) {
        for (const Workload *reader : readersOf(scene, field)) {
            const QList<Pod> pods = filtered(reader->allPods(), &Pod::isAlive);
            const QList<Pod> misled = filtered(pods, [&](const Pod &pod) { return !predates(pod, since); });
            const Message why = Tr::tr("These pods started with the settings that are taken back.");
            if (reader->isBatch() || misled.isEmpty())
                continue;
            if (misled.size() == pods.size())
                addRestart(plan, *reader, false, why);
            else if (!mapped(plan.steps, &PatchStep::target).contains(reader->ref()))
                addEvictions(plan, *reader, misled, why);
        }
    }
    return plan;
}

} // namespace podwright::plan
