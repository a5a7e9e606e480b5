#include "evidence/logs/LogDigester.h"
#include "evidence/logs/LogReading.h"
#include "podwright/Text.h"
#include "support/Checks.h"
#include "support/Suite.h"

namespace podwright::evidence {

// The lines are model-made.
class TestLogDigest : public QObject
{
    Q_OBJECT

private slots:
    void readsALine_data();
    void readsALine();
    void takesATracebackAsOneRecord_data();
    void takesATracebackAsOneRecord();
    void findsTheTellingError_data();
    void findsTheTellingError();
    void groupsByWordsAndKeepsARareError();
    void countsRequestsByRouteButNotProbesOrOurOwn();
};

namespace {

QString describeEntry(const LogEntry &entry)
{
    const auto text = [](std::string_view view) { return QString::fromUtf8(view.data(), qsizetype(view.size())); };
    QStringList parts{QStringList{"-", "info", "warning", "error", "fatal"}.value(qsizetype(entry.level))};
    if (entry.isRequest())
        parts << QString("%1 %2 %3").arg(text(entry.method), text(entry.path)).arg(entry.status);
    if (!entry.error.empty())
        parts << text(entry.error);
    for (const LogEntry::Measure &measure : entry.measures)
        parts << QString::number(measure.value) + (measure.isDuration ? QString(" s") : QString());
    return parts.join(" | ");
}

QStringList failuresIn(const LogDigest &log)
{
    return mapped(filtered(log.templates, &LogTemplate::fails),
                  [](const LogTemplate &one) { return QString("%1x %2").arg(one.seen.count).arg(one.said); });
}

} // namespace

void TestLogDigest::readsALine_data()
{
    QTest::addColumn<QString>("expected");
    const auto row = [](const char *line, const QString &expected) { QTest::newRow(line) << expected; };
    row(R"({"level":"error","msg":"save","error":"disk \"a\" gone"})", R"(error | disk \"a\" gone)");
    row(R"({"level": 50, "msg": "save", "err": {"type": "Error", "message": "no room"}})", "error | no room");
    row(R"({"severity":"INFO","message":"fine","error":null,"queue_depth":12})", "info | 12");
    row(R"({"level":"info","method":"GET","path":"/a?b=1","status":503,"latency_ms":250})",
        "info | GET /a?b=1 503 | 0.25 s");
    row(R"({"levelname":"ERROR","exc_info":"Traceback (most recent call last):\n  File x\nKeyError: 7"})",
        "error | KeyError: 7");
    row(R"(ts=2026-01-01T00:00:00Z level=warn msg="took 1.5s" err="i/o timeout" timeout=30s)",
        "warning | i/o timeout | 1.5 s");
    row(R"(E0131 08:17:00.123456       1 sync.go:41] "Sync" err="no quota")", "error | no quota");
    row(R"(10.0.0.1 - - [31/Jan/2026:08:17:00 +0000] "POST /pay HTTP/1.1" 502 157 "-" "curl/8" 0.750)",
        "- | POST /pay 502 | 0.75 s");
    row(R"(10.0.0.1 - - [31/Jan/2026:08:17:00 +0000] "GET /500 HTTP/1.1" 200 503)", "- | GET /500 200");
    row(R"(10.0.0.1:5 [31/Jan/2026:08:17:00.1] in out/b 0/0/1/2/3 503 217 - - ---- "GET /t HTTP/1.1")",
        "- | GET /t 503");
    row(R"([GIN] 2026/01/31 - 08:17:00 | 500 |  2ms | 10.0.0.1 | PUT  "/cart")", "- | PUT /cart 500 | 0.002 s");
    row("INFO GET /slow took 500 ms", "info | 0.5 s");
    row("2026-01-31 08:17:00.1 UTC [7] FATAL:  role \"x\" does not exist", "fatal");
    row("2026/01/31 08:17:00 [emerg] 1#1: bad directive", "fatal");
    row("no error was found in the log", "-");
}

