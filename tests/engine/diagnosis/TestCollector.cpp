#include "demo/DemoCluster.h"
#include "sources/Collector.h"
#include "support/Checks.h"
#include "support/Suite.h"

namespace podwright::sources {

namespace {

struct Counting : demo::DemoCluster
{
    Counting()
        : DemoCluster(findScenario("pending").value(), {})
    {}

    Result<QList<kube::Object>> list(const QString &type, const QString &ns, const std::stop_token &stop) override
    {
        ++requests;
        return type == "Secret" ? fail(Error::Kind::Forbidden, "No.") : DemoCluster::list(type, ns, stop);
    }

    Result<void> logs(const kube::LogQuery &query, const kube::TextSink &sink,
                      const std::stop_token & /*stop*/) override
    {
        ++requests;
        if (query.pod != "sound" && query.pod != "busy")
            return fail(Error::Kind::Unreachable, "No route.");
        sink((now().toString(Qt::ISODate).toUtf8() + " ok\n").repeated(query.pod == "busy" ? query.tailLines : 10));
        return {};
    }

    std::atomic<int> requests = 0;
};

Query logOfPod(const QString &name, int depth = 1)
{
    Query query = Query::log({"Pod", "shop", name}, "app");
    query.depth = depth;
    return query;
}

} // namespace

class TestCollector : public QObject
{
    Q_OBJECT

private slots:
    void asksOnceUntilItIsRenewed()
    {
        Counting cluster;
        Redactor redactor;
        Collector collector(cluster, redactor);
        for (int i = 0; i < 3; ++i) {
            VERIFY_OK(collector.collect(Query::list("Pod", "shop"), {}));
            QCOMPARE(test::messageOf(collector.collect(Query::list("Secret", "shop"), {})), "No.");
        }
        QCOMPARE(cluster.requests.load(), 2);
        collector.renew();
        std::ignore = collector.collect(Query::list("Secret", "shop"), {});
        QCOMPARE(cluster.requests.load(), 3);
    }

    void readsALogAgainOnlyToGoFurtherBack()
    {
        Counting cluster;
        Redactor redactor;
        Collector collector(cluster, redactor);
        for (const int depth : {1, 0, 2})
            std::ignore = collector.collect(logOfPod("sound", depth), {});
        QCOMPARE(cluster.requests.exchange(0), 1);
        // Its end, and then as much of the last hour as fits.
        for (const auto &[depth, requests] : {std::pair(0, 1), std::pair(1, 2), std::pair(1, 0), std::pair(2, 2)}) {
            std::ignore = collector.collect(logOfPod("busy", depth), {});
            QCOMPARE(cluster.requests.exchange(0), requests);
        }
    }

    void givesUpOnANodeOnlyIfNoneOfItsLogsCame()
    {
        for (const auto &[first, requests] : {std::pair(QString("broken"), 3), std::pair(QString("sound"), 11)}) {
            Counting cluster;
            Redactor redactor;
            Collector collector(cluster, redactor);
            std::ignore = collector.collect(logOfPod(first), {});
            for (int i = 0; i < 10; ++i)
                QCOMPARE(test::messageOf(collector.collect(logOfPod(QString::number(i)), {})), "No route.");
            QCOMPARE(cluster.requests.load(), requests);
        }
    }
};

PODWRIGHT_TEST(TestCollector)

} // namespace podwright::sources

#include "TestCollector.moc"
