#include "base/FieldPath.h"
#include "plan/Hazards.h"
#include "podwright/Text.h"
#include "support/Checks.h"
#include "support/Suite.h"

namespace podwright::test {

using namespace plan;

class TestHazards : public QObject
{
    Q_OBJECT

private slots:
    void restartsAndDowntime_data();
    void restartsAndDowntime() { check(); }
    void neighbours_data();
    void neighbours() { check(); }
    void whatDoesNotGoBack_data();
    void whatDoesNotGoBack() { check(); }
    void podsOfTheRevisionGoneBackToStay();
    void unreadIsNoAllClear();
    void asksForNothingWhereNoPodIsTouched();

private:
    static void check();
};

namespace {

// A namespace that is described in a few words, and a plan against it.
class Estate
{
public:
    // `{add: OBJECT}`, or a workload with its pods: `{kind, name, ready, broken, crashing, spec, pod}`. `earlier` is
    // the image of the revision before, and with `stuck` the ready pods are still of that one.
    explicit Estate(const QString &yaml)
    {
        for (const Json &entry : fromYaml(u'[' + yaml + u']').items()) {
            if (entry["add"])
                add(entry["add"]);
            else
                addWorkload(entry);
        }
    }

    void add(const Json &object)
    {
        const Json metadata = object["metadata"].with("namespace", "shop");
        const QString version = kube::builtInType(object["kind"].text())->apiVersion;
        objects.append(Object(object.with("metadata", metadata).with("apiVersion", version)));
    }

    // Steps are `{do, at: Kind/name, set: {PATH: VALUE}}`.
    HazardAssessment assess(const QString &steps, const QStringList &forbidden = {})
    {
        const QList<StepEffect> plan =
            mapped(fromYaml(u'[' + steps + u']').items(), [&](const Json &step) { return effectOf(step); });
        Snapshot snapshot;
        HazardAssessment assessment = assessHazards(snapshot, plan);
        for (; !assessment.wanted.isEmpty(); assessment = assessHazards(snapshot, plan)) {
            for (const Query &read : assessment.wanted) {
                reads << read.type;
                if (forbidden.contains(read.type))
                    snapshot.add(read, fail(Error::Kind::Forbidden, "forbidden"));
                else
                    snapshot.add(read,
                                 Answer{filtered(objects, [&](const Object &o) { return o.kind() == read.type; })});
            }
        }
        return assessment;
    }

    QList<Object> objects;
    QStringList reads;

private:
    static Json merged(Json base, const Json &extra)
    {
        for (const auto &[key, value] : extra.members())
            base = base.with(key, value);
        return base;
    }

    static Json ownedBy(const QString &name, const QString &kind, const QString &owner)
    {
        return fromYaml(QString("{name: %1, ownerReferences: [{apiVersion: %2, kind: %3, name: %4, controller: true}]}")
                            .arg(name, kube::builtInType(kind)->apiVersion, kind, owner));
    }

