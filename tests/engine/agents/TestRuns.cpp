#include "DemoRuns.h"
#include "agents/Agents.h"
#include "demo/DemoCluster.h"
#include "podwright/Text.h"
#include "session/report/Report.h"
#include "store/RunStore.h"
#include "support/Checks.h"
#include "support/EventLog.h"
#include "support/Suite.h"

namespace podwright::session {

// Whole runs on the demo cluster: the eight agents, the gate and the store together.
class TestRuns : public QObject, DemoRuns
{
    Q_OBJECT

private slots:
    void init() { reset(); }
    void repairsEveryScenario_data();
    void repairsEveryScenario();
    void walksTheGraphToTheGateAndOn();
    void everyNodeLiesOnAPathToTheFinish();
    void retriesTwiceThenShowsTheGaps();
    void aWrongEditStaysBrokenAndGetsANextPlan();
    void refusesAnEditAndKeepsThePlan_data();
    void refusesAnEditAndKeepsThePlan();
    void writesNothingWhenTheObjectHasDrifted();
    void takesOneDecisionOnly();
    void aReadOnlyRunCannotBeApplied();
    void asksForASecretAndKeepsItNowhere();
    void stopsDuringValidationAndSaysWhatWasWritten();
};

namespace {

// Only the orchestrator's and the supervisors' own nodes.
QString outline(const test::EventLog &log)
{
    return log.text().remove(QRegularExpression(R"( (\w+(_inspector|_agent|_executor|_validator))\{.*?\}done)"));
}

QStringList deadEnds(const strategy::Shape &graph)
{
    QStringList found;
    for (const bool forwards : {true, false}) {
        QStringList reached{forwards ? QString("start") : QString("finish")};
        for (qsizetype i = 0; i < reached.size(); ++i) {
            for (const strategy::Shape::Edge &edge : graph.edges) {
                if ((forwards ? edge.from : edge.to) == reached[i])
                    appendNew(reached, forwards ? edge.to : edge.from);
            }
        }
        for (const strategy::Shape &node : graph.nodes)
            found += reached.contains(node.name) ? QStringList() : QStringList{graph.name + u'/' + node.name};
    }
    for (const strategy::Shape &node : graph.nodes)
        found += node.edges.isEmpty() ? QStringList() : deadEnds(node);
    return found;
}

QString hierarchy(const strategy::Shape &agent)
{
    QStringList reports;
    for (const strategy::Shape &node : agent.nodes) {
        if (node.kind == strategy::Shape::Kind::Agent)
            reports << hierarchy(node);
    }
    return agent.name + (reports.isEmpty() ? QString() : u'(' + reports.join(u' ') + u')');
}

} // namespace

void TestRuns::repairsEveryScenario_data()
{
    QTest::addColumn<QString>("steps");
    QTest::newRow("crashloopbackoff") << "apply_patch ConfigMap/payment-config, restart_pod Deployment/payment-service";
    QTest::newRow("imagepullbackoff") << "apply_patch Deployment/catalog";
    QTest::newRow("oomkilled") << "apply_patch Deployment/cart";
    QTest::newRow("pending") << "apply_patch Deployment/search";
    QTest::newRow("service-unreachable") << "apply_patch Service/inventory";
}

void TestRuns::repairsEveryScenario()
{
    QFETCH(QString, steps);
    const QString scenario = QString::fromLatin1(QTest::currentDataTag());
    const Run run = diagnose(scenario, findScenario(scenario).value().symptom);
    QCOMPARE(nameOf(run.state.status), "awaiting_approval");
    QCOMPARE(stepsOf(run), steps);
    QVERIFY(!run.state.diagnosis.findings.first().runbooks.isEmpty());
    QCOMPARE(nameOf(diagnose(scenario, {}, run.target.demoState).state.status), "awaiting_approval");

    const Result<Run> applied = decide(run, approval());
    VERIFY_OK(applied);
    QCOMPARE(nameOf(applied->state.status), "resolved");
    QCOMPARE(nameOf(diagnose(scenario, {}, applied->target.demoState).state.status), "healthy");
}

void TestRuns::walksTheGraphToTheGateAndOn()
{
    test::EventLog first;
    const Run run = runner().diagnose({.demo = "oomkilled"}, {}, {}, first.context().sink, {});
    QCOMPARE(
        outline(first),
        "orchestrator{ plan_todo diagnosis_supervisor diagnosis_supervisor{ plan_inspection cluster_inspector "
        "rag_agent "
        "check_rag_confidence web_search_agent:skipped (confident) synthesise self_validate }done "
        "check_diagnosis_quality (has a remedy) "
        "patch_supervisor patch_supervisor{ plan_patch (previewed) self_validate hitl_gate ?hitl_gate }paused }paused");
    test::EventLog second;
    VERIFY_OK(runner().decide(run.id, approval(), second.context().sink, {}));
    QCOMPARE(outline(second),
             "orchestrator{ patch_supervisor{ (approve) verify_approval (unchanged) patch_executor request_validation "
             "patch_validator assess_outcome (done) }done report }done");
}

void TestRuns::everyNodeLiesOnAPathToTheFinish()
{
    QCOMPARE(hierarchy(agentGraph()), "orchestrator(diagnosis_supervisor(cluster_inspector rag_agent web_search_agent) "
                                      "patch_supervisor(patch_executor patch_validator))");
    QCOMPARE(deadEnds(agentGraph()), QStringList());
}

void TestRuns::retriesTwiceThenShowsTheGaps()
{
    const Json healed = decide(diagnose("oomkilled"), approval()).value().target.demoState;
    test::EventLog log;
    const Run run = runner().diagnose({.demo = "oomkilled", .demoState = healed}, {}, "cart shows the wrong totals",
                                      log.context().sink, {});
    QCOMPARE(nameOf(run.state.status), "cannot_diagnose");
    QCOMPARE(log.text().count("(retry) diagnosis_supervisor"), 2);
    VERIFY_CONTAINS(log.text(), "(retries used up) cannot_diagnose report");
    VERIFY_CONTAINS(run.state.diagnosis.gaps.join(u' '), "healthy pods do not disprove it");
}

void TestRuns::aWrongEditStaysBrokenAndGetsANextPlan()
{
    const Run run = diagnose("oomkilled");
    const Result<Run> edited = decide(run, editing(run, "256Mi", "150Mi"));
    VERIFY_OK(edited);
    VERIFY_CONTAINS(reportOf(*edited)["plan"]["steps"].at(0)["diff"].text(), "+            memory: 150Mi");
    QVERIFY(test::failedWith(decide(run, {Decision::Kind::Approve, reportOf(run)["plan"]["id"].text(), {}, {}}),
                             Error::Kind::Conflict));

    const Result<Run> applied = Runner({folder(), std::chrono::seconds(2)}).decide(run.id, approval(), record(), {});
    VERIFY_OK(applied);
    QCOMPARE(nameOf(applied->state.status), "awaiting_approval");
    VERIFY_CONTAINS(applied->state.diagnosis.findings.first().summary, "150Mi");
    QCOMPARE(nameOf(decide(run, approval()).value().state.status), "resolved");
}

void TestRuns::refusesAnEditAndKeepsThePlan_data()
{
    QTest::addColumn<QString>("from");
    QTest::addColumn<QString>("to");
    QTest::addColumn<QString>("message");
    QTest::newRow("invalid YAML") << "memory: 256Mi" << "memory: a: b" << "not valid YAML";
    QTest::newRow("the server refuses") << "memory: 256Mi" << "memory: lots" << "lots";
    QTest::newRow("another object") << "\n  name: cart\n" << "\n  name: storefront\n" << "cannot be changed";
    QTest::newRow("a credential") << "memory: 256Mi" << "memory: postgres://a:s3cr3t-value@db"
                                  << "looks like a credential";
    QTest::newRow("a masked value") << "memory: 256Mi" << QString("memory: " + Redactor::mask()) << "masked value";
}

void TestRuns::refusesAnEditAndKeepsThePlan()
{
    QFETCH(QString, from);
    QFETCH(QString, to);
    QFETCH(QString, message);
    const Run run = diagnose("oomkilled");
    const Decision edit = editing(run, from, to);
    const Result<Run> refused = decide(run, edit);
    VERIFY_CONTAINS(test::messageOf(refused), message);
    QCOMPARE(edit.proposed[0].split(u'\n').value(refused.error().line - 1).trimmed(), to.trimmed());
    QCOMPARE(reportOf(runner().load(run.id).value()), reportOf(run));
}

void TestRuns::writesNothingWhenTheObjectHasDrifted()
{
    const Run run = diagnose("oomkilled");
    tamper(run, {"Deployment", "shop", "cart"}, "spec.minReadySeconds", 1);

    const Run again = decide(run, approval()).value();
    QVERIFY(again.isAtGate());
    QVERIFY(again.state.journal.isEmpty());
    VERIFY_CONTAINS(again.state.notice, "changed after the preview");
    VERIFY_CONTAINS(again.state.review.value_or(patch::Review()).previews.value(0).live, "minReadySeconds: 1");
    QCOMPARE(nameOf(decide(run, approval()).value().state.status), "resolved");
}

void TestRuns::takesOneDecisionOnly()
{
    const Run run = diagnose("pending");
    {
        const auto held = store::RunStore::open(folder()).value()->lock(run.id);
        VERIFY_CONTAINS(test::messageOf(decide(run, approval())), "in use");
    }
    const Run rejected = decide(run, {}).value();
    QCOMPARE(nameOf(rejected.state.status), "rejected");
    QCOMPARE(mapped(rejected.state.todo, [](const TodoItem &item) { return nameOf(item.state); }).join(u' '),
             "done done skipped skipped skipped");
    VERIFY_CONTAINS(test::messageOf(decide(run, approval())), "no plan waiting");
}

void TestRuns::aReadOnlyRunCannotBeApplied()
{
    const Run run = runner().diagnose({.demo = "pending", .readOnly = true}, {}, {}, record(), {});
    QCOMPARE(reportOf(run)["plan"]["steps"].at(0)["check"], Json("read_only"));
    VERIFY_CONTAINS(test::messageOf(decide(run, approval())), "read-only");
}

void TestRuns::asksForASecretAndKeepsItNowhere()
{
    const QByteArray secret = "plum-Harbor-7731";
    const Run run = diagnose("missing-config");
    QCOMPARE(nameOf(run.state.status), "needs_input");
    QCOMPARE(nameOf(decide(run, approval()).value().state.status), "needs_input");
    VERIFY_CONTAINS(test::messageOf(decide(run, approval({{"pasword", "x"}}))), "It asks for: password");
    QCOMPARE(nameOf(decide(run, approval({{"password", QString::fromLatin1(secret)}})).value().state.status),
             "resolved");

    const QByteArray kept = everythingKept();
    QVERIFY(kept.contains("smtp-credentials"));
    QVERIFY(!kept.contains(secret) && !kept.contains(secret.toBase64()));
}

void TestRuns::stopsDuringValidationAndSaysWhatWasWritten()
{
    const Run run = diagnose("oomkilled");
    std::stop_source stop;
    const auto stopAtValidator = [&](const StatusEvent &event) {
        if (event.agent == "patch_validator" && event.text.startsWith("Healthy"))
            stop.request_stop();
    };
    const Run stopped =
        Runner({folder(), std::chrono::hours(1)}).decide(run.id, approval(), stopAtValidator, stop.get_token()).value();
    QCOMPARE(nameOf(stopped.state.status), "cancelled");
    VERIFY_CONTAINS(stopped.state.notice, "Applied: Patch Deployment/cart.");
}

PODWRIGHT_TEST(TestRuns)

} // namespace podwright::session

#include "TestRuns.moc"
