#include "evidence/changes/ObjectHistory.h"

#include "base/Redactor.h"
#include "evidence/changes/Deployed.h"
#include "evidence/changes/Rollouts.h"
#include "kube/Managers.h"
#include "objects/Manifests.h"

#include <QCryptographicHash>

namespace podwright::evidence {

namespace {

// Times have whole seconds, and a controller takes a moment to act.
constexpr int sameWriteSeconds = 2;

bool isSameMoment(const QDateTime &a, const QDateTime &b)
{
    return a.isValid() && b.isValid() && std::abs(a.secsTo(b)) <= sameWriteSeconds;
}

QString idFrom(const QStringList &parts)
{
    return QString::fromLatin1(
        QCryptographicHash::hash(parts.join(u'\n').toUtf8(), QCryptographicHash::Sha256).toHex().left(8));
}

// Sources differ in how deep they name a field, and in the defaults that they hold.
bool tellsTheSame(const ChangedField &a, const ChangedField &b)
{
    if (a.path.size() > b.path.size())
        return tellsTheSame(b, a);
    const Json part = b.path.mid(a.path.size()).get(a.to);
    return b.path.startsWith(a.path)
           && (fitsMasked(part, b.to) || fitsMasked(b.to, part) || isAsDeclared(part, b.to, b.path)
               || isAsDeclared(b.to, part, b.path) || (!part && a.path != b.path));
}

ChangedField withoutSecret(ChangedField field)
{
    if (field.object.kind == "Secret") {
        field.from = field.from ? Json(Redactor::mask()) : Json();
        field.to = field.to ? Json(Redactor::mask()) : Json();
    }
    return field;
}

// Takes each source in turn, the most exact first, and adds what the others have not told.
class ObjectHistory
{
public:
    ObjectHistory(const Scene &scene, const Object &live)
        : m_scene(scene)
        , m_live(live)
        , m_workload(scene.workload(live.ref()))
        , m_deployed(deployedAs(scene, live))
        , m_managers(managersOf(live))
        , m_ledger(scene.ledgerOf(live.ref()))
    {}

    QList<Change> changes()
    {
        addReleases();
        addRollouts();
        addSeen();
        const FieldPath replicas = FieldPath::of("spec.replicas");
        const bool isScaledAway = writerOf(replicas).scales && writerOf(replicas).name.isEmpty();
        const auto isHeld = [&](const FieldPath &path) { return !isScaledAway || path != replicas; };
        for (const kube::Manager &manager : m_managers)
            addWritesOf(manager, filtered(fieldsSetBy(m_live, manager.name), isHeld));
        if (isScaledAway)
            addWritesOf(writerOf(replicas), {replicas});
        addRemovals();
        if (!m_deployed.release) {
            const auto isCreator = [&](const kube::Manager &one) { return one.time == m_live.created(); };
            m_changes << headed(m_live.created(), filtered(m_managers, isCreator).value(0).name);
            m_changes.last().kind = Change::Kind::Creation;
            m_changes.last().id = idFrom({m_live.uid()});
        }
        std::ranges::stable_sort(m_changes, std::greater(), &Change::time);
        markDrift();
        return m_changes;
    }

private:
    Change headed(const QDateTime &time, const QString &by) const
    {
        const auto isOurWrite = [&](const LedgerEntry &entry) {
            return !entry.settings && isSameMoment(entry.edited, time) && (by.isEmpty() || by == "podwright");
        };
        const QString run = filtered(m_ledger, isOurWrite).value(0).by;
        // By the object's age, as a demo is dated anew each time that it is read.
        return {.id = idFrom({m_live.uid(), QString::number(m_live.created().secsTo(time)), by}),
                .time = time,
                .object = m_live.ref(),
                .by = run.isEmpty() ? by : QString("podwright"),
                .run = run};
    }

    Change &entryFor(const Change &head)
    {
        const auto isIt = [&](const Change &known) {
            return known.id == head.id || (!head.release && known.by == head.by && isSameMoment(known.time, head.time));
        };
        const auto known = std::ranges::find_if(m_changes, isIt);
        return known == m_changes.end() ? m_changes.emplaceBack(head) : *known;
    }

