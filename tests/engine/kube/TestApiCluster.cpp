#include "kube/api/ApiCluster.h"
#include "podwright/Text.h"
#include "sources/Logs.h"
#include "support/Checks.h"
#include "support/ScriptedServer.h"
#include "support/Suite.h"

#include <QProcess>
#include <QTemporaryDir>

namespace podwright::kube {

class TestApiCluster : public QObject
{
    Q_OBJECT

private slots:
    void lists_data();
    void lists();
    void escapesWhatItSends();
    void sendsChanges_data();
    void sendsChanges();
    void neverRepeatsAWriteThatMayHaveLanded();
    void verifiesCertificates_data();
    void verifiesCertificates();
    void trustsTheAuthoritiesThatTheUserNames_data();
    void trustsTheAuthoritiesThatTheUserNames();
    void blamesAClientKeyThatCannotBeUsed();
    void explainsAnUnreachableServer();
    void stopsDuringAStalledReply();
    void takesTheProxyOfTheUsersVariables();
    void followsTheServersClock();
    void readsTheEndOfALogWithLongLines();
};

namespace {

using test::ScriptedServer;
using Script = QList<ScriptedServer::Reply>;

ScriptedServer::Reply jsonReply(const QString &yaml, int status = 200, const QByteArrayList &headers = {})
{
    return {status, test::fromYaml(yaml).dump(), headers};
}

ScriptedServer::Reply statusReply(int status, const QByteArrayList &headers = {})
{
    return jsonReply("{kind: Status, message: scripted refusal}", status, headers);
}

ScriptedServer::Reply podPage(const QString &pod, const QString &next = {})
{
    return jsonReply(
        QString("{kind: PodList, metadata: {continue: '%2'}, items: [{metadata: {name: %1}}]}").arg(pod, next));
}

Endpoint endpointAt(const QString &url, const HttpOptions &http = {})
{
    return {.context = {.name = "test", .server = url, .user = "tester"}, .http = http};
}

// The names in brackets, or the error's message.
QString listPods(const Endpoint &endpoint, const std::stop_token &stop = {})
{
    const Result<QList<Object>> pods = ApiCluster(endpoint).list("Pod", "shop", stop);
    return pods ? u'[' + mapped(*pods, &Object::name).join(u' ') + u']' : test::messageOf(pods);
}

} // namespace

void TestApiCluster::lists_data()
{
    QTest::addColumn<Script>("script");
    QTest::addColumn<QString>("outcome");
    const ScriptedServer::Reply busy = statusReply(429, {"Retry-After: 0"});
    QTest::newRow("follows pages") << Script{podPage("a", "1"), podPage("b", "2"), podPage("c")} << "[a b c]";
    QTest::newRow("starts anew on 410") << Script{podPage("stale", "1"), statusReply(410), podPage("a", "2"),
                                                  podPage("b")}
                                        << "[a b]";
    QTest::newRow("gives up on endless 410") << Script(4, statusReply(410)) << "The cluster refused";
    QTest::newRow("a page that leads to itself") << Script(2, podPage("a", "1")) << "does not answer like";
    QTest::newRow("waits out 429") << Script{busy, busy, podPage("a")} << "[a]";
    QTest::newRow("401") << Script{statusReply(401)} << "credentials of user “tester”";
    QTest::newRow("403") << Script{statusReply(403)} << "refused: scripted refusal";
    QTest::newRow("403 without a message")
        << Script{jsonReply("{kind: Status, reason: Forbidden}", 403)} << "refused: HTTP 403 Forbidden";
    const auto echoing = [](const QString &value) {
        const QString message = "patch: Invalid value: " + value + ": not allowed";
        return Script{{422, Json::object({{"kind", "Status"}, {"message", message}}).dump()}};
    };
    QTest::newRow("an object quoted back")
        << echoing("\"{\\\"data\\\":{\\\"a\\\":\\\"b\\\"}}\"") << "Invalid value: …: not allowed";
    QTest::newRow("an object printed back")
        << echoing("core.PodSpec{Env:{Value:\"}" + QString(200, u'a') + "\"}}") << "Invalid value: …: not allowed";
    QTest::newRow("a value quoted back") << echoing("\"lots\"") << "Invalid value: \"lots\": not allowed";
    QTest::newRow("a web page") << Script{{200, "<html>Welcome</html>"}} << "does not answer like";
    QTest::newRow("a web server's 404") << Script{{404, "<html>Not found</html>"}} << "does not answer like";
    QTest::newRow("another JSON API") << Script{jsonReply("{items: []}")} << "does not answer like";
    QTest::newRow("a status is no empty list") << Script{statusReply(200)} << "does not answer like";
    QTest::newRow("a redirect is not followed") << Script{{302, "", {"Location: /login"}}} << "does not answer like";
}

void TestApiCluster::lists()
{
    QFETCH(Script, script);
    QFETCH(QString, outcome);
    const ScriptedServer server(script);
    const QString listed = listPods(endpointAt(server.url()));
    VERIFY_CONTAINS(listed, outcome);
    QCOMPARE(server.requests().size(), script.size());
}

void TestApiCluster::escapesWhatItSends()
{
    const ScriptedServer server({podPage("a", "x+y/z=="), podPage("b"), statusReply(404)});
    listPods(endpointAt(server.url()));
    QVERIFY(test::failedWith(ApiCluster(endpointAt(server.url())).get({"Pod", "shop", "a/b?c"}, {}),
                             Error::Kind::NotFound));
    QCOMPARE(server.requests().value(1).line, "GET /api/v1/namespaces/shop/pods?limit=500&continue=x%2By%2Fz%3D%3D");
    QCOMPARE(server.requests().value(2).line, "GET /api/v1/namespaces/shop/pods/a%2Fb%3Fc");
}

void TestApiCluster::sendsChanges_data()
{
    QTest::addColumn<Change::Verb>("verb");
    QTest::addColumn<bool>("dryRun");
    QTest::addColumn<QString>("line");
    QTest::addColumn<QString>("inBody");
    QTest::newRow("dry delete") << Change::Verb::Delete << true << "DELETE %/a?dryRun=All" << "\"dryRun\":[\"All\"]";
    QTest::newRow("dry eviction") << Change::Verb::Evict << true << "POST %/a/eviction?dryRun=All"
                                  << "\"dryRun\":[\"All\"]";
    QTest::newRow("dry patch") << Change::Verb::Patch << true << "PATCH %/a?dryRun=All&fieldValidation=Strict"
                               << "\"value\":\"7\"";
    QTest::newRow("delete") << Change::Verb::Delete << false << "DELETE %/a"
                            << "{\"resourceVersion\":\"7\",\"uid\":\"u1\"}";
    QTest::newRow("create") << Change::Verb::Create << false << "POST %?fieldValidation=Strict" << "[]";
}

void TestApiCluster::sendsChanges()
{
    QFETCH(Change::Verb, verb);
    QFETCH(bool, dryRun);
    QFETCH(QString, line);
    QFETCH(QString, inBody);
    const ScriptedServer server({jsonReply("{kind: Pod}")});
    ApiCluster cluster(endpointAt(server.url()));
    const Change change{verb, {"Pod", "shop", "a"}, Json::array(), "u1", "7"};
    VERIFY_OK(dryRun ? cluster.dryRun(change, {}) : cluster.write(change, {}));
    const ScriptedServer::Request sent = server.requests().value(0);
    QCOMPARE(QString::fromUtf8(sent.line), line.replace(u'%', "/api/v1/namespaces/shop/pods"));
    VERIFY_CONTAINS(QString::fromUtf8(sent.body), inBody);
    QVERIFY(dryRun || !sent.body.contains("dryRun"));
}

void TestApiCluster::neverRepeatsAWriteThatMayHaveLanded()
{
    const ScriptedServer server({statusReply(504, {"Retry-After: 0"}), jsonReply("{kind: Pod}")});
    QVERIFY(!ApiCluster(endpointAt(server.url())).write({Change::Verb::Delete, {"Pod", "shop", "a"}}, {}));
    QCOMPARE(server.requests().size(), 1);
}

void TestApiCluster::verifiesCertificates_data()
{
    QTest::addColumn<QString>("issuedTo");
    QTest::addColumn<QString>("trusts");
    QTest::addColumn<QString>("serverName");
    QTest::addColumn<bool>("accepted");
    QTest::newRow("its own authority") << "IP:127.0.0.1" << "own" << "" << true;
    QTest::newRow("another authority") << "IP:127.0.0.1" << "other" << "" << false;
    QTest::newRow("the system's roots") << "IP:127.0.0.1" << "system" << "" << false;
    QTest::newRow("another host") << "DNS:api.test" << "own" << "" << false;
    QTest::newRow("tls-server-name") << "DNS:api.test" << "own" << "api.test" << true;
    QTest::newRow("insecure-skip-tls-verify") << "DNS:api.test" << "anything" << "" << true;
}

void TestApiCluster::verifiesCertificates()
{
    QFETCH(QString, issuedTo);
    QFETCH(QString, trusts);
    QFETCH(QString, serverName);
    QFETCH(bool, accepted);
    const auto certificate = test::Certificate::issue(issuedTo);
    const ScriptedServer server({podPage("trusted")}, certificate);
    HttpOptions http{.skipVerification = trusts == "anything", .serverName = serverName};
    if (trusts == "own" || trusts == "other")
        http.authority = trusts == "own" ? certificate.pem : test::Certificate::issue(issuedTo).pem;
    const QString listed = listPods(endpointAt(server.url(), http));
    VERIFY_CONTAINS(listed, accepted ? QString("trusted") : QString("The certificate of"));
    QCOMPARE(server.requests().size(), accepted ? 1 : 0);
}

void TestApiCluster::trustsTheAuthoritiesThatTheUserNames_data()
{
    QTest::addColumn<QByteArray>("variable");
    QTest::addColumn<QString>("value");
    QTest::addColumn<bool>("hasOwnAuthority");
    QTest::addColumn<bool>("accepted");
    QTest::newRow("a file") << QByteArray("SSL_CERT_FILE") << "%1/our ca.pem" << false << true;
    QTest::newRow("a missing file") << QByteArray("SSL_CERT_FILE") << "%1/gone.pem" << false << false;
    QTest::newRow("a file, beside the context's own")
        << QByteArray("SSL_CERT_FILE") << "%1/our ca.pem" << true << false;
#ifdef Q_OS_UNIX
    QTest::newRow("folders") << QByteArray("SSL_CERT_DIR") << "%1/gone:%1" << false << true;
    QTest::newRow("a folder, beside the context's own") << QByteArray("SSL_CERT_DIR") << "%1" << true << false;
#endif
}

void TestApiCluster::trustsTheAuthoritiesThatTheUserNames()
{
    QFETCH(QByteArray, variable);
    QFETCH(QString, value);
    QFETCH(bool, hasOwnAuthority);
    QFETCH(bool, accepted);
    const auto certificate = test::Certificate::issue("IP:127.0.0.1");
    const QTemporaryDir folder;
    QFile file(folder.filePath("our ca.pem"));
    QVERIFY(file.open(QFile::WriteOnly) && file.write(certificate.pem) > 0 && file.flush());
    if (variable == "SSL_CERT_DIR")
        QCOMPARE(QProcess::execute("openssl", {"rehash", folder.path()}), 0);
    const auto restore = qScopeGuard([&, before = qgetenv(variable)] { qputenv(variable, before); });
    qputenv(variable, value.arg(folder.path()).toLocal8Bit());

    const ScriptedServer server({podPage("trusted")}, certificate);
    const QByteArray authority = hasOwnAuthority ? test::Certificate::issue("IP:127.0.0.1").pem : QByteArray();
    VERIFY_CONTAINS(listPods(endpointAt(server.url(), {.authority = authority})),
                    accepted ? QString("trusted") : QString("The certificate of"));
    QCOMPARE(server.requests().size(), accepted ? 1 : 0);
}

void TestApiCluster::blamesAClientKeyThatCannotBeUsed()
{
    const auto ofServer = test::Certificate::issue("IP:127.0.0.1");
    const auto ofClient = test::Certificate::issue("DNS:client.test");
    const ScriptedServer server({}, ofServer);
    for (const QByteArray &key : {ofServer.key, QByteArray("no key")}) {
        const HttpOptions http{.authority = ofServer.pem, .clientCertificate = ofClient.pem, .clientKey = key};
        VERIFY_CONTAINS(listPods(endpointAt(server.url(), http)), "The client certificate or key of user");
    }
}

void TestApiCluster::explainsAnUnreachableServer()
{
    const QString closed = ScriptedServer({}).url();
    const QString listed = listPods(endpointAt(closed));
    VERIFY_CONTAINS(listed, "cannot be reached");
}

void TestApiCluster::stopsDuringAStalledReply()
{
    std::stop_source source;
    const ScriptedServer server({{.body = "never finished", .stall = [&] { source.request_stop(); }}});
    QCOMPARE(listPods(endpointAt(server.url()), source.get_token()), "Stopped.");
}

void TestApiCluster::takesTheProxyOfTheUsersVariables()
{
    const ScriptedServer proxy({{200, "passed on"}});
    const QByteArray before = qgetenv("http_proxy");
    const auto restore = qScopeGuard([&] { qputenv("http_proxy", before); });
    qputenv("http_proxy", proxy.url().toUtf8());
    for (const char *exemptions : {"no_proxy", "NO_PROXY"})
        qunsetenv(exemptions);
    const Result<HttpResponse> reply = HttpClient({}).send({.url = QUrl("http://service.invalid/v1")}, {});
    VERIFY_OK(reply);
    QCOMPARE(reply->body, "passed on");
    QCOMPARE(proxy.requests().value(0).line, "GET http://service.invalid/v1");
}

void TestApiCluster::followsTheServersClock()
{
    ScriptedServer::Reply reply = podPage("a");
    reply.headers.append("Date: Tue, 15 Jun 2021 12:00:00 GMT");
    const ScriptedServer server({reply});
    ApiCluster cluster(endpointAt(server.url()));
    VERIFY_OK(cluster.list("Pod", {}, {}));
    QCOMPARE(cluster.now().date(), QDate(2021, 6, 15));
}

void TestApiCluster::readsTheEndOfALogWithLongLines()
{
    const ScriptedServer server({{200, QByteArray(1 << 14, 'x').append('\n').repeated(64)}, {200, "the last line\n"}});
    ApiCluster cluster(endpointAt(server.url()));
    const auto log = sources::readLog(cluster, evidence::Query::log({"Pod", "shop", "web"}, "app"), {});
    QCOMPARE(log.value().tail.last().text, "the last line");
    QVERIFY(server.requests().last().line.contains("tailLines=32&"));
}

PODWRIGHT_TEST(TestApiCluster)

} // namespace podwright::kube

#include "TestApiCluster.moc"
