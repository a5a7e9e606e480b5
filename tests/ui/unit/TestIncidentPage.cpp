#include "support/Checks.h"
#include "support/Suite.h"
#include "tests/ui/support/Surroundings.h"
#include "tests/ui/support/WindowDriver.h"
#include "ui/activity/Timeline.h"
#include "ui/review/DiffView.h"
#include "ui/review/YamlEditor.h"
#include "ui/widgets/Badge.h"
#include "ui/widgets/Banner.h"

#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextEdit>

using namespace podwright;
using namespace podwright::test;

class TestIncidentPage : public QObject
{
    Q_OBJECT

    static constexpr int patience = 60'000;
    QTemporaryDir m_folder;

    /// How each stands.
    static QStringList listed(const WindowDriver &app)
    {
        const auto &list = app.find<QListWidget>("incidents");
        QStringList standings;
        for (int row = 0; row < list.count(); ++row)
            standings << list.item(row)->text().section(u'\n', 1, 1);
        return standings;
    }

    static QString timelineOf(const WindowDriver &app) { return app.find<ui::Timeline>("timeline").toPlainText(); }

private slots:
    void initTestCase() { qputenv("KUBECONFIG", m_folder.filePath("absent").toUtf8()); }

    void readsInOrderAndOffersApplyOnlyOnceTheFixWasSeen()
    {
        WindowDriver app({.demo = "ready-but-failing"});
        QVERIFY(app.click("run") && app.waitUntilOffered("showFix"));
        QTRY_VERIFY_WITH_TIMEOUT(app.find<QWidget>("chart").accessibleDescription().contains("Errors: "), patience);
        QVERIFY(!app.offers("approve"));
        QScrollBar *bar = app.find<QScrollArea>("sheet").verticalScrollBar();
        bar->setValue(app.find<QWidget>("review").parentWidget()->y());
        QVERIFY(app.waitUntilOffered("approve"));
        QCOMPARE(app.find<ui::Badge>("certainty").text(), "Cause confirmed");
        QVERIFY(app.clickAndWait("approve"));
        QTRY_VERIFY_WITH_TIMEOUT(app.find<ui::Badge>("aftermath").text().startsWith("Watching until"), patience);
        VERIFY_CONTAINS(app.find<QWidget>("chart").accessibleDescription(), "Patch Deployment/checkout");
        QCOMPARE(app.find<ui::Badge>("statusTarget").text(), "shop on Demo: ready-but-failing");
        QCOMPARE(app.find<QLabel>("elapsed").text(), "just now");
        const auto top = [&](const QString &name) {
            return app.find<QWidget>(name).mapTo(&app.window(), QPoint()).y();
        };
        const QList<int> tops = mapped(QStringList{"cause", "chart", "evidence", "review", "proof", "notes"}, top);
        QVERIFY(std::ranges::is_sorted(tops));
        VERIFY_CONTAINS(app.find<QTextEdit>("proof").toPlainText(), "Now: ");
    }

