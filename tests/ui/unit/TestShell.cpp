#include "support/Checks.h"
#include "support/Suite.h"
#include "tests/ui/support/Surroundings.h"
#include "tests/ui/support/WindowDriver.h"
#include "ui/activity/ActivityPane.h"
#include "ui/activity/Timeline.h"
#include "ui/diagnosis/DiagnosisView.h"
#include "ui/review/ReviewPanel.h"
#include "ui/shell/WindowMemory.h"
#include "ui/widgets/Banner.h"

#include <QAccessible>
#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSignalSpy>
#include <QTabWidget>
#include <QTableView>
#include <QTreeWidget>

using namespace podwright;
using namespace podwright::test;

class TestShell : public QObject
{
    Q_OBJECT

    std::unique_ptr<Home> m_home;

    QString memoryFile() const { return ui::WindowMemory::fileFor(m_home->options().settingsFile); }
    static bool isDark() { return ui::surfaceColor().lightness() < 128; }

    /// Each context has a plugin that leaves a file behind, and then fails.
    void writeKubeconfig(const QString &name) const
    {
        QString text = "current-context: west\nclusters: [{name: c, cluster: {server: 'https://127.0.0.1:1'}}]\n"
                       "contexts: [{name: east, context: {cluster: c, user: east}},\n"
                       "           {name: west, context: {cluster: c, user: west}}]\nusers:\n";
        for (const QString &user : QStringList{"east", "west"})
            text += QString("- {name: %1, user: {exec: {apiVersion: client.authentication.k8s.io/v1, "
                            "interactiveMode: Never, command: touch, args: ['%2']}}}\n")
                        .arg(user, m_home->path("ran-" + user));
        writeFile(m_home->path(name), text.toUtf8());
    }
    QStringList contextsReached() const { return QDir(m_home->path({})).entryList({"ran-*"}); }

    static void pickContext(const WindowDriver &app, int row)
    {
        const auto &list = app.find<QTreeWidget>("welcomeContexts");
        QTRY_VERIFY(list.isVisible() && list.topLevelItemCount() == 2);
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(list.topLevelItem(row)).center());
    }

    static void press(WindowDriver &app, Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        app.window().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&app.window()));
        QTest::keyClick(&app.window(), key, modifiers);
    }

    /// The controls that the keyboard reaches, and a screen reader could not name, or would describe in markup.
    static QStringList namelessIn(const QWidget &root)
    {
        QStringList nameless;
        for (QWidget *widget : root.findChildren<QWidget *>()) {
            const bool isPart = widget->objectName().startsWith("qt_");
            const bool isReached = (widget->focusPolicy() & Qt::TabFocus) != 0 && !widget->focusProxy();
            if (!widget->isVisible() || isPart || !(isReached || qobject_cast<QLineEdit *>(widget)))
                continue;
            const QAccessibleInterface *heard = QAccessible::queryAccessibleInterface(widget);
            const QString description = heard->text(QAccessible::Description);
            const QString name = qobject_cast<QComboBox *>(widget) ? description : heard->text(QAccessible::Name);
            if (name.isEmpty() || description.startsWith("<p>"))
                nameless.append(QString::fromLatin1(widget->metaObject()->className()) + u' ' + widget->objectName());
        }
        return nameless;
    }

