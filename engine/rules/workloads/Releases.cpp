#include "evidence/Complaints.h"
#include "evidence/changes/Rollouts.h"
#include "plan/Revert.h"
#include "rules/workloads/Contention.h"
#include "rules/workloads/Suspicion.h"

namespace podwright::rules {

namespace {

// Going back cannot help then.
bool failsToo(const Patient &p, const Revision &revision)
{
    const QList<Pod> pods = filtered(p.workload.oldPods, [&](const Pod &pod) {
        const QString hash = pod.labels()["controller-revision-hash"].text();
        return !pod.isTerminating() && !pod.hasFailed()
               && (pod.owner() == revision.source.ref() || (!hash.isEmpty() && revision.source.name().endsWith(hash)));
    });
    return !pods.isEmpty()
           && allOf(pods, [&](const Pod &pod) { return findTrouble(p.scene, pod).stage > Stage::Starting; });
}

// Whether the present template has been seen to work, so that the failure began later than the release.
bool hasWorked(const Patient &p, bool oldStillServes)
{
    constexpr int provenSeconds = 1800;
    constexpr int longestBackOff = 360;

    const auto servesLong = [&](const Pod &pod) {
        return pod.isReady() && p.scene.secondsSince(pod.readinessChanged()) > provenSeconds;
    };
    const auto ranThrough = [&](const Object &job) {
        return hasFinished(job, "Complete") && job.spec()["template"]["spec"] == p.workload.podSpec();
    };
    if (anyOf(p.workload.pods, servesLong) || anyOf(p.workload.children, ranThrough))
        return true;
    // A crash loop turns ready now and then, so only its count tells how long it can have lasted.
    const qint64 loop = qint64(p.trouble.status.restarts() + 1) * (longestBackOff + p.trouble.lifetime());
    const QDateTime began = p.is(Stage::Crashing) ? p.scene.now().addSecs(-loop) : p.trouble.pod.readinessChanged();
    return !oldStillServes && p.workload.children.value(0).created().secsTo(began) > provenSeconds;
}

// A release is also the moment at which two pods first run side by side, and at which earlier edits are first read.
bool hasRival(const Patient &p, const QString &said)
{
    const auto isReadAnew = [&](const Setting &setting) {
        const QDateTime edited = setting.holder.keyEdited(setting.path.leaf());
        return setting.holder.ref() != p.workload.ref() && containsWord(said, setting.path.leaf())
               && anyOf(p.workload.oldPods, [&](const Pod &old) { return old.created() < edited; });
    };
    return (!volumeSharedWithOldPod(p).isEmpty() && !anyOf(p.complaints(), soundsLikeFailure))
           || anyOf(p.settings().all(), isReadAnew);
}

} // namespace

Verdict explainByRevision(const Patient &p)
{
    const Revision revision = p.goodRevision();
    const QDateTime rolledOut = p.workload.children.value(0).created();
    const bool oldStillServes = anyOf(p.workload.oldPods, &Pod::isReady);
    // An old rollout explains no new failure, and after a repair elsewhere the pods may only need time.
    if (!revision || (p.scene.isAfterRepair() && !oldStillServes)
        || (!oldStillServes && p.scene.secondsSince(rolledOut) > qint64(7) * 86400))
        return {};
    // Only the registry's answer tells whether an image is at fault.
    if (failsToo(p, revision) || matches(p.trouble.reason, "^(ErrImagePull|ImagePullBackOff)$"))
        return {};
    const QString said =
        p.complaints().join(u'\n') + u'\n' + p.trouble.message + u'\n' + p.event("Unhealthy").message();
    QList<ChangedField> suspects = changesBetween(p.workload, revision, p.workload.podTemplate());
    const auto score = [&](const ChangedField &field) { return suspicion(p, field, said); };
    const int best = suspects.isEmpty() ? 0 : std::ranges::max(mapped(suspects, score));
    if (best == 0 || (best < namedByFailure && hasWorked(p, oldStillServes)))
        return {};
    suspects.removeIf([&](const ChangedField &each) { return score(each) < best; });
    const auto describe = [&](const ChangedField &each) { return each.describe(p.workload.object); };
    const QString line = p.said("(?i)fatal|panic|error|exception|fail");
    Hypothesis hypothesis = p.blame("bad-release", suspects.first().path,
                                    Tr::tr("%1 fails since its latest revision changed %2. %3")
                                        .arg(p.title(), mapped(suspects, describe).join(", "), shortened(line))
                                        .trimmed());
    return hypothesis
        .cite({revision.source.ref().toString(),
               oldStillServes ? Tr::tr("the revision before, still ready") : Tr::tr("the revision before"),
               {Place::Kind::Field, revision.source.ref(), p.inRevision(revision, suspects.first().path).toString()}})
        .cite(p.citeLog(line))
        .by(best == namedByFailure ? Basis::Mechanism
            : hasRival(p, said)    ? Basis::Elimination
                                   : Basis::Timing)
        .fix(p.change(mapped(suspects, [&](const ChangedField &each) { return p.restore(each.path); }),
                      describeWayBack(p.workload.object, suspects) + u' '
                          + Tr::tr("The release's other changes stay.")));
}

PODWRIGHT_RULES(releaseRules)
{
    const QList<Stage> failing{Stage::NoPods,      Stage::Vanished, Stage::NotReady,
                               Stage::Unscheduled, Stage::Crashing, Stage::CannotStart};
    return {{"bad-release",
             Tr::tr("A workload fails since its latest release"),
             "rollout-stuck",
             {{explainByRevision, Layer::Program, failing}}}};
}

} // namespace podwright::rules
