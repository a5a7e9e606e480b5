#include "podwright/Strategy.h"
#include "support/Checks.h"
#include "support/EventLog.h"
#include "support/Suite.h"

#include <QSemaphore>

namespace podwright::strategy {

class TestSingleRun : public QObject
{
    Q_OBJECT

private slots:
    void loops_data();
    void loops();
    void runsToolsTogetherAndKeepsTheirOrder();
    void stopsBetweenTools();
};

namespace {

ToolCall echoing(const Json &word)
{
    return {"echo", Json::object().with("word", word)};
}

Tool echoTool()
{
    return {.name = "echo",
            .parameters = {{.name = "word", .type = "string"}},
            .run = [](const Context &, const Json &arguments) { return arguments["word"].text(); }};
}

Reasoner scriptedReasoner(const QList<Reply> &replies, Conversation *seen = nullptr)
{
    return [=](const Context &, const Conversation &conversation) -> Result<Reply> {
        if (seen)
            *seen = conversation;
        if (conversation.turns.size() >= replies.size())
            return invalid("The script has ended.");
        return replies[conversation.turns.size()];
    };
}

} // namespace

void TestSingleRun::loops_data()
{
    QTest::addColumn<QList<Reply>>("replies");
    QTest::addColumn<QString>("events");
    QTest::addColumn<QString>("answer");
    const Reply done{"done"};
    const QString calls = "think (tool calls) run_tools ";
    QTest::newRow("answers at once") << QList{done} << "think (text)" << "done";
    QTest::newRow("runs tools in order") << QList<Reply>{{"", {echoing("a"), echoing("b")}}, done}
                                         << calls + ">echo <a >echo <b think (text)" << "done";
    QTest::newRow("outlives an unknown tool")
        << QList<Reply>{{"", {{"absent", {}}}}, done} << calls + ">absent <failed think (text)" << "done";
    QTest::newRow("checks arguments") << QList<Reply>{{"", {echoing(1), echoing({})}}, done}
                                      << calls + ">echo <failed >echo <failed think (text)" << "done";
    QTest::newRow("is partial at the cap")
        << QList<Reply>{{"one", {echoing("a")}}, {"two", {echoing("b")}}, done}
        << calls + ">echo <a " + calls + ">echo <b (cap 2) forced_exit" << "partial two";
    QTest::newRow("ends when the reasoner fails") << QList<Reply>() << "think" << "The script has ended.";
}

void TestSingleRun::loops()
{
    QFETCH(QList<Reply>, replies);
    test::EventLog log;
    const auto outcome = singleRunStrategy(scriptedReasoner(replies), {echoTool()}, {.maxIterations = 2})
                             ->execute(log.context(), "task");
    QTEST(log.text(), "events");
    const QString prefix = outcome && outcome->partial ? QString("partial ") : QString();
    QTEST(outcome ? QString(prefix + outcome->text) : outcome.error().error.message.english(), "answer");
}

void TestSingleRun::runsToolsTogetherAndKeepsTheirOrder()
{
    // The first call can only end after the second has run.
    QSemaphore secondRan;
    const Tool waits{.name = "waits", .run = [&](const Context &, const Json &) {
                         return secondRan.tryAcquire(1, 60'000) ? QString("first") : QString("alone");
                     }};
    const Tool frees{.name = "frees", .run = [&](const Context &, const Json &) {
                         secondRan.release();
                         return QString("second");
                     }};
    Conversation seen;
    test::EventLog log;
    const Reasoner reasoner = scriptedReasoner({{"", {{"waits", {}}, {"frees", {}}}}, {"done"}}, &seen);
    QVERIFY(singleRunStrategy(reasoner, {waits, frees}, {.parallelTools = true})->execute(log.context(), "task"));
    QCOMPARE(seen.turns.first().results.first().value(), "first");
    QCOMPARE(seen.turns.first().results.last().value(), "second");
}

void TestSingleRun::stopsBetweenTools()
{
    std::stop_source source;
    const Tool stops{.name = "stop", .run = [&](const Context &, const Json &) {
                         source.request_stop();
                         return QString("ok");
                     }};
    test::EventLog log;
    const auto outcome =
        singleRunStrategy(scriptedReasoner({{"", {{"stop", {}}, echoing("a")}}, {"done"}}), {stops, echoTool()}, {})
            ->execute(log.context(source.get_token()), "task");
    QVERIFY(!outcome && outcome.error().error.kind == Error::Kind::Cancelled);
    QCOMPARE(log.text(), "think (tool calls) run_tools >stop <ok");
}

PODWRIGHT_TEST(TestSingleRun)

} // namespace podwright::strategy

#include "TestSingleRun.moc"
