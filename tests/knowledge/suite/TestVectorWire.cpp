#include "Fixtures.h"
#include "knowledge/Pinecone.h"

namespace podwright::knowledge {

using test::ScriptedServer;

class TestVectorWire : public QObject
{
    Q_OBJECT

private slots:
    void asksPineconeAsItsSdkDoes();
    void keepsTheSchemeOfTheControlPlane();
    void refusesAnIndexThatDoesNotFit_data();
    void refusesAnIndexThatDoesNotFit();
    void keepsWithinPineconesLimits();
    void readsWhatPineconeAnswers();
    void asksForEmbeddingsAsTheSdkDoes();
    void refusesBadEmbeddings_data();
    void refusesBadEmbeddings();

private:
    static Remote remoteAt(const ScriptedServer &server, int dimension = 4)
    {
        return {{serviceAt("embeddings", server.url() + "/v1"), "small"},
                PineconeConfig{serviceAt("pinecone", server.url()), "kb", "ops", dimension},
                newGate()};
    }
    static Json indexAt(const QString &host, int dimension = 4)
    {
        return test::fromYaml("{metric: cosine, status: {ready: true}}")
            .with("dimension", dimension)
            .with("host", host);
    }
    static Pinecone connectedTo(const ScriptedServer &data, int dimension = 4)
    {
        const ScriptedServer control({{.body = indexAt(QUrl(data.url()).authority(), dimension).dump()}});
        return Pinecone::connect(remoteAt(control, dimension), {}).value();
    }
    static ScriptedServer::Reply replyOf(const QString &yaml) { return {.body = test::fromYaml(yaml).dump()}; }

    const QString m_id = "team-0123456789abcdef";
    const Vector m_vector{0.5, 0.5, -0.5, 0.5};
    const StoredChunk m_chunk{m_id, "Vault", "/home/ana/vault.md", 0, {"Vault", "# Vault\nUnseal it.\n"}};
};

void TestVectorWire::asksPineconeAsItsSdkDoes()
{
    const ScriptedServer data(
        {replyOf("{upsertedCount: 1}"), replyOf("{matches: []}"), replyOf("{}"),
         replyOf(QString("vectors: {'%1#0': {metadata: {text: a, chunks: 3}}}").arg(m_id)),
         replyOf(QString("vectors: {'%1#2': {metadata: {text: c}}, '%1#1': {metadata: {text: b}}}").arg(m_id))});
    const ScriptedServer control({{.body = indexAt(QUrl(data.url()).authority()).dump()}});
    const Pinecone pinecone = Pinecone::connect(remoteAt(control), {}).value();
    VERIFY_OK(pinecone.upsert({m_chunk}, {m_vector}, {}));
    QVERIFY(pinecone.nearest(m_vector, 20, {}).value().isEmpty());
    VERIFY_OK(pinecone.remove(m_id, 0, 2, {}));
    QCOMPARE(pinecone.read(m_id, {}).value().text, "abc");

    QList<Json> sent = mapped(control.requests() + data.requests(), recordOf);
    for (const char *call : {"describe", "upsert", "query", "delete", "fetch", "fetchSeveral"}) {
        // No release of the SDK names this version: they go from 2025-10 to 2026-07, which describes an index anew.
        const Json sdk = sentBySdk(call);
        QCOMPARE(sent.takeFirst(), sdk.with("headers", sdk["headers"].with("x-pinecone-api-version", "2026-04")));
    }
}

void TestVectorWire::keepsTheSchemeOfTheControlPlane()
{
    const auto certificate = test::Certificate::issue("IP:127.0.0.1");
    const ScriptedServer data({replyOf("{matches: []}")}, certificate);
    const ScriptedServer control({{.body = indexAt("http://" + QUrl(data.url()).authority()).dump()}}, certificate);
    const Desk desk;
    Remote remote = remoteAt(control);
    remote.pinecone = {
        {.name = "pinecone", .baseUrl = control.url(), .caFile = desk.write("ca", certificate.pem)}, "kb", {}, 4};
    VERIFY_OK(Pinecone::connect(remote, {}).value().nearest(m_vector, 1, {}));
}

void TestVectorWire::refusesAnIndexThatDoesNotFit_data()
{
    QTest::addColumn<int>("status");
    QTest::addColumn<QByteArray>("body");
    QTest::addColumn<QString>("words");
    const Json index = indexAt("127.0.0.1:1");
    QTest::newRow("dimension") << 200 << index.with("dimension", 768).dump() << "has 768 dimensions, but";
    QTest::newRow("metric") << 200 << index.with("metric", "euclidean").dump() << "measures by euclidean";
    QTest::newRow("starting") << 200 << index.with("status", test::fromYaml("{state: Initializing}")).dump()
                              << "not ready (Initializing)";
    QTest::newRow("no host") << 200 << index.with("host", "me@127.0.0.1/x").dump() << "named no host";
    QTest::newRow("a web page") << 200 << QByteArray("<html>") << "not JSON";
    QTest::newRow("missing") << 404 << QByteArray("{}") << "Create it with 4 dimensions";
    QTest::newRow("wrong key") << 401 << QByteArray("Invalid key-for-the-test") << "It said: Invalid ‹redacted›";
    QTest::newRow("unpaid") << 402 << test::fromYaml("error: {message: Pay up}").dump()
                            << "(HTTP 402). It said: Pay up";
}

void TestVectorWire::refusesAnIndexThatDoesNotFit()
{
    QFETCH(int, status);
    QFETCH(QByteArray, body);
    QFETCH(QString, words);
    const ScriptedServer control({{status, body}});
    VERIFY_CONTAINS(test::messageOf(Pinecone::connect(remoteAt(control), {})), words);
}

void TestVectorWire::keepsWithinPineconesLimits()
{
    const ScriptedServer data(QList<ScriptedServer::Reply>(6, replyOf("{}")));
    const auto sizes = [&](const char *list) {
        return mapped(data.requests(), [&](const auto &request) { return recordOf(request)["body"][list].size(); });
    };
    VERIFY_CONTAINS(test::messageOf(connectedTo(data, 768).upsert({m_chunk}, {m_vector}, {})),
                    "The model small gives 4 dimensions, but the Pinecone index kb has 768.");
    const Pinecone pinecone = connectedTo(data);
    VERIFY_OK(pinecone.remove(m_id, 0, 1001, {}));
    QCOMPARE(sizes("ids"), QList<qsizetype>({1000, 1}));
    VERIFY_OK(pinecone.upsert(QList<StoredChunk>(1001, m_chunk), QList<Vector>(1001, m_vector), {}));
    QCOMPARE(sizes("vectors").mid(2), QList<qsizetype>({1000, 1}));

    StoredChunk large = m_chunk;
    large.chunk.text = QString("金").repeated(longestChunk);
    VERIFY_OK(pinecone.upsert(QList<StoredChunk>(500, large), QList<Vector>(500, m_vector), {}));
    QCOMPARE(sizes("vectors").value(4) + sizes("vectors").value(5), 500);
    QVERIFY(allOf(data.requests(), [](const auto &request) { return request.body.size() < 2'000'000; }));
}

void TestVectorWire::readsWhatPineconeAnswers()
{
    const ScriptedServer::Reply busy{429, test::fromYaml("{code: 8, message: Monthly quota reached}").dump()};
    const ScriptedServer data({busy,
                               replyOf(QString(R"(matches: [{id: other, metadata: {text: x}}, {id: '%1#3'},
                  {id: '%1#1', score: 0.5, metadata: {text: "pwd=abc123\e[2J", title: T}}])")
                                           .arg(m_id)),
                               replyOf(QString("matches: [{id: '%1#1', metadata: {format: 2}}]").arg(m_id)),
                               busy,
                               busy,
                               busy,
                               {404, "{}"}});
    const Pinecone pinecone = connectedTo(data);
    const QList<Pinecone::Match> found = pinecone.nearest(m_vector, 5, {}).value();
    QCOMPARE(found.size(), 1);
    QCOMPARE(found[0].chunk.chunk.text, "pwd=‹redacted›");
    QCOMPARE(found[0].cosine, 0.5);
    VERIFY_CONTAINS(test::messageOf(pinecone.nearest(m_vector, 5, {})), "A newer Podwright");
    VERIFY_CONTAINS(test::messageOf(pinecone.nearest(m_vector, 5, {})), "Monthly quota reached");
    VERIFY_OK(pinecone.remove(m_id, 0, 1, {}));
}

