#include "rules/workloads/Contention.h"

namespace podwright::rules {

QString volumeSharedWithOldPod(const Patient &p)
{
    const auto holdsToo = [&](const Json &volume) {
        return anyOf(p.workload.oldPods, [&](const Pod &old) {
            const bool isSame = old.spec()["volumes"].items().contains(volume);
            return isSame && old.isAtWork() && (!volume["hostPath"] || old.nodeName() == p.trouble.pod.nodeName());
        });
    };
    for (const Json &mount : p.container.mounts().items()) {
        const Json volume = p.workload.volume(mount["name"].text());
        if ((volume["persistentVolumeClaim"] || volume["hostPath"] || volume["nfs"]) && !mount["readOnly"].isTrue()
            && holdsToo(volume))
            return mount["name"].text();
    }
    return {};
}

namespace {

// A rolling update keeps the old pod until the new one is ready, and the new one cannot be while the old holds on.
Verdict explainContention(const Patient &p)
{
    const QString line = p.said(
        R"((?i)(?<![a-z])f?lock(s|ed|ing|file)?\b|postmaster\.pid|\blease\b|another (\w+ ){0,2}(instance|process|server))"
        R"(|already (running|in use|held)|in use by|resource (busy|temporarily unavailable))");
    if (line.isEmpty() || !p.workload.surges() || !anyOf(p.workload.oldPods, &Pod::isReady)
        || anyOf(p.workload.pods, [&](const Pod &pod) { return findTrouble(p.scene, pod).stage == Stage::None; }))
        return {};
    const QString volume = volumeSharedWithOldPod(p);
    // A port is the pod's own, unless it is on the node's network.
    if (matches(line, R"((?i)\b(address|port|bind|listen))") && !p.workload.podSpec()["hostNetwork"].isTrue())
        return {};
    const Message summary =
        volume.isEmpty()
            ? Tr::tr("The new pod of %1 waits for a lock that its old pod holds, and the rolling update "
                     "keeps the old pod until the new one is ready.")
                  .arg(p.title())
            : Tr::tr("The new pod of %1 waits for a lock on the volume %2, which its old pod holds, and the "
                     "rolling update keeps the old pod until the new one is ready.")
                  .arg(p.title(), volume);
    Hypothesis contention = p.blame("rollout-contention", FieldPath::of("spec.strategy"), summary)
                                .cite(p.citeLog(line))
                                .by(volume.isEmpty() ? Basis::Inference : Basis::Mechanism);
    if (p.workload.desired() > 1)
        return contention.advise(
            Tr::tr("Only one pod can hold it. Run one replica, or give each its own with a StatefulSet."));
    // With Recreate the old pod is gone before the new one starts, also at every later release.
    return contention.fix(p.change({Edit::set(FieldPath::of("spec.strategy"), Json::object({{"type", "Recreate"}}))},
                                   Tr::tr("Stop the old pod before starting the new one, and keep the release.")));
}

} // namespace

PODWRIGHT_RULES(contentionRules)
{
    return {{"rollout-contention",
             Tr::tr("The old and the new pod need the same lock"),
             "rollout-stuck",
             {{explainContention, Layer::Files, startedStages()}}}};
}

} // namespace podwright::rules
