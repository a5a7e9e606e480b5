#include "base/Parallel.h"
#include "mcp/Toolbox.h"
#include "support/Suite.h"

#include <QTemporaryDir>

#include <future>

namespace podwright::test {

class TestStdioClient : public QObject
{
    Q_OBJECT

private:
    Json fake(const QString &manner = "stateless") const
    {
        return Json::object(
            {{"command", "python3"}, {"args", QStringList{"-S", FAKE_SERVER, manner, m_folder->filePath("log")}}});
    }
    static QString textOf(const QString &path)
    {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    }
    QString received() const { return textOf(m_folder->filePath("log")); }
    static bool runs(const QString &pid)
    {
        return textOf("/proc/" + pid + "/stat").contains(QRegularExpression("\\) [^Z]"));
    }
    static Json saying(const QString &text)
    {
        return Json::object().with("content", Json::array({Json::object({{"type", "text"}, {"text", text}})}));
    }

    std::unique_ptr<QTemporaryDir> m_folder;

private slots:
    void init() { m_folder = std::make_unique<QTemporaryDir>(); }

    void findsTheRevision_data()
    {
        QTest::addColumn<QString>("manner");
        for (const char *manner : {"stateless", "late", "refusing", "mute", "dying"})
            QTest::newRow(manner) << manner;
    }
    void findsTheRevision()
    {
        QFETCH(QString, manner);
        const Toolbox box(fake(manner).with("timeoutSeconds", 2), {"echo"});
        QCOMPARE(box.call("echo", fromYaml("{a: 1}")) + box.notes(), "{\"a\": 1}");
        QCOMPARE(received().contains("notifications/initialized"), manner != "stateless" && manner != "late");
    }

    void offersOnlyWhatIsAllowed()
    {
        const auto all = listMcpTools(Toolbox::serverOf(fake()), {});
        VERIFY_OK(all);
        QCOMPARE(mapped(filtered(*all, &McpToolInfo::claimsReadOnly), &McpToolInfo::name), {"wipe"});
        const Toolbox box(fake(), {"echo", "a.b", "a_b", "babbel"});
        QCOMPARE(box.names(), "m__echo m__a_b m__a_b_2");
        VERIFY_CONTAINS(box.notes(), "no such tool, but has “babble”");
        VERIFY_CONTAINS(box.call("wipe"), "failed: There is no tool");
        VERIFY_CONTAINS(box.call("echo", "text"), "failed: The arguments must be");
        QVERIFY(!received().contains("tools/call"));
    }

    void startsNoServerThatIsOfNoUse()
    {
        VERIFY_CONTAINS(Toolbox(fake(), {}).notes(), "none of its tools is allowed");
        QCOMPARE(Toolbox(fake().with("disabled", true), {"echo"}).names(), QString());
        QCOMPARE(received(), QString());
    }

    void aFailureCostsOneCall_data()
    {
        QTest::addColumn<QString>("tool");
        QTest::addColumn<QString>("said");
        QTest::newRow("hangs, and ignores SIGTERM") << "freeze" << "no answer in time";
        QTest::newRow("dies") << "die" << "ended with status 1. Details: cannot log in";
        QTest::newRow("floods") << "flood" << "more than 8 MiB";
    }
    void aFailureCostsOneCall()
    {
        QFETCH(QString, tool);
        QFETCH(QString, said);
        const Toolbox box(fake().with("timeoutSeconds", tool == "freeze" ? 2 : 60), {"pid", tool});
        const QString first = box.call("pid");
        QVERIFY(runs(first));
        VERIFY_CONTAINS(box.call(tool), said);
        QVERIFY(!runs(first));
        QVERIFY(runs(box.call("pid")));
        QCOMPARE(received().count(u'"' + tool + u'"'), 1);
    }

