#include "diagnosis/RecentChanges.h"
#include "evidence/changes/History.h"
#include "evidence/changes/ObjectHistory.h"
#include "plan/Revert.h"
#include "rules/Rules.h"

namespace podwright::rules {

// A producer and its consumer that no longer meet log no error. What shows is that a change has parted their names.

namespace {

// What a variable names, if it is a place where programs meet: `queue`.
QString meetingPlaceIn(const QString &variable)
{
    return capture(variable.toLower(), "(?<![a-z])(queue|topic|channel|stream|exchange|subject|bucket)s?(?:_name)?$");
}

// A variable as the running pods hold it.
struct HeldVariable
{
    Setting setting;
    Change change; // Its latest, with that field alone.
    QString value;

    bool isStale() const { return value != setting.value; }
};

QList<HeldVariable> meetingPlacesOf(const Scene &scene, const Workload &workload)
{
    QList<HeldVariable> held;
    for (const Container &container : workload.pods.isEmpty() ? QList<Container>() : workload.containers()) {
        for (const Setting &setting : settingsOf(scene, workload, container).of(Setting::Kind::Variable)) {
            if (setting.isSecret() || meetingPlaceIn(setting.name).isEmpty())
                continue;
            HeldVariable one{setting, {}, setting.value};
            for (Change change : changesOf(scene, setting.holder)) {
                change.fields.removeIf([&](const ChangedField &field) { return field.path != setting.path; });
                if (!change.fields.isEmpty() && one.change.fields.isEmpty())
                    one.change = change;
            }
            const auto isOlder = [&](const Pod &pod) { return predates(pod, one.change.time); };
            if (!one.change.fields.isEmpty() && setting.holder.ref() != workload.ref() && anyOf(workload.pods, isOlder))
                one.value = one.change.fields.first().from.text();
            held << one;
        }
    }
    // A variable of its own stands above those of a ConfigMap that it takes in whole.
    const auto isOwn = [&](const HeldVariable &one) { return one.setting.holder.ref() == workload.ref(); };
    return anyOf(held, isOwn) ? filtered(held, isOwn) : held;
}

Hypothesis partedFrom(const Scene &scene, const Workload &moved, const HeldVariable &ours, const Workload &peer,
                      const HeldVariable &theirs)
{
    const Change &change = ours.change;
    Hypothesis hypothesis = blameField(
        "split-setting", ours.setting.holder, ours.setting.path,
        Tr::tr("%1 and %2 no longer use the same %3 since %4 changed %5: %2 still runs with %6=%7.")
            .arg(moved.ref().toString(), peer.ref().toString(), meetingPlaceIn(ours.setting.name), authorOf(change),
                 change.fields.first().describe(ours.setting.holder), theirs.setting.name, theirs.value));
    hypothesis.isAside = true;
    PatchPlan restart;
    if (theirs.setting.value == ours.value)
        addRestart(restart, peer, false, Tr::tr("A new pod reads the settings as they are now."));
    return hypothesis.cite(theirs.setting.evidence())
        .affects(moved.ref())
        .affects(peer.ref())
        .by(Basis::Timing)
        .fix(restart)
        .fix(revertOf(scene, change.fields, change.time))
        .advise(Tr::tr("Give both the same value, and restart them."));
}

Verdict explainSplitSetting(const Scene &scene, const Workload &workload)
{
    constexpr qsizetype mostPeers = 12;
    for (const HeldVariable &ours :
         scene.symptom().complains() ? meetingPlacesOf(scene, workload) : QList<HeldVariable>()) {
        const QString before = ours.change.fields.value(0).from.text();
        if (before.isEmpty() || ours.isStale() || scene.secondsSince(ours.change.time) > scene.request().changeSeconds)
            continue;
        QList<const Workload *> peers;
        for (const ObjectRef &service : calledServices(scene, workload))
            peers += callersOf(scene, service);
        for (const Workload *peer : peers.mid(0, mostPeers)) {
            for (const HeldVariable &theirs :
                 peer == &workload ? QList<HeldVariable>() : meetingPlacesOf(scene, *peer)) {
                const bool isSameSetting = theirs.setting.holder.ref() == ours.setting.holder.ref()
                                           && theirs.setting.path == ours.setting.path;
                if (theirs.value == before && !isSameSetting
                    && meetingPlaceIn(theirs.setting.name) == meetingPlaceIn(ours.setting.name))
                    return partedFrom(scene, workload, ours, *peer, theirs);
            }
        }
    }
    return {};
}

} // namespace

PODWRIGHT_RULES(splitSettingRules)
{
    return {{"split-setting",
             Tr::tr("A change has parted two workloads that shared a queue or a topic"),
             "stale-settings",
             {{explainSplitSetting, Layer::Program}}}};
}

} // namespace podwright::rules
