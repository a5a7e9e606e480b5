#include "sources/live/LogStream.h"

namespace podwright::sources {

using namespace std::chrono_literals;

namespace {

constexpr int linesAtStart = 1000;
constexpr int linesInWaiting = 5000;
constexpr size_t longestStreamedLine = 16384;

} // namespace

LogStream::LogStream(kube::Cluster &cluster, const ObjectRef &pod, const QString &container, bool previous)
    : m_cluster(cluster)
    , m_query{pod.ns, pod.name, container, previous, linesAtStart, qsizetype(longestStreamedLine) * linesAtStart}
{}

void LogStream::keepUpWith(const objects::ContainerStatus &status)
{
    const std::scoped_lock lock(m_mutex);
    const Json state = Json::array({status.restarts(), status.json["state"].keys()});
    const bool goesOn = status.isRunning() && !m_query.previous;
    const bool isRefused =
        m_failure && (m_failure->kind == Error::Kind::Forbidden || m_failure->kind == Error::Kind::Unauthorized);
    if (m_isReading || isRefused || Clock::now() < m_nextRead || (state == m_stateRead && !goesOn && !m_failure))
        return;
    kube::LogQuery query = m_query;
    query.follow = goesOn && m_hasCaughtUp;
    if (m_lastTime > 0) {
        query.since = evidence::Streak::dateOf(m_lastTime);
        query.tailLines = linesInWaiting;
        m_repeatsToSkip = m_linesAtLastTime;
    }
    m_stateRead = state;
    m_nextRead = Clock::now() + (m_hasCaughtUp ? 3s : 0s);
    m_isReading = true;
    m_partial.clear();
    // The thread that this replaces has cleared m_isReading, which is the last that it does.
    m_reader = std::jthread([this, query](const std::stop_token &stop) { read(query, stop); });
}

void LogStream::read(const kube::LogQuery &query, const std::stop_token &stop)
{
    const auto sink = [this](QByteArrayView bytes) {
        feed({bytes.data(), size_t(bytes.size())});
        return true;
    };
    const Result<void> ended = m_cluster.logs(query, sink, stop);
    const std::scoped_lock lock(m_mutex);
    if (ended && !query.follow && !m_partial.empty())
        take(m_partial);
    m_failure = ended ? std::nullopt : std::optional(ended.error());
    if (!ended)
        m_nextRead = Clock::now() + 10s;
    m_hasCaughtUp = true;
    m_isReading = false;
}

void LogStream::feed(std::string_view bytes)
{
    const std::scoped_lock lock(m_mutex);
    m_failure.reset();
    while (!bytes.empty()) {
        const size_t end = bytes.find('\n');
        m_partial.append(bytes.substr(0, std::min(end, longestStreamedLine - m_partial.size())));
        if (end == std::string_view::npos)
            return;
        take(m_partial);
        m_partial.clear();
        bytes.remove_prefix(end + 1);
    }
}

void LogStream::take(std::string_view line)
{
    std::string_view text = line;
    const qint64 time = evidence::takeLogTime(text);
    // A read begins at a whole second, and so with lines that have been seen.
    if (m_repeatsToSkip && (time < m_lastTime || (time == m_lastTime && (*m_repeatsToSkip)-- > 0)))
        return;
    m_repeatsToSkip.reset();
    if (time >= m_lastTime)
        m_linesAtLastTime = std::exchange(m_lastTime, time) == time ? m_linesAtLastTime + 1 : 1;
    // A tail may begin in the middle of a traceback, whose lines are no records of their own.
    if (m_fragment && (text.starts_with(' ') || text.starts_with('\t'))) {
        m_fragment->append(line).append("\n");
    } else {
        m_fragment.reset();
        m_digester.feed({line.data(), qsizetype(line.size())});
        m_digester.feed("\n");
    }
    m_hasNewRecords = true;
    m_lastLine = Clock::now();
    m_lines.push_back({time, std::string(text)});
    if (m_lines.size() > linesInWaiting) {
        m_lines.pop_front();
        ++m_skipped;
    }
}

bool LogStream::isReading() const
{
    const std::scoped_lock lock(m_mutex);
    return m_isReading;
}

bool LogStream::hasCaughtUp() const
{
    const std::scoped_lock lock(m_mutex);
    return m_hasCaughtUp;
}

std::optional<Error> LogStream::failure() const
{
    const std::scoped_lock lock(m_mutex);
    return m_failure;
}

std::deque<LogStream::Line> LogStream::takeLines(qint64 &skipped)
{
    const std::scoped_lock lock(m_mutex);
    skipped += std::exchange(m_skipped, 0);
    return std::exchange(m_lines, {});
}

bool LogStream::hasNewRecords() const
{
    const std::scoped_lock lock(m_mutex);
    return m_hasNewRecords;
}

evidence::LogDigest LogStream::digest()
{
    const std::scoped_lock lock(m_mutex);
    if (m_fragment && !m_fragment->empty()) // It is all that there is.
        m_digester.feed(QByteArrayView(*std::exchange(m_fragment, std::nullopt)));
    // Until the log pauses, a traceback may still follow its last line.
    if (!m_isReading || Clock::now() - m_lastLine > 500ms) {
        m_digester.endRecord();
        m_hasNewRecords = false;
    }
    return m_digester.soFar();
}

} // namespace podwright::sources