void TestVectorWire::asksForEmbeddingsAsTheSdkDoes()
{
    const ScriptedServer server({replyOf("data: [{index: 1, embedding: [0, 2]}, {index: 0, embedding: [-3, 0]}]")});
    const Remote remote = remoteAt(server);
    QCOMPARE(Embeddings(remote, {}, {}).fetch({"one", "two"}).value(), QList<Vector>({{-1, 0}, {0, 1}}));
    QCOMPARE(recordOf(server.requests().first()), sentBySdk("embeddings"));
}

void TestVectorWire::refusesBadEmbeddings_data()
{
    QTest::addColumn<QString>("reply");
    QTest::newRow("none") << "data: []";
    QTest::newRow("too few") << "data: [{embedding: [1]}]";
    QTest::newRow("unequal") << "data: [{embedding: [1]}, {embedding: [1, 2]}]";
    QTest::newRow("zero") << "data: [{embedding: [1]}, {embedding: [0]}]";
    QTest::newRow("no numbers") << "data: [{embedding: [1, 1]}, {embedding: [1, null]}]";
    QTest::newRow("out of range") << "data: [{embedding: [1]}, {index: 7, embedding: [1]}]";
}

void TestVectorWire::refusesBadEmbeddings()
{
    QFETCH(QString, reply);
    const ScriptedServer server({replyOf(reply)});
    const Remote remote = remoteAt(server);
    QVERIFY(test::failedWith(Embeddings(remote, {}, {}).fetch({"one", "two"}), Error::Kind::BadReply));
}

PODWRIGHT_TEST(TestVectorWire)

} // namespace podwright::knowledge

#include "TestVectorWire.moc"
