#include "diagnosis/model/Resources.h"
#include "diagnosis/rules/Rejections.h"
#include "kube/Quantity.h"

namespace podwright::diagnosis {

namespace {

// The `resources` that count most: the pod's own if they name this one, else those of its largest container.
FieldPath decisiveResources(const Workload &workload, const QString &resource)
{
    if (workload.podSpec()["resources"]["requests"][resource])
        return workload.specPath().key("resources");
    const Container largest = std::ranges::max(workload.containers(), {}, [&](const Container &each) {
        return containerAmount(each.spec, "requests", resource);
    });
    return largest.path.key("resources");
}

// A number far beyond any machine here, and beyond most anywhere, is the right number with the wrong unit.
std::optional<QString> withoutUnitSlip(const Patient &p, const Rejection &r, double asked)
{
    const QString &resource = r.misfit.key;
    const double slipped = asked / (resource == "cpu" ? 1000 : 1024);
    const bool absurd = slipped >= (resource == "cpu" ? 0.05 : 128 * kube::mebibyte)
                        && allOf(p.scene.all("Node"), [&](const Object &node) {
                               return asked > 4 * kube::quantityOf(node.status()["allocatable"][resource]);
                           });
    return absurd && slipped <= r.misfit.available ? std::optional(kube::formatQuantity(slipped, resource))
                                                   : std::nullopt;
}

} // namespace

bool blocksOwnRollout(const Patient &p)
{
    const QList<Object> old = filtered(p.workload.oldPods, isReady);
    const auto makesRoom = [&](const Object &pod) {
        const Object node = p.scene.find({"Node", {}, pod.spec()["nodeName"].text()});
        const QList<Misfit> found = node ? misfits(p.scene, p.trouble.pod, node, p.trouble.message) : QList<Misfit>();
        return !found.isEmpty() && allOf(found, [&](const Misfit &misfit) {
            if (misfit.kind != Misfit::Kind::Resource)
                return misfit.rival.ref() == pod.ref();
            return p.scene.knows("Pod")
                   && misfit.available + podTotal(pod.spec(), "requests", misfit.key)
                          >= podTotal(p.trouble.pod.spec(), "requests", misfit.key);
        });
    };
    return p.workload.kind() == "Deployment" && p.workload.object.spec()["strategy"]["type"] == "RollingUpdate"
           && p.workload.readyCount() >= p.workload.desired() && !old.isEmpty() && allOf(old, makesRoom);
}

PatchPlan stopOldFirst(const Patient &p)
{
    const Json stepwise = Json::object({{"maxSurge", 0}, {"maxUnavailable", 1}});
    return p.change({Edit::set(FieldPath::of("spec.strategy.rollingUpdate"), stepwise)},
                    Tr::tr("Stop an old pod before starting its successor."));
}

Finding tooLarge(const Patient &p, const Rejection &r)
{
    const QString &resource = r.misfit.key;
    if (resource == "pods") {
        return cannotSchedule(p, "insufficient-resource", FieldPath(),
                              Tr::tr("%1 already runs as many pods as it may.").arg(r.node.ref().toString()))
            .cite(citeField(r.node, FieldPath::of("status.allocatable.pods")))
            .advise(
                Tr::tr("Add a node, or raise the number of pods that each may run. A smaller request does not help."));
    }
    const Json object = p.workload.object.json();
    const FieldPath resources = decisiveResources(p.workload, resource);
    const FieldPath limit = resources.key("limits").key(resource);
    const FieldPath request = resources.key("requests").key(resource);
    const FieldPath field = request.get(object) ? request : limit;
    const double asked = kube::quantityOf(field.get(object));
    const double total = podTotal(p.trouble.pod.spec(), "requests", resource);
    Finding finding = cannotSchedule(
        p, "insufficient-resource", field,
        Tr::tr("it requests %1 of %2, and the best node has %3 free.")
            .arg(kube::formatQuantity(total, resource), resource, kube::formatQuantity(r.misfit.available, resource)));
    const double before = kube::quantityOf(p.earlier(field));
    const bool wasSmaller = before > 0 && total - asked + before <= r.misfit.available;
    if (!wasSmaller && blocksOwnRollout(p))
        return finding.fix(stopOldFirst(p));
    if (!matches(resource, "^(cpu|memory|ephemeral-storage)$"))
        return finding.advise(Tr::tr("Add a node that offers %1, or check its device plugin. Without it the workload "
                                     "could be scheduled, but not work.")
                                  .arg(resource));
    finding.advise(Tr::tr("Add a node with room for it. Lower the request only if the workload needs less."));
    if (asked <= 0)
        return finding;
    QList<Edit> edits{wasSmaller ? Edit::set(field, kube::formatQuantity(before, resource))
                                 : Edit::ask(field, resource)};
    if (field != limit && limit.get(object) == field.get(object)
        && asked > kube::quantityOf(r.node.status()["allocatable"][resource])) {
        edits.append(edits.first());
        edits.last().path = limit.toString();
    }
    PatchPlan plan = p.change(edits, Tr::tr("Request an amount that a node has room for."));
    if (!wasSmaller) {
        const QString question =
            resources.parent() == p.workload.specPath()
                ? Tr::tr("How much %1 should %2 request?").arg(resource, p.title())
                : Tr::tr("How much %1 should container %2 request?").arg(resource, resources.parent().leaf());
        plan.ask({resource, question, false, withoutUnitSlip(p, r, asked)});
    }
    return finding.fix(plan);
}

Verdict preemptor(const Patient &p, const Rejection &r)
{
    const Object event =
        filtered(p.scene.all("Event", p.ns()), [&](const Object &each) {
            return each["reason"] == "Preempted" && each["involvedObject"]["name"].text().startsWith(p.workload.name());
        }).value(0);
    const QString &resource = r.misfit.key;
    const QString named = capture(event["message"].text(), R"(by pod ([0-9a-f-]{36}))");
    const bool lacksRoom = r.misfit.kind == Misfit::Kind::Resource && resource != "pods";
    const QList<Object> above =
        filtered(event && lacksRoom ? p.scene.all("Pod") : QList<Object>(), [&](const Object &pod) {
            return (named.isEmpty() ? pod.spec()["nodeName"] == r.node.name() : pod.uid() == named)
                   && pod.spec()["priority"].integer() > p.trouble.pod.spec()["priority"].integer()
                   && !pod.isTerminating();
        });
    if (above.isEmpty())
        return {};
    const Object largest =
        std::ranges::max(above, {}, [&](const Object &pod) { return podTotal(pod.spec(), "requests", resource); });
    for (const Workload &rival : p.scene.workloads(largest.ns())) {
        if (!anyOf(rival.pods, [&](const Object &pod) { return pod.uid() == largest.uid(); }))
            continue;
        const Patient taker(p.scene, rival, {.pod = largest});
        const FieldPath field = decisiveResources(rival, resource).key("requests").key(resource);
        const double held = podTotal(largest.spec(), "requests", resource);
        const QString priority = rival.podSpec()["priorityClassName"].text();
        Finding finding = taker.blame(
            "preemption", field,
            Tr::tr("%1 has the higher priority %2 and requests %3 of %4, so it has preempted "
                   "the pods of %5, which now find no room.")
                .arg(rival.ref().toString(), priority, kube::formatQuantity(held, resource), resource, p.title()));
        finding.cite(citeEvent(event)).advise(Tr::tr("Add capacity, or review the two priorities."));
        // What outranks from another namespace is someone else's to size.
        if (rival.ns() != p.ns() || priority.startsWith("system-"))
            return p.victimOf(finding);
        const double before = kube::quantityOf(taker.earlier(field));
        const bool grew = before > 0 && before < kube::quantityOf(field.get(rival.object.json()));
        PatchPlan plan =
            grew ? taker.change({taker.restore(field)}, Tr::tr("Request what the revision before did."))
                 : taker.askFor(field, Tr::tr("How much %1 should %2 request?").arg(resource, rival.ref().toString()),
                                {});
        // Its new pod has no room beside its old one either.
        if (rival.object.spec()["strategy"]["type"] == "RollingUpdate")
            plan.steps.first().edits += stopOldFirst(taker).steps.first().edits;
        return p.victimOf(finding.fix(plan));
    }
    return {};
}

} // namespace podwright::diagnosis
