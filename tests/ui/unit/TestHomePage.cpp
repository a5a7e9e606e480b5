#include "sources/live/Problems.h"
#include "support/Checks.h"
#include "support/ScriptedServer.h"
#include "support/Suite.h"
#include "tests/ui/support/Surroundings.h"
#include "tests/ui/support/WindowDriver.h"
#include "ui/problems/ProblemsPanel.h"

#include <QAbstractItemModelTester>
#include <QLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollBar>
#include <QSignalSpy>
#include <QTableView>
#include <QTextEdit>

using namespace podwright;
using namespace podwright::test;

class TestHomePage : public QObject
{
    Q_OBJECT

    std::unique_ptr<Home> m_home;
    std::unique_ptr<ui::ScopeWatch> m_watch;
    std::unique_ptr<ui::HomePage> m_panel;
    QList<int> m_counts;
    QStringList m_requests;

    template<typename Widget>
    Widget &find(const QString &name) const
    {
        return *m_panel->findChild<Widget *>(name);
    }
    QTableView &list() const { return find<QTableView>("problemList"); }
    QString shown() const { return visibleText(*m_panel); }
    QString cell(int row, int column) const { return list().model()->index(row, column).data().toString(); }
    QString selectedWorkload() const { return list().selectionModel()->selectedRows(2).value(0).data().toString(); }
    QString topWorkload() const { return cell(list().indexAt({5, 5}).row(), 2); }

    bool click(const QString &name) const
    {
        auto &button = find<QPushButton>(name);
        const bool offered = button.isVisible() && button.isEnabled();
        QTest::mouseClick(&button, Qt::LeftButton);
        return offered;
    }

    void photograph(const QString &name) const
    {
        if (const QString folder = qEnvironmentVariable("SCREENSHOT_FOLDER"); !folder.isEmpty()) {
            QTest::qWait(100); // For the layouts.
            QVERIFY(m_panel->grab().save(folder + "/problems-" + name + ".png"));
        }
    }

    Target targetAt(const QString &server, const QString &user = "{}") const
    {
        const QString config = QString("current-context: c\nusers: [{name: u, user: %2}]\n"
                                       "contexts: [{name: c, context: {cluster: c, user: u, namespace: shop}}]\n"
                                       "clusters: [{name: c, cluster: {server: '%1'}}]\n")
                                   .arg(server, user);
        writeFile(m_home->path("config"), config.toUtf8());
        return {.kubeconfig = {m_home->path("config")}, .context = "c"};
    }

    static ScriptedServer::Reply refusal(int status)
    {
        return {status, fromYaml("{kind: Status, message: scripted refusal}").dump()};
    }

    /// Of the workloads app-FIRST and on, in all namespaces.
    static ProblemReport reportOf(int first, int count)
    {
        ProblemReport report{.isRead = true, .workloads = {{}}, .now = QDateTime::currentDateTimeUtc()};
        for (int i = first; i < first + count; ++i) {
            const ObjectRef ref{"Deployment", QString("team-%1").arg(i % 7), QString("app-%1").arg(i)};
            report.problems.append(
                {.key = ref.name,
                 .severity = i < 3 ? Severity::Critical : Severity::Warning,
                 .summary = "Container <b>app</b> of " + ref.toString() + " is killed for exceeding its memory limit.",
                 .evidence = {{"log of " + ref.name, "<i>out of memory</i>"}},
                 .rootCause = ref,
                 .workloads = {ref},
                 .podsAffected = 2,
                 .pods = 3,
                 .since = report.now.addSecs(qint64(-1800) * i * i),
                 .ns = ref.ns,
                 .symptom = ref.toString() + " #memory-limit"});
        }
        return report;
    }

private slots:
    void init()
    {
        m_home = std::make_unique<Home>();
        m_watch = std::make_unique<ui::ScopeWatch>(m_home->options());
        m_panel = std::make_unique<ui::HomePage>(m_watch.get());
        m_counts.clear();
        m_requests.clear();
        connect(m_watch.get(), &ui::ScopeWatch::changed, this, [this] {
            if (const int count = m_watch->problemCount().value_or(-1);
                count != m_counts.value(m_counts.size() - 1, -1))
                m_counts << count;
        });
        connect(m_panel->problems(), &ui::ProblemsPanel::diagnoseRequested, this,
                [this](const QString &ns, const QString &symptom) { m_requests << ns + u' ' + symptom; });
        new QAbstractItemModelTester(list().model(), m_panel.get());
        m_panel->layout()->setSizeConstraint(QLayout::SetNoConstraint); // The offscreen platform warns of each change.
        m_panel->resize(760, 480);
        m_panel->show();
        QVERIFY(QTest::qWaitForWindowExposed(m_panel.get()));
    }

    void cleanup()
    {
        m_panel.reset();
        m_watch.reset();
    }

