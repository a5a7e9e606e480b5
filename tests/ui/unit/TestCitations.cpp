#include "support/Checks.h"
#include "support/ScriptedServer.h"
#include "support/Suite.h"
#include "tests/ui/support/Surroundings.h"
#include "tests/ui/support/WindowDriver.h"
#include "ui/activity/Timeline.h"
#include "ui/knowledge/DocumentView.h"
#include "ui/widgets/Badge.h"
#include "ui/widgets/Theme.h"

#include <QPlainTextEdit>
#include <QTextBlock>
#include <QTreeWidget>

using namespace podwright;
using namespace podwright::test;

class TestCitations : public QObject
{
    Q_OBJECT

    const ui::StartOptions m_start{.demo = "oomkilled"};
    QTemporaryDir m_folder;

    static Citation cited(WindowDriver &app, Citation::Kind kind)
    {
        const QList<Citation> all = app.run()->diagnosis.findings.value(0).citations;
        return filtered(all, [&](const Citation &citation) { return citation.kind == kind; }).value(0);
    }

private slots:
    void initTestCase() { qputenv("KUBECONFIG", m_folder.filePath("absent").toUtf8()); }

    void aRunbookOpensByKeyboard()
    {
        WindowDriver app(m_start);
        QVERIFY(app.clickAndWait("run"));
        auto &view = app.find<QTextEdit>("background");
        view.setFocus();
        const QString title = cited(app, Citation::Kind::Runbook).title;
        QVERIFY(!title.isEmpty());
        for (int link = 0; link < 10 && view.textCursor().selectedText() != title; ++link)
            QTest::keyClick(&view, Qt::Key_Tab);
        QTest::keyClick(&view, Qt::Key_Return);
        QCoreApplication::processEvents();
        QTRY_VERIFY(app.find<QTextEdit>("runbook").toPlainText().startsWith(title));
        app.photograph("runbook");
    }

    void whatWorkedLastTimeOpensThatRun()
    {
        const Home home;
        const session::Run past = home.approve(home.diagnose("oomkilled"));
        WindowDriver app(home.options(), m_start);
        QVERIFY(app.clickAndWait("run"));
        const Citation incident = cited(app, Citation::Kind::Incident);
        VERIFY_CONTAINS(app.diagnosisText(), "Worked last time");
        VERIFY_CONTAINS(app.diagnosisText(), past.state.review->plan.steps.first().why);
        app.photograph("worked-last-time");
        QVERIFY(clickWords(app.find<QTextEdit>("evidence"), incident.title.left(20)) && app.waitForEngine());
        QCOMPARE(app.run()->id, past.id);
    }

    void onlyWebAddressesOpenAndTheyShowTheirHost()
    {
        const Home home;
        session::Run run = home.diagnose("oomkilled");
        run.state.diagnosis.findings.first().citations = {
            {Citation::Kind::Web, "Tuning <b>memory</b>", "https://docs.test@bücher.test/a?b=1",
             "<img src=x> Raise it."},
            {Citation::Kind::Web, "A local page", "file:///nowhere/page.html", {}},
            {Citation::Kind::Runbook, "A removed one", "no-such-runbook", "What it said then."}};
        home.store(run);
        const Browser browser;
        WindowDriver app(home.options(), m_start);
        QVERIFY(app.openFromHistory(0));
        auto &view = app.find<QTextEdit>("background");
        VERIFY_CONTAINS(view.toPlainText(), "xn--bcher-kva.test · Tuning <b>memory</b>\n<img src=x> Raise it.");
        QVERIFY(clickWords(view, "A local page") && clickWords(view, "Tuning"));
        QCOMPARE(browser.opened, QStringList{"https://xn--bcher-kva.test/a?b=1"});
        app.photograph("citations");
        QVERIFY(clickWords(view, "A removed one"));
        QTRY_COMPARE(app.find<QTextEdit>("runbook").toPlainText(), "What it said then.");
        QVERIFY(app.find<QWidget>("runbookProblem").isVisible());
    }

