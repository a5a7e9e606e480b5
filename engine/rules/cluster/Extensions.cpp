#include "rules/Rules.h"

namespace podwright::rules {

namespace {

// A cluster can have hundreds of custom kinds, and each costs a request.
constexpr qsizetype maxCustomKinds = 30;

QList<Object> customObjects(const Scene &scene, const QString &ns)
{
    QList<kube::ResourceType> types = filtered(scene.customTypes(), &kube::ResourceType::namespaced);
    std::ranges::stable_partition(types, [&](const kube::ResourceType &type) {
        return scene.symptom().names(type.kind.toLower())
               || matches(type.apiVersion, "cert-manager|fluxcd|argoproj|external-secrets|gateway|keda");
    });
    QList<Object> objects;
    for (const kube::ResourceType &type : types.first(scene.allowance(types.size(), maxCustomKinds)))
        objects += scene.all(type.kind + u'.' + kube::groupOf(type.apiVersion), ns);
    return objects;
}

bool isFailing(const Json &condition)
{
    const QString type = condition["type"].text();
    if (matches(type, "^(Ready|Available|Healthy|Synced|Reconciled|Accepted|Programmed|ResolvedRefs|Succeeded)$"))
        return condition["status"] == "False"
               && !matches(condition["reason"].text(), "(?i)suspend|paused|progressing|hibernat|disabled");
    return matches(type, "^(Degraded|Failed|Stalled|Error)$") && condition["status"] == "True";
}

} // namespace

QList<Hypothesis> checkCustomResources(const Scene &scene, const QString &ns)
{
    QList<Hypothesis> hypotheses;
    for (const Object &object : customObjects(scene, ns)) {
        const Json condition = filtered(object.status()["conditions"].items(), isFailing).value(0);
        if (!condition || object.spec()["suspend"].isTrue())
            continue;
        const Message summary = Tr::tr("%1 reports %2=%3 (%4): %5")
                                    .arg(object.ref().toString(), condition["type"].text(), condition["status"].text(),
                                         condition["reason"].text(), shortened(condition["message"].text()));
        hypotheses << blameField("custom-condition", object,
                                 FieldPath::of("status.conditions").item("type", condition["type"].text()), summary)
                          .by(Basis::Report)
                          .advise(
                              Tr::tr("Correct what the message names in this object, or see its controller's log."));
    }
    return hypotheses;
}

QList<Hypothesis> checkFinalizers(const Scene &scene, const QString &ns)
{
    QList<Object> objects = customObjects(scene, ns) << scene.fetch({"Namespace", {}, ns});
    for (const QString &type :
         workloadKindNames() + QStringList{"Service", "ConfigMap", "PersistentVolumeClaim", "Ingress"})
        objects += scene.all(type, ns);
    if (matches(scene.symptom().text(), "(?i)terminating|delet|finaliz"))
        objects += scene.all("Secret", ns);
    QList<Hypothesis> hypotheses;
    for (const Object &object : filtered(objects, &Object::isTerminating)) {
        const QStringList finalizers = object.metadata()["finalizers"].texts();
        const bool reported =
            scene.symptom().complains()
            && (scene.symptom().names(object.name()) || matches(scene.symptom().text(), "(?i)terminating|delet"));
        if (finalizers.isEmpty()
            || scene.secondsSince(object.metadata()["deletionTimestamp"].time()) < (reported ? 0 : 120))
            continue;
        const Message next = finalizers.contains(QString("kubernetes.io/pvc-protection"))
                                 ? Tr::tr("A pod still uses the claim. It goes once that pod does.")
                                 : Tr::tr("Repair the controller that owns the finalizer. Stripping it would skip that "
                                          "controller's clean-up.");
        hypotheses << blameField("finalizer", object, FieldPath::of("metadata.finalizers"),
                                 Tr::tr("%1 stays Terminating, because its finalizer %2 is never cleared.")
                                     .arg(object.ref().toString(), finalizers.join(", ")))
                          .as(Severity::Warning)
                          .advise(next);
    }
    return hypotheses;
}

PODWRIGHT_RULES(extensionRules)
{
    return {
        {"custom-condition", Tr::tr("A custom resource reports that it is not ready"), "", {{checkCustomResources}}},
        {"finalizer", Tr::tr("A finalizer holds up a deletion"), "finalizer", {{checkFinalizers}}}};
}

} // namespace podwright::rules