    void addWorkload(const Json &entry)
    {
        const QString kind = entry["kind"] ? entry["kind"].text() : QString("Deployment");
        const QString name = entry["name"] ? entry["name"].text() : QString("web");
        const Json labels = Json::object({{"app", name}});
        const Json podSpec = merged(fromYaml("{containers: [{name: app, image: 'web:1.4'}]}"), entry["pod"]);
        const auto templateOf = [&](const Json &spec) {
            return Json::object({{"metadata", Json::object({{"labels", labels}})}, {"spec", spec}});
        };
        const qint64 count = entry["ready"].integer() + entry["broken"].integer();
        const Json spec = Json::object({{"replicas", count}, {"template", templateOf(podSpec)}});
        add(Json::object({{"kind", kind},
                          {"metadata", Json::object({{"name", name}})},
                          {"spec", merged(spec, entry["spec"])},
                          {"status", Json::object({{"desiredNumberScheduled", count}})}}));
        const auto addRevision = [&](const QString &revision, const Json &revisionSpec) {
            const Json number = Json::object({{"deployment.kubernetes.io/revision", revision}});
            add(Json::object({{"kind", "ReplicaSet"},
                              {"metadata", ownedBy(name + "-r" + revision, kind, name).with("annotations", number)},
                              {"spec", Json::object({{"template", templateOf(revisionSpec)}})}}));
        };
        const bool isDeployment = kind == "Deployment";
        if (isDeployment)
            addRevision("2", podSpec);
        const Json earlier = *FieldPath::of("containers[0].image").set(podSpec, entry["earlier"]);
        if (entry["earlier"])
            addRevision("1", earlier);
        for (qint64 i = 0; i < count; ++i) {
            const bool ready = i < entry["ready"].integer();
            const bool old = ready && entry["stuck"].isTrue();
            const QString hash = old ? QString("r1") : QString("r2");
            const QString pod = QString("%1-%2").arg(name).arg(i);
            const Json metadata =
                isDeployment ? ownedBy(pod, "ReplicaSet", name + u'-' + hash) : ownedBy(pod, kind, name);
            const char *status = entry["crashing"]
                                     ? "{phase: Running, containerStatuses: [{name: app, restartCount: 3}]}"
                                     : "{phase: Pending}";
            add(Json::object(
                {{"kind", "Pod"},
                 {"metadata", metadata.with("labels", labels.with("pod-template-hash", hash))},
                 {"spec", old ? earlier : podSpec},
                 {"status", fromYaml(QString::fromLatin1(
                                ready ? "{phase: Running, conditions: [{type: Ready, status: 'True'}]}" : status))}}));
        }
    }

