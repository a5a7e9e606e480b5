#include "session/Runner.h"
#include "support/Suite.h"
#include "ui/activity/Timeline.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QScrollBar>
#include <QSignalSpy>

using namespace podwright;

class TestTimeline : public QObject
{
    Q_OBJECT

    using Type = StatusEvent::Type;

    class Counted : public ui::Timeline
    {
    public:
        Counted()
            : Timeline(ui::AgentTree(agentGraph()))
        {
            resize(480, 240);
            show();
        }
        Row rowAt(qsizetype row) const override
        {
            ++rowsRead;
            return Timeline::rowAt(row);
        }
        QStringList lines() const { return toPlainText().split(u'\n'); }
        void press(std::initializer_list<Qt::Key> keys)
        {
            for (const Qt::Key key : keys)
                QTest::keyClick(this, key);
        }

        mutable int rowsRead = 0;
        int paints = 0;

    protected:
        void paintEvent(QPaintEvent *event) override
        {
            ++paints;
            Timeline::paintEvent(event);
        }
    };

    static StatusEvent happened(Type type, const QString &text = {}, const Json &data = {})
    {
        return {type, QDateTime::fromSecsSinceEpoch(0).toUTC(), "rag_agent", "think", text, data};
    }

    static QList<StatusEvent> aCall()
    {
        return {happened(Type::ToolCall, "search",
                         Json::object({{"id", "a"}, {"arguments", Json::object({{"q", "dns"}})}})),
                happened(Type::ToolResult, "<b>found</b>", Json::object({{"id", "a"}, {"milliseconds", 3}}))};
    }

private slots:
    void matchesResultsToParallelCalls()
    {
        Counted timeline;
        timeline.apply({happened(Type::ToolCall, "first", Json::object({{"id", "a"}})),
                        happened(Type::ToolCall, "second", Json::object({{"id", "b"}}))});
        timeline.apply(
            {happened(Type::ToolResult, "no", Json::object({{"id", "b"}, {"milliseconds", 7}, {"failed", true}}))});
        QCOMPARE(timeline.lines().mid(1), QStringList({"▸ first · running", "▸ second · failed, 7 ms"}));
    }

    void joinsPiecesOfASentence()
    {
        Counted timeline;
        for (const QString &piece : QStringList{"The pod ", "<b>is</b> down.\n", "\n", "Next.\n"})
            timeline.apply({happened(Type::AgentThinking, piece)});
        QCOMPARE(timeline.lines(), QStringList({"▾ RAG Agent › Think  0 ms", "The pod <b>is</b> down.", "Next."}));
    }

    void followsOnlyAReaderAtTheEnd()
    {
        Counted timeline;
        QScrollBar *bar = timeline.verticalScrollBar();
        const auto grow = [&] {
            const int before = bar->maximum();
            timeline.apply(QList<StatusEvent>(300, happened(Type::AgentThinking, "Reading.\n")));
            return bar->maximum() > before;
        };
        QVERIFY(grow());
        QCOMPARE(bar->value(), bar->maximum());
        bar->setValue(0);
        QVERIFY(grow());
        QCOMPARE(timeline.rowRect(0).top(), 0);
        timeline.press({Qt::Key_PageDown, Qt::Key_PageUp});
        QCOMPARE(timeline.rowRect(0).top(), 0);
        timeline.press({Qt::Key_PageDown});
        QVERIFY(timeline.rowRect(0).isNull() && !timeline.isFollowing());
        timeline.jumpToLatest();
        QVERIFY(grow());
        QCOMPARE(bar->value(), bar->maximum());
    }

    void keysFoldVisitsAndOpenCallsAndRequests()
    {
        Counted timeline;
        const Json request = Json::object({{"model", "small"}});
        timeline.apply(aCall() + QList{happened(Type::NodeEntered), happened(Type::ModelRequest, {}, request)});
        QCOMPARE(timeline.rowCount(), 4);
        timeline.press({Qt::Key_Home, Qt::Key_Down, Qt::Key_Return});
        QCOMPARE(timeline.accessibleDescription(), "▾ search dns · 3 ms\n{\"q\":\"dns\"}\n<b>found</b>");
        timeline.press({Qt::Key_Left, Qt::Key_Left, Qt::Key_Left});
        QCOMPARE(timeline.lines().mid(0, 2), QStringList({"▸ RAG Agent › Think  0 ms", "▾ RAG Agent › Think  0 ms"}));

        Json opened;
        connect(&timeline, &ui::Timeline::requestClicked, &timeline, [&](const Json &data) { opened = data; });
        timeline.press({Qt::Key_End, Qt::Key_Return});
        QCOMPARE(opened, request);

        QTest::keyClick(&timeline, Qt::Key_Left, Qt::ShiftModifier);
        timeline.apply({happened(Type::AgentThinking, "Folded away.")});
        QCOMPARE(timeline.rowCount(), 2);
        QTest::keyClick(&timeline, Qt::Key_Right, Qt::ShiftModifier);
        QCOMPARE(timeline.lines().last(), "Folded away.");
    }

    void aClickOpensACallAndADragSelectsText()
    {
        Counted timeline;
        timeline.apply(QList{happened(Type::AgentThinking, "Copy this.")} + aCall());
        QTest::mouseClick(timeline.viewport(), Qt::LeftButton, {}, timeline.rowRect(2).center());
        QCOMPARE(timeline.lines().last(), "<b>found</b>");
        const QRect thought = timeline.rowRect(1);
        QTest::mousePress(timeline.viewport(), Qt::LeftButton, {}, {1, thought.center().y()});
        QTest::mouseMove(timeline.viewport(), thought.center());
        QTest::mouseRelease(timeline.viewport(), Qt::LeftButton, {}, thought.center());
        QTest::keyClick(&timeline, Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QGuiApplication::clipboard()->text(), "Copy this.");
    }

    void anEndlessParagraphCostsOnlyWhatIsOnScreen_data()
    {
        QTest::addColumn<QString>("token");
        QTest::newRow("words") << "word ";
        QTest::newRow("no space either") << "x\U0001F600";
    }

    void anEndlessParagraphCostsOnlyWhatIsOnScreen()
    {
        QFETCH(QString, token);
        Counted timeline;
        QVERIFY(QTest::qWaitForWindowExposed(&timeline));
        timeline.apply({happened(Type::AgentThinking, token.repeated(100'000))});
        QTest::qWait(20);
        const QSignalSpy updates(&timeline, &ui::Timeline::updated);
        timeline.rowsRead = timeline.paints = 0;
        timeline.apply(QList<StatusEvent>(250, happened(Type::AgentThinking, token)));
        QTest::qWait(20);
        QCOMPARE(updates.size(), 1);
        QCOMPARE(timeline.paints, 1);
        timeline.resize(600, 300);
        timeline.setPalette(QPalette(Qt::darkGray));
        QTest::qWait(20);
        QVERIFY(timeline.rowsRead < 30);

        QCOMPARE(timeline.lines().mid(1).join(QString()).count(token.trimmed()), 100'250);
        for (const QString &line : timeline.lines())
            QVERIFY(line.size() <= 1000 && line.isValidUtf16());
    }
};

PODWRIGHT_TEST(TestTimeline)
#include "TestTimeline.moc"
