#include "DemoRuns.h"
#include "agents/Agents.h"
#include "agents/patching/Interruption.h"
#include "demo/DemoCluster.h"
#include "kube/api/ApiErrors.h"
#include "objects/Workload.h"
#include "patch/preview/Restart.h"
#include "plan/Assembly.h"
#include "plan/Remedies.h"
#include "support/Checks.h"
#include "support/Suite.h"

namespace podwright::session {

// A change of settings for a workload with ten ready pods.
class TestRestarts : public QObject
{
    Q_OBJECT

private slots:
    void allPodsRestartInOneStep();
    void aRejectionLeadsToTheNextCause();
    void neverResolvedWhileAPodIsOld();
    void stopInTheMiddleThenFinish();
    void killInTheMiddleThenUndo();
    void anInterruptedUndoRestartsAPodOfItsOwnSecond();
    void waitsForEachSuccessor();
    void storedStepsNameSinglePods();
    void aBudgetThatRunsOutKeepsTheRepair();
    void twoBudgetsAreNamedAndTheNextRemedyIsTried();
    void restartsDoNotCountTowardsTheLimit();
};

namespace {

using patch::PatchPlan;
using patch::PatchStep;

ObjectRef payments()
{
    return {"Deployment", "shop", "payment-service"};
}

Scenario tenReadyPods()
{
    Scenario scenario = findScenario("crashloopbackoff").value();
    const auto set = [&](const QString &path, const Json &value) {
        const FieldPath latest = FieldPath::of("history").index(scenario.definition["history"].size() - 1);
        scenario.definition = (latest / ("apply" + path)).set(scenario.definition, value).value();
    };
    set("[0].data.DB_HOST", "payments-db");
    set("[1].spec.replicas", 10);
    set("[1].spec.template.spec.containers[0].resources.requests.cpu", "1m");
    return scenario;
}

class EvictingCluster : public demo::DemoCluster
{
public:
    EvictingCluster()
        : DemoCluster(tenReadyPods(), Json())
    {}

    Result<QList<kube::Object>> list(const QString &type, const QString &ns, const std::stop_token &stop) override
    {
        if (type == "PodDisruptionBudget")
            return budgets;
        QList<kube::Object> objects = DemoCluster::list(type, ns, stop).value_or(QList<kube::Object>());
        if (type != "Pod" || startingFor == 0)
            return objects;
        --startingFor;
        kube::Object &newest = *std::ranges::max_element(objects, {}, &kube::Object::created);
        newest = kube::Object(newest.manifest().with("status", newest.status().without("conditions")));
        return objects;
    }

    Result<kube::Object> dryRun(const kube::Change &change, const std::stop_token &stop) override
    {
        return change.verb == kube::Change::Verb::Evict && refusal ? fail(*refusal) : DemoCluster::dryRun(change, stop);
    }

    Result<kube::Object> write(const kube::Change &change, const std::stop_token &stop) override
    {
        if (change.verb != kube::Change::Verb::Evict)
            return DemoCluster::write(change, stop);
        if (refusal)
            return fail(*refusal);
        evicted << change.target.name;
        const Result<kube::Object> written = DemoCluster::write(change, stop);
        afterEviction();
        return written;
    }

    QStringList pods() { return mapped(patch::livingPodsOf(*this, payments(), {}).value(), &kube::Object::name); }

    QStringList evicted;
    std::function<void()> afterEviction = [] {};
    std::optional<Error> refusal;
    QList<kube::Object> budgets;
    int startingFor = 0; // For how many lists the newest pod is not ready.
};

using agents::PatchExecutor;
using agents::PatchSupervisor;
using agents::PatchValidator;

struct RestartBench
{
    RestartBench()
    {
        workspace.state.request.ns = "shop";
        workspace.cluster = cluster;
        workspace.writer.emplace(cluster);
        workspace.vault = std::make_shared<patch::Vault>();
        workspace.stableWindow = std::chrono::milliseconds(200);
        workspace.checkpoint = [this] {
            stored = toJson(workspace.state);
            return Result<void>();
        };
    }

