#include "support/Checks.h"
#include "support/Suite.h"
#include "ui/ShownRun.h"
#include "ui/incident/TrendModel.h"
#include "ui/sidebar/IncidentList.h"
#include "ui/widgets/Times.h"

using namespace podwright;

class TestIncidentModels : public QObject
{
    Q_OBJECT

    const QDateTime m_now = QDateTime::fromSecsSinceEpoch(QDateTime::currentSecsSinceEpoch() / 60 * 60).toUTC();

    Run runOf(const QString &id, const QString &incident, Status status, int minutesAgo) const
    {
        const QDateTime time = m_now.addSecs(qint64(-60) * minutesAgo);
        return {.id = id,
                .incident = incident,
                .created = time,
                .lastActive = time,
                .status = status,
                .headline = describeStatus(status),
                .isAtGate = status == Status::AwaitingApproval};
    }

    static QList<ui::IncidentEntry> entriesOf(const QList<Run> &runs)
    {
        return ui::folded(mapped(runs, [](const Run &run) { return ui::IncidentEntry::of(run, {}); }));
    }

private slots:
    void theChartBeginsBeforeTheChangeThatLedToTheSignal()
    {
        Run run = runOf("a", "one", Status::Resolved, 5);
        run.diagnosis = {{{}}, true};
        run.diagnosis.findings[0].observed = {{.since = m_now.addSecs(-1100)}};
        run.writes = {{m_now.addSecs(-120), "Patch Deployment/api"}};
        const qint64 now = m_now.toSecsSinceEpoch();
        const Trend trend{.until = m_now,
                          .errors = {{now - 3000, 9}, {now - 600, 2}, {now - 590, 4}, {now - 540, 1}},
                          .changes = {{m_now.addSecs(-119), {"Deployment", "shop", "api"}, "ours"},
                                      {m_now.addSecs(-1200), {"ConfigMap", "shop", "settings"}, "edited"},
                                      {m_now.addSecs(-3000), {"Deployment", "shop", "old"}, "created"}}};
        const ui::TrendModel model = ui::TrendModel::of({"one", {run}, {.trend = trend}});
        QCOMPARE(now - model.from, 1400);
        QCOMPARE(mapped(model.markers, &ui::TrendModel::Marker::label), (QStringList{"Our write", "settings"}));
        QCOMPARE(mapped(model.errorRates(60), &Trend::Point::value), (QList<double>{6, 1}));
        VERIFY_CONTAINS(model.inWords(), "Errors: 7,");
        QVERIFY(ui::TrendModel::of({"one", {run}}).isEmpty());
    }

    void anIncidentStandsAsItsLastRunThatCameToSomething()
    {
        const auto entries =
            entriesOf({runOf("c", "one", Status::Cancelled, 1), runOf("x", "two", Status::Healthy, 2),
                       runOf("b", "one", Status::Resolved, 3), runOf("a", "one", Status::AwaitingApproval, 9)});
        QCOMPARE(mapped(entries, &ui::IncidentEntry::standing), (QStringList{"Resolved", "Healthy"}));
        QCOMPARE(entries[0].runId, "b");
        QCOMPARE(entries[0].runIds, (QStringList{"c", "b", "a"}));
        QCOMPARE(ui::ago(entries[0].began, m_now), "9 min ago");
    }

    void theSidebarHasTheBusyAndTheOpenFirst()
    {
        const auto stored = entriesOf(
            {runOf("a", "over", Status::Resolved, 1), runOf("b", "busy", Status::AwaitingApproval, 2),
             runOf("c", "open", Status::AdviceOnly, 30), runOf("d", "stale", Status::AwaitingApproval, 3000)});
        const auto listed = ui::inSidebarOrder({{.id = "busy", .standing = "Applying"}}, stored, m_now);
        QCOMPARE(mapped(listed, &ui::IncidentEntry::id), (QStringList{"busy", "open", "over", "stale"}));
        QCOMPARE(listed.first().standing, "Applying");
        QCOMPARE(listed.last().standing, "Plan has gone stale");
    }
};

PODWRIGHT_TEST(TestIncidentModels)
#include "TestIncidentModels.moc"
