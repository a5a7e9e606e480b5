#include "support/Checks.h"
#include "support/Suite.h"
#include "tests/ui/support/WindowDriver.h"
#include "ui/object/LogLinesModel.h"
#include "ui/object/LogPanel.h"
#include "ui/problems/ProblemsPanel.h"

#include <QLayout>
#include <QProcess>
#include <QSignalSpy>
#include <QTableView>
#include <QUuid>

using namespace podwright;

class TestLabProblems : public QObject
{
    Q_OBJECT

    const QString m_namespace = "problems-" + QUuid::createUuid().toString(QUuid::Id128).left(8);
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

    void aProblemComesAndGoes()
    {
        const test::Home home;
        ui::ScopeWatch watch(home.options());
        ui::HomePage panel(&watch);
        const QSignalSpy requests(panel.problems(), &ui::ProblemsPanel::diagnoseRequested);
        const Target target{.kubeconfig = {qEnvironmentVariable("KUBECONFIG")}};
        const auto shows = [&](const QString &text) { return test::visibleText(panel).contains(text); };
        panel.layout()->setSizeConstraint(QLayout::SetNoConstraint); // The offscreen platform warns of each change.
        panel.resize(760, 480);
        panel.show();
        watch.watch(target, m_namespace);
        QTRY_VERIFY_WITH_TIMEOUT(shows("Nothing runs in " + m_namespace), 60'000);

        QVERIFY(kubectl("create deployment web --replicas 2 --image nginx:9.99"));
        auto &list = *panel.findChild<QTableView *>("problemList");
        QTRY_VERIFY_WITH_TIMEOUT(shows("The image nginx:9.99 of Deployment/web"), 120'000);
        QTRY_COMPARE_WITH_TIMEOUT(list.model()->index(0, 4).data().toString(), "2 of 2 failing", 60'000);
        QCOMPARE(list.model()->rowCount(), 1);
        QVERIFY(shows("Live"));

        QTest::keyClick(&list, Qt::Key_Return);
        QCOMPARE(requests.size(), 1);
        const session::Run run =
            session::Runner(home.options())
                .diagnose(target, requests[0][0].toString(), requests[0][1].toString(), [](const auto &) {}, {});
        QVERIFY(run.state.diagnosis.firstAnswers);
        VERIFY_CONTAINS(run.state.diagnosis.findings.value(0).summary, "nginx:9.99");

        QVERIFY(kubectl("set image deployment/web nginx=nginx:1.27"));
        QTRY_VERIFY_WITH_TIMEOUT(shows("No problems in " + m_namespace), 120'000);
    }

    void aLogIsFollowedAcrossReplicasAndRestarts()
    {
        QVERIFY(kubectl("create deployment talker --replicas 2 --image nginx:1.27 -- sh -c "
                        "\"for i in 1 2 3 4 5 6; do echo ERROR turn $i; sleep 1; done; exit 1\""));
        ui::LogPanel panel;
        panel.layout()->setSizeConstraint(QLayout::SetNoConstraint);
        panel.open({.kubeconfig = {qEnvironmentVariable("KUBECONFIG")}}, {"Deployment", m_namespace, "talker"});
        panel.show();
        const auto *model = panel.findChild<ui::LogLinesModel *>();
        const auto turnsOf = [&](const QString &pod) {
            QString turns;
            for (int row = 0; row < model->rowCount(); ++row)
                turns += model->line(row).pod == pod ? model->line(row).text.right(1) : QString();
            return turns;
        };
        QTRY_VERIFY_WITH_TIMEOUT(model->rowCount() > 0 && turnsOf(model->line(0).pod).size() >= 12, 120'000);
        QCOMPARE(turnsOf(model->line(0).pod).left(12), "123456123456");
        QVERIFY(turnsOf(model->line(0).pod).size() < model->rowCount());
        QVERIFY(kubectl("delete --wait=false deployment talker"));
    }
};

PODWRIGHT_TEST(TestLabProblems)
#include "TestLabProblems.moc"
