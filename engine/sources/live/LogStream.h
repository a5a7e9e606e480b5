#pragma once

#include "evidence/logs/LogDigester.h"
#include "kube/Cluster.h"
#include "objects/Views.h"

#include <deque>
#include <mutex>
#include <thread>

namespace podwright::sources {

/// The log of one container, read on a thread of its own. Each read goes on where the last has ended. Nothing that it
/// gives is redacted.
class LogStream
{
public:
    struct Line
    {
        qint64 time = 0; // In milliseconds.
        std::string text;
    };

    LogStream(kube::Cluster &cluster, const ObjectRef &pod, const QString &container, bool previous);
    ~LogStream() = default;
    Q_DISABLE_COPY_MOVE(LogStream)

    const QString &pod() const { return m_query.pod; }
    const QString &container() const { return m_query.container; }

    /// Begins a read, if the container may have said more and none is in hand.
    void keepUpWith(const objects::ContainerStatus &status);
    bool isReading() const;
    /// Whether the end of the log, as it was at first, has been read.
    bool hasCaughtUp() const;
    std::optional<Error> failure() const;

    /// Those that have come since the last call. `skipped` counts up the ones for which there was no room.
    std::deque<Line> takeLines(qint64 &skipped);
    /// Whether digest() would give something new.
    bool hasNewRecords() const;
    evidence::LogDigest digest();

private:
    using Clock = std::chrono::steady_clock;

    void read(const kube::LogQuery &query, const std::stop_token &stop);
    void feed(std::string_view bytes);
    void take(std::string_view line);

    kube::Cluster &m_cluster;
    const kube::LogQuery m_query;
    Json m_stateRead; // Of the container, when the last read began.

    mutable std::mutex m_mutex; // Guards the rest.
    Clock::time_point m_nextRead;
    Clock::time_point m_lastLine;
    bool m_isReading = false;
    bool m_hasCaughtUp = false;
    std::optional<std::string> m_fragment = ""; // The indented lines at the start, until another line comes.
    bool m_hasNewRecords = false;
    std::optional<Error> m_failure;
    std::string m_partial;
    qint64 m_lastTime = 0;
    int m_linesAtLastTime = 0;
    std::optional<int> m_repeatsToSkip; // Set until a read has passed what the one before has had.
    std::deque<Line> m_lines;
    qint64 m_skipped = 0;
    evidence::LogDigester m_digester;
    std::jthread m_reader;
};

} // namespace podwright::sources
