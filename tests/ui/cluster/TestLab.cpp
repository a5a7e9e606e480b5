#include "support/Suite.h"
#include "tests/ui/support/WindowDriver.h"

#include <QComboBox>
#include <QLineEdit>
#include <QProcess>
#include <QUuid>

using namespace podwright;

class TestLab : public QObject
{
    Q_OBJECT

    const QString m_namespace = "window-" + QUuid::createUuid().toString(QUuid::Id128).left(8);
    bool m_created = false;

    /// Nothing when kubectl fails.
    std::optional<QString> kubectl(const QString &arguments) const
    {
        QProcess process;
        process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
        process.start("kubectl", QStringList{"-n", m_namespace} + QProcess::splitCommand(arguments));
        if (!process.waitForFinished(180'000) || process.exitCode() != 0)
            return {};
        return QString::fromUtf8(process.readAllStandardOutput()).trimmed();
    }

    QString image() const
    {
        return kubectl("get deployment web -o jsonpath={.spec.template.spec.containers[0].image}").value_or(QString());
    }

    /// Nothing when the script fails.
    static std::optional<QString> shell(const QString &folder, const QString &script)
    {
        QProcess process;
        process.setWorkingDirectory(folder);
        process.start("sh", {"-ec", script});
        if (!process.waitForFinished(180'000) || process.exitCode() != 0)
            return {};
        return QString::fromUtf8(process.readAllStandardOutput()).trimmed();
    }

    void commitFromTheWindow(test::WindowDriver &app) const
    {
        const QTemporaryDir clone;
        QVERIFY(shell(clone.path(),
                      "kubectl create deployment web --image nginx:9.99 --dry-run=client -o yaml > web.yaml;"
                      "git init -q -b main; git config user.name lab; git config user.email lab@example.com;"
                      "git add .; git commit -q -m web"));
        QVERIFY(app.click("openCommit") && !app.offers("commit"));
        app.type("commitFolder", clone.path());
        QVERIFY(app.click("commitFind") && app.waitUntilOffered("commit"));
        app.photograph("commit");
        QCOMPARE(shell(clone.path(), "git branch --list 'podwright/*'"), QString());
        QVERIFY(app.click("commitAndPush") && app.waitUntilOffered("commitAndPush"));
        QVERIFY(test::visibleText(app.find<QWidget>("commitDialog")).contains("no remote to push to"));
        QCOMPARE(shell(clone.path(), "git show podwright/" + app.run()->id + ":web.yaml | grep -o 'nginx:.*'"),
                 QString("nginx:1.27"));
        QVERIFY(app.click("commitClose") && app.waitUntilClosed("commitDialog"));
    }

private slots:
    void initTestCase()
    {
        QVERIFY2(kubectl("config view --minify -o jsonpath={.clusters[0].cluster.server}")
                     == QString("https://127.0.0.1:16443"),
                 "This test writes to a cluster, and only to the lab. Run it through ./dev test-cluster.");
        m_created = kubectl("create namespace " + m_namespace).has_value();
        QVERIFY(m_created);
    }

    void cleanupTestCase()
    {
        if (m_created)
            QVERIFY(kubectl("delete --wait=false namespace " + m_namespace));
    }

    void repairsABadReleaseCommitsAndUndoesThat()
    {
        QVERIFY(kubectl("create deployment web --image nginx:1.27"));
        QVERIFY(kubectl("rollout status deployment/web --timeout 120s"));
        QVERIFY(kubectl("set image deployment/web nginx=nginx:9.99"));
        QTRY_VERIFY_WITH_TIMEOUT(kubectl("get pods").value_or(QString()).contains("ImagePull"), 120'000);

        test::WindowDriver app({}, std::chrono::seconds(2));
        auto &namespaces = app.find<QComboBox>("namespace");
        QTRY_VERIFY_WITH_TIMEOUT(namespaces.findText(m_namespace) > 0, 60'000);
        namespaces.setCurrentIndex(namespaces.findText(m_namespace));
        emit namespaces.activated(namespaces.currentIndex());
        QTest::keyClicks(&app.find<QWidget>("symptom"), "the new release of web does not come up");
        QVERIFY(app.clickAndWait("run"));
        QCOMPARE(app.status(), "awaiting_approval");
        QVERIFY2(app.changes().contains("nginx:1.27"), qPrintable(app.changes()));
        QVERIFY(!app.offers("reset"));
        QCOMPARE(image(), "nginx:9.99");

        QVERIFY(app.clickAndWait("approve"));
        QCOMPARE(app.status(), "resolved");
        QCOMPARE(image(), "nginx:1.27");
        QVERIFY(kubectl("rollout status deployment/web --timeout 30s"));
        commitFromTheWindow(app);

        QVERIFY(app.clickAndWait("undo"));
        QCOMPARE(image(), "nginx:1.27");
        QVERIFY(app.clickAndWait("approve"));
        QCOMPARE(app.status(), "undone");
        QCOMPARE(image(), "nginx:9.99");
    }
};

PODWRIGHT_TEST(TestLab)
#include "TestLab.moc"
