#include "Configs.h"
#include "kube/config/Proxy.h"
#include "store/SettingsFile.h"
#include "support/Checks.h"
#include "support/Suite.h"

#include <QScopeGuard>
#include <QStringEncoder>

namespace podwright::kube {

class TestKubeconfig : public QObject
{
    Q_OBJECT

private slots:
    void firstFileWins();
    void locatesLikeKubectl();
    void sendsNoCredentialsInTheClear();
    void keepsAPasswordOutOfTheAddress();
    void readsEveryForm_data();
    void readsEveryForm();
    void choosesTheProxyLikeGo_data();
    void choosesTheProxyLikeGo();
    void explainsAMissingFile();
    void explainsAMalformedFile_data();
    void explainsAMalformedFile();
};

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
    QCOMPARE(authorizationOf(*endpoint), "Bearer from-file");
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
    QVERIFY(!endpoint->credentials);
}

void TestKubeconfig::keepsAPasswordOutOfTheAddress()
{
    const QTemporaryDir folder;
    const QStringList paths{writeConfig(folder, "config", configWith("server: 'https://ann:pw@api.test/a/'", ""))};
    const Result<Endpoint> endpoint = currentEndpoint(paths);
    VERIFY_OK(endpoint);
    QCOMPARE(endpoint->context.server, "https://api.test/a");
    QCOMPARE(Kubeconfig::load(paths)->contexts().first().server, "https://api.test/a/");
    QCOMPARE(authorizationOf(*endpoint), "Basic YW5uOnB3");
}

// One text serves as both kubeconfig and settings.
void TestKubeconfig::readsEveryForm_data()
{
    QTest::addColumn<QByteArray>("content");
    QTest::addColumn<bool>("hasComments");
    const QString yaml = "# Mine\r\ncurrent-context: &name café # the usual\r\ncontexts:\r\n- name: *name\r\n";
    const QString json = "{\r\n\t\"current-context\": \"caf\\u00e9\",\r\n\t\"contexts\": [{\"name\": \"café\"}]\r\n}";
    for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
        const auto encoded = [&](const QString &text) {
            QStringEncoder encoder(encoding, QStringConverter::Flag::WriteBom);
            return QByteArray(encoder.encode(text));
        };
        QTest::addRow("YAML in %s", QStringConverter::nameForEncoding(encoding)) << encoded(yaml) << true;
        QTest::addRow("JSON in %s", QStringConverter::nameForEncoding(encoding)) << encoded(json) << false;
    }
}

void TestKubeconfig::readsEveryForm()
{
    QFETCH(QByteArray, content);
    QFETCH(bool, hasComments);
    const QTemporaryDir folder;
    QFile file(folder.filePath("config"));
    QVERIFY(file.open(QIODevice::WriteOnly) && file.write(content) > 0 && file.flush());
    const Result<Kubeconfig> config = Kubeconfig::load({file.fileName()});
    VERIFY_OK(config);
    QCOMPARE(config->currentContext(), "café");
    QCOMPARE(config->contexts().value(0).name, "café");
    const Result<Json> settings = store::readSettings(file.fileName());
    VERIFY_OK(settings);
    QCOMPARE(*settings, test::fromYaml("{current-context: café, contexts: [{name: café}]}"));
    VERIFY_OK(store::writeSettings(file.fileName(), *settings));
    QCOMPARE(QFile::exists(folder.filePath("config.bak")), hasComments);
}

void TestKubeconfig::choosesTheProxyLikeGo_data()
{
    QTest::addColumn<QString>("host");
    QTest::addColumn<QString>("exempt");
    QTest::addColumn<bool>("proxied");
    QTest::newRow("loopback") << "127.8.0.1" << "" << false;
    QTest::newRow("IPv6 loopback") << "[::1]" << "" << false;
    QTest::newRow("all") << "api.test" << "a, *" << false;
    QTest::newRow("part of a label") << "myapi.test" << "api.test,," << true;
    QTest::newRow("the usual port") << "api.test" << "api.test:443" << false;
    QTest::newRow("in a range") << "10.15.255.1" << "10.0.0.0/12" << false;
    QTest::newRow("just past a range") << "10.16.0.1" << "10.0.0.0/12" << true;
    QTest::newRow("a range too long") << "10.0.0.1" << "10.0.0.0/99" << true;
    QTest::newRow("an address is no suffix") << "10.0.0.1" << ".0.1,0.0.1" << true;
    QTest::newRow("IPv6 range") << "[2001:db8::5]" << "0.0.0.0/0,2001:db8::/32" << false;
    QTest::newRow("IPv6 spelt otherwise") << "[2001:db8::5]" << "2001:DB8:0::5" << false;
    QTest::newRow("IPv6 and its port") << "[2001:db8::5]:6443" << "[2001:db8::5]:6443" << false;
    QTest::newRow("IPv6 and another port") << "[2001:db8::5]:6443" << "[2001:db8::5]:443" << true;
}

void TestKubeconfig::choosesTheProxyLikeGo()
{
    QFETCH(QString, host);
    QFETCH(QString, exempt);
    QFETCH(bool, proxied);
    QProcessEnvironment environment;
    environment.insert("HTTPS_PROXY", "proxy.test");
    environment.insert("https_proxy", "second.test");
    environment.insert("no_proxy", exempt);
    QCOMPARE(proxyFromVariables(QUrl("https://" + host), environment).value(),
             proxied ? QString("http://proxy.test:80") : QString());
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
    QTest::newRow("a name twice") << "users: [{name: u}, {name: u}]" << "defines it twice";
    QTest::newRow("the line of an entry")
        << "contexts:\n- name: u\nusers:\n- name: u\n- user: {}\n  name: 'u'" << "config, line 6)";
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
    QTest::newRow("plugin without a version") << configWith(server, "exec: {command: login}") << "needs the apiVersion";
    QTest::newRow("PEM for a path") << configWith(server, "client-certificate: '-----BEGIN hunter2'") << "holds PEM";
    QTest::newRow("quoted switch") << configWith(server + ", insecure-skip-tls-verify: 'true'", "") << "without quotes";
    QTest::newRow("a list to impersonate") << configWith(server, "as: [ann]") << "one name";
    QTest::newRow("a name of two lines") << configWith(server, "as: \"a\\nb\"") << "line break";
    QTest::newRow("proxy") << configWith(server + ", proxy-url: 'ftp://a:hunter2@p.test'", "") << "proxy-url";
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
