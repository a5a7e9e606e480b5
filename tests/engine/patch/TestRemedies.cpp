#include "diagnosis/Arbiter.h"
#include "diagnosis/Relevance.h"
#include "patch/Journal.h"
#include "plan/Remedies.h"
#include "support/Checks.h"
#include "support/Suite.h"

namespace podwright::diagnosis {

// What a plan does to the pods and runs of a workload, besides its edit.
class TestRemedies : public QObject
{
    Q_OBJECT

private slots:
    void cronRuns_data();
    void cronRuns();
    void manyStuckRunsAreNamed();
    void aJobThatWorksIsNotReplaced();
    void everyVictimKeepsItsRestart();
};

namespace {

constexpr QLatin1String runningPod{"{phase: Running, containerStatuses: [{name: app, state: {running: {}}}]}"};
constexpr QLatin1String unpulledPod{
    "{phase: Pending, containerStatuses: [{name: app, state: {waiting: {reason: ImagePullBackOff}}}]}"};

Object shopObject(const QString &kind, const QString &name, const QString &body, const QString &job = {})
{
    const QString owner =
        job.isEmpty()
            ? job
            : QString(", ownerReferences: [{apiVersion: batch/v1, kind: Job, name: %1, controller: true}]").arg(job);
    return Object(test::fromYaml(QString("{apiVersion: %1, kind: %2, metadata: {name: %3, namespace: shop%4}, %5}")
                                     .arg(kube::builtInType(kind)->apiVersion, kind, name, owner, body)));
}

// A run of an earlier template for each of the pods' statuses. With an empty one, its pod was not read.
Workload backupWithRuns(const QString &policy, const QStringList &statuses)
{
    Workload cronJob{shopObject("CronJob", "backup",
                                "spec: {schedule: '@daily', jobTemplate: {spec: {template: {spec: {hostname: new}}}}, "
                                "concurrencyPolicy: "
                                    + policy + u'}')};
    for (const QString &status : statuses) {
        const QString name = QString("run%1").arg(cronJob.children.size());
        cronJob.children << shopObject("Job", name, "status: {active: 1}");
        if (!status.isEmpty())
            cronJob.oldPods << shopObject(
                "Pod", name, "spec: {initContainers: [{name: mesh, restartPolicy: Always}]}, status: " + status, name);
    }
    return cronJob;
}

PatchPlan retemplated(const Workload &workload)
{
    return changeTemplate(workload, {Edit::set(workload.specPath().key("hostname"), "x")}, "Why.");
}

QString titlesOf(const PatchPlan &plan)
{
    return mapped(plan.steps, patch::titleOf).join(", ");
}

} // namespace

void TestRemedies::cronRuns_data()
{
    QTest::addColumn<QString>("policy");
    QTest::addColumn<QStringList>("pods");
    QTest::addColumn<QString>("steps");
    const QString create = ", create Job/backup-fix";
    const QString clears = ", delete Job/run0" + create;
    QTest::newRow("one stuck, one at work") << "Allow" << QStringList{unpulledPod, runningPod} << clears;
    QTest::newRow("no second run where that is forbidden") << "Forbid" << QStringList{runningPod} << "";
    QTest::newRow("a stuck run blocks the next") << "Forbid" << QStringList{unpulledPod} << clears;
    QTest::newRow("an init container works")
        << "Allow" << QStringList{"{initContainerStatuses: [{name: dump, state: {running: {}}}]}"} << create;
    QTest::newRow("a sidecar does not")
        << "Allow"
        << QStringList{"{initContainerStatuses: [{name: mesh, state: {running: {}}}], containerStatuses: [{name: app, "
                       "state: {waiting: {reason: CreateContainerConfigError}}}]}"}
        << clears;
    QTest::newRow("it is only starting") << "Allow" << QStringList{"{phase: Pending}"} << create;
    QTest::newRow("its pod is unread") << "Allow" << QStringList{""} << create;
}

void TestRemedies::cronRuns()
{
    QFETCH(QString, policy);
    QFETCH(QStringList, pods);
    QFETCH(QString, steps);
    QCOMPARE(titlesOf(retemplated(backupWithRuns(policy, pods))), "apply_patch CronJob/backup" + steps);
}

void TestRemedies::manyStuckRunsAreNamed()
{
    const PatchPlan plan = retemplated(backupWithRuns("Allow", QStringList(7, unpulledPod)));
    QCOMPARE(plan.steps.size(), 7);
    VERIFY_CONTAINS(plan.leftOut.value(0), "yourself: Job/run5, Job/run6.");
}

void TestRemedies::aJobThatWorksIsNotReplaced()
{
    const auto restart = [](const QString &status, const QStringList &pods, bool failingOnly) {
        const auto podOf = [](const QString &pod) { return Pod(shopObject("Pod", "load", "status: " + pod, "load")); };
        PatchPlan plan;
        addRestart(plan, {shopObject("Job", "load", "status: " + status), mapped(pods, podOf)}, failingOnly, "Why.");
        return titlesOf(plan);
    };
    QCOMPARE(restart("{}", {"{phase: Failed}"}, true), "replace Job/load");
    QCOMPARE(restart("{}", {runningPod, "{phase: Failed}"}, true), "");
    QCOMPARE(restart("{conditions: [{type: Complete, status: 'True'}]}", {}, false), "");
}

void TestRemedies::everyVictimKeepsItsRestart()
{
    const ObjectRef settings{"ConfigMap", "shop", "common"};
    QList<Case> cases;
    for (int i = 0; i < 12; ++i) {
        const QString name = QString("web%1").arg(i);
        PatchPlan plan = patchObject(settings, {}, "Why.");
        addRestart(plan, {shopObject("Deployment", name, "spec: {}"), {shopObject("Pod", name, "spec: {}")}}, false,
                   "Why.");
        cases << Case{.candidates = {{{.rootCause = settings, .remedies = {plan, plan}}}}};
    }
    const QList<PatchPlan> remedies = arbitrate(Scene({}), cases).first().remedies;
    QCOMPARE(remedies.first().steps.size(), 13);
    QCOMPARE(remedies.last().steps.size(), 13);
    QCOMPARE(remedies.first().outdated.size(), 12);
}

PODWRIGHT_TEST(TestRemedies)

} // namespace podwright::diagnosis

#include "TestRemedies.moc"
