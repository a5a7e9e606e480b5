#include "base/Lists.h"
#include "session/Runner.h"
#include "support/Suite.h"
#include "ui/activity/GraphView.h"
#include "ui/activity/Timeline.h"
#include "ui/diagnosis/DiagnosisView.h"
#include "ui/review/DiffView.h"

#include <QScrollBar>

using namespace podwright;
using strategy::StatusEvent;

class TestPanels : public QObject
{
    Q_OBJECT

    static StatusEvent happened(StatusEvent::Type type, const QString &text, const Json &data = {})
    {
        return {type, QDateTime::fromSecsSinceEpoch(0), "rag_agent", {}, text, data};
    }

    static QStringList linesOf(const QTextEdit &view) { return view.toPlainText().split(u'\n'); }

private slots:
    void graphCardsDoNotOverlap()
    {
        const ui::AgentTree tree(session::agentGraph());
        const ui::GraphLayout layout(tree);
        QCOMPARE(layout.teams.size(), 2);
        for (const QRectF &card : layout.cards) {
            QVERIFY(layout.bounds.contains(card));
            QCOMPARE(filtered(layout.cards, [&](const QRectF &other) { return other.intersects(card); }).size(), 1);
        }
    }

    void graphShowsWhyAnAgentWasSkipped()
    {
        ui::GraphView graph(session::agentGraph());
        graph.apply({happened(StatusEvent::Type::AgentSkipped, "No runbooks.")});
        QCOMPARE(ui::AgentTree::statusLine(graph.tree().node("rag_agent")), "Skipped · No runbooks.");
    }

    void graphZoomsAndFitsAgain()
    {
        ui::GraphView graph(session::agentGraph());
        graph.show();
        const qreal fitted = graph.zoom();
        QTest::keyClick(&graph, Qt::Key_Plus);
        QVERIFY(graph.zoom() > fitted);
        QTest::keyClick(&graph, Qt::Key_0);
        QCOMPARE(graph.zoom(), fitted);
    }

    void timelineMatchesResultsToParallelCalls()
    {
        ui::Timeline timeline{ui::AgentTree(session::agentGraph())};
        timeline.apply({happened(StatusEvent::Type::ToolCall, "first", Json::object({{"id", "a"}})),
                        happened(StatusEvent::Type::ToolCall, "second", Json::object({{"id", "b"}}))});
        timeline.apply({happened(StatusEvent::Type::ToolResult, "no",
                                 Json::object({{"id", "b"}, {"milliseconds", 7}, {"failed", true}}))});
        QCOMPARE(linesOf(timeline).mid(1), QStringList({"▸ first · running", "▸ second · failed, 7 ms"}));
    }

    void timelineJoinsPiecesOfASentence()
    {
        ui::Timeline timeline{ui::AgentTree(session::agentGraph())};
        for (const QString &piece : QStringList{"The pod ", "<b>is</b> down.\n", "Next.\n"})
            timeline.apply({happened(StatusEvent::Type::AgentThinking, piece)});
        QCOMPARE(linesOf(timeline).mid(1), QStringList({"The pod <b>is</b> down.", "Next."}));
    }

    void timelineFollowsOnlyAReaderAtTheEnd()
    {
        ui::Timeline timeline{ui::AgentTree(session::agentGraph())};
        timeline.show();
        QScrollBar *bar = timeline.verticalScrollBar();
        const auto grow = [&] {
            const int before = bar->maximum();
            timeline.apply(QList<StatusEvent>(100, happened(StatusEvent::Type::AgentThinking, "Reading.\n")));
            return QTest::qWaitFor([&] { return bar->maximum() > before; });
        };
        QVERIFY(grow());
        QCOMPARE(bar->value(), bar->maximum());
        bar->setValue(10);
        QVERIFY(grow());
        QCOMPARE(bar->value(), 10);
        timeline.jumpToLatest();
        QVERIFY(grow());
        QCOMPARE(bar->value(), bar->maximum());
    }

    void diagnosisShowsMarkupAsTextAndWhatWasUnread()
    {
        ui::DiagnosisView view;
        view.setDiagnosis({.findings = {{.summary = "<h1>Down</h1>"}, {.summary = "Also odd."}},
                           .firstAnswers = true,
                           .unread = {{"Secrets", "forbidden"}},
                           .gaps = {"No logs."}});
        for (const QString &line : QStringList{"<h1>Down</h1>", "Also odd.", "Secrets: forbidden", "No logs."})
            QVERIFY2(linesOf(view).contains(line), qPrintable(line));
    }

    void diffFoldsUnchangedRunsAndOpensThem()
    {
        QString live = "spec:\n  env:\n";
        for (int i = 0; i < 20; ++i)
            live += QString("    key%1: value\n").arg(i);
        ui::DiffView view(patch::diffRows(live, QString(live).replace("key10: value", "key10: other")));
        view.resize(600, view.sizeHint().height());
        view.show();
        const auto folds = [&] { return mapped(view.lines(), &ui::DiffLine::folded); };
        QCOMPARE(folds(), QList<qsizetype>({9, 0, 0, 0, 0, 0, 0, 0, 6}));
        QCOMPARE(view.lines().first().path, "spec.env");

        QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, {100, view.fontMetrics().height() * 2});
        QCOMPARE(folds(), QList<qsizetype>(16, 0) << 6);
        view.unfoldAll();
        QCOMPARE(folds(), QList<qsizetype>(22, 0));
    }
};

PODWRIGHT_TEST(TestPanels)
#include "TestPanels.moc"
