#pragma once

#include "strategy/Strategy.h"

namespace podwright::strategy {

/// The untyped graph behind StrategyBuilder, which has checked the types of all values that pass through here.
class Graph
{
public:
    static constexpr qsizetype startIndex = 0;
    static constexpr qsizetype finishIndex = 1;

    struct Node
    {
        Shape shape;
        std::function<Outcome<std::any>(const Context &, const std::any &)> execute;
        std::function<Outcome<std::any>(const Context &, const QString &, const std::any &)> resume;
        int maxVisits = 0; // No limit when zero.
        qsizetype forcedExit = 0;
        std::function<std::any(const std::any &)> assess; // From its output to a verdict on it.
    };
    struct Edge
    {
        qsizetype from = 0;
        qsizetype to = 0;
        QString label;
        /// The value to hand on; empty when the edge does not apply.
        std::function<std::any(const std::any &)> pass;
    };

    explicit Graph(QString name);

    const QString &name() const { return m_name; }
    qsizetype add(Node node);
    void add(Edge edge);
    void limit(qsizetype node, int maxVisits, qsizetype forcedExit);
    void assess(qsizetype node, std::function<std::any(const std::any &)> verdict);

    Shape shape() const;
    Outcome<std::any> execute(const Context &context, const std::any &input) const;
    Outcome<std::any> resume(const Context &context, const QString &point, const std::any &answer) const;

private:
    Outcome<std::any> walk(const Context &context, qsizetype from, std::any value) const;
    const Edge *follow(qsizetype from, std::any &value) const;
    Context at(const Context &outer, qsizetype node) const;
    void reportEdge(const Context &context, qsizetype from, qsizetype to, const QString &label, const std::any &value,
                    const std::any &verdict) const;

    QString m_name;
    QList<Node> m_nodes;
    QList<Edge> m_edges;
};

} // namespace podwright::strategy
