#include "diagnosis/model/NodeFit.h"
#include "diagnosis/model/Resources.h"
#include "diagnosis/rules/Rules.h"
#include "kube/Quantity.h"
#include "kube/Selector.h"

namespace podwright::diagnosis {

namespace {

struct Rejection
{
    Object node;
    Misfit misfit;
};

Finding cannotSchedule(const Patient &p, const QString &rule, const FieldPath &field, const QString &because)
{
    return p.blame(rule, field, Tr::tr("Pods of %1 cannot be scheduled: %2").arg(p.title(), because));
}

Finding wrongLabel(const Patient &p, const Rejection &r)
{
    const FieldPath field = p.workload.specPath() + r.misfit.field;
    const bool simple = r.misfit.kind == Misfit::Kind::Selector;
    const QString wanted = simple ? r.misfit.detail.text() : r.misfit.detail["values"].texts().join(u'|');
    Finding finding = cannotSchedule(
        p, "node-selector", field,
        (simple ? Tr::tr("its nodeSelector asks for the label %1=%2, which no node that could take it has.")
                : Tr::tr("its node affinity asks for the label %1 with %2, which no node that could take it has."))
            .arg(r.misfit.key, wanted));
    finding.cite(citeField(r.node, FieldPath::of("metadata.labels")));
    if (p.earlier(field))
        return finding.fix(p.change({p.restore(field)}, Tr::tr("Put the term back as it was.")));
    const Json labels = r.node.labels();
    const QString key = labels[r.misfit.key] ? r.misfit.key : nearMiss(r.misfit.key, labels.keys()).value_or(QString());
    if (!key.isEmpty() && (simple || r.misfit.detail["operator"] == "In")) {
        const QList<Edit> edits = simple ? QList{Edit::remove(field), Edit::set(field.parent().key(key), labels[key])}
                                         : QList{Edit::set(field.key("key"), key),
                                                 Edit::set(field.key("values"), QStringList{labels[key].text()})};
        return finding.fix(p.change(
            edits, Tr::tr("Ask for %1=%2, which %3 has.").arg(key, labels[key].text(), r.node.ref().toString())));
    }
    if (matches(r.misfit.key + wanted, "(?i)gpu|accelerator|tpu"))
        return finding.advise(
            Tr::tr("Add a node with that hardware. Without it the workload could be scheduled, but not work."));
    // An empty list of terms matches no node, so the lists that become empty go too.
    FieldPath dropped = field;
    while (!simple && dropped.parent().get(p.workload.object.json()).size() == 1 && dropped.leaf() != "affinity")
        dropped = dropped.parent();
    PatchPlan plan = p.change({Edit::remove(dropped)}, Tr::tr("Drop this one term, as no node has such a label."));
    plan.steps.first().risk = PatchStep::Risk::Medium;
    return finding.fix(plan);
}

Finding untoleratedTaint(const Patient &p, const Rejection &r)
{
    const Json taint = r.misfit.detail;
    const FieldPath field = p.workload.specPath().key("tolerations");
    const Json tolerations = p.workload.podSpec()["tolerations"];
    Finding finding =
        cannotSchedule(p, "taint", field,
                       Tr::tr("it does not tolerate the taint %1=%2:%3 of %4.")
                           .arg(r.misfit.key, taint["value"].text(), taint["effect"].text(), r.node.ref().toString()));
    finding.cite(citeField(r.node, FieldPath::of("spec.taints")));
    if (r.misfit.key.startsWith("node-role.kubernetes.io/"))
        return finding.advise(Tr::tr("Only control-plane nodes are left. Add a worker node."));
    qsizetype slot = 0; // A toleration that was meant for this taint is corrected in place.
    while (slot < tolerations.size() && tolerations.at(slot)["key"] != r.misfit.key
           && !nearMiss(tolerations.at(slot)["key"].text(), {r.misfit.key}))
        ++slot;
    const Json toleration =
        taint.without("timeAdded").with("operator", taint["value"] ? Json("Equal") : Json("Exists"));
    PatchPlan plan = p.change({Edit::set(field.index(slot), toleration)},
                              Tr::tr("Tolerate exactly this taint. Check that the node is meant for this workload."));
    plan.steps.first().risk = PatchStep::Risk::Medium;
    return finding.fix(plan);
}

Finding cordoned(const Patient &p, const Rejection &r)
{
    const FieldPath field = FieldPath::of("spec.unschedulable");
    Finding finding = blameField(
        "node-cordoned", r.node, field,
        Tr::tr("%1 is cordoned, and no other node can take the pods of %2.").arg(r.node.ref().toString(), p.title()));
    const QString marks = QString::fromUtf8(r.node.spec()["taints"].dump() + r.node.annotations().dump());
    const bool saidDraining =
        matches(p.scene.symptom().text(),
                R"((?i)\b(draining|being drained|under maintenance|maintenance is (still|ongoing|running)))");
    if (r.node.isTerminating() || saidDraining
        || matches(
            marks,
            "(?i)ToBeDeleted|karpenter.sh/disrupt|drain|kured|reboot|termination|upgrad|out-of-service|maintenance"))
        return p.victimOf(finding.advise(Tr::tr(
            "The node is being drained on purpose, so it is left cordoned. Wait for that to finish, or add a node.")));
    return p.victimOf(
        finding.fix(patchObject(r.node.ref(), {Edit::remove(field)},
                                Tr::tr("Uncordon the node. Check first that nobody is still working on it."))));
}

bool blocksOwnRollout(const Patient &p, const Object &rival)
{
    return p.workload.kind() == "Deployment" && p.workload.object.spec()["strategy"]["type"] == "RollingUpdate"
           && anyOf(p.workload.oldPods, [&](const Object &old) { return old.uid() == rival.uid(); })
           && p.workload.readyCount() >= p.workload.desired();
}

PatchPlan stopOldFirst(const Patient &p)
{
    const Json stepwise = Json::object({{"maxSurge", 0}, {"maxUnavailable", 1}});
    return p.change({Edit::set(FieldPath::of("spec.strategy.rollingUpdate"), stepwise)},
                    Tr::tr("Stop an old pod before starting its successor."));
}

Finding takenHostPort(const Patient &p, const Rejection &r)
{
    const FieldPath field = p.workload.specPath() + r.misfit.field;
    Finding finding = cannotSchedule(p, "host-port", field,
                                     Tr::tr("its hostPort %1 is taken by %2, so the node has no free port.")
                                         .arg(r.misfit.key, r.misfit.rival.ref().toString()));
    if (blocksOwnRollout(p, r.misfit.rival))
        return finding.fix(stopOldFirst(p));
    if (p.workload.podSpec()["hostNetwork"].isTrue())
        return finding.advise(
            Tr::tr("With hostNetwork, each node can run only one pod on that port. Move the port, or add nodes."));
    if (p.earlier(field))
        return finding.fix(p.change({p.restore(field)}, Tr::tr("Go back to the port that it had.")));
    return finding.fix(
        p.change({Edit::remove(field)},
                 Tr::tr("Drop the hostPort. Callers can use a Service; check that none relies on the node's port.")));
}

Finding unmetPodTerm(const Patient &p, const Rejection &r)
{
    const FieldPath field = p.workload.specPath() + r.misfit.field;
    const bool anti = r.misfit.kind == Misfit::Kind::AntiAffinity;
    Finding finding = cannotSchedule(
        p, "pod-affinity", field,
        anti ? Tr::tr("its required anti-affinity allows one pod for each %1, and there are too few nodes.")
                   .arg(r.misfit.key)
             : Tr::tr("its required pod affinity asks for a pod with %1 nearby, and there is none.")
                   .arg(kube::describeLabels(r.misfit.detail["labelSelector"]["matchLabels"])));
    if (anti && blocksOwnRollout(p, r.misfit.rival))
        return finding.fix(stopOldFirst(p));
    for (const auto &[key, value] :
         anti ? QList<Json::Member>() : r.misfit.detail["labelSelector"]["matchLabels"].members()) {
        if (const auto meant =
                nearMiss(value.text(), mapped(p.scene.all("Pod", p.ns()),
                                              [label = key](const Object &pod) { return pod.labels()[label].text(); })))
            return finding.fix(p.change({Edit::set((field / "labelSelector.matchLabels").key(key), *meant)},
                                        Tr::tr("Ask for the label that exists.")));
    }
    const FieldPath preferred = field.parent().parent().key("preferredDuringSchedulingIgnoredDuringExecution");
    const Json object = p.workload.object.json();
    PatchPlan plan = p.change({Edit::remove(field.parent().get(object).size() == 1 ? field.parent() : field),
                               Edit::set(preferred.index(preferred.get(object).size()),
                                         Json::object({{"weight", 100}, {"podAffinityTerm", r.misfit.detail}}))},
                              Tr::tr("Make the rule a strong preference."));
    // The old pods' own rule keeps the new ones off their nodes, so a rolling update needs them gone first.
    if (anti && p.workload.object.spec()["strategy"]["type"] == "RollingUpdate")
        plan.steps.first().edits << Edit::set(FieldPath::of("spec.strategy.rollingUpdate.maxUnavailable"),
                                              p.workload.desired() - p.workload.readyCount() + 1);
    return finding.fix(plan);
}

Finding tooLarge(const Patient &p, const Rejection &r)
{
    const QString &resource = r.misfit.key;
    const Container container = std::ranges::max(p.workload.containers(), {}, [&](const Container &each) {
        return containerAmount(each.spec, "requests", resource);
    });
    const bool onlyLimit = !container["resources"]["requests"][resource];
    const FieldPath field = resourcePath(container, onlyLimit ? QString("limits") : QString("requests"), resource);
    const QString asked = field.get(p.workload.object.json()).text();
    Finding finding = cannotSchedule(p, "insufficient-resource", field,
                                     Tr::tr("it requests %1 of %2, and the best node has %3 free.")
                                         .arg(asked, resource, kube::formatQuantity(r.misfit.available, resource)));
    const double capacity = kube::quantityOf(r.node.status()["allocatable"][resource]);
    const double before = kube::quantityOf(p.earlier(field));
    const bool wasSmaller = before > 0 && before <= r.misfit.available;
    if (!matches(resource, "^(cpu|memory|ephemeral-storage)$") || asked.isEmpty())
        return finding.advise(Tr::tr("Add a node that offers %1, or check its device plugin. Without it the workload "
                                     "could be scheduled, but not work.")
                                  .arg(resource));
    if (!wasSmaller && kube::parseQuantity(asked) <= capacity && blocksOwnRollout(p, p.workload.oldPods.value(0)))
        return finding.fix(stopOldFirst(p));
    // A number that is far too large is usually the right number with the wrong unit.
    const double slipped = kube::quantityOf(asked) / (resource == "cpu" ? 1000 : 1024);
    const double share = r.misfit.available / (2 * std::max(1, p.workload.desired()));
    const double usual = resource == "cpu" ? 0.25 : 512 * kube::mebibyte;
    const double guess = slipped >= usual / 16 && slipped <= share ? slipped : std::min(usual, share);
    const QString amount = kube::formatQuantity(wasSmaller ? before : guess, resource);
    QList<Edit> edits{wasSmaller ? Edit::set(field, amount) : Edit::ask(field, resource)};
    if (const FieldPath limit = resourcePath(container, "limits", resource);
        !onlyLimit && kube::quantityOf(limit.get(p.workload.object.json())) > capacity
        && limit.get(p.workload.object.json()) == asked) {
        edits.append(edits.first());
        edits.last().path = limit.toString();
    }
    PatchPlan plan = p.change(edits, Tr::tr("Request an amount that a node has room for."));
    if (!wasSmaller)
        plan.ask({resource, Tr::tr("How much %1 should container %2 request?").arg(resource, container.name()), false,
                  share > usual / 16 ? std::optional(amount) : std::nullopt});
    return finding.fix(plan);
}

Verdict explainRejection(const Patient &p, const Rejection &r)
{
    const FieldPath field = p.workload.specPath() + r.misfit.field;
    switch (r.misfit.kind) {
    case Misfit::Kind::NodeDown: {
        const Verdict broken = explainNode(r.node);
        return broken ? p.victimOf(*broken) : broken;
    }
    case Misfit::Kind::Cordon:
        return cordoned(p, r);
    case Misfit::Kind::Selector:
    case Misfit::Kind::Affinity:
        return field.get(p.workload.object.json()) ? wrongLabel(p, r) : Verdict();
    case Misfit::Kind::Taint:
        return untoleratedTaint(p, r);
    case Misfit::Kind::HostPort:
        return takenHostPort(p, r);
    case Misfit::Kind::AntiAffinity:
    case Misfit::Kind::PodAffinity:
        return unmetPodTerm(p, r);
    case Misfit::Kind::Spread:
        return cannotSchedule(p, "topology-spread", field,
                              Tr::tr("its topology spread constraint over %1 cannot be met.").arg(r.misfit.key))
            .fix(p.change({Edit::set(field.key("whenUnsatisfiable"), "ScheduleAnyway")},
                          Tr::tr("Make the spread a preference.")));
    case Misfit::Kind::Resource:
        break;
    }
    return tooLarge(p, r);
}

// The workload that outranks this one and took its place.
Verdict preemptor(const Patient &p, const Rejection &r)
{
    const Object event =
        filtered(p.scene.all("Event", p.ns()), [&](const Object &each) {
            return each["reason"] == "Preempted" && each["involvedObject"]["name"].text().startsWith(p.workload.name());
        }).value(0);
    const QString &resource = r.misfit.key;
    const QList<Object> above =
        filtered(event && r.misfit.kind == Misfit::Kind::Resource ? p.scene.all("Pod") : QList<Object>(),
                 [&](const Object &pod) {
                     return pod.spec()["nodeName"] == r.node.name()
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
        const FieldPath field = resourcePath(taker.container, "requests", resource);
        const double held = podTotal(largest.spec(), "requests", resource);
        const double leaves = (held - (podTotal(p.trouble.pod.spec(), "requests", resource) - r.misfit.available)) / 2;
        Finding finding = taker.blame("preemption", field,
                                      Tr::tr("%1 has the higher priority %2 and requests %3 of %4, so it has preempted "
                                             "the pods of %5, which now find no room.")
                                          .arg(rival.ref().toString(), rival.podSpec()["priorityClassName"].text(),
                                               kube::formatQuantity(held, resource), resource, p.title()));
        if (const double before = kube::quantityOf(taker.earlier(field)); before > 0 && before < held)
            finding.fix(taker.change({taker.restore(field)}, Tr::tr("Request what the revision before did.")));
        else if (leaves > 0 && !rival.podSpec()["priorityClassName"].text().startsWith("system-"))
            finding.fix(taker.askFor(field,
                                     Tr::tr("How much %1 should %2 request?").arg(resource, rival.ref().toString()),
                                     kube::formatQuantity(leaves, resource)));
        // Its new pod has no room beside its old one either.
        for (PatchPlan &plan : finding.remedies)
            plan.steps.first().edits += stopOldFirst(taker).steps.first().edits.mid(
                0, rival.object.spec()["strategy"]["type"] == "RollingUpdate" ? 1 : 0);
        return p.victimOf(finding.cite(citeEvent(event)).advise(Tr::tr("Add capacity, or review the two priorities.")));
    }
    return {};
}

Verdict notConsidered(const Patient &p)
{
    const FieldPath field = p.workload.specPath().key("schedulerName");
    if (p.trouble.reason == "SchedulingGated") {
        return cannotSchedule(p, "scheduling-gate", p.workload.specPath().key("schedulingGates"),
                              Tr::tr("a scheduling gate holds them."))
            .advise(Tr::tr("Check the controller that is to remove the gate."));
    }
    if (const QString name = p.workload.podSpec()["schedulerName"].text();
        !name.isEmpty() && name != "default-scheduler") {
        return cannotSchedule(p, "unknown-scheduler", field,
                              Tr::tr("no scheduler answers to the schedulerName %1.").arg(name))
            .fix(p.change({Edit::set(field, "default-scheduler")}, Tr::tr("Use the default scheduler.")));
    }
    return cannotSchedule(p, "scheduler-down", FieldPath(),
                          Tr::tr("the scheduler has not even looked at them, so it is probably down."))
        .rate(Severity::Critical, 0.6)
        .advise(Tr::tr("Have the cluster's administrator check kube-scheduler."));
}

} // namespace

Verdict explainUnplacedDaemonSet(const Scene &scene, const Workload &workload)
{
    if (workload.kind() != "DaemonSet" || workload.desired() > 0)
        return {};
    const Patient p(scene, workload, {.stage = Stage::NoPods});
    for (const Object &node : scene.all("Node")) {
        for (const Misfit &misfit : misfits(scene, Object("v1", "Pod", workload.podTemplate()), node, {})) {
            const Json wanted = misfit.kind == Misfit::Kind::Selector ? misfit.detail : misfit.detail["values"].at(0);
            const auto isMeant = [&](const Json::Member &label) {
                return editDistance(label.first + label.second.text(), misfit.key + wanted.text())
                       <= (wanted.text().size() > 3 ? 2 : 0);
            };
            // A DaemonSet for nodes that this cluster does not have is idle, not broken.
            const bool aboutLabels = misfit.kind == Misfit::Kind::Selector || misfit.detail["operator"] == "In";
            const bool otherHardware = misfit.key.endsWith("/arch") || misfit.key.endsWith("instance-type");
            if (aboutLabels && !otherHardware && anyOf(node.labels().members(), isMeant))
                return wrongLabel(p, {node, misfit});
        }
    }
    return {};
}

Verdict explainScheduling(const Patient &p)
{
    if (p.trouble.reason != "Unschedulable")
        return p.trouble.reason == "SchedulerError" ? Verdict() : notConsidered(p);
    if (const Object growth = p.event("TriggeredScaleUp") ? p.event("TriggeredScaleUp") : p.event("Nominated");
        growth && p.scene.secondsSince(lastSeen(growth)) < 900) {
        return p
            .blame("awaiting-node", FieldPath(),
                   Tr::tr("Pods of %1 wait for a new node that the autoscaler is adding.").arg(p.title()))
            .cite(citeEvent(growth))
            .rate(Severity::Warning, 0.8)
            .advise(Tr::tr("Wait a few minutes for the node."));
    }
    // The node that is nearest to fitting shows the one term to change. A node that the pod has chosen comes first.
    std::optional<std::pair<std::tuple<bool, bool, qsizetype, double>, Rejection>> nearest;
    for (const Object &node : p.scene.all("Node")) {
        const QList<Misfit> found = misfits(p.scene, p.trouble.pod, node, p.trouble.message);
        const Json pinned = FieldPath::of("affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution."
                                          "nodeSelectorTerms[0].matchFields[0].values[0]")
                                .get(p.trouble.pod.spec());
        if (pinned && pinned != node.name())
            continue;
        if (found.isEmpty())
            return {};
        const bool controlPlane = anyOf(found, [](const Misfit &misfit) {
            return misfit.key.startsWith("node-role.") && misfit.kind == Misfit::Kind::Taint;
        });
        const bool unwanted = anyOf(found, [](const Misfit &misfit) {
            return misfit.kind == Misfit::Kind::Selector || misfit.kind == Misfit::Kind::Affinity
                   || misfit.kind == Misfit::Kind::Taint;
        });
        if (const auto distance = std::tuple(controlPlane, unwanted, found.size(), -found.first().available);
            !nearest || distance < nearest->first)
            nearest = {distance, {node, found.first()}};
    }
    if (!nearest)
        return {};
    const Verdict taken = preemptor(p, nearest->second);
    return taken ? taken : explainRejection(p, nearest->second);
}

} // namespace podwright::diagnosis
