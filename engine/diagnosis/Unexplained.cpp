#include "diagnosis/Unexplained.h"

namespace podwright::diagnosis {

namespace {

constexpr qsizetype maxSuspects = 5;

// What changed shortly before the signal or since, and what it calls that is not well.
QList<ObjectRef> suspectsOf(const Patient &p, const QDateTime &since)
{
    constexpr int leadSeconds = 3600;
    const auto isRecent = [&](const QDateTime &time) { return time.secsTo(since) < leadSeconds; };
    QList<ObjectRef> suspects;
    if (const Object release = p.workload.children.value(0); p.goodRevision() && isRecent(release.created()))
        suspects << release.ref();
    for (const Reference &reference : referencesOf(p.workload)) {
        if (const Object used = p.scene.peek(reference.target);
            used.edited() > used.created() && isRecent(used.edited()))
            appendNew(suspects, used.ref());
    }
    for (const Workload *called : calledWorkloads(p.scene, p.workload)) {
        if (called != &p.workload && called->readyCount() < called->desired() && suspects.size() < maxSuspects)
            suspects << called->ref();
    }
    return suspects.mid(0, maxSuspects);
}

Message nextStepFor(const Patient &p)
{
    if (p.is(Stage::Starting) || p.is(Stage::NotReady))
        return Tr::tr("Make the probe's check by hand. If the program only needs longer to start, give it a startup "
                      "probe.");
    if (p.is(Stage::None) || p.is(Stage::Crashing))
        return Tr::tr("Read the whole log of container %1 in %2.")
            .arg(p.container.name(), p.trouble.pod.ref().toString());
    return Tr::tr("Read the events of %1, and ask whoever runs the part that reports them.")
        .arg((p.trouble.pod ? p.trouble.pod.ref() : p.workload.ref()).toString());
}

Hypothesis statement(const Patient &p)
{
    const QString line = p.tellingLine();
    if (p.is(Stage::Starting) && p.trouble.overdue) {
        return p
            .blame("unexplained", FieldPath(),
                   Tr::tr("%1 is not ready: container %2 has failed its readiness probe for longer than the %3 s that "
                          "the probe allows.")
                       .arg(p.title(), p.container.name(), probeBudget(p.container["readinessProbe"])))
            .cite(citeEvent(p.event("Unhealthy", "^Readiness")))
            .cite(p.citeLog(line));
    }
    if (p.is(Stage::Starting))
        return p.blame("unexplained", FieldPath(), Tr::tr("%1 is not ready. It may still be starting.").arg(p.title()));
    const Event warning =
        filtered(p.scene.events(p.trouble.pod ? p.trouble.pod : p.workload.object), [](const Event &event) {
            return event.isWarning() && event.reason() != "BackOff";
        }).value(0);
    const QString sign = warning ? warning.message() : p.trouble.reason + u' ' + p.trouble.message;
    return p
        .blame("unexplained", FieldPath(),
               Tr::tr("%1 is failing for a reason that is not known. %2")
                   .arg(p.title(), line.isEmpty() ? shortened(sign) : p.quote(line))
                   .trimmed())
        .cite(citeEvent(warning))
        .cite(p.citeLog(line));
}

Message silenceOn(const ObjectRef &object)
{
    return Tr::tr("Nothing in the objects, events or logs that were read explains why %1 fails.")
        .arg(object.toString());
}

} // namespace

Finding unexplained(const Scene &scene, const Case &open)
{
    const Signal &signal = *open.signal;
    Finding finding{{"unexplained", Severity::Warning, signal.summary, signal.object, {}, {}, open.evidence}};
    finding.gaps << silenceOn(signal.object);
    finding.advise(Tr::tr("Read the events of %1, and ask whoever runs the part that reports them.")
                       .arg(signal.object.toString()));
    if (signal.kind == Signal::Kind::Request)
        finding.advise(Tr::tr("Check the address against the Services that there are."));
    if (open.trouble) {
        const Patient p(scene, *open.workload, *open.trouble);
        const Messages unread = p.blindSpots();
        finding = {(open.sightings.isEmpty() ? statement(p)
                                             : p.blame("unexplained", FieldPath(), describeSightings(open.sightings)))
                       .advise(nextStepFor(p))
                       .as(p.trouble.stage > Stage::Starting ? Severity::Critical : Severity::Warning)};
        finding.gaps << (unread.isEmpty() ? silenceOn(signal.object)
                                          : Tr::tr("What is wrong with %1 may show in what could not be read: %2.")
                                                .arg(p.title(), unread.join("; ")));
        if (signal.kind == Signal::Kind::Request && open.sightings.value(0).reaction.status == 0)
            finding.advise(Tr::tr("Check that the program in %1 serves that port, and read its whole log.")
                               .arg(p.trouble.pod.ref().toString()));
        if (scene.wantedCount() == 0) // Until then, a rule may yet explain it.
            finding.suspects = suspectsOf(p, signal.since.isValid() ? signal.since : scene.now());
    }
    finding.basis = Basis::Elimination;
    finding.setCertainty(Certainty::Possible);
    return finding;
}

} // namespace podwright::diagnosis
