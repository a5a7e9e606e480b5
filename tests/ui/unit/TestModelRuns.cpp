#include "api/Views.h"
#include "support/Checks.h"
#include "support/Suite.h"
#include "tests/ui/support/ScriptedModel.h"
#include "tests/ui/support/WindowDriver.h"
#include "ui/activity/Timeline.h"
#include "ui/incident/RunController.h"
#include "ui/review/YamlEditor.h"
#include "ui/widgets/Badge.h"
#include "ui/widgets/Banner.h"

#include <QAbstractButton>
#include <QElapsedTimer>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTreeWidget>

#include <condition_variable>

using namespace podwright;
using namespace podwright::test;

class TestModelRuns : public QObject
{
    Q_OBJECT

    using Script = QList<ScriptedServer::Reply>;
    static constexpr int patience = 60'000;
    const ui::StartOptions m_oomKilled{.demo = "oomkilled"};
    QTemporaryDir m_folder;

    static QString textOf(const WindowDriver &app, const QString &view)
    {
        return app.find<QTextEdit>(view).toPlainText();
    }

    // About another workload than the one that fails, so that no rule confirms a cause and the model has its turn.
    static QString complaint() { return "storefront is slow"; }

    static bool complain(WindowDriver &app)
    {
        app.describe(complaint());
        return app.click("run");
    }

    static bool ask(WindowDriver &app, const QString &question)
    {
        QTest::keyClicks(&app.find<QLineEdit>("followUp"), question);
        return app.click("ask");
    }

    static Script asksTheUser(const QString &question)
    {
        return {replies("{analysis: Nothing shows., evidence: [], field: '', kind: '', name: '', namespace: '', "
                        "next_step: '', summary: '', verdict: unknown, question: '"
                        + question + "'}")};
    }

private slots:
    void initTestCase() { qputenv("KUBECONFIG", m_folder.filePath("absent").toUtf8()); }

    void showsWhatTheModelSaidAndCost()
    {
        const ScriptedModel model("oomkilled", agreesWithRules());
        WindowDriver app(model.home.options(), m_oomKilled);
        QTRY_COMPARE(app.find<ui::Badge>("modelBadge").text(), "Model: openai/small");
        QVERIFY(complain(app) && app.waitForEngine());
        QVERIFY(app.find<ui::Timeline>("timeline").toPlainText().split(u'\n').contains("The data may tell."));
        VERIFY_CONTAINS(app.find<ui::Timeline>("timeline").toPlainText(),
                        "Request to openai/small · " + QLocale().toString(1000) + " tokens sent, 20 received");
        VERIFY_CONTAINS(app.diagnosisText(), "It needs <b>more</b> than it has.");
        VERIFY_CONTAINS(app.find<QAbstractButton>("tokens").text(), QLocale().toString(2040));
        app.photograph("explained");
    }

    void showsExactlyWhatWasSentAlsoOfAPastRun()
    {
        const ScriptedModel model("oomkilled", agreesWithRules());
        session::Runner(model.home.options()).diagnose({.demo = "oomkilled"}, {}, complaint(), [](const auto &) {}, {});
        WindowDriver app(model.home.options(), m_oomKilled);
        QVERIFY(app.openFromHistory(0) && app.click("tokens"));
        auto &list = app.find<QTreeWidget>("requests");
        QCOMPARE(list.topLevelItemCount(), 2);
        const auto &body = app.find<QPlainTextEdit>("requestBody");
        VERIFY_CONTAINS(body.toPlainText(), "│ You find the one object");
        app.photograph("sent");
        app.find<QAbstractButton>("rawBody").click();
        list.setCurrentItem(list.topLevelItem(1));
        QCOMPARE(body.toPlainText().toUtf8(), model.server.requests().last().body);
    }

    void aRequestInTheTimelineOpensItself()
    {
        const ScriptedModel model("oomkilled", agreesWithRules());
        WindowDriver app(model.home.options(), m_oomKilled);
        QVERIFY(complain(app) && app.waitForEngine());
        auto &timeline = app.find<ui::Timeline>("timeline");
        QTest::keyClick(&timeline, Qt::Key_End);
        while (timeline.currentRow() > 0 && !timeline.accessibleDescription().startsWith("Request to"))
            QTest::keyClick(&timeline, Qt::Key_Up);
        QTest::mouseClick(timeline.viewport(), Qt::LeftButton, {}, timeline.rowRect(timeline.currentRow()).center());
        VERIFY_CONTAINS(app.find<QPlainTextEdit>("requestBody").toPlainText(), "Conclude from the data.");
    }

