#include "sources/Logs.h"

#include "evidence/logs/LogDigester.h"

namespace podwright::sources {

using evidence::LogDigest;

namespace {

constexpr int linesAtFirst = 1000;
constexpr qsizetype bytesAtFirst = qsizetype(1) << 20;
constexpr qint64 secondsAtFirst = 3600;

Result<LogDigest> digestEnd(kube::Cluster &cluster, kube::LogQuery read, const QDateTime &fresh,
                            const std::stop_token &stop)
{
    for (bool wasCut = false;; wasCut = true) {
        evidence::LogDigester digester(fresh);
        qsizetype bytes = 0;
        int lines = 0;
        const auto feed = [&](QByteArrayView text) {
            digester.feed(text);
            bytes += text.size();
            lines += int(text.count('\n'));
            return bytes <= read.limitBytes;
        };
        if (const Result<void> whole = cluster.logs(read, feed, stop); !whole)
            return fail(whole.error());
        if (bytes < read.limitBytes || read.tailLines == 1) {
            LogDigest digest = digester.finish();
            digest.hasMore = wasCut || lines >= read.tailLines;
            return digest;
        }
        // The limit has cut off the newest lines, which matter most.
        read.tailLines = std::max(1, std::min(read.tailLines, lines) / 2);
    }
}

} // namespace

Result<LogDigest> readLog(kube::Cluster &cluster, const evidence::Query &query, const std::stop_token &stop)
{
    kube::LogQuery read{query.ns, query.name, query.container, query.previous, linesAtFirst, bytesAtFirst, query.since};
    Result<LogDigest> end = digestEnd(cluster, read, query.since, stop);
    const qint64 factor = qint64(1) << unsigned(std::clamp(query.depth - 1, 0, 2));
    const QDateTime from = std::max(query.since, cluster.now().addSecs(-secondsAtFirst * factor * factor));
    if (!end || !end->hasMore || query.depth == 0 || end->began < from || end->lines == 0)
        return end;
    // The server counts bytes from the oldest line on, so they are turned into lines from the newest.
    const qint64 bytes = 4 * bytesAtFirst * factor;
    read.since = from;
    read.tailLines = int(bytes * end->lines / end->bytes);
    read.limitBytes = 2 * bytes;
    Result<LogDigest> more = digestEnd(cluster, read, query.since, stop);
    if (!more)
        return stop.stop_requested() ? more : end;
    more->hasMore |= more->began < from.addSecs(secondsAtFirst / 10) && !query.since.isValid();
    return more;
}

} // namespace podwright::sources