    // `earliest` is the last time at which the old value is known to have stood.
    void add(const Change &head, ChangedField field, const QDateTime &earliest)
    {
        field = withoutSecret(field);
        QDateTime latest;
        for (Change &known : m_changes) {
            if (known.time < earliest || known.time > head.time.addSecs(sameWriteSeconds))
                continue;
            for (ChangedField &told : known.fields) {
                if (tellsTheSame(told, field) && (m_live.kind() != "Secret" || known.by == head.by)) {
                    if (told.path == field.path && field.keptIn)
                        told.keptIn = field.keptIn;
                    return;
                }
                if (told.path == field.path && known.time >= latest && !field.keptIn) {
                    latest = known.time;
                    field.from = told.to;
                    field.isFromKnown = true;
                }
            }
        }
        entryFor(head).fields << field;
    }

    void addReleases()
    {
        const QList<Release> revisions = recentRevisionsOf(m_scene, releaseOf(m_live));
        for (qsizetype i = 1; i < revisions.size(); ++i) {
            const Object before = revisions[i - 1].manifestOf(m_live.ref());
            const Object after = revisions[i].manifestOf(m_live.ref());
            if (!before || !after)
                continue;
            for (const FieldChange &change : changedFields(settingsIn(before), settingsIn(after)))
                entryFor(changeOfRelease(revisions[i])).fields
                    << withoutSecret({m_live.ref(), change.path, change.before, change.after});
        }
    }

    // Helm may also put back what was changed by hand, which its manifests do not show.
    Change attributed(const QDateTime &time, const QString &by) const
    {
        const auto hadBegun = [&](const Release &one) { return one.record.created() <= time.addSecs(1); };
        const QList<Release> begun = filtered(recentRevisionsOf(m_scene, releaseOf(m_live)), hadBegun);
        const bool isHelms =
            !begun.isEmpty()
            && (by.isEmpty() ? isSameMoment(begun.last().record.created(), time) : m_deployed.managers.contains(by));
        const Change own = headed(time, by);
        return isHelms && own.run.isEmpty() ? changeOfRelease(begun.last()) : own;
    }

    QString authorOf(const Rollout &rollout, bool isLatest) const
    {
        QList<kube::Manager> holders;
        for (const ChangedField &field : rollout.fields)
            holders += managersOf(m_live, field.path);
        const auto wroteThen = [&](const kube::Manager &one) {
            return !one.isOfKubernetes() && isSameMoment(one.time, rollout.time);
        };
        const auto wasSeenThen = [&](const LedgerEntry &entry) { return isSameMoment(entry.edited, rollout.time); };
        if (const QList<kube::Manager> writers = filtered(holders + m_managers, wroteThen); !writers.isEmpty())
            return writers.first().name;
        if (const QList<LedgerEntry> seen = filtered(m_ledger, wasSeenThen); !seen.isEmpty())
            return allOf(seen, &LedgerEntry::settings) ? seen.first().by : QString("podwright");
        return isLatest && holders.value(0).time >= rollout.time ? holders.value(0).name : QString();
    }

    void addRollouts()
    {
        const QList<Rollout> rollouts = m_workload ? rolloutsOf(m_scene, *m_workload) : QList<Rollout>();
        for (const Rollout &rollout : rollouts) {
            Change head = attributed(rollout.time, authorOf(rollout, &rollout == &rollouts.last()));
            const auto restarts = [](const ChangedField &field) { return field.path.leaf().endsWith("/restartedAt"); };
            if (!head.release && allOf(rollout.fields, restarts))
                head.kind = Change::Kind::Restart;
            for (const ChangedField &field : rollout.fields)
                add(head, field, rollout.previous);
        }
    }

    kube::Manager writerOf(const FieldPath &path) const { return lastWriterOf(m_scene, m_live, path); }

    QDateTime timeOf(const kube::Manager &manager) const
    {
        return manager.scales && !manager.time.isValid() && m_workload ? timeOfScaling(m_scene, *m_workload)
                                                                       : manager.time;
    }

