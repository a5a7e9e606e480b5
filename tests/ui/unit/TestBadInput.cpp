#include "support/Suite.h"
#include "tests/ui/support/WindowDriver.h"
#include "ui/widgets/Banner.h"

#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTcpServer>

using namespace podwright;
using test::WindowDriver;

class TestBadInput : public QObject
{
    Q_OBJECT

    QTemporaryDir m_home;

    QString configPath() const { return m_home.filePath("kubeconfig"); }

    void writeConfig(const QByteArray &text) const
    {
        QFile file(configPath());
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(text);
    }

    /// The server accepts connections, and never answers.
    void pointConfigAt(QTcpServer &server) const
    {
        QVERIFY(server.listen(QHostAddress::LocalHost));
        writeConfig("current-context: staging\n"
                    "contexts: [{name: staging, context: {cluster: c, user: u, namespace: shop}}]\n"
                    "users: [{name: u, user: {token: not-a-real-token}}]\n"
                    "clusters: [{name: c, cluster: {server: 'https://127.0.0.1:"
                    + QByteArray::number(server.serverPort()) + "'}}]\n");
    }

    static QString banner(const WindowDriver &app) { return app.find<ui::Banner>("banner").message(); }

private slots:
    void init()
    {
        QFile::remove(configPath());
        qputenv("KUBECONFIG", configPath().toUtf8());
    }

    void missingKubeconfigIsNamed()
    {
        const WindowDriver app({.kubeconfig = m_home.filePath("elsewhere")});
        QVERIFY(banner(app).contains("elsewhere"));
        QCOMPARE(app.clusters(), "[Demo]");
    }

    void malformedKubeconfigLeavesTheDemo()
    {
        writeConfig("clusters: [");
        WindowDriver app;
        QVERIFY(banner(app).contains("malformed"));
        QVERIFY(app.clickAndWait("run"));
        QCOMPARE(app.status(), "awaiting_approval");
    }

    void unknownScenarioIsNamed()
    {
        const WindowDriver app({.demo = "meltdown"});
        QVERIFY(banner(app).contains("meltdown"));
    }

    void unknownContextIsNotReplacedByAnother()
    {
        QTcpServer server;
        pointConfigAt(server);
        WindowDriver app({.context = "production"});
        QVERIFY(app.clickAndWait("run"));
        QCOMPARE(app.status(), "failed");
        QVERIFY(app.find<QLabel>("statusText").text().contains("production"));
        QVERIFY(!server.hasPendingConnections());
    }

    void unreachableServerIsReported()
    {
        QTcpServer server;
        pointConfigAt(server);
        server.close();
        WindowDriver app;
        QCOMPARE(app.clusters(), "[staging] Demo");
        QCOMPARE(app.find<QComboBox>("namespace").currentText(), "shop");
        QVERIFY(app.find<QPlainTextEdit>("symptom").toPlainText().isEmpty());
        QVERIFY(!app.offers("reset"));
        QTRY_VERIFY_WITH_TIMEOUT(test::visibleText(app.page()).contains("127.0.0.1"), 60'000);

        QVERIFY(app.clickAndWait("run"));
        QCOMPARE(app.status(), "failed");
        QCOMPARE(app.find<QLabel>("statusText").text(), app.run()->error->message);
        QVERIFY(!QApplication::activeModalWidget());
        QVERIFY(app.offers("run"));
    }

    void stopEndsARunThatGetsNoAnswer()
    {
        QTcpServer server;
        pointConfigAt(server);
        WindowDriver app;
        QVERIFY(app.click("run"));
        QTRY_VERIFY_WITH_TIMEOUT(server.hasPendingConnections(), 60'000);
        QVERIFY(app.clickAndWait("stop"));
        QCOMPARE(app.status(), "cancelled");
        QVERIFY(app.offers("run") && !app.offers("stop"));
    }

    void closingTheWindowEndsARun()
    {
        QTcpServer server;
        pointConfigAt(server);
        WindowDriver app;
        QVERIFY(app.click("run"));
        QVERIFY(app.window().close());
        QVERIFY(app.waitForEngine());
        QCOMPARE(app.status(), "cancelled");
    }
};

PODWRIGHT_TEST(TestBadInput)
#include "TestBadInput.moc"
