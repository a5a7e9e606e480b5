#include "evidence/logs/LogRecords.h"

#include "evidence/logs/LogEntry.h"
#include "evidence/logs/Stems.h"

#include <algorithm>
#include <chrono>

namespace podwright::evidence {

namespace {

constexpr size_t longestLine = 16384;
constexpr int framesKept = 24;
constexpr int linesKeptOfRecord = 48;
constexpr qint64 longestPauseInRecord = 2000;

void copyWithoutColours(std::string_view line, std::string &plain)
{
    plain.clear();
    for (size_t escape = 0; (escape = line.find("\x1b[")) != std::string_view::npos;) {
        plain.append(line.substr(0, escape));
        line.remove_prefix(std::min(line.find_first_not_of("0123456789;", escape + 2), line.size() - 1) + 1);
    }
    plain.append(line);
}

// `java.io.IOException: …`, `TypeError [ERR_CODE]: …`
bool namesException(std::string_view line)
{
    const std::string_view name = line.substr(0, line.find_first_of(": "));
    return name.ends_with("Error") || name.ends_with("Exception");
}

// PostgreSQL and others put these on lines of their own, after the usual header.
size_t findSupplement(std::string_view line, std::initializer_list<std::string_view> labels)
{
    const size_t colon = line.substr(0, 96).find(": ");
    const auto precedes = [&](std::string_view label) { return line.substr(0, colon).ends_with(label); };
    return colon != std::string_view::npos && std::ranges::any_of(labels, precedes) ? colon : std::string_view::npos;
}

} // namespace

// Qt's parser alone would take longer than all the rest.
qint64 takeLogTime(std::string_view &line)
{
    using namespace std::chrono;
    constexpr std::string_view shape = "0000-00-00T00:00:00";
    const auto fits = [](char given, char wanted) { return wanted == '0' ? isDigit(given) : given == wanted; };
    if (!std::ranges::equal(line.substr(0, shape.size()), shape, fits))
        return 0;
    const std::string_view stamp = line.substr(0, line.find(' '));
    const auto number = [&](size_t at, size_t digits) {
        int value = 0;
        for (size_t i = at; i < at + digits; ++i)
            value = (10 * value) + (i < stamp.size() && isDigit(stamp[i]) ? stamp[i] - '0' : 0);
        return value;
    };
    const size_t zone = std::min(stamp.find_first_of("Z+-", shape.size()), stamp.size());
    const minutes offset = hours(number(zone + 1, 2)) + minutes(number(zone + 4, 2));
    const auto time = sys_days(year(number(0, 4)) / number(5, 2) / number(8, 2)) + hours(number(11, 2))
                      + minutes(number(14, 2)) + seconds(number(17, 2)) + milliseconds(zone > 20 ? number(20, 3) : 0)
                      + (stamp.substr(zone).starts_with('-') ? offset : -offset);
    line.remove_prefix(std::min(line.size(), stamp.size() + 1));
    return time.time_since_epoch().count();
}

std::string_view LogRecord::lineAt(size_t start) const
{
    return start == none ? std::string_view() : std::string_view(text).substr(start, text.find('\n', start) - start);
}

void LogRecords::feed(std::string_view bytes)
{
    while (!bytes.empty()) {
        const size_t end = bytes.find('\n');
        const std::string_view piece = bytes.substr(0, std::min(end, longestLine - m_partial.size()));
        if (end == std::string_view::npos) {
            m_partial.append(piece);
            return;
        }
        take(m_partial.empty() ? piece : m_partial.append(piece));
        m_partial.clear();
        bytes.remove_prefix(end + 1);
    }
}

void LogRecords::finish()
{
    feed("\n");
    if (std::exchange(m_lines, 0) > 0)
        m_onRecord(m_record, {});
}

// An exception's message may take several lines before its frames. They come at once, and have no header.
bool LogRecords::continuesMessage(std::string_view line, qint64 pause) const
{
    constexpr int linesOfMessage = 8;
    if (m_record.hasTrace || pause >= LogRecord::sameMoment || m_lines >= linesOfMessage
        || !(m_hasException || namesException(m_record.lineAt(0))))
        return false;
    const LogEntry entry = parseLogEntry(line);
    return entry.level == Level::Unstated && !entry.isRequest() && !isDigit(line.front()) && line.front() != '['
           && !namesException(line);
}

LogRecords::Part LogRecords::partOf(std::string_view line, qint64 pause) const
{
    const std::string_view head = m_record.lineAt(0);
    const auto followsFailure = [&] {
        return !m_record.hasTrace && !m_hasException
               && (failureWords().occurIn(head) || parseLogEntry(head).level >= Level::Warning);
    };
    const std::string_view unindented = line.substr(std::min(line.find_first_not_of(" \t"), line.size()));
    // Python puts a bar before the members of an exception group.
    if (unindented.starts_with("Caused by: ") || unindented.starts_with("[cause]: ")
        || (unindented.starts_with("| ") && namesException(unindented.substr(2))))
        return Part::Cause;
    if (unindented.size() < line.size())
        return unindented.starts_with("at ") || unindented.starts_with("File \"") || m_record.hasTrace ? Part::Frame
               : followsFailure() || m_hasException                                                    ? Part::Filler
                                                                                                       : Part::None;
    if (m_awaitsException)
        return Part::Exception;
    if (line.starts_with("Traceback (most"))
        return followsFailure() || m_record.text.ends_with("exception:") || m_record.text.ends_with("occurred:")
                   ? Part::PythonOpening
                   : Part::None;
    if (findSupplement(line, {"HINT", "DETAIL", "Hint", "hint"}) != std::string_view::npos)
        return Part::Hint;
    if (findSupplement(line, {"STATEMENT", "CONTEXT", "LINE 1"}) != std::string_view::npos)
        return Part::Filler;
    if (line.starts_with("goroutine ") && line.ends_with("]:"))
        return Part::Frame;
    const bool isGoCall = line.ends_with(')') && line.find(' ') > line.find('(');
    if (m_record.hasTrace
        && (isGoCall || line == "}" || line.starts_with("created by ") || line.starts_with("During handling of")
            || line.starts_with("The above exception") || line.starts_with("Node.js v")))
        return Part::Frame;
    if (continuesMessage(line, pause))
        return Part::Filler;
    return namesException(line) && !namesException(head) && followsFailure() ? Part::Exception : Part::None;
}

void LogRecords::extend(std::string_view line, Part part)
{
    m_awaitsException = part == Part::PythonOpening || (m_awaitsException && part != Part::Exception);
    m_record.hasTrace |= part == Part::Frame || part == Part::PythonOpening;
    if (m_lines >= (part < Part::Exception ? framesKept : linesKeptOfRecord) && !line.ends_with(':'))
        return;
    if (m_lines >= 2 * linesKeptOfRecord)
        return;
    ++m_lines;
    const size_t start = m_record.text.size() + 1;
    m_record.text.append(1, '\n').append(line);
    // The root of a chain is Java's last cause, and Python's first exception. An indented opening is source code.
    const bool opensWithWords = !m_record.text.starts_with("Traceback") && !m_record.text.starts_with(' ');
    if (part == Part::Cause) {
        if ((m_record.hint == LogRecord::none || m_record.hint == 0) && (opensWithWords || m_record.telling > 0))
            m_record.hint = m_record.telling;
        m_record.telling = start;
    } else if (part == Part::Exception && !std::exchange(m_hasException, true)) {
        m_record.hint = opensWithWords ? 0 : LogRecord::none;
        m_record.telling = start;
    } else if (part >= Part::Exception) {
        m_record.hint = start;
    }
}

void LogRecords::take(std::string_view line)
{
    const qint64 time = takeLogTime(line);
    if (line.ends_with('\r'))
        line.remove_suffix(1);
    if (line.find('\x1b') != std::string_view::npos) {
        copyWithoutColours(line, m_plain);
        line = m_plain;
    }
    // The kubelet answers so, with a success, when the container is gone.
    if (line.empty() || line.starts_with("unable to retrieve container logs"))
        return;
    m_onLine(time, line);
    const qint64 pause = time - std::exchange(m_lastTime, time);
    const bool isPrompt = m_lines > 0 && pause <= longestPauseInRecord;
    if (const Part part = isPrompt && !line.starts_with("{\"") ? partOf(line, pause) : Part::None; part != Part::None) {
        extend(line, part);
        return;
    }
    if (m_lines > 0)
        m_onRecord(m_record, pause < LogRecord::sameMoment ? line : std::string_view());
    m_record.time = time;
    m_record.text.assign(line);
    m_record.telling = 0;
    m_record.hint = LogRecord::none;
    m_record.hasTrace = m_awaitsException = line.starts_with("Traceback (most");
    m_hasException = false;
    m_lines = 1;
}

} // namespace podwright::evidence