    StepEffect effectOf(const Json &step) const
    {
        const auto action = fromJson<PatchStep::Action>(step["do"]);
        const Object object =
            filtered(objects, [&](const Object &one) { return step["at"] == one.ref().toString(); }).value(0);
        Json after = object.json();
        QList<Edit> edits;
        for (const auto &[path, value] : step["set"].members()) {
            after = FieldPath::of(path).set(after, value).value();
            edits << Edit::set(FieldPath::of(path), value);
        }
        const bool removes = action == PatchStep::Action::Delete || action == PatchStep::Action::RestartPod;
        return {{action, object.ref(), {}, edits},
                action == PatchStep::Action::Create ? Json() : object.json(),
                removes ? Json() : after};
    }
};

// `kind/risk` for each hazard, with steps apart.
QString outlineOf(const HazardAssessment &assessment)
{
    return mapped(assessment.steps,
                  [](const QList<Hazard> &hazards) {
                      return mapped(hazards,
                                    [](const Hazard &hazard) {
                                        return QString(nameOf(hazard.kind) + u'/' + nameOf(hazard.risk));
                                    })
                          .join(u' ');
                  })
        .join("; ");
}

QString wordsOf(const HazardAssessment &assessment)
{
    return mapped(assessment.steps.first(), &Hazard::text).join(u' ');
}

void addHazardColumns()
{
    for (const char *name : {"estate", "steps", "outline", "words"})
        QTest::addColumn<QString>(name);
}

void hazardRow(const char *behaviour, const QString &estate, const QString &steps, const QString &outline = {},
               const QString &words = {})
{
    QTest::newRow(behaviour) << estate << steps << outline << words;
}

QString retemplating(const QString &kind = "Deployment")
{
    return QString("{at: %1/web, set: {spec.template.spec.hostname: x}}").arg(kind);
}

QString changingImage(const QString &image)
{
    return QString("{at: Deployment/web, set: {'spec.template.spec.containers[0].image': '%1'}}").arg(image);
}

QString budgetFor(const QString &app, int allowed)
{
    return QString("{add: {kind: PodDisruptionBudget, metadata: {name: keep}, spec: {selector: {matchLabels: {app: "
                   "%1}}}, status: {disruptionsAllowed: %2}}}")
        .arg(app)
        .arg(allowed);
}

QString sharedSettings()
{
    return "{add: {kind: ConfigMap, metadata: {name: common}, data: {a: '1', b: '2'}}},"
           "{ready: 2, pod: {volumes: [{name: v, configMap: {name: common}}]}},"
           "{name: api, ready: 2, pod: {containers: [{name: app, env: [{name: B, valueFrom: {configMapKeyRef: "
           "{name: common, key: b}}}]}]}}";
}

} // namespace

void TestHazards::check()
{
    QFETCH(QString, estate);
    QFETCH(QString, steps);
    QFETCH(QString, outline);
    QFETCH(QString, words);
    const HazardAssessment assessment = Estate(estate).assess(steps);
    QCOMPARE(outlineOf(assessment), outline);
    VERIFY_CONTAINS(wordsOf(assessment), words);
}

void TestHazards::restartsAndDowntime_data()
{
    addHazardColumns();
    const QString down = "downtime/high restarts/medium";
    const auto rolling = [](int ready, const QString &limit) {
        return QString("{ready: %1, spec: {strategy: {rollingUpdate: {%2}}}}").arg(ready).arg(limit);
    };
    hazardRow("a single replica surges first", "{ready: 1}", retemplating(), "restarts/medium",
              "The pod web-0 restarts. It is serving now.");
    hazardRow("broken pods are cheap", "{broken: 2}", retemplating(), "restarts/low", "None of them is serving");
    hazardRow("names those that serve", "{ready: 1, broken: 1}", retemplating(), "restarts/medium",
              "2 pods restart: web-0, web-1. Serving now: web-0.");
    hazardRow("many pods are counted", "{ready: 9}", retemplating(), "restarts/medium", "web-2 and 6 more");
    hazardRow("Recreate", "{ready: 3, spec: {strategy: {type: Recreate}}}", retemplating(), down, "all its serving");
    hazardRow("Recreate of what is down already", "{broken: 1, spec: {strategy: {type: Recreate}}}", retemplating(),
              "restarts/low");
    hazardRow("maxUnavailable takes all", rolling(2, "maxUnavailable: 100%"), retemplating(), down);
    hazardRow("maxUnavailable rounds down", rolling(2, "maxUnavailable: 99%"), retemplating(), "restarts/medium");
    hazardRow("no surge for one replica", rolling(1, "maxSurge: 0"), retemplating(), down, "only serving pod");
    hazardRow("a StatefulSet of one", "{kind: StatefulSet, ready: 1}", retemplating("StatefulSet"), down);
    hazardRow("a StatefulSet of two", "{kind: StatefulSet, ready: 2}", retemplating("StatefulSet"), "restarts/medium");
    hazardRow("a partition", "{kind: StatefulSet, ready: 3, spec: {updateStrategy: {rollingUpdate: {partition: 2}}}}",
              retemplating("StatefulSet"), "restarts/medium", "The pod web-2 restarts.");
    hazardRow("OnDelete", "{kind: StatefulSet, ready: 1, spec: {updateStrategy: {type: OnDelete}}}",
              retemplating("StatefulSet"));
    hazardRow("a DaemonSet on one node", "{kind: DaemonSet, ready: 1}", retemplating("DaemonSet"), down);
    hazardRow("a DaemonSet that surges",
              "{kind: DaemonSet, ready: 1, spec: {updateStrategy: {rollingUpdate: {maxSurge: 1}}}}",
              retemplating("DaemonSet"), "restarts/medium");
    hazardRow("paused", "{ready: 1, spec: {paused: true}}", retemplating());
    hazardRow("resuming what has no change waiting", "{ready: 1, spec: {paused: true}}",
              "{at: Deployment/web, set: {spec.paused: null}}");
    hazardRow("resuming a rollout", "{ready: 1, earlier: 'web:1.3', stuck: true, spec: {paused: true}}",
              "{at: Deployment/web, set: {spec.paused: null}}", "restarts/medium");
    hazardRow("scaled to zero already", "{ready: 0}", retemplating());
    hazardRow("a label of the workload itself", "{ready: 1}", "{at: Deployment/web, set: {metadata.labels.a: b}}");
    hazardRow("scaling up", "{ready: 1}", "{at: Deployment/web, set: {spec.replicas: 3}}");
    hazardRow("scaling down spares the ready", "{ready: 1, broken: 1}", "{at: Deployment/web, set: {spec.replicas: 1}}",
              "restarts/low", "The pod web-1 stops.");
    hazardRow("scaling to zero", "{ready: 2}", "{at: Deployment/web, set: {spec.replicas: 0}}", down, "goes down");
    hazardRow("evicting the only pod", "{ready: 1, broken: 1}", "{do: restart_pod, at: Pod/web-0}", down);
    hazardRow("evicting one of two", "{ready: 2}", "{do: restart_pod, at: Pod/web-0}", "restarts/medium");
    hazardRow("restarting all in turn", "{ready: 9}", "{do: restart_pod, at: Deployment/web}", "restarts/medium",
              "9 pods restart");
    hazardRow("restarting a workload of one", "{ready: 1}", "{do: restart_pod, at: Deployment/web}", down);
    hazardRow("replacing a workload", "{kind: StatefulSet, ready: 2}", "{do: replace, at: StatefulSet/web}", down);
    hazardRow("deleting a workload", "{ready: 2}", "{do: delete, at: Deployment/web}", down, "2 pods stop");
}

void TestHazards::neighbours_data()
{
    addHazardColumns();
    const QString evict = "{do: restart_pod, at: Pod/web-0}";
    const QString covered = "restarts/medium budget/medium";
    hazardRow("a budget does not hold a rollout", "{ready: 2}," + budgetFor("web", 0), retemplating(), covered,
              "keep limits how many of these pods may be down, but it does not hold back");
    hazardRow("a budget with room", "{ready: 2}," + budgetFor("web", 1), evict, covered, "allows the restart");
    hazardRow("a budget without", "{ready: 2}," + budgetFor("web", 0), evict, covered, "allows no restart");
    hazardRow("the budget of other pods", "{ready: 2}," + budgetFor("api", 0), evict, "restarts/medium");
    hazardRow("a budget over broken pods", "{broken: 2}," + budgetFor("web", 0), evict, "restarts/low");

    const QString changeB = "{at: ConfigMap/common, set: {data.b: '3'}}";
    hazardRow("all users of a key", sharedSettings(), changeB, "shared/medium", "Deployment/api, Deployment/web,");
    hazardRow("not the user of another key", sharedSettings(), "{at: ConfigMap/common, set: {data.a: '3'}}",
              "shared/medium", "used by Deployment/web,");
    hazardRow("not those that the plan restarts", sharedSettings(), changeB + u',' + evict,
              "shared/medium; restarts/medium", "used by Deployment/api, where");
    hazardRow("a label changes no setting", sharedSettings(), "{at: ConfigMap/common, set: {metadata.labels.a: b}}");
    hazardRow("deleting what is in use", sharedSettings(), "{do: delete, at: ConfigMap/common}", "shared/high");
    hazardRow("creating what is missed", sharedSettings(), "{do: create, at: ConfigMap/common}");
    hazardRow("a Secret of the same name",
              sharedSettings() + ", {add: {kind: Secret, metadata: {name: common}, data: {b: eA==}}}",
              "{at: Secret/common, set: {data.b: eQ==}}");
    hazardRow("pods that are waiting for the key",
              "{add: {kind: ConfigMap, metadata: {name: common}}},"
              "{broken: 1, pod: {volumes: [{name: v, configMap: {name: common}}]}}",
              changeB);
    hazardRow("cluster-wide", "{add: {kind: ClusterRole, metadata: {name: reader}}}",
              "{at: ClusterRole/reader, set: {rules: []}}", "cluster_wide/high", "every namespace");
}

void TestHazards::whatDoesNotGoBack_data()
{
    addHazardColumns();
    const QString back = "image_goes_back/medium restarts/medium";
    hazardRow("a lower version", "{ready: 2}", changingImage("web:1.3.9-alpine"), back, "from web:1.4 to web:1.3.9");
    hazardRow("versions are numbers", "{ready: 2}", changingImage("web:1.10"), "restarts/medium");
    hazardRow("another repository", "{ready: 2}", changingImage("other:1.0"), "restarts/medium");
    hazardRow("a commit is no version", "{ready: 2}", changingImage("web:0c1d2e3"), "restarts/medium");
    hazardRow("an earlier revision", "{ready: 2, earlier: 'web:0c1d2e3'}", changingImage("web:0c1d2e3"),
              back + " takes_back/low", "the change to image in Deployment/web");
    hazardRow("undoing a downgrade", "{ready: 2, earlier: 'web:2'}", changingImage("web:2"),
              "restarts/medium takes_back/low");
    hazardRow("an image that never started", "{broken: 1}", changingImage("web:1.3"), "restarts/low");
    hazardRow("an image that crashed", "{broken: 1, crashing: true}", changingImage("web:1.3"),
              "image_goes_back/medium restarts/low", "migration");

    const QString job = "{kind: Job, ready: 1, pod: {restartPolicy: Never, volumes: [{name: tmp, emptyDir: {}}]}}";
    hazardRow("a Job again, which serves nobody", job, "{do: replace, at: Job/web}",
              "interrupts_work/high runs_again/medium loses_local_data/medium restarts/low", "Job/web runs again");
    hazardRow("a new Job", job, "{do: create, at: Job/web}", "runs_again/medium", "runs at once");
    hazardRow("a suspended Job", job, "{do: create, at: Job/web, set: {spec.suspend: true}}");
    hazardRow("deleting a Job", job, "{do: delete, at: Job/web}",
              "interrupts_work/high loses_local_data/medium restarts/low");
    const QString cronJob = "{add: {kind: CronJob, metadata: {name: sync}, spec: {suspend: true}}}";
    hazardRow("resuming a CronJob", cronJob, "{at: CronJob/sync, set: {spec.suspend: false}}", "runs_again/medium");
    hazardRow("a CronJob that stays suspended", cronJob, "{at: CronJob/sync, set: {spec.schedule: '@daily'}}");

    const QString volumes = "pod: {volumes: [{name: cache, emptyDir: {}}, {name: work, ephemeral: {}},"
                            "{name: kept, persistentVolumeClaim: {claimName: c}}]}}";
    hazardRow("local data", "{ready: 2, " + volumes, retemplating(), "restarts/medium loses_local_data/medium",
              "The files in cache, work are lost");
    hazardRow("local data of a pod that is not ready", "{broken: 2, crashing: true, " + volumes, retemplating(),
              "loses_local_data/medium restarts/low");
    hazardRow("local data of a pod that never started", "{broken: 2, " + volumes, retemplating(), "restarts/low");
    hazardRow("an edit by hand goes back to what was applied",
              "{add: {kind: ConfigMap, metadata: {name: c, annotations: "
              "{kubectl.kubernetes.io/last-applied-configuration: '{\"data\": {\"a\": \"old\"}}'}}, data: {a: new}}}",
              "{at: ConfigMap/c, set: {data.a: old}}", "takes_back/low", "no longer live");
}

void TestHazards::podsOfTheRevisionGoneBackToStay()
{
    const QString stuck = "{ready: 2, broken: 1, earlier: 'web:1.3', stuck: true}";
    QVERIFY(wordsOf(Estate(stuck).assess(changingImage("web:1.3")))
                .startsWith("The pod web-2 restarts. It is not serving now."));
    VERIFY_CONTAINS(wordsOf(Estate(stuck).assess(changingImage("web:1.5"))), "3 pods restart");
}

void TestHazards::unreadIsNoAllClear()
{
    const QString single = "{ready: 1, spec: {strategy: {type: Recreate}}}";
    for (const QString &kind : QStringList{"Pod", "ReplicaSet", "Deployment"}) {
        const HazardAssessment assessment = Estate(single).assess(retemplating(), {kind});
        QCOMPARE(outlineOf(assessment), "restarts/medium");
        VERIFY_CONTAINS(wordsOf(assessment), "could not be read");
    }
    // Its siblings cannot be told, so nothing is claimed about them.
    QCOMPARE(outlineOf(Estate("{ready: 2}").assess("{do: restart_pod, at: Pod/web-0}", {"ReplicaSet"})),
             "restarts/medium");
    VERIFY_CONTAINS(wordsOf(Estate("{ready: 2}").assess(retemplating(), {"PodDisruptionBudget"})),
                    "Disruption budgets could not be read");
    VERIFY_CONTAINS(wordsOf(Estate(sharedSettings()).assess("{at: ConfigMap/common, set: {data.a: x}}", {"CronJob"})),
                    "others may use ConfigMap/common too");
}

void TestHazards::asksForNothingWhereNoPodIsTouched()
{
    Estate estate("{ready: 1}, {add: {kind: Service, metadata: {name: web}}}");
    QCOMPARE(outlineOf(estate.assess("{at: Service/web, set: {spec.selector.app: web}}")), "");
    QCOMPARE(estate.reads, QStringList());
}

PODWRIGHT_TEST(TestHazards)

} // namespace podwright::test

#include "TestHazards.moc"
