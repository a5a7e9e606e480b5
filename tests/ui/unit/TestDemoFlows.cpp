#include "api/Views.h"
#include "support/Suite.h"
#include "tests/ui/support/WindowDriver.h"
#include "ui/activity/Timeline.h"
#include "ui/review/StepCard.h"
#include "ui/review/YamlEditor.h"
#include "ui/widgets/Badge.h"
#include "ui/widgets/Banner.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTextBlock>

using namespace podwright;
using test::WindowDriver;
using ui::Mark;

class TestDemoFlows : public QObject
{
    Q_OBJECT

    const QString m_gate = "patch_supervisor/hitl_gate";
    QTemporaryDir m_home;

private slots:
    void initTestCase() { qputenv("KUBECONFIG", m_home.filePath("absent").toUtf8()); }

    void startsOnTheDemoAndRunsWithEveryAgentDimmed()
    {
        WindowDriver app;
        QCOMPARE(app.clusters(), "[Demo]");
        QCOMPARE(app.find<QComboBox>("scenario").currentText(), "crashloopbackoff");
        QVERIFY(app.find<QPlainTextEdit>("symptom").toPlainText().contains("payment-service"));
        QVERIFY(app.window().windowTitle().contains("Demo"));
        QVERIFY(app.find<ui::Banner>("banner").message().contains("no kubeconfig"));
        QVERIFY(!app.offers("stop") && app.click("run"));
        QCOMPARE(app.agent("cluster_inspector").depth, 2);
        QCOMPARE(app.agent("cluster_inspector").mark, Mark::Idle);
        QCOMPARE(app.agent(m_gate).kind, ui::AgentTree::Kind::Pause);
        QVERIFY(app.find<QWidget>("graph").isVisible() && !app.offers("approve"));
    }

    void runStopsAtTheGate()
    {
        WindowDriver app;
        QVERIFY(app.clickAndWait("run"));
        QCOMPARE(app.status(), "awaiting_approval");
        QCOMPARE(app.agent("cluster_inspector").mark, Mark::Done);
        QCOMPARE(app.agent(m_gate).mark, Mark::Waiting);
        QCOMPARE(app.agent("patch_executor").mark, Mark::Idle);
        QCOMPARE(app.changes(), "-  DB_HOST: paymnets-db\n+  DB_HOST: payments-db\n");
        QCOMPARE(app.page().findChildren<ui::StepCard *>().size(), 2);
        QVERIFY(app.allText().contains("The pod is evicted"));
        QVERIFY(app.diagnosisText().contains("Evidence"));
        QVERIFY(app.find<ui::Timeline>("timeline").toPlainText().contains(" ms"));

        auto &approve = app.find<QPushButton>("approve");
        QCOMPARE(approve.accessibleName(), "Apply 2 changes to Demo: crashloopbackoff");
        approve.setFocus();
        QTest::keyClick(&approve, Qt::Key_Return);
        QTest::mouseDClick(&approve, Qt::LeftButton);
        QVERIFY(!app.isBusy());
    }

    void editApproveAndReset()
    {
        WindowDriver app;
        QVERIFY(app.clickAndWait("run"));
        QVERIFY(app.edit("payments-db", "payments-db.shop.svc"));
        QCOMPARE(app.changes(), "-  DB_HOST: paymnets-db\n+  DB_HOST: payments-db.shop.svc\n");
        QCOMPARE(app.agent(m_gate).visits.size(), 2);

        QVERIFY(app.clickAndWait("approve"));
        QCOMPARE(app.status(), "resolved");
        QCOMPARE(app.find<ui::Badge>("status").mark(), Mark::Done);
        QCOMPARE(app.agent("patch_validator").mark, Mark::Done);
        QVERIFY(app.allText().contains("Applied"));
        QVERIFY(!app.offers("approve"));
        for (const ui::Badge *item : app.find<QWidget>("todo").findChildren<ui::Badge *>())
            QCOMPARE(item->mark(), Mark::Done);

        app.describe({});
        QVERIFY(app.clickAndWait("run"));
        QCOMPARE(app.status(), "healthy");

        QVERIFY(app.click("reset"));
        QCOMPARE(app.status(), "none");
        QVERIFY(app.clickAndWait("run"));
        QCOMPARE(app.status(), "awaiting_approval");
    }

    void wrongEditStaysBroken()
    {
        WindowDriver app;
        QVERIFY(app.clickAndWait("run"));
        QVERIFY(app.edit("payments-db", "payment-db"));
        QVERIFY(app.clickAndWait("approve"));
        QVERIFY(app.status() != "resolved");
        QVERIFY(app.find<ui::Badge>("status").mark() != Mark::Done);
        QVERIFY(app.clickAndWait("run"));
        QVERIFY2(app.changes().startsWith("-  DB_HOST: payment-db\n"), qPrintable(app.changes()));
    }

    void invalidYamlIsKeptAndMarked()
    {
        WindowDriver app;
        QVERIFY(app.clickAndWait("run"));
        QVERIFY(app.edit("payments-db", "a: b: c"));
        auto &editor = app.find<ui::YamlEditor>("yamlEditor");
        QVERIFY(editor.isVisible());
        QVERIFY(!app.find<ui::Banner>("refusal").message().isEmpty());
        QCOMPARE(editor.document()->findBlockByNumber(editor.markedLine() - 1).text(), "  DB_HOST: a: b: c");
        QCOMPARE(app.agent(m_gate).mark, Mark::Waiting);
        QVERIFY(!app.offers("approve"));

        QVERIFY(app.click("discardEdit"));
        QVERIFY(app.clickAndWait("approve"));
        QCOMPARE(app.status(), "resolved");
    }

