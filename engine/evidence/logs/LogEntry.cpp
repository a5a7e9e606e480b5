#include "evidence/logs/LogEntry.h"

#include "evidence/logs/Stems.h"

#include <algorithm>
#include <charconv>
#include <unordered_map>

namespace podwright::evidence {

namespace {

using Text = std::string_view;

enum class Role { Other, Level, Message, Error, Trace, Method, Path, Status };

template<typename Value>
class Glossary
{
public:
    Glossary(std::initializer_list<std::pair<Value, std::vector<Text>>> entries)
    {
        for (const auto &[value, words] : entries) {
            for (const Text word : words)
                m_values.emplace(word, value);
        }
    }

    /// Whatever the case, and by the last part of a dotted name.
    Value operator[](Text word) const
    {
        word.remove_prefix(word.rfind('.') + 1);
        std::array<char, 16> lower{};
        if (word.size() > lower.size())
            return {};
        std::ranges::transform(word, lower.begin(), lowered);
        const auto found = m_values.find(Text(lower.data(), word.size()));
        return found == m_values.end() ? Value() : found->second;
    }

private:
    std::unordered_map<Text, Value> m_values;
};

Level levelNamed(Text word)
{
    // The numbers are those of pino and bunyan.
    static const Glossary<Level> levels{
        {Level::Info,
         {"trace", "debug", "dbg", "info", "inf", "information", "notice", "note", "log", "10", "20", "30"}},
        {Level::Warning, {"warn", "warning", "wrn", "40"}},
        {Level::Error, {"error", "err", "eror", "severe", "50"}},
        {Level::Fatal, {"fatal", "critical", "crit", "panic", "alert", "emerg", "60"}}};
    return levels[word];
}

Role roleOfKey(Text key)
{
    static const Glossary<Role> roles{
        {Role::Level, {"level", "lvl", "severity", "levelname", "loglevel", "log_level", "severitytext", "@l"}},
        {Role::Message, {"msg", "message", "event", "body", "@m", "@mt"}},
        {Role::Error, {"err", "error", "error_message", "errormessage", "cause"}},
        {Role::Trace, {"exception", "exc_info", "exc", "stack", "stacktrace", "stack_trace", "@x"}},
        {Role::Method, {"method", "request_method", "http_method", "requestmethod", "verb"}},
        {Role::Path, {"path", "uri", "url", "route", "endpoint", "request_uri", "requestpath", "request_path"}},
        {Role::Status, {"status", "status_code", "statuscode", "http_status", "response_code", "downstreamstatus"}}};
    return roles[key];
}

bool isMethod(Text word)
{
    static constexpr std::array<Text, 7> methods{"GET", "POST", "PUT", "PATCH", "DELETE", "HEAD", "OPTIONS"};
    return word.front() <= 'Z' && std::ranges::find(methods, word) != methods.end();
}

int statusIn(Text word)
{
    int status = 0;
    if (word.size() == 3 && std::ranges::all_of(word, isDigit))
        std::from_chars(word.data(), word.data() + word.size(), status);
    return status >= 100 && status < 600 ? status : 0;
}

double secondsIn(Text unit)
{
    static const Glossary<double> units{
        {1e-6, {"us", "µs"}}, {1e-3, {"ms", "millis", "milliseconds"}}, {1, {"s", "sec", "secs", "seconds"}}};
    return units[unit];
}

class EntryReader
{
public:
    LogEntry entry;

    void read(Text text, bool isWholeLine)
    {
        int words = 0;
        size_t context = 0; // Where the words that may name the next number begin.
        for (size_t at = 0; at < text.size();) {
            if (!isWordByte(text[at])) {
                ++at;
                continue;
            }
            const Text word = wordAt(text, at);
            const size_t end = at + word.size();
            if (const size_t value = valueAfterKey(text, end); value > 0) {
                context = at = readField(word, text, value);
            } else if (isDigit(word.front())) {
                readNumber(text, at, word, text.substr(context, at - context));
                context = at = end;
            } else {
                if (isWholeLine && entry.level == Level::Unstated && words++ < wordsOfHeader)
                    readLevel(text, at, word, words == 1);
                at = readRequest(text, end, word);
            }
        }
    }

private:
    static constexpr int wordsOfHeader = 5;

    static Text wordAt(Text text, size_t at)
    {
        text.remove_prefix(std::min(at, text.size()));
        return {text.begin(), std::ranges::find_if_not(text, isWordByte)};
    }

    // Zero unless the word is the key in `key=` or `"key": `.
    static size_t valueAfterKey(Text text, size_t end)
    {
        const Text rest = text.substr(end);
        return rest.starts_with('=')      ? end + 1
               : rest.starts_with("\": ") ? end + 3
               : rest.starts_with("\":")  ? end + 2
                                          : 0;
    }

    // Gives the place after the value. The fields of a nested object are read as if they were not nested.
    size_t readField(Text key, Text text, size_t at)
    {
        if (at >= text.size() || text[at] == '{' || text[at] == '[')
            return at;
        const bool isQuoted = text[at] == '"';
        const size_t start = isQuoted ? at + 1 : at;
        size_t end = start;
        while (end < text.size()
               && (isQuoted ? text[end] != '"' : text[end] != ' ' && text[end] != ',' && text[end] != '}'))
            end += text[end] == '\\' ? 2 : 1;
        if (end >= text.size() && isQuoted)
            return text.size();
        const Text value = text.substr(start, end - start);
        if (!value.empty())
            takeField(key, value);
        return end + 1;
    }

