#include "evidence/Complaints.h"
#include "rules/workloads/Contention.h"

namespace podwright::rules {

namespace {

constexpr int namedByFailure = 4;

struct Suspect
{
    FieldPath field;
    Json before;
    Json after;
    int score = 0;
};

Message shownValue(const Patient &p, const Suspect &suspect, const Json &value)
{
    if (Redactor::isCredentialName(suspect.field.leaf()) || Redactor::isCredentialName(suspect.field.parent().leaf())
        || citeField(p.workload.object, suspect.field).text.contains(Redactor::mask()))
        return Redactor::mask();
    return value ? Message(shortened(Redactor().text(value.isString() ? value.text() : QString::fromUtf8(value.dump())),
                                     80))
                 : Tr::tr("nothing");
}

// Whether the scheduler's or an admission's refusal is about this kind of field.
bool refusalConcerns(const QString &path, const QString &refusal)
{
    struct Topic
    {
        Pattern field;
        Pattern words;
    };
    static const QList<Topic> topics{
        {R"(\.resources\b)", R"((?i)insufficient|quota|\b(requests|limits?|resources|cpu|memory)\b)"},
        {"nodeAffinity|nodeSelector|affinity$", "(?i)Pod's node affinity|node ?selector"},
        {"pod(Anti)?Affinity|affinity$", "(?i)pod (anti-?)?affinity"},
        {"topologySpread", "(?i)spread"},
        {"tolerations", "(?i)taint|toleration"},
        {"hostPort", "(?i)free ports|host ?port"},
        {"securityContext", "(?i)security|privileg|root|capabilit|runAs"},
        {R"(\.labels\b)", "(?i)label"},
        {"ClassName", "(?i)class"},
        {R"(\.image$)", "(?i)image|registr"}};
    return anyOf(topics,
                 [&](const Topic &topic) { return matches(path, topic.field) && matches(refusal, topic.words); });
}

// How well a changed field fits the failure: named by it, of a kind that can cause it, or neither.
int suspicion(const Patient &p, const FieldChange &change, const QString &said)
{
    const QString path = change.path.toString();
    const QString name = capture(path, R"(\.env\[name=([^\]]+))");
    const QStringList newWords =
        filtered(captureAll(QString::fromUtf8(change.after.dump()), R"([\w./-]{3,})"), [&](const QString &word) {
            return !change.before.dump().contains(word.toUtf8()) && !matches(word, "^(name|value|null|true|false)$");
        });
    const bool isScript = matches(path, R"(\.(command|args)\b)");
    // Before its sandbox and volumes are there, nothing of a container has been tried.
    const bool beingSetUp = matches(
        p.trouble.reason, "^(Failed(Mount|AttachVolume|MapVolume|CreatePod)|ContainerCreating|PodInitializing)");
    if (beingSetUp && matches(path, R"([cC]ontainers\b|\.labels\b)"))
        return 0;
    if (p.is(Stage::Unscheduled))
        return refusalConcerns(path, p.trouble.message) ? 2 : 0;
    if ((!name.isEmpty() && containsWord(said, name))
        || (!path.endsWith(".image") && newWords.size() <= 4
            && anyOf(newWords, [&](const QString &word) { return containsWord(said, word); })))
        return namedByFailure;
    const bool inOtherContainer = matches(path, R"([cC]ontainers\[)") && !change.path.startsWith(p.container.path);
    if (p.is(Stage::NoPods))
        return refusalConcerns(path, p.trouble.message) ? 2 : 0;
    if (beingSetUp || inOtherContainer || path.contains(".template.metadata"))
        return 0;
    if (path.endsWith(".image") || isScript)
        return 3;
    if (path.contains("Probe"))
        return p.event("Unhealthy") && !p.trouble.exit ? 3 : 0;
    return matches(
               path,
               R"(\.(env|envFrom|volumeMounts|volumes|securityContext|workingDir|dns\w+|serviceAccount\w*|lifecycle)\b)")
               ? 1
               : 0;
}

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
    QList<Suspect> suspects;
    for (const FieldChange &change :
         changedFields(revision.podTemplate(), p.workload.podTemplate(), p.workload.templatePath()))
        suspects.append({change.path, change.before, change.after, suspicion(p, change, said)});
    const int best = suspects.isEmpty() ? 0 : std::ranges::max(suspects, {}, &Suspect::score).score;
    if (best == 0 || (best < namedByFailure && hasWorked(p, oldStillServes)))
        return {};
    suspects.removeIf([&](const Suspect &each) { return each.score < best; });
    const auto describe = [&](const Suspect &each) {
        const QString name = each.field.leaf() == "value" ? each.field.parent().leaf() : each.field.leaf();
        return Tr::tr("%1 from %2 to %3").arg(name, shownValue(p, each, each.before), shownValue(p, each, each.after));
    };
    const QString line = p.said("(?i)fatal|panic|error|exception|fail");
    Hypothesis hypothesis = p.blame("bad-release", suspects.first().field,
                                    Tr::tr("%1 fails since its latest revision changed %2. %3")
                                        .arg(p.title(), mapped(suspects, describe).join(", "), shortened(line))
                                        .trimmed());
    return hypothesis
        .cite({revision.source.ref().toString(),
               oldStillServes ? Tr::tr("the revision before, still ready") : Tr::tr("the revision before"),
               {Place::Kind::Field, revision.source.ref(), p.inRevision(revision, suspects.first().field).toString()}})
        .cite(p.citeLog(line))
        .by(best == namedByFailure ? Basis::Mechanism
            : hasRival(p, said)    ? Basis::Elimination
                                   : Basis::Timing)
        .fix(p.change(mapped(suspects, [&](const Suspect &each) { return p.restore(each.field); }),
                      Tr::tr("Put back only this, and keep the release's other changes.")));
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
