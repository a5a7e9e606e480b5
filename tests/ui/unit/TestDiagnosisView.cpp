#include "support/Checks.h"
#include "support/Suite.h"
#include "tests/ui/support/Surroundings.h"
#include "tests/ui/support/WindowDriver.h"
#include "ui/diagnosis/ChainPicture.h"
#include "ui/diagnosis/DiagnosisView.h"
#include "ui/diagnosis/ExcerptView.h"

#include <QDialog>
#include <QHelpEvent>
#include <QPushButton>
#include <QSignalSpy>
#include <QToolTip>

using namespace podwright;
using namespace podwright::test;

class TestDiagnosisView : public QObject
{
    Q_OBJECT

    using Card = ChainCard;
    QTemporaryDir m_folder;

    static QList<ui::PlacedCard> cardsDrawnIn(QTextEdit &view)
    {
        QCoreApplication::processEvents();
        view.grab();
        return view.findChild<ui::ChainPicture *>()->drawnCards();
    }

    static diagnosis::Finding sample()
    {
        return {{.summary = "It is broken. Badly.",
                 .rootCause = {"ConfigMap", "shop", "settings"},
                 .field = "data.port",
                 .affected = {{"Deployment", "shop", "<b>web</b>"}},
                 .evidence = {{"a list", "one, two"}, {"a log", "line 70"}}}};
    }

    static void present(ui::DiagnosisView &view, const diagnosis::Finding &finding,
                        const QList<RecentChange> &changes = {})
    {
        view.showRun({.diagnosis = viewOf(agents::DiagnosisResult{{finding}, true, changes})});
        view.resize(760, 480);
        view.show();
    }

private slots:
    void initTestCase() { qputenv("KUBECONFIG", m_folder.filePath("absent").toUtf8()); }

    void aStoredRunShowsItsChainAndOpensItsEvidence_data()
    {
        QTest::addColumn<QString>("said");
        QTest::newRow("crashloopbackoff") << "Crashing";
        QTest::newRow("imagepullbackoff") << "No image";
        QTest::newRow("missing-config") << "Cannot start";
        QTest::newRow("oomkilled") << "Out of memory";
        QTest::newRow("pending") << "No node";
        QTest::newRow("service-unreachable") << "Service/";
    }

    void aStoredRunShowsItsChainAndOpensItsEvidence()
    {
        QFETCH(QString, said);
        const QString scenario = QString::fromLatin1(QTest::currentDataTag());
        const Home home;
        const diagnosis::Finding finding = home.diagnose(scenario).state.diagnosis.findings.first();
        WindowDriver app(home.options());
        QVERIFY(app.openFromHistory(0));
        auto &view = app.find<QTextEdit>("evidence");
        VERIFY_CONTAINS(view.accessibleDescription(), said);
        QVERIFY(cardsDrawnIn(view).size() > 1);
        app.photograph("chain-" + scenario);

        const Excerpt first = finding.exhibit.value().excerpts.value(0);
        view.setFocus();
        for (int link = 0; link < 20 && view.textCursor().selectedText() != finding.evidence[first.evidence].source;
             ++link)
            QTest::keyClick(&view, Qt::Key_Tab);
        QTest::keyClick(&view, Qt::Key_Return);
        QVERIFY(app.waitUntilOffered("excerpt"));
        auto &excerpt = app.find<ui::ExcerptView>("excerpt");
        QCOMPARE(excerpt.accessibleName(), finding.evidence[first.evidence].source);
        QCOMPARE(excerpt.markedLines(), first.lines.mid(first.markStart, first.markCount));
        QTRY_VERIFY(excerpt.viewport()->rect().contains(excerpt.cursorRect()));
        app.photograph("evidence-" + scenario);
        QVERIFY(app.click("previousEvidence"));
        QCOMPARE(excerpt.accessibleName(), finding.evidence[finding.exhibit->excerpts.last().evidence].source);
        QVERIFY(excerpt.viewport()->rect().contains(excerpt.cursorRect()));
        app.photograph("last-evidence-" + scenario);
        QTest::keyClick(&excerpt, Qt::Key_Escape);
        QVERIFY(app.waitUntilClosed("evidenceDialog"));
    }

    void onlyEvidenceWithAnExcerptOpensAndItsLineIsInSight()
    {
        Excerpt excerpt{.kind = Excerpt::Kind::Log, .evidence = 1, .linesBefore = 5, .markStart = 70, .markCount = 1};
        for (int i = 0; i < 120; ++i)
            excerpt.lines.append(QString("<i>line</i> %1").arg(i));
        diagnosis::Finding finding = sample();
        finding.exhibit = {.excerpts = {excerpt}};
        ui::DiagnosisView view(ui::DiagnosisView::Part::Evidence);
        present(view, finding);
        QVERIFY(clickWords(view, "a list") && !view.findChild<QDialog *>());
        QVERIFY(clickWords(view, "a log"));
        const auto *shown = view.findChild<ui::ExcerptView *>();
        QVERIFY(shown && shown->isVisible());
        QCOMPARE(shown->markedLines(), QStringList{"<i>line</i> 70"});
        VERIFY_CONTAINS(shown->accessibleDescription(), "<i>line</i> 70");
        QVERIFY(shown->viewport()->rect().contains(shown->cursorRect()));
        QVERIFY(!view.findChild<QPushButton *>("nextEvidence")->isEnabled());
    }