private slots:
    void init()
    {
        m_home = std::make_unique<Home>();
        qputenv("KUBECONFIG", m_home->path("config").toUtf8());
    }

    void cleanup() { ui::applyAppearance(ui::Appearance::System); }

    void oneClickTriesTheDemo()
    {
        WindowDriver app(m_home->options(), {.mayWelcome = true});
        QTRY_VERIFY(visibleText(app.window()).contains("No cluster was found in " + m_home->path("config")));
        app.photograph("welcome-without-kubeconfig");
        QCOMPARE(namelessIn(app.window()), QStringList());
        QVERIFY(app.clickAndWait("tryDemo"));
        QCOMPARE(app.status(), "awaiting_approval");
        QVERIFY(app.offers("approve"));
        QVERIFY(!ui::WindowMemory::load(memoryFile()).hasChosenCluster);
    }

    void oneClickPicksAContextAndNoOtherIsReached()
    {
        writeKubeconfig("config");
        {
            WindowDriver app(m_home->options(), {.mayWelcome = true});
            QTRY_COMPARE(app.find<QTreeWidget>("welcomeContexts").topLevelItemCount(), 2);
            app.photograph("welcome");
            pickContext(app, 0);
            QVERIFY(app.offers("run"));
            QCOMPARE(app.clusters(), "[east] west Demo");
            QCOMPARE(app.page().objectName(), "home");
            QTRY_COMPARE(contextsReached(), QStringList{"ran-east"});
        }
        const WindowDriver again(m_home->options(), {.mayWelcome = true});
        QVERIFY(again.offers("run"));
        QCOMPARE(again.clusters(), "east [west] Demo");
    }

    void anOpenedKubeconfigIsListedAndRemembered()
    {
        writeKubeconfig("config");
        writeKubeconfig("downloaded.yaml");
        const QString both = "east west east (downloaded.yaml) west (downloaded.yaml) [Demo]";
        {
            WindowDriver app(m_home->options());
            app.window().findChild<QAction *>("kubeconfigAction")->trigger();
            emit app.find<QFileDialog>("kubeconfigDialog").fileSelected(m_home->path("downloaded.yaml"));
            QTRY_COMPARE(app.clusters(), both);
        }
        {
            WindowDriver app(m_home->options());
            QCOMPARE(app.clusters(), both);
            app.choose("clusters", 2);
            QCOMPARE(app.window().desk()->target().kubeconfig, QStringList{m_home->path("downloaded.yaml")});
            QTRY_COMPARE(contextsReached(), QStringList{"ran-east"});
        }
        QVERIFY(QFile::remove(m_home->path("downloaded.yaml")));
        const WindowDriver app(m_home->options());
        QCOMPARE(app.clusters(), "east west [Demo]");
        VERIFY_CONTAINS(app.find<ui::Banner>("banner").message(), "downloaded.yaml");
        QCOMPARE(ui::WindowMemory::load(memoryFile()).kubeconfigs, QStringList());
    }

    void eachClusterKeepsItsPlace()
    {
        writeKubeconfig("config");
        WindowDriver app(m_home->options(), {.demo = "oomkilled"});
        auto &namespaces = app.find<QComboBox>("namespace");
        namespaces.setCurrentIndex(0);
        emit namespaces.activated(0);
        app.type("filter", "store");
        app.describe("mine");
        QVERIFY(app.activateRow("workloads", 0));
        app.choose("clusters", 0);
        QCOMPARE(app.page().objectName(), "home");
        QCOMPARE(app.find<QLineEdit>("filter").text() + app.find<QPlainTextEdit>("symptom").toPlainText(), "");
        app.choose("clusters", 2);
        QCOMPARE(namespaces.currentText(), "All namespaces");
        QCOMPARE(app.find<QPlainTextEdit>("symptom").toPlainText(), "mine");
        VERIFY_CONTAINS(visibleText(app.page()), "Deployment/storefront");
        press(app, Qt::Key_Left, Qt::AltModifier);
        QTRY_COMPARE(app.column("workloads", 1), QStringList{"storefront"});
    }

    void aListedProblemIsDiagnosedAndGoesWhenItIsRepaired()
    {
        WindowDriver app(m_home->options(), {.demo = "oomkilled"});
        QTRY_COMPARE(app.window().windowTitle(), "(1) Demo: oomkilled — Podwright");
        app.photograph("home");
        QVERIFY(app.activateRow("problemList", 0) && app.waitForEngine());
        QCOMPARE(app.status(), "awaiting_approval");
        QVERIFY(app.clickAndWait("approve"));
        QTRY_COMPARE(app.window().windowTitle(), "Demo: oomkilled — Podwright");
        QVERIFY(app.click("reset"));
        QTRY_COMPARE(app.column("problemList", 2), QStringList{"cart"});
    }

    void aPastRunReopensWithItsGraphAndTimeline()
    {
        m_home->approve(m_home->diagnose("oomkilled"));
        WindowDriver app(m_home->options());
        QVERIFY(!app.offers("report"));
        QVERIFY(app.openFromHistory(0));
        QCOMPARE(app.agent("patch_validator").mark, ui::Mark::Done);
        VERIFY_CONTAINS(app.find<ui::Timeline>("timeline").toPlainText(), "Cluster Inspector");
        press(app, Qt::Key_E, Qt::ControlModifier);
        QVERIFY(app.find<QWidget>("incidentDialog").isVisible());
    }

    void aLinkToARunThatIsGoneLeavesTheRunOnShow()
    {
        WindowDriver app(m_home->options());
        QVERIFY(app.clickAndWait("run"));
        emit app.find<ui::DiagnosisView>("evidence").citationClicked({Citation::Kind::Incident, {}, "0123456789"});
        QVERIFY(app.waitForEngine());
        VERIFY_CONTAINS(app.find<ui::Banner>("banner").message(), "0123456789");
        QCOMPARE(app.headline(), "Awaiting approval");
        QVERIFY(app.clickAndWait("approve"));
        QCOMPARE(app.status(), "resolved");
    }

    void theLayoutAndTheChoicesAreRemembered()
    {
        QList<int> sizes;
        {
            WindowDriver app(m_home->options());
            app.window().resize(1300, 730);
            QVERIFY(app.clickAndWait("run") && app.click("foldAgents"));
            app.find<QSplitter>("sidebarPanes").setSizes({260, 1020});
            sizes = app.find<QSplitter>("sidebarPanes").sizes();
            app.page().findChild<ui::ReviewPanel *>()->setUnified(true);
            app.window().findChild<QAction *>("appearanceDark")->trigger();
            QVERIFY(isDark());
            app.window().findChild<QAction *>("language-de")->trigger();
            VERIFY_CONTAINS(app.find<ui::Banner>("banner").message(), "next time");
            app.window().close();
        }
        ui::applyAppearance(ui::Appearance::System);
        QVERIFY(!isDark());
        WindowDriver app(m_home->options());
        QVERIFY(isDark());
        QVERIFY(app.clickAndWait("run"));
        QVERIFY(app.page().findChild<ui::ReviewPanel *>()->isUnified() && !app.find<QWidget>("graph").isVisible());
        QCOMPARE(app.window().height(), 730);
        app.window().resize(1300, 730); // Newer Qt restores a window no wider than the screen.
        QTRY_VERIFY(std::abs(app.find<QSplitter>("sidebarPanes").sizes().first() - sizes.first()) < 20);
        QVERIFY(app.window().findChild<QAction *>("language-de")->isChecked());
    }

    void theDesktopsWishForDarkCountsUnlessLightWasChosen()
    {
        ui::applyAppearance(ui::Appearance::System, true);
        QVERIFY(isDark());
        ui::applyAppearance(ui::Appearance::Light, true);
        QVERIFY(!isDark());
    }

    void aNewerMemoryIsNeitherReadNorOverwritten()
    {
        const QByteArray newer = "[General]\nversion=2\nappearance=dark\n";
        writeFile(memoryFile(), newer);
        QCOMPARE(ui::WindowMemory::load(memoryFile()).appearance, ui::Appearance::System);
        VERIFY_OK(ui::WindowMemory().save(memoryFile()));
        QFile file(memoryFile());
        QVERIFY(file.open(QIODevice::ReadOnly));
        QCOMPARE(file.readAll(), newer);
    }

    void aDamagedMemoryGivesAUsableWindow()
    {
        writeFile(memoryFile(), "[General\nappearance=\x01\xff\ngeometry=@ByteArray(\\x1\\xd9)\nactivity=7\npanes=x\n");
        WindowDriver app(m_home->options());
        QCOMPARE(app.window().size(), QSize(1280, 720));
        QVERIFY(app.clickAndWait("run") && app.offers("approve"));
    }

    void onlyAUserWhoIsElsewhereIsCalledToTheGate()
    {
        WindowDriver app(m_home->options());
        const QSignalSpy called(&app.window(), &ui::MainWindow::attentionNeeded);
        press(app, Qt::Key_F5);
        QVERIFY(app.waitForEngine() && app.offers("approve"));
        QCOMPARE(called.size(), 0);

        QWidget other;
        other.show();
        other.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&other));
        QVERIFY(app.clickAndWait("run"));
        QCOMPARE(called.size(), 1);
        QCOMPARE(called[0][0].toString(), "Awaiting approval · shop on Demo: crashloopbackoff");
        VERIFY_CONTAINS(called[0][1].toString(), "paymnets-db");
        app.window().findChild<QAction *>("notificationsAction")->trigger();
        QVERIFY(app.clickAndWait("run"));
        QCOMPARE(called.size(), 1);
    }

    void keysReachEveryPanel()
    {
        WindowDriver app(m_home->options());
        const auto reaches = [&](Qt::Key key) {
            press(app, key, Qt::ControlModifier);
            return QApplication::focusWidget() ? QApplication::focusWidget()->objectName() : QString();
        };
        QTRY_COMPARE(app.column("problemList", 0).size(), 1);
        QCOMPARE(mapped(QList{Qt::Key_K, Qt::Key_I, Qt::Key_L, Qt::Key_F, Qt::Key_G, Qt::Key_0, Qt::Key_1}, reaches),
                 (QStringList{"clusters", "incidents", "symptom", "filter", "changes", "workloads", "problemList"}));
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        QVERIFY(app.waitUntilOffered("showFix"));
        QCOMPARE(mapped(QList{Qt::Key_1, Qt::Key_2, Qt::Key_5, Qt::Key_3, Qt::Key_6}, reaches),
                 (QStringList{"cause", "evidence", "note", "diff", "graph"}));
        QVERIFY(app.offers("approve"));
        press(app, Qt::Key_F11);
        QVERIFY(!app.offers("approve"));
        press(app, Qt::Key_F9);
        QVERIFY(app.offers("approve") && !app.offers("graph"));
        QCOMPARE(reaches(Qt::Key_0), "workloads");
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        QCOMPARE(mapped(QList{Qt::Key_2, Qt::Key_3, Qt::Key_4, Qt::Key_5, Qt::Key_1, Qt::Key_F}, reaches),
                 (QStringList{"events", "objectYaml", "changes", "pods", "logGroups", "logSearch"}));
        press(app, Qt::Key_F1);
        QVERIFY(app.find<QWidget>("keysDialog").isVisible());
    }

    void everyControlHasAName()
    {
        WindowDriver app(m_home->options());
        QVERIFY(app.clickAndWait("run"));
        QCOMPARE(namelessIn(app.window()).join(", "), "");
        app.choose("pages", 0);
        QCOMPARE(namelessIn(app.window()).join(", "), "");
        QVERIFY(app.activateRow("workloads", 0) && app.waitUntilOffered("action-scale"));
        auto &tabs = app.find<QTabWidget>("objectTabs");
        for (int tab = 0; tab < tabs.count(); ++tab) {
            tabs.setCurrentIndex(tab);
            QCOMPARE(namelessIn(app.window()).join(", "), "");
        }
        QVERIFY(app.openSettings(WindowDriver::Tab::Context));
        for (int tab = 0; tab <= int(WindowDriver::Tab::History); ++tab) {
            app.turnTo(WindowDriver::Tab(tab));
            QCOMPARE(namelessIn(app.find<QWidget>("settingsDialog")).join(", "), "");
        }
    }
};

PODWRIGHT_TEST(TestShell)
#include "TestShell.moc"
