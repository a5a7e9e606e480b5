#include "ui/activity/TimelineLog.h"

#include "base/Text.h"
#include "ui/activity/RequestText.h"

#include <QLocale>

namespace podwright::ui {

using strategy::StatusEvent;

namespace {

constexpr qsizetype maxResultLength = 4000;

QString callLine(const QString &tool, const Json &arguments)
{
    QStringList words{tool};
    for (const auto &[name, value] : arguments.members()) {
        if (value.isTrue())
            words.append(name);
        else if (!value.isFalse() && !value.text().isEmpty())
            words.append(value.text());
    }
    return shortened(words.join(u' '));
}

} // namespace

std::optional<qsizetype> TimelineLog::add(const StatusEvent &event)
{
    if (!m_start.isValid())
        m_start = event.time;
    switch (event.type) {
    case StatusEvent::Type::AgentThinking:
        return addThought(event);
    case StatusEvent::Type::ToolResult:
        return addResult(event);
    case StatusEvent::Type::ToolCall:
        addCall(event);
        break;
    case StatusEvent::Type::ModelRequest:
    case StatusEvent::Type::ServiceRequest:
        addRequest(event);
        break;
    case StatusEvent::Type::ModelNote:
    case StatusEvent::Type::ServiceNote:
        append(event, {.kind = Entry::Kind::Warning, .text = tr("Note: %1").arg(event.text)});
        break;
    case StatusEvent::Type::AgentStart:
        m_titles[event.agent] = event.text;
        break;
    case StatusEvent::Type::AgentSkipped:
        m_titles[event.agent] = event.data["title"].text();
        append(event, {.kind = Entry::Kind::Note, .text = tr("Skipped. %1").arg(event.text)});
        break;
    case StatusEvent::Type::HitlRequired:
        append(event, {.kind = Entry::Kind::Gate, .text = tr("Waiting for your decision.")});
        break;
    case StatusEvent::Type::AgentComplete:
        // An error passes up through every agent above the one that met it.
        if (!event.text.isEmpty() && (m_entries.isEmpty() || m_entries.last().text != event.text))
            append(event, {.kind = event.data["outcome"] == "failed" ? Entry::Kind::Problem : Entry::Kind::Note,
                           .text = event.text});
        break;
    default:
        break;
    }
    return {};
}

void TimelineLog::append(const StatusEvent &event, Entry entry)
{
    if (m_entries.isEmpty() || m_entries.last().agent != event.agent) {
        const double seconds = double(m_start.msecsTo(event.time)) / 1000;
        m_entries.append({.kind = Entry::Kind::Heading,
                          .agent = event.agent,
                          .text = m_titles.value(event.agent, event.agent),
                          .time = tr("%1 s").arg(QLocale().toString(seconds, 'f', 1))});
    }
    entry.agent = event.agent;
    m_entries.append(entry);
    m_midThought = false;
}

std::optional<qsizetype> TimelineLog::addThought(const StatusEvent &event)
{
    std::optional<qsizetype> continued;
    if (m_midThought && m_entries.last().agent == event.agent) {
        m_entries.last().text += event.text;
        continued = m_entries.size() - 1;
    } else if (event.text.trimmed().isEmpty()) {
        return {};
    } else {
        append(event, {.text = event.text});
    }
    m_midThought = !event.text.endsWith(u'\n');
    return continued;
}

void TimelineLog::addRequest(const StatusEvent &event)
{
    const auto request = fromJson<llm::SentRequest>(event.data);
    append(event, {.kind = Entry::Kind::Request,
                   .text = request.model,
                   .details = event.type == StatusEvent::Type::ModelRequest ? tokenCounts(request.usage)
                                                                            : shortened(request.url),
                   .failed = !request.failure.isEmpty(),
                   .request = event.data});
}

void TimelineLog::addCall(const StatusEvent &event)
{
    const Json arguments = event.data["arguments"];
    append(event, {.kind = Entry::Kind::Tool,
                   .text = callLine(event.text, arguments),
                   .details = QString::fromUtf8(arguments.dump())});
    m_openCalls[event.data["id"].text()] = m_entries.size() - 1;
}

std::optional<qsizetype> TimelineLog::addResult(const StatusEvent &event)
{
    const QString id = event.data["id"].text();
    if (!m_openCalls.contains(id))
        return {};
    const qsizetype index = m_openCalls.take(id);
    Entry &call = m_entries[index];
    call.failed = event.data["failed"].isTrue();
    call.time = tr("%1 ms").arg(event.data["milliseconds"].integer());
    call.details += u'\n' + event.text.left(maxResultLength);
    if (event.text.size() > maxResultLength)
        call.details += u'…';
    return index;
}

} // namespace podwright::ui