    void withoutAUsableChainTheOriginJustAffectsItsVictims()
    {
        const QList<Card> traced{{{"Node", {}, "a"}}, {{"Pod", "shop", "b"}, 1, 0}};
        const QList<Card> looping{{{"Node", {}, "a"}}, {{"Pod", "shop", "b"}, 1, 1}};
        for (const auto &exhibit :
             QList<std::optional<Exhibit>>{std::nullopt, Exhibit{2, traced}, Exhibit{1, looping}}) {
            diagnosis::Finding finding = sample();
            finding.exhibit = exhibit;
            ui::DiagnosisView view(ui::DiagnosisView::Part::Evidence);
            present(view, finding);
            QCOMPARE(view.accessibleDescription(),
                     "ConfigMap/settings: Origin. ConfigMap/settings, affects Deployment/<b>web</b>: Affected");
            const QPoint point = cardsDrawnIn(view).last().box.center().toPoint();
            QHelpEvent help(QEvent::ToolTip, point, view.mapToGlobal(point));
            QCoreApplication::sendEvent(view.viewport(), &help);
            VERIFY_CONTAINS(QToolTip::text(), "Deployment/&lt;b&gt;web");
            const QSignalSpy opened(&view, &ui::PageText::objectClicked);
            QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, point);
            QCOMPARE(opened.value(0).value(0).value<ObjectRef>(), finding.affected.first());
            view.showRun({});
            QVERIFY(view.accessibleDescription().isEmpty() && view.document()->isEmpty());
        }
    }

    void aLongChainFitsAnyWidth()
    {
        using Link = Card::Link;
        using State = Card::State;
        diagnosis::Finding finding = sample();
        finding.exhibit = {
            .chain = {{finding.rootCause, 1, -1, Link::Affects, State::AtFault},
                      {{"StatefulSet", "shop", "orders-database-primary"}, 1, 0, Link::MountedBy, State::Down},
                      {{"Pod", "shop", "orders-database-primary-0"}, 3, 1, Link::Owns, State::OutOfMemory},
                      {{"Service", "shop", "orders-db"}, 1, 2, Link::SelectedBy, State::NoEndpoints},
                      {{"Deployment", "shop", "cart"}, 1200, 3, Link::CalledBy, State::Crashing, {"web"}},
                      {{"Service", "shop", "cart"}, 1200, 4, Link::SelectedBy, State::NoEndpoints},
                      {{"CronJob", "billing", "export"}, 1, 3, Link::CalledBy, State::Failed},
                      {{}, 7, 0}}};
        ui::DiagnosisView view(ui::DiagnosisView::Part::Evidence);
        present(view, finding);
        for (const int width : {420, 760, 1600}) {
            view.resize(width, 900);
            const QList<ui::PlacedCard> cards = cardsDrawnIn(view);
            QCOMPARE(std::ranges::count(cards, false, &ui::PlacedCard::isRepeat), 8);
            QCOMPARE(cards.size() == 8, width == 1600);
            for (const ui::PlacedCard &card : cards) {
                QVERIFY(QRectF(view.viewport()->rect()).contains(card.box) && card.box.width() > 80);
                QCOMPARE(std::ranges::count_if(cards, [&](const auto &any) { return any.box.intersects(card.box); }),
                         1);
                QVERIFY(card.from < 0 || cards[card.from].box.right() < card.box.left());
            }
            if (const QString folder = qEnvironmentVariable("SCREENSHOT_FOLDER"); !folder.isEmpty())
                view.grab().save(QString("%1/long-chain-%2.png").arg(folder).arg(width));
        }
    }

    void changesToTheChainComeBeforeTheEvidence()
    {
        const QDateTime now = QDateTime::currentDateTimeUtc();
        const diagnosis::Finding finding = sample();
        QList<RecentChange> changes(4, {now, finding.affected.first(), "rolled out"});
        changes.append({now, {"ConfigMap", "other", "settings"}, "unrelated"});
        changes.append({now, finding.rootCause, "edited"});
        ui::DiagnosisView view(ui::DiagnosisView::Part::Evidence);
        present(view, finding, changes);
        ui::DiagnosisView background(ui::DiagnosisView::Part::Background);
        present(background, finding, changes);
        const QString above = view.toPlainText().section("Evidence", 0, 0);
        const QString below = background.toPlainText().section("Other recent changes", 1);
        QVERIFY(above.contains("ConfigMap/settings: edited") && !above.contains("unrelated"));
        QVERIFY(below.contains("unrelated") && !below.contains("edited"));
        QCOMPARE(above.count("rolled out"), 2);
        QCOMPARE(below.count("rolled out"), 2);
    }

    void longListsGrowOnRequest()
    {
        diagnosis::Finding finding = sample();
        finding.evidence.clear();
        for (int i = 0; i < 5000; ++i) {
            finding.evidence.append({"status", QString("failure %1").arg(i)});
            finding.affected.append({"Deployment", "shop", QString("victim-%1").arg(i)});
        }
        ui::DiagnosisView view(ui::DiagnosisView::Part::Evidence);
        present(view, finding);
        QCOMPARE(cardsDrawnIn(view).size(), 2);
        QCOMPARE(view.toPlainText().count("failure"), 20);
        QVERIFY(clickWords(view, "Show more"));
        QTRY_COMPARE(view.toPlainText().count("failure"), 40);
    }
};

PODWRIGHT_TEST(TestDiagnosisView)
#include "TestDiagnosisView.moc"
