#include "podwright/Strategy.h"
#include "podwright/StrategyBuilder.h"
#include "podwright/Text.h"
#include "support/Checks.h"
#include "support/EventLog.h"
#include "support/Suite.h"

namespace podwright::strategy {

class TestGraph : public QObject
{
    Q_OBJECT

private slots:
    void runs_data();
    void runs();
    void resumesOnAFreshGraph_data();
    void resumesOnAFreshGraph();
    void endsALoopWithoutACap();
    void entersNoNodeOnceStopped();
    void describesItsShape();
};

namespace {

auto adding(int amount)
{
    return [amount](const Context &, int value) { return value + amount; };
}

// Both conditions hold above 100, none holds below 0, and `small` fails on 0.
StrategyPtr<int, int> sorterGraph()
{
    StrategyBuilder<int, int> g("sorter");
    const auto large = g.node<int, int>("large", adding(1000));
    const auto small = g.node<int, int>(
        "small", [](const Context &, int value) { return value == 0 ? invalid("Zero.") : Result<int>(value); });
    g.edge(g.start().forwardTo(large).onCondition("over 100", [](int value) { return value > 100; }));
    g.edge(g.start().forwardTo(small).onCondition("from 0", [](int value) { return value >= 0; }));
    g.edge(large.forwardTo(g.finish()));
    g.edge(small.forwardTo(g.finish()));
    return g.build();
}

// Counts up to 10.
StrategyPtr<int, int> countingGraph(int cap)
{
    StrategyBuilder<int, int> g("counter");
    const auto count = g.node<int, int>("count", adding(1));
    const auto giveUp = g.node<int, int>("give_up", adding(-100));
    g.edge(g.start().forwardTo(count));
    g.edge(count.forwardTo(g.finish()).onCondition("ten", [](int value) { return value == 10; }));
    g.edge(count.forwardTo(count));
    g.edge(giveUp.forwardTo(g.finish()));
    g.limit(count, cap, giveUp);
    return g.build();
}

StrategyPtr<int, int> wrappedGraph(const StrategyPtr<int, int> &inner)
{
    StrategyBuilder<int, int> g("outer");
    const auto before = g.node<int, int>("before", adding(0));
    const auto middle = g.subgraph(inner);
    const auto after = g.node<int, int>("after", adding(0));
    g.edge(g.start().forwardTo(before));
    g.edge(before.forwardTo(middle));
    g.edge(middle.forwardTo(after));
    g.edge(after.forwardTo(g.finish()));
    return g.build();
}

StrategyPtr<int, int> gatedGraph()
{
    StrategyBuilder<int, int> g("gated");
    const auto gate = g.pause<int, bool>("gate");
    const auto apply = g.node<bool, int>("apply", [](const Context &, bool) { return 42; });
    g.edge(g.start().forwardTo(gate));
    g.edge(gate.forwardTo(apply).onCondition("yes", [](bool approved) { return approved; }));
    g.edge(gate.forwardTo(gate).transformed([](bool) { return 0; }));
    g.edge(apply.forwardTo(g.finish()));
    return wrappedGraph(makeAgent("team", "Team", g.build()));
}

QString wordOfOutcome(const Outcome<int> &outcome)
{
    if (outcome)
        return QString::number(*outcome);
    return outcome.error().isPause() ? "paused at " + outcome.error().pausePoint
                                     : QString(outcome.error().error.message);
}

} // namespace

void TestGraph::runs_data()
{
    QTest::addColumn<StrategyPtr<int, int>>("graph");
    QTest::addColumn<int>("input");
    QTest::addColumn<QString>("events");
    QTest::addColumn<QString>("outcome");
    const auto agent = makeAgent("team", "Team", sorterGraph());
    const auto skipped = makeAgent("team", "Team", sorterGraph(), [] { return QString("Not set up."); });
    const auto adapted = adapt<int, int>(sorterGraph(), std::negate(), std::multiplies());
    QTest::newRow("the first edge that applies wins") << sorterGraph() << 101 << "(over 100) large" << "1101";
    QTest::newRow("else the next") << sorterGraph() << 5 << "(from 0) small" << "5";
    QTest::newRow("no edge applies") << sorterGraph() << -1 << "" << "No edge leads on from start in sorter.";
    QTest::newRow("a subgraph's nodes carry its name")
        << wrappedGraph(sorterGraph()) << 5 << "before sorter (from 0) sorter/small after" << "5";
    QTest::newRow("an agent is announced")
        << wrappedGraph(agent) << 5 << "before team team{ (from 0) small }done after" << "5";
    QTest::newRow("a failure ends every level")
        << wrappedGraph(agent) << 0 << "before team team{ (from 0) small }failed" << "Zero.";
    QTest::newRow("a skipped agent") << wrappedGraph(skipped) << 5 << "before team team:skipped after" << "0";
    QTest::newRow("an adapter asks and merges") << adapted << -3 << "(from 0) small" << "-9";
    QTest::newRow("a loop may use its whole cap") << countingGraph(2) << 8 << "count count (ten)" << "10";
    QTest::newRow("then leaves by the forced exit") << countingGraph(2) << 0 << "count count (cap 2) give_up" << "-98";
    QTest::newRow("a pause halts every level")
        << gatedGraph() << 0 << "before team team{ gate ?gate }paused" << "paused at gate";
}

void TestGraph::runs()
{
    using Built = StrategyPtr<int, int>;
    QFETCH(Built, graph);
    QFETCH(int, input);
    test::EventLog log;
    QTEST(wordOfOutcome(graph->execute(log.context(), input)), "outcome");
    QTEST(log.text(), "events");
}

void TestGraph::resumesOnAFreshGraph_data()
{
    QTest::addColumn<QString>("point");
    QTest::addColumn<std::any>("answer");
    QTest::addColumn<QString>("events");
    QTest::addColumn<QString>("outcome");
    QTest::newRow("repeats nothing before the pause")
        << "gate" << std::any(true) << "team{ (yes) apply }done after" << "42";
    QTest::newRow("may pause again") << "gate" << std::any(false) << "team{ gate ?gate }paused" << "paused at gate";
    QTest::newRow("an answer of another type")
        << "gate" << std::any(1) << "team{ }failed" << "The answer does not fit the pause point “gate”.";
    QTest::newRow("a node that is no pause point")
        << "apply" << std::any(true) << "" << "outer has no pause point “apply”.";
}

void TestGraph::resumesOnAFreshGraph()
{
    QFETCH(QString, point);
    QFETCH(std::any, answer);
    test::EventLog log;
    QTEST(wordOfOutcome(gatedGraph()->resume(log.context(), point, answer)), "outcome");
    QTEST(log.text(), "events");
}

void TestGraph::endsALoopWithoutACap()
{
    test::EventLog log;
    QCOMPARE(wordOfOutcome(countingGraph(0)->execute(log.context(), 10)), "counter did not finish within 1000 steps.");
}

void TestGraph::entersNoNodeOnceStopped()
{
    std::stop_source source;
    source.request_stop();
    test::EventLog log;
    QCOMPARE(wordOfOutcome(gatedGraph()->resume(log.context(source.get_token()), "gate", true)), "Stopped.");
    QCOMPARE(log.text(), "team{ (yes) }cancelled");
}

void TestGraph::describesItsShape()
{
    const auto describe = [](const Shape::Edge &edge) {
        return QString(edge.from + u'>' + edge.to + u':' + edge.label);
    };
    QCOMPARE(mapped(countingGraph(2)->shape().edges, describe).join(u' '),
             "start>count: count>finish:ten count>count: give_up>finish: count>give_up:cap 2");
    QVERIFY(gatedGraph()->shape().hasPausePoint("gate"));
}

PODWRIGHT_TEST(TestGraph)

} // namespace podwright::strategy

#include "TestGraph.moc"
