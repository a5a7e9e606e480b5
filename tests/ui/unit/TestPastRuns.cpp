#include "api/Views.h"
#include "support/Checks.h"
#include "support/Suite.h"
#include "tests/ui/support/WindowDriver.h"
#include "ui/widgets/Banner.h"

#include <QComboBox>
#include <QLineEdit>
#include <QTextEdit>
#include <QTreeWidget>

using namespace podwright;
using test::Home;
using test::WindowDriver;

class TestPastRuns : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;

    static bool openFromBanner(WindowDriver &app)
    {
        return QTest::qWaitFor([&] { return app.offers("openInterrupted"); }, 60'000)
               && app.clickAndWait("openInterrupted");
    }

private slots:
    void initTestCase() { qputenv("KUBECONFIG", m_folder.filePath("absent").toUtf8()); }

    void emptyHistorySaysWhatToDo()
    {
        WindowDriver app;
        QVERIFY(app.click("history"));
        QTRY_VERIFY(test::visibleText(app.find<QWidget>("historyDialog")).contains("press Run"));
        QVERIFY(!app.offers("openRun"));
    }

    void historyListsTheNewestFirst()
    {
        const Home home;
        home.approve(home.diagnose("oomkilled"));
        home.diagnose("pending");
        WindowDriver app(home.options());
        QVERIFY(app.click("history"));
        const auto &list = app.find<QTreeWidget>("runs");
        QTRY_COMPARE(list.topLevelItemCount(), 2);
        const auto row = [&](int index) {
            const QTreeWidgetItem *item = list.topLevelItem(index);
            return QStringList{item->text(0), item->text(2), item->text(4)};
        };
        QCOMPARE(row(0), QStringList({"Awaiting approval", "Demo: pending", ""}));
        QCOMPARE(row(1), QStringList({"Resolved", "Demo: oomkilled", "In place"}));
    }

    void runLeftAtTheGateIsApprovedAfterARestart()
    {
        const Home home;
        const session::Run run = home.diagnose("oomkilled");
        WindowDriver app(home.options());
        QVERIFY(app.openFromHistory(0));
        QCOMPARE(app.find<QComboBox>("scenario").currentText(), "oomkilled");
        VERIFY_CONTAINS(app.diagnosisText(), run.state.diagnosis.findings.first().summary);
        VERIFY_CONTAINS(app.changes(), "memory: 128Mi");
        QVERIFY(app.clickAndWait("approve"));
        QCOMPARE(home.load(run.id).state.status, Status::Resolved);
    }

    void runDecidedElsewhereIsReadAgain()
    {
        const Home home;
        WindowDriver app(home.options());
        QVERIFY(app.clickAndWait("run"));
        home.decide(app.run()->record->run, {Decision::Kind::Reject});
        QVERIFY(app.clickAndWait("approve"));
        QCOMPARE(app.status(), "rejected");
        QVERIFY(!app.find<ui::Banner>("refusal").message().isEmpty());
        QVERIFY(!app.offers("approve"));
    }

    void killedRunIsFoundAtStartAndFinished()
    {
        const Home home;
        session::Run run = home.interrupt(home.diagnose("crashloopbackoff"));
        // As a kill leaves it: the write arrived, and its outcome was never recorded.
        run.state.interruption.reset();
        run.state.applying = true;
        run.state.journal.first().state = patch::JournalEntry::State::Intended;
        home.store(run);

        WindowDriver app(home.options());
        QVERIFY(openFromBanner(app));
        QCOMPARE(app.headline(), "Interrupted");
        QVERIFY(!app.offers("openInterrupted") && !app.offers("edit"));
        QCOMPARE(test::visibleText(app.find<QWidget>("interruption")).split(u'\n'),
                 QStringList(
                     {"Applied", "Patch ConfigMap/payment-config", "Remains", "Restart Deployment/payment-service"}));
        QVERIFY(app.clickAndWait("approve"));
        QCOMPARE(app.status(), "resolved");
        QCOMPARE(app.run()->record->run.state.journal.size(), 2);
        QVERIFY(!test::visibleText(app.window()).contains("Not applied"));
    }

    void interruptedRunIsUndone()
    {
        const Home home;
        home.interrupt(home.diagnose("crashloopbackoff"));
        WindowDriver app(home.options());
        QVERIFY(openFromBanner(app));
        QVERIFY(app.clickAndWait("undo"));
        QVERIFY(app.clickAndWait("approve"));
        QCOMPARE(app.headline(), "Undone");
        QVERIFY(!app.offers("leave"));
    }

    void bannerCallsBackUntilTheRunIsLeft()
    {
        const Home home;
        home.interrupt(home.diagnose("crashloopbackoff"));
        WindowDriver app(home.options());
        QVERIFY(openFromBanner(app));
        QVERIFY(app.click("reset"));
        QVERIFY(openFromBanner(app));
        QVERIFY(app.clickAndWait("leave"));
        QVERIFY(app.offers("undo") && !app.offers("approve") && !app.offers("leave"));
        QVERIFY(app.click("reset"));
        QVERIFY(!app.offers("openInterrupted"));
    }

    void finishAsksForASecretAgain()
    {
        const Home home;
        const session::Run run = home.diagnose("missing-config");
        patch::PatchPlan plan = run.state.review->plan;
        plan.steps.prepend({.target = {"Deployment", "shop", "mailer"},
                            .edits = {plan::Edit::set(FieldPath::of("metadata.labels.team"), "post")}});
        home.interrupt(home.replan(run, plan), {{plan.inputs.first().name, "plum-orchard-41"}});

        WindowDriver app(home.options());
        QVERIFY(openFromBanner(app));
        QVERIFY(!app.offers("approve"));
        QTest::keyClicks(&app.find<QLineEdit>("input:" + plan.inputs.first().name), "plum-orchard-41");
        QVERIFY(app.clickAndWait("approve"));
        QCOMPARE(app.status(), "resolved");
    }

    void closingTheWindowAfterApplyIsAStop()
    {
        const Home home(std::chrono::hours(1));
        QString runId;
        {
            WindowDriver app(home.options());
            QVERIFY(app.clickAndWait("run"));
            runId = app.run()->id;
            QVERIFY(app.click("approve"));
            QTRY_COMPARE_WITH_TIMEOUT(app.agent("patch_validator").mark, ui::Mark::Running, 60'000);
            QVERIFY(app.window().close());
        }
        const session::Run run = home.load(runId);
        QCOMPARE(run.state.status, Status::Cancelled);
        QVERIFY(!run.state.applying && run.canUndo());
    }
};

PODWRIGHT_TEST(TestPastRuns)
#include "TestPastRuns.moc"
