#pragma once

#include <QVarLengthArray>

#include <string_view>

namespace podwright::evidence {

enum class Level { Unstated, Info, Warning, Error, Fatal };

/// What one line of a log says, whether it is JSON, logfmt, klog, an access log or free text. Its views point into
/// the line.
struct LogEntry
{
    struct Measure
    {
        std::string_view name;
        bool isDuration = false; // Then in seconds. Else it is a size, such as that of a queue.
        double value = 0;
    };

    Level level = Level::Unstated;
    std::string_view message; // Of a line that has fields.
    std::string_view error;
    std::string_view method; // These three, of a request that was served, or with a whole address, made.
    std::string_view path;
    int status = 0;
    QVarLengthArray<Measure, 4> measures;

    bool isRequest() const { return status > 0 && path.starts_with('/'); }
    bool isFailedCall() const { return status >= 500 && path.starts_with("http"); }
};

LogEntry parseLogEntry(std::string_view line);

bool isWordByte(char c);

} // namespace podwright::evidence