    void theKeyboardLeadsFromTheFixToApply()
    {
        WindowDriver app({.demo = "oomkilled"});
        app.window().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&app.window()));
        QVERIFY(app.clickAndWait("run"));
        QTRY_VERIFY(app.find<QWidget>("review").findChild<ui::DiffView *>()->isVisible());
        app.find<QWidget>("review").findChild<ui::DiffView *>()->setFocus();
        QStringList stops;
        for (int i = 0; i < 4; ++i) {
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
            stops << QApplication::focusWidget()->objectName();
        }
        QCOMPARE(stops, QStringList({"export", "reject", "edit", "approve"}));
        app.find<QWidget>("symptom").setFocus();
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_F4);
        QVERIFY(app.find<QWidget>("approve").hasFocus());
        QCOMPARE(app.status(), "awaiting_approval");
    }

    void aHighRiskIsSaidOnApply()
    {
        WindowDriver app({.demo = "oomkilled"});
        QVERIFY(app.clickAndWait("run"));
        const QPushButton &apply = app.find<QPushButton>("approve");
        QVERIFY(apply.text().startsWith("Apply") && apply.palette().button().color().red() < 100);
        const Home home;
        session::Run run = home.diagnose("oomkilled");
        run.state.review->plan.steps[0].risk = Risk::High;
        home.store(run);
        WindowDriver risky(home.options());
        QVERIFY(risky.openFromHistory(0));
        const QPushButton &warned = risky.find<QPushButton>("approve");
        QVERIFY(warned.text().startsWith("High risk: Apply") && warned.palette().button().color().red() > 150);
    }

    void withoutACauseItSaysWhatWasTriedAndWhatToTry()
    {
        WindowDriver app({.demo = "oomkilled"});
        QVERIFY(app.clickAndWait("run") && app.clickAndWait("approve"));
        app.describe("storefront is slow\nsince this morning");
        QVERIFY(app.clickAndWait("run"));
        QCOMPARE(app.headline(), "Found nothing wrong");
        QCOMPARE(app.run()->symptom, "storefront is slow\nsince this morning");
        QCOMPARE(ui::AgentTree::statusLine(app.agent("diagnosis_supervisor")), "Found nothing");
        QVERIFY(app.agent("orchestrator").mark != ui::Mark::Done && !app.agent("orchestrator").purpose.isEmpty());
        VERIFY_CONTAINS(app.diagnosisText(), "What was tried");
        QTRY_VERIFY_WITH_TIMEOUT(app.diagnosisText().contains("Read the logs of Deployment/storefront"), patience);
        app.photograph("nothing-wrong");
        QVERIFY(clickWords(app.find<QTextEdit>("cause"), "Read the logs"));
        QTRY_VERIFY(app.offers("rawLog"));
        QVERIFY(app.click("back"));
        QCOMPARE(app.headline(), "Found nothing wrong");
    }

    void lookingAgainIsOneIncidentWithNotesAndOneReport()
    {
        WindowDriver app({.demo = "oomkilled"});
        QVERIFY(app.clickAndWait("run"));
        const QString first = app.run()->id;
        QTest::keyClicks(&app.find<QWidget>("note"), "Asked <b>the</b> cart team\r");
        QTRY_VERIFY(app.find<QTextEdit>("diary").toPlainText().contains("Asked <b>the</b> cart team"));
        QVERIFY(app.clickAndWait("lookAgain") && app.clickAndWait("approve"));
        QTRY_COMPARE(listed(app), QStringList{"Resolved"});
        QVERIFY(app.click("report") && app.waitUntilOffered("copyExport"));
        VERIFY_CONTAINS(app.find<QPlainTextEdit>("exportText").toPlainText(), "cart team");
        app.find<QWidget>("incidentDialog").close();

        QVERIFY(clickWords(app.find<QTextEdit>("diary"), "Plan retired"));
        QTRY_COMPARE(app.run()->id, first);
        QCOMPARE(app.headline(), "Plan retired");
        QVERIFY(!app.offers("showFix") && !app.offers("approve") && !timelineOf(app).contains("Waiting for"));
    }

    void closingRetiresThePlanUntilItIsReopened()
    {
        WindowDriver app({.demo = "oomkilled"});
        QVERIFY(app.clickAndWait("run") && app.click("closeIncident"));
        QTRY_COMPARE(listed(app), QStringList{"Closed"});
        QVERIFY(!app.offers("approve") && app.click("closeIncident"));
        QVERIFY(app.waitUntilOffered("approve"));
    }

    void afterRejectTheTimelineWaitsNoMore()
    {
        WindowDriver app({.demo = "oomkilled"});
        QVERIFY(app.clickAndWait("run"));
        VERIFY_CONTAINS(timelineOf(app), "Waiting for your decision");
        QVERIFY(app.click("reject") && app.clickAndWait("confirmReject"));
        QVERIFY(!timelineOf(app).contains("Waiting for your decision"));
        VERIFY_CONTAINS(timelineOf(app), "Your decision: reject");
    }

    void aValidationLocksNoOtherIncident()
    {
        WindowDriver app({.demo = "oomkilled"}, std::chrono::hours(1));
        QVERIFY(app.clickAndWait("run") && app.click("approve"));
        QTRY_COMPARE_WITH_TIMEOUT(app.agent("patch_validator").mark, ui::Mark::Running, patience);
        app.find<QComboBox>("scenario").setCurrentText("pending");
        QVERIFY(app.click("run"));
        QTRY_COMPARE_WITH_TIMEOUT(listed(app), (QStringList{"Applying and validating", "Awaiting approval"}), patience);
        app.choose("incidents", 0);
        QCOMPARE(app.find<QComboBox>("scenario").currentText(), "oomkilled");
        QVERIFY(app.clickAndWait("stop"));
        QCOMPARE(app.status(), "cancelled");
    }

    void aTroubleThatComesBackCallsTheUser()
    {
        const Home home;
        EngineOptions options = home.options();
        options.watchInterval = std::chrono::milliseconds(100);
        WindowDriver app(options, {.demo = "oomkilled"});
        QVERIFY(app.clickAndWait("run") && app.clickAndWait("approve"));
        const QString runId = app.run()->id;
        app.choose("pages", 0);
        home.meddle(runId, {"Deployment", "shop", "cart"}, "/spec/template/spec/containers/0/resources/limits/memory",
                    "128Mi");
        QVERIFY(app.waitUntilOffered("answerCall"));
        QTRY_COMPARE(listed(app), QStringList{"Came back"});
        QVERIFY(app.click("answerCall"));
        QCOMPARE(app.find<ui::Badge>("status").mark(), ui::Mark::Failed);
    }

    void aResolvedRunIsNotGreenAboveALiveProblem()
    {
        WindowDriver app({.demo = "oomkilled"});
        QVERIFY(app.clickAndWait("run") && app.clickAndWait("approve"));
        ui::ScopeWatch &watch = *app.window().desk()->watch();
        QTRY_COMPARE(watch.problemCount(), 0);
        QCOMPARE(app.find<ui::Badge>("status").mark(), ui::Mark::Done);
        watch.take({.isRead = true, .problems = {{.ns = "elsewhere"}}});
        QCOMPARE(app.find<ui::Badge>("status").mark(), ui::Mark::Done);
        watch.take({.isRead = true, .problems = {{.ns = "shop"}}});
        QVERIFY(app.find<ui::Badge>("status").mark() != ui::Mark::Done && app.offers("liveProblems"));
    }

    void theEditorMarksTheProposedLineAndFinds()
    {
        WindowDriver app({.demo = "oomkilled"});
        QVERIFY(app.clickAndWait("run") && app.click("edit"));
        auto &editor = app.find<ui::YamlEditor>("yamlEditor");
        editor.moveCursor(QTextCursor::Start);
        QTest::keyClicks(&editor, "# mine\r");
        QStringList marked;
        for (QTextBlock line = editor.document()->begin(); line.isValid(); line = line.next())
            marked += ui::YamlEditor::isProposed(line) ? QStringList{line.text().trimmed()} : QStringList();
        QCOMPARE(marked, QStringList{"memory: 256Mi"});
        QTest::keyClicks(&app.find<QLineEdit>("findInText"), "IMAGE:");
        VERIFY_CONTAINS(editor.textCursor().block().text(), "image: ");
        app.photograph("editor");
    }
};

PODWRIGHT_TEST(TestIncidentPage)
#include "TestIncidentPage.moc"