    // A hand edit that was there when the object was first seen is still told once it has been put back.
    LedgerEntry versionDeployedBefore(const LedgerEntry &first) const
    {
        const auto deploys = [&](const kube::Manager &one) { return m_deployed.managers.contains(one.name); };
        const QDateTime time = filtered(m_managers, deploys).value(0).time;
        if (!m_deployed.manifest || !first.settings || !time.isValid() || first.edited <= time)
            return {};
        Json settings = first.settings;
        for (const FieldChange &change : changedFields(settingsToKeep(m_deployed.manifest), first.settings)) {
            if (!change.before.text().isEmpty() && !isAsDeclared(change.after, change.before, change.path))
                settings = change.path.set(settings, change.before).value_or(settings);
        }
        return {.settings = settings, .firstSeen = time, .lastSeen = time};
    }

    void addSeen()
    {
        QList<LedgerEntry> versions =
            filtered(m_ledger, [&](const LedgerEntry &entry) { return entry.settings && entry.uid == m_live.uid(); });
        if (const LedgerEntry deployed = versionDeployedBefore(versions.value(0)); deployed.settings)
            versions.prepend(deployed);
        versions << LedgerEntry{.settings = settingsToKeep(m_live), .firstSeen = m_scene.now()};
        for (qsizetype i = 1; i < versions.size(); ++i) {
            const LedgerEntry &old = versions[i - 1];
            for (const FieldChange &change : changedFields(old.settings, versions[i].settings)) {
                if (fitsMasked(change.before, change.after) || fitsMasked(change.after, change.before)
                    || (!change.before.isString() && change.before.dump().contains(Redactor::mask().toUtf8())))
                    continue;
                // For as long as a value stands, the object itself knows best who wrote it, and when.
                const bool stands = allOf(versions.mid(i), [&](const LedgerEntry &later) {
                    return fitsMasked(change.after, change.path.get(later.settings));
                });
                const kube::Manager writer =
                    stands ? writerOf(change.path) : kube::Manager{versions[i].by, versions[i].edited};
                if (writer.isOfKubernetes())
                    continue; // An autoscaler.
                const QDateTime time = timeOf(writer);
                const bool isDated = time >= old.lastSeen.addSecs(-sameWriteSeconds)
                                     && time <= versions[i].firstSeen.addSecs(sameWriteSeconds);
                Change head =
                    attributed(isDated ? time : versions[i].firstSeen, isDated || stands ? writer.name : QString());
                if (!isDated && !head.release) {
                    head.isDated = false;
                    head.id = idFrom({m_live.uid(), QString::number(old.firstSeen.toSecsSinceEpoch())});
                }
                add(head,
                    {m_live.ref(), change.path, change.before, stands ? change.path.get(m_live.json()) : change.after},
                    old.lastSeen.addSecs(-sameWriteSeconds));
            }
        }
    }

    bool isInRevisions(const FieldPath &path) const
    {
        return m_workload && m_workload->children.size() > 1 && m_workload->traits().rollsOut
               && path.overlaps(m_workload->templatePath()) && !m_workload->object.spec()["paused"].isTrue();
    }

    // Who holds a field tells that it was written, and what was last deployed tells its old value.
    void addWritesOf(const kube::Manager &manager, const QList<FieldPath> &written)
    {
        constexpr qsizetype fewFields = 12;
        const QDateTime time = timeOf(manager).isValid() ? timeOf(manager) : m_live.edited();
        const bool deploys = m_deployed.managers.contains(manager.name);
        if (manager.isOfKubernetes() || (deploys && m_deployed.release)
            || (!manager.scales && time <= m_live.created().addSecs(m_deployed.manifest && !deploys ? -1 : 0)))
            return;
        const Json settings = settingsIn(m_live);
        const QList<FieldPath> held = filtered(written, [&](const FieldPath &path) {
            return path.get(settings) && (path == FieldPath::of("spec.replicas") || !manager.scales);
        });
        Change head = headed(time, manager.name);
        head.isDated = timeOf(manager).isValid();
        const bool knowsOld = m_deployed.manifest && !deploys;
        const auto isThisWrite = [&](const Change &known) { return isSameMoment(known.time, time); };
        if (held.isEmpty() || (!knowsOld && anyOf(m_changes, isThisWrite)))
            return;
        if (held.size() > fewFields || (deploys && !settings["data"])) {
            if (!anyOf(m_changes, isThisWrite))
                m_changes << head;
            return;
        }
        head.isVague = !knowsOld && held.size() > 1;
        const Json declared = knowsOld ? settingsIn(m_deployed.manifest) : Json();
        for (const FieldPath &path : held) {
            if (!isInRevisions(path) && (!knowsOld || m_deployed.hasDrifted(m_live, path)))
                add(head, {m_live.ref(), path, path.get(declared), path.get(settings), knowsOld},
                    m_deployed.release.record.created());
        }
    }

