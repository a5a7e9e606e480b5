#include "mcp/Toolbox.h"
#include "support/ScriptedServer.h"
#include "support/Suite.h"
#include "tools/mcp/Entry.h"
#include "tools/mcp/Foreign.h"
#include "tools/mcp/Protocol.h"

namespace podwright::test {

class TestHttpClient : public QObject
{
    Q_OBJECT

private:
    using Reply = ScriptedServer::Reply;

    static QByteArray message(int id, const QString &result)
    {
        return tools::mcp::resultFor(id, fromYaml(result)).dump();
    }
    static Reply said(int id, const QString &text)
    {
        return {200, message(id, "content: [{type: text, text: " + text + "}]")};
    }
    static Reply welcome(int id, const QByteArray &session)
    {
        return {200, message(id, "protocolVersion: '2025-06-18'"), {"MCP-SESSION-ID: " + session}};
    }
    // Each takes the requests up to the first call, whose id is then 3 and 4.
    static QList<Reply> stateless(const QString &tools = "[{name: t, inputSchema: {type: object}}]")
    {
        return {{200, message(1, "supportedVersions: ['2026-07-28']")}, {200, message(2, "tools: " + tools)}};
    }
    static QList<Reply> withHandshake()
    {
        return {{400, "Bad Request"},
                welcome(2, "one"),
                {202},
                {200, message(3, "tools: [{name: t, inputSchema: {type: object}}]")}};
    }
    static Json entryFor(const ScriptedServer &server) { return Json::object().with("url", server.url() + "/mcp"); }
    static QString headersOf(const ScriptedServer &server, qsizetype index)
    {
        return QString::fromLatin1(server.requests().value(index).headers) + "\r\n";
    }

private slots:
    void copiesMarkedArgumentsIntoHeaders()
    {
        const ScriptedServer server(stateless(R"([
            {name: t, inputSchema: {type: object, properties: {
                a: {type: string, x-mcp-header: Plain}, b: {type: string, x-mcp-header: Odd},
                c: {type: string, x-mcp-header: Absent},
                d: {type: object, properties: {e: {type: boolean, x-mcp-header: Inner}}}}}},
            {name: float, inputSchema: {type: object, properties: {a: {type: number, x-mcp-header: A}}}},
            {name: item, inputSchema: {type: object, properties: {a: {items: {type: string, x-mcp-header: A}}}}},
            {name: twice, inputSchema: {type: object, properties: {
                a: {type: string, x-mcp-header: A}, b: {type: string, x-mcp-header: a}}}}])")
                                    << said(3, "ok"));
        const Toolbox box(entryFor(server), {"t", "float", "item", "twice"});
        QCOMPARE(box.names(), "m__t");
        QCOMPARE(box.notes().count("x-mcp-header"), 3);
        QCOMPARE(box.call("t", Json::object({{"a", "eu 1"}, {"b", "x\r\ny"}, {"d", fromYaml("e: true")}})), "ok");
        for (const char *line :
             {"MCP-Protocol-Version: 2026-07-28", "Mcp-Method: tools/call", "Mcp-Name: t", "Mcp-Param-Plain: eu 1",
              "Mcp-Param-Odd: =?base64?eA0KeQ==?=", "Mcp-Param-Inner: true"})
            VERIFY_CONTAINS(headersOf(server, 2), QString::fromLatin1(line) + "\r\n");
        QVERIFY(!headersOf(server, 2).contains("Absent"));
    }

    void mergesTheCombinatorsAtopASchema()
    {
        const Json schema = fromYaml("{type: object, allOf: [{properties: {a: {type: string}}, required: [a]}], "
                                     "oneOf: [{properties: {b: {type: string}}, required: [b]}, "
                                     "{properties: {b: {type: number}, c: {anyOf: [{type: string}]}}}]}");
        QCOMPARE(tools::mcp::boundedSchema(schema, Redactor()).value_or(Json()),
                 fromYaml("{type: object, required: [a], properties: {a: {type: string}, "
                          "b: {anyOf: [{type: string}, {type: number}]}, c: {anyOf: [{type: string}]}}}"));
    }

    void renewsAnExpiredSessionAndEndsIt()
    {
        const ScriptedServer server(withHandshake() << Reply{404} << welcome(5, "two") << Reply{202} << said(6, "ok"));
        QCOMPARE(Toolbox(entryFor(server), {"t"}).call("t"), "ok");
        VERIFY_CONTAINS(headersOf(server, 4), "Mcp-Session-Id: one");
        QVERIFY(!headersOf(server, 5).contains("Mcp-Session-Id"));
        VERIFY_CONTAINS(headersOf(server, 7), "MCP-Protocol-Version: 2025-06-18");
        VERIFY_CONTAINS(headersOf(server, 8), QRegularExpression("(?s)^DELETE .*Mcp-Session-Id: two"));
    }

