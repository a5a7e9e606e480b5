#include "InShop.h"
#include "Recording.h"
#include "WatchableCluster.h"
#include "kube/api/ApiCluster.h"
#include "podwright/Text.h"
#include "session/Monitoring.h"
#include "support/Checks.h"
#include "support/ScriptedServer.h"
#include "support/Suite.h"

#include <QTimer>

#include <thread>

namespace podwright::sources {

class TestMonitor : public QObject
{
    Q_OBJECT

private slots:
    void followsAFaultAndItsRepair();
    void readsALogAgainOnlyWhenItsPodChanges();
    void restsOnAHealthyCluster();
    void samplesTheLogsOfReadyPods();
    void sleepsThroughHeartbeats();
    void noticesWhatOnlyTimeBrings();
    void endsTheWatchesThatAFaultNeeded();
    void namesWhatIsForbidden();
    void listsAgainForAUserWhoMayNotWatch();
    void saysThatItIsOutOfDateAndRecovers();
    void waitsForAClusterThatIsAwayAtFirst();
    void endsWhenCredentialsAreRefused();
    void outlastsANodeThatRefusesCredentials();
    void endsWhenTheNamespaceGoes();
    void watchesOnlyCustomKindsThatHaveObjects();
    void masksASecretThatCameLater();
    void rationsTheLogsOfManyFaults();
    void watchesNoHelmReleases();
    void takesAnEndlessRoundForAnInterruption();
};

namespace {

using namespace std::chrono_literals;
using kube::Object;
using test::inShop;
using test::Recording;
using test::WatchableCluster;

MonitorTiming briskTiming()
{
    return {.debounce = 2ms,
            .rest = 5ms,
            .tick = 40ms,
            .sample = 1h,
            .logsInSample = 0,
            .retry = 10ms,
            .recheck = 1h,
            .refresh = 1h};
}

// A monitor on a thread of its own.
class RunningMonitor
{
public:
    explicit RunningMonitor(kube::Cluster &cluster, const MonitorTiming &timing = briskTiming(),
                            const QString &ns = "shop")
        : m_thread([this, &cluster, timing, ns](const std::stop_token &stop) {
            const auto keep = [this](const ProblemReport &report) {
                const std::scoped_lock lock(m_mutex);
                m_reports.push_back(report);
            };
            const Result<void> end = monitorProblems(cluster, {.ns = ns}, keep, stop, timing);
            const std::scoped_lock lock(m_mutex);
            m_end = end;
        })
    {}

