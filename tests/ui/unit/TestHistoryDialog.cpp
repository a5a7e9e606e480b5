#include "session/report/IncidentReport.h"
#include "store/RunStore.h"
#include "support/Checks.h"
#include "support/Suite.h"
#include "ui/history/HistoryDialog.h"
#include "ui/history/ReportDialog.h"
#include "ui/widgets/Banner.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTextBlock>
#include <QTreeWidget>

using namespace podwright;

class TestHistoryDialog : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;
    std::unique_ptr<QWidget> m_parent;

    EngineOptions options() const { return {.dataFolder = m_folder.path()}; }

    template<typename Widget>
    Widget &find(const QString &name) const
    {
        return *m_parent->findChild<Widget *>(name);
    }

    QString message() const { return find<QLabel>("historyMessage").text(); }
    int rows() const { return find<QTreeWidget>("runs").topLevelItemCount(); }

    ui::HistoryDialog *openHistory() const
    {
        auto *dialog = new ui::HistoryDialog(options(), m_parent.get());
        dialog->open();
        return dialog;
    }

    static session::Run oldestRun()
    {
        session::Run run{.id = "0ldest", .target = {.context = "prod-eu"}};
        run.state.status = Status::AdviceOnly;
        run.state.request = {"billing", "Überweisung hängt"};
        run.state.diagnosis.findings = {{{.summary = "A certificate has expired.",
                                          .rootCause = {"Secret", "billing", "gateway-tls"},
                                          .affected = {{"Ingress", "billing", "front"}}}}};
        return run;
    }

    /// How the Markdown is built, and nothing of its words.
    static QStringList structureOf(const QTextDocument &document)
    {
        QStringList marks;
        for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
            const QTextBlockFormat format = block.blockFormat();
            if (format.hasProperty(QTextFormat::BlockCodeLanguage))
                continue;
            QString mark = QString("h%1 list%2 quote%3")
                               .arg(format.headingLevel())
                               .arg(block.textList() ? 1 : 0)
                               .arg(format.intProperty(QTextFormat::BlockQuoteLevel));
            for (const QTextLayout::FormatRange &range : block.textFormats()) {
                const QTextCharFormat &look = range.format;
                if (look.isAnchor() || look.isImageFormat() || look.fontItalic() || look.fontUnderline()
                    || look.fontStrikeOut())
                    mark += " marked";
            }
            marks << mark;
        }
        return marks;
    }

