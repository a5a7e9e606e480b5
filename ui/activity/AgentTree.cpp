#include "ui/activity/AgentTree.h"

#include "podwright/Engine.h"
#include "ui/activity/GraphWords.h"

namespace podwright::ui {

using strategy::Shape;

namespace {

/// Depth first, and puts each node before all that it leads to, loops aside.
void sortFrom(const Shape &graph, const QString &name, QStringList &seen, QStringList &sorted)
{
    if (seen.contains(name))
        return;
    seen.append(name);
    for (const Shape::Edge &edge : graph.edges) {
        if (edge.from == name)
            sortFrom(graph, edge.to, seen, sorted);
    }
    sorted.prepend(name);
}

std::vector<const Shape *> inRunOrder(const Shape &graph)
{
    QStringList seen;
    QStringList sorted;
    std::vector<const Shape *> nodes;
    for (const Shape &node : graph.nodes) {
        nodes.push_back(&node);
        if (node.kind == Shape::Kind::Start)
            sortFrom(graph, node.name, seen, sorted);
    }
    // Unsigned, so that a node which is never reached comes last.
    std::ranges::sort(nodes, {},
                      [&](const Shape *node) { return std::pair(size_t(sorted.indexOf(node->name)), node); });
    return nodes;
}

Mark markOfOutcome(const Json &outcome)
{
    if (outcome == "done")
        return Mark::Done;
    if (outcome == "paused")
        return Mark::Paused;
    return outcome == "cancelled" ? Mark::Stopped : Mark::Failed;
}

// To have ended is not yet to have succeeded.
Mark markOfOutput(const Json &output)
{
    const Json status = output["status"];
    if (output["foundNothing"].isTrue())
        return Mark::Info;
    if (status == "rejected" || status == "cancelled")
        return Mark::Stopped;
    const bool fellShort = status && status != "resolved" && status != "healthy" && status != "undone";
    return fellShort || output["resolved"].isFalse() || output["failure"] ? Mark::Warning : Mark::Done;
}

QString wordForMark(Mark mark)
{
    switch (mark) {
    case Mark::Running:
        return AgentTree::tr("Running");
    case Mark::Paused:
        return AgentTree::tr("Paused");
    case Mark::Waiting:
        return AgentTree::tr("Waiting for you");
    case Mark::Done:
        return AgentTree::tr("Done");
    case Mark::Info:
        return AgentTree::tr("Found nothing");
    case Mark::Warning:
        return AgentTree::tr("Unresolved");
    case Mark::Skipped:
        return AgentTree::tr("Skipped");
    case Mark::Stopped:
        return AgentTree::tr("Stopped");
    case Mark::Failed:
        return AgentTree::tr("Failed");
    default:
        return AgentTree::tr("Not started");
    }
}

} // namespace

AgentTree::AgentTree(const Shape &root)
{
    add(root, -1, root.name);
}

qsizetype AgentTree::add(const Shape &shape, qsizetype parent, const QString &path)
{
    const qsizetype index = m_nodes.size();
    const QString id = shape.kind == Kind::Agent ? shape.name : path;
    m_nodes.append({.id = id,
                    .title = shape.title.isEmpty() ? GraphWords::stepTitle(shape.name) : shape.title,
                    .purpose = shape.kind == Kind::Agent ? purposeOfAgent(shape.name) : Message(),
                    .kind = shape.kind,
                    .parent = parent,
                    .depth = parent < 0 ? 0 : m_nodes[parent].depth + 1});
    m_indexes[id] = index;
    m_indexes[path] = index;
    QHash<QString, qsizetype> members;
    for (const Shape *member : inRunOrder(shape))
        members[member->name] = add(*member, index, id + u'/' + member->name);
    for (const Shape::Edge &edge : shape.edges)
        m_edges.append({members[edge.from], members[edge.to], edge.label});
    return index;
}

QList<qsizetype> AgentTree::childrenOf(qsizetype parent) const
{
    QList<qsizetype> children;
    for (qsizetype i = 0; i < m_nodes.size(); ++i) {
        if (m_nodes[i].parent == parent)
            children.append(i);
    }
    return children;
}

QList<qsizetype> AgentTree::reportsOf(qsizetype agent) const
{
    QList<qsizetype> reports;
    for (qsizetype i = 1; i < m_nodes.size(); ++i) {
        const Node &node = m_nodes[i];
        if ((node.kind == Kind::Agent || node.kind == Kind::Pause) && agentOf(node.parent) == agent)
            reports.append(i);
    }
    return reports;
}

qsizetype AgentTree::agentOf(qsizetype node) const
{
    while (node > 0 && m_nodes[node].kind != Kind::Agent)
        node = m_nodes[node].parent;
    return node;
}

bool AgentTree::isWithin(qsizetype node, qsizetype ancestor) const
{
    while (node > ancestor)
        node = m_nodes[node].parent;
    return node == ancestor;
}

qsizetype AgentTree::placeOf(const StatusEvent &event) const
{
    const qsizetype step = event.node.isEmpty() ? -1 : indexOf(event.agent + u'/' + event.node);
    return step < 0 ? indexOf(event.agent) : step;
}

QList<const AgentTree::Call *> AgentTree::callsOf(qsizetype node, qsizetype visit) const
{
    const QList<Visit> &visits = m_nodes[node].visits;
    const qsizetype end = visit + 1 < visits.size() ? visits[visit + 1].firstCall : m_calls.size();
    QList<const Call *> calls;
    for (qsizetype i = visits[visit].firstCall; i < end; ++i) {
        if (isWithin(m_calls[i].node, node))
            calls.append(&m_calls[i]);
    }
    return calls;
}

bool AgentTree::apply(const StatusEvent &event)
{
    using Type = StatusEvent::Type;
    if (event.type == Type::AgentThinking)
        return false;
    if (event.type == Type::RunComplete) {
        // A question that is left unanswered ends its run with no other event.
        if (event.text == "cannot_diagnose" && !event.data["question"])
            stopWaiting();
        return true;
    }
    const qsizetype place = placeOf(event);
    if (place < 0)
        return false;
    if (event.type == Type::AgentStart && m_nodes[place].mark == Mark::Running)
        stopRunning(); // The process that started it before has died.
    m_now = event.time.toMSecsSinceEpoch();
    switch (event.type) {
    case Type::AgentStart:
        startAgent(place, event);
        break;
    case Type::AgentComplete:
        completeAgent(place, event);
        break;
    case Type::AgentSkipped:
        m_nodes[place].mark = Mark::Skipped;
        m_nodes[place].detail = event.text;
        break;
    case Type::NodeEntered:
        enter(place);
        break;
    case Type::HitlRequired:
        if (m_nodes[place].kind == Kind::Pause) {
            beginVisit(place, m_handedOn);
            m_nodes[place].mark = Mark::Waiting;
        }
        break;
    case Type::EdgeTaken:
        takeEdge(place, event);
        break;
    case Type::ModelRequest:
        countTokens(place, event.data["usage"]);
        break;
    case Type::ToolCall:
        m_openCalls[event.data["id"].text()] = m_calls.size();
        m_calls.append({place, event.text, event.data["arguments"]});
        break;
    case Type::ToolResult:
        finishCall(event.data);
        break;
    default:
        return false;
    }
    return true;
}

void AgentTree::beginVisit(qsizetype node, const Json &input)
{
    Node &visited = m_nodes[node];
    visited.visits.append({.began = m_now, .firstCall = m_calls.size(), .input = input});
    visited.mark = Mark::Running;
    visited.since = m_now;
    visited.detail.clear();
}

void AgentTree::endStretch(Node &node, Mark mark) const
{
    if (node.mark == Mark::Running || node.mark == Mark::Waiting)
        node.visits.last().time += std::max<qint64>(0, m_now - node.since);
    node.mark = mark;
}

void AgentTree::startAgent(qsizetype agent, const StatusEvent &event)
{
    Node &node = m_nodes[agent];
    if (node.mark != Mark::Paused || node.visits.isEmpty())
        beginVisit(agent, event.data["input"]);
    // Otherwise it resumes, and goes on with the same visit.
    node.mark = Mark::Running;
    node.since = m_now;
}

void AgentTree::completeAgent(qsizetype agent, const StatusEvent &event)
{
    const Mark mark = markOfOutcome(event.data["outcome"]);
    for (qsizetype i = agent; i < m_nodes.size() && isWithin(i, agent); ++i) {
        Node &node = m_nodes[i];
        if (i != agent && node.mark != Mark::Running)
            continue;
        endStretch(node, i == agent && mark == Mark::Done ? markOfOutput(event.data["output"]) : mark);
        if (mark != Mark::Paused)
            node.detail = mark == Mark::Failed ? event.text : QString();
    }
    if (!m_nodes[agent].visits.isEmpty())
        m_nodes[agent].visits.last().output = event.data["output"];
}

void AgentTree::enter(qsizetype node)
{
    const Node &entered = m_nodes[node];
    if (entered.parent >= 0)
        m_nodes[agentOf(entered.parent)].detail = entered.title;
    // Agents and pause points announce themselves.
    if (entered.kind == Kind::Step || entered.kind == Kind::Graph)
        beginVisit(node, m_handedOn);
}

void AgentTree::takeEdge(qsizetype from, const StatusEvent &event)
{
    const qsizetype to = indexOf(event.agent + u'/' + event.data["to"].text());
    const QString label = event.data["label"].text();
    Edge *taken = nullptr;
    for (Edge &edge : m_edges) {
        if (edge.from == from && edge.to == to && (!taken || edge.label == label))
            taken = &edge;
    }
    if (!taken)
        return;
    ++taken->taken;
    m_handedOn = event.data["value"];

    Node &node = m_nodes[from];
    // An undo comes in at the gate, although nothing waits there.
    if (node.isTerminal() || (node.kind == Kind::Pause && node.mark != Mark::Waiting))
        beginVisit(from, {});
    // A node that has reached its cap is left without having been entered.
    if (node.kind != Kind::Agent
        && (node.mark == Mark::Running || node.mark == Mark::Waiting || node.mark == Mark::Paused)) {
        endStretch(node, Mark::Done);
        if (!node.visits.isEmpty())
            node.visits.last().output = m_handedOn;
        node.detail = node.kind == Kind::Pause ? GraphWords::edgeLabel(label) : QString();
    }
    if (const Json quality = event.data["quality"]) {
        for (const qsizetype assessed : {from, agentOf(node.parent)}) {
            if (!m_nodes[assessed].visits.isEmpty())
                m_nodes[assessed].visits.last().quality = quality;
        }
    }
    if (m_nodes[to].isTerminal()) {
        beginVisit(to, m_handedOn);
        m_nodes[to].mark = Mark::Done;
    }
}

void AgentTree::countTokens(qsizetype node, const Json &usage)
{
    for (; node >= 0; node = m_nodes[node].parent) {
        if (!m_nodes[node].visits.isEmpty())
            m_nodes[node].visits.last().tokens += usage["input"].integer() + usage["output"].integer();
    }
}

void AgentTree::finishCall(const Json &result)
{
    const auto open = m_openCalls.constFind(result["id"].text());
    if (open == m_openCalls.cend())
        return;
    m_calls[*open].time = result["milliseconds"].integer();
    m_calls[*open].failed = result["failed"].isTrue();
    m_openCalls.erase(open);
}

void AgentTree::stopRunning()
{
    for (Node &node : m_nodes) {
        if (node.mark == Mark::Running)
            endStretch(node, Mark::Stopped);
    }
}

void AgentTree::stopWaiting()
{
    for (Node &node : m_nodes) {
        if (node.mark == Mark::Waiting || node.mark == Mark::Paused)
            node.mark = Mark::Stopped;
    }
}

void AgentTree::reset()
{
    for (Node &node : m_nodes) {
        node.mark = Mark::Idle;
        node.detail.clear();
        node.visits.clear();
    }
    for (Edge &edge : m_edges)
        edge.taken = 0;
    m_calls.clear();
    m_openCalls.clear();
    m_handedOn = {};
}

QString AgentTree::statusLine(const Node &node)
{
    const QString word = wordForMark(node.mark);
    return node.detail.isEmpty() ? word : tr("%1 · %2").arg(word, node.detail);
}

QString AgentTree::figures(const Node &node, qint64 now)
{
    if (node.visits.isEmpty() || node.isTerminal() || node.mark == Mark::Waiting)
        return {};
    qint64 time = node.mark == Mark::Running ? std::max<qint64>(0, now - node.since) : 0;
    qint64 tokens = 0;
    for (const Visit &visit : node.visits) {
        time += visit.time;
        tokens += visit.tokens;
    }
    return figures(time, tokens);
}

QString AgentTree::figures(qint64 time, qint64 tokens)
{
    return tokens > 0 ? tr("%1 · %L2 tokens").arg(GraphWords::duration(time)).arg(tokens) : GraphWords::duration(time);
}

} // namespace podwright::ui