    void takeField(Text key, Text value)
    {
        static const Stems nothing("<null>|<nil>|<none>|<false>|<true>");
        const bool saysSomething = value.size() > 5 || (isLetter(value.front()) && !nothing.occurIn(value));
        switch (roleOfKey(key)) {
        case Role::Level:
            entry.level = std::max(entry.level, levelNamed(value));
            break;
        case Role::Message:
            // A second one is that of a nested error.
            (entry.message.empty() && !key.starts_with("err") ? entry.message : entry.error) = value;
            break;
        case Role::Error:
            entry.error = saysSomething ? value : entry.error;
            break;
        case Role::Trace:
            entry.error = saysSomething && entry.error.empty() ? lineOfTrace(value) : entry.error;
            break;
        case Role::Method:
            entry.method = isMethod(value) ? value : entry.method;
            break;
        case Role::Path:
            entry.path = value.starts_with('/') ? value : entry.path;
            break;
        case Role::Status:
            entry.status = statusIn(value);
            break;
        case Role::Other:
            if (isDigit(value.front()))
                readMeasure(key, value, {});
            else if (key == "request")
                readRequest(value, wordAt(value, 0).size(), value.substr(0, std::max<size_t>(1, value.find(' '))));
        }
    }

    // Python names the exception last, and the others first.
    static Text lineOfTrace(Text trace)
    {
        if (trace.ends_with("\\n"))
            trace.remove_suffix(2);
        const size_t last = trace.rfind("\\n");
        return trace.starts_with("Traceback") && last != Text::npos ? trace.substr(last + 2)
                                                                    : trace.substr(0, trace.find("\\n"));
    }

    // “error” in a sentence is no level, and neither is “log”.
    void readLevel(Text text, size_t at, Text word, bool isFirst)
    {
        const bool isShouted = word.back() <= 'Z';
        const bool isBracketed = at > 0 && (text[at - 1] == '[' || text[at - 1] == '<');
        if (const Level level = isShouted || isBracketed || isFirst ? levelNamed(word) : Level::Unstated;
            isShouted || isBracketed || (level < Level::Error && word.size() > 3))
            entry.level = level;
    }

    size_t readRequest(Text text, size_t end, Text word)
    {
        const size_t start = isMethod(word) ? text.find_first_not_of(" \"", end) : Text::npos;
        if (start == Text::npos || (text[start] != '/' && !text.substr(start).starts_with("http")))
            return end;
        entry.method = word;
        entry.path = text.substr(start, text.find_first_of(" \"", start) - start);
        m_statusBefore = start + entry.path.size() + 24; // Room for the protocol, or for a few words.
        return start + entry.path.size();
    }

    void readNumber(Text text, size_t at, Text word, Text context)
    {
        const Text next = wordAt(text, at + word.size() + 1);
        // HAProxy has the status after its timers, and Gin between bars, both before the request.
        const bool isPlaced = at < m_statusBefore || std::exchange(m_followsTimers, false) || context.ends_with(" | ");
        m_followsTimers = std::ranges::count(word, '/') == 4 && next.size() == 3;
        if (entry.status == 0 && isPlaced && statusIn(word) > 0 && secondsIn(next) == 0)
            entry.status = statusIn(word);
        else if (entry.isRequest() && word.size() > 4 && word[word.size() - 4] == '.' && next.empty()
                 && (context.size() <= 2 || context.ends_with("\" ")))
            readMeasure("seconds", word, {}); // nginx's time of a request.
        else if (context.size() > 2)
            readMeasure(context.substr(context.size() - std::min<size_t>(context.size(), 24)), word, next);
    }

    void readMeasure(Text name, Text number, Text nextWord)
    {
        static const Stems durations(
            "duration|latency|elapsed|took|response_time|responsetime|request_time|<rt>|<ms>|seconds>");
        static const Stems sizes("queue|backlog|<lag>|depth|pending|behind|waiting|heap|<rss>|<mem>|memory|size>|in_use"
                                 "|inflight|in_flight|goroutines|threads|connections|unacked|entries|<open");
        static const Stems settings(
            "timeout|retry|interval|backoff|uptime|<ttl|sleep|every|expir|<age>|<max|limit|<next|<id>");
        const Text digits = number.substr(0, number.find_first_not_of("0123456789."));
        const Text suffix = number.substr(digits.size());
        if (entry.measures.size() == entry.measures.capacity() || (!suffix.empty() && !isLetter(suffix.front())))
            return;
        double unit = secondsIn(suffix.empty() ? nextWord : suffix);
        if (unit == 0 && suffix.empty() && durations.occurIn(name)) {
            const double named = secondsIn(name.substr(name.rfind('_') + 1));
            unit = named > 0 ? named : number.find('.') == Text::npos || name.ends_with("Ms") ? 1e-3 : 1;
        }
        if ((unit <= 0 && !sizes.occurIn(name) && !sizes.occurIn(nextWord)) || settings.occurIn(name))
            return;
        bool isNumber = false;
        const double value = QByteArrayView(digits).toDouble(&isNumber); // Apple's from_chars reads only integers.
        if (isNumber)
            entry.measures.append({name, unit > 0, unit > 0 ? value * unit : value});
    }

    size_t m_statusBefore = 0;
    bool m_followsTimers = false;
};

} // namespace

bool isWordByte(char c)
{
    return isLetter(c) || isDigit(c) || c == '_' || c == '.' || c == '-' || c == '/' || c == '@';
}

LogEntry parseLogEntry(std::string_view line)
{
    EntryReader reader;
    const size_t klog = line.size() > 5 && line[5] == ' ' ? Text("IWEF").find(line.front()) : Text::npos;
    if (klog != Text::npos && std::ranges::all_of(line.substr(1, 4), isDigit))
        reader.entry.level = Level(klog + 1);
    reader.read(line, true);
    if (!reader.entry.message.empty())
        reader.read(reader.entry.message, false);
    return reader.entry;
}

} // namespace podwright::evidence
