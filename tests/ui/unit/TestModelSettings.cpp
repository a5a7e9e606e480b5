#include "session/Settings.h"
#include "support/Checks.h"
#include "support/Suite.h"
#include "tests/ui/support/ScriptedModel.h"
#include "tests/ui/support/Surroundings.h"
#include "tests/ui/support/WindowDriver.h"
#include "ui/widgets/Badge.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QLineEdit>

using namespace podwright;
using namespace podwright::test;

class TestModelSettings : public QObject
{
    Q_OBJECT

    using Tab = WindowDriver::Tab;
    const ui::StartOptions m_start{.demo = "oomkilled"};
    QTemporaryDir m_folder;

    static Json stored(const Home &home) { return UserSettings::load(home.options().settingsFile)->modelValues(); }

private slots:
    void initTestCase() { qputenv("KUBECONFIG", m_folder.filePath("absent").toUtf8()); }

    void testsThatTheChosenModelAnswers()
    {
        const ScriptedServer server(
            {{.status = 404, .body = fromYaml("{error: {message: No model smal}}").dump()}, says("OK")});
        const Home home;
        WindowDriver app(home.options(), m_start);
        QVERIFY(app.openSettings(Tab::Model));
        app.find<QComboBox>("provider").setCurrentIndex(1);
        app.type("baseUrl", server.url());
        QVERIFY(app.click("testModel"));
        VERIFY_CONTAINS(app.settingsMessage(), "Choose a model first");
        app.find<QComboBox>("modelName").setEditText("smal");
        QVERIFY(app.click("testModel"));
        QTRY_VERIFY(!app.settingsMessage().startsWith("Waiting"));
        QVERIFY(app.settingsMessage().contains("smal") && !app.settingsMessage().contains("answers."));
        app.find<QComboBox>("modelName").setEditText("small");
        QVERIFY(app.click("testModel"));
        QTRY_VERIFY(app.settingsMessage().startsWith("small answers."));
        QCOMPARE((*Json::parse(server.requests().last().body))["model"].text(), "small");
    }

    void setsAModelUpFromNothing()
    {
        const ScriptedServer::Reply models{.body = fromYaml("{data: [{id: small}, {id: large}]}").dump()};
        const ScriptedServer server(QList<ScriptedServer::Reply>{{.status = 401}, models} + agreesWithRules());
        const Home home;
        KeysInMemory keys;
        WindowDriver app(home.options(), m_start, keys.store());
        QVERIFY(app.openSettings(Tab::Model));
        app.find<QComboBox>("provider").setCurrentIndex(1);
        app.type("baseUrl", server.url());
        app.type("key", "plum-Harbor-7731");
        QVERIFY(app.click("listModels"));
        QTRY_VERIFY(app.settingsMessage().contains("key"));
        QVERIFY(app.click("listModels"));
        QTRY_VERIFY(app.settingsMessage().contains("The connection works"));
        QVERIFY(server.requests().last().headers.contains("Bearer plum-Harbor-7731"));
        app.photograph("settings-model");
        QVERIFY(app.click("saveSettings"));
        VERIFY_CONTAINS(app.settingsMessage(), "Choose a model");
        app.find<QComboBox>("modelName").setCurrentIndex(1);
        app.type("temperature", "0.2");
        app.turnTo(Tab::Advanced);
        app.type("rag_agent.name", "none");
        app.photograph("settings-advanced");
        app.turnTo(Tab::Context);
        VERIFY_CONTAINS(visibleText(app.window()), "to: openai/small at " + QUrl(server.url()).authority());
        QVERIFY(!app.find<QAbstractButton>("useModelOption").isChecked());
        app.photograph("settings-context");
        QVERIFY(app.saveSettings());
        QCOMPARE(stored(home), fromYaml("{name: openai/small, temperature: 0.2, agents: {rag_agent: {name: none}}}")
                                   .with("baseUrl", server.url()));
        QCOMPARE(keys.all().value(server.url()), "plum-Harbor-7731");
        app.describe("storefront is slow"); // No rule confirms a cause of that.
        QVERIFY(app.clickAndWait("run"));
        QCOMPARE(server.requests().size(), 2);

        QVERIFY(app.toggleSetting("useModelOption"));
        QTRY_COMPARE(app.find<ui::Badge>("modelBadge").text(), "Model: openai/small");
        QVERIFY(app.clickAndWait("run"));
        QVERIFY(server.requests().value(2).headers.contains("Bearer plum-Harbor-7731"));
        QVERIFY(app.openSettings(Tab::Model) && app.click("removeKey"));
        QTRY_VERIFY(app.settingsMessage().contains("no key"));
        QVERIFY(keys.all().isEmpty());
    }

    void keepsWhatItDoesNotShow()
    {
        const QByteArray values = "{name: openai/small, baseUrl: 'http://127.0.0.1:1', api: chat, timeLimit: 90, "
                                  "sendKeyOverHttp: true, agents: {rag_agent: {contextSize: 4096}}}";
        const Json before = fromYaml(QString::fromUtf8(values));
        const Home home;
        home.writeSettings("model: " + values);
        WindowDriver app(home.options(), m_start);
        QVERIFY(app.openSettings(Tab::Advanced));
        app.type("rag_agent.maxIterations", "3");
        QVERIFY(app.saveSettings());
        const Json after = before.with("agents", fromYaml("{rag_agent: {contextSize: 4096, maxIterations: 3}}"));
        QCOMPARE(stored(home), after);

        QVERIFY(app.openSettings(Tab::Model));
        app.type("baseUrl", "http://127.0.0.1:2");
        QVERIFY(app.saveSettings());
        QCOMPARE(stored(home), after.with("baseUrl", "http://127.0.0.1:2").without("sendKeyOverHttp"));
    }

    void savesNothingWhenSomethingIsRefused_data()
    {
        QTest::addColumn<QString>("field");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("problem");
        QTest::newRow("no number") << "temperature" << "warm" << "must be a number";
        QTest::newRow("out of range") << "temperature" << "7" << "between 0 and 2";
        QTest::newRow("no provider") << "rag_agent.name" << "small" << "PROVIDER/NAME";
        QTest::newRow("a key without a keychain") << "key" << "plum-Harbor-7731" << "no keychain";
    }

    void savesNothingWhenSomethingIsRefused()
    {
        QFETCH(QString, field);
        QFETCH(QString, text);
        QFETCH(QString, problem);
        const Home home;
        home.writeSettings("model: {name: openai/small, baseUrl: 'http://127.0.0.1:1'}");
        const Json before = stored(home);
        WindowDriver app(home.options(), m_start);
        QVERIFY(app.openSettings(Tab::Model));
        app.type("tokenBudget", "5000");
        app.type(field, text);
        QVERIFY(app.click("saveSettings"));
        QTRY_VERIFY2(app.settingsMessage().contains(problem), qPrintable(app.settingsMessage()));
        QCOMPARE(stored(home), before);
    }
};

PODWRIGHT_TEST(TestModelSettings)
#include "TestModelSettings.moc"
