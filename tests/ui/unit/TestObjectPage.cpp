#include "support/Checks.h"
#include "support/Suite.h"
#include "tests/ui/support/Surroundings.h"
#include "tests/ui/support/WindowDriver.h"
#include "ui/review/YamlEditor.h"
#include "ui/widgets/Banner.h"

#include <QCheckBox>
#include <QLabel>
#include <QSpinBox>
#include <QTabWidget>
#include <QTableView>
#include <QTextEdit>
#include <QTreeWidget>

using namespace podwright;
using namespace podwright::test;

class TestObjectPage : public QObject
{
    Q_OBJECT

    static constexpr int patience = 60'000;
    QTemporaryDir m_folder;

    static bool openByName(WindowDriver &app, const QString &name)
    {
        app.window().findChild<QAction *>("objectAction")->trigger();
        app.type("objectFilter", name);
        return app.activateRow("objects", 0) && app.waitUntilOffered("action-edit");
    }

private slots:
    void initTestCase() { qputenv("KUBECONFIG", m_folder.filePath("absent").toUtf8()); }

    void aRowOpensItsLogsGroupedAndThenRaw()
    {
        WindowDriver app({.demo = "ready-but-failing"});
        QVERIFY(app.activateRow("workloads", 0));
        QCOMPARE(app.find<QLabel>("objectTitle").text(), "Deployment/checkout");
        QTRY_VERIFY_WITH_TIMEOUT(
            app.find<QTextEdit>("objectSummary").toPlainText().startsWith("Problem: Deployment/checkout"), patience);
        QTRY_VERIFY_WITH_TIMEOUT(app.column("logGroups", 1).contains("POST /orders → 500"), patience);
        VERIFY_CONTAINS(app.column("logGroups", 1).first(), "ERROR cannot book the payment");
        QCOMPARE(app.column("logGroups", 4).first(), "2");
        app.photograph("logs");
        QVERIFY(app.activateRow("logGroups", 0));
        QVERIFY(app.find<QTableView>("logLines").isVisible() && !app.find<QCheckBox>("followLog").isChecked());
        VERIFY_CONTAINS(app.find<QPlainTextEdit>("logRecord").toPlainText(), "cannot book");
        app.type("logSearch", "listening");
        QCOMPARE(app.column("logLines", 2), QStringList(2, "INFO listening on :8080"));
        QVERIFY(app.click("back") && app.find<QTableView>("workloads").isVisible());
    }

    void whatNeverRanOpensOnItsEvents()
    {
        WindowDriver app({.demo = "imagepullbackoff"});
        QVERIFY(app.activateRow("workloads", 0));
        QVERIFY(app.find<QTableView>("events").isVisible());
        QTRY_VERIFY_WITH_TIMEOUT(app.column("events", 0).contains("Failed"), patience);
        app.find<QTabWidget>("objectTabs").setCurrentIndex(int(ui::ObjectTab::Pods));
        QCOMPARE(app.column("pods", 0).first(), "No image");
        QVERIFY(app.activateRow("pods", 0));
        QVERIFY(app.find<QLabel>("objectTitle").text().startsWith("Pod/"));
    }

    void aNameInTheCauseAndAPieceOfEvidenceLeadToTheirObjects()
    {
        WindowDriver app;
        QVERIFY(app.clickAndWait("run"));
        const QString incident = app.run()->incident;
        QVERIFY(clickWords(app.find<QTextEdit>("evidence"), "log of Pod/"));
        QVERIFY(app.waitUntilOffered("openEvidence") && app.click("openEvidence"));
        QCOMPARE(app.find<QLabel>("objectTitle").text(), "Deployment/payment-service");
        QVERIFY(app.offers("rawLog") && app.click("back"));
        QVERIFY(clickWords(app.find<QTextEdit>("cause"), "ConfigMap/payment-config"));
        QTRY_VERIFY_WITH_TIMEOUT(app.offers("action-edit"), patience);
        VERIFY_CONTAINS(app.find<ui::YamlEditor>("objectYaml").text(), "DB_HOST: paymnets-db");
        QVERIFY(clickWords(app.find<QTextEdit>("objectSummary"), "Deployment/payment-service"));
        QVERIFY(app.waitUntilOffered("action-restart") && app.clickAndWait("action-restart"));
        QCOMPARE(app.run()->incident, incident);
    }

