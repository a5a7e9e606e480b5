#pragma once

#include <QtGlobal>

#include <functional>
#include <string>
#include <vector>

namespace podwright::evidence {

/// One thing that a program logged: a line, with the traceback or the hint that belongs to it.
struct LogRecord
{
    static constexpr size_t none = std::string::npos;

    static constexpr qint64 sameMoment = 100;

    qint64 time = 0;    // In milliseconds; zero when the line has none.
    std::string text;   // Its lines, with line feeds between them.
    size_t telling = 0; // Where the line begins that best says what went wrong,
    size_t hint = none; // and one that adds to it.
    bool hasTrace = false;

    std::string_view lineAt(size_t start) const;
};

/// Takes `2026-01-31T08:17:00.123456789Z ` off the line, and gives it in milliseconds; zero when it has none.
qint64 takeLogTime(std::string_view &line);

/// Cuts a log into records as it arrives. Each line may begin with its time, as the API sends it.
class LogRecords
{
public:
    using LineSink = std::function<void(qint64 time, std::string_view line)>;
    /// `next` is the line that has ended it, if that came at the same moment.
    using RecordSink = std::function<void(const LogRecord &record, std::string_view next)>;

    LogRecords(LineSink onLine, RecordSink onRecord)
        : m_onLine(std::move(onLine))
        , m_onRecord(std::move(onRecord))
    {}

    void feed(std::string_view bytes);
    void finish();

private:
    enum class Part { None, Filler, Frame, PythonOpening, Exception, Cause, Hint };

    void take(std::string_view line);
    bool continuesMessage(std::string_view line, qint64 pause) const;
    Part partOf(std::string_view line, qint64 pause) const;
    void extend(std::string_view line, Part part);

    LineSink m_onLine;
    RecordSink m_onRecord;
    std::string m_partial;
    std::string m_plain;
    LogRecord m_record;
    qint64 m_lastTime = 0;
    int m_lines = 0;
    bool m_hasException = false;
    bool m_awaitsException = false; // Python names it after the frames.
};

} // namespace podwright::evidence