    void refusedEditIsKeptAndMarked()
    {
        WindowDriver app({.demo = "oomkilled"});
        QVERIFY(app.clickAndWait("run"));
        QVERIFY(app.edit("memory: 64Mi", "memory: 64Gi"));
        auto &editor = app.find<ui::YamlEditor>("yamlEditor");
        QVERIFY(editor.isVisible());
        QVERIFY(app.find<ui::Banner>("refusal").message().contains("limit"));
        QCOMPARE(editor.document()->findBlockByNumber(editor.markedLine() - 1).text().trimmed(), "memory: 64Gi");
        QVERIFY(!app.offers("approve"));

        QVERIFY(app.edit("memory: 64Gi", "memory: 96Mi"));
        QVERIFY(app.changes().contains("memory: 96Mi"));
        QVERIFY(app.offers("approve"));
    }

    void droppedStepIsPreviewedAgainAndNeverWritten()
    {
        WindowDriver app;
        QVERIFY(app.clickAndWait("run"));
        QVERIFY(app.waitUntilOffered("drop:2") && app.click("drop:2"));
        QVERIFY(!app.offers("approve") && !app.offers("drop:1"));
        QVERIFY(app.waitForEngine());
        QCOMPARE(app.find<QPushButton>("approve").accessibleName(), "Apply 1 change to Demo: crashloopbackoff");
        QVERIFY(!app.page().findChild<QWidget *>("drop:1"));

        QVERIFY(app.clickAndWait("approve"));
        const patch::Journal journal = app.run()->record->run.state.journal;
        QCOMPARE(journal.size(), 1);
        QCOMPARE(patch::titleOf(journal.first().step), "apply_patch ConfigMap/payment-config");
    }

    void rejectChangesNothing()
    {
        WindowDriver app;
        QVERIFY(app.clickAndWait("run"));
        const QString offered = app.changes();
        QVERIFY(app.click("reject") && app.clickAndWait("confirmReject"));
        QCOMPARE(app.status(), "rejected");
        QCOMPARE(app.agent("patch_executor").mark, Mark::Idle);
        QVERIFY(!app.offers("approve"));
        QVERIFY(app.clickAndWait("run"));
        QCOMPARE(app.changes(), offered);
    }

    void secretValueIsAskedForAndNeverShown()
    {
        const QString secret = "plum-orchard-41";
        WindowDriver app;
        app.find<QComboBox>("scenario").setCurrentText("missing-config");
        QVERIFY(app.clickAndWait("run"));
        QCOMPARE(app.status(), "needs_input");
        QVERIFY(!app.offers("approve"));

        auto *field = app.find<QWidget>("inputs").findChild<QLineEdit *>();
        QCOMPARE(field->echoMode(), QLineEdit::Password);
        QTest::keyClicks(field, secret);
        QVERIFY(!app.offers("approve"));
        QTRY_VERIFY_WITH_TIMEOUT(app.offers("approve"), 60'000);
        QVERIFY(app.allText().contains("Dry run passed"));
        field->clear();
        QVERIFY(!app.offers("approve"));
        QTest::keyClicks(field, secret);

        QVERIFY(app.clickAndWait("approve"));
        QCOMPARE(app.status(), "resolved");
        for (const QString &form : {secret, QString::fromLatin1(secret.toUtf8().toBase64())})
            QVERIFY(!app.allText().contains(form));
        QVERIFY(!app.find<QWidget>("inputs").findChild<QLineEdit *>());
    }

    void stopEndsAValidation()
    {
        WindowDriver app({}, std::chrono::hours(1));
        QVERIFY(app.clickAndWait("run"));
        QVERIFY(app.click("approve"));
        QTRY_COMPARE_WITH_TIMEOUT(app.agent("patch_validator").mark, Mark::Running, 60'000);
        QVERIFY(!app.offers("lookAgain") && !app.offers("approve"));
        QVERIFY(app.clickAndWait("stop"));
        QCOMPARE(app.status(), "cancelled");
        QCOMPARE(app.agent("patch_validator").mark, Mark::Stopped);
        QVERIFY(app.allText().contains("Applied"));
        QVERIFY(app.offers("run"));
    }

    void unknownNamespaceIsReported()
    {
        WindowDriver app({.ns = "nowhere", .demo = "oomkilled"});
        QVERIFY(app.clickAndWait("run"));
        QCOMPARE(app.status(), "failed");
        QVERIFY(app.find<QLabel>("statusText").text().contains("nowhere"));
    }

    void allNamespacesCanBeChosen()
    {
        WindowDriver app({.demo = "oomkilled"});
        auto &picker = app.find<QComboBox>("namespace");
        QTRY_VERIFY_WITH_TIMEOUT(picker.findText("shop") > 0, 60'000);
        QCOMPARE(picker.currentText(), "shop");
        picker.setCurrentIndex(0);
        QVERIFY(app.clickAndWait("run"));
        QCOMPARE(app.status(), "awaiting_approval");
        QCOMPARE(app.run()->ns, "");
    }
};

PODWRIGHT_TEST(TestDemoFlows)
#include "TestDemoFlows.moc"
