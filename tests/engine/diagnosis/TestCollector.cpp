#include "demo/DemoCluster.h"
#include "sources/Collector.h"
#include "support/Checks.h"
#include "support/Suite.h"

namespace podwright::sources {

namespace {

struct Counting : demo::DemoCluster
{
    Counting()
        : DemoCluster(demo::findScenario("pending").value(), {})
    {}

    Result<QList<kube::Object>> list(const QString &type, const QString &ns, const std::stop_token &stop) override
    {
        ++requests;
        return type == "Secret" ? fail(Error::Kind::Forbidden, "No.") : DemoCluster::list(type, ns, stop);
    }

    Result<QString> logs(const kube::LogQuery &query, const std::stop_token & /*stop*/) override
    {
        ++requests;
        return query.pod == "sound" ? Result<QString>(QString("ok\n").repeated(query.tailLines))
                                    : fail(Error::Kind::Unreachable, "No route.");
    }

    std::atomic<int> requests = 0;
};

Query logOfPod(const QString &name, int lines = Query::usualLines)
{
    return Query::log({"Pod", "shop", name}, "app", false, lines);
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
        collector.collect(Query::list("Secret", "shop"), {});
        QCOMPARE(cluster.requests.load(), 3);
    }

    void readsALogAgainOnlyToGoFurtherBack()
    {
        Counting cluster;
        Redactor redactor;
        Collector collector(cluster, redactor);
        for (const int lines : {200, 50, 200, 600})
            collector.collect(logOfPod("sound", lines), {});
        QCOMPARE(cluster.requests.load(), 2);
    }

    void givesUpOnANodeOnlyIfNoneOfItsLogsCame()
    {
        for (const auto &[first, requests] : {std::pair(QString("broken"), 3), std::pair(QString("sound"), 11)}) {
            Counting cluster;
            Redactor redactor;
            Collector collector(cluster, redactor);
            collector.collect(logOfPod(first), {});
            for (int i = 0; i < 10; ++i)
                QCOMPARE(test::messageOf(collector.collect(logOfPod(QString::number(i)), {})), "No route.");
            QCOMPARE(cluster.requests.load(), requests);
        }
    }
};

PODWRIGHT_TEST(TestCollector)

} // namespace podwright::sources

#include "TestCollector.moc"
