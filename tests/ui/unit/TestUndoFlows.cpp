#include "api/Views.h"
#include "podwright/Text.h"
#include "support/Checks.h"
#include "support/Suite.h"
#include "tests/ui/support/WindowDriver.h"
#include "ui/widgets/Banner.h"

#include <QLabel>
#include <QPushButton>

using namespace podwright;
using plan::Edit;
using test::Home;
using test::WindowDriver;

class TestUndoFlows : public QObject
{
    Q_OBJECT

    const ObjectRef m_config{"ConfigMap", "shop", "payment-config"};
    QTemporaryDir m_folder;

    QString setting(const session::Run &run, const QString &key) const
    {
        const auto isConfig = [this](const kube::Object &object) { return object.ref() == m_config; };
        return filtered(test::demoObjects(run, "ConfigMap"), isConfig).first()["data"][key].text();
    }

    /// A plan at the gate that takes a healthy payment-service down.
    void stageHarm(const Home &home) const
    {
        const Home quick;
        const session::Run repaired = quick.approve(quick.diagnose("crashloopbackoff"));
        session::Run run = home.diagnose("crashloopbackoff");
        run.target = repaired.target;
        patch::PatchPlan plan = run.state.review->plan;
        plan.steps[0].edits = {Edit::set(FieldPath::of("data.DB_HOST"), "nowhere")};
        for (const kube::Object &pod : test::demoObjects(run, "Pod")) {
            if (pod.name().startsWith("payment-service"))
                plan.steps[1].target = pod.ref();
        }
        home.replan(run, plan);
    }

private slots:
    void initTestCase() { qputenv("KUBECONFIG", m_folder.filePath("absent").toUtf8()); }

    void undoIsPreviewedAndCanBeCancelled()
    {
        WindowDriver app;
        QVERIFY(app.clickAndWait("run"));
        QVERIFY(!app.offers("undo"));
        const QString applied = app.changes();
        QVERIFY(app.clickAndWait("approve"));
        QVERIFY(app.clickAndWait("undo"));
        QCOMPARE(app.changes(), "-  DB_HOST: payments-db\n+  DB_HOST: paymnets-db\n");
        QVERIFY(!app.offers("edit") && !app.offers("reject") && !app.page().findChild<QWidget *>("drop:1"));

        QVERIFY(app.click("cancelUndo"));
        QCOMPARE(app.headline(), "Resolved");
        QCOMPARE(app.changes(), applied);
        QVERIFY(!app.offers("approve"));

        QVERIFY(app.clickAndWait("undo"));
        QVERIFY(app.clickAndWait("approve"));
        QCOMPARE(app.headline(), "Undone");
        QCOMPARE(setting(app.run()->record->run, "DB_HOST"), "paymnets-db");
        VERIFY_CONTAINS(test::visibleText(app.find<QWidget>("step")), "Undone");
        QVERIFY(!app.offers("undo") && !app.offers("approve"));
    }

    void undoIsOfferedBesideTheNextPlan()
    {
        WindowDriver app;
        QVERIFY(app.clickAndWait("run"));
        QVERIFY(app.edit("payments-db", "payment-db"));
        QVERIFY(app.clickAndWait("approve"));
        QVERIFY(app.run()->isAtGate);
        QVERIFY(app.clickAndWait("undo"));
        QVERIFY(app.click("cancelUndo"));
        QVERIFY(app.offers("approve") && app.offers("edit"));
        QVERIFY(app.clickAndWait("undo"));
        QVERIFY(app.clickAndWait("approve"));
        QCOMPARE(app.status(), "undone");
        QCOMPARE(setting(app.run()->record->run, "DB_HOST"), "paymnets-db");
    }

    void outdatedUndoIsPreviewedAgain()
    {
        const Home home;
        const session::Run run = home.approve(home.diagnose("crashloopbackoff"));
        WindowDriver app(home.options());
        QVERIFY(app.openFromHistory(0));
        QVERIFY(app.clickAndWait("undo"));
        home.meddle(run.id, m_config, "/data/LOG_LEVEL", "debug");
        QVERIFY(app.clickAndWait("approve"));
        QCOMPARE(app.headline(), "Undo awaiting approval");
        QVERIFY(!app.find<ui::Banner>("refusal").message().isEmpty());
        QCOMPARE(setting(home.load(run.id), "DB_HOST"), "payments-db");

        QVERIFY(app.clickAndWait("approve"));
        QCOMPARE(app.status(), "undone");
        QCOMPARE(setting(home.load(run.id), "LOG_LEVEL"), "debug");
    }

    void partialUndoSaysWhatStaysAndKeepsItsReminder()
    {
        const Home home;
        session::Run run = home.diagnose("crashloopbackoff");
        const ObjectRef service{"Service", "shop", "payments-db"};
        patch::PatchPlan plan = run.state.review->plan;
        plan.steps.prepend({.target = service,
                            .edits = {Edit::set(FieldPath::of("metadata.labels.sync"), "paused")},
                            .reminder = "Resume the sync."});
        run = home.approve(home.replan(run, plan));
        home.meddle(run.id, service, "/metadata/labels/sync", "manual");
        WindowDriver app(home.options());
        QVERIFY(app.openFromHistory(0));
        VERIFY_CONTAINS(test::visibleText(app.find<QWidget>("reminders")), "Resume the sync.");

        QVERIFY(app.clickAndWait("undo"));
        VERIFY_CONTAINS(test::visibleText(app.find<QWidget>("leftOut")), "Service/payments-db");
        VERIFY_CONTAINS(app.find<QPushButton>("approve").text(), "Undo in part");
        QVERIFY(app.clickAndWait("approve"));
        QCOMPARE(app.status(), "not_resolved");
        QCOMPARE(setting(home.load(run.id), "DB_HOST"), "paymnets-db");
        VERIFY_CONTAINS(test::visibleText(app.find<QWidget>("reminders")), "Resume the sync.");
    }

    void harmIsUndoneAfterTheCountdown()
    {
        const Home home;
        stageHarm(home);
        EngineOptions options = home.options();
        options.undoCountdown = std::chrono::seconds(2);
        WindowDriver app(options);
        QVERIFY(app.openFromHistory(0));
        QVERIFY(app.click("approve"));
        QTRY_COMPARE_WITH_TIMEOUT(app.headline(), "Undoing in 1 s", 60'000);
        QVERIFY(app.waitForEngine());
        QCOMPARE(app.status(), "undone");
        QVERIFY(!app.offers("keep"));
        QCOMPARE(setting(app.run()->record->run, "DB_HOST"), "payments-db");
    }

    void keepCancelsTheCountdown()
    {
        const Home home;
        stageHarm(home);
        EngineOptions options = home.options();
        options.undoCountdown = std::chrono::hours(1);
        WindowDriver app(options);
        QVERIFY(app.openFromHistory(0));
        QVERIFY(app.click("approve"));
        QTRY_VERIFY_WITH_TIMEOUT(app.offers("keep"), 60'000);
        VERIFY_CONTAINS(app.find<QLabel>("statusText").text(), "did harm");
        QVERIFY(app.clickAndWait("keep"));
        QCOMPARE(app.status(), "not_resolved");
        QCOMPARE(setting(app.run()->record->run, "DB_HOST"), "nowhere");
        QVERIFY(app.offers("undo") && !app.offers("keep"));
    }
};

PODWRIGHT_TEST(TestUndoFlows)
#include "TestUndoFlows.moc"
