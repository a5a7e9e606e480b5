#include "session/Settings.h"
#include "support/Checks.h"
#include "support/Suite.h"
#include "tests/ui/support/Surroundings.h"
#include "tests/ui/support/WindowDriver.h"
#include "ui/widgets/Banner.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

using namespace podwright;
using test::Home;
using test::WindowDriver;

class TestGuards : public QObject
{
    Q_OBJECT

    const QString m_context = "Demo: crashloopbackoff";
    const QByteArray m_protected = "contexts: {'Demo: crashloopbackoff': {protected: true}}";
    QTemporaryDir m_folder;

private slots:
    void initTestCase() { qputenv("KUBECONFIG", m_folder.filePath("absent").toUtf8()); }

    void protectedContextNeedsItsNameForEachApproval()
    {
        const Home home;
        home.writeSettings(m_protected);
        WindowDriver app(home.options());
        QTRY_VERIFY(app.find<QWidget>("protectedBadge").isVisible());
        QVERIFY(app.clickAndWait("run"));
        VERIFY_CONTAINS(test::visibleText(app.window()), "Automatic undo is off");
        QVERIFY(!app.offers("approve"));
        QVERIFY(app.confirm(m_context.toLower()));
        QVERIFY(!app.offers("approve"));
        QVERIFY(app.confirm(m_context));
        QTest::keyClick(&app.find<QLineEdit>("confirmation"), Qt::Key_Return);
        QVERIFY(!app.isBusy());
        QVERIFY(app.clickAndWait("approve"));
        QCOMPARE(app.status(), "resolved");

        QVERIFY(app.clickAndWait("undo"));
        QVERIFY(!app.offers("approve"));
        QVERIFY(app.confirm(m_context));
        QVERIFY(app.clickAndWait("approve"));
        QCOMPARE(app.status(), "undone");
    }

    void protectionSetAfterThePreviewIsHonoured()
    {
        const Home home;
        WindowDriver app(home.options());
        QVERIFY(app.clickAndWait("run"));
        QVERIFY(!app.confirm(m_context));
        home.writeSettings(m_protected);
        QVERIFY(app.clickAndWait("approve"));
        QCOMPARE(app.status(), "awaiting_approval");
        VERIFY_CONTAINS(app.find<ui::Banner>("refusal").message(), "protected");
        QVERIFY(!app.offers("approve"));
        QVERIFY(app.confirm(m_context));
        QVERIFY(app.clickAndWait("approve"));
        QCOMPARE(app.status(), "resolved");
    }

    void finishNeedsTheNameToo()
    {
        const Home home;
        home.interrupt(home.diagnose("crashloopbackoff"));
        home.writeSettings(m_protected);
        WindowDriver app(home.options());
        QVERIFY(app.openFromHistory(0));
        QVERIFY(app.clickAndWait("approve"));
        QCOMPARE(app.headline(), "Interrupted");
        QVERIFY(!app.offers("approve"));
        QVERIFY(app.confirm(m_context));
        QVERIFY(app.clickAndWait("approve"));
        QCOMPARE(app.status(), "resolved");
    }

    void readOnlyTakesEffectOnThePlanOnScreen()
    {
        const Home home;
        WindowDriver app(home.options());
        QVERIFY(app.clickAndWait("run"));
        QVERIFY(app.toggleSetting("readOnlyOption"));
        QVERIFY(UserSettings::load(home.options().settingsFile)->policy(m_context).readOnly);
        QTRY_VERIFY(app.find<QWidget>("readOnlyBadge").isVisible());
        VERIFY_CONTAINS(test::visibleText(app.window()), "Local diff: read-only");
        QVERIFY(!app.find<QPushButton>("approve").isVisible());
        QVERIFY(app.offers("export"));

        QVERIFY(app.toggleSetting("readOnlyOption"));
        QTRY_VERIFY(!app.find<QWidget>("readOnlyBadge").isVisible());
        QVERIFY(app.offers("approve"));
    }

    void protectingAContextTurnsAutomaticUndoOff()
    {
        const Home home;
        WindowDriver app(home.options());
        QVERIFY(app.toggleSetting("protectedOption"));
        QCOMPARE(UserSettings::load(home.options().settingsFile)->policy(m_context),
                 (Policy{.context = m_context, .isProtected = true, .automaticUndo = false}));
    }

    void anyContextsGuardsAreSetWithoutConnectingToIt()
    {
        const Home home;
        test::writeFile(home.path("kubeconfig"), "contexts: [{name: east, context: {}}, {name: west, context: {}}]");
        WindowDriver app(home.options(), {.kubeconfig = home.path("kubeconfig"), .demo = "crashloopbackoff"});
        QVERIFY(app.openSettings(WindowDriver::Tab::Context));
        for (const auto &[context, option] :
             {std::pair(u"east", u"readOnlyOption"), std::pair(u"west", u"protectedOption")}) {
            app.find<QComboBox>("guardedContext").setCurrentText(QString::fromUtf16(context));
            QTest::keyClick(&app.find<QWidget>(QString::fromUtf16(option)), Qt::Key_Space);
        }
        QVERIFY(app.saveSettings());
        const UserSettings saved = UserSettings::load(home.options().settingsFile).value();
        QCOMPARE(saved.policy("east"), (Policy{.context = "east", .readOnly = true}));
        QCOMPARE(saved.policy("west"), (Policy{.context = "west", .isProtected = true, .automaticUndo = false}));
        QCOMPARE(saved.policy(m_context), Policy{m_context});
        QCOMPARE(app.clusters(), "east west [Demo]");
    }

    void whatAPatternHoldsCannotBeSwitchedOff()
    {
        const Home home;
        home.writeSettings("contexts: {'Demo*': {readOnly: true}}");
        WindowDriver app(home.options());
        QTRY_VERIFY(app.find<QWidget>("readOnlyBadge").isVisible());
        QVERIFY(app.click("settings"));
        QTRY_VERIFY(app.offers("protectedOption"));
        QVERIFY(!app.offers("readOnlyOption"));
        VERIFY_CONTAINS(app.find<QLabel>("heldByPatterns").text(), "“Read-only” is set by the pattern “Demo*”");
    }

    void brokenSettingsAreShownAndNotOverwritten()
    {
        const Home home;
        home.writeSettings("contexts: {staging: {readOnyl: true}}");
        WindowDriver app(home.options());
        QTRY_VERIFY(app.find<ui::Banner>("banner").message().contains("readOnyl"));
        QVERIFY(app.click("settings"));
        QTRY_VERIFY(app.find<ui::Banner>("settingsProblem").message().contains("readOnyl"));
        QVERIFY(!app.offers("saveSettings") && !app.offers("readOnlyOption"));
    }
};

PODWRIGHT_TEST(TestGuards)
#include "TestGuards.moc"