    void stopCancelsOneCallAndKeepsTheServer()
    {
        const Toolbox box(fake().with("timeoutSeconds", 3600), {"pid", "hang"});
        const QString pid = box.call("pid");
        std::stop_source stop;
        auto hanging =
            std::async(std::launch::async, [&] { return box.call("hang", Json::object(), stop.get_token()); });
        const bool arrived = QTest::qWaitFor([this] { return received().contains("hang"); }, 30'000);
        const QString meanwhile = box.call("pid");
        stop.request_stop();
        QCOMPARE(hanging.get(), "failed: Stopped.");
        QVERIFY(arrived);
        QCOMPARE(meanwhile, pid);
        QCOMPARE(box.call("pid"), pid);
        VERIFY_CONTAINS(received(), "notifications/cancelled");
    }

    void keepsCallsFromManyThreadsApart()
    {
        const Toolbox box(fake("refusing"), {"echo", "die"});
        VERIFY_CONTAINS(box.call("die"), "failed");
        std::vector<QString> answers(40);
        inParallel(40, [&](qsizetype i) { answers[size_t(i)] = box.call("echo", Json::object().with("n", int(i))); });
        for (size_t i = 0; i < answers.size(); ++i)
            QCOMPARE(answers[i], QString("{\"n\": %1}").arg(i));
        QCOMPARE(received().count("\"initialize\""), 2);
    }

    void endsTheServerAndWhatItStarted()
    {
        const QString grandchild = Toolbox(fake(), {"spawn"}).call("spawn");
        QVERIFY(grandchild.toInt() > 0);
        QTRY_VERIFY(!runs(grandchild));
        VERIFY_CONTAINS(received(), "end of input");
    }

    void copesWithWhatElseAServerSends()
    {
        const Toolbox box(fake(), {"babble", "ask", "resume", "reply"});
        QCOMPARE(box.call("babble"), "done");
        VERIFY_CONTAINS(box.call("ask"), QRegularExpression("\"s1\".*\"result\":{}.*\n.*-32601.*\"s2\""));
        QCOMPARE(box.call("resume"), "half way");
        VERIFY_CONTAINS(box.call("reply", fromYaml("{resultType: input_required, inputRequests: {a: {}}}")),
                        "more input");
        VERIFY_CONTAINS(box.call("reply", fromYaml("{resultType: task}")), "no result that MCP knows");
        QCOMPARE(box.call("reply", saying("no such metric").with("isError", true)), "failed: no such metric");
        QCOMPARE(box.call("reply", fromYaml("{structuredContent: [1], content: [{type: image, data: AAAA}]}")),
                 "[1]\n[Content of the type image is left out.]");
    }

    void boundsWhatAServerSays()
    {
        const Toolbox box(fake(), {"wordy", "vast", "reply"});
        VERIFY_CONTAINS(box.notes(), "“vast” is left out");
        const strategy::Tool wordy = box.tools().first();
        QVERIFY(wordy.description.startsWith("word word") && wordy.description.size() <= 600);
        QCOMPARE(wordy.schema["properties"].keys(), QStringList({"description", "title"}));
        QVERIFY(wordy.schema.dump().size() < 1000);
        const QString result = box.call("reply", saying(QString("line\n").repeated(40'000)));
        QVERIFY(result.size() < 6100);
        VERIFY_CONTAINS(result, "[Cut after 6000 of about 200001 characters");
    }

    void passesLittleOfTheEnvironment()
    {
        qputenv("MCP_TEST_PLACE", "eu-west");
        const Json env = fromYaml("{WHERE: '${MCP_TEST_PLACE}/${MCP_TEST_UNSET:-a}/${env:MCP_TEST_PLACE}/$X'}");
        const Toolbox box(fake().with("env", env), {"variable"});
        QCOMPARE(box.call("variable", fromYaml("{name: WHERE}")), "eu-west/a/eu-west/$X");
        QCOMPARE(box.call("variable", fromYaml("{name: MCP_TEST_PLACE}")), "unset");
    }

    void keepsSecretsOutOfBothDirections()
    {
        Toolbox box(fake().with("env", fromYaml("{API_TOKEN: plum-7-orchard}")), {"echo", "variable", "die"});
        box.redactor.learn("from-a-cluster-secret");
        box.call("echo", fromYaml("{q: [is it from-a-cluster-secret], page_token: p2}"));
        QVERIFY(!received().contains("from-a-cluster-secret"));
        VERIFY_CONTAINS(received(), "\"page_token\":\"p2\"");
        QCOMPARE(box.call("variable", fromYaml("{name: API_TOKEN}")), Redactor::mask());
        VERIFY_CONTAINS(box.call("die"), "cannot log in with " + Redactor::mask());
        // The server builds these around a value that no one has learnt.
        for (const char *format :
             {"{{\"kind\": \"Secret\", \"data\": {{\"a\": \"{}\"}}}}", "kind: Secret\ndata:\n  a: {}"}) {
            const QString result = box.call("variable", Json::object({{"name", "NONE"}, {"format", format}}));
            QVERIFY2(result.contains(Redactor::mask()) && !result.contains("unset"), qPrintable(result));
        }
    }

    void saysWhyAServerCannotBeUsed_data()
    {
        QTest::addColumn<QString>("entry");
        QTest::addColumn<QString>("said");
        QTest::newRow("no map") << "text" << "must be a map";
        QTest::newRow("both") << "{command: a, url: 'http://127.0.0.1'}" << "either a command or a url";
        QTest::newRow("args") << "{command: a, args: -v}" << "args must be a list";
        QTest::newRow("timeout") << "{command: a, timeoutSeconds: 0}" << "timeoutSeconds must be";
        QTest::newRow("pattern") << "{command: a, allowedTools: ['*']}" << "Name each tool";
        QTest::newRow("not installed") << "{command: podwright-absent, autoApprove: []}" << "not on the PATH";
        QTest::newRow("no program") << "{command: /dev/null}" << "cannot be started";
        QTest::newRow("folder") << "{command: sh, cwd: /podwright-absent}" << "does not exist";
        QTest::newRow("variable") << "{command: sh, env: {A: '${MCP_TEST_UNSET}'}}" << "variable MCP_TEST_UNSET";
        QTest::newRow("token as an argument")
            << "{command: sh, args: [-c, 'echo bad $1 >&2; exit 3', --token, plum-7-orchard]}"
            << "status 3. Details: bad " + Redactor::mask();
        QTest::newRow("no MCP") << "{command: sh, args: [-c, 'echo hello']}" << "status 0. Details: hello";
        QTest::newRow("old transport") << "{type: sse, url: 'http://127.0.0.1'}" << "not supported";
        QTest::newRow("scheme") << "{url: 'ftp://127.0.0.1'}" << "no http or https";
    }
    void saysWhyAServerCannotBeUsed()
    {
        QFETCH(QString, entry);
        QFETCH(QString, said);
        const QString message =
            messageOf(parseMcpServers(Json::object().with("m", fromYaml(entry))).and_then([](const auto &servers) {
                return listMcpTools(servers.first(), {});
            }));
        VERIFY_CONTAINS(message, "MCP server “m”");
        VERIFY_CONTAINS(message, said);
    }
};

PODWRIGHT_TEST(TestStdioClient)

} // namespace podwright::test

#include "TestStdioClient.moc"
