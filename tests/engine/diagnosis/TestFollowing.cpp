#include "InShop.h"
#include "Recording.h"
#include "WatchableCluster.h"
#include "diagnosis/overview/Trends.h"
#include "evidence/logs/LogDigester.h"
#include "podwright/Engine.h"
#include "sources/live/Following.h"
#include "support/Checks.h"
#include "support/Suite.h"

#include <thread>

namespace podwright::sources {

class TestFollowing : public QObject
{
    Q_OBJECT

    // Gathers what is followed on a thread of its own.
    class Reader
    {
    public:
        Reader(kube::Cluster &cluster, const LogOrder &order)
            : m_thread([this, &cluster, order](const std::stop_token &stop) {
                const auto keep = [this](const LogNews &news) {
                    const std::scoped_lock lock(m_mutex);
                    for (const LogRow &line : news.lines)
                        m_lines += (line.isError ? "! " + line.text : line.text) + u'\n';
                    const auto describe = [](const LogGroup &one) {
                        return QString("%1× %2").arg(one.count).arg(one.summary);
                    };
                    m_groups = news.groups ? mapped(*news.groups, describe).join(u'\n') : m_groups;
                    m_notes = news.notes.join(u' ');
                };
                std::ignore = followLogs(cluster, m_redactor, order, keep, stop);
            })
        {}

        QString lines() const { return read(m_lines); }
        QString groups() const { return read(m_groups); }
        QString notes() const { return read(m_notes); }

    private:
        QString read(const QString &text) const
        {
            const std::scoped_lock lock(m_mutex);
            return QString::fromUtf8(text.toUtf8()); // A copy that shares nothing with the worker's.
        }

        mutable std::mutex m_mutex;
        QString m_lines;
        QString m_groups;
        QString m_notes;
        Redactor m_redactor;
        std::jthread m_thread;
    };

    static constexpr int patience = 60'000;
    const ObjectRef m_payments{"Deployment", "shop", "payment-service"};

    static test::WatchableCluster wellCluster()
    {
        const test::Recording recording("oom-limit-too-low", "repaired");
        return {recording.objects(), recording.now()};
    }

    static QString stamped(int second, const QString &text)
    {
        return QString("2026-03-01T10:%1:%2.000000000Z %3\n")
            .arg(second / 60, 2, 10, QChar(u'0'))
            .arg(second % 60, 2, 10, QChar(u'0'))
            .arg(text);
    }

    static ObjectDetails detailsInDemo(const QString &scenario, const ObjectRef &object)
    {
        ObjectDetails details;
        std::ignore =
            Engine().watchObject({.demo = scenario}, object, [&](const ObjectDetails &read) { details = read; }, {});
        return details;
    }

private slots:
    void eachLineComesOnceThoughEveryReadRepeatsThem()
    {
        test::WatchableCluster cluster = wellCluster();
        QString log = stamped(1, "started") + stamped(2, "ERROR order 7 failed") + stamped(2, "ERROR order 8 failed");
        cluster.setLog(log);
        const Reader reader(cluster, {m_payments});
        QTRY_COMPARE_WITH_TIMEOUT(reader.lines(), "started\n! ERROR order 7 failed\n! ERROR order 8 failed\n",
                                  patience);
        cluster.setLog(log += stamped(2, "ERROR order 9 failed") + stamped(3, "\"GET /pay HTTP/1.1\" 503 0"));
        QTRY_COMPARE_WITH_TIMEOUT(reader.groups(), "3× ERROR order 9 failed\n1× GET /pay → 503\n1× started", patience);
        QCOMPARE(reader.lines().count(u'\n'), 5);
    }

    void theRestOfACutTracebackIsNoGroup()
    {
        test::WatchableCluster cluster = wellCluster();
        cluster.setLog(stamped(1, "    total = price * count") + stamped(1, "\tat Cart.total(Cart.java:41)")
                       + stamped(2, "started"));
        const Reader reader(cluster, {m_payments});
        QTRY_COMPARE_WITH_TIMEOUT(reader.groups(), "1× started", patience);
    }

    void aSecretThatCameLaterIsMasked()
    {
        test::WatchableCluster cluster = wellCluster();
        cluster.setLog(stamped(1, "started"));
        const Reader reader(cluster, {m_payments});
        QTRY_COMPARE_WITH_TIMEOUT(reader.lines(), "started\n", patience);
        cluster.put(kube::Object(test::fromYaml(
            "{kind: Secret, metadata: {name: new, namespace: shop}, data: {password: cGx1bWhhcmJvcnRyZWU=}}")));
        const qsizetype reads = cluster.count("logs");
        QTRY_VERIFY_WITH_TIMEOUT(cluster.count("logs") > reads, patience);
        cluster.setLog(stamped(1, "started") + stamped(2, "ERROR refused plumharbortree"));
        QTRY_VERIFY_WITH_TIMEOUT(reader.groups().contains("ERROR refused"), patience);
        VERIFY_CONTAINS(reader.lines(), "refused " + secretMask());
        QVERIFY(!reader.groups().contains("plumharbortree"));
    }

