#include "support/Suite.h"
#include "tests/ui/support/WindowDriver.h"
#include "ui/activity/Timeline.h"

#include <QLineEdit>

using namespace podwright;

// Needs the exports of tests/model/servers.
class TestLiveStream : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;

private slots:
    void initTestCase() { qputenv("KUBECONFIG", m_folder.filePath("absent").toUtf8()); }

    void realTokensReachTheTimelineInSeveralBatches()
    {
        const QString url = qEnvironmentVariable("TEST_LLAMA_CPP_URL");
        // An empty address would mean the provider's own.
        QVERIFY2(url.startsWith("http://127.0.0.1:"), "First run: eval \"$(tests/model/servers up)\"");
        const test::Home home;
        home.writeSettings(QString("model: {name: '%1', baseUrl: '%2', temperature: 0, timeLimit: 600, small: false}\n"
                                   "contexts: {'Demo: oomkilled': {useModel: true}}")
                               .arg(qEnvironmentVariable("TEST_LLAMA_CPP_MODEL"), url)
                               .toUtf8());
        test::WindowDriver app(home.options(), {.demo = "oomkilled"});

        // The rules add whole paragraphs. Only a model's text makes the last one grow.
        const auto &timeline = app.find<ui::Timeline>("timeline");
        QString paragraph;
        int growths = 0;
        const QObject watcher;
        connect(&timeline, &ui::Timeline::updated, &watcher, [&] {
            const QString now = timeline.toPlainText().section(u'\n', -1);
            if (app.offers("skipModel") && !paragraph.isEmpty() && now.size() > paragraph.size()
                && now.startsWith(paragraph))
                ++growths;
            paragraph = now;
        });
        app.describe("storefront is slow"); // No model is asked about a confirmed cause.
        QVERIFY(app.click("run"));
        QVERIFY(QTest::qWaitFor([&] { return growths >= 4 || !app.isBusy(); }, 660'000));
        QVERIFY2(growths >= 4, qPrintable(timeline.toPlainText()));
        qInfo().noquote() << "The model has said so far:" << paragraph;
        app.photograph("live");

        QVERIFY(app.clickAndWait("skipModel"));
        QCOMPARE(app.status(), "cannot_diagnose");
        QVERIFY(app.offers("tokens"));
    }
};

PODWRIGHT_TEST(TestLiveStream)
#include "TestLiveStream.moc"
