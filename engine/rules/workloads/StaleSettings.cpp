#include "rules/Rules.h"

namespace podwright::rules {

namespace {

QDateTime startOfRun(const ContainerStatus &status)
{
    return status.isRunning() ? status.runningSince() : status.lastEnding()["startedAt"].time();
}

QString standingComplaint(const Patient &p)
{
    return filtered(p.complaints(), [&](const QString &said) { return p.keepsSaying(said); }).value(0);
}

// A server logs the refusals of the very clients that hold the old password.
bool failsOnNewValue(const Patient &p, const Workload &user, const Pod &pod, const Object &holder)
{
    if (findTrouble(p.scene, pod).stage > Stage::Starting)
        return true;
    if (holder.kind() == "Secret" && calledWorkloads(p.scene, p.workload).contains(&user))
        return false;
    return anyOf(pod.statuses(), [&](const ContainerStatus &status) {
        const Patient other(p.scene, user, {.pod = pod, .status = status});
        return status.isRunning() && (!standingComplaint(other).isEmpty() || other.hasUnreadLog());
    });
}

// A pod that has read the edit and does not work shows that the old value may be the good one.
Pod failingReader(const Patient &p, const Object &holder, const QDateTime &edited)
{
    constexpr qsizetype podsHeard = 3;
    const auto hasReadIt = [&](const Pod &pod) {
        return pod.isAlive() && anyOf(pod.statuses(), [&](const ContainerStatus &status) {
                   return status.isWaiting() || startOfRun(status) >= edited;
               });
    };
    for (const Workload &user : p.scene.workloads(p.ns())) {
        const QList<Pod> pods = refersTo(user, holder.ref()) ? filtered(user.pods, hasReadIt) : QList<Pod>();
        for (const Pod &pod : pods.mid(0, podsHeard)) {
            if (pod.ref() != p.trouble.pod.ref() && failsOnNewValue(p, user, pod, holder))
                return pod;
        }
    }
    return {};
}

bool saysChangeHasNotArrived(const Symptom &symptom)
{
    return symptom.complains() && !symptom.text().trimmed().endsWith(u'?')
           && matches(
               symptom.text(),
               R"((?i)\bstale\b|\b(old|previous|former|outdated)\b|\b(no|any|take\w*|took|without) effect)"
               R"(|(not|n['’]t|never)( \w+){0,2} (pick|updat|appl|show|reflect|chang|see)|nothing (has )?changed)"
               R"(|ignor)");
}

Hypothesis staleHypothesis(const Patient &p, const Object &holder, const QDateTime &edited)
{
    const QString source = holder.ref().toString();
    if (const Object failing = failingReader(p, holder, edited)) {
        Hypothesis hypothesis =
            p.blame("stale-settings", FieldPath(),
                    Tr::tr("%1 started before %2 was changed. %3 has the new value, and does not work.")
                        .arg(p.trouble.pod.ref().toString(), source, failing.ref().toString()));
        hypothesis.rootCause = holder.ref();
        return hypothesis.affects(p.workload.ref())
            .as(Severity::Warning)
            .by(Basis::Inference)
            .advise(Tr::tr("Do not restart %1: it may hold the last good value. Check the change to %2 first.")
                        .arg(p.trouble.pod.ref().toString(), source));
    }
    PatchPlan plan;
    addRestart(plan, p.workload, false, Tr::tr("A new pod reads the settings as they are now."));
    return p
        .blame("stale-settings", FieldPath(),
               Tr::tr("The pods of %1 hold stale settings: they started before %2 was changed, and need a restart.")
                   .arg(p.title(), source))
        .by(Basis::Inference)
        .fix(plan);
}

} // namespace

Verdict explainStaleSettings(const Patient &p)
{
    const QDateTime started =
        p.trouble.status.isRunning() || p.trouble.exit ? startOfRun(p.trouble.status) : QDateTime();
    const Symptom &symptom = p.scene.symptom();
    const QString line = standingComplaint(p);
    ObjectRef unchanged; // The settings of one holder follow each other.
    for (const Setting &setting : started.isValid() ? p.settings().all() : QList<Setting>()) {
        const Object &holder = setting.holder;
        if (holder.ref() == p.workload.ref() || holder.ref() == unchanged)
            continue;
        if (const QDateTime last = holder.edited(); last < started || last <= holder.created()) {
            unchanged = holder.ref();
            continue;
        }
        const QDateTime edited = holder.keyEdited(setting.path.leaf());
        if (edited < started || edited <= holder.created()
            || (edited == started && (p.scene.isAfterRepair() || line.isEmpty())))
            continue;
        const bool reported =
            saysChangeHasNotArrived(symptom) && (symptom.names(p.workload.name()) || symptom.names(holder.name()));
        // A mounted file is refreshed in place, and many programs reread it.
        if (p.is(Stage::None) && !reported && (line.isEmpty() || setting.kind == Setting::Kind::File))
            continue;
        return staleHypothesis(p, holder, edited)
            .cite({holder.ref().toString(), Tr::tr("changed at %1; the container started at %2")
                                                .arg(edited.toString(Qt::ISODate), started.toString(Qt::ISODate))})
            .cite(p.citeLog(line));
    }
    return {};
}

PODWRIGHT_RULES(staleSettingRules)
{
    return {{"stale-settings",
             Tr::tr("Pods started before their settings were changed"),
             "stale-settings",
             {{explainStaleSettings, Layer::Variables, {Stage::None, Stage::NotReady, Stage::Crashing}}}}};
}

} // namespace podwright::rules