    // A removal leaves neither a writer nor a time.
    void addRemovals()
    {
        if (!m_deployed.manifest)
            return;
        Change head = headed(m_scene.now(), {});
        head.id = idFrom({m_live.uid(), "removal"});
        head.isDated = false;
        for (const FieldChange &change : changedFields(settingsIn(m_deployed.manifest), settingsIn(m_live))) {
            // The server drops a field that it does not know, but never an entry of a map or a list.
            const bool isEntry = !change.path.endsInKey() || change.path.parent().leaf() == "data";
            if (!change.after && isEntry && !isInRevisions(change.path) && m_deployed.hasDrifted(m_live, change.path))
                add(head, {m_live.ref(), change.path, change.before, {}}, m_deployed.release.record.created());
        }
    }

    void markDrift()
    {
        QList<FieldPath> later;
        for (Change &change : m_changes) {
            for (ChangedField &field : change.fields) {
                field.isDrift = !change.release && change.kind == Change::Kind::Edit && !later.contains(field.path)
                                && field.standsIn(m_live) && m_deployed.hasDrifted(m_live, field.path);
                later << field.path;
            }
        }
    }

    const Scene &m_scene;
    const Object &m_live;
    const Workload *const m_workload;
    const Deployed &m_deployed;
    const QList<kube::Manager> m_managers;
    const QList<LedgerEntry> m_ledger;
    QList<Change> m_changes;
};

} // namespace

const QList<Change> &changesOf(const Scene &scene, const Object &live)
{
    return scene.once(keyOf(live.ref()), [&] { return live ? ObjectHistory(scene, live).changes() : QList<Change>(); });
}

Json settingsToKeep(const Object &object)
{
    const Json settings = settingsIn(object);
    if (object.kind() == "Secret") {
        const auto masked = [](const QString &key) { return Json::Member{key, Redactor::mask()}; };
        return Json::object({{"data", Json::object(mapped(settings["data"].keys(), masked))}});
    }
    return workloadKind(object.kind()).rollsOut ? settings.with("spec", settings["spec"].without("template"))
                                                : settings;
}

const QStringList &followedKinds()
{
    static const QStringList kinds{"Deployment",
                                   "StatefulSet",
                                   "DaemonSet",
                                   "CronJob",
                                   "Job",
                                   "ConfigMap",
                                   "Secret",
                                   "Service",
                                   "Ingress",
                                   "HTTPRoute.gateway.networking.k8s.io",
                                   "NetworkPolicy",
                                   "HorizontalPodAutoscaler",
                                   "PodDisruptionBudget",
                                   "ResourceQuota",
                                   "LimitRange",
                                   "Role",
                                   "RoleBinding"};
    return kinds;
}

bool isFollowed(const Object &object)
{
    return !(object.kind() == "Job" && object.owner()) && !Release::listed(object)
           && object.name() != "kube-root-ca.crt";
}

Change changeOfRelease(const Release &release)
{
    return {.id = idFrom({release.record.uid(), release.record.name()}),
            .time = release.record.created(),
            .object = release.ref(),
            .by = managersOf(release.record).value(0, {"helm"}).name.toLower(),
            .release = release};
}

} // namespace podwright::evidence
