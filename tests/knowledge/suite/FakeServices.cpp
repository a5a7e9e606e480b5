#include "FakeServices.h"

#include "Fixtures.h"
#include "base/Text.h"
#include "knowledge/Terms.h"

#include <QRandomGenerator>
#include <QTcpServer>
#include <QTcpSocket>
#include <QUrlQuery>

#include <cmath>
#include <future>

namespace podwright::knowledge {

FakeServices::FakeServices()
{
    const auto port = std::make_shared<std::promise<quint16>>();
    std::future<quint16> chosen = port->get_future();
    m_thread.reset(QThread::create([this, port] {
        QEventLoop loop;
        QTcpServer server;
        if (!server.listen(QHostAddress::LocalHost))
            qFatal("Cannot listen on loopback.");
        QObject::connect(&server, &QTcpServer::newConnection, &server, [&] {
            while (QTcpSocket *socket = server.nextPendingConnection())
                QObject::connect(socket, &QTcpSocket::readyRead, socket, [this, socket] { serve(*socket); });
        });
        QMetaObject::invokeMethod(&server, [&] { port->set_value(server.serverPort()); }, Qt::QueuedConnection);
        loop.exec();
    }));
    m_thread->start();
    m_host = QString("127.0.0.1:%1").arg(chosen.get());
}

FakeServices::~FakeServices()
{
    m_thread->quit();
    m_thread->wait();
}

Remote FakeServices::embeddingsOnly() const
{
    return {.embeddings = {serviceAt("embeddings", "http://" + m_host + "/v1"), "small"}, .gate = newGate()};
}

Remote FakeServices::withPinecone() const
{
    Remote remote = embeddingsOnly();
    remote.pinecone = {serviceAt("pinecone", "http://" + m_host), "kb", "ops", State().dimension};
    return remote;
}

FakeServices::State &FakeServices::state()
{
    const std::scoped_lock lock(m_mutex);
    return m_state;
}

void FakeServices::serve(QTcpSocket &socket)
{
    const QByteArray received = socket.peek(socket.bytesAvailable());
    const qsizetype bodyStart = received.indexOf("\r\n\r\n") + 4;
    const QString head = QString::fromLatin1(received.left(bodyStart));
    if (bodyStart < 4 || received.size() < bodyStart + capture(head, R"(Content-Length: (\d+))").toInt())
        return;
    socket.skip(received.size());
    const std::scoped_lock lock(m_mutex);
    const QUrl url(head.section(u' ', 1, 1));
    m_state.bodies += received.mid(bodyStart);
    const bool fails = !m_state.failing.isEmpty() && url.path().startsWith(m_state.failing);
    const QByteArray reply =
        fails ? "Down for repairs." : answer(url, Json::parse(received.mid(bodyStart)).value_or(Json())).dump();
    socket.write(QByteArray(fails ? "HTTP/1.1 503 No" : "HTTP/1.1 200 OK")
                 + "\r\nContent-Length: " + QByteArray::number(reply.size()) + "\r\n\r\n" + reply);
}

Json FakeServices::answer(const QUrl &url, const Json &body)
{
    if (url.path() == "/v1/embeddings") {
        m_state.embedded += int(body["input"].size());
        const auto item = [&](const QString &text) { return Json::object({{"embedding", vectorOf(text)}}); };
        return Json::object({{"data", Json::array(mapped(body["input"].texts(), item))}});
    }
    if (url.path() == "/indexes/kb")
        return test::fromYaml("{metric: cosine, status: {ready: true}}")
            .with("dimension", State().dimension)
            .with("host", m_host);
    if (url.path() == "/query")
        return nearest(body);
    for (const Json &record : body["vectors"].items())
        m_state.records[record["id"].text()] = record;
    m_state.upserted += int(body["vectors"].size());
    for (const QString &id : body["ids"].texts())
        m_state.records.remove(id);
    Json fetched = Json::object();
    for (const QString &id : QUrlQuery(url).allQueryItemValues("ids", QUrl::FullyDecoded))
        fetched = m_state.records.contains(id) ? fetched.with(id, m_state.records[id]) : fetched;
    return Json::object({{"vectors", fetched}});
}

Json FakeServices::vectorOf(const QString &text) const
{
    QList<double> sum(m_state.dimension);
    static const QStringList german = termsOf("Tresor versiegelt Neustart Verwahrer entsiegeln");
    static const QStringList english = termsOf("vault sealed restart keyholders unseal");
    for (const QString &term : termsOf(text)) {
        QRandomGenerator direction(qChecksum(english.value(german.indexOf(term), term).toUtf8()));
        for (double &value : sum)
            value += direction.generateDouble() - 0.5;
    }
    const double length = std::sqrt(std::inner_product(sum.begin(), sum.end(), sum.begin(), 1e-9));
    return Json::array(
        mapped(sum, [&](double value) { return Json((value / length) + (m_state.shift / std::sqrt(sum.size()))); }));
}

Json FakeServices::nearest(const Json &query) const
{
    QList<Json> found;
    for (const Json &record : m_state.records) {
        double score = 0;
        for (qsizetype i = 0; i < query["vector"].size(); ++i)
            score += query["vector"].at(i).real() * record["values"].at(i).real();
        if (record["metadata"]["model"] == query["filter"]["model"]["$eq"])
            found.append(record.without("values").with("score", score));
    }
    std::ranges::sort(found, std::greater(), [](const Json &match) { return match["score"].real(); });
    return Json::object({{"matches", Json::array(found.mid(0, query["topK"].integer()))}});
}

} // namespace podwright::knowledge
