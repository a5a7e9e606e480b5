#include "support/Checks.h"
#include "support/ScriptedServer.h"
#include "support/Suite.h"
#include "tests/ui/support/Surroundings.h"
#include "tests/ui/support/WindowDriver.h"
#include "ui/widgets/Badge.h"
#include "ui/widgets/Banner.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QComboBox>
#include <QDialog>
#include <QDir>
#include <QLineEdit>
#include <QTextEdit>

#include <QAction>
#include <QListWidget>
#include <filesystem>

using namespace podwright;
using namespace podwright::test;

class TestConnection : public QObject
{
    Q_OBJECT

    using Script = QList<ScriptedServer::Reply>;
    std::unique_ptr<Home> m_home;
    Certificate m_certificate;

    QString configPath() const { return m_home->path("not/yet/config"); }

    /// The first context is the current one. With `signsIn`, each has a plugin that waits for the file `granted`.
    QByteArray config(const QStringList &contexts, const QString &server, bool signsIn = false) const
    {
        const QString plugin = m_home->path("plugin.sh");
        writeFile(plugin, "cd \"$(dirname \"$0\")\"; touch \"ran-$1\"\n"
                          "echo 'To sign in, open https://login.test/device?x=1. Enter the <b>code</b> HQ7-2KD.' >&2\n"
                          "until [ -e granted ]; do sleep 0.05; done\n"
                          "echo '{\"apiVersion\": \"client.authentication.k8s.io/v1\", \"kind\": \"ExecCredential\", "
                          "\"status\": {\"token\": \"not-a-real-token\"}}'\n");
        QString users;
        QString entries;
        for (const QString &name : contexts) {
            const QString exec = QString("exec: {apiVersion: client.authentication.k8s.io/v1, interactiveMode: Never, "
                                         "command: sh, args: ['%1', %2]}")
                                     .arg(plugin, name);
            users += QString("- {name: %1, user: {%2}}\n").arg(name, signsIn ? exec : "token: not-a-real-token");
            entries += QString("- {name: %1, context: {cluster: c, user: %1, namespace: shop}}\n").arg(name);
        }
        return QString("current-context: %1\nusers:\n%2contexts:\n%3"
                       "clusters: [{name: c, cluster: {server: '%4', certificate-authority-data: '%5'}}]\n")
            .arg(contexts.first(), users, entries, server, QString::fromLatin1(m_certificate.pem.toBase64()))
            .toUtf8();
    }

    static QString closedPort() { return "https://127.0.0.1:1"; }
    static Script refusals()
    {
        return Script(300, {.status = 403, .body = fromYaml("{kind: Status, code: 403, reason: Forbidden}").dump()});
    }
    static QString banner(const WindowDriver &app) { return app.find<ui::Banner>("banner").message(); }
    QStringList pluginsRun() const { return QDir(m_home->path({})).entryList({"ran-*"}); }

private slots:
    void initTestCase() { m_certificate = Certificate::issue("IP:127.0.0.1"); }

    void init()
    {
        m_home = std::make_unique<Home>();
        qputenv("KUBECONFIG", configPath().toUtf8());
    }