    void piecesArriveInBatches()
    {
        Script script = agreesWithRules();
        script[0] = says(QString("word ").repeated(300));
        const ScriptedModel model("oomkilled", script);
        ui::RunController controller(model.home.options(), {});
        qsizetype batches = 0;
        qsizetype events = 0;
        connect(&controller, &ui::RunController::eventsArrived, this, [&](const QList<StatusEvent> &batch) {
            ++batches;
            events += batch.size();
        });
        QElapsedTimer clock;
        clock.start();
        controller.diagnose({.demo = "oomkilled"}, {}, complaint());
        QTRY_VERIFY_WITH_TIMEOUT(!controller.isBusy(), patience);
        QVERIFY(events > batches);
        QVERIFY(batches <= (clock.elapsed() / 45) + 1); // A coarse timer may be 5% early.
    }

    void theRulesShowAtOnceAndTheModelCanBeSkipped()
    {
        const QString begun = "{\"analysis\": \"Let me think about the memory limit of this container for a while and ";
        const ScriptedModel model("oomkilled", Script{trailsOff(begun)} + agreesWithRules());
        WindowDriver app(model.home.options(), m_oomKilled);
        QVERIFY(complain(app));
        QTRY_VERIFY_WITH_TIMEOUT(app.find<ui::Timeline>("timeline").toPlainText().contains("Let me think"), patience);
        QCOMPARE(app.headline(), "The model is still working");
        VERIFY_CONTAINS(app.diagnosisText(), "OOM-killed");
        app.photograph("working");
        QVERIFY(app.clickAndWait("skipModel"));
        QCOMPARE(app.status(), "cannot_diagnose");
        VERIFY_CONTAINS(visibleText(app.window()), "You chose not to wait");
        VERIFY_CONTAINS(app.find<ui::Timeline>("timeline").toPlainText(), "Note: Going on without openai/small");
        QVERIFY(!app.diagnosisText().contains("still working") && !app.offers("skipModel"));
        app.photograph("skipped");

        QVERIFY(app.clickAndWait("run"));
        VERIFY_CONTAINS(app.diagnosisText(), "than it has.");
    }

    void stopDoesNotWaitForTheKeychain()
    {
        const ScriptedModel model("oomkilled", {});
        std::atomic<bool> asked = false;
        const auto neverAnswers = [&](const ui::KeyOwner &, const std::stop_token &stop) {
            asked = true;
            std::mutex mutex;
            std::unique_lock lock(mutex);
            std::condition_variable_any().wait(lock, stop, [] { return false; });
            return QString();
        };
        WindowDriver app(model.home.options(), m_oomKilled, {.find = neverAnswers});
        QVERIFY(complain(app));
        QTRY_VERIFY_WITH_TIMEOUT(asked, patience);
        QVERIFY(app.clickAndWait("stop"));
        QCOMPARE(app.status(), "cancelled");
    }

    void aReasonBringsTheModelsPlan()
    {
        const auto plan = replies("{analysis: Less will do., changes: [{create: false, kind: Deployment, name: cart, "
                                  "namespace: shop, why: Raise it less., edits: [{op: set, from: 128Mi, to: 200Mi, "
                                  "path: 'spec.template.spec.containers[name=app].resources.limits.memory'}]}]}");
        const ScriptedModel model("oomkilled", {plan});
        WindowDriver app(model.home.options(), m_oomKilled);
        QVERIFY(app.clickAndWait("run") && app.click("reject") && app.click("cancelReject") && app.offers("approve"));
        QVERIFY(app.click("reject") && !app.offers("approve"));
        QTest::keyClicks(&app.find<QLineEdit>("rejectReason"), "That is too much");
        app.photograph("reject");
        QVERIFY(app.clickAndWait("confirmReject"));
        QVERIFY(model.server.requests().last().body.contains("That is too much"));
        VERIFY_CONTAINS(app.changes(), "200Mi");
        VERIFY_CONTAINS(visibleText(app.window()), "Planned by openai/small");
        QVERIFY(app.offers("approve"));
        VERIFY_CONTAINS(app.find<QTextEdit>("diary").toPlainText(), "Reason for a rejection · That is too much");
        app.photograph("replanned");
    }