    void aChangeIsRevertedFromTheList()
    {
        WindowDriver app({.demo = "ready-but-failing"});
        app.choose("pages", 1);
        QVERIFY(app.waitUntilOffered("revert"));
        const QTreeWidgetItem *field = app.find<QTreeWidget>("changedFields").topLevelItem(0);
        QCOMPARE(QStringList({field->text(1), field->text(2)}), QStringList({"9000", "9090"}));
        app.photograph("changes");
        QVERIFY(app.clickAndWait("revert"));
        QCOMPARE(app.status(), "awaiting_approval");
        QCOMPARE(app.changes().simplified(), "- value: \"9090\" + value: \"9000\"");
        QVERIFY(app.clickAndWait("approve"));
        QCOMPARE(app.status(), "resolved");
        QVERIFY(!app.offers("openCommit")); // The demo has no repository.
    }

    void aProblemIsSilencedAndStaysListed()
    {
        WindowDriver app({.demo = "pending"});
        QVERIFY(app.waitUntilOffered("silenceProblem") && app.clickAndWait("silenceProblem"));
        VERIFY_CONTAINS(app.changes(), "podwright/silence: ");
        QVERIFY(app.clickAndWait("approve"));
        VERIFY_CONTAINS(app.allText(), "The finding is silenced.");
        app.choose("pages", 0);
        QTRY_VERIFY(app.find<QLabel>("problemNotes").text().startsWith("Silenced: "));
    }

    void aWorkloadIsScaledAfterARefusal()
    {
        WindowDriver app({.demo = "service-unreachable"});
        QVERIFY(app.activateRow("workloads", 0) && app.waitUntilOffered("action-scale"));
        QVERIFY(!app.offers("action-stop") && !app.offers("action-rollback"));
        QVERIFY(app.clickAndWait("action-scale"));
        VERIFY_CONTAINS(app.find<ui::Banner>("actionRefusal").message(), "already");
        QCOMPARE(app.status(), "none");
        app.find<QSpinBox>("actionReplicas").setValue(7);
        QVERIFY(app.clickAndWait("action-scale"));
        VERIFY_CONTAINS(app.changes(), "+  replicas: 7\n");
        VERIFY_CONTAINS(app.allText(), "You asked to scale Deployment/");
    }

    void aRefusedEditKeepsItsTextAndMarksItsLine()
    {
        WindowDriver app;
        QVERIFY(openByName(app, "configmap/pay"));
        QVERIFY(app.click("action-edit") && app.waitUntilOffered("previewObjectEdit"));
        auto &editor = app.find<ui::YamlEditor>("objectYaml");
        const QString edited = editor.text().replace("paymnets-db", "payments-db");
        editor.load("a: b: c\n" + edited);
        QVERIFY(app.clickAndWait("previewObjectEdit"));
        QCOMPARE(editor.markedLine(), 1);
        QVERIFY(editor.text().endsWith(edited));
        editor.load(edited);
        // A look at something else does not cost the edit.
        app.choose("pages", 0);
        QVERIFY(app.activateRow("workloads", 0) && openByName(app, "configmap/pay"));
        QVERIFY(app.clickAndWait("previewObjectEdit"));
        QCOMPARE(app.changes(), "-  DB_HOST: paymnets-db\n+  DB_HOST: payments-db\n");
        QVERIFY(app.clickAndWait("approve"));
        QCOMPARE(app.status(), "resolved");
    }
};

PODWRIGHT_TEST(TestObjectPage)
#include "TestObjectPage.moc"
