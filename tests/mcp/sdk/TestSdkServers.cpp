#include "mcp/Toolbox.h"
#include "support/Suite.h"

#include <QProcess>
#include <QScopeGuard>

#include <thread>

namespace podwright::test {

class TestSdkServers : public QObject
{
    Q_OBJECT

private slots:
    void listsAndCalls_data()
    {
        QTest::addColumn<QString>("python");
        QTest::addColumn<QString>("mode");
        QTest::addColumn<QString>("revision");
        for (const char *mode : {"stdio", "sse-replies", "json-replies"}) {
            QTest::addRow("handshake, %s", mode) << SDK_VENVS "/1/bin/python" << mode << "2025-11-25";
            QTest::addRow("stateless, %s", mode) << SDK_VENVS "/2/bin/python" << mode << "2026-07-28";
        }
    }

    void listsAndCalls()
    {
        QFETCH(QString, python);
        QFETCH(QString, mode);
        QFETCH(QString, revision);
        const QStringList arguments{SDK_SERVER, mode};
        Json entry = Json::object({{"command", python}, {"args", arguments}});
        QProcess http;
        const auto end = qScopeGuard([&http] {
            http.kill();
            http.waitForFinished();
        });
        if (mode != "stdio") {
            http.setProcessChannelMode(QProcess::ForwardedErrorChannel);
            http.start(python, arguments);
            while (!http.canReadLine())
                QVERIFY(http.waitForReadyRead(120'000));
            entry =
                Json::object().with("url", QString("http://127.0.0.1:%1/mcp").arg(http.readLine().trimmed().toInt()));
        }
        const Toolbox box(entry.with("timeoutSeconds", 120), {"memory.peak", "revision", "broken", "hang"});
        QCOMPARE(box.notes(), QString());
        QCOMPARE(box.names(), "m__memory_peak m__revision m__broken m__hang");
        QCOMPARE(box.tools().first().description, "The most memory that a pod has used.");
        QCOMPARE(box.call("revision"), revision);
        // Without a handshake, the SDK refuses the call unless the region is in a header too, in base64.
        const QString region = QString::fromUtf8("Zürich");
        QCOMPARE(box.call("memory_peak", Json::object({{"pod", "cart"}, {"region", region}})),
                 "cart in " + region + ": 212 MiB");
        VERIFY_CONTAINS(box.call("broken"), QRegularExpression("^failed: .*the metrics store is down"));

        std::stop_source stop;
        const std::jthread stopper([&stop] {
            QThread::msleep(200);
            stop.request_stop();
        });
        QCOMPARE(box.call("hang", Json::object(), stop.get_token()), "failed: Stopped.");
        QCOMPARE(box.call("revision"), revision);
    }
};

PODWRIGHT_TEST(TestSdkServers)

} // namespace podwright::test

#include "TestSdkServers.moc"