void TestLogDigest::readsALine()
{
    QFETCH(QString, expected);
    QCOMPARE(describeEntry(parseLogEntry(QTest::currentDataTag())), expected);
}

void TestLogDigest::takesATracebackAsOneRecord_data()
{
    QTest::addColumn<QString>("log");
    QTest::addColumn<QString>("said");
    QTest::newRow("Python")
        << "ERROR job 7 failed\nTraceback (most recent call last):\n  File \"a.py\", line 1, in f\n"
           "    raise Error(\"no\")\nKeyError: 'vat'\n\nThe above exception was the direct cause of the following "
           "exception:\n\n"
           "Traceback (most recent call last):\n  File \"a.py\", line 9, in g\nshop.Unpriced: order 7\n"
        << "KeyError: 'vat' (shop.Unpriced: order 7)";
    QTest::newRow("Java") << "08:17:00 ERROR Booking failed\na.b.WrapException: cannot book\n\tat a.B.c(B.java:1)\n"
                             "Caused by: a.b.PoolException: no connection\n\tat a.D.e(D.java:2)\n\t... 4 more\n"
                             "Caused by: java.net.ConnectException: refused\n\t... 9 more\n"
                          << "Caused by: java.net.ConnectException: refused (a.b.WrapException: cannot book)";
    QTest::newRow("Node")
        << "TypeError: x is not a function\n    at f (/app/a.js:1:2)\n    at g (node:events:3:4) {\n  code: 'E1'\n}\n"
        << "TypeError: x is not a function";
    QTest::newRow("Node, with a message of several lines")
        << "Error: Cannot find module 'sharp'\nRequire stack:\n- /app/a.js\n    at load (node:internal/x:1:2)\n"
        << "Error: Cannot find module 'sharp'";
    QTest::newRow("Java, with a message of several lines")
        << "a.b.LinkException: link failure\n\nThe last packet was sent 0 ms ago.\n\tat a.B.c(B.java:1)\n"
        << "a.b.LinkException: link failure";
    QTest::newRow("Node, after the source that threw")
        << "  throw err;\n  ^\n\nRangeError: no slot 9\n    at f (/app/a.js:1:2)\n"
        << "RangeError: no slot 9";
    QTest::newRow("Python, a group")
        << "  + Exception Group Traceback (most recent call last):\n  |   File \"a.py\", line 1, in f\n"
           "  | ExceptionGroup: in a TaskGroup (1 sub-exception)\n  +-+---- 1 ----\n    | KeyError: 'vat'\n    +----\n"
        << "| KeyError: 'vat'";
    QTest::newRow("Java, refusing an option") << "Unrecognized VM option 'Fast'\nError: Could not create the machine.\n"
                                              << "Error: Could not create the machine. (Unrecognized VM option 'Fast')";
    QTest::newRow("an exception with no frames") << "KeyError: 'vat'\n" << "KeyError: 'vat'";
    QTest::newRow("Go")
        << "panic: nil map\n\ngoroutine 1 [running]:\nmain.(*S).put(0xc0, {0x1, 0x2})\n\t/a/main.go:9 +0x1\n"
           "created by main.run in goroutine 1\n\t/a/main.go:3 +0x2\n"
        << "panic: nil map";
    QTest::newRow("PostgreSQL")
        << "[7] ERROR:  out of shared memory\n[7] HINT:  Raise max_locks_per_transaction.\n[7] STATEMENT:  select 1\n"
        << "[7] ERROR: out of shared memory ([7] HINT: Raise max_locks_per_transaction.)";
    QTest::newRow("colours and CRLF") << "\x1b[31mERROR\x1b[0m cannot write\r\n" << "ERROR cannot write";
}

