#include "agents/Agents.h"
#include "podwright/Text.h"
#include "session/Runner.h"
#include "support/Checks.h"
#include "support/Suite.h"
#include "ui/activity/GraphView.h"
#include "ui/activity/GraphWords.h"

#include <QRandomGenerator>
#include <QTranslator>

using namespace podwright;

// The graph's geometry, its reading of events, and its keys.
class TestAgentGraph : public QObject
{
    Q_OBJECT

    using Named = std::pair<QString, QRectF>;
    using Type = StatusEvent::Type;

    class Brackets : public QTranslator
    {
    public:
        bool isEmpty() const override { return false; }
        QString translate(const char * /*context*/, const char *source, const char * /*note*/, int /*n*/) const override
        {
            return "[" + QString::fromUtf8(source) + " and longer]";
        }
    };

    static StatusEvent at(qint64 time, Type type, const QString &place, const Json &data = {})
    {
        return {
            type, QDateTime::fromMSecsSinceEpoch(time).toUTC(), place.section(u'/', 0, 0), place.section(u'/', 1), {},
            data};
    }

    static StatusEvent edgeAt(qint64 time, const QString &from, const QString &to, const QString &label = {})
    {
        return at(time, Type::EdgeTaken, from, Json::object({{"to", to}, {"label", label}}));
    }

    static QStringList overlapsAmong(const QList<Named> &things)
    {
        QStringList found;
        for (qsizetype i = 0; i < things.size(); ++i) {
            for (qsizetype j = 0; j < i; ++j) {
                if (things[i].second.intersects(things[j].second))
                    found.append(things[i].first + " overlaps " + things[j].first);
            }
        }
        return found;
    }

    static QStringList crossedBy(const QString &name, const QPainterPath &path, const QList<Named> &things)
    {
        const QPolygonF points = path.toSubpathPolygons().first();
        QStringList found;
        for (const auto &[other, rect] : things) {
            const QRectF inside = rect.adjusted(0.5, 0.5, -0.5, -0.5);
            if (other == name || !inside.intersects(path.controlPointRect().adjusted(-1, -1, 1, 1)))
                continue;
            const std::array diagonals{QLineF(inside.topLeft(), inside.bottomRight()),
                                       QLineF(inside.topRight(), inside.bottomLeft())};
            for (qsizetype i = 1; i < points.size(); ++i) {
                const auto cuts = [&](const QLineF &line) {
                    return line.intersects({points[i - 1], points[i]}) == QLineF::BoundedIntersection;
                };
                if (inside.contains(points[i]) || anyOf(diagonals, cuts))
                    appendNew(found, name + " crosses " + other);
            }
        }
        return found;
    }

    static bool joins(const QPainterPath &path, const QRectF &from, const QRectF &to)
    {
        return from.adjusted(-1, -1, 1, 1).contains(path.elementAt(0))
               && to.adjusted(-1, -1, 1, 1).contains(path.currentPosition());
    }

