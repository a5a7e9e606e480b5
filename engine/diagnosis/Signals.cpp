#include "diagnosis/Signals.h"

#include "diagnosis/application/LogSignals.h"
#include "evidence/Complaints.h"

namespace podwright::diagnosis {

namespace {

// Controllers and clouds need about this long for what they do by themselves.
constexpr int settlingSeconds = 300;

std::pair<QString, Message> wordsForStage(Stage stage)
{
    switch (stage) {
    case Stage::NoPods:
        return {"no-pods", Tr::tr("%1 lacks pods.")};
    case Stage::Vanished:
        return {"run-failed", Tr::tr("The latest run of %1 has failed.")};
    case Stage::Evicted:
        return {"evicted", Tr::tr("Pods of %1 were evicted.")};
    case Stage::Unscheduled:
        return {"unscheduled", Tr::tr("Pods of %1 have no node.")};
    case Stage::Crashing:
        return {"crashing", Tr::tr("Pods of %1 exit.")};
    case Stage::CannotStart:
        return {"cannot-start", Tr::tr("Pods of %1 cannot start.")};
    default:
        return {"not-ready", Tr::tr("Pods of %1 are not ready.")};
    }
}

// Without a failing pod, a fault began when something reported it, or else with the latest edit that it rests on.
QDateTime onsetOf(const Scene &scene, const Hypothesis &hypothesis)
{
    const Object root = scene.peek(hypothesis.rootCause);
    if (root.isTerminating())
        return root.metadata()["deletionTimestamp"].time();
    for (const QString &type : QStringList{"Ready", "Available"}) {
        if (const Json condition = root.condition(type); condition && condition["status"] != "True")
            return condition["lastTransitionTime"].time();
    }
    QDateTime edited;
    for (const ObjectRef &ref : hypothesis.involved())
        edited = std::max(edited, scene.peek(ref).edited());
    return edited;
}

class Sightings
{
public:
    explicit Sightings(const Scene &scene)
        : m_scene(scene)
    {}

    void addGoal(const Object &object, const QString &field, const Message &summary)
    {
        // A repair elsewhere is not held up by what has had no time yet.
        const bool isAwaited = m_scene.isAfterRepair() ? m_scene.request().suspects.contains(object.ref())
                                                       : m_scene.symptom().complainsOf(object.name());
        if (!object.isTerminating() && (isAwaited || hasLasted(object.created())))
            all.append(
                {{Signal::Kind::Goal, object.ref(), field, summary.arg(object.ref().toString()), 1, object.created()},
                 {citeField(object, FieldPath::of(field))}});
    }

    void addCondition(const Object &object, const QString &type)
    {
        const Json condition = object.condition(type);
        const QDateTime since = condition["lastTransitionTime"].time();
        // A Deployment has had its own deadline, and an autoscaler rests while its target has no replicas.
        if (condition["status"] != "False" || condition["reason"] == "ScalingDisabled" || !m_scene.isFresh(since)
            || (type != "Progressing" && !hasLasted(since)))
            return;
        const Message summary = Tr::tr("%1 reports %2=%3 (%4): %5")
                                    .arg(object.ref().toString(), type, condition["status"].text(),
                                         condition["reason"].text(), shortened(condition["message"].text()));
        all.append({{Signal::Kind::Goal, object.ref(), "condition/" + type, summary, 1, since},
                    {citeField(object, FieldPath::of("status.conditions").item("type", type))}});
    }

    void addWarning(const Event &event)
    {
        const Json about = event.subject();
        const QDateTime first = m_scene.isFresh(event.firstSeen()) ? event.firstSeen() : m_scene.request().since;
        const qint64 span = first.secsTo(event.lastSeen());
        // A pod's warnings belong to its trouble. Events outlive their objects.
        if (!event.isWarning() || about["kind"] == "Pod" || event.count() < 3 || span < settlingSeconds
            || m_scene.secondsSince(event.lastSeen()) > settlingSeconds + (2 * span / event.count()))
            return;
        Object object = m_scene.peek({about["kind"].text(), event.ns(), about["name"].text()});
        if (!object || object.uid() != about["uid"].text())
            return;
        if (const Workload *owner = object.owner() ? m_scene.workload(*object.owner()) : nullptr)
            object = owner->object;
        const Message summary = Tr::tr("%1 keeps getting the warning %2: %3")
                                    .arg(object.ref().toString(), event.reason(), shortened(event.message()));
        all.append({{Signal::Kind::State, object.ref(), "event/" + event.reason(), summary, event.count(), first},
                    {citeEvent(event)}});
    }

