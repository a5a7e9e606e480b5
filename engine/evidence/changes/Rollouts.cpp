#include "evidence/changes/Rollouts.h"

#include "base/Text.h"
#include "kube/Managers.h"

namespace podwright::evidence {

namespace {

// A rollback takes an old ReplicaSet up again, which then lists the numbers that it had before.
QList<Object> inOrderOfUse(const Workload &workload)
{
    QMap<qint64, Object> byNumber;
    for (const Object &child : workload.children) {
        const Json marks = child.annotations();
        const QString numbers = child["revision"].text() + marks["deployment.kubernetes.io/revision"].text() + u','
                                + marks["deployment.kubernetes.io/revision-history"].text();
        for (const QString &number : numbers.split(u',', Qt::SkipEmptyParts))
            byNumber.insert(number.toLongLong(), child);
    }
    return byNumber.values();
}

// The first sign after `previous` that a ReplicaSet was taken up again. Invalid when none is left.
QDateTime timeOfReuse(const Scene &scene, const Workload &workload, const Object &child, const Rollout &rollout)
{
    QList<QDateTime> signs;
    for (const Event &event : scene.events(workload.object)) {
        if (event.message().startsWith("Scaled up") && containsWord(event.message(), child.name()))
            signs << event.firstSeen() << event.lastSeen();
    }
    signs.removeIf([&](const QDateTime &time) { return time <= rollout.previous; });
    if (child.ref() == workload.children.first().ref()) {
        signs += mapped(workload.pods, &Object::created) << child.edited();
        for (const ChangedField &field : rollout.fields)
            signs << managersOf(workload.object, field.path).value(0).time;
    }
    signs.removeIf([&](const QDateTime &time) { return !time.isValid() || time < rollout.previous; });
    return signs.isEmpty() ? QDateTime() : std::ranges::min(signs);
}

Json withoutControllerMarks(const Json &podTemplate)
{
    const Json metadata = podTemplate["metadata"];
    return podTemplate.with(
        "metadata", Json::object({{"labels", Json::object(metadata["labels"].members()).without("pod-template-hash")},
                                  {"annotations", Json::object(metadata["annotations"].members())}}));
}

} // namespace

QList<ChangedField> changesBetween(const Workload &workload, const Revision &before, const Json &podTemplate)
{
    return mapped(changedFields(withoutControllerMarks(before.podTemplate()), withoutControllerMarks(podTemplate),
                                workload.templatePath()),
                  [&](const FieldChange &change) {
                      return ChangedField{workload.ref(), change.path, change.before, change.after,
                                          true,           false,       before};
                  });
}

QList<Rollout> rolloutsOf(const Scene &scene, const Workload &workload)
{
    const QList<Object> used = workload.traits().rollsOut ? inOrderOfUse(workload) : QList<Object>();
    QList<Rollout> rollouts;
    QDateTime previous = used.value(0).created();
    for (qsizetype i = 1; i < used.size(); ++i) {
        const Object &child = used[i];
        Rollout rollout{child.created(), previous,
                        changesBetween(workload, revisionIn(used[i - 1]), revisionIn(child).podTemplate())};
        if (child.kind() == "ControllerRevision")
            rollout.time = child.edited();
        else if (child.created() < previous || mapped(used.first(i), &Object::name).contains(child.name()))
            rollout.time = timeOfReuse(scene, workload, child, rollout);
        if (rollout.time.isValid()) {
            rollouts << rollout;
            previous = rollout.time;
        }
    }
    return rollouts;
}

QDateTime timeOfScaling(const Scene &scene, const Workload &workload)
{
    const auto tellsOfIt = [&](const Event &event) {
        return workload.kind() == "Deployment" ? event.message().endsWith(QString(" to %1").arg(workload.desired()))
                                               : event.reason().startsWith("Successful");
    };
    if (const Event event = filtered(scene.events(workload.object), tellsOfIt).value(0))
        return event.lastSeen();
    return workload.kind() == "Deployment" ? workload.children.value(0).edited() : QDateTime();
}

kube::Manager lastWriterOf(const Scene &scene, const Object &object, const FieldPath &path)
{
    constexpr int secondsToScale = 5;
    kube::Manager holder = managersOf(object, path).value(0);
    const Workload *workload = path.leaf() == "replicas" ? scene.workload(object.ref()) : nullptr;
    if (!workload || !workload->isScaledToZero() || managersOf(object).isEmpty())
        return holder;
    // Podwright's note of a field that it has handed back outlasts that.
    const bool isOutdated =
        holder.isPodwright() && holder.time.addSecs(secondsToScale) < timeOfScaling(scene, *workload);
    return holder.name.isEmpty() || isOutdated ? kube::Manager{.scales = true} : holder;
}

} // namespace podwright::evidence