    void listsADemoAndDiagnosesInThreeWays()
    {
        m_watch->watch({.demo = "oomkilled"}, {});
        QVERIFY(!list().isVisible());
        QTRY_COMPARE(m_counts, QList{1});
        QCOMPARE((QStringList{cell(0, 0), cell(0, 2), cell(0, 4)}),
                 (QStringList{"Critical", "cart", "1 of 1 failing"}));
        QVERIFY(list().isColumnHidden(3));
        VERIFY_CONTAINS(find<QTextEdit>("problemDetails").toPlainText(), cell(0, 1));
        VERIFY_CONTAINS(shown(), "OOMKilled");
        photograph("demo");

        const QPoint row = list().visualRect(list().model()->index(0, 1)).center();
        QTest::keyClick(&list(), Qt::Key_Return);
        QTest::mouseClick(list().viewport(), Qt::LeftButton, {}, row);
        QTest::mouseDClick(list().viewport(), Qt::LeftButton, {}, row);
        click("diagnoseProblem");
        QCOMPARE(m_requests, QStringList(3, "shop Deployment/cart #memory-limit"));
    }

    void followsTheDemoToItsRepair()
    {
        m_watch->watch({.demo = "oomkilled"}, {});
        QTRY_COMPARE(m_counts, QList{1});
        m_watch->watch({.demo = "oomkilled"}, {});
        QVERIFY(!shown().contains("Reading"));
        m_watch->watch(m_home->approve(m_home->diagnose("oomkilled")).target, {});
        QTRY_COMPARE(m_counts, (QList{1, 0}));
        VERIFY_CONTAINS(shown(), "No problems in shop");
        photograph("healthy");
    }

    void showsOnlyTheLatestScope()
    {
        m_watch->watch({.demo = "oomkilled"}, {});
        m_watch->watch({.demo = "service-unreachable"}, QString());
        QTRY_COMPARE(m_counts, QList{1});
        VERIFY_CONTAINS(cell(0, 1), "Service/inventory");
        QVERIFY(!list().isColumnHidden(3));
    }

    void connectsToNothingUntilAsked()
    {
        VERIFY_CONTAINS(shown(), "No cluster is chosen");
        const ScriptedServer server({refusal(404), refusal(403)});
        m_watch->setScope(targetAt(server.url()), QString("gone"));
        VERIFY_CONTAINS(shown(), "Not watching");
        photograph("stopped");
        QVERIFY(server.requests().isEmpty());
        QVERIFY(click("problemsVerdictRestart"));
        QTRY_VERIFY(shown().contains("The cluster has no namespace “gone”"));
        QVERIFY(!click("problemsVerdictCheck"));
    }

    void offersACheckWhenUnreachable()
    {
        const QSignalSpy checks(m_panel->problems(), &ui::ProblemsPanel::checkRequested);
        m_watch->watch(targetAt("http://127.0.0.1:1"), {});
        QTRY_VERIFY(shown().contains("The cluster cannot be reached"));
        VERIFY_CONTAINS(shown(), "keeps trying");
        photograph("unreachable");
        QVERIFY(click("problemsVerdictCheck"));
        QCOMPARE(checks.size(), 1);
        QCOMPARE(m_counts, QList<int>());
    }

    void givesNoAllClearForWhatIsForbidden()
    {
        const ScriptedServer server(QList<ScriptedServer::Reply>(100, refusal(403)));
        m_watch->watch(targetAt(server.url()), {});
        QTRY_VERIFY(shown().contains("The pods cannot be read"));
        photograph("forbidden");
        QCOMPARE(m_counts, QList<int>());
        for (const ScriptedServer::Request &request : server.requests())
            QVERIFY(request.line.startsWith("GET "));
    }

    void runsAFailingPluginOnce()
    {
        writeFile(m_home->path("plugin.sh"), "echo ran >> \"$0.runs\"; echo 'no session' >&2; exit 1\n");
        const QString user = QString("{exec: {apiVersion: client.authentication.k8s.io/v1, interactiveMode: Never, "
                                     "command: sh, args: ['%1']}}")
                                 .arg(m_home->path("plugin.sh"));
        m_watch->watch(targetAt("https://127.0.0.1:1", user), {});
        QTRY_VERIFY(shown().contains("You are not signed in"));
        VERIFY_CONTAINS(shown(), "no session");
        QVERIFY(!shown().contains("keeps trying"));
        QCOMPARE(QFile(m_home->path("plugin.sh.runs")).size(), 4);
    }

    void leavesAServerThatNeverAnswers()
    {
        const ScriptedServer server(QList<ScriptedServer::Reply>(3, {.body = "{}", .stall = [] {}}));
        const Target target = targetAt(server.url());
        m_watch->watch(target, {});
        QTRY_COMPARE(server.requests().size(), 1);
        VERIFY_CONTAINS(shown(), "Looking for problems");
        photograph("loading");
        QVERIFY(click("pauseWatch"));
        m_watch->watch(target, {});
        VERIFY_CONTAINS(shown(), "Not watching");
        m_watch->watch(target, QString("other"));
        QTRY_COMPARE(server.requests().size(), 2);
    }

