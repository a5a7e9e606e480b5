#include "DemoRuns.h"
#include "session/report/IncidentReport.h"
#include "session/report/Report.h"
#include "support/Checks.h"
#include "support/Suite.h"

namespace podwright::session {

class TestIncidentReport : public QObject
{
    Q_OBJECT

    DemoRuns m_runs;

    QString reportOn(const Run &run) const { return storedIncidentReport(m_runs.runner(), run.id).value(); }

    static QString section(const QString &report, const QString &heading)
    {
        return report.section("\n## " + heading + u'\n', 1).section("\n## ", 0, 0);
    }

    static Run runWithAWrite()
    {
        const patch::PatchStep step{.target = {"Deployment", "shop", "cart"}, .reminder = "Resume the sync."};
        Run run{.id = "abc", .target = {.context = "prod"}};
        run.state.review = {.id = "p1", .plan = {.steps = {step, {.target = {"Service", "shop", "cart"}}}}};
        run.state.journal = {{.planId = "p1", .step = step, .state = patch::JournalEntry::State::Applied}};
        return run;
    }

private slots:
    void init() { m_runs.reset(); }

    void followsARunFromTheGateToItsUndo()
    {
        const Run run = m_runs.diagnose("oomkilled");
        const agents::Finding cause = run.state.diagnosis.findings.first();
        QString report = reportOn(run);
        VERIFY_CONTAINS(section(report, "Summary"), "The run changed nothing.");
        VERIFY_CONTAINS(section(report, "Root cause"), cause.rootCause.toString());
        VERIFY_CONTAINS(section(report, "Evidence"), cause.evidence.first().text);
        VERIFY_CONTAINS(section(report, "The change"), QRegularExpression(R"(```diff\n[^`]*\n\+ +memory: 256Mi\n)"));
        VERIFY_CONTAINS(section(report, "The change"), "**State:** not applied");
        VERIFY_CONTAINS(section(report, "Still to do"), "Review the plan");
        QVERIFY(!report.contains("## Decisions") && !report.contains("## Undo") && !report.contains("## Validation"));

        VERIFY_OK(m_runs.decide(run, approval()));
        report = reportOn(run);
        VERIFY_CONTAINS(section(report, "Timeline"),
                        QRegularExpression("(?s)run started.*diagnosis ended.*offered.*approved.*Write: Patch "
                                           "Deployment.*validation ended"));
        VERIFY_CONTAINS(section(report, "Decisions"), QRegularExpression(R"(\d UTC:\*\* A person approved the plan)"));
        QVERIFY(!report.contains("from after the change"));
        VERIFY_CONTAINS(section(report, "Validation"), "**Result:** Resolved");
        VERIFY_CONTAINS(section(report, "Undo"), "podwright-cli undo " + run.id);
        VERIFY_CONTAINS(section(report, "Still to do"), "Nothing");

        VERIFY_OK(m_runs.decide(run, {Decision::Kind::Undo}));
        report = reportOn(run);
        VERIFY_CONTAINS(section(report, "Summary"), "none of its changes is in place");
        VERIFY_CONTAINS(section(report, "The change"), "applied, then undone");
        VERIFY_CONTAINS(section(report, "Decisions"), "A person approved an undo.");
        QVERIFY(!report.contains("podwright-cli undo"));
        VERIFY_CONTAINS(section(report, "Still to do"), "no confirmed repair");
    }

    void givesTheReasonForARejection()
    {
        const Run run = m_runs.diagnose("oomkilled");
        VERIFY_OK(m_runs.decide(run, {.kind = Decision::Kind::Reject, .text = "It is a leak"}));
        VERIFY_CONTAINS(section(reportOn(run), "Decisions"), QRegularExpression("(?s)rejected the plan.*It is a leak"));
    }

    void quotesASymptomButNoPointer()
    {
        Run run = m_runs.diagnose("oomkilled");
        run.state.request.symptom = "the cart is down";
        VERIFY_CONTAINS(section(incidentReport(run, {}), "Summary"), "**Symptom:** the cart is down");
        run.state.request.symptom = "Deployment/cart #memory-limit";
        const QString summary = section(incidentReport(run, {}), "Summary");
        VERIFY_CONTAINS(summary, "**Problem:**");
        QVERIFY(!summary.contains("Symptom"));
    }