    static QStringList faultsOf(const ui::AgentTree &tree, const QSet<qsizetype> &expanded)
    {
        const ui::GraphLayout layout(tree, expanded);
        const auto nameOfEdge = [&](const ui::GraphLayout::Arrow &arrow) {
            const ui::AgentTree::Edge &edge = tree.edges()[arrow.edge];
            return tree.nodes()[edge.from].id + " > " + tree.nodes()[edge.to].id;
        };
        QList<Named> things =
            mapped(layout.order, [&](qsizetype i) { return Named(tree.nodes()[i].id, layout.cards[i]); });
        things += mapped(layout.arrows, [&](const auto &arrow) { return Named(nameOfEdge(arrow), arrow.label); });
        QStringList faults = overlapsAmong(things);
        for (const auto &[name, rect] : std::as_const(things))
            faults += layout.bounds.contains(rect) ? QStringList() : QStringList{name + " is out of bounds"};
        for (const ui::GraphLayout::Link &link : layout.links)
            faults += crossedBy("the link to " + tree.nodes()[link.to].id, link.path, things);
        for (const ui::GraphLayout::Arrow &arrow : layout.arrows) {
            const ui::AgentTree::Edge &edge = tree.edges()[arrow.edge];
            const qsizetype owner = tree.nodes()[edge.from].parent;
            const auto frame = [&](qsizetype i) { return Named(tree.nodes()[i].id, layout.frameOf(i)); };
            faults += crossedBy(nameOfEdge(arrow), arrow.path, things + mapped(tree.childrenOf(owner), frame));
            if (!joins(arrow.path, layout.frameOf(edge.from), layout.frameOf(edge.to))
                || !layout.frameOf(owner).contains(arrow.path.boundingRect().adjusted(-1, -1, 1, 1)))
                faults.append(nameOfEdge(arrow) + " is astray");
        }
        for (qsizetype i = 0; i < tree.edges().size(); ++i) {
            const qsizetype owner = tree.nodes()[tree.edges()[i].from].parent;
            if (expanded.contains(owner) && layout.shows(owner)
                && !mapped(layout.arrows, &ui::GraphLayout::Arrow::edge).contains(i))
                faults.append("an edge of " + tree.nodes()[owner].id + " is missing");
        }
        return faults;
    }

    static QStringList faultsInAnyView(const ui::AgentTree &tree)
    {
        QStringList faults = faultsOf(tree, {});
        QSet<qsizetype> all;
        for (qsizetype node = 0; node < tree.nodes().size(); ++node) {
            if (!tree.nodes()[node].hasGraph())
                continue;
            faults += faultsOf(tree, {node});
            all.insert(node);
        }
        return faults + faultsOf(tree, all) + faultsOf(tree, all - QSet<qsizetype>{0});
    }

    static QString selectedId(const ui::GraphView &graph) { return graph.tree().nodes().value(graph.selected()).id; }

private slots:
    void theGeometricChecksSeeFaults()
    {
        const QList<Named> things{{"a", {0, 0, 10, 10}}, {"b", {9, 9, 10, 10}}};
        QPainterPath line({2, -20});
        line.lineTo(2, 40);
        QCOMPARE(overlapsAmong(things) + crossedBy("c", line, things), QStringList({"b overlaps a", "c crosses a"}));
    }

    void nothingOverlapsInAnyGraph() { QCOMPARE(faultsInAnyView(ui::AgentTree(agentGraph())).join("; "), ""); }

    void everyWordIsTranslatedAndGetsItsRoom()
    {
        Brackets brackets;
        QCoreApplication::installTranslator(&brackets);
        const ui::AgentTree tree(agentGraph());
        QStringList words = mapped(tree.nodes(), &ui::AgentTree::Node::title);
        for (const ui::AgentTree::Edge &edge : tree.edges())
            words += edge.label.isEmpty() ? QStringList() : QStringList{ui::GraphWords::edgeLabel(edge.label)};
        QCOMPARE(filtered(words, [](const QString &word) { return !word.startsWith(u'['); }), QStringList());
        QCOMPARE(faultsInAnyView(tree).join("; "), "");
    }

    void nothingOverlapsInRandomGraphs()
    {
        QRandomGenerator dice(7);
        for (int round = 0; round < 40; ++round) {
            strategy::Shape graph{strategy::Shape::Kind::Agent, "g", {}, {{strategy::Shape::Kind::Start, "0"}}};
            const int size = dice.bounded(2, 10);
            for (int node = 1; node < size; ++node) {
                graph.nodes.push_back({.name = QString::number(node)});
                graph.edges.append({QString::number(dice.bounded(node)), QString::number(node)});
            }
            for (int extra = dice.bounded(7); extra > 0; --extra)
                graph.edges.append({QString::number(dice.bounded(1, size)), QString::number(dice.bounded(1, size)),
                                    QString(dice.bounded(24), u'x')});
            QCOMPARE(faultsOf(ui::AgentTree(graph), {0}).join("; "), "");
        }
    }