    void aDocumentHasHeadingsAndCodeButNoMarkupOfItsOwn()
    {
        const QString inert = "<b>Bold</b> ![picture](http://127.0.0.1:1/a.png) [notes](file:///nowhere/notes)";
        ui::DocumentView view;
        view.setPassages(
            ui::readMarkdown("Title\n===\n## Fix\n- run `get pods`\n```sh\n# **why**\n\nls\n```\n" + inert));
        QCOMPARE(view.toPlainText(), "Title\nFix\n• run get pods\n# **why**\n \nls\n" + inert);
        const auto paragraph = [&](int number) { return view.document()->findBlockByNumber(number); };
        QCOMPARE(paragraph(0).blockFormat().headingLevel(), 1);
        QCOMPARE(paragraph(1).blockFormat().headingLevel(), 2);
        QCOMPARE(paragraph(3).textFormats().first().format.font().family(), ui::codeFont().family());
        for (const QTextFormat &format : view.document()->allFormats())
            QVERIFY(!format.isImageFormat() && !format.toCharFormat().isAnchor());
    }

    void aLongDocumentIsWrittenInParts()
    {
        ui::DocumentView view;
        view.setPassages(ui::readMarkdown(QString("word ").repeated(20'000) + "end"));
        QVERIFY(!view.toPlainText().endsWith("end"));
        QTRY_VERIFY(view.toPlainText().endsWith("end"));
        QCOMPARE(view.toPlainText().count("word"), 20'000);
    }

    void aFailingServiceIsNotedAndItsRequestShown()
    {
        const ScriptedServer server(QList<ScriptedServer::Reply>(8, {.status = 401}));
        const Home home;
        home.writeSettings(QString("knowledge: {embeddings: {name: openai/tiny, baseUrl: '%1'}}\n"
                                   "contexts: {'Demo: oomkilled': {useKnowledgeServices: true}}")
                               .arg(server.url())
                               .toUtf8());
        KeysInMemory keys;
        VERIFY_OK(keys.store().store(ServiceConfig{.baseUrl = server.url() + "/v1"}, "plum-Harbor-7731", {}));
        WindowDriver app(home.options(), m_start, keys.store());
        QVERIFY(app.clickAndWait("run"));
        QCOMPARE(app.status(), "awaiting_approval");
        QVERIFY(server.requests().value(0).headers.contains("Bearer plum-Harbor-7731"));
        const QString note = app.run()->serviceNotes.value(0, "none");
        VERIFY_CONTAINS(app.find<ui::Timeline>("timeline").toPlainText(), "Note: " + note);
        QVERIFY(app.find<ui::Badge>("serviceNote").isVisible());
        VERIFY_CONTAINS(app.diagnosisText(), "Notes on other services\n" + note);
        app.photograph("service-note");
        QVERIFY(app.openFromHistory(0) && app.click("tokens"));
        QCOMPARE(app.find<QTreeWidget>("requests").topLevelItemCount(), server.requests().size());
        app.photograph("sent-to-service");
        QTest::keyClick(&app.find<QWidget>("rawBody"), Qt::Key_Space);
        QCOMPARE(app.find<QPlainTextEdit>("requestBody").toPlainText().toUtf8(), server.requests().first().body);
    }

    void aProposalSaysWhoseItIs()
    {
        const Home home;
        session::Run run = home.diagnose("oomkilled");
        run.state.proposer = "<i>Desk Assistant</i> 2.1";
        home.store(run);
        WindowDriver app(home.options(), m_start);
        QVERIFY(app.click("history") && app.waitUntilOffered("openRun"));
        const auto &list = app.find<QTreeWidget>("runs");
        QCOMPARE(list.topLevelItem(0)->text(6), run.state.proposer);
        QVERIFY(!list.isColumnHidden(6));
        app.photograph("proposal-history");
        QVERIFY(app.clickAndWait("openRun") && app.offers("approve"));
        VERIFY_CONTAINS(visibleText(app.window()), "calls itself “<i>Desk Assistant</i> 2.1”");
        app.photograph("proposal-gate");
        QVERIFY(app.clickAndWait("run"));
        QVERIFY(!app.find<QWidget>("proposer").isVisible());
    }
};

PODWRIGHT_TEST(TestCitations)
#include "TestCitations.moc"