    void theKubeconfigIsFollowedAndTheChoiceKept()
    {
        WindowDriver app(m_home->options(), {});
        QCOMPARE(app.clusters(), "[Demo]");
        writeFile(configPath(), config({"east", "west"}, closedPort()));
        QTRY_COMPARE(app.clusters(), "east west [Demo]");
        VERIFY_CONTAINS(banner(app), "listed under Cluster");
        app.choose("clusters", 1);
        app.find<QComboBox>("namespace").setEditText("billing");
        QTRY_VERIFY_WITH_TIMEOUT(visibleText(app.page()).contains("127.0.0.1"), 60'000);

        writeFile(m_home->path("new"), config({"central", "east", "west"}, closedPort()));
        std::filesystem::rename(m_home->path("new").toStdString(), configPath().toStdString());
        QTRY_COMPARE(app.clusters(), "central east [west] Demo");
        writeFile(configPath(), "clusters: [");
        QTRY_VERIFY(banner(app).contains(configPath()));
        QCOMPARE(app.clusters(), "central east [west] Demo");
        writeFile(configPath(), config({"east"}, closedPort()));
        QTRY_COMPARE(app.clusters(), "east [west] Demo");
        VERIFY_CONTAINS(banner(app), "“west” is no longer");
        QCOMPARE(app.find<QComboBox>("namespace").currentText(), "billing");
    }

    void aLinkedKubeconfigIsFollowedToo()
    {
#ifdef Q_OS_WIN
        QSKIP("QFile::link makes a shortcut there, which is no link.");
#endif
        writeFile(m_home->path("dotfiles/config"), config({"east"}, closedPort()));
        QVERIFY(QFile::link(m_home->path("dotfiles/config"), m_home->path("link")));
        const WindowDriver app(m_home->options(), {.kubeconfig = m_home->path("link"), .demo = "oomkilled"});
        QVERIFY(QFile::remove(m_home->path("dotfiles/config")));
        QTRY_VERIFY(!banner(app).isEmpty());
        writeFile(m_home->path("dotfiles/config"), config({"west"}, closedPort()));
        QTRY_COMPARE(app.clusters(), "west [Demo]");
    }

    void aSignInIsShownLiveAndTheRunGoesOnAfterIt()
    {
        const ScriptedServer server(refusals(), m_certificate);
        writeFile(configPath(), config({"east"}, server.url(), true));
        const Browser browser;
        WindowDriver app(m_home->options(), {});
        QVERIFY(app.click("run"));
        auto &words = app.find<QTextEdit>("signInText");
        QTRY_VERIFY(words.toPlainText().endsWith("Enter the <b>code</b> HQ7-2KD."));
        QVERIFY(clickWords(words, "https://"));
        QCOMPARE(browser.opened, QStringList{"https://login.test/device?x=1"});
        app.photograph("sign-in");
        QCOMPARE(app.window().size(), QSize(1280, 720));
        QVERIFY(server.requests().isEmpty());
        writeFile(m_home->path("granted"), {});
        QVERIFY(app.waitForEngine());
        QVERIFY(server.requests().value(0).headers.contains("Bearer not-a-real-token"));
        QTRY_VERIFY(!words.isVisible());
    }

    void cancellingASignInStopsAllThatWaitsForIt()
    {
        writeFile(configPath(), config({"east"}, closedPort(), true));
        WindowDriver app(m_home->options(), {});
        QVERIFY(app.click("run") && app.waitUntilOffered("cancelSignIn") && app.clickAndWait("cancelSignIn"));
        QCOMPARE(app.status(), "cancelled");
        QTRY_VERIFY(!app.offers("cancelSignIn"));

        app.window().findChild<QAction *>("checkAction")->trigger();
        auto *cancel = app.find<QDialog>("checkDialog").findChild<QAbstractButton *>("cancelSignIn");
        QTRY_VERIFY(cancel->isVisible());
        QCOMPARE(app.find<ui::Badge>("check.file").mark(), ui::Mark::Done);
        app.photograph("check-signing-in");
        cancel->click();
        QTRY_COMPARE(app.find<ui::Badge>("checkVerdict").mark(), ui::Mark::Stopped);
        QTRY_VERIFY(!cancel->isVisible());
    }

    void noOtherContextsPluginIsRun()
    {
        const ScriptedServer server(refusals(), m_certificate);
        writeFile(configPath(), config({"east", "north", "west"}, server.url(), true));
        writeFile(m_home->path("granted"), {});
        const Target north{.kubeconfig = {configPath()}, .context = "north", .server = server.url()};
        session::Run killed = m_home->approve(m_home->diagnose("oomkilled"));
        killed.target = north;
        killed.state.applying = true;
        m_home->store(killed);
        session::Run past = m_home->diagnose("oomkilled");
        past.target = north;
        m_home->store(past);

        WindowDriver app(m_home->options(), {});
        QVERIFY(app.waitUntilOffered("openInterrupted"));
        QTRY_VERIFY(!server.requests().isEmpty());
        writeFile(configPath(), config({"north", "east", "south", "west"}, server.url(), true));
        QTRY_COMPARE(app.clusters(), "[east] north south west Demo");
        QVERIFY(app.openFromHistory(0));
        QCOMPARE(app.run()->id, past.id);
        QCOMPARE(app.clusters(), "east [north] south west Demo");
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Return})
            QTest::keyClick(&app.find<QListWidget>("clusters"), key);
        QCOMPARE(app.clusters(), "east north south [west] Demo");
        QTRY_VERIFY(pluginsRun().contains("ran-west"));
        QCOMPARE(pluginsRun(), (QStringList{"ran-east", "ran-west"}));
    }

    void withoutPermissionsANamespaceIsTypedAndTheUnreadListed()
    {
        const ScriptedServer server(refusals(), m_certificate);
        writeFile(configPath(), config({"east"}, server.url()));
        WindowDriver app(m_home->options(), {});
        auto &picker = app.find<QComboBox>("namespace");
        QTRY_VERIFY(picker.accessibleDescription().contains("You may not list"));
        QCOMPARE(banner(app), QString());
        picker.clearEditText();
        QTest::keyClicks(picker.lineEdit(), "billing");
        QVERIFY(app.clickAndWait("run"));
        QCOMPARE(app.run()->ns, "billing");
        const QList<Unread> unread = app.run()->diagnosis.unread;
        QVERIFY(!unread.isEmpty());
        for (const Unread &one : unread)
            VERIFY_CONTAINS(app.diagnosisText(), one.what + ": " + one.why);
        QVERIFY(app.find<ui::Badge>("unreadNote").isVisible());
        app.photograph("unread");
    }

    void aRunThatCannotConnectLeadsToTheCheck()
    {
        const ScriptedServer server(refusals(), Certificate::issue("IP:127.0.0.1"));
        writeFile(configPath(), config({"east"}, server.url()));
        WindowDriver app(m_home->options(), {});
        QVERIFY(app.clickAndWait("run"));
        QCOMPARE(app.status(), "failed");
        app.photograph("failed-to-connect");
        QVERIFY(app.click("checkFromRun") && app.waitUntilOffered("checkAgain"));
        QCOMPARE(app.find<ui::Badge>("check.file").mark(), ui::Mark::Done);
        QCOMPARE(app.find<ui::Badge>("check.tls").mark(), ui::Mark::Failed);
        QCOMPARE(app.find<ui::Badge>("check.version").mark(), ui::Mark::Skipped);
        const QString shown = visibleText(app.find<QDialog>("checkDialog"));
        const Target target = app.run()->target;
        for (const LinkCheck &check : Engine(m_home->options()).checkLinks(target))
            VERIFY_CONTAINS(shown, check.advice);
        app.photograph("check");

        const ScriptedServer mended(refusals(), m_certificate);
        writeFile(configPath(), config({"east"}, mended.url()));
        QVERIFY(app.click("checkAgain") && app.waitUntilOffered("checkAgain"));
        QCOMPARE(app.find<ui::Badge>("check.tls").mark(), ui::Mark::Done);
    }
};

PODWRIGHT_TEST(TestConnection)
#include "TestConnection.moc"
