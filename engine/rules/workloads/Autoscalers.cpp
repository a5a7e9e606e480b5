#include "rules/Rules.h"

namespace podwright::rules {

namespace {

Verdict wrongScaleTarget(const Scene &scene, const Object &scaler)
{
    const Json target = scaler.spec()["scaleTargetRef"];
    const ObjectRef ref{target["kind"].text(), scaler.ns(), target["name"].text()};
    const FieldPath field = FieldPath::of("spec.scaleTargetRef");
    const bool wrongVersion =
        kube::builtInType(ref.kind) && scaler.condition("AbleToScale")["reason"] == "FailedGetScale"
        && target["apiVersion"] != kube::builtInType(ref.kind).value_or(kube::ResourceType()).apiVersion;
    if (!wrongVersion
        && (kube::builtInType(ref.kind) ? !scene.lacks(ref)
                                        : scaler.condition("AbleToScale")["reason"] != "FailedGetScale"))
        return {};
    Hypothesis hypothesis =
        blameField("autoscaler-target", scaler, field,
                   Tr::tr("The scaleTargetRef of %1 names %2 (%3), which is not found, so nothing is scaled.")
                       .arg(scaler.ref().toString(), ref.toString(), target["apiVersion"].text()));
    QMap<QString, const Workload *> scalable;
    for (const Workload &workload : scene.workloads(scaler.ns())) {
        if (workload.traits().rollsOut && workload.object.spec()["replicas"])
            scalable.insert(workload.name(), &workload);
    }
    const Workload *meant = scalable.value(
        scalable.contains(ref.name) ? ref.name : slipFor(ref.name, scalable.keys()).value_or(scaler.name()));
    const auto scalesIt = [&](const Object &other) {
        return other.ref() != scaler.ref() && other.spec()["scaleTargetRef"]["name"] == meant->name();
    };
    // A custom kind, such as a Rollout, may keep a Deployment of its own name, which is not to be scaled.
    const bool otherKind = meant && !kube::builtInType(ref.kind)
                           && ref.kind.compare(meant->kind(), Qt::CaseInsensitive) != 0
                           && !slipFor(ref.kind, {meant->kind()});
    if (!meant || otherKind || meant->desired() > scaler.spec()["maxReplicas"].integer()
        || anyOf(scene.all("HorizontalPodAutoscaler", scaler.ns()), scalesIt))
        return hypothesis.as(Severity::Warning)
            .advise(Tr::tr("Point it at the workload that it is for, or delete it."));
    return hypothesis.affects(meant->ref())
        .fix(patchObject(
            scaler.ref(),
            {Edit::set(field,
                       Json::object({{"apiVersion", "apps/v1"}, {"kind", meant->kind()}, {"name", meant->name()}}))},
            Tr::tr("Scale %1.").arg(meant->ref().toString())));
}

Verdict noRequestToCompare(const Scene &scene, const Object &scaler)
{
    const Json target = scaler.spec()["scaleTargetRef"];
    const Workload *workload = scene.workload({target["kind"].text(), scaler.ns(), target["name"].text()});
    for (const Json &metric : workload ? scaler.spec()["metrics"].items() : QList<Json>()) {
        const QString resource = metric["resource"]["name"].text();
        if (workload->pods.value(0).spec()["resources"]["requests"][resource])
            continue;
        for (const Json &running : metric["resource"]["target"]["type"] == "Utilization"
                                       ? workload->pods.value(0).spec()["containers"].items()
                                       : QList<Json>()) {
            const Container container = workload->container(running["name"].text());
            if (!container || running["resources"]["requests"][resource])
                continue;
            const FieldPath field = container.path.key("resources").key("requests").key(resource);
            return blameField("autoscaler-requests", workload->object, field,
                              Tr::tr("%1 cannot compute a utilisation, as container %2 of %3 has no %4 request.")
                                  .arg(scaler.ref().toString(), container.name(), workload->ref().toString(), resource))
                .affects(scaler.ref())
                .as(Severity::Warning)
                .fix(changeTemplate(*workload, {Edit::ask(field, resource)}, Tr::tr("Add the request."))
                         .ask({resource,
                               Tr::tr("How much %1 should container %2 request?").arg(resource, container.name())}));
        }
    }
    return {};
}

} // namespace

QList<Hypothesis> checkAutoscalers(const Scene &scene, const QString &ns)
{
    QList<Hypothesis> hypotheses;
    for (const Object &scaler : scene.all("HorizontalPodAutoscaler", ns)) {
        const Verdict target = wrongScaleTarget(scene, scaler);
        addVerdict(hypotheses, target ? target : noRequestToCompare(scene, scaler));
    }
    return hypotheses;
}

PODWRIGHT_RULES(autoscalerRules)
{
    return {{"autoscaler-target", Tr::tr("An autoscaler's target does not exist"), "autoscaler", {{checkAutoscalers}}},
            {"autoscaler-requests",
             Tr::tr("An autoscaler lacks the request that it compares with"),
             "autoscaler",
             {{checkAutoscalers}}}};
}

} // namespace podwright::rules
