#include "base/Sleep.h"
#include "base/Text.h"
#include "kube/api/ApiCluster.h"
#include "support/Checks.h"
#include "support/ScriptedServer.h"
#include "support/Suite.h"

#include <thread>

namespace podwright::kube {

using namespace std::chrono_literals;

class TestApiFaults : public QObject
{
    Q_OBJECT

private slots:
    void reads_data();
    void reads();
    void stalls_data();
    void stalls();
    void asksNothingOfAServerThatIsGone();
    void givesUpOnePathAndReadsTheOthers();
    void writes_data();
    void writes();
    void stopsWhileItWaits();
    void stopsReadingALogWhenItsReaderHasEnough();
    void asksForGzipOnceLoopbackProvesSlow();
    void tellsAConfinedUserToChooseANamespace();
    void watches_data();
    void watches();
    void stopsAQuietWatch();
};

namespace {

using test::ScriptedServer;
using Reply = ScriptedServer::Reply;
using Ending = ScriptedServer::Ending;
using Replies = QList<Reply>;

ApiLimits quickLimits()
{
    return {.firstPause = 1ms, .pages = 5, .replyBytes = 1 << 16, .watchEventBytes = 1 << 10};
}

ApiCluster clusterAt(const ScriptedServer &server, const ApiLimits &limits = quickLimits())
{
    return ApiCluster({.context = {.name = "test", .server = server.url(), .user = "tester"}}, limits);
}

Reply refusal(int status, const QByteArrayList &headers = {})
{
    return {status, R"({"kind":"Status","message":"scripted refusal"})", headers};
}

Reply page(const QByteArray &pod, const QByteArray &version = "1", const QByteArray &next = {})
{
    return {200, R"({"kind":"PodList","metadata":{"resourceVersion":")" + version + R"(","continue":")" + next
                     + R"("},"items":[{"metadata":{"name":")" + pod + R"("}}]})"};
}

Reply cutShort()
{
    return {.chunks = {R"({"kind":"PodList","items":[)"}, .ending = Ending::Cut};
}

QString podsOf(Cluster &cluster, const std::stop_token &stop = {})
{
    const Result<QList<Object>> pods = cluster.list("Pod", "shop", stop);
    return pods ? u'[' + mapped(*pods, &Object::name).join(u' ') + u']' : test::messageOf(pods);
}

QByteArray change(const QByteArray &type, const QByteArray &pod, const QByteArray &version)
{
    return R"({"type":")" + type + R"(","object":{"metadata":{"name":")" + pod + R"(","resourceVersion":")" + version
           + "\"}}}\n";
}

} // namespace

