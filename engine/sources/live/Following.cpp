#include "sources/live/Following.h"

#include "base/Sleep.h"
#include "diagnosis/overview/Details.h"
#include "evidence/logs/Stems.h"
#include "sources/live/LiveScene.h"
#include "sources/live/LogGroups.h"
#include "sources/live/LogStream.h"

namespace podwright::sources {

using namespace std::chrono_literals;

namespace {

constexpr qsizetype mostStreamsAtOnce = 20;
constexpr qsizetype mostStreamsKept = 40;
constexpr qsizetype longestShownLine = 4000;

bool tellsOfError(std::string_view line)
{
    const evidence::LogEntry entry = evidence::parseLogEntry(line);
    if (entry.status >= 500 || entry.level >= evidence::Level::Error)
        return true;
    return entry.level != evidence::Level::Info && !entry.isRequest() && evidence::failureWords().occurIn(line);
}

// Together, as a secret may take several lines.
QList<LogRow> redactedRows(const LogStream &stream, const std::deque<LogStream::Line> &lines, const Redactor &redactor)
{
    QStringList texts;
    for (const LogStream::Line &line : lines)
        texts << QString::fromStdString(line.text);
    QList<LogRow> rows;
    for (const QString &text : lines.empty() ? QStringList() : redactor.text(texts.join(u'\n')).split(u'\n')) {
        const qint64 time = lines[std::min(size_t(rows.size()), lines.size() - 1)].time;
        rows.append({evidence::Streak::dateOf(time), stream.pod(), stream.container(),
                     text.size() > longestShownLine ? text.left(longestShownLine) + u'…' : text,
                     tellsOfError(text.toStdString())});
    }
    return rows;
}

class LogFollower
{
public:
    LogFollower(kube::Cluster &cluster, Redactor &redactor, const LogOrder &order, const MonitorTiming &timing)
        : m_cluster(cluster)
        , m_redactor(redactor)
        , m_order(order)
        , m_scene(cluster, redactor, order.object, timing)
    {}

    Result<void> run(const std::function<void(const LogNews &)> &sink, const std::stop_token &stop)
    {
        const Clock::time_point patience = Clock::now() + 3s;
        std::optional<LogNews> last;
        Clock::time_point nextLook;
        Clock::time_point nextGrouping;
        do {
            if (Clock::now() >= nextLook && (nextLook == Clock::time_point() || m_scene.awaitChange({}, stop))) {
                if (Result<void> found = findContainers(stop); !found)
                    return found;
                nextLook = Clock::now() + 1s;
            }
            keepUp();
            // The first lines of all replicas are to come in one order.
            if (!last && Clock::now() < patience
                && !allOf(m_streams, [](const auto &one) { return one.second->hasCaughtUp(); }))
                continue;
            // Before the lines, so that no group tells of a line that has not been handed over.
            std::optional<QList<LogGroup>> grouped;
            if (!last || (Clock::now() >= nextGrouping && anyOf(m_streams, [](const auto &one) {
                              return one.second->hasNewRecords();
                          }))) {
                grouped = groups();
                nextGrouping = Clock::now() + 1s;
            }
            LogNews news = gather();
            news.groups = std::move(grouped);
            if (!last || news.groups || !news.lines.isEmpty() || news.notes != last->notes || news.pods != last->pods)
                sink(news);
            last = {.pods = news.pods, .notes = news.notes};
        } while (sleepFor(last ? 100ms : 10ms, stop));
        return cancelled();
    }

private:
    using Clock = Mirror::Clock;
    struct Logger
    {
        objects::Pod pod;
        objects::ContainerStatus status;

        QString key() const { return pod.name() + u'/' + pod.uid() + u'/' + status.name(); }
    };

    Result<void> findContainers(const std::stop_token &stop)
    {
        const auto look = [this](const evidence::Scene &scene) {
            const QList<objects::Pod> pods = diagnosis::podsBehind(scene, m_order.object);
            m_allPods = int(pods.size());
            m_loggers.clear();
            for (const objects::Pod &pod : pods) {
                for (const objects::ContainerStatus &status : pod.mainStatuses() + pod.initStatuses()) {
                    if ((m_order.container.isEmpty() || status.name() == m_order.container)
                        && (m_order.previous ? status.restarts() > 0 : status.hasRun()))
                        m_loggers.append({pod, status});
                }
            }
            m_loggers = m_loggers.mid(0, mostStreamsAtOnce);
        };
        return m_scene.settle(look, stop).map([this] { dropStreams(); });
    }