    void answersAPingAndResumesAClosedStream()
    {
        const Reply opening{.chunks = {"id: e1\nretry: 1\ndata:\n\n", "id: e2\r\ndata: {\"jsonrpc\":\"2.0\",\"id\":4,",
                                       "\"method\":\"ping\"}\r\n\r\n"}};
        const Reply rest{.chunks = {"data: " + said(4, "ok").body + "\n\n"}, .ending = ScriptedServer::Ending::Silence};
        const ScriptedServer server(withHandshake() << opening << Reply{202} << rest);
        QCOMPARE(Toolbox(entryFor(server), {"t"}).call("t"), "ok");
        QCOMPARE(server.requests().value(5).body, message(4, "{}"));
        VERIFY_CONTAINS(headersOf(server, 6), QRegularExpression("(?s)^GET .*Last-Event-ID: e2"));
    }

    void stopTellsAServerWithAHandshake()
    {
        std::stop_source stop;
        const ScriptedServer server(withHandshake()
                                    << Reply{.body = "  ", .stall = [&] { stop.request_stop(); }} << Reply{202});
        const Toolbox box(entryFor(server), {"t"});
        QCOMPARE(box.call("t", Json::object(), stop.get_token()), "failed: Stopped.");
        QTRY_COMPARE(Json::parse(server.requests().value(5).body).value_or(Json())["params"], fromYaml("requestId: 4"));
    }

    void aFailureCostsOneCall()
    {
        using Ending = ScriptedServer::Ending;
        const QList<std::pair<Reply, QString>> failures{
            {{.chunks = {": alive\n"}, .ending = Ending::Endless}, "no answer in time"},
            {{.chunks = {"data: {"}, .ending = Ending::Cut}, "connection to it failed"},
            {{200, QByteArray(9 << 20, 'x')}, "more than 8 MiB"},
            {{200, "<html>Sign in</html>"}, "no MCP response"},
            {{307, {}, {"Location: /elsewhere"}}, "redirects"},
            {{401, "plum-7-orchard has expired"}, "OAuth. Details: " + Redactor::mask() + " has expired"}};
        for (const auto &[reply, complaint] : failures) {
            const ScriptedServer server(
                stateless() << reply << Reply{200, message(4, "supportedVersions: ['2026-07-28']")} << said(5, "ok"));
            const Toolbox box(entryFor(server)
                                  .with("headers", fromYaml("Authorization: Bearer plum-7-orchard"))
                                  .with("timeoutSeconds", reply.ending == Ending::Endless ? 1 : 60),
                              {"t"});
            VERIFY_CONTAINS(box.call("t"), complaint);
            QCOMPARE(box.call("t"), "ok");
            VERIFY_CONTAINS(headersOf(server, 4), "Authorization: Bearer plum-7-orchard");
        }
    }

    void triesNoHandshakeWithAServerOfALaterRevision()
    {
        const Json data = fromYaml("supported: ['2031-01-01']");
        const ScriptedServer server(
            {{400, tools::mcp::errorFor(1, tools::mcp::UnsupportedVersion, "no", data).dump()}});
        VERIFY_CONTAINS(Toolbox(entryFor(server), {"t"}).notes(), "2031-01-01");
        QCOMPARE(server.requests().size(), 1);
    }

    void givesUpOnAListWithoutEnd()
    {
        QList<Reply> script = stateless().first(1);
        for (int id = 2; id < 120; ++id)
            script << Reply{200, message(id, "{tools: [], nextCursor: again}")};
        const ScriptedServer server(script);
        VERIFY_CONTAINS(Toolbox(entryFor(server), {"t"}).notes(), "does not end");
    }

    // These only read the entry, and connect to nothing.
    void sendsNoCredentialUnencryptedUnlessToldTo()
    {
        Redactor redactor;
        const auto objection = [&](const Json &entry) { return messageOf(tools::mcp::routeOf(entry, {}, redactor)); };
        const Json entry = fromYaml("{url: 'http://metrics.invalid/mcp', headers: {X-Api-Key: plum-7-orchard}}");
        VERIFY_CONTAINS(objection(entry), "unencrypted");
        VERIFY_CONTAINS(objection(fromYaml("url: http://metrics.invalid/?token=plum-7-orchard")), "unencrypted");
        QCOMPARE(objection(entry.with("sendKeyOverHttp", true)), QString());
        QCOMPARE(objection(entry.without("headers")), QString());
        VERIFY_CONTAINS(objection(entry.with("headers", Json::object().with("A", "b\nC: d"))), "line break");
    }
};

PODWRIGHT_TEST(TestHttpClient)

} // namespace podwright::test

#include "TestHttpClient.moc"
