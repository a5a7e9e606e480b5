#include "DemoRuns.h"
#include "support/Checks.h"
#include "support/Suite.h"

#include <QFile>

namespace podwright {

class TestIncidents : public QObject
{
    Q_OBJECT

    session::DemoRuns m_demo;

    Engine engine() const
    {
        EngineOptions options = m_demo.options();
        options.watchInterval = std::chrono::milliseconds(20);
        return Engine(options);
    }
    Run approve(const Run &run) const { return engine().decide(run.id, {Decision::Kind::Approve}).value(); }
    Incident incidentOf(const Run &run) const { return engine().incident(run.incident).value(); }

    /// The last of so many readings. `between` is called after the first.
    IncidentRecord watched(const Run &run, int readings, const std::function<void()> &between = {}) const
    {
        std::stop_source stop;
        IncidentRecord last;
        const auto keep = [&, seen = 0](const IncidentRecord &record) mutable {
            last = record;
            if (++seen == 1 && between)
                between();
            if (seen == readings)
                stop.request_stop();
        };
        std::ignore = engine().watchIncident(run.id, keep, stop.get_token());
        return last;
    }

private slots:
    void init() { m_demo.reset(); }

    void aSecondLookJoinsAndRetiresThePlanOfTheFirst()
    {
        const Run first = engine().diagnose({.demo = "oomkilled"});
        const Run second = engine().diagnose({.demo = "oomkilled"}, {}, "cart keeps restarting");
        const Incident incident = incidentOf(first);
        QCOMPARE(mapped(incident.runs, &Run::id), (QStringList{first.id, second.id}));
        QCOMPARE(incident.current().id, second.id);
        QVERIFY(incident.hasRetired(first) && !incident.hasRetired(second) && incident.isOpen());
        // A script that holds the first id can still use it.
        QCOMPARE(approve(first).status, Status::Resolved);
        QVERIFY(incidentOf(first).hasRetired(second) && !incidentOf(first).isOpen());
    }

    void anotherClusterOrComplaintIsAnotherIncident()
    {
        const Target mended = approve(engine().diagnose({.demo = "oomkilled"})).target;
        const QList<Run> runs{engine().diagnose({.demo = "pending"}), engine().diagnose(mended, {}, "search is slow"),
                              engine().diagnose(mended, {}, "mails are late"),
                              engine().diagnose({.demo = "oomkilled"})};
        QStringList ids = mapped(runs, &Run::incident);
        QCOMPARE(ids.removeDuplicates(), 0);
        QCOMPARE(engine().diagnose(mended, {}, "search is slow").incident, runs[1].incident);
    }

    void anActionOnItsObjectJoinsAndRetiresNothingUntilItWrites()
    {
        const Run run = engine().diagnose({.demo = "oomkilled"});
        const UserAction scale{UserAction::Kind::Scale, "deploy/cart", 0};
        const Run action = engine().plan(run.target, {}, scale).value();
        QCOMPARE(action.incident, run.incident);
        QVERIFY(!incidentOf(run).hasRetired(run));
        VERIFY_OK(engine().decide(action.id, {Decision::Kind::Reject}));
        QCOMPARE(incidentOf(run).current().id, run.id);
        approve(engine().plan(run.target, {}, scale).value());
        QVERIFY(incidentOf(run).hasRetired(run));
        QCOMPARE(incidentOf(run).lead().id, run.id);

        const UserAction elsewhere{UserAction::Kind::Restart, "deploy/storefront"};
        QVERIFY(engine().plan(run.target, {}, elsewhere).value().incident != run.incident);
        QCOMPARE(engine().plan({.demo = "oomkilled", .incident = run.incident}, {}, elsewhere).value().incident,
                 run.incident);
    }

    void aClosedIncidentRetiresItsPlanAndTakesNoMoreRuns()
    {
        const Run run = engine().diagnose({.demo = "oomkilled"});
        VERIFY_OK(engine().setClosed(run.incident, true));
        QVERIFY(incidentOf(run).hasRetired(run) && !incidentOf(run).isOpen());
        QVERIFY(engine().diagnose({.demo = "oomkilled"}).incident != run.incident);
        VERIFY_OK(engine().setClosed(run.incident, false));
        QVERIFY(!incidentOf(run).hasRetired(run) && incidentOf(run).isOpen());
    }