void TestApiFaults::reads_data()
{
    QTest::addColumn<Replies>("script");
    QTest::addColumn<QString>("outcome");
    const Reply first = page("a", "1", "next");
    const Reply up{200, "{}"};
    const Reply gateway{502, "<html>Bad gateway</html>"};
    const Reply busy = refusal(429, {"Retry-After: 0"});
    QTest::newRow("passing 5xx") << Replies{refusal(500), gateway, refusal(504), page("a")} << "[a]";
    QTest::newRow("lasting 5xx") << Replies(4, refusal(500)) + Replies{up} << "could not serve the request: scripted";
    QTest::newRow("5xx without words") << Replies(4, {503}) + Replies{up} << "HTTP 503";
    QTest::newRow("429 for a while") << Replies(10, busy) + Replies{page("a")} << "[a]";
    QTest::newRow("429 for ever") << Replies(12, busy) << "could not serve";
    QTest::newRow("429 without a pause") << Replies{refusal(429), page("a")} << "[a]";
    QTest::newRow("a pause past the limit") << Replies{refusal(429, {"Retry-After: 3600"}), up} << "pause of 3600 s";
    QTest::newRow("a pause until a date")
        << Replies{refusal(503, {"Date: Tue, 15 Jun 2021 12:00:00 GMT", "Retry-After: Tue, 15 Jun 2021 12:10:00 GMT"}),
                   up}
        << "pause of 600 s";
    QTest::newRow("a page cut short") << Replies{first, cutShort(), page("b")} << "[a b]";
    QTest::newRow("an address that never answered") << Replies{cutShort()} << "cannot be reached";
    QTest::newRow("a restart") << Replies{first} + Replies(8, cutShort()) + Replies{up, page("b")} << "[a b]";
    QTest::newRow("a restart behind a gateway") << Replies(8, gateway) + Replies{up, page("a")} << "[a]";
    QTest::newRow("a restart that voids the token")
        << Replies{first} + Replies(6, cutShort()) + Replies{up, refusal(410), page("b")} << "[b]";
    QTest::newRow("a restart before the roles are loaded")
        << Replies(6, gateway) + Replies{up, refusal(403), page("a")} << "[a]";
    QTest::newRow("endless pages") << mapped(QByteArrayList{"1", "2", "3", "4", "5"}, [](const QByteArray &token) {
        return page("a", "1", token);
    }) << "more than 5 pages";
    QTest::newRow("an endless reply") << Replies{{.chunks = {QByteArray(1 << 14, ' ')}, .ending = Ending::Endless}}
                                      << "larger than 64 kB";
    QTest::newRow("endless headers") << Replies{{200, "", QByteArrayList(300, "A: " + QByteArray(1000, 'a'))}}
                                     << "headers are larger than 256 kB";
    QTest::newRow("deep nesting") << Replies{{200, R"({"kind":"PodList","items":)" + QByteArray(50'000, '[')}}
                                  << "does not answer like";
}

void TestApiFaults::reads()
{
    QFETCH(Replies, script);
    QFETCH(QString, outcome);
    const ScriptedServer server(script);
    ApiCluster cluster = clusterAt(server);
    const QString listed = podsOf(cluster);
    VERIFY_CONTAINS(listed, outcome);
    QCOMPARE(server.requests().size(), script.size());
}

void TestApiFaults::stalls_data()
{
    QTest::addColumn<Replies>("script");
    QTest::addColumn<QString>("outcome");
    const Reply silent{.chunks = {"{"}, .ending = Ending::Silence};
    const Reply trickle{.chunks = {" "}, .ending = Ending::Endless};
    QTest::newRow("once") << Replies{silent, page("b")} << "[a b]";
    QTest::newRow("a trickle") << Replies{trickle, {200, "{}"}} << "did not answer in time";
}

void TestApiFaults::stalls()
{
    QFETCH(Replies, script);
    QFETCH(QString, outcome);
    const ScriptedServer server(Replies{page("a", "1", "next")} + script);
    ApiCluster cluster = clusterAt(server, {.silence = 1s, .request = 2s, .firstPause = 1ms});
    const QString listed = podsOf(cluster);
    VERIFY_CONTAINS(listed, outcome);
}

void TestApiFaults::asksNothingOfAServerThatIsGone()
{
    const ScriptedServer server(Replies{page("a")} + Replies(5000, cutShort()));
    ApiCluster cluster = clusterAt(server, {.firstPause = 10ms, .outage = 1s});
    QCOMPARE(podsOf(cluster), "[a]");
    const QString gone = podsOf(cluster);
    const Result<QList<Object>> other = cluster.list("Service", "shop", {});
    VERIFY_CONTAINS(gone, "has stopped answering");
    QCOMPARE(test::messageOf(other), gone);
    QVERIFY(!anyOf(server.requests(), [](const auto &request) { return request.line.contains("services"); }));
}

void TestApiFaults::givesUpOnePathAndReadsTheOthers()
{
    const ScriptedServer server(Replies(4, {503, "service unavailable"}) + Replies{{200, "{}"}, page("a")});
    ApiCluster cluster = clusterAt(server, {.firstPause = 50ms});
    for (int attempt = 0; attempt < 2; ++attempt)
        QVERIFY(test::failedWith(cluster.list("Service", "shop", {}), Error::Kind::Throttled));
    QCOMPARE(podsOf(cluster), "[a]");
}

void TestApiFaults::writes_data()
{
    QTest::addColumn<Reply>("fault");
    QTest::addColumn<bool>("dryRun");
    QTest::addColumn<bool>("repeated");
    const Reply budget{429, R"({"kind":"Status","details":{"causes":[{"reason":"DisruptionBudget"}]}})"};
    QTest::newRow("429") << refusal(429, {"Retry-After: 0"}) << false << true;
    QTest::newRow("a disruption budget") << budget << false << false;
    QTest::newRow("500") << refusal(500) << false << false;
    QTest::newRow("503 that invites") << refusal(503, {"Retry-After: 0"}) << false << false;
    QTest::newRow("a lost answer") << cutShort() << false << false;
    QTest::newRow("a dry run") << cutShort() << true << true;
}

void TestApiFaults::writes()
{
    QFETCH(Reply, fault);
    QFETCH(bool, dryRun);
    QFETCH(bool, repeated);
    const ScriptedServer server({page("a"), fault, {200, R"({"kind":"Status"})"}});
    ApiCluster cluster = clusterAt(server);
    QCOMPARE(podsOf(cluster), "[a]");
    const Change eviction{Change::Verb::Evict, {"Pod", "shop", "a"}};
    QCOMPARE(bool(dryRun ? cluster.dryRun(eviction, {}) : cluster.write(eviction, {})), repeated);
    QCOMPARE(server.requests().size(), repeated ? 3 : 2);
}

void TestApiFaults::stopsWhileItWaits()
{
    // For a pause that was asked for, and for a server to come back.
    for (const Replies &script : {Replies{refusal(429, {"Retry-After: 3000"})}, Replies(6, refusal(503))}) {
        const ScriptedServer server(script);
        ApiCluster cluster = clusterAt(server, {.request = 1h, .firstPause = 1ms, .outage = 1h});
        std::stop_source source;
        const std::jthread stopper([&](const std::stop_token &ended) {
            while (server.requests().size() < script.size() && sleepFor(1ms, ended)) {}
            sleepFor(50ms, ended);
            source.request_stop();
        });
        QCOMPARE(podsOf(cluster, source.get_token()), "Stopped.");
    }
}

void TestApiFaults::stopsReadingALogWhenItsReaderHasEnough()
{
    const ScriptedServer server({{200, QByteArray(1 << 22, 'x')}});
    qsizetype taken = 0;
    const auto takeOnePiece = [&](QByteArrayView bytes) {
        taken += bytes.size();
        return false;
    };
    VERIFY_OK(clusterAt(server).logs({"shop", "web", "app"}, takeOnePiece, {}));
    QVERIFY(taken > 0 && taken < (1 << 20));
}

void TestApiFaults::asksForGzipOnceLoopbackProvesSlow()
{
    // A kilobyte a millisecond at most.
    const ScriptedServer server(
        {{.chunks = {QByteArray(1 << 20, ' '), QByteArray(1 << 10, ' ')}, .ending = Ending::Endless}, {}});
    HttpClient client({});
    QVERIFY(!client.send({.url = server.url(), .maxBytes = 3 << 19}, {}));
    VERIFY_OK(client.send({.url = server.url()}, {}));
    QVERIFY(!server.requests().first().headers.contains("gzip"));
    QVERIFY(server.requests().last().headers.contains("Accept-Encoding: gzip"));
}

void TestApiFaults::tellsAConfinedUserToChooseANamespace()
{
    const ScriptedServer server(Replies(2, refusal(403)));
    ApiCluster cluster = clusterAt(server);
    const QStringList messages{test::messageOf(cluster.list("Pod", {}, {})),
                               test::messageOf(cluster.list("Node", {}, {}))};
    VERIFY_CONTAINS(messages[0], "Choose one namespace");
    VERIFY_CONTAINS(messages[1], "scripted refusal");
}

void TestApiFaults::watches_data()
{
    QTest::addColumn<Replies>("script");
    QTest::addColumn<QString>("events");
    QTest::addColumn<QString>("versions");
    const QByteArray added = change("ADDED", "b", "2");
    const QByteArray expired = R"({"type":"ERROR","object":{"kind":"Status","code":410}})"
                               "\n";
    QTest::newRow("changes, split anywhere")
        << Replies{{.chunks = {added.left(9), added.mid(9) + change("DELETED", "a", "3")}}} << "=a +b -a" << "1 3";
    QTest::newRow("a bookmark") << Replies{{.chunks = {change("BOOKMARK", "", "9")}}} << "=a" << "1 9";
    QTest::newRow("dropped inside an event")
        << Replies{{.chunks = {added, change("ADDED", "c", "3").chopped(5)}, .ending = Ending::Cut}} << "=a +b"
        << "1 2";
    QTest::newRow("one drop") << Replies{cutShort()} << "=a" << "1 1";
    QTest::newRow("410 as a status") << Replies{refusal(410), page("c", "7")} << "=a =c" << "1 7";
    QTest::newRow("410 as an event") << Replies{{.chunks = {added + expired}}, page("c", "7")} << "=a +b =c" << "1 7";
    QTest::newRow("a server that stays away") << Replies{cutShort(), cutShort(), page("c", "7")} << "=a ! =c"
                                              << "1 1 7";
    QTest::newRow("no stream") << Replies{{200, "<html>\n"}, page("c", "7")} << "=a ! =c" << "1 7";
    QTest::newRow("an endless event") << Replies{{.chunks = {QByteArray(512, ' ')}, .ending = Ending::Endless},
                                                 page("c", "7")}
                                      << "=a ! =c" << "1 7";
}

void TestApiFaults::watches()
{
    QFETCH(Replies, script);
    QFETCH(QString, events);
    QFETCH(QString, versions);
    const ScriptedServer server(Replies{page("a")} + script + Replies{refusal(403)});
    QStringList seen;
    const auto note = [&](const WatchEvent &event) {
        seen << QString("=+-!").at(qsizetype(event.type)) + mapped(event.objects, &Object::name).join(u',');
    };
    QCOMPARE(clusterAt(server).watch("Pod", "shop", note, {}).kind, Error::Kind::Forbidden);
    QCOMPARE(seen.join(u' '), events);
    QStringList from = mapped(server.requests(), [](const ScriptedServer::Request &request) {
        return capture(QString::fromLatin1(request.line),
                       R"(watch=true&allowWatchBookmarks=true&resourceVersion=(\d+))");
    });
    from.removeAll(QString());
    QCOMPARE(from.join(u' '), versions);
}

void TestApiFaults::stopsAQuietWatch()
{
    const ScriptedServer server({page("a"), {.chunks = {change("MODIFIED", "a", "2")}, .ending = Ending::Silence}});
    std::stop_source source;
    const auto stopAtAChange = [&](const WatchEvent &event) {
        if (event.type == WatchEvent::Type::Changed)
            source.request_stop();
    };
    QCOMPARE(clusterAt(server).watch("Pod", "shop", stopAtAChange, source.get_token()).kind, Error::Kind::Cancelled);
}

PODWRIGHT_TEST(TestApiFaults)

} // namespace podwright::kube

#include "TestApiFaults.moc"