    QList<Sighting> all;

private:
    bool hasLasted(const QDateTime &since) const { return m_scene.secondsSince(since) > settlingSeconds; }

    const Scene &m_scene;
};

} // namespace

Signal signalOfTrouble(const Patient &p)
{
    const auto [type, wording] = wordsForStage(p.trouble.stage);
    const QList<Pod> failing =
        filtered(p.workload.pods, [&](const Pod &pod) { return findTrouble(p.scene, pod).stage != Stage::None; });
    const bool isGoal = p.is(Stage::NoPods) || p.is(Stage::Vanished);
    Signal signal{isGoal ? Signal::Kind::Goal : Signal::Kind::State, p.workload.ref(), type, wording.arg(p.title()),
                  std::max(1, int(failing.size()))};
    if (!p.trouble.reason.isEmpty())
        signal.summary += QString(" (%1)").arg(p.trouble.reason);
    for (const Pod &pod : failing) {
        // A pod that keeps crashing is ready for a moment after each restart, so its conditions would make it young.
        for (const QDateTime &time : {pod.condition("Ready") ? pod.readinessChanged() : pod.created(),
                                      p.scene.event(pod, "BackOff").firstSeen()}) {
            if (time.isValid() && (!signal.since.isValid() || time < signal.since))
                signal.since = time;
        }
    }
    if (failing.isEmpty())
        signal.since = p.workload.object.edited();
    return signal;
}

std::optional<Signal> signalOfOwnError(const Patient &p)
{
    const LogTemplate *error = p.ownError();
    if (!error)
        return {};
    Signal signal = signalOfRecord(p.scene, p.workload, p.digest(), *error);
    signal.type = "error";
    return signal;
}

Signal signalShownBy(const Scene &scene, const Hypothesis &hypothesis)
{
    for (const Evidence &item : hypothesis.evidence) {
        if (item.place.kind != Place::Kind::Log || !soundsLikeFailure(item.text))
            continue;
        for (const ObjectRef &ref : hypothesis.involved()) {
            const Workload *workload = scene.workload(ref);
            if (!workload || !mapped(workload->pods, &Object::ref).contains(item.place.object))
                continue;
            const LogDigest &log = scene.digest(scene.find(item.place.object), item.place.part);
            if (const LogTemplate *record = templateOf(log, item.text))
                return signalOfRecord(scene, *workload, log, *record);
        }
    }
    return {hypothesis.rootCause.kind == "Node" ? Signal::Kind::State : Signal::Kind::Goal,
            hypothesis.rootCause,
            hypothesis.rule,
            hypothesis.summary,
            1,
            onsetOf(scene, hypothesis)};
}

QList<Sighting> signalsOfObjects(const Scene &scene, const QString &ns)
{
    Sightings seen(scene);
    for (const Service &service : scene.services(ns)) {
        if (service.spec()["type"] == "LoadBalancer" && service.status()["loadBalancer"]["ingress"].isEmpty()
            && service.spec()["externalIPs"].isEmpty())
            seen.addGoal(service, "status.loadBalancer", Tr::tr("The load balancer of %1 has no address."));
    }
    for (const Object &claim : scene.all("PersistentVolumeClaim", ns)) {
        if (claim.status()["phase"] == "Lost")
            seen.addGoal(claim, "status.phase", Tr::tr("%1 has lost its volume."));
    }
    for (const Object &deployment : scene.all("Deployment", ns))
        seen.addCondition(deployment, "Progressing");
    for (const Object &scaler : scene.all("HorizontalPodAutoscaler", ns)) {
        seen.addCondition(scaler, "AbleToScale");
        seen.addCondition(scaler, "ScalingActive");
    }
    for (const Event &event : scene.eventsIn(ns))
        seen.addWarning(event);
    return seen.all;
}

} // namespace podwright::diagnosis