    QList<ProblemReport> reports() const
    {
        const std::scoped_lock lock(m_mutex);
        return {m_reports.begin(), m_reports.end()};
    }
    ProblemReport latest() const { return reports().isEmpty() ? ProblemReport() : reports().constLast(); }
    /// The symptoms of the problems; `?` before the first reading.
    QString listed() const
    {
        const ProblemReport report = latest();
        return report.isRead ? mapped(report.problems, &Problem::symptom).join(", ") : QString("?");
    }
    /// Empty unless it has failed.
    QString failure() const
    {
        const std::scoped_lock lock(m_mutex);
        return test::messageOf(m_end);
    }

private:
    mutable std::mutex m_mutex;
    // A QList learns by a relaxed load that its copy is gone, so the thread sanitizer would report its growth.
    std::vector<ProblemReport> m_reports;
    Result<void> m_end;
    std::jthread m_thread;
};

Recording memoryFault(const QString &state = "staged")
{
    return {"oom-limit-too-low", state};
}

QString memorySymptom()
{
    return "Deployment/payment-service #memory-limit";
}

WatchableCluster clusterOf(const Recording &recording)
{
    return {recording.objects(), recording.now()};
}

WatchableCluster healthyCluster()
{
    return clusterOf(memoryFault("repaired").change("{wait: 7200}"));
}

Object crashingPod(const QString &name, const QDateTime &now)
{
    return inShop(QString("{apiVersion: v1, kind: Pod, metadata: {name: %1, uid: %1, creationTimestamp: '%2'},"
                          " spec: {nodeName: lab-node, restartPolicy: Always, containers: [{name: app, image: app}]},"
                          " status: {phase: Running, containerStatuses: [{name: app, restartCount: 4,"
                          " state: {waiting: {reason: CrashLoopBackOff}},"
                          " lastState: {terminated: {exitCode: 1, startedAt: '%2', finishedAt: '%2'}}}]}}")
                      .arg(name, now.addSecs(-600).toString(Qt::ISODate)));
}

// False when the monitor keeps applying its rules.
bool comesToRest(const WatchableCluster &cluster)
{
    for (int attempt = 0; attempt < 40; ++attempt) {
        const int before = cluster.clockReadings();
        QTest::qWait(300);
        if (cluster.clockReadings() == before)
            return true;
    }
    return false;
}

} // namespace

void TestMonitor::followsAFaultAndItsRepair()
{
    WatchableCluster cluster = clusterOf(memoryFault());
    const RunningMonitor monitor(cluster);
    QTRY_COMPARE(monitor.listed(), memorySymptom());
    const Problem problem = monitor.latest().problems.constFirst();
    QCOMPARE(problem.subject().toString(), "Deployment/payment-service");
    QCOMPARE(std::pair(problem.podsAffected, problem.pods), std::pair(1, 1));
    QVERIFY(problem.since.isValid() && problem.since < cluster.now() && !problem.evidence.isEmpty());

    cluster.become(memoryFault("repaired").objects());
    QTRY_COMPARE(monitor.listed(), "");
    cluster.become(memoryFault().objects());
    QTRY_COMPARE(monitor.listed(), memorySymptom());
    QCOMPARE(cluster.count("list Pod"), 1);
    QCOMPARE(cluster.count("list Deployment"), 1);
}

void TestMonitor::readsALogAgainOnlyWhenItsPodChanges()
{
    WatchableCluster cluster = healthyCluster();
    cluster.put(crashingPod("worker", cluster.now()));
    cluster.setLog("panic: the first reason");
    const RunningMonitor monitor(cluster);
    QTRY_COMPARE(monitor.listed(), "Pod/worker #application-error");
    QCOMPARE(cluster.count("logs"), 2);

    cluster.setLog("panic: the second reason");
    const int readings = cluster.clockReadings();
    cluster.put(inShop("{apiVersion: v1, kind: ConfigMap, metadata: {name: unrelated}}"));
    QTRY_VERIFY(cluster.clockReadings() > readings);
    QVERIFY(comesToRest(cluster));
    QCOMPARE(cluster.count("logs"), 2);
    QCOMPARE(monitor.reports().size(), 1);

    cluster.put(crashingPod("worker", cluster.now()));
    QTRY_VERIFY(monitor.latest().problems.value(0).summary.contains("the second reason"));
    QCOMPARE(cluster.count("logs"), 4);
}

void TestMonitor::restsOnAHealthyCluster()
{
    WatchableCluster cluster = healthyCluster();
    {
        const RunningMonitor monitor(cluster);
        QTRY_COMPARE(monitor.listed(), "");
        QVERIFY(comesToRest(cluster));
        QVERIFY(!monitor.latest().workloads.isEmpty() && monitor.latest().unread.isEmpty());
        QCOMPARE(cluster.count("logs"), 0);
        QCOMPARE(cluster.count("list"), cluster.watched().size());
        QVERIFY2(cluster.watched().size() <= 16, qPrintable(cluster.watched().join(u' ')));
    }
    QCOMPARE(cluster.watched(), QStringList());
}

void TestMonitor::samplesTheLogsOfReadyPods()
{
    WatchableCluster cluster = healthyCluster();
    MonitorTiming timing = briskTiming();
    timing.sample = 20ms;
    timing.logsInSample = 2;
    const RunningMonitor monitor(cluster, timing);
    QTRY_COMPARE(monitor.listed(), "");
    cluster.setLog(QString("ERROR the ledger is corrupt\n").repeated(5));
    QTRY_COMPARE(monitor.listed(), "Deployment/payment-service #logged-error");
    cluster.setLog("INFO all is well\n");
    QTRY_COMPARE(monitor.listed(), "");
}

void TestMonitor::sleepsThroughHeartbeats()
{
    const auto node = [](const QString &ready, int beat) {
        return Object(
            test::fromYaml(QString("{apiVersion: v1, kind: Node, metadata: {name: spare}, status: {conditions: "
                                   "[{type: Ready, status: '%1', lastHeartbeatTime: '2026-01-01T00:0%2:00Z'}]}}")
                               .arg(ready)
                               .arg(beat)));
    };
    WatchableCluster cluster = healthyCluster();
    cluster.put(node("True", 0));
    const RunningMonitor monitor(cluster, briskTiming(), {});
    QTRY_COMPARE(monitor.listed(), "");
    int beats = 0;
    QTimer heart;
    connect(&heart, &QTimer::timeout, this, [&] { cluster.put(node("True", ++beats % 10)); });
    heart.start(10ms);
    QVERIFY(comesToRest(cluster));
    heart.stop();
    QVERIFY(beats > 0);
    cluster.put(node("Unknown", 5));
    QTRY_VERIFY(monitor.listed().startsWith("Node/spare #"));
    QCOMPARE(monitor.latest().problems.constFirst().ns, "");
}

void TestMonitor::noticesWhatOnlyTimeBrings()
{
    WatchableCluster cluster = healthyCluster();
    const RunningMonitor monitor(cluster);
    QTRY_COMPARE(monitor.listed(), "");
    cluster.put(inShop(QString("{apiVersion: v1, kind: ConfigMap, metadata: {name: held, finalizers: [a.test/b], "
                               "deletionTimestamp: '%1'}}")
                           .arg(cluster.now().addSecs(-118).toString(Qt::ISODate))));
    QTRY_COMPARE_WITH_TIMEOUT(monitor.listed(), "ConfigMap/held #finalizer", 20'000);
    QVERIFY(comesToRest(cluster));
}

void TestMonitor::endsTheWatchesThatAFaultNeeded()
{
    MonitorTiming timing = briskTiming();
    timing.recheck = 50ms;
    WatchableCluster cluster = healthyCluster();
    const Object pod = inShop("{apiVersion: v1, kind: Pod, metadata: {name: stuck}, spec: {containers: [{name: a}], "
                              "nodeSelector: {disk: none}}, status: {conditions: [{type: PodScheduled, status: "
                              "'False', reason: Unschedulable, message: '0/1 nodes are available'}]}}");
    cluster.put(pod);
    const RunningMonitor monitor(cluster, timing);
    QTRY_VERIFY(monitor.listed().startsWith("Pod/stuck"));
    QTRY_VERIFY(cluster.watched().contains("Node"));
    cluster.remove(pod.ref());
    QTRY_VERIFY(!cluster.watched().contains("Node"));
    QCOMPARE(monitor.listed(), "");
    QCOMPARE(cluster.count("list Pod"), 1);
}

void TestMonitor::namesWhatIsForbidden()
{
    WatchableCluster cluster = clusterOf(memoryFault());
    for (const QString &request : QStringList{"list Ingress", "list Node", "list Namespace", "get Namespace"})
        cluster.refuse(request, Error::Kind::Forbidden);
    const RunningMonitor monitor(cluster);
    QTRY_COMPARE(monitor.listed(), memorySymptom());
    QCOMPARE(mapped(monitor.latest().unread, &Unread::what).english(), QStringList{"Ingress"});
    QVERIFY(comesToRest(cluster));
    QCOMPARE(cluster.count("list Ingress"), 1);
}

void TestMonitor::listsAgainForAUserWhoMayNotWatch()
{
    MonitorTiming timing = briskTiming();
    timing.refresh = 300ms;
    WatchableCluster cluster = clusterOf(memoryFault());
    cluster.refuse("watch", Error::Kind::Forbidden);
    const RunningMonitor monitor(cluster, timing);
    QTRY_COMPARE(monitor.listed(), memorySymptom());
    QTRY_VERIFY(monitor.latest().unwatched.contains("Pod"));
    QVERIFY(monitor.latest().unread.isEmpty());
    cluster.become(memoryFault("repaired").objects());
    QTRY_COMPARE(monitor.listed(), "");
}

void TestMonitor::saysThatItIsOutOfDateAndRecovers()
{
    WatchableCluster cluster = clusterOf(memoryFault());
    const RunningMonitor monitor(cluster);
    QTRY_COMPARE(monitor.listed(), memorySymptom());
    cluster.setReachable(false);
    QTRY_COMPARE(monitor.latest().outage.value_or(Error()).message, "The cluster is away.");
    cluster.become(memoryFault("repaired").objects());
    QVERIFY(comesToRest(cluster));
    QCOMPARE(monitor.listed(), memorySymptom());
    cluster.setReachable(true);
    QTRY_VERIFY(!monitor.latest().outage);
    QCOMPARE(monitor.listed(), "");
}

void TestMonitor::waitsForAClusterThatIsAwayAtFirst()
{
    WatchableCluster cluster = clusterOf(memoryFault());
    cluster.setReachable(false);
    const RunningMonitor monitor(cluster);
    QTRY_VERIFY(cluster.count("get Namespace") >= 3);
    QCOMPARE(monitor.reports().size(), 1);
    QVERIFY(monitor.latest().outage && !monitor.latest().isRead);
    cluster.setReachable(true);
    QTRY_COMPARE(monitor.listed(), memorySymptom());
}

void TestMonitor::endsWhenCredentialsAreRefused()
{
    WatchableCluster cluster = clusterOf(memoryFault());
    const RunningMonitor monitor(cluster);
    QTRY_COMPARE(monitor.listed(), memorySymptom());
    cluster.refuse({}, Error::Kind::Unauthorized);
    QTRY_COMPARE(monitor.failure(), "Refused: get Namespace");
    QCOMPARE(monitor.listed(), memorySymptom());
    QCOMPARE(cluster.count("list Pod"), 1);
    QCOMPARE(cluster.watched(), QStringList());
}

void TestMonitor::outlastsANodeThatRefusesCredentials()
{
    WatchableCluster cluster = healthyCluster();
    cluster.put(crashingPod("worker", cluster.now()));
    cluster.refuse("logs", Error::Kind::Unauthorized);
    const RunningMonitor monitor(cluster);
    QTRY_COMPARE(monitor.listed(), "Pod/worker #unexplained");
    VERIFY_CONTAINS(monitor.latest().unread.value(0).what, "log of shop/worker");
    QCOMPARE(monitor.failure(), "");
}

void TestMonitor::endsWhenTheNamespaceGoes()
{
    WatchableCluster cluster = healthyCluster();
    const RunningMonitor misspelt(cluster, briskTiming(), "shpo");
    QTRY_COMPARE(misspelt.failure(), "The cluster has no namespace “shpo”. Did you mean “shop”?");
    QCOMPARE(cluster.count("watch"), 0);

    const RunningMonitor monitor(cluster);
    QTRY_COMPARE(monitor.listed(), "");
    cluster.remove({"Namespace", {}, "shop"});
    QTRY_VERIFY(monitor.failure().startsWith("The cluster has no namespace “shop”."));
}

void TestMonitor::watchesOnlyCustomKindsThatHaveObjects()
{
    MonitorTiming timing = briskTiming();
    timing.refresh = 200ms;
    WatchableCluster cluster = healthyCluster();
    cluster.serve({"Order", "shop.test/v1", "orders"});
    const RunningMonitor monitor(cluster, timing);
    QTRY_COMPARE(monitor.listed(), "");
    QVERIFY(!cluster.watched().contains("Order.shop.test"));

    const Object order = inShop("{apiVersion: shop.test/v1, kind: Order, metadata: {name: first}, "
                                "status: {conditions: [{type: Ready, status: 'False', reason: Lost}]}}");
    cluster.put(order);
    QTRY_COMPARE(monitor.listed(), "Order/first #custom-condition");
    QTRY_VERIFY(cluster.watched().contains("Order.shop.test"));
    cluster.remove(order.ref());
    QTRY_COMPARE(monitor.listed(), "");
}

void TestMonitor::masksASecretThatCameLater()
{
    WatchableCluster cluster = healthyCluster();
    const RunningMonitor monitor(cluster);
    QTRY_COMPARE(monitor.listed(), "");
    cluster.put(inShop(QString("{apiVersion: v1, kind: Secret, metadata: {name: late}, data: {phrase: %1}}")
                           .arg(kube::encodeSecretValue("plum-Tiger-4471").text())));
    QVERIFY(comesToRest(cluster));
    cluster.setLog("panic: cannot use plum-Tiger-4471 here");
    cluster.put(crashingPod("worker", cluster.now()));
    QTRY_COMPARE(monitor.listed(), "Pod/worker #application-error");
    for (const ProblemReport &report : monitor.reports()) {
        for (const Problem &problem : report.problems) {
            const QString said = problem.summary + mapped(problem.evidence, &Quotation::text).join(u' ');
            VERIFY_CONTAINS(said, "cannot use " + Redactor::mask());
            QVERIFY(!said.contains("plum-Tiger"));
        }
    }
}

void TestMonitor::rationsTheLogsOfManyFaults()
{
    constexpr int pods = 60;
    MonitorTiming timing = briskTiming();
    timing.rest = 1h; // No more than the longest rest, which leaves time to look.
    WatchableCluster cluster = clusterOf(memoryFault());
    for (int i = 0; i < pods; ++i)
        cluster.put(crashingPod(QString("worker-%1").arg(i), cluster.now()));
    cluster.setLog("panic: no good");
    {
        const RunningMonitor resting(cluster, timing, {});
        QTRY_COMPARE_WITH_TIMEOUT(resting.latest().problems.size(), pods + 1, 30'000);
        QVERIFY(cluster.count("logs") <= 24);
    }
    const RunningMonitor monitor(cluster, briskTiming(), {});
    QTRY_COMPARE_WITH_TIMEOUT(monitor.listed().count("#application-error"), pods, 60'000);
    QCOMPARE(monitor.latest().problems.constFirst().ns, "shop");
}

void TestMonitor::watchesNoHelmReleases()
{
    const test::ScriptedServer server(
        {{200, R"({"kind":"SecretList","metadata":{"resourceVersion":"1"},"items":[]})"}, {403, "{}"}});
    kube::ApiCluster cluster({.context = {.name = "test", .server = server.url()}});
    QCOMPARE(cluster.watch("Secret", "shop", [](const kube::WatchEvent &) {}, {}).kind, Error::Kind::Forbidden);
    QCOMPARE(server.requests().size(), 2);
    for (const test::ScriptedServer::Request &request : server.requests())
        VERIFY_CONTAINS(QUrl::fromPercentEncoding(request.line), "fieldSelector=type!=helm.sh/release.v1");
}

void TestMonitor::takesAnEndlessRoundForAnInterruption()
{
    const test::ScriptedServer server({{200, R"({"kind":"PodList","metadata":{"resourceVersion":"1"},"items":[]})"},
                                       {.chunks = {"\n"}, .ending = test::ScriptedServer::Ending::Silence},
                                       {403, "{}"}});
    kube::ApiCluster cluster({.context = {.name = "test", .server = server.url()}},
                             {.firstPause = 1ms, .probe = 100ms, .watchRound = 50ms, .longestWatchPause = 10ms});
    QString seen;
    cluster.watch("Pod", "shop",
                  [&](const kube::WatchEvent &event) { seen += QString("=+-!").at(qsizetype(event.type)); }, {});
    QCOMPARE(seen, "=!");
}

PODWRIGHT_TEST(TestMonitor)

} // namespace podwright::sources

#include "TestMonitor.moc"
