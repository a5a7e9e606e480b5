#include "rules/scheduling/Rejections.h"

namespace podwright::rules {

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

    const ObjectRef node{"Node", {}, p.trouble.pod.nodeName()};
    const Message summary = exhausted ? Tr::tr("%1 has no IP address left for the pods of %2.")
                                      : Tr::tr("The network plugin on %1 cannot set up the pods of %2.");
    Hypothesis hypothesis{.rule = "pod-network", .summary = summary.arg(node.toString(), p.title()), .rootCause = node};
    return p.victimOf(
        hypothesis.cite(citeEvent(p.event(p.trouble.reason)))
            .advise(
                exhausted
                    ? Tr::tr(
                          "Have the cluster's administrator free or add addresses in the node's subnet or pod range.")
                    : Tr::tr("Have the cluster's administrator check the network plugin's pod on that node.")));
}

Hypothesis unattached(const Patient &p)
{
    const QString &said = p.trouble.message;
    const QString volume = capture(said, R"re(for volume "([^"]+)")re");
    const Event failure = p.event(p.trouble.reason);
    const QStringList users = capture(said, R"(already used by pod\(s\) (.+))").split(", ", Qt::SkipEmptyParts);
    const QList<Pod> own = filtered(p.workload.oldPods, [&](const Pod &pod) { return users.contains(pod.name()); });
    const bool heldByOwn = !own.isEmpty() && own.size() == users.size();

    const Event success = p.event("SuccessfulAttachVolume");
    const bool attached = success.message().contains(u'"' + volume + u'"') && success.lastSeen() >= failure.lastSeen();
    const bool moving =
        said.contains("already exclusively attached") || (heldByOwn && allOf(own, &Object::isTerminating));
    if ((attached || moving)
        && p.scene.secondsSince(attached ? success.lastSeen() : p.trouble.pod.created()) < detachSeconds) {
        return p
            .blame("in-progress", FieldPath(),
                   Tr::tr("%1 waits for its volume to move from another node.").arg(p.title()))
            .as(Severity::Info)
            .by(Basis::Inference)
            .advise(Tr::tr("Wait for it to finish."));
    }
    // With more replicas, the others would go on holding the volume.
    if (heldByOwn && !moving && p.workload.surges() && p.workload.desired() == 1) {
        return p
            .blame("volume-attach", FieldPath::of("spec.strategy"),
                   Tr::tr("The new pod of %1 cannot attach the volume %2, which its old pod holds on another node "
                          "until the new one is ready.")
                       .arg(p.title(), volume))
            .cite(citeEvent(failure))
            .fix(stopOldFirst(p.workload));
    }
    const Object claim = filtered(p.scene.all("PersistentVolumeClaim", p.ns()), [&](const Object &each) {
                             return each.spec()["volumeName"] == volume;
                         }).value(0);
    Hypothesis hypothesis{
        .rule = "volume-attach",
        .summary = Tr::tr("The volume %1 cannot be attached for %2: %3").arg(volume, p.title(), shortened(said)),
        .rootCause = claim ? claim.ref() : p.workload.ref()};
    return p.victimOf(
        hypothesis.cite(citeEvent(failure))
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

PODWRIGHT_RULES(podSetupRules)
{
    const Examination setUp{explainPodSetup, Layer::Startup, {Stage::CannotStart}};
    return {{"pod-network", Tr::tr("A node cannot give the pod a network"), "node-unhealthy", {setUp}},
            {"volume-attach", Tr::tr("A volume cannot be attached"), "volume-mount", {setUp}}};
}

} // namespace podwright::rules
