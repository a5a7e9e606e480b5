#include "DemoRuns.h"
#include "plan/Remedies.h"
#include "session/report/Report.h"
#include "store/RunStore.h"
#include "support/Checks.h"
#include "support/EventLog.h"
#include "support/Suite.h"

namespace podwright::session {

// What follows a write, on the demo cluster. tests/cluster/safety does the same with a real server and real faults.
class TestUndo : public QObject, DemoRuns
{
    Q_OBJECT

private slots:
    void init() { reset(); }
    void takesBackTwoPlansAsOneStep();
    void refusesAChangedFieldAndKeepsAChangedNeighbour();
    void noticesThatSomeoneHasPutItBack();
    void deletesWhatItCreated();
    void dropsAStep();
    void theNextPlanTakesBackWhatDidNotHelp_data();
    void theNextPlanTakesBackWhatDidNotHelp();
    void aRollbackSaysWhatIsNotLive();
    void stopBetweenStepsOffersFinishAndUndo_data();
    void stopBetweenStepsOffersFinishAndUndo();
    void aProtectedContextNeedsItsName();
    void opensRunsOfFormat1();

private:
    const ObjectRef m_cart{"Deployment", "shop", "cart"};
    const QString m_limit = "spec.template.spec.containers[0].resources.limits.memory";
};

void TestUndo::takesBackTwoPlansAsOneStep()
{
    const Run run = diagnose("oomkilled");
    const Json original = field(run, m_cart, "spec");
    VERIFY_OK(decide(run, editing(run, "256Mi", "150Mi")));
    QVERIFY(Runner({folder(), std::chrono::seconds(2)}).decide(run.id, approval(), record(), {}).value().isAtGate());
    QCOMPARE(decide(run, approval()).value().state.journal.size(), 2);

    const patch::Review undo = runner().previewUndo(run.id, {}).value();
    QCOMPARE(undo.plan.steps.size(), 1);
    QVERIFY(test::failedWith(decide(run, {Decision::Kind::Undo, "another"}), Error::Kind::Conflict));
    test::EventLog log;
    const Run undone = runner().decide(run.id, {Decision::Kind::Undo, undo.id}, log.context().sink, {}).value();
    VERIFY_CONTAINS(log.text(), "(undo) verify_undo patch_executor");
    QCOMPARE(nameOf(undone.state.status), "undone");
    QCOMPARE(field(run, m_cart, "spec"), original);
    VERIFY_CONTAINS(test::messageOf(decide(run, {Decision::Kind::Undo})), "nothing to undo");
}

void TestUndo::refusesAChangedFieldAndKeepsAChangedNeighbour()
{
    const Run run = diagnose("oomkilled");
    const Json original = field(run, m_cart, m_limit);
    VERIFY_OK(decide(run, approval()));
    tamper(run, m_cart, "spec.minReadySeconds", 4);
    tamper(run, m_cart, m_limit, "1Gi");
    VERIFY_CONTAINS(test::messageOf(decide(run, {Decision::Kind::Undo})), "Someone has since changed");
    QCOMPARE(field(run, m_cart, m_limit), Json("1Gi"));

    tamper(run, m_cart, m_limit, "256Mi");
    VERIFY_OK(decide(run, {Decision::Kind::Undo}));
    QCOMPARE(field(run, m_cart, m_limit), original);
    QCOMPARE(field(run, m_cart, "spec.minReadySeconds"), Json(4));
}

void TestUndo::noticesThatSomeoneHasPutItBack()
{
    const Run run = diagnose("oomkilled");
    const Json original = field(run, m_cart, m_limit);
    QVERIFY(decide(run, approval()).value().canUndo());
    tamper(run, m_cart, m_limit, original);
    VERIFY_CONTAINS(test::messageOf(runner().previewUndo(run.id, {})), "already put its changes back");
    QVERIFY(!runner().load(run.id).value().canUndo());
}

void TestUndo::deletesWhatItCreated()
{
    const ObjectRef secret{"Secret", "shop", "smtp-credentials"};
    const Run run = diagnose("missing-config");
    VERIFY_OK(decide(run, approval({{"password", "plum-Harbor-7731"}})));
    QVERIFY(field(run, secret, "data"));
    VERIFY_OK(decide(run, {Decision::Kind::Undo}));
    QVERIFY(!field(run, secret, "data"));
}

void TestUndo::dropsAStep()
{
    const Run run = diagnose("crashloopbackoff");
    VERIFY_CONTAINS(test::messageOf(decide(run, {.kind = Decision::Kind::Edit, .dropped = {0, 1}})), "needs a step");
    VERIFY_CONTAINS(test::messageOf(decide(run, {.kind = Decision::Kind::Edit, .dropped = {2}})), "no step 3");
    QCOMPARE(stepsOf(decide(run, {.kind = Decision::Kind::Edit, .dropped = {1}}).value()),
             "apply_patch ConfigMap/payment-config");
}

void TestUndo::theNextPlanTakesBackWhatDidNotHelp_data()
{
    QTest::addColumn<QString>("kind");
    QTest::addColumn<QString>("name");
    QTest::addColumn<QString>("path");
    QTest::addColumn<QString>("first");
    QTest::newRow("another object") << "Service" << "payment-service" << "metadata.labels.app"
                                    << "apply_patch Service/payment-service, ";
    QTest::newRow("the same object") << "ConfigMap" << "payment-config" << "data.LOG_LEVEL" << "";
}

void TestUndo::theNextPlanTakesBackWhatDidNotHelp()
{
    QFETCH(QString, kind);
    QFETCH(QString, name);
    QFETCH(QString, path);
    QFETCH(QString, first);
    const ObjectRef guessed{kind, "shop", name};
    Run run = diagnose("crashloopbackoff");
    const Json original = field(run, guessed, path);
    run.state.diagnosis.findings.first().remedies.prepend(
        diagnosis::patchObject(guessed, {plan::Edit::set(FieldPath::of(path), "guess")}, "A guess."));
    VERIFY_OK(store::RunStore::open(folder()).value()->save(run.id, toJson(run)));
    // Planned again, the guess comes first. The rejection is then forgotten.
    run = decide(run, {.kind = Decision::Kind::Reject, .text = "Try the guess."}).value();
    run.state.rejections.clear();
    VERIFY_OK(store::RunStore::open(folder()).value()->save(run.id, toJson(run)));

    const Run next = decide(run, approval()).value();
    QCOMPARE(field(run, guessed, path), Json("guess"));
    QCOMPARE(stepsOf(next), first + "apply_patch ConfigMap/payment-config, restart_pod Deployment/payment-service");
    VERIFY_CONTAINS(next.state.notice, "takes it back first");
    QCOMPARE(nameOf(decide(run, approval()).value().state.status), "resolved");
    QCOMPARE(field(run, guessed, path), original);
    QCOMPARE(nameOf(decide(run, {Decision::Kind::Undo}).value().state.status), "undone");
    QCOMPARE(field(run, guessed, path), original);
}

void TestUndo::aRollbackSaysWhatIsNotLive()
{
    const Run run = diagnose("imagepullbackoff");
    VERIFY_CONTAINS(reportOf(decide(run, approval()).value())["reminders"].at(0).text(),
                    "the change to image in Deployment/catalog if you need it. This repair takes it back, so that "
                    "change is no longer live.");
    QVERIFY(reportOf(decide(run, {Decision::Kind::Undo}).value())["reminders"].isEmpty());
    QVERIFY(reportOf(decide(diagnose("crashloopbackoff"), approval()).value())["reminders"].isEmpty());
}

void TestUndo::stopBetweenStepsOffersFinishAndUndo_data()
{
    QTest::addColumn<int>("kind");
    QTest::addColumn<QString>("host");
    QTest::addColumn<int>("writes");
    QTest::newRow("resolved") << int(Decision::Kind::Approve) << "payments-db" << 2;
    QTest::newRow("undone") << int(Decision::Kind::Undo) << "paymnets-db" << 2;
    QTest::newRow("rejected") << int(Decision::Kind::Reject) << "payments-db" << 1;
}

void TestUndo::stopBetweenStepsOffersFinishAndUndo()
{
    QFETCH(int, kind);
    QFETCH(QString, host);
    QFETCH(int, writes);
    const Run run = diagnose("crashloopbackoff");
    std::stop_source stop;
    const auto stopAfterOneWrite = [&](const StatusEvent &event) {
        if (event.type == StatusEvent::Type::ToolResult)
            stop.request_stop();
    };
    const Run stopped = runner().decide(run.id, approval(), stopAfterOneWrite, stop.get_token()).value();
    QCOMPARE(reportOf(stopped)["interruption"],
             test::fromYaml("{undoing: false, applied: [apply_patch ConfigMap/payment-config], uncertain: [], "
                            "remaining: [restart_pod Deployment/payment-service]}"));
    QCOMPARE(runner().interrupted().value().size(), 1);

    const Run ended = decide(run, {Decision::Kind(kind)}).value();
    QCOMPARE(nameOf(ended.state.status), QString::fromLatin1(QTest::currentDataTag()));
    QCOMPARE(ended.state.journal.size(), writes);
    QCOMPARE(field(run, {"ConfigMap", "shop", "payment-config"}, "data.DB_HOST"), Json(host));
    QVERIFY(runner().interrupted().value().isEmpty());
}

void TestUndo::aProtectedContextNeedsItsName()
{
    const Run run = diagnose("pending");
    writeSettings("contexts: {'Demo: pending': {protected: true}}");
    for (const Decision::Kind kind : {Decision::Kind::Approve, Decision::Kind::Undo}) {
        QVERIFY(test::failedWith(decide(run, {kind}), Error::Kind::Unconfirmed));
        QVERIFY(test::failedWith(decide(run, {.kind = kind, .confirmedContext = "Demo"}), Error::Kind::Unconfirmed));
        VERIFY_OK(decide(run, {.kind = kind, .confirmedContext = "Demo: pending"}));
    }
}

void TestUndo::opensRunsOfFormat1()
{
    QFile file(QStringLiteral(STORED_FOLDER "/runs-v1.jsonl"));
    QVERIFY(file.open(QIODevice::ReadOnly));
    QList<Run> runs;
    while (!file.atEnd()) {
        const Json record = Json::parse(file.readLine()).value();
        VERIFY_OK(store::RunStore::open(folder()).value()->save(record["id"].text(), record));
        runs << runner().load(record["id"].text()).value();
        // Nothing that it held is lost or changed.
        const Json reread = toJson(runs.last());
        for (const FieldChange &change : changedFields(record.without("version"), reread))
            QVERIFY2(!change.before, qPrintable(change.path.toString()));
    }
    QCOMPARE(runs.size(), 2);
    QCOMPARE(nameOf(decide(runs[0], approval()).value().state.status), "resolved");
    VERIFY_CONTAINS(test::messageOf(decide(runs[1], {Decision::Kind::Undo})), "kept no undo");
}

PODWRIGHT_TEST(TestUndo)

} // namespace podwright::session

#include "TestUndo.moc"