    void oneReportHasAllRunsAndNotes()
    {
        const Run first = engine().diagnose({.demo = "oomkilled"});
        VERIFY_OK(engine().addNote(first.incident, "Told the shop team. password=plum-Harbor-7731"));
        const Run second = approve(engine().diagnose({.demo = "oomkilled"}));
        const QString report = engine().reportOn(first.incident).value();
        for (const QString &part : QStringList{"2 runs on", "Told the shop team.", "Plan retired", first.id,
                                               "The change of run " + second.id, "+            memory: 256Mi"})
            VERIFY_CONTAINS(report, part);
        QCOMPARE(report.count("## Root cause"), 1);
        QVERIFY(!m_demo.everythingKept().contains("plum-Harbor"));
    }

    void badNotesAreRefused()
    {
        const Run run = engine().diagnose({.demo = "oomkilled"});
        VERIFY_CONTAINS(test::messageOf(engine().addNote(run.incident, " \n")), "from 1 to 10000");
        VERIFY_CONTAINS(test::messageOf(engine().addNote(run.incident, QString(10'001, u'x'))), "from 1 to 10000");
        QVERIFY(test::failedWith(engine().addNote("unknown", "text"), Error::Kind::NotFound));
    }

    void notesGoWithTheLastRun()
    {
        const Run first = engine().diagnose({.demo = "oomkilled"});
        const Run second = engine().diagnose({.demo = "oomkilled"});
        VERIFY_OK(engine().addNote(first.incident, "Called the night shift"));
        VERIFY_OK(engine().forget({first.id}));
        QCOMPARE(incidentOf(second).record.notes.size(), 1);
        QVERIFY(m_demo.everythingKept().contains("Called the night shift"));
        VERIFY_OK(engine().forget({second.id}));
        QVERIFY(!m_demo.everythingKept().contains("Called the night shift"));
    }

    void aDamagedRecordFileStopsNoRunAndIsNotOverwritten()
    {
        const Run first = engine().diagnose({.demo = "oomkilled"});
        QFile file(m_demo.folder() + "/incidents.db");
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(QByteArray(4096, 'x')) > 0 && file.flush());
        QCOMPARE(engine().diagnose({.demo = "oomkilled"}).incident, first.incident);
        VERIFY_CONTAINS(test::messageOf(engine().addNote(first.incident, "text")), "incidents.db");
        QCOMPARE(file.size(), 4096);
    }

    void theTrendKeepsTheErrorsOfReplacedPods()
    {
        const Run run = engine().diagnose({.demo = "ready-but-failing"}, {}, "customers cannot pay");
        const Trend before = watched(run, 1).trend;
        QCOMPARE(mapped(before.workloads, &ObjectRef::name), QStringList{"checkout"});
        // Each of two pods fails every 5 s, and logs both an error and a 500 for that.
        QCOMPARE(before.errors[before.errors.size() / 2].value, 4);
        QCOMPARE(before.changes.value(0).object.name, "checkout");
        QVERIFY(!before.memory.isEmpty());
        const Trend after = watched(approve(run), 1).trend;
        QCOMPARE(after.errors.first().time, before.errors.first().time);
    }

    void aTroubleThatComesBackReopensItsIncident()
    {
        const Run run = approve(engine().diagnose({.demo = "oomkilled"}));
        const Aftermath calm = watched(run, 2).aftermath;
        QVERIFY(calm.relapse.isEmpty() && calm.obstacle.isEmpty() && calm.checked >= run.lastActive);
        QCOMPARE(run.lastActive.secsTo(calm.ends), 600);
        VERIFY_OK(engine().setClosed(run.incident, true));
        const auto breakAgain = [&] {
            m_demo.tamper(m_demo.runner().load(run.id).value(), {"Deployment", "shop", "cart"},
                          "spec.template.spec.containers[name=app].resources.limits.memory", "128Mi");
        };
        VERIFY_CONTAINS(watched(run, 1000, breakAgain).aftermath.relapse, "cart");
        QVERIFY(incidentOf(run).hasRelapsed() && incidentOf(run).isOpen());
        VERIFY_CONTAINS(engine().reportOn(run.incident).value(), "Came back");
        QCOMPARE(engine().diagnose(run.target).incident, run.incident);
        VERIFY_CONTAINS(engine().reportOn(run.incident).value(),
                        "**Changes:** " + run.id + ": Changes of this run are");
    }

    void aWatchEndsByItself()
    {
        const Run run = approve(engine().diagnose({.demo = "oomkilled"}));
        EngineOptions options = m_demo.options();
        options.watchAfterRepair = options.watchInterval = std::chrono::milliseconds(50);
        VERIFY_OK(Engine(options).watchIncident(run.id, {}, {}));
    }
};

PODWRIGHT_TEST(TestIncidents)

} // namespace podwright

#include "TestIncidents.moc"