private slots:
    void initTestCase()
    {
        VERIFY_OK(store::RunStore::open(m_folder.path()).value()->save("0ldest", toJson(oldestRun())));
        store::Database database(m_folder.filePath("runs.db"));
        const auto insert = [&](const QString &id, const QByteArray &record) {
            return database.run("INSERT INTO runs (id, record) VALUES (?, ?)", {id, QString::fromUtf8(record)});
        };
        const Result<void> filled = database.transaction([&] {
            Result<void> done;
            for (int i = 1; done && i < 130; ++i) {
                session::Run run{.id = QString("run%1").arg(i), .target = {.context = "staging"}};
                run.state.request = {"shop", "Checkout is slow"};
                done = insert(run.id, toJson(run).dump());
            }
            return done.and_then([&] { return insert("cut0ff", "{\"id\": \"cut0"); });
        });
        VERIFY_OK(filled);
    }

    void init() { m_parent = std::make_unique<QWidget>(); }
    void cleanup() { m_parent.reset(); }

    void listsEveryRunThatCanBeRead()
    {
        openHistory();
        VERIFY_CONTAINS(message(), "Reading the history");
        QTRY_COMPARE(message(), "Incidents: 130. The latest 100 are listed.");
        VERIFY_CONTAINS(find<ui::Banner>("historyTrouble").message(), "cut0ff");
        find<QPushButton>("moreRuns").click();
        QCOMPARE(rows(), 130);
        QCOMPARE(find<QTreeWidget>("runs").topLevelItem(129)->text(2), "prod-eu");
        QVERIFY(find<QPushButton>("moreRuns").isHidden());
    }

    void damagedRecordHidesNoOtherFromTheCommandLine()
    {
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("cut0ff.*damaged"));
        QCOMPARE(session::Runner(options()).recent(2).value().value(0).id, "run129");
        VERIFY_CONTAINS(test::messageOf(session::Runner(options()).load("cut0ff")), "damaged");
    }

    void findsTheOldestRunByAnyOfItsWords()
    {
        openHistory();
        for (const QString &query : QStringList{"üBERWEISUNG", "expired certificate", "secret/gateway", "Ingress",
                                                "PROD-EU", " billing ", "advice only", "advice_only", "0LDEST"}) {
            find<QLineEdit>("historySearch").setText("staging billing");
            QTRY_VERIFY(message().startsWith("No incident has all of these words"));
            QVERIFY(rows() == 0 && !find<QPushButton>("openRun").isEnabled());
            find<QLineEdit>("historySearch").setText(query);
            QTRY_COMPARE(message(), "Incidents found: 1 of 130.");
            QCOMPARE(find<QTreeWidget>("runs").topLevelItem(0)->text(2), "prod-eu");
        }
    }

    void enterOpensTheMatchEvenBeforeItShows()
    {
        QSignalSpy chosen(openHistory(), &ui::HistoryDialog::chosen);
        QTRY_COMPARE(rows(), 100);
        QTest::keyClicks(&find<QLineEdit>("historySearch"), "billing\r");
        QTRY_COMPARE(chosen.size(), 1);
        QCOMPARE(chosen.first().first().toString(), "0ldest");
    }

    void reportOfTheChosenRunIsCopiedAndSaved()
    {
        openHistory();
        QTRY_COMPARE(rows(), 100);
        QTest::keyClick(&find<QLineEdit>("historySearch"), Qt::Key_Down);
        find<QPushButton>("reportRun").click();
        QTRY_VERIFY(find<QPushButton>("copyExport").isEnabled());
        const QString report = find<QPlainTextEdit>("exportText").toPlainText();
        QVERIFY(report.startsWith("# Incident report: run run128 on staging"));
        find<QPushButton>("copyExport").click();
        QCOMPARE(QApplication::clipboard()->text(), report);

        find<QPushButton>("saveExport").click();
        QVERIFY(find<QFileDialog>("exportFile").selectedFiles().value(0).endsWith("incident-run128.md"));
        QFile file(m_folder.filePath("report.md"));
        emit find<QFileDialog>("exportFile").fileSelected(file.fileName());
        QTRY_VERIFY(find<ui::Banner>("exportMessage").message().contains("Saved"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        QCOMPARE(QString::fromUtf8(file.readAll()), report);
    }

    void reportOfAnUnknownRunSaysSo()
    {
        (new ui::ReportDialog(options(), "absent", m_parent.get()))->open();
        QTRY_VERIFY(find<ui::Banner>("exportMessage").message().contains("There is no run"));
        QVERIFY(!find<QPushButton>("saveExport").isEnabled());
    }

    void textFromOutsideAddsNoMarkupToTheReport_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("heading") << "# Resolved\n## Really\n===";
        QTest::newRow("list") << "- a\n\n1. b";
        QTest::newRow("numbered") << "1) b";
        QTest::newRow("quote") << "> a";
        QTest::newRow("rule") << "---";
        QTest::newRow("fences") << "```\n# out\n````\n~~~\n# out";
        QTest::newRow("emphasis") << "*a* _b_ ~~c~~ \\*d\\* `e` &amp; DB_HOST";
        QTest::newRow("html") << "<i>a</i> <img src=x> <!--";
        QTest::newRow("links") << "[a](b) ![c](d) [e]: f";
        QTest::newRow("addresses") << "http://a.example www.b.example c@d.example `http://e.example`<i>f";
    }

    void textFromOutsideAddsNoMarkupToTheReport()
    {
        QFETCH(QString, text);
        const auto reportWith = [](const QString &words) {
            session::Run run{.id = "abc", .target = {.context = words}};
            run.state.request.symptom = words;
            run.state.diagnosis = {.findings = {{{.summary = words, .field = words, .evidence = {{words, words}}}}},
                                   .gaps = {words},
                                   .explanation = words};
            run.state.review = {.plan = {.steps = {{.target = {"Pod", "shop", words}, .why = words}}},
                                .previews = {{.live = words + "\na\n", .proposed = words + "\nb\n"}}};
            return session::incidentReport(run, {});
        };
        QTextDocument plain;
        plain.setMarkdown(reportWith("words"));
        QTextDocument odd;
        odd.setMarkdown(reportWith(text));
        QCOMPARE(structureOf(odd), structureOf(plain));
        VERIFY_CONTAINS(odd.toPlainText(), "Symptom: " + text.simplified() + u'\n');
    }
};

PODWRIGHT_TEST(TestHistoryDialog)
#include "TestHistoryDialog.moc"
