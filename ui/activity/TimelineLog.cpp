#include "ui/activity/TimelineLog.h"
#include "ui/activity/GraphWords.h"

namespace podwright::ui {

namespace {

constexpr qsizetype maxThoughtLength = 1000;
constexpr qsizetype maxResultLength = 4000;

QString clippedEntry(const QString &text)
{
    return text.size() > maxResultLength ? text.left(maxResultLength) + u'…' : text;
}

/// How much of an overlong text makes an entry: up to the end of a line, or else of a sentence, or else of a word.
qsizetype thoughtLength(QStringView text)
{
    const QStringView head = text.first(maxThoughtLength);
    for (const QStringView mark : {QStringView(u"\n"), QStringView(u". "), QStringView(u" ")}) {
        if (const qsizetype found = head.lastIndexOf(mark); found >= maxThoughtLength / 4)
            return found + mark.size();
    }
    return maxThoughtLength - (head.last().isHighSurrogate() ? 1 : 0);
}

} // namespace

bool TimelineLog::add(const StatusEvent &event)
{
    using Type = StatusEvent::Type;
    if (!m_start)
        m_start = event.time.toMSecsSinceEpoch();
    switch (event.type) {
    case Type::AgentThinking:
        return addThought(event);
    case Type::ToolResult:
        return addResult(event);
    case Type::AgentComplete:
        return addEnd(event);
    case Type::AgentStart:
        return stopCalls(); // Agents start between calls, so these are of a process that has died.
    case Type::NodeEntered:
        m_section.reset();
        return false;
    case Type::ToolCall:
        append(event, {Entry::Kind::Tool, event.text, {}, event.data["arguments"], Entry::State::Running});
        m_openCalls[event.data["id"].text()] = m_entries.size() - 1;
        break;
    case Type::ModelRequest:
    case Type::ServiceRequest:
        append(event, {.kind = Entry::Kind::Request,
                       .details = event.type == Type::ServiceRequest ? event.data["url"].text() : QString(),
                       .data = event.data,
                       .state = event.data["failure"].text().isEmpty() ? Entry::State::Done : Entry::State::Failed});
        break;
    case Type::ModelNote:
    case Type::ServiceNote:
        addNote(event, Entry::Kind::Warning, tr("Note: %1").arg(event.text));
        break;
    case Type::AgentSkipped:
        addNote(event, Entry::Kind::Note, tr("Skipped. %1").arg(event.text));
        break;
    case Type::HitlRequired:
        stopWaiting(tr("No decision was taken."));
        addNote(event, Entry::Kind::Gate, tr("Waiting for your decision."));
        m_waiting = m_entries.size() - 1;
        break;
    case Type::EdgeTaken:
        if (!m_waiting || m_agents.placeOf(event) != m_entries[*m_waiting].node)
            return false;
        return stopWaiting(event.data["label"].text().isEmpty()
                               ? tr("You answered.")
                               : tr("Your decision: %1.").arg(GraphWords::edgeLabel(event.data["label"].text())));
    default:
        return false;
    }
    return true;
}

bool TimelineLog::stopCalls()
{
    for (const qsizetype index : std::as_const(m_openCalls))
        m_entries[index].state = Entry::State::Cut;
    return !std::exchange(m_openCalls, {}).isEmpty();
}

bool TimelineLog::stopWaiting(const QString &outcome)
{
    if (!m_waiting)
        return false;
    Entry &entry = m_entries[*std::exchange(m_waiting, std::nullopt)];
    entry.kind = Entry::Kind::Note;
    entry.text = outcome;
    return true;
}

void TimelineLog::append(const StatusEvent &event, Entry entry)
{
    entry.time = event.time.toMSecsSinceEpoch();
    if (m_section != std::pair(event.agent, event.node)) {
        m_section = {event.agent, event.node};
        m_entries.append({.kind = Entry::Kind::Heading,
                          .text = event.agent,
                          .duration = std::max<qint64>(0, entry.time - m_start.value_or(0)),
                          .time = entry.time,
                          .node = m_agents.placeOf(event)});
    }
    entry.node = m_entries.last().node;
    m_entries.append(std::move(entry));
}

void TimelineLog::addNote(const StatusEvent &event, Entry::Kind kind, const QString &text)
{
    append(event, {kind, clippedEntry(text)});
}

bool TimelineLog::addThought(const StatusEvent &event)
{
    const bool continues = m_section && m_section->first == event.agent && m_section->second == event.node
                           && m_entries.last().kind == Entry::Kind::Thought;
    if (!continues && QStringView(event.text).trimmed().isEmpty())
        return false;
    if (!continues)
        append(event, {});
    m_entries.last().text += event.text;
    if (m_entries.last().text.size() <= maxThoughtLength)
        return true;
    const QString whole = m_entries.takeLast().text;
    for (QStringView rest = whole; !rest.isEmpty();) {
        const qsizetype length = rest.size() > maxThoughtLength ? thoughtLength(rest) : rest.size();
        append(event, {.text = rest.first(length).toString()});
        rest = rest.sliced(length);
    }
    return true;
}

bool TimelineLog::addResult(const StatusEvent &event)
{
    const QString id = event.data["id"].text();
    if (!m_openCalls.contains(id))
        return false;
    Entry &call = m_entries[m_openCalls.take(id)];
    call.state = event.data["failed"].isTrue() ? Entry::State::Failed : Entry::State::Done;
    call.duration = event.data["milliseconds"].integer();
    call.details = clippedEntry(event.text);
    return true;
}

bool TimelineLog::addEnd(const StatusEvent &event)
{
    // An error passes up through every agent above the one that met it.
    if (event.text.isEmpty() || (!m_entries.isEmpty() && m_entries.last().text == clippedEntry(event.text)))
        return false;
    // It is shown under the step that met it.
    StatusEvent placed = event;
    if (m_section && m_section->first == event.agent)
        placed.node = m_section->second;
    addNote(placed, event.data["outcome"] == "failed" ? Entry::Kind::Problem : Entry::Kind::Note, event.text);
    return true;
}

} // namespace podwright::ui