    void keepsSelectionAndScrollAmongThousands()
    {
        delete m_panel->findChild<QAbstractItemModelTester *>();
        m_watch->take(reportOf(100, 5000));
        QCoreApplication::processEvents();
        list().setCurrentIndex(list().model()->index(2900, 0));
        list().verticalScrollBar()->setValue(2000);
        QCOMPARE(topWorkload(), "app-2100");

        m_watch->take(reportOf(0, 5000));
        QCoreApplication::processEvents();
        QCOMPARE(selectedWorkload(), "app-3000");
        QCOMPARE(topWorkload(), "app-2100");

        m_watch->take(reportOf(0, 2500));
        QCOMPARE(topWorkload(), "app-2100");
        QTest::keyClick(&list(), Qt::Key_Return);
        QCOMPARE(m_requests, QStringList());
        VERIFY_CONTAINS(shown(), "Select a problem");
        QCOMPARE(m_counts, (QList{5000, 2500}));
    }

    void filters()
    {
        m_watch->take(reportOf(0, 30));
        VERIFY_CONTAINS(shown(), "<i>out of memory</i>");
        QCOMPARE((QStringList{cell(0, 5), cell(1, 5), cell(3, 5), cell(12, 5)}),
                 (QStringList{"< 1 min", "30 min", "4 h", "3 d"}));
        photograph("many");
        auto &filter = find<QLineEdit>("filter");
        QTest::keyClicks(&filter, "TEAM-2 warning");
        QCOMPARE(list().model()->rowCount(), 3);
        QTest::keyClick(&list(), Qt::Key_Down);
        QTest::keyClick(&list(), Qt::Key_Enter);
        QCOMPARE(m_requests, QStringList{"team-2 Deployment/app-16 #memory-limit"});

        filter.setFocus();
        QTest::keyClicks(&filter, " zebra");
        VERIFY_CONTAINS(shown(), "No problem matches the filter");
        photograph("filtered");
        QVERIFY(!click("diagnoseProblem"));
        QVERIFY(click("problemsVerdictClear"));
        QCOMPARE(list().model()->rowCount(), 30);
        QCOMPARE(m_counts, QList{30});
    }

    void listsWorkloadsAndFiltersThemWithTheProblems()
    {
        using Health = WorkloadRow::Health;
        ProblemReport report = reportOf(0, 2);
        const ObjectRef cart{"Deployment", "shop", "cart"};
        const ObjectRef job{"CronJob", "shop", "export"};
        report.workloads = {
            {cart,
             Health::Degraded,
             ChainCard::State::OutOfMemory,
             1,
             3,
             12,
             40,
             {"registry.example/shop/cart:4.2"},
             report.now.addSecs(-330),
             {"ConfigMap", "shop", "settings"}},
            {.ref = job, .health = Health::Idle, .changed = report.now.addDays(-3).addSecs(-5), .changedObject = job}};
        m_watch->take(report);
        QAbstractItemModel *model = find<QTableView>("workloads").model();
        const QAbstractItemModelTester tester(model);
        const auto row = [&](int index) {
            QStringList cells;
            for (int column = 0; column < model->columnCount(); ++column)
                cells << model->index(index, column).data().toString();
            return cells.join(u'|');
        };
        QCOMPARE(row(0), "Out of memory|cart|Deployment|shop|1 of 3|12|40|cart:4.2|5 min ago · ConfigMap");
        QCOMPARE(row(1), "Idle|export|CronJob|shop|–|0|–||3 d ago");
        QTest::keyClicks(&find<QLineEdit>("filter"), "MEMORY 4.2");
        VERIFY_CONTAINS(shown(), "Workloads (1 of 2)");
        VERIFY_CONTAINS(shown(), "No problem matches");
    }

    void saysHowFarTheListHolds()
    {
        ProblemReport report = reportOf(0, 4);
        report.unwatched = QStringList{"Pod"};
        m_watch->take(report);
        VERIFY_CONTAINS(shown(), "listed but not watched, and are read again every 5 minutes: Pod.");
        photograph("unwatched");

        report.unread = {{"Secret", "You may not."}};
        m_watch->take(report);
        VERIFY_CONTAINS(shown(), "could not be read: Secret.");
        photograph("partial");

        report.outage = Error{Error::Kind::Unreachable, "The cluster has stopped answering."};
        m_watch->take(report);
        VERIFY_CONTAINS(shown(), "This list has been out of date since");
        QVERIFY(list().isVisible());
        photograph("outage");

        m_watch->take({.isRead = true, .workloads = {{}}, .outage = report.outage});
        QVERIFY(!shown().contains("No problems"));
        m_watch->take({.isRead = true, .workloads = {{}}, .unread = report.unread});
        VERIFY_CONTAINS(shown(), "No problems in the part that could be read");
        m_watch->take({.ns = "idle", .isRead = true});
        VERIFY_CONTAINS(shown(), "Nothing runs in idle");
        QCOMPARE(m_counts, (QList{4, -1, 0}));
    }
};

PODWRIGHT_TEST(TestHomePage)
#include "TestHomePage.moc"
