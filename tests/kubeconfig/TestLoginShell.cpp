#include "Configs.h"
#include "base/UserEnvironment.h"
#include "support/Suite.h"

namespace podwright::kube {

class TestLoginShell : public QObject
{
    Q_OBJECT

private slots:
    void addsWhatTheStartUpFilesExport();
    void givesUpOnAShellThatFails_data();
    void givesUpOnAShellThatFails();
};

namespace {

std::optional<QProcessEnvironment> askBash(const QString &profile, std::chrono::milliseconds limit)
{
    const QTemporaryDir home;
    writeConfig(home, ".bash_profile", profile);
    QProcessEnvironment own;
    own.insert("HOME", home.path());
    own.insert("SHELL", "/bin/bash");
    own.insert("PATH", "/own:/bin");
    own.insert("AWS_PROFILE", "given");
    return withLoginShell(own, true, limit, {});
}

} // namespace

void TestLoginShell::addsWhatTheStartUpFilesExport()
{
    const auto environment = askBash("echo FAKE=1; seq 100000; read answer; set -x; sleep 5 &\n"
                                     "case $- in *i*) export KUBECONFIG='/a=b\n' ;; esac\n"
                                     "export PATH=/sdk:/bin AWS_PROFILE=other; trap 'echo LATE=1' EXIT",
                                     std::chrono::minutes(1));
    QVERIFY(environment);
    QCOMPARE(environment->value("PATH"), "/sdk:/bin:/own");
    QCOMPARE(environment->value("KUBECONFIG"), "/a=b\n");
    QCOMPARE(environment->value("AWS_PROFILE"), "given");
    QVERIFY(!environment->contains("FAKE") && !environment->contains("LATE") && !environment->contains("SHLVL"));
}

void TestLoginShell::givesUpOnAShellThatFails_data()
{
    QTest::addColumn<QString>("profile");
    QTest::newRow("hangs") << "sleep 600";
    QTest::newRow("never stops talking") << "yes";
    QTest::newRow("becomes another program") << "exec true";
}

void TestLoginShell::givesUpOnAShellThatFails()
{
    QFETCH(QString, profile);
    QVERIFY(!askBash(profile, std::chrono::milliseconds(300)));
}

PODWRIGHT_TEST(TestLoginShell)

} // namespace podwright::kube

#include "TestLoginShell.moc"