    void theOverviewHasThreeLevelsAndTwoTeams()
    {
        const ui::AgentTree tree(agentGraph());
        const ui::GraphLayout layout(tree);
        QCOMPARE(layout.teams.size(), 2);
        QCOMPARE(mapped(layout.order, [&](qsizetype i) { return tree.nodes()[i].depth; }),
                 QList<int>({0, 1, 2, 2, 2, 2, 1, 2, 2, 2}));
    }

    void countsVisitsTimeTokensAndEdges()
    {
        const Json usage = Json::object({{"usage", Json::object({{"input", 100}, {"output", 5}})}});
        ui::GraphView graph(agentGraph());
        graph.apply({at(0, Type::AgentStart, "diagnosis_supervisor"), at(0, Type::AgentStart, "rag_agent")});
        for (const qint64 time : {0, 100}) {
            graph.apply({at(time, Type::NodeEntered, "rag_agent/think"),
                         at(time + 5, Type::ModelRequest, "rag_agent/think", usage),
                         edgeAt(time + 30, "rag_agent/think", "run_tools", "tool calls"),
                         at(time + 30, Type::NodeEntered, "rag_agent/run_tools"),
                         edgeAt(time + 100, "rag_agent/run_tools", "think")});
        }
        // The cap is not the one that the shape names, and its node is not entered.
        graph.apply({edgeAt(200, "rag_agent/think", "forced_exit", "cap 2"),
                     at(200, Type::NodeEntered, "rag_agent/forced_exit"),
                     at(250, Type::AgentComplete, "rag_agent", Json::object({{"outcome", "cancelled"}}))});
        const ui::AgentTree &tree = graph.tree();
        QCOMPARE(ui::AgentTree::figures(tree.node("rag_agent/think")), "60 ms · 210 tokens");
        QCOMPARE(ui::AgentTree::figures(tree.node("rag_agent")), "250 ms · 210 tokens");
        QCOMPARE(ui::AgentTree::figures(tree.node("diagnosis_supervisor"), 900), "900 ms · 210 tokens");
        QCOMPARE(tree.node("rag_agent/forced_exit").mark, ui::Mark::Stopped);
        graph.select(tree.indexOf("rag_agent/think"));
        QCOMPARE(graph.accessibleDescription(), "Think: Done · 60 ms · 210 tokens · 2 visits\n"
                                                "On “tool calls”, leads to Run Tools. Times taken: 2.\n"
                                                "On “text”, leads to Finish. Times taken: 0.\n"
                                                "On “turns used up”, leads to End Early. Times taken: 1.");
    }