void TestLogDigest::takesATracebackAsOneRecord()
{
    QFETCH(QString, log);
    QFETCH(QString, said);
    const LogDigest digest = digestOf(QString(log + "INFO served one\n").repeated(3));
    QCOMPARE(failuresIn(digest), QStringList{"3x " + said});
    QCOMPARE(digest.templates.size(), 2);
}

void TestLogDigest::findsTheTellingError_data()
{
    QTest::addColumn<QString>("log");
    QTest::newRow("[ERROR] Can't lock aria control file")
        << "[Note] Starting\n[Warning] Cannot raise the file limit\n"
           "[ERROR] Can't lock aria control file\n[ERROR] Plugin 'Aria' registration as a storage engine "
           "failed\n[ERROR] Aborting\n";
    QTest::newRow("FATAL the licence has run out")
        << "ERROR cache is cold, cannot warm it\nFATAL the licence has run out\nFATAL exiting now\n";
    QTest::newRow("ERROR the second shard is gone") << "ERROR the first shard is slow\n"
                                                           + QString("INFO did a job\n").repeated(5)
                                                           + "ERROR the second shard is gone\n";
}

void TestLogDigest::findsTheTellingError()
{
    QFETCH(QString, log);
    const LogDigest digest = digestOf(log);
    QVERIFY(tellingErrorOf(digest));
    QCOMPARE(tellingErrorOf(digest)->said, QString::fromUtf8(QTest::currentDataTag()));
}

void TestLogDigest::groupsByWordsAndKeepsARareError()
{
    QString log;
    for (int i = 0; i < 30000; ++i) {
        const QString word = u'x' + QString::number(i, 26).replace(QRegularExpression("\\d"), "q");
        log += QString("2026-01-31T08:17:00.5+02:00 INFO user %1 has bought item %2\n").arg(word).arg(i);
        log += QString(i % 40, u'a').replace("a", word + u' ') + "noise\n";
        if (i == 100)
            log += "ERROR entry 5 is lost\nERROR cannot reach the host alpha on its port\nERROR cannot reach the host "
                   "beta on its port\n";
    }
    const LogDigest digest = digestOf(log);
    QCOMPARE(failuresIn(digest).mid(0, 3),
             QStringList({"1x ERROR entry 5 is lost", "1x ERROR cannot reach the host alpha on its port",
                          "1x ERROR cannot reach the host beta on its port"}));
    const QList<LogTemplate> purchases =
        filtered(digest.templates, [](const LogTemplate &one) { return one.said.contains("bought"); });
    QCOMPARE(purchases.size(), 1);
    QCOMPARE(purchases.first().seen.count, 30000);
    QCOMPARE(purchases.first().seen.began().toString(Qt::ISODateWithMs), "2026-01-31T06:17:00.500Z");
    QVERIFY(digest.templates.size() <= 400);
    QCOMPARE(digest.tail.size(), 200);
}

void TestLogDigest::countsRequestsByRouteButNotProbesOrOurOwn()
{
    const LogDigest digest = digestOf(R"("GET /v1/orders/17?token=x HTTP/1.1" 200 5
"GET /v1/orders/18 HTTP/1.1" 503 5
"GET /v1/orders/19 HTTP/1.1" 404 5
"GET /healthz HTTP/1.1" 500 5
"GET /up HTTP/1.1" 500 5 "-" "kube-probe/1.34"
ERROR the index page has failed
"GET / HTTP/1.1" 500 5 "-" "podwright/0.1.0"
)");
    QCOMPARE(mapped(digest.routes, &LoggedRoute::name), QStringList{"GET /v1/orders/*"});
    const LoggedRoute &route = digest.routes.first();
    QCOMPARE(QList({route.successes.count, route.server.seen.count, route.client.seen.count}), QList({1, 1, 1}));
    QVERIFY(digest.templates.last().isOurs);
}

PODWRIGHT_TEST(TestLogDigest)

} // namespace podwright::evidence

#include "TestLogDigest.moc"
