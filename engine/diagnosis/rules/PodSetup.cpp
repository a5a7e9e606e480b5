#include "diagnosis/rules/Rejections.h"

namespace podwright::diagnosis {

namespace {

// A disk takes about this long to move between nodes.
constexpr int detachSeconds = 120;

Verdict noNetwork(const Patient &p)
{
    const QString &said = p.trouble.message;
    const bool exhausted =
        matches(said, "(?i)failed to assign an IP address|no (available )?IP addresses|range is full");
    if (!exhausted && !matches(said, "failed to (setup network for sandbox|create pod network sandbox)"))
        return {};
    if (Verdict broken = explainBrokenNode(p))
        return broken;
    const ObjectRef node{"Node", {}, p.trouble.pod.spec()["nodeName"].text()};
    const QString summary = exhausted ? Tr::tr("%1 has no IP address left for the pods of %2.")
                                      : Tr::tr("The network plugin on %1 cannot set up the pods of %2.");
    Finding finding{.rule = "pod-network", .summary = summary.arg(node.toString(), p.title()), .rootCause = node};
    return p.victimOf(
        finding.cite(citeEvent(p.event(p.trouble.reason)))
            .advise(
                exhausted
                    ? Tr::tr(
                          "Have the cluster's administrator free or add addresses in the node's subnet or pod range.")
                    : Tr::tr("Have the cluster's administrator check the network plugin's pod on that node.")));
}

Finding unattached(const Patient &p)
{
    const QString &said = p.trouble.message;
    const QString volume = capture(said, R"re(for volume "([^"]+)")re");
    const Object failure = p.event(p.trouble.reason);
    const QStringList users = capture(said, R"(already used by pod\(s\) (.+))").split(", ", Qt::SkipEmptyParts);
    const QList<Object> own =
        filtered(p.workload.oldPods, [&](const Object &pod) { return users.contains(pod.name()); });
    const bool heldByOwn = !own.isEmpty() && own.size() == users.size();

    const Object success = p.event("SuccessfulAttachVolume");
    const bool attached =
        success["message"].text().contains(u'"' + volume + u'"') && lastSeen(success) >= lastSeen(failure);
    const bool moving =
        said.contains("already exclusively attached") || (heldByOwn && allOf(own, &Object::isTerminating));
    if ((attached || moving)
        && p.scene.secondsSince(attached ? lastSeen(success) : p.trouble.pod.created()) < detachSeconds) {
        return p
            .blame("in-progress", FieldPath(),
                   Tr::tr("%1 waits for its volume to move from another node.").arg(p.title()))
            .rate(Severity::Info, 0.7)
            .advise(Tr::tr("Wait for it to finish."));
    }
    // With more replicas, the others would go on holding the volume.
    if (heldByOwn && !moving && p.workload.kind() == "Deployment" && p.workload.desired() == 1
        && p.workload.object.spec()["strategy"]["type"] == "RollingUpdate") {
        return p
            .blame("volume-attach", FieldPath::of("spec.strategy"),
                   Tr::tr("The new pod of %1 cannot attach the volume %2, which its old pod holds on another node "
                          "until the new one is ready.")
                       .arg(p.title(), volume))
            .cite(citeEvent(failure))
            .fix(stopOldFirst(p));
    }
    const Object claim = filtered(p.scene.all("PersistentVolumeClaim", p.ns()), [&](const Object &each) {
                             return each.spec()["volumeName"] == volume;
                         }).value(0);
    Finding finding{.rule = "volume-attach",
                    .summary =
                        Tr::tr("The volume %1 cannot be attached for %2: %3").arg(volume, p.title(), shortened(said)),
                    .rootCause = claim ? claim.ref() : p.workload.ref()};
    return p.victimOf(
        finding.cite(citeEvent(failure))
            .advise(
                said.contains("already used by")
                    ? Tr::tr(
                          "Only one node can hold this volume. Stop its other users, or give each a volume of its own.")
                    : Tr::tr(
                          "Have the cluster's administrator check the storage driver and the node that last held the "
                          "volume. Forcing it off a running node can corrupt it.")));
}

} // namespace

Verdict explainPodSetup(const Patient &p)
{
    if (p.trouble.reason == "FailedAttachVolume")
        return unattached(p);
    return p.trouble.reason == "FailedCreatePodSandBox" ? noNetwork(p) : Verdict();
}

} // namespace podwright::diagnosis