    void aPauseIsNeitherAVisitNorTime()
    {
        ui::AgentTree tree(agentGraph());
        for (const qint64 time : {0, 60'000}) {
            tree.apply(at(time, Type::AgentStart, "orchestrator"));
            tree.apply(at(time + 20, Type::AgentComplete, "orchestrator", Json::object({{"outcome", "paused"}})));
        }
        QCOMPARE(tree.node("orchestrator").visits.size(), 1);
        QCOMPARE(ui::AgentTree::figures(tree.node("orchestrator")), "40 ms");
    }

    void aLongDecisionStaysWithinItsCard()
    {
        const auto aroundTheGate = [](const QString &decision) {
            ui::GraphView graph(agentGraph());
            graph.resize(900, 600);
            graph.fit();
            const QString gate = "patch_supervisor/" + agents::gateName();
            graph.apply({at(0, Type::HitlRequired, gate), edgeAt(5000, gate, "verify_approval", decision)});
            const QRect card = graph.cardRect(graph.tree().indexOf(gate));
            const QImage picture = graph.grab().toImage();
            return std::pair(picture.copy(card), picture.copy(card.left(), card.bottom() - 3, card.width(), 8));
        };
        const auto [briefCard, briefEdge] = aroundTheGate("yes");
        const auto [wordyCard, wordyEdge] = aroundTheGate(QString("a great many words ").repeated(5));
        QVERIFY(briefCard != wordyCard);
        QCOMPARE(wordyEdge, briefEdge);
    }

    void showsWhyAnAgentWasSkipped()
    {
        ui::GraphView graph(agentGraph());
        graph.apply({{Type::AgentSkipped, {}, "rag_agent", {}, "No runbooks."}});
        QCOMPARE(ui::AgentTree::statusLine(graph.tree().node("rag_agent")), "Skipped · No runbooks.");
    }

    void keysSelectExpandAndCollapse()
    {
        ui::GraphView graph(agentGraph());
        graph.resize(480, 290);
        graph.show();
        QTest::keyClick(&graph, Qt::Key_Down);
        QTest::keyClick(&graph, Qt::Key_Down);
        QCOMPARE(selectedId(graph), "diagnosis_supervisor");
        VERIFY_CONTAINS(graph.accessibleDescription(),
                        "Diagnosis Supervisor: Not started · Settles on the cause\nCollapsed");
        QTest::keyClick(&graph, Qt::Key_Right);
        QCOMPARE(graph.expandedIds(), QStringList{"diagnosis_supervisor"});
        QVERIFY(graph.zoom() >= 0.75);

        QList<qsizetype> steps = graph.tree().childrenOf(graph.selected());
        while (!steps.isEmpty()) {
            QTest::keyClick(&graph, Qt::Key_Down);
            QVERIFY(steps.removeOne(graph.selected()));
            QVERIFY(graph.rect().contains(graph.cardRect(graph.selected())));
        }
        QTest::keyClick(&graph, Qt::Key_Left);
        QCOMPARE(selectedId(graph), "diagnosis_supervisor");
        QTest::keyClick(&graph, Qt::Key_Left);
        QCOMPARE(graph.expandedIds(), QStringList());
        QTest::keyClick(&graph, Qt::Key_Escape);
        QCOMPARE(graph.selected(), -1);
    }

    void keysZoomPanAndFit()
    {
        ui::GraphView graph(agentGraph());
        graph.show();
        const QRect fitted = graph.cardRect(0);
        QTest::keyClick(&graph, Qt::Key_Left, Qt::ShiftModifier);
        QCOMPARE(graph.cardRect(0), fitted.translated(40, 0));
        QTest::keyClick(&graph, Qt::Key_Plus);
        QVERIFY(graph.cardRect(0).width() > fitted.width());
        QTest::keyClick(&graph, Qt::Key_0);
        QCOMPARE(graph.cardRect(0), fitted);
    }

    void theMouseSelectsExpandsAndPans()
    {
        ui::GraphView graph(agentGraph());
        graph.show();
        const qsizetype team = graph.tree().indexOf("patch_supervisor");
        const QRect card = graph.cardRect(team);
        QTest::mousePress(&graph, Qt::LeftButton, {}, card.center());
        QTest::mouseMove(&graph, card.center() + QPoint(-30, 20));
        QTest::mouseRelease(&graph, Qt::LeftButton, {}, card.center() + QPoint(-30, 20));
        QCOMPARE(graph.cardRect(team), card.translated(-30, 20));
        QCOMPARE(graph.selected(), -1);
        QTest::mouseClick(&graph, Qt::LeftButton, {}, graph.cardRect(team).center());
        QCOMPARE(graph.selected(), team);
        for (const bool expanded : {true, false}) {
            QTest::mouseClick(&graph, Qt::LeftButton, {}, graph.cardRect(team).bottomRight() - QPoint(9, 9));
            QCOMPARE(graph.isExpanded(team), expanded);
        }
    }
};

PODWRIGHT_TEST(TestAgentGraph)
#include "TestAgentGraph.moc"