    // As a model's change is completed.
    PatchPlan newSetting()
    {
        const PatchPlan change{{{PatchStep::Action::ApplyPatch,
                                 {"ConfigMap", "shop", "payment-config"},
                                 "Why.",
                                 {plan::Edit::set(FieldPath::of("data.LOG_LEVEL"), "debug")}}}};
        const auto assemble = [&](const evidence::Snapshot &snapshot) {
            return assemblePlan(snapshot, change, {payments()});
        };
        return sources::Collector(*cluster, workspace.redactor).collectFor(assemble, {}).plan;
    }

    PatchSupervisor::Ptr supervisor()
    {
        return PatchSupervisor::build(PatchSupervisor::Powers(workspace),
                                      PatchExecutor::build(PatchExecutor::Powers(workspace)),
                                      PatchValidator::build(PatchValidator::Powers(workspace)));
    }

    QString offer(const QList<PatchPlan> &remedies)
    {
        workspace.state.diagnosis.findings = {
            {{.summary = "It is quiet.", .rootCause = payments(), .remedies = remedies}}};
        std::ignore = supervisor()->execute(context(), workspace.state.diagnosis);
        return mapped(workspace.state.review.value_or(patch::Review()).plan.steps, patch::titleOf).join(", ");
    }

    QString decide(const Decision &decision, const std::stop_token &stop = {})
    {
        const auto outcome = supervisor()->resume(context(stop), agents::gateName(), decision);
        return outcome                     ? nameOf(*outcome)
               : outcome.error().isPause() ? "gate"
                                           : outcome.error().error.message.english();
    }

    QString stopAfter(qsizetype evictions, const std::function<void()> &then = [] {})
    {
        std::stop_source stop;
        cluster->afterEviction = [&] {
            if (cluster->evicted.size() == evictions) {
                then();
                stop.request_stop();
            }
        };
        const QString outcome = decide(approval(), stop.get_token());
        cluster->afterEviction = [] {};
        return outcome;
    }

    static strategy::Context context(const std::stop_token &stop = {})
    {
        return {stop, [](const StatusEvent &) {}};
    }

