#include "DemoRuns.h"
#include "session/Forgetting.h"
#include "store/RunStore.h"
#include "support/Checks.h"
#include "support/Suite.h"

#include <QDir>

namespace podwright::session {

class TestForgetting : public QObject, DemoRuns
{
    Q_OBJECT

    QByteArray stored() const
    {
        QByteArray bytes;
        for (const QFileInfo &entry : QDir(folder()).entryInfoList(QDir::Files)) {
            QFile file(entry.filePath());
            bytes += file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        }
        return bytes;
    }

    void store(const QString &id, int daysOld, const agents::RunState &state = {}) const
    {
        const Run run{.id = id, .created = QDateTime::currentDateTimeUtc().addDays(-daysOld), .state = state};
        VERIFY_OK(store::RunStore::open(folder()).value()->save(id, toJson(run)));
    }

    static agents::RunState wroteDaysAgo(int days)
    {
        agents::RunState state;
        state.journal = {
            {.state = patch::JournalEntry::State::Applied, .time = QDateTime::currentDateTimeUtc().addDays(-days)}};
        return state;
    }

private slots:
    void init() { reset(); }

    void leavesNoTraceInTheFileOrInLaterRuns()
    {
        const Run first = decide(diagnose("oomkilled", "the zeppelin is down"), approval()).value();
        const Run second = diagnose("oomkilled");
        QCOMPARE(second.state.diagnosis.findings.first().citations.last().target, first.id);
        const QByteArray before = stored();
        QVERIFY(before.contains("zeppelin"));

        QCOMPARE(toJson(forget(options(), {first.id}, {}).value().kept).at(0)["reason"], Json("can_undo"));
        const Forgotten done = forget(options(), {.runId = first.id, .force = true}, {}).value();
        QCOMPARE(done.runIds, QStringList{first.id});
        QCOMPARE(done.notes, QStringList());
        const QByteArray after = stored();
        QVERIFY(done.bytesFreed > 0);
        QCOMPARE(done.bytesFreed, before.size() - after.size());
        for (const QByteArray &trace : QByteArrayList{"zeppelin", first.id.toUtf8(), R"("kind":"incident")"})
            QVERIFY2(!after.contains(trace), trace);
        QCOMPARE(nameOf(decide(second, approval()).value().state.status), "resolved");
        VERIFY_CONTAINS(test::messageOf(forget(options(), {first.id}, {})), "There is no run");
    }

    void keepsWhatIsYoungOrStillNeeded()
    {
        agents::RunState cut;
        cut.applying = true;
        store("old", 40);
        store("young", 20);
        store("held", 40);
        store("cut", 40, cut);
        store("applied", 40, wroteDaysAgo(39));
        store("appliedLately", 40, wroteDaysAgo(1));
        const auto held = store::RunStore::open(folder()).value()->lock("held");

        const Forgotten done = forget(options(), {.olderThan = std::chrono::days(30)}, {}).value();
        QCOMPARE(done.runIds, QStringList{"old"});
        QCOMPARE(toJson(done.kept), test::fromYaml("[{runId: held, reason: in_use}, {runId: cut, reason: interrupted}, "
                                                   "{runId: applied, reason: can_undo}]"));
        QCOMPARE(forget(options(), {.olderThan = std::chrono::days(30), .force = true}, {}).value().runIds,
                 QStringList({"cut", "applied"}));
    }

    void forgetsADamagedRecord()
    {
        store("sound", 0);
        VERIFY_OK(
            store::Database(folder() + "/runs.db").run("INSERT INTO runs (id, record) VALUES ('cut0ff', '{\"a')"));
        QCOMPARE(forget(options(), {.olderThan = std::chrono::days(1)}, {}).value().runIds, QStringList());
        QCOMPARE(forget(options(), {"cut0ff"}, {}).value().runIds, QStringList{"cut0ff"});
    }

    void prunesOnlyWhenTheSettingsSaySo()
    {
        store("old", 400);
        store("young", 20);
        store("applied", 400, wroteDaysAgo(400));
        QCOMPARE(pruneHistory(options(), {}).value().runIds, QStringList());
        writeSettings("history: {keepDays: 0}");
        VERIFY_CONTAINS(test::messageOf(pruneHistory(options(), {})), "history.keepDays");
        writeSettings("history: {keepDays: 30}");
        QCOMPARE(pruneHistory(options(), {}).value().runIds, QStringList{"old"});
    }
};

PODWRIGHT_TEST(TestForgetting)

} // namespace podwright::session

#include "TestForgetting.moc"
