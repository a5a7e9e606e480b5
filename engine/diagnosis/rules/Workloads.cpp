#include "diagnosis/model/Addresses.h"
#include "diagnosis/model/Complaints.h"
#include "diagnosis/rules/Rules.h"

namespace podwright::diagnosis {

namespace {

using Explainers = QList<Verdict (*)(const Patient &)>;

// The first to answer wins, so what is certain comes before what is likely.
Explainers explainersFor(Stage stage)
{
    const Explainers whatItSaid{
        explainUnexpandedVariable, explainServiceLink,       explainForbiddenRequest,   explainMissingToken,
        explainMissingVariable,    explainPortClash,         explainFullVolume,         explainDroppedCapability,
        explainUnwritablePath,     explainMissingFile,       explainExpiredCertificate, explainFullCache,
        explainCredentials,        explainDuplicateVariable, explainFailedCall,         explainInvalidConfig};
    switch (stage) {
    case Stage::None:
        return whatItSaid + Explainers{explainStaleSettings, explainProbeAnswer, explainThrottling, explainSilentCall};
    case Stage::Starting:
        return Explainers{explainMissingReference, explainProbeTarget} + whatItSaid
               + Explainers{explainProbeAnswer, explainSilentCall};
    case Stage::NoPods:
        return {explainMissingReference, explainQuota, explainLimitRange, explainRefusal, explainByRevision};
    case Stage::Vanished:
        return {explainMissingReference, explainUnexpandedVariable, explainSilentCall, explainByRevision,
                explainRefusal};
    case Stage::Unscheduled:
        return {explainMissingReference, explainUnboundClaim, explainScheduling, explainByRevision};
    case Stage::Evicted:
        return {explainStorageEviction, explainBrokenNode};
    case Stage::CannotStart:
        return {explainImagePull,   explainMilliMemory, explainMissingReference, explainRootRefusal,
                explainHostPath,    explainHook,        explainMemoryKill,       explainCommand,
                explainMissingFile, explainPodSetup,    explainBrokenNode,       explainByRevision};
    case Stage::NotReady:
    case Stage::Crashing:
        break;
    }
    return Explainers{explainBrokenNode, explainMilliMemory, explainHook,
                      explainMemoryKill, explainCommand,     explainProbeTarget}
           + whatItSaid + Explainers{explainStaleSettings, explainProbeAnswer,   explainSilentCall,
                                     explainByRevision,    explainRejectedValue, explainEarlyExit};
}

bool exitsOnAnError(const Patient &p)
{
    const QString line = mostTellingLine(p.complaints());
    return p.is(Stage::Crashing) && !line.isEmpty() && !isConnectionFailure(line)
           && (soundsLikeFailure(line) || p.trouble.exitCode() < 128);
}

QString gapOf(const Patient &p, const QStringList &blindSpots)
{
    return blindSpots.isEmpty()
               ? Tr::tr("Nothing in the objects, events or logs that were read explains why %1 fails.").arg(p.title())
               : Tr::tr("What is wrong with %1 may show in what could not be read: %2.")
                     .arg(p.title(), blindSpots.join("; "));
}

Finding unexplained(const Patient &p)
{
    const QString line = mostTellingLine(p.complaints());
    const QStringList blindSpots = blindSpotsOf(p);
    if (exitsOnAnError(p) && blindSpots.isEmpty()) {
        return p
            .blame("application-error", FieldPath(),
                   Tr::tr("Container %1 of %2 exits with code %3 on an error of its own: %4")
                       .arg(p.container.name(), p.title(), QString::number(p.trouble.exitCode()), shortened(line)))
            .cite(p.citeLog(line))
            .rate(Severity::Critical, 0.6)
            .advise(Tr::tr("Nothing that the cluster configures explains it. Take this error to whoever owns the "
                           "application or its data."));
    }
    const Object warning =
        filtered(p.scene.events(p.trouble.pod ? p.trouble.pod : p.workload.object), [](const Object &event) {
            return event["type"] == "Warning" && event["reason"] != "BackOff";
        }).value(0);
    QString sign = warning ? warning["message"].text() : p.trouble.reason + u' ' + p.trouble.message;
    if (!line.isEmpty())
        sign = line;
    Finding finding =
        p.blame("unexplained", FieldPath(),
                Tr::tr("%1 is failing for a reason that is not known. %2").arg(p.title(), shortened(sign)).trimmed());
    finding.gaps.append(gapOf(p, blindSpots));
    return finding.cite(citeEvent(warning)).cite(p.citeLog(line)).rate(Severity::Critical, 0.3);
}

// A ready pod whose calls keep failing is a fault even when no object accounts for it, if the user says so.
Verdict unexplainedComplaint(const Patient &p)
{
    const bool fails =
        anyOf(p.complaints(), [&](const QString &line) { return isConnectionFailure(line) && p.keepsSaying(line); });
    if (!fails || !p.scene.symptom().complains() || !p.scene.symptom().names(p.workload.name()))
        return {};
    return unexplained(p).rate(Severity::Warning, 0.3);
}

Finding starting(const Patient &p)
{
    // After a repair, the validation waits for the pods whatever is said here.
    const bool validating = p.scene.request().since.isValid();
    const QStringList blindSpots = validating ? QStringList() : blindSpotsOf(p);
    if (p.trouble.overdue && !validating) {
        const Object failure = p.event("Unhealthy", "^Readiness");
        Finding finding =
            p.blame("unexplained", FieldPath(),
                    Tr::tr("%1 is not ready: container %2 has failed its readiness probe for longer than the %3 s that "
                           "the probe allows.")
                        .arg(p.title(), p.container.name())
                        .arg(probeBudget(p.container["readinessProbe"])));
        finding.gaps.append(gapOf(p, blindSpots));
        return finding.cite(citeEvent(failure))
            .cite(p.citeLog(mostTellingLine(p.complaints())))
            .rate(Severity::Warning, 0.3)
            .advise(Tr::tr("Make the probe's check by hand. If the program only needs longer to start, give it a "
                           "startup probe."));
    }
    if (blindSpots.isEmpty()) {
        return p
            .blame("in-progress", FieldPath(),
                   Tr::tr("%1 is still starting, so it is too early to tell whether it works.").arg(p.title()))
            .rate(Severity::Info, 0.7)
            .advise(Tr::tr("Wait for it to finish."));
    }
    Finding finding =
        p.blame("unexplained", FieldPath(), Tr::tr("%1 is not ready. It may still be starting.").arg(p.title()));
    finding.gaps.append(gapOf(p, blindSpots));
    return finding.rate(Severity::Warning, 0.3);
}

Verdict examine(const Patient &p)
{
    for (const auto explain : explainersFor(p.trouble.stage)) {
        if (Verdict verdict = explain(p))
            return verdict;
    }
    if (p.is(Stage::None))
        return unexplainedComplaint(p);
    if (p.is(Stage::Starting))
        return starting(p);
    if (p.trouble.runsAgain && p.trouble.status["restartCount"].integer() < 3 && !exitsOnAnError(p)) {
        return p
            .blame("recovered", FieldPath(),
                   Tr::tr("Container %1 of %2 restarted lately, and is ready now.").arg(p.container.name(), p.title()))
            .rate(Severity::Info, 0.6);
    }
    return unexplained(p);
}

// The template does not hold an injected container, so no edit to it can help.
Finding aboutInjected(const Patient &p)
{
    static const QHash<QString, QString> memoryAnnotations{
        {"istio-proxy", "sidecar.istio.io/proxyMemoryLimit"},
        {"linkerd-proxy", "config.linkerd.io/proxy-memory-limit"},
        {"vault-agent", "vault.hashicorp.com/agent-limits-mem"},
        {"vault-agent-init", "vault.hashicorp.com/agent-limits-mem"}};
    Finding finding = explainMemoryKill(p).value_or(unexplained(p));
    const QList<Edit> raise = finding.remedies.value(0).steps.value(0).edits;
    finding.evidence.removeIf([&](const Evidence &item) {
        return !finding.field.isEmpty() && item.place.kind == Place::Kind::Field && item.place.part == finding.field;
    });
    finding.remedies.clear();
    finding.gaps.clear();
    finding.field.clear();
    finding.summary += u' ' + Tr::tr("Container %1 is injected, and not part of the template.").arg(p.container.name());
    if (const QString annotation = memoryAnnotations.value(p.container.name());
        !raise.isEmpty() && !annotation.isEmpty()) {
        const FieldPath path = (p.workload.templatePath() / "metadata.annotations").key(annotation);
        finding.field = path.toString();
        return finding.fix(
            p.change({Edit::set(path, raise.first().value)}, Tr::tr("Have the injector give it more memory.")));
    }
    return finding.advise(
        Tr::tr("Check the pod template's annotations for the injector that adds it, and the injector's own settings."));
}

// An operator would undo any edit to what it owns.
Finding blamedOnOwner(const Workload &workload, Finding finding)
{
    const std::optional<ObjectRef> owner = workload.object.owner();
    if (!owner || (!owner->group && owner->kind != "Node") || finding.rootCause != workload.ref())
        return finding;
    const QString change = finding.remedies.isEmpty() ? finding.advice : finding.remedies.first().steps.first().why;
    finding.rootCause = *owner;
    finding.remedies.clear();
    finding.field.clear();
    return finding.affects(workload.ref())
        .advise(Tr::tr("%1 manages %2 and would undo a direct edit, so make the change there. %3")
                    .arg(owner->toString(), workload.ref().toString(), change)
                    .trimmed());
}

// A plan for a pod or a ReplicaSet would be at odds with a controller that cannot be read.
Finding blamedOnUnreadOwner(const Workload &workload, const ObjectRef &owner, Finding finding)
{
    const QString change = finding.remedies.isEmpty() ? finding.advice : finding.remedies.first().steps.first().why;
    finding.remedies.clear();
    if (finding.isProblem())
        finding.gaps.append(Tr::tr("The cause may lie in %1, which could not be read.").arg(owner.toString()));
    if (finding.rootCause == workload.ref()) {
        finding.rootCause = owner;
        finding.field.clear();
    }
    return finding.affects(workload.ref())
        .affects(owner)
        .advise(Tr::tr("%1 belongs to %2, which could not be read, so no change is offered. %3")
                    .arg(workload.ref().toString(), owner.toString(), change)
                    .trimmed());
}

Verdict hearReadyPod(const Scene &scene, const Workload &workload)
{
    const Object pod = workload.pods.value(0);
    // A CronJob that is complained of may have left no run to hear, but its template can still be wrong.
    if (!pod && workload.kind() == "CronJob" && !workload.job() && scene.symptom().complains()
        && scene.symptom().names(workload.name())) {
        const Patient unrun(scene, workload, {.stage = Stage::Vanished});
        const Verdict missing = explainMissingReference(unrun);
        return missing ? missing : explainUnexpandedVariable(unrun);
    }
    for (const Json &status : containerStatuses(pod)) {
        if (!status["state"]["running"] || !workload.container(status["name"].text()))
            continue;
        if (Verdict verdict = examine(Patient(scene, workload, {.pod = pod, .status = status})))
            return verdict;
    }
    return {};
}

Verdict explainOnce(const Scene &scene, const Workload &workload, bool readLogs)
{
    // Whether a controller is held back is unknown, too, while its own controller is.
    if (Verdict held = unreadOwnerOf(scene, workload) ? Verdict() : explainController(scene, workload))
        return held;
    const Trouble trouble = hidesItsPods(scene, workload) ? Trouble() : findTrouble(scene, workload);
    if (trouble.stage == Stage::None)
        return readLogs && !hidesItsPods(scene, workload) ? hearReadyPod(scene, workload) : Verdict();
    const Patient patient(scene, workload, trouble);
    if (patient.container && patient.container.path.isEmpty())
        return trouble.stage > Stage::Starting ? aboutInjected(patient) : starting(patient);
    return examine(patient);
}

} // namespace

Verdict explainWorkload(const Scene &scene, const Workload &workload, bool readLogs)
{
    if (!scene.enter(workload.ref()))
        return {};
    const Verdict verdict = explainOnce(scene, workload, readLogs);
    scene.leave(workload.ref());
    if (!verdict)
        return {};
    const std::optional<ObjectRef> unread = unreadOwnerOf(scene, workload);
    return unread ? blamedOnUnreadOwner(workload, *unread, *verdict) : blamedOnOwner(workload, *verdict);
}

} // namespace podwright::diagnosis
