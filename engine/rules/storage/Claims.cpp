#include "kube/Quantity.h"
#include "kube/Selector.h"
#include "rules/Rules.h"

namespace podwright::rules {

using kube::quantityOf;

namespace {

// A StatefulSet would at once make the claim again from its template, so the template is what has to change.
Hypothesis recreateFromTemplate(Hypothesis hypothesis, const Scene &scene, const Workload &set, qsizetype index,
                                QList<Edit> edits, const Message &why)
{
    const FieldPath field = FieldPath::of("spec.volumeClaimTemplates").index(index);
    const QString prefix = field.get(set.object.json())["metadata"]["name"].text() + u'-' + set.name();
    hypothesis.rootCause = set.ref();
    hypothesis.field = field.toString();
    hypothesis.summary += u' ' + Tr::tr("It comes from the volumeClaimTemplates of %1.").arg(set.ref().toString());
    // Deleting the set would stop its placed pods, and under this policy delete its bound claims too.
    const bool takesData = set.object.spec()["persistentVolumeClaimRetentionPolicy"]["whenDeleted"] == "Delete"
                           && anyOf(scene.all("PersistentVolumeClaim", set.ns()), [&](const Object &claim) {
                                  return claim.status()["phase"] == "Bound"
                                         && claim.name().section(u'-', 0, -2).endsWith(u'-' + set.name());
                              });
    if (takesData || anyOf(set.allPods(), [](const Pod &pod) { return pod.spec()["nodeName"]; }))
        return hypothesis.advise(Tr::tr("The template cannot be edited. Delete the StatefulSet with --cascade=orphan, "
                                        "create it again corrected, and delete the unbound claims."));
    for (Edit &edit : edits)
        edit.path = (field / edit.path).toString();
    PatchPlan plan = replaceObject(set.ref(), edits, why);
    for (const Object &claim : scene.all("PersistentVolumeClaim", set.ns())) {
        if (claim.name().section(u'-', 0, -2) == prefix && claim.status()["phase"] == "Pending"
            && plan.steps.size() < PatchPlan::maxSteps) {
            plan.steps.append({PatchStep::Action::Delete,
                               claim.ref(),
                               Tr::tr("It was never bound, so it holds no data. The StatefulSet makes it again."),
                               {},
                               PatchStep::Risk::Medium});
            hypothesis.affects(claim.ref());
        }
    }
    return hypothesis.fix(plan);
}

Hypothesis recreateClaim(Hypothesis hypothesis, const Scene &scene, const Object &claim, const QList<Edit> &edits,
                         const Message &why)
{
    for (const Workload &set : scene.workloads(claim.ns())) {
        const Json templates = set.object.spec()["volumeClaimTemplates"];
        for (qsizetype i = 0; i < templates.size(); ++i) {
            if (claim.name().section(u'-', 0, -2) == templates.at(i)["metadata"]["name"].text() + u'-' + set.name())
                return recreateFromTemplate(hypothesis, scene, set, i, edits, why);
        }
    }
    return hypothesis.fix(
        replaceObject(claim.ref(), edits, why + u' ' + Tr::tr("The claim was never bound, so it holds no data.")));
}

// The edits after which the claim would bind to the volume.
QList<Edit> editsToFit(const Object &claim, const Object &volume, Messages &differences)
{
    QList<Edit> edits;
    const auto change = [&](const QString &field, const Json &value) {
        const FieldPath path = FieldPath::of("spec") / field;
        edits << Edit::set(path, value);
        differences << Tr::tr("%1 is %2 where the volume has %3")
                           .arg(field, QString::fromUtf8(path.get(claim.json()).dump()),
                                QString::fromUtf8(value.dump()));
    };
    const Json wanted = claim.spec();
    const Json offered = volume.spec();
    if (wanted["storageClassName"].text() != offered["storageClassName"].text())
        change("storageClassName", offered["storageClassName"].text());
    if (quantityOf(wanted["resources"]["requests"]["storage"]) > quantityOf(offered["capacity"]["storage"]))
        change("resources.requests.storage", offered["capacity"]["storage"]);
    if (!allOf(wanted["accessModes"].texts(),
               [&](const QString &mode) { return offered["accessModes"].texts().contains(mode); }))
        change("accessModes", offered["accessModes"]);
    if (wanted["volumeMode"] != offered["volumeMode"])
        change("volumeMode", offered["volumeMode"]);
    if (wanted["selector"] && !kube::selects(wanted["selector"], volume.labels()))
        change("selector", volume.labels().isEmpty() ? Json() : Json::object({{"matchLabels", volume.labels()}}));
    return edits;
}

// A volume may hold anyone's data, so a claim is bent to fit one only if that loses nothing that it asked for on
// purpose.
bool mayBendTo(const Scene &scene, const Object &claim, const Object &volume)
{
    const Json wanted = claim.spec();
    const Json offered = volume.spec();
    const bool madeForIt = wanted["volumeName"] || offered["claimRef"] || volume.name() == claim.name()
                           || volume.name().startsWith(claim.name() + u'-');
    const auto isMet = [&](const Json::Member &label) {
        const QString value = volume.labels()[label.first].text();
        return label.second == value || slipFor(label.second.text(), {value});
    };
    int users = 0;
    for (const Workload &workload : scene.workloads(claim.ns())) {
        if (anyOf(workload.volumes(),
                  [&](const Json &each) { return each["persistentVolumeClaim"]["claimName"] == claim.name(); }))
            users += workload.desired();
    }
    const QStringList modes = offered["accessModes"].texts();
    const bool servesAll =
        modes.contains(QString("ReadWriteMany"))
        || allOf(wanted["accessModes"].texts(), [&](const QString &mode) { return modes.contains(mode); })
        || (users <= 1 && modes.contains(QString("ReadWriteOnce")));
    const bool alike =
        wanted["storageClassName"].text() == offered["storageClassName"].text()
        && 2 * quantityOf(offered["capacity"]["storage"]) >= quantityOf(wanted["resources"]["requests"]["storage"]);
    return (madeForIt || alike) && servesAll && wanted["volumeMode"] == offered["volumeMode"]
           && !wanted["selector"]["matchExpressions"] && allOf(wanted["selector"]["matchLabels"].members(), isMet);
}

Verdict missingClass(const Scene &scene, const Object &claim, const QList<Object> &volumes)
{
    const FieldPath field = FieldPath::of("spec.storageClassName");
    const QString name = claim.spec()["storageClassName"].text();
    if (name.isEmpty() || !scene.lacks({"StorageClass", {}, name}) || !scene.knows("PersistentVolume")
        || anyOf(volumes, [&](const Object &volume) { return volume.spec()["storageClassName"] == name; }))
        return {};
    const QStringList names = scene.names("StorageClass");
    Hypothesis hypothesis =
        blameField("storage-class", claim, field,
                   Tr::tr("%1 asks for the StorageClass “%2”, which does not exist.").arg(claim.ref().toString(), name))
            .cite(citeNames("StorageClass", {}, names));
    if (const auto meant = slipFor(name, names))
        return recreateClaim(hypothesis, scene, claim, {Edit::set(field, *meant)},
                             Tr::tr("Create the claim again on the class %1.").arg(*meant));
    if (names.isEmpty())
        return hypothesis.advise(Tr::tr("The cluster has no StorageClass. Have its administrator add one."));
    hypothesis = recreateClaim(hypothesis, scene, claim, {Edit::ask(field, "storageClassName")},
                               Tr::tr("Create the claim again on the class that you choose."));
    for (PatchPlan &plan : hypothesis.remedies)
        plan.ask({"storageClassName",
                  Tr::tr("Which storageClassName should it have? There are: %1.").arg(shortened(names.join(", "))),
                  false, names.size() == 1 ? std::optional(names.first()) : std::nullopt});
    return hypothesis;
}

Verdict explainClaim(const Scene &scene, const Object &claim)
{
    if (claim.status()["phase"] != "Pending" || claim.isTerminating())
        return {};
    const QList<Object> volumes = filtered(scene.all("PersistentVolume"), [&](const Object &volume) {
        const Json holder = volume.spec()["claimRef"];
        // What another claim has left behind or reserved is that claim's, unless this one names the volume.
        const bool free = !holder
                          || (volume.status()["phase"] != "Bound" && holder["namespace"] == claim.ns()
                              && (holder["name"] == claim.name() || claim.spec()["volumeName"]));
        return free && (!claim.spec()["volumeName"] || claim.spec()["volumeName"] == volume.name());
    });
    if (Verdict noClass = missingClass(scene, claim, volumes))
        return noClass;
    if (!claim.spec()["storageClassName"].text().isEmpty() && !scene.knows("StorageClass"))
        return {};
    const Object storageClass = scene.find({"StorageClass", {}, claim.spec()["storageClassName"].text()});
    if (storageClass && storageClass["provisioner"] != "kubernetes.io/no-provisioner" && !claim.spec()["volumeName"]) {
        const Event failure = scene.event(claim, "ProvisioningFailed") ? scene.event(claim, "ProvisioningFailed")
                                                                       : scene.event(claim, "ExternalProvisioning");
        if (!failure || (failure["reason"] != "ProvisioningFailed" && scene.secondsSince(claim.created()) < 120))
            return {};
        return blameField("provisioning", claim, FieldPath::of("spec.storageClassName"),
                          Tr::tr("No volume is provisioned for %1: %2")
                              .arg(claim.ref().toString(), shortened(failure["message"].text())))
            .cite(citeEvent(failure))
            .advise(Tr::tr("Have the cluster's administrator check the provisioner %1.")
                        .arg(storageClass["provisioner"].text()));
    }
    Hypothesis hypothesis = blameField("claim-unbound", claim, FieldPath::of("spec"),
                                       Tr::tr("No PersistentVolume fits %1.").arg(claim.ref().toString()))
                                .advise(Tr::tr("Create a volume that fits the claim."));
    if (volumes.isEmpty())
        return scene.knows("PersistentVolume") ? hypothesis : Verdict();
    const auto distance = [&](const Object &volume) {
        Messages differences;
        return std::tuple(volume.spec()["storageClassName"].text() != claim.spec()["storageClassName"].text(),
                          editsToFit(claim, volume, differences).size(),
                          volume.spec()["claimRef"]["name"] != claim.name(), volume.status()["phase"] != "Available");
    };
    const Object volume = std::ranges::min(volumes, {}, distance);
    Messages differences;
    const QList<Edit> edits = editsToFit(claim, volume, differences);
    const QList<Object> equals =
        filtered(volumes, [&](const Object &other) { return distance(other) == distance(volume); });
    if (edits.isEmpty() && volume.status()["phase"] == "Released" && equals.size() > 1)
        return hypothesis.advise(
            Tr::tr("Several released volumes once belonged to this claim: %1. Name the one with the right "
                   "data in its volumeName.")
                .arg(mapped(equals, &Object::name).join(", ")));
    if (edits.isEmpty() && volume.status()["phase"] == "Released" && volume.spec()["claimRef"]["uid"]
        && volume.spec()["persistentVolumeReclaimPolicy"] == "Retain") {
        // Naming the new claim, rather than clearing the reference, keeps anyone else from taking the data.
        const FieldPath field = FieldPath::of("spec.claimRef");
        return blameField("volume-released", volume, field,
                          Tr::tr("%1 is Released: its claimRef still names a deleted claim, so %2 cannot bind to it.")
                              .arg(volume.ref().toString(), claim.ref().toString()))
            .affects(claim.ref())
            .fix(patchObject(volume.ref(),
                             {Edit::remove(field.key("uid")), Edit::remove(field.key("resourceVersion")),
                              Edit::set(field.key("name"), claim.name())},
                             Tr::tr("Reserve the volume, with its data, for the new claim.")));
    }
    if (edits.isEmpty())
        return {};
    if (std::get<0>(distance(volume)) && edits.size() > 1)
        return hypothesis;
    hypothesis.summary = Tr::tr("No PersistentVolume fits %1. The nearest is %2, but %3.")
                             .arg(claim.ref().toString(), volume.name(), differences.join("; "));
    hypothesis.cite(citeField(volume, FieldPath::of("spec")));
    return mayBendTo(scene, claim, volume)
               ? recreateClaim(hypothesis, scene, claim, edits, Tr::tr("Create the claim again so that it fits."))
               : hypothesis;
}

} // namespace

Verdict explainUnboundClaim(const Patient &p)
{
    for (const Json &volume : p.trouble.pod.spec()["volumes"].items()) {
        const Object claim =
            volume["persistentVolumeClaim"]
                ? p.scene.find({"PersistentVolumeClaim", p.ns(), volume["persistentVolumeClaim"]["claimName"].text()})
                : Object();
        if (const Verdict verdict = claim ? explainClaim(p.scene, claim) : Verdict())
            return p.victimOf(*verdict);
    }
    return {};
}

QList<Hypothesis> checkClaims(const Scene &scene, const QString &ns)
{
    QList<Hypothesis> hypotheses;
    for (const Object &claim : scene.all("PersistentVolumeClaim", ns)) {
        // One that a pod waits for is reported with that pod, and one that waits for a pod is fine.
        if (claim.status()["phase"] != "Pending"
            || scene.find({"StorageClass", {}, claim.spec()["storageClassName"].text()})["volumeBindingMode"]
                   == "WaitForFirstConsumer")
            continue;
        if (Verdict verdict = explainClaim(scene, claim))
            hypotheses << verdict->as(Severity::Warning);
    }
    return hypotheses;
}

PODWRIGHT_RULES(claimRules)
{
    const QList<Examination> pending{{explainUnboundClaim, Layer::Startup, {Stage::Unscheduled}}, {checkClaims}};
    return {{"storage-class", Tr::tr("A claim names a StorageClass that does not exist"), "volume-claim", pending},
            {"provisioning", Tr::tr("No volume is provisioned for a claim"), "volume-claim", pending},
            {"claim-unbound", Tr::tr("No volume fits a claim"), "volume-claim", pending},
            {"volume-released", Tr::tr("A volume is still reserved for a deleted claim"), "volume-claim", pending}};
}

} // namespace podwright::rules