    std::shared_ptr<EvictingCluster> cluster = std::make_shared<EvictingCluster>();
    agents::Workspace workspace;
    Json stored;
};

QStringList inOrder(QStringList names)
{
    names.sort();
    return names;
}

// As pkg/registry/core/pod/storage/eviction.go answers.
Error twoBudgetsRefusal()
{
    HttpResponse response;
    response.status = 500;
    response.body = test::fromYaml("{kind: Status, status: Failure, code: 500, message: 'This pod has more than one "
                                   "PodDisruptionBudget, which the eviction subresource does not support.'}")
                        .dump();
    return kube::statusError({}, response);
}

} // namespace

void TestRestarts::aRejectionLeadsToTheNextCause()
{
    RestartBench bench;
    QCOMPARE(bench.offer({bench.newSetting()}),
             "apply_patch ConfigMap/payment-config, restart_pod Deployment/payment-service");
    const PatchPlan scale = plan::patchObject(payments(), {plan::Edit::set(FieldPath::of("spec.replicas"), 4)}, "Why.");
    agents::RunState &state = bench.workspace.state;
    state.diagnosis.findings.first().alternatives = {
        {.summary = "It is busy.", .rootCause = payments(), .remedies = {scale}}};
    QCOMPARE(bench.decide({.kind = Decision::Kind::Reject, .text = "That is not it."}), "gate");
    QCOMPARE(state.diagnosis.findings.first().summary, "It is busy.");
    QCOMPARE(mapped(state.review.value_or(patch::Review()).plan.steps, patch::titleOf),
             QStringList{"apply_patch Deployment/payment-service"});
    QCOMPARE(bench.decide({.kind = Decision::Kind::Reject, .text = "Nor that."}), "rejected");
}

void TestRestarts::allPodsRestartInOneStep()
{
    RestartBench bench;
    const QStringList old = bench.cluster->pods();
    QCOMPARE(old.size(), 10);
    QCOMPARE(bench.offer({bench.newSetting()}),
             "apply_patch ConfigMap/payment-config, restart_pod Deployment/payment-service");
    QCOMPARE(bench.decide(approval()), "resolved");
    QCOMPARE(inOrder(bench.cluster->evicted), inOrder(old));
    QCOMPARE(bench.workspace.state.journal.size(), 2);
}

void TestRestarts::neverResolvedWhileAPodIsOld()
{
    RestartBench bench;
    PatchPlan plan = bench.newSetting();
    const QStringList old = bench.cluster->pods();
    plan.steps.last().pods = old.first(9);
    bench.offer({plan});
    QCOMPARE(bench.decide(approval()), "not_resolved");
    VERIFY_CONTAINS(bench.workspace.state.validation->summary, "old settings to be restarted (" + old.last() + u')');

    RestartBench dropped;
    dropped.offer({dropped.newSetting()});
    QCOMPARE(dropped.decide({.kind = Decision::Kind::Edit, .dropped = {1}}), "gate");
    QCOMPARE(dropped.decide(approval()), "not_resolved");
}

void TestRestarts::stopInTheMiddleThenFinish()
{
    RestartBench bench;
    const QStringList old = bench.cluster->pods();
    bench.offer({bench.newSetting()});
    QCOMPARE(bench.stopAfter(4), "Stopped.");
    interrupt(bench.workspace.state);
    QCOMPARE(nameOf(bench.workspace.state.journal.last().state), "partly_applied");
    QCOMPARE(bench.workspace.state.interruption->remaining, QStringList{"restart_pod Deployment/payment-service"});
    QCOMPARE(bench.decide(approval()), "resolved");
    QCOMPARE(inOrder(bench.cluster->evicted), inOrder(old));
}

void TestRestarts::killInTheMiddleThenUndo()
{
    RestartBench bench;
    const QStringList old = bench.cluster->pods();
    bench.offer({bench.newSetting()});
    Json left;
    bench.stopAfter(3, [&] { left = bench.stored; });
    bench.workspace.state = fromJson<agents::RunState>(left);
    QCOMPARE(nameOf(bench.workspace.state.journal.last().state), "intended");
    VERIFY_OK(agents::readBackWrites(PatchSupervisor::Powers(bench.workspace), {}));
    QCOMPARE(bench.workspace.state.journal.last().spared.size(), 7);

    const QStringList successors =
        filtered(bench.cluster->pods(), [&](const QString &pod) { return !old.contains(pod); });
    const patch::Review undo =
        patch::Gate(bench.workspace.site()).previewUndo(bench.workspace.state.journal, {}).value();
    QCOMPARE(undo.previews.first().hazards.value(0).text, "The undo brings back a known fault: It is quiet.");
    bench.cluster->evicted.clear();
    QCOMPARE(bench.decide({Decision::Kind::Undo}), "undone");
    QCOMPARE(inOrder(bench.cluster->evicted), inOrder(successors));
    VERIFY_CONTAINS(bench.workspace.state.notice, "brings back a known fault: It is quiet.");
}

void TestRestarts::anInterruptedUndoRestartsAPodOfItsOwnSecond()
{
    RestartBench bench;
    bench.offer({bench.newSetting()});
    QCOMPARE(bench.decide(approval()), "resolved");
    const QStringList ours = bench.cluster->pods();
    const QList<kube::Object> pods = filtered(bench.cluster->list("Pod", "shop", {}).value(),
                                              [&](const kube::Object &pod) { return ours.contains(pod.name()); });
    const kube::Object newest = *std::ranges::max_element(pods, {}, &kube::Object::created);

    patch::Journal journal = bench.workspace.state.journal;
    const auto addUndoOf = [&](int position) {
        journal.append(patch::JournalEntry(journal[position]));
        journal.last().undoes = true;
        journal.last().time = newest.created().addMSecs(900);
    };
    const auto restartsNewest = [&] {
        const Result<patch::Review> undo = patch::Gate(bench.workspace.site()).previewUndo(journal, {});
        return undo
               && anyOf(undo->plan.steps, [&](const PatchStep &step) { return step.pods.contains(newest.name()); });
    };
    addUndoOf(0);
    journal.last().reverts = {0};
    QVERIFY(restartsNewest());

    // Once the undo has begun to restart, a pod that it did not list is a successor.
    addUndoOf(1);
    QVERIFY(!restartsNewest());
    journal.last().pods.append({newest.name(), newest.uid()});
    QVERIFY(restartsNewest());
}

void TestRestarts::waitsForEachSuccessor()
{
    RestartBench bench;
    bench.offer({bench.newSetting()});
    int overlaps = 0;
    bench.cluster->afterEviction = [&] {
        overlaps += bench.cluster->startingFor;
        bench.cluster->startingFor = bench.cluster->evicted.size() == 1 ? 2 : 0;
    };
    QCOMPARE(bench.decide(approval()), "resolved");
    QCOMPARE(overlaps, 0);
}

void TestRestarts::storedStepsNameSinglePods()
{
    // Such a plan was cut off after seven pods.
    RestartBench bench;
    const QStringList old = bench.cluster->pods();
    PatchPlan plan{bench.newSetting().steps.first(1)};
    for (const QString &pod : old.first(7))
        plan.steps.append({PatchStep::Action::RestartPod, {"Pod", "shop", pod}, "Why."});
    bench.offer({plan});
    for (patch::StepPreview &preview : bench.workspace.state.review->previews)
        preview.pods.clear();
    QCOMPARE(bench.stopAfter(2), "Stopped.");
    for (patch::JournalEntry &entry : bench.workspace.state.journal)
        entry.pods = entry.spared = {};
    QCOMPARE(bench.decide(approval()), "not_resolved");
    QCOMPARE(bench.cluster->evicted, old.first(7));
    QCOMPARE(bench.decide({Decision::Kind::Undo}), "undone");
    QCOMPARE(bench.cluster->evicted.size(), 14);
}

void TestRestarts::aBudgetThatRunsOutKeepsTheRepair()
{
    RestartBench bench;
    bench.offer({bench.newSetting()});
    bench.cluster->afterEviction = [&] { bench.cluster->refusal = twoBudgetsRefusal(); };
    QCOMPARE(bench.decide(approval()), "not_resolved");
    QCOMPARE(bench.cluster->evicted.size(), 1);
    QVERIFY(hasStandingChanges(bench.workspace.state.journal));
}

void TestRestarts::twoBudgetsAreNamedAndTheNextRemedyIsTried()
{
    RestartBench bench;
    bench.cluster->refusal = twoBudgetsRefusal();
    QVERIFY(!bench.cluster->refusal->isTransient());
    for (const QString &name : QStringList{"chart: payment-service", "team: payment-service", "other: cart"})
        bench.cluster->budgets << kube::Object(test::fromYaml(
            QString("{apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: %1, namespace: shop}, spec: "
                    "{selector: {matchLabels: {app: %2}}}}")
                .arg(name.section(": ", 0, 0), name.section(": ", 1))));
    const PatchPlan setting = bench.newSetting();
    QCOMPARE(bench.offer({PatchPlan{setting.steps.last(1)}, setting}), "apply_patch ConfigMap/payment-config");
    VERIFY_CONTAINS(bench.workspace.state.notice, "has these: chart, team. ");
    QCOMPARE(bench.decide({Decision::Kind::Edit}), "gate");
    QCOMPARE(bench.workspace.state.review->leftOut.size(), 1);
    VERIFY_CONTAINS(bench.workspace.state.review->leftOut.first(), "has these: chart, team. ");
}

void TestRestarts::restartsDoNotCountTowardsTheLimit()
{
    const auto creating = [](int count) {
        RestartBench bench;
        PatchPlan plan = bench.newSetting();
        for (int i = 1; i < count; ++i)
            plan.steps.prepend({PatchStep::Action::Create, {"ServiceAccount", "shop", QString("a%1").arg(i)}, "Why."});
        bench.offer({plan});
        return bench.workspace.state;
    };
    QCOMPARE(creating(8).review.value().plan.steps.size(), 9);
    VERIFY_CONTAINS(creating(9).notice, "at most 8 objects");
}

PODWRIGHT_TEST(TestRestarts)

} // namespace podwright::session

#include "TestRestarts.moc"
