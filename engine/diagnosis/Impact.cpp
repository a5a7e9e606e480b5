#include "diagnosis/Impact.h"

#include "diagnosis/Trouble.h"
#include "diagnosis/application/Sighting.h"

namespace podwright::diagnosis {

namespace {

struct Impact
{
    Message sentence;
    Severity severity = Severity::Warning;
    int weight = 0; // What users meet says more than what pods do.
};

Impact impactOfRequests(const Signal &signal)
{
    const QString server = signal.object.toString();
    const Severity severity = 2 * signal.count >= signal.outOf ? Severity::Critical : Severity::Warning;
    const bool isTotal = signal.count >= signal.outOf;
    if (signal.kind == Signal::Kind::Request)
        return {(isTotal ? Tr::tr("Requests to %1 fail.")
                         : Tr::tr("Some of the pods of %1 fail requests, and others answer."))
                    .arg(server),
                severity, 4};
    return {isTotal ? Tr::tr("Every %1 to %2 has failed since %3.").arg(signal.part, server, clockTime(signal.since))
                    : Tr::tr("%1% of %2 to %3 have failed since %4.")
                          .arg(std::max(1, 100 * signal.count / signal.outOf), signal.part, server,
                               clockTime(signal.since)),
            severity, signal.type == "5xx" ? 5 : 3};
}

Impact impactOfPods(const Scene &scene, const Workload &workload, const Signal &signal)
{
    const QString title = workload.ref().toString();
    if (workload.isBatch())
        return {Tr::tr("The work of %1 is not getting done.").arg(title), Severity::Critical, 2};
    const auto serves = [&](const Pod &pod) {
        return pod.isReady() && !pod.isTerminating() && findTrouble(scene, pod).stage == Stage::None;
    };
    const qsizetype old = filtered(workload.oldPods, serves).size();
    const qsizetype fresh = filtered(workload.pods, serves).size();
    const QList<Service> services = scene.servicesOf(workload);
    if (old + fresh == 0) {
        const Message sentence =
            services.isEmpty()
                ? Tr::tr("No pod of %1 works.").arg(title)
                : Tr::tr("No pod of %1 works, so calls to %2 fail.").arg(title, services.first().ref().toString());
        return {signal.since.isValid() ? sentence + u' ' + Tr::tr("It began at %1.").arg(clockTime(signal.since))
                                       : sentence,
                Severity::Critical, 3};
    }
    if (fresh == 0)
        return {
            Tr::tr("The old pods of %1 are ready and still take its work. Only the new version is held up.").arg(title),
            Severity::Warning, 1};
    return {Tr::tr("%1 runs on %2 of %3 pods.").arg(title, old + fresh, workload.desired()), Severity::Warning, 1};
}

Impact impactOf(const Scene &scene, const Finding &finding, const Signal &signal)
{
    if (signal.kind == Signal::Kind::Request || signal.type == "5xx" || signal.type == "4xx")
        return impactOfRequests(signal);
    if (signal.kind == Signal::Kind::Metric || signal.type == "growth" || signal.type == "uneven")
        return {Tr::tr("%1 is under strain. No failed request was seen.").arg(signal.object.toString())};
    if (signal.isOfApplication()) {
        const Message sentence = signal.count > 1
                                     ? Tr::tr("The pods of %1 are ready, but some of their work has failed since %2.")
                                     : Tr::tr("The pods of %1 are ready, but something failed at %2.");
        return {sentence.arg(signal.object.toString(), clockTime(signal.since)), finding.severity, 2};
    }
    const Workload *workload = scene.workload(signal.object);
    if (workload && findTrouble(scene, *workload).stage != Stage::None)
        return impactOfPods(scene, *workload, signal);
    const QStringList names = mapped((finding.affected + QList{finding.rootCause}).mid(0, 3), &ObjectRef::toString);
    return {Tr::tr("This concerns %1. No failed request was seen.").arg(names.join(", ")), finding.severity, -1};
}

} // namespace

void assessImpact(const Scene &scene, Finding &finding)
{
    constexpr qsizetype mostWeighed = 12;
    if (!finding.isProblem() || finding.observed.isEmpty())
        return;
    const QList<Impact> impacts = mapped(finding.observed.mid(0, mostWeighed),
                                         [&](const Signal &signal) { return impactOf(scene, finding, signal); });
    const Impact worst = std::ranges::min(
        impacts, {}, [](const Impact &one) { return std::tuple(one.weight < 0, one.severity, -one.weight); });
    finding.impact = worst.sentence;
    // What is only starting is no outage yet, and old pods that serve hide nothing.
    finding.severity = worst.weight >= 4 ? worst.severity : std::max(finding.severity, worst.severity);
}

} // namespace podwright::diagnosis
