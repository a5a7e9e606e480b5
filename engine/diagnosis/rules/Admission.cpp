#include "diagnosis/rules/Rules.h"

namespace podwright::diagnosis {

namespace {

constexpr int unprivilegedUser = 1000;

Json securitySetting(const Workload &workload, const Container &container, const char *key)
{
    return container["securityContext"][key] ? container["securityContext"][key]
                                             : workload.podSpec()["securityContext"][key];
}

Finding podSecurity(const Patient &p)
{
    const QString &said = p.trouble.message;
    Finding finding = p.blame("pod-security", p.container.path.key("securityContext"),
                              Tr::tr("Pod Security admission refuses the pods of %1 at the level %2: %3")
                                  .arg(p.title(), capture(said, R"re(PodSecurity "(\w+))re"),
                                       captureAll(said, R"((?:": |\), )([\w !=-]+) \()").join(", ")));
    if (matches(said, "host namespaces|hostPath|volume types|privileged \\(|hostPort|non-default capabilities"))
        return finding.advise(Tr::tr("The workload asks for access to the node that this namespace forbids. Remove "
                                     "that from its design, or run it in a namespace meant for it."));
    QList<Edit> edits;
    for (const Container &container : p.workload.containers()) {
        const auto require = [&](const QString &violation, const QString &field, const Json &value) {
            if (const FieldPath path = container.path.key("securityContext") / field;
                said.contains(violation) && path.get(p.workload.object.json()) != value)
                edits << Edit::set(path, value);
        };
        require("allowPrivilegeEscalation", "allowPrivilegeEscalation", false);
        require("unrestricted capabilities", "capabilities.drop", QStringList{"ALL"});
        require("seccompProfile", "seccompProfile.type", "RuntimeDefault");
        require("runAsNonRoot", "runAsNonRoot", true);
        if (securitySetting(p.workload, container, "runAsUser") == Json(0))
            require("runAsUser=0", "runAsUser", unprivilegedUser);
    }
    return finding.fix(p.change(edits, Tr::tr("Add the settings that the level requires.")));
}

Verdict unreachableWebhook(const Patient &p, const QString &name)
{
    for (const Object &configuration :
         p.scene.all("ValidatingWebhookConfiguration") + p.scene.all("MutatingWebhookConfiguration")) {
        const Json service = configuration["webhooks"].find("name", name)["clientConfig"]["service"];
        if (!configuration["webhooks"].find("name", name))
            continue;
        const QString blocked =
            Tr::tr("The admission webhook %1 cannot be called, so no pod of %2 can be created.").arg(name, p.title());
        const ObjectRef ref{"Service", service["namespace"].text(), service["name"].text()};
        const Object backend = service ? p.scene.find(ref) : Object();
        Verdict origin = backend ? explainService(p.scene, backend, true) : Verdict();
        if (service && p.scene.lacks(ref))
            origin = explainDeletedService(p.scene, ref, int(service["port"].integer(443)));
        if (origin && origin->rootCause != p.workload.ref()) {
            origin->summary += u' ' + blocked;
            return p.victimOf(origin->affects(configuration.ref()));
        }
        if (backend && p.scene.request().since.isValid())
            return {}; // Its backend has just been repaired, and may not be reachable yet.
        const FieldPath field = FieldPath::of("webhooks").item("name", name) / "clientConfig.service";
        Finding finding =
            blameField("webhook-unreachable", configuration, field,
                       blocked + u' ' + shortened(p.trouble.message.section("failed to call webhook: ", -1)));
        if (const auto meant =
                service && !backend ? nearMiss(ref.name, p.scene.names("Service", ref.ns)) : std::nullopt)
            finding.fix(patchObject(configuration.ref(), {Edit::set(field.key("name"), *meant)},
                                    Tr::tr("Call the Service that exists.")));
        return p.victimOf(finding.advise(Tr::tr("Restore the webhook's backend or its caBundle. If its product was "
                                                "removed, have the administrator remove the webhook too.")));
    }
    return {};
}

} // namespace

Verdict explainRefusal(const Patient &p)
{
    const QString &said = p.trouble.message;
    if (said.contains("violates PodSecurity"))
        return podSecurity(p);
    if (const QString webhook = capture(said, R"re(failed calling webhook "([^"]+)")re"); !webhook.isEmpty())
        return unreachableWebhook(p, webhook);
    if (p.trouble.reason == "DeadlineExceeded") {
        return p
            .blame("job-deadline", p.workload.templatePath().parent().key("activeDeadlineSeconds"),
                   Tr::tr("%1 was stopped by its activeDeadlineSeconds before it finished.").arg(p.title()))
            .advise(Tr::tr("Find out why it takes so long. If the work has simply grown, raise the deadline."));
    }
    if (!matches(said, "denied (the )?request"))
        return {};
    const Verdict changed = explainByRevision(p);
    return changed ? changed
                   : p.blame("admission-denied", FieldPath(),
                             Tr::tr("An admission policy refuses the pods of %1: %2")
                                 .arg(p.title(), shortened(said.section("denied", 1), 400)))
                         .advise(Tr::tr("Change the pod template to meet the policy."));
}

Verdict explainRootRefusal(const Patient &p)
{
    if (!matches(p.trouble.message, "runAsNonRoot|non-root policy"))
        return {};
    const bool inContainer =
        p.container["securityContext"]["runAsNonRoot"] || p.container["securityContext"]["runAsUser"];
    const FieldPath field = (inContainer ? p.container.path : p.workload.specPath()) / "securityContext.runAsUser";
    const qint64 before = p.earlier(field).integer();
    return p
        .blame("non-root", field,
               Tr::tr("%1 demands runAsNonRoot, but container %2 would run as root, or as a user that has no number.")
                   .arg(p.title(), p.container.name()))
        .fix(p.askFor(field, Tr::tr("Which runAsUser (a user id other than 0) should it have?"),
                      QString::number(before > 0 ? before : unprivilegedUser), true));
}

} // namespace podwright::diagnosis