    void holdsNoSecret()
    {
        const Run run = m_runs.diagnose("missing-config");
        Run applied = m_runs.decide(run, approval({{"password", "plum-tree-7731"}})).value();
        applied.state.notice = "See postgres://app:walnut-4410@db/shop";
        const QString report = incidentReport(applied, m_runs.runner().events(run.id).value());
        VERIFY_CONTAINS(report, "Create Secret/smtp-credentials");
        for (const QByteArray &secret : QByteArrayList{"plum-tree-7731", "walnut-4410"})
            QVERIFY(!report.toUtf8().contains(secret) && !report.toUtf8().contains(secret.toBase64()));
    }

    void claimsNothingThatABareRunDoesNotKnow()
    {
        for (const QString &name : enumNames(Status())) {
            Run run{.id = "abc"};
            run.state.status = fromJson<Status>(name);
            const QString report = incidentReport(run, {});
            VERIFY_CONTAINS(report, "**Status:** "
                                        + (name == "cannot_diagnose" ? QString("Found nothing wrong")
                                                                     : describeStatus(run.state.status)));
            QCOMPARE(report.contains("Nothing was found to be broken"), name == "healthy");
            QCOMPARE(report.contains("Nothing that this run knows of"), name == "healthy" || name == "resolved");
            QVERIFY(!report.contains("## The change") && !report.contains("## Evidence"));
        }
    }

    void tellsWhatFailedAndWhatWasNotRead()
    {
        Run run{.error = Error{.message = "The server refused."}};
        run.state.diagnosis.unread = {{"Secrets in shop", "forbidden"}};
        run.state.diagnosis.findings = {{{.summary = "A job is late.", .advice = "Ask its owner."}}};
        const QString report = incidentReport(run, {});
        VERIFY_CONTAINS(section(report, "Summary"), "The server refused.");
        VERIFY_CONTAINS(section(report, "What could not be read or explained"), "Secrets in shop: forbidden");
        VERIFY_CONTAINS(section(report, "Root cause"), "No root cause"); // The finding is not about the symptom.
        VERIFY_CONTAINS(section(report, "Other findings"), "A job is late.");
        VERIFY_CONTAINS(section(report, "Still to do"), "Ask its owner.");
    }

    void listsWhatAnInterruptionLeft()
    {
        Run run = runWithAWrite();
        run.state.interruption = {.remaining = {"apply_patch Service/cart"}};
        const QString report = incidentReport(run, {});
        VERIFY_CONTAINS(report, "**Status:** Interrupted");
        VERIFY_CONTAINS(report,
                        QRegularExpression(R"((?s)Step 1.*State:\*\* applied.*Step 2.*State:\*\* not applied)"));
        VERIFY_CONTAINS(section(report, "Decisions"), "not on record");
        VERIFY_CONTAINS(section(report, "Still to do"),
                        QRegularExpression("(?s)Finish.*Not applied yet: Patch Service/cart.*Resume the sync"));
    }

    void keepsAnEarlierPlanApartFromTheOneOnOffer()
    {
        Run run = runWithAWrite();
        run.state.review->id = "p2";
        run.state.planStart = 1;
        run.state.pausePoint = "gate";
        const QString change = section(incidentReport(run, {}), "The change");
        QCOMPARE(change.count("**State:** not applied"), 2);
        VERIFY_CONTAINS(change.section("Earlier writes", 1), "Patch Deployment/cart in shop (applied)");
    }

    void creditsAnAutomaticUndoToPodwright()
    {
        const auto countdown = [](int seconds) {
            return StatusEvent{.type = StatusEvent::Type::UndoCountdown,
                               .time = QDateTime::fromSecsSinceEpoch(100 - seconds),
                               .data = Json::object({{"seconds", seconds}})};
        };
        QVERIFY(!incidentReport(runWithAWrite(), {countdown(1)}).contains("automatic undo"));
        VERIFY_CONTAINS(section(incidentReport(runWithAWrite(), {countdown(1), countdown(0)}), "Decisions"),
                        "1970-01-01 00:01:40 UTC:** Podwright began the automatic undo");
    }
};

PODWRIGHT_TEST(TestIncidentReport)

} // namespace podwright::session

#include "TestIncidentReport.moc"