    // What a pod has said stays in the groups for a while after it has gone.
    void dropStreams()
    {
        const QStringList wanted = mapped(m_loggers, &Logger::key);
        const qsizetype excess = m_streams.size() + wanted.size() - mostStreamsKept;
        qsizetype dropped = 0;
        m_streams.removeIf([&](const auto &one) { return !wanted.contains(one.first) && dropped++ < excess; });
    }

    void keepUp()
    {
        for (const Logger &logger : std::as_const(m_loggers)) {
            auto stream = std::ranges::find(m_streams, logger.key(), &Stream::first);
            if (stream == m_streams.end()) {
                stream = m_streams.insert(
                    stream, {logger.key(), std::make_shared<LogStream>(m_cluster, logger.pod.ref(),
                                                                       logger.status.name(), m_order.previous)});
            }
            stream->second->keepUpWith(logger.status);
        }
    }

    LogNews gather()
    {
        LogNews news{.allPods = m_allPods};
        const QStringList wanted = mapped(m_loggers, &Logger::key);
        QSet<QString> pods;
        for (const auto &[key, stream] : std::as_const(m_streams)) {
            news.lines += redactedRows(*stream, stream->takeLines(news.skipped), m_redactor);
            const std::optional<Error> failure = stream->failure();
            if (wanted.contains(key) && !failure)
                pods << stream->pod();
            else if (wanted.contains(key) && news.notes.isEmpty())
                news.notes
                    << Tr::tr("The log of %1 cannot be read. %2").arg(stream->pod(), m_redactor.text(failure->message));
        }
        std::ranges::stable_sort(news.lines, {}, &LogRow::time);
        news.pods = int(pods.size());
        if (const std::optional<Message> outage = m_scene.outage())
            news.notes << *outage;
        if (m_loggers.isEmpty())
            news.notes << whyThereIsNoLog();
        return news;
    }

    Message whyThereIsNoLog() const
    {
        if (m_allPods > 0)
            return m_order.previous ? Tr::tr("No container has restarted, so there is no previous log.")
                                    : Tr::tr("No container has run yet. The events may say why.");
        return m_scene.unread().isEmpty()
                   ? Tr::tr("It has no pods, and so no log.")
                   : Tr::tr("No pod was found, but these could not be read: %1.").arg(m_scene.unread().join(", "));
    }

    QList<LogGroup> groups() const
    {
        const auto digest = [](const Stream &one) { return std::pair(one.second->pod(), one.second->digest()); };
        return groupsOf(mapped(m_streams, digest), m_redactor);
    }

    using Stream = std::pair<QString, std::shared_ptr<LogStream>>;

    kube::Cluster &m_cluster;
    Redactor &m_redactor;
    const LogOrder m_order;
    LiveScene m_scene;
    QList<Logger> m_loggers;
    int m_allPods = 0;
    QList<Stream> m_streams; // Oldest first.
};

} // namespace

Result<void> followObject(kube::Cluster &cluster, Redactor &redactor, const ObjectRef &object,
                          const std::function<void(const ObjectDetails &)> &sink, const std::stop_token &stop,
                          const MonitorTiming &timing)
{
    LiveScene live(cluster, redactor, object, timing);
    std::optional<ObjectDetails> last;
    do {
        ObjectDetails details;
        const auto look = [&](const evidence::Scene &scene) {
            details = diagnosis::detailsOf(scene, object, redactor);
        };
        if (Result<void> settled = live.settle(look, stop); !settled)
            return settled;
        details.unread = live.unread();
        details.outage = live.outage();
        if (std::exchange(last, details) != details)
            sink(details);
        if (!timing.live)
            return {};
        // A pod that hangs is called so with time alone.
        live.awaitChange(Mirror::Clock::now() + timing.sample, stop);
    } while (sleepFor(timing.rest, stop));
    return cancelled();
}

Result<void> followLogs(kube::Cluster &cluster, Redactor &redactor, const LogOrder &order,
                        const std::function<void(const LogNews &)> &sink, const std::stop_token &stop,
                        const MonitorTiming &timing)
{
    return LogFollower(cluster, redactor, order, timing).run(sink, stop);
}

} // namespace podwright::sources
