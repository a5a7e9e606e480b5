#include "kube/Kubeconfig.h"
#include "support/Checks.h"
#include "support/Suite.h"

#include <QScopeGuard>
#include <QTemporaryDir>

namespace podwright::kube {

class TestKubeconfig : public QObject
{
    Q_OBJECT

private slots:
    void firstFileWins();
    void locatesLikeKubectl();
    void sendsNoCredentialsInTheClear();
    void explainsAMissingFile();
    void explainsAMalformedFile_data();
    void explainsAMalformedFile();
};

namespace {

QString writeConfig(const QTemporaryDir &folder, const QString &name, const QString &content)
{
    QFile file(folder.filePath(name));
    if (file.open(QIODevice::WriteOnly))
        file.write(content.toUtf8());
    return file.fileName();
}

QString configWith(const QString &cluster, const QString &user)
{
    return QString("{current-context: main, contexts: [{name: main, context: {cluster: c, user: u}}], "
                   "clusters: [{name: c, cluster: {%1}}], users: [{name: u, user: {%2}}]}")
        .arg(cluster, user);
}

Result<Endpoint> currentEndpoint(const QStringList &paths)
{
    return Kubeconfig::load(paths).and_then([](const Kubeconfig &config) { return config.endpoint({}); });
}

} // namespace

void TestKubeconfig::firstFileWins()
{
    const QTemporaryDir one;
    const QTemporaryDir two;
    writeConfig(two, "token", "from-file\n");
    const QString first = writeConfig(
        one, "config", "{current-context: main, clusters: [{name: c, cluster: {server: 'https://first.test/'}}]}");
    const QString second = writeConfig(
        two, "config",
        configWith("server: 'https://second.test'", "tokenFile: token").replace("context: main", "context: other"));
    const Result<Endpoint> endpoint = currentEndpoint({one.filePath("absent"), first, second});
    VERIFY_OK(endpoint);
    QCOMPARE(endpoint->context.server, "https://first.test");
    QCOMPARE(endpoint->context.ns, "default");
    QCOMPARE(endpoint->headers, QByteArrayList{"Authorization: Bearer from-file"});
}

void TestKubeconfig::locatesLikeKubectl()
{
    const auto restore = qScopeGuard([before = qgetenv("KUBECONFIG")] { qputenv("KUBECONFIG", before); });
    qputenv("KUBECONFIG", "/a::/b:/a");
    QCOMPARE(Kubeconfig::locate(), (QStringList{"/a", "/b"}));
    QCOMPARE(Kubeconfig::locate("/c"), QStringList{"/c"});
    qputenv("KUBECONFIG", "");
    QCOMPARE(Kubeconfig::locate(), QStringList{QDir::homePath() + "/.kube/config"});
}

void TestKubeconfig::sendsNoCredentialsInTheClear()
{
    const QTemporaryDir folder;
    const Result<Endpoint> endpoint =
        currentEndpoint({writeConfig(folder, "config", configWith("server: 'http://plain.test'", "token: hunter2"))});
    VERIFY_OK(endpoint);
    QCOMPARE(endpoint->headers, QByteArrayList());
}

void TestKubeconfig::explainsAMissingFile()
{
    const QTemporaryDir folder;
    VERIFY_CONTAINS(test::messageOf(Kubeconfig::load({folder.filePath("absent")})), "There is no kubeconfig");
    VERIFY_CONTAINS(test::messageOf(Kubeconfig::load({folder.path()})), "Cannot read");
}

void TestKubeconfig::explainsAMalformedFile_data()
{
    QTest::addColumn<QString>("content");
    QTest::addColumn<QString>("says");
    const QString server = "server: 'https://api.test'";
    const QString pem = QString::fromLatin1(QByteArray("-----BEGIN CERTIFICATE-----").toBase64());
    QTest::newRow("not YAML") << "a: 1\n token: hunter2" << "Line 2 is not valid YAML";
    QTest::newRow("plain text") << "hunter2" << "does not hold clusters";
    QTest::newRow("a manifest") << "kind: Pod" << "does not hold clusters";
    QTest::newRow("empty") << "" << "has no contexts";
    QTest::newRow("a map for a list") << "contexts: {a: 1}" << "“contexts” is not a list";
    QTest::newRow("a name twice") << "users: [{name: u}, {name: u}]" << "the user “u” twice";
    QTest::newRow("no current context") << "contexts: [{name: a}, {name: b}]" << "Choose one of: a, b";
    QTest::newRow("unknown current context") << "{current-context: z, contexts: [{name: a}]}" << "no context “z”";
    QTest::newRow("no server") << configWith("", "") << "no valid server address";
    QTest::newRow("another scheme") << configWith("server: 'ftp://api.test'", "") << "no valid server address";
    QTest::newRow("authority is no PEM") << configWith(server + ", certificate-authority-data: hunter2", "")
                                         << "not base64 of a PEM";
    QTest::newRow("authority file is absent")
        << configWith(server + ", certificate-authority: ca.crt", "") << "Cannot read";
    QTest::newRow("authority twice") << configWith(
        server + ", certificate-authority: a, certificate-authority-data: " + pem, "")
                                     << "Remove one";
    QTest::newRow("authority and insecure")
        << configWith(server + ", insecure-skip-tls-verify: true, certificate-authority-data: " + pem, "")
        << "Remove one";
    QTest::newRow("certificate without key") << configWith(server, "client-certificate-data: " + pem) << "no key";
    QTest::newRow("plugin") << configWith(server, "exec: {command: login}") << "through a plugin";
    QTest::newRow("token of two lines") << configWith(server, "token: \"hunter2\\nmore\"") << "line break";
}

void TestKubeconfig::explainsAMalformedFile()
{
    QFETCH(QString, content);
    QFETCH(QString, says);
    const QTemporaryDir folder;
    const QString message = test::messageOf(currentEndpoint({writeConfig(folder, "config", content)}));
    VERIFY_CONTAINS(message, says);
    QVERIFY(!message.contains("hunter2"));
}

PODWRIGHT_TEST(TestKubeconfig)

} // namespace podwright::kube

#include "TestKubeconfig.moc"