    void askingKeepsAnEdit()
    {
        const ScriptedModel model("oomkilled", {says("Because <i>cart</i> grew.")});
        WindowDriver app(model.home.options(), m_oomKilled);
        QVERIFY(app.clickAndWait("run") && app.click("edit"));
        auto &editor = app.find<ui::YamlEditor>("yamlEditor");
        editor.moveCursor(QTextCursor::Start);
        QVERIFY(editor.find("256Mi"));
        QTest::keyClicks(&editor, "300Mi");
        QVERIFY(ask(app, "Why?") && app.waitForEngine());
        QCOMPARE(textOf(app, "transcript"), "You\nWhy?\nModel\nBecause <i>cart</i> grew.");
        QCOMPARE(app.find<QLineEdit>("followUp").text(), "");
        QCOMPARE(app.headline(), "Awaiting approval");
        app.photograph("conversation");
        QVERIFY(app.clickAndWait("previewEdit"));
        VERIFY_CONTAINS(app.changes(), "300Mi");
        VERIFY_CONTAINS(textOf(app, "transcript"), "grew.");
    }

    void aStoppedOrFailedQuestionKeepsItsTextAndTheInputs()
    {
        const ScriptedModel model(
            "missing-config", {trailsOff("It lacks one of the things that it needs to start, and "), {.status = 401}});
        WindowDriver app(model.home.options(), {.demo = "missing-config"});
        QVERIFY(app.clickAndWait("run"));
        auto &password = app.find<QLineEdit>("input:password");
        QTest::keyClicks(&password, "plum-Harbor-7731");
        QTest::keyClick(&password, Qt::Key_Return);
        QVERIFY(app.waitForEngine() && ask(app, "Why?"));
        QTRY_VERIFY_WITH_TIMEOUT(textOf(app, "transcript").contains("It lacks"), patience);
        QVERIFY(app.clickAndWait("stop"));
        QCOMPARE(app.find<ui::Banner>("askFailure").message(), "Stopped.");
        QVERIFY(app.clickAndWait("ask"));
        VERIFY_CONTAINS(app.find<ui::Banner>("askFailure").message(), "no answer");
        QCOMPARE(app.find<QLineEdit>("followUp").text(), "Why?");
        QCOMPARE(textOf(app, "transcript"), "");
        QCOMPARE(password.text(), "plum-Harbor-7731");
        QVERIFY(app.offers("approve"));
    }

    void withoutAModelItAnswersFromEvidence()
    {
        WindowDriver app(m_oomKilled);
        QVERIFY(app.clickAndWait("run"));
        QCOMPARE(app.find<ui::Badge>("modelBadge").text(), "No model: rules only");
        QVERIFY(ask(app, "Why?") && app.waitForEngine());
        VERIFY_CONTAINS(app.find<ui::Banner>("askFailure").message(), "needs a model");
        VERIFY_CONTAINS(visibleText(app.window()), "Use the model on this context");
        QVERIFY(app.click("offered0"));
        QTRY_VERIFY_WITH_TIMEOUT(textOf(app, "transcript").contains("From the evidence\nAt "), patience);
        QVERIFY(app.waitForEngine());
        app.photograph("evidence");
        app.find<QLineEdit>("followUp").clear();
        QVERIFY(ask(app, "scale cart to 2") && app.waitForEngine());
        VERIFY_CONTAINS(app.changes(), "replicas: 2");
    }

    void anAgentsQuestionIsAnsweredOrLeft_data()
    {
        QTest::addColumn<QString>("button");
        QTest::addColumn<QString>("answer");
        QTest::newRow("answered") << "answer" << "Since Tuesday";
        QTest::newRow("not known") << "dontKnow" << "";
    }

    void anAgentsQuestionIsAnsweredOrLeft()
    {
        QFETCH(QString, button);
        QFETCH(QString, answer);
        const ScriptedModel model("oomkilled", asksTheUser("Since when do the payments fail?")
                                                   + asksTheUser("Which customers see the errors?"));
        WindowDriver app(model.home.options(), {.ns = "default", .demo = "oomkilled"});
        app.describe("payments fails with 502 errors");
        QVERIFY(app.clickAndWait("run"));
        QCOMPARE(app.headline(), "Needs your answer");
        VERIFY_CONTAINS(visibleText(app.window()), "Since when do the payments fail?");
        QVERIFY(!app.offers("answer"));
        QCOMPARE(app.find<QWidget>("todo").findChild<ui::Badge *>()->mark(), ui::Mark::Waiting);
        QTest::keyClicks(&app.find<QLineEdit>("answerText"), "Since Tuesday");
        app.photograph("question");
        QVERIFY(app.clickAndWait(button));
        QCOMPARE(app.run()->record->run.state.answers.first().answer, answer);
        VERIFY_CONTAINS(visibleText(app.window()), "Which customers see the errors?");
        QVERIFY(app.clickAndWait("leaveQuestion"));
        QCOMPARE(app.headline(), "Found nothing wrong");
        QVERIFY(!app.offers("dontKnow"));
    }
};

PODWRIGHT_TEST(TestModelRuns)
#include "TestModelRuns.moc"