    void saysWhyThereIsNothing()
    {
        test::WatchableCluster cluster = wellCluster();
        const Reader previous(cluster, {.object = m_payments, .previous = true});
        QTRY_COMPARE_WITH_TIMEOUT(previous.notes(), "No container has restarted, so there is no previous log.",
                                  patience);
        const Reader absent(cluster, {{"Deployment", "shop", "absent"}});
        QTRY_COMPARE_WITH_TIMEOUT(absent.notes(), "It has no pods, and so no log.", patience);
        cluster.refuse("logs", Error::Kind::Forbidden);
        const Reader refused(cluster, {m_payments});
        QTRY_VERIFY_WITH_TIMEOUT(refused.notes().contains("cannot be read"), patience);
        QCOMPARE(cluster.count("logs"), 1);
    }

    void anObjectHasItsPodsEventsAndRelatives()
    {
        const ObjectDetails details = detailsInDemo("crashloopbackoff", m_payments);
        QCOMPARE(details.workload.value().health, WorkloadRow::Health::Down);
        QCOMPARE(details.pods.value(0).state, ChainCard::State::Crashing);
        QVERIFY(mapped(details.events, &EventRow::reason).contains("BackOff"));
        QVERIFY(details.related.contains(ObjectRef{"ConfigMap", "shop", "payment-config"}));
        VERIFY_CONTAINS(details.yaml, "\nstatus:\n");
        QCOMPARE(detailsInDemo("crashloopbackoff", {"ConfigMap", "shop", "payment-config"}).related, QList{m_payments});
        QCOMPARE(detailsInDemo("crashloopbackoff", details.pods.value(0).ref).related.value(0), m_payments);
        QVERIFY(!detailsInDemo("crashloopbackoff", {"Pod", "shop", "gone"}).exists);
    }

    void aSecretShowsItsKeysAlone()
    {
        test::WatchableCluster cluster = wellCluster();
        cluster.put(
            kube::Object(test::fromYaml("{kind: Secret, metadata: {name: db, namespace: shop}, data: {host: ZGI=}}")));
        Redactor redactor;
        QString yaml;
        VERIFY_OK(followObject(cluster, redactor, {"Secret", "shop", "db"},
                               [&](const ObjectDetails &read) { yaml = read.yaml; }, {}, {.live = false}));
        VERIFY_CONTAINS(yaml, "host: " + secretMask());
    }

    void workloadsComeWorstFirstWithTheirErrors()
    {
        QList<WorkloadRow> rows;
        VERIFY_OK(Engine({.dataFolder = {}})
                      .watchProblems({.demo = "ready-but-failing"}, {},
                                     [&](const ProblemReport &report) { rows = report.workloads; }, {}));
        QCOMPARE(mapped(rows, [](const WorkloadRow &row) { return row.ref.name; }),
                 (QStringList{"checkout", "ledger", "storefront"}));
        QCOMPARE(rows[0].health, WorkloadRow::Health::Troubled);
        QCOMPARE(rows[0].ready, 2);
        // Each of two pods fails every 5 s.
        QVERIFY(rows[0].errorsPerMinute >= 22 && rows[0].errorsPerMinute <= 28);
        QCOMPARE(rows[1].errorsPerMinute, 0);
    }

    void anErrorRateCountsTheLastMinuteAndEachRequestOnce()
    {
        QString log;
        for (int second = 0; second < 180; second += second < 120 ? 1 : 6)
            log += stamped(second, "ERROR cannot reach the ledger") + stamped(second, "\"POST /pay HTTP/1.1\" 500 0")
                   + stamped(second, "INFO tick");
        const evidence::LogDigest digest = evidence::digestOf(log);
        const QDateTime start = QDateTime::fromString("2026-03-01T10:00:00Z", Qt::ISODate);
        QCOMPARE(diagnosis::errorsPerMinute(digest, {}, start.addSecs(180)), 10);
        QCOMPARE(diagnosis::errorsPerMinute(digest, {}, start.addSecs(600)), 0);
    }
};

PODWRIGHT_TEST(TestFollowing)

} // namespace podwright::sources

#include "TestFollowing.moc"
