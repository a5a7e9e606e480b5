#include "diagnosis/application/Sighting.h"
#include "rules/Rules.h"

namespace podwright::rules {

// What follows from a ready workload's own words, when no rule knows them.

namespace {

QList<Sighting> problemsOf(const Patient &p)
{
    const QList<Sighting> &all = sightingsOf(p.scene, p.workload);
    // A workload is heard once, through the container that shows most.
    return all.value(0).container == p.container.name() ? filtered(all, &Sighting::isProblem) : QList<Sighting>();
}

bool passesOnAFailure(const QString &error)
{
    return isConnectionFailure(error)
           || matches(error, R"((?i)upstream|backend|gateway|(?<![\w.:=-])50[0234](?![\w.]))");
}

// A server also logs the requests that it turns down, and those are its callers' doing.
bool blamesItsCaller(const Sighting &sighting)
{
    return sighting.is("4xx")
           || (sighting.signal.type == "log"
               && matches(sighting.error, R"((?i)does not exist|syntax error|authenticat|violates|too large body)"));
}

Verdict explainByDependency(const Patient &p)
{
    constexpr int sameMomentSeconds = 15;
    constexpr qsizetype mostFollowed = 12;
    const QList<Sighting> own = problemsOf(p);
    if (own.isEmpty() || own.first().signal.kind == Signal::Kind::Metric)
        return {};
    const Sighting &effect = own.first();
    const bool isPassedOn = effect.error.isEmpty() || passesOnAFailure(effect.error);
    QList<std::tuple<bool, QDateTime, const Workload *>> origins;
    QList<const Workload *> dependencies = calledWorkloads(p.scene, p.workload).mid(0, mostFollowed);
    // One that hangs on its own dependency logs nothing.
    const bool waits = effect.is("growth") || matches(effect.error, "(?i)timed? ?out|deadline");
    for (const Workload *between : waits ? dependencies : QList<const Workload *>()) {
        if (!anyOf(sightingsOf(p.scene, *between), &Sighting::isProblem))
            dependencies += calledWorkloads(p.scene, *between);
    }
    for (const Workload *called : dependencies.mid(0, mostFollowed)) {
        if (called == &p.workload || findTrouble(p.scene, *called).stage != Stage::None)
            continue;
        const QList<Sighting> theirs = filtered(sightingsOf(p.scene, *called), &Sighting::isProblem);
        if (theirs.isEmpty())
            continue;
        const bool isNamed = !effect.error.isEmpty() && containsWord(effect.evidence.value(0).text, called->name());
        const QDateTime began = theirs.first().signal.since;
        const bool beganTogether = began.isValid() && std::abs(began.secsTo(effect.signal.since)) <= sameMomentSeconds;
        if (!isPassedOn && !isNamed && !(beganTogether && sightingOf(p.scene, *called, "5xx").is("5xx")))
            continue;
        // A cause comes before its effect. A pod's log only begins with the pod, so what it failed before is unknown.
        const bool isInTime = !began.isValid() || !effect.signal.since.isValid()
                              || began <= effect.signal.since.addSecs(sameMomentSeconds)
                              || theirs.first().pod.created() > effect.signal.since
                              || anyOf(theirs, [](const Sighting &one) { return one.is("5xx"); });
        const bool answersBadly = anyOf(theirs, [&](const Sighting &one) {
            return one.is("5xx") || one.signal.kind != Signal::Kind::Log || (waits && one.is("growth"));
        });
        if ((isInTime || isNamed)
            && (answersBadly || (!blamesItsCaller(theirs.first()) && (isNamed || !theirs.first().signal.isFaint))))
            origins.append({!isNamed, began, called});
    }
    if (origins.isEmpty())
        return {};
    Hypothesis referral = referTo(*std::get<2>(std::ranges::min(origins)));
    return p.victimOf(referral.by(Basis::Inference));
}

Verdict explainByCaller(const Patient &p)
{
    const Sighting refusal = problemsOf(p).value(0);
    const QString words = capture(refusal.error, R"((?:ERROR|FATAL)\W+(.{20}))");
    for (const Service &service :
         blamesItsCaller(refusal) && !words.isEmpty() ? p.scene.servicesOf(p.workload) : QList<Service>()) {
        for (const Workload *caller : callersOf(p.scene, service.ref()).mid(0, 12)) {
            if (caller != &p.workload && findTrouble(p.scene, *caller).stage == Stage::None
                && sightingOf(p.scene, *caller, "log").error.contains(words))
                return referTo(*caller).by(Basis::Inference);
        }
    }
    return {};
}

Verdict explainByLoggedError(const Patient &p)
{
    const QList<Sighting> own = problemsOf(p);
    const Sighting lead = own.value(0);
    // That another cannot be reached says how it fails, and not why.
    if (lead.error.isEmpty()
        || (isConnectionFailure(lead.error)
            && (!addressesInComplaint(lead.error, p.settings()).isEmpty() || matches(lead.error, "(?i)refused|reach"))))
        return {};
    Message summary = describeSightings(own);
    if (lead.signal.kind == Signal::Kind::Request)
        summary += u' ' + Tr::tr("It logged: “%1”.").arg(lead.error);
    return p.blame("logged-error", FieldPath(), summary)
        .as(Severity::Warning)
        .by(Basis::Elimination)
        .advise(Tr::tr("No rule ties this error to a setting. Check the settings that it names, or take it to whoever "
                       "owns the application or its data."));
}

Verdict noteWhatWasLogged(const Patient &p)
{
    const Sighting first = sightingsOf(p.scene, p.workload).value(0);
    if (first.isProblem || first.container != p.container.name())
        return {};
    Hypothesis note{.rule = "noted",
                    .severity = Severity::Info,
                    .summary = describeSightings({first}),
                    .rootCause = p.workload.ref(),
                    .evidence = first.evidence};
    return note.by(Basis::Elimination)
        .advise(Tr::tr("Nothing shows that this does harm now. If it does, say what you see, and diagnose again."));
}

} // namespace

PODWRIGHT_RULES(loggedRules)
{
    return {{"logged-error",
             Tr::tr("A ready workload logs an error that no rule knows"),
             "",
             {{explainByLoggedError, Layer::Program, {Stage::None}},
              {explainByDependency, Layer::Calls, {Stage::None}},
              {explainByCaller, Layer::Calls, {Stage::None}}}},
            {"noted",
             Tr::tr("A log shows something that is over, rare, or may be meant"),
             "",
             {{noteWhatWasLogged, Layer::Program, {Stage::None}}}}};
}

} // namespace podwright::rules
