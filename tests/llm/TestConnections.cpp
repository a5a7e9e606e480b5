#include "Bench.h"
#include "llm/wire/Endpoint.h"
#include "podwright/Json.h"
#include "support/Suite.h"

#include <QTemporaryFile>

namespace podwright::llm {

// The rows that name other hosts only resolve a configuration, which connects to nothing.
class TestConnections : public QObject
{
    Q_OBJECT

private slots:
    void cleanup() { qunsetenv("OPENAI_API_KEY"); }
    void parsesNames();
    void findsTheAddress_data();
    void findsTheAddress();
    void sendsAKeyOnlyWhereItIsSafe_data();
    void sendsAKeyOnlyWhereItIsSafe();
    void neverShowsTheKey();
    void refusesBadSettings();
    void goesThroughAProxy();
    void trustsAPrivateAuthority();
    void listsModels_data();
    void listsModels();
};

void TestConnections::parsesNames()
{
    const Result<ModelConfig> model = parseModel("ollama/library/qwen3:0.6b");
    VERIFY_OK(model);
    QCOMPARE(model->provider, Provider::Ollama);
    QCOMPARE(model->model, "library/qwen3:0.6b");
    for (const char *wrong : {"", "gpt-4o", "openai", "openai/", "/x", "acme/x"})
        VERIFY_CONTAINS(test::messageOf(parseModel(QString::fromLatin1(wrong))), "PROVIDER/NAME");
}

void TestConnections::findsTheAddress_data()
{
    QTest::addColumn<QString>("model");
    QTest::addColumn<QString>("baseUrl");
    QTest::addColumn<QString>("url");
    QTest::newRow("reasoning") << "openai/gpt-5" << "" << "https://api.openai.com/v1/responses";
    QTest::newRow("not reasoning") << "openai/gpt-4o" << "" << "https://api.openai.com/v1/chat/completions";
    QTest::newRow("elsewhere") << "openai/gpt-5" << "https://a.test/api/v1/"
                               << "https://a.test/api/v1/chat/completions";
    QTest::newRow("pasted whole") << "openai/x" << "https://a.test/d/chat/completions?api-version=1"
                                  << "https://a.test/d/chat/completions?api-version=1";
    QTest::newRow("anthropic") << "anthropic/x" << "" << "https://api.anthropic.com/v1/messages";
    QTest::newRow("anthropic with /v1") << "anthropic/x" << "https://a.test/v1" << "https://a.test/v1/messages";
    QTest::newRow("gemini") << "gemini/x" << ""
                            << "https://generativelanguage.googleapis.com/v1beta/openai/chat/completions";
    QTest::newRow("ollama") << "ollama/x" << "" << "http://127.0.0.1:11434/api/chat";
    QTest::newRow("ollama with /v1") << "ollama/x" << "http://a.test/v1" << "http://a.test/api/chat";
}

void TestConnections::findsTheAddress()
{
    QFETCH(QString, model);
    QFETCH(QString, baseUrl);
    ModelConfig config = parseModel(model).value();
    config.baseUrl = baseUrl;
    const Result<Endpoint> endpoint = Endpoint::resolve(config);
    VERIFY_OK(endpoint);
    QTEST(endpoint->url(endpoint->dialect->chatPath).toString(), "url");
}

void TestConnections::sendsAKeyOnlyWhereItIsSafe_data()
{
    QTest::addColumn<ModelConfig>("config");
    QTest::addColumn<QString>("header");
    const QString ambient = "Authorization: Bearer ambient";
    QTest::newRow("https") << ModelConfig{.baseUrl = "https://a.test"} << ambient;
    QTest::newRow("loopback") << ModelConfig{.baseUrl = "http://[::1]:8080"} << ambient;
    QTest::newRow("http") << ModelConfig{.baseUrl = "http://a.test"} << "";
    QTest::newRow("a lookalike of loopback") << ModelConfig{.baseUrl = "http://127.0.0.1.a.test"} << "";
    QTest::newRow("a proxy elsewhere") << ModelConfig{.baseUrl = "http://localhost", .proxy = "a.test:3128"} << "";
    QTest::newRow("a given key over http") << ModelConfig{.baseUrl = "http://a.test", .key = "given"} << "";
    QTest::newRow("with consent") << ModelConfig{.baseUrl = "http://a.test", .key = "given\n", .sendKeyOverHttp = true}
                                  << "Authorization: Bearer given";
    QTest::newRow("consent is not for the environment")
        << ModelConfig{.baseUrl = "http://a.test", .sendKeyOverHttp = true} << "";
    QTest::newRow("another company") << ModelConfig{.baseUrl = "https://openrouter.ai/api/v1"} << "";
    QTest::newRow("another provider") << ModelConfig{.provider = Provider::Ollama} << "";
    QTest::newRow("Azure") << ModelConfig{.baseUrl = "https://a.test/d?api-version=1", .key = "given"}
                           << "api-key: given";
}

void TestConnections::sendsAKeyOnlyWhereItIsSafe()
{
    QFETCH(ModelConfig, config);
    qputenv("OPENAI_API_KEY", "ambient");
    const Result<Endpoint> endpoint = Endpoint::resolve(config);
    VERIFY_OK(endpoint);
    QTEST(QString::fromUtf8(endpoint->headers().value(1)), "header");
}

void TestConnections::neverShowsTheKey()
{
    qputenv("OPENAI_API_KEY", "aplainlookingtestkey");
    Bench bench("openai", {{500, "Down for aplainlookingtestkey"}, refusing(401, "{error: Bad aplainlookingtestkey}")});
    bench.model.baseUrl = bench.model.baseUrl.replace("//", "//me:urlsecret@") + "/v1?code=urlsecret";
    const Result<ChatReply> reply = bench.ask({.messages = {{.text = "The log has aplainlookingtestkey"}}});
    QVERIFY(test::failedWith(reply, Error::Kind::Unauthorized));
    const QByteArray shown = Json::array({toJson(reply.error()), toJson(bench.sent), bench.retries}).dump();
    QVERIFY2(!shown.contains("aplainlookingtestkey") && !shown.contains("urlsecret"), shown.constData());
    QVERIFY(bench.server.requests()[0].headers.contains("Bearer aplainlookingtestkey"));
}

void TestConnections::refusesBadSettings()
{
    const auto problem = [](const ModelConfig &config) { return test::messageOf(Endpoint::resolve(config)); };
    VERIFY_CONTAINS(problem({.baseUrl = "localhost:8080"}), "must begin with");
    VERIFY_CONTAINS(problem({.baseUrl = "ftp://a.test"}), "must begin with");
    VERIFY_CONTAINS(problem({.key = "one\r\nX-Other: two"}), "line break");
    VERIFY_CONTAINS(problem({.caFile = "no-such-file.pem"}), "CA file no-such-file.pem");
}

void TestConnections::goesThroughAProxy()
{
    const ScriptedServer proxy({saying("Relayed")});
    Bench bench("openai", {});
    bench.model.proxy = proxy.url();
    VERIFY_OK(bench.ask());
    QCOMPARE(bench.text, "Relayed");
    QCOMPARE(proxy.requests().value(0).line, "POST " + bench.server.url().toUtf8() + "/v1/chat/completions");
    QCOMPARE(bench.requestCount(), 0);
}

void TestConnections::trustsAPrivateAuthority()
{
    const auto certificate = test::Certificate::issue("IP:127.0.0.1");
    Bench bench("openai", {saying("Trusted")}, 10'000, certificate);
    QVERIFY(test::failedWith(bench.ask(), Error::Kind::Certificate));
    QTemporaryFile file;
    QVERIFY(file.open() && file.write(certificate.pem) > 0 && file.flush());
    bench.model.caFile = file.fileName();
    VERIFY_OK(bench.ask());
    QCOMPARE(bench.text, "Trusted");
}

void TestConnections::listsModels_data()
{
    QTest::addColumn<QString>("api");
    QTest::addColumn<Script>("script");
    QTest::addColumn<QString>("lastLine");
    QTest::addColumn<QString>("outcome");
    const auto page = [](const QString &yaml) { return refusing(200, yaml); };
    const ScriptedServer::Reply first = page("{data: [{id: b+1}], has_more: true, last_id: b+1}");
    QTest::newRow("openai") << "openai" << Script{page("{data: [{id: b}, {id: a}]}")} << "/v1/models" << "[a b]";
    QTest::newRow("gemini") << "gemini" << Script{page("{data: [{id: models/a}]}")} << "/v1beta/openai/models" << "[a]";
    QTest::newRow("ollama") << "ollama" << Script{page("{models: [{name: 'a:1b'}]}")} << "/api/tags" << "[a:1b]";
    QTest::newRow("none pulled") << "ollama" << Script{page("{models: []}")} << "/api/tags" << "[]";
    QTest::newRow("pages") << "anthropic" << Script{first, page("{data: [{id: a}], has_more: false}")}
                           << "/v1/models?after_id=b%2B1" << "[a b+1]";
    QTest::newRow("a page that leads to itself")
        << "anthropic" << Script(2, first) << "/v1/models?after_id=b%2B1" << "[b+1]";
    QTest::newRow("no key") << "anthropic" << Script{{401}} << "/v1/models" << "set ANTHROPIC_API_KEY";
    QTest::newRow("a web page") << "openai" << Script{{200, "<html>"}} << "/v1/models" << "does not answer like";
}

void TestConnections::listsModels()
{
    QFETCH(QString, api);
    QFETCH(Script, script);
    QFETCH(QString, outcome);
    const Bench bench(api, script);
    const Result<QStringList> names = OutboundGate::listModels(bench.model, {});
    VERIFY_CONTAINS(names ? u'[' + names->join(u' ') + u']' : test::messageOf(names), outcome);
    QCOMPARE(bench.requestCount(), script.size());
    QTEST(QString::fromUtf8(bench.server.requests().constLast().line.mid(4)), "lastLine");
}

PODWRIGHT_TEST(TestConnections)

} // namespace podwright::llm

#include "TestConnections.moc"
