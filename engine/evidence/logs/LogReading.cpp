#include "evidence/logs/LogReading.h"

#include "base/Text.h"
#include "evidence/programs/Rulebook.h"

namespace podwright::evidence {

namespace {

constexpr qint64 second = 1000;

bool tellsOfSuccess(const LogTemplate &one)
{
    if (one.fails() || one.isRequest)
        return false;
    // Work that got through may only say how many tries it took.
    const bool countsTries =
        one.level == Level::Info
        && matches(one.said,
                   R"((?i)^(?!.*(g[ai]ve|giving) up).*\b(on (attempt|retry|try) \d|after \d+ (attempts|(re)?tries)))");
    return countsTries
           || matches(
               one.said,
               R"((?i)succe(ed|ss)|recover|reconnected|established|\bconnected\b|restored|resumed|elected)"
               R"(|\b(back|is|now) (up|online|ready|available|healthy)\b|ready to accept|(retry|attempt).*\bok\b)");
}

// A success is its outcome if it was never logged before the failure, or if the failure has announced a retry.
bool endsWell(const LogTemplate &failure, const LogDigest &log)
{
    const Streak &failed = failure.seen;
    const bool retries = failure.level < Level::Error && matches(failure.said, R"((?i)\bretry|attempt)");
    return anyOf(log.templates, [&](const LogTemplate &other) {
        const Streak &well = other.seen;
        // The outcome of the latest retry may still be to come.
        const bool follows = retries ? well.time.last >= failed.time.last - failed.patience(failed.time)
                                     : well.work.last >= failed.work.last;
        const bool isOutcome = retries ? 2 * well.count >= failed.count
                                       : well.work.first >= failed.work.first && well.count <= failed.count;
        const bool endsRetries = retries && well.work.last >= failed.work.last && well.work.first >= failed.work.first;
        return follows && (isOutcome || endsRetries) && tellsOfSuccess(other);
    });
}

bool keepsBeatOfProbes(const Streak &seen, const objects::Container &container)
{
    QList<double> rates;
    for (const char *key : {"readinessProbe", "livenessProbe"}) {
        if (container[key] && !container[key]["httpGet"])
            rates << 1.0 / double(second * container[key]["periodSeconds"].integer(10));
    }
    if (rates.size() == 2)
        rates << rates[0] + rates[1];
    return anyOf(rates, [&](double rate) { return std::abs((rate * double(seen.beat(seen.time))) - 1) < 0.3; });
}

} // namespace

Course courseOf(const LogTemplate &failure, const LogDigest &log, const QDateTime &now)
{
    constexpr qint64 slack = 8 * second;
    const Streak &seen = failure.seen;
    const qint64 quiet =
        seen.time.last > 0 ? (log.readAt.isValid() ? log.readAt : now).toMSecsSinceEpoch() - seen.time.last : 0;
    if (endsWell(failure, log))
        return Course::Over;
    const bool hasMovedOn = anyOf(log.templates, [&](const LogTemplate &other) {
        return !other.fails() && other.seen.work.first >= seen.work.last && other.seen.time.first >= seen.time.last
               && seen.work.last - seen.work.first < seen.count;
    });
    const bool hasOutworkedIt = log.work - seen.work.last > seen.patience(seen.work) + 2;
    if (seen.count > 1 && quiet <= seen.patience(seen.time) + (hasMovedOn && hasOutworkedIt ? second : slack))
        return Course::Ongoing;
    return seen.count > 2 && (hasMovedOn || hasOutworkedIt) ? Course::Over : Course::Open;
}

bool hasRecovered(const LoggedRoute &route, const LoggedRoute::Failures &failures)
{
    const Streak &seen = failures.seen;
    return route.successes.count - seen.work.last > seen.patience(seen.work) + 1;
}

bool isNoise(const LogTemplate &failure, const objects::Container &container)
{
    const QString &text = failure.lines.first();
    const bool refusesClient = matches(
        text,
        R"((?i)(role|database) \S+ does not exist|authenticat|access denied for|pg_hba|\bEOF\b|reset by peer|handshake)");
    return failure.isOurs || isRoutineLine(text) || (refusesClient && keepsBeatOfProbes(failure.seen, container));
}

bool isVague(const LogTemplate &failure)
{
    const QString text = QString(failure.said).remove(Pattern(R"(\[[^\]]*\]|\S*\d\S*|\b[A-Z]{4,}\b)").compiled());
    return captureAll(text, R"(\p{L}{2,})").size() < 2
           || matches(
               text,
               R"((?i)^[\W\s]*(\w+ ){0,3}(abort|exit|shutting down|terminat|giving up|failed to (boot|start)|(start|boot)(up)? failed))"
               R"(\w*( \w+){0,3}\W*$)");
}

const LogTemplate *tellingErrorOf(const LogDigest &log)
{
    constexpr qint64 lastMoments = 5 * second;
    constexpr qint64 lastRecords = 12;
    const LogTemplate *latest = nullptr;
    for (const LogTemplate &one : log.templates)
        latest = one.fails() ? &one : latest;
    const LogTemplate *best = nullptr;
    const auto rank = [](const LogTemplate &one) {
        return std::tuple(!isVague(one), one.level != Level::Warning, one.hasTrace || one.level == Level::Fatal,
                          one.level >= Level::Error);
    };
    for (const LogTemplate &one : log.templates) {
        if (!one.fails() || latest->seen.time.last - one.seen.time.last > lastMoments
            || log.work - one.seen.work.last > lastRecords)
            continue;
        // What a program has worked on after did not end it.
        if (!best || rank(one) > rank(*best)
            || (rank(one) == rank(*best) && one.seen.work.last > best->seen.work.last + 2))
            best = &one;
    }
    return best;
}

const LogTemplate *preludeTo(const Streak &trouble, const LogDigest &log)
{
    constexpr qint64 justBefore = 60 * second;
    constexpr qint64 settledIn = 20;
    const LogTemplate *best = nullptr;
    const auto tellsOfChange = [](const LogTemplate &one) {
        return matches(
            one.said,
            R"((?i)reload|SIGHUP|chang|switch|rotat|migrat|updat|appl(y|ied)|[de]\w{1,2}abled|flag|failover)");
    };
    for (const LogTemplate &one : log.templates) {
        const qint64 lead = trouble.time.first - one.seen.time.last;
        if (one.fails() || one.isRequest || one.seen.count > 3 || lead < 0 || lead > justBefore)
            continue;
        // All that a program says as it starts is unusual.
        const auto wasRoutineBefore = [&](const LogTemplate &other) {
            return !other.fails() && other.seen.count >= 5
                   && other.seen.work.first + (tellsOfChange(one) ? 2 : settledIn) <= one.seen.work.last
                   && other.seen.time.first < one.seen.time.last;
        };
        if (anyOf(log.templates, wasRoutineBefore) && (!best || tellsOfChange(one) >= tellsOfChange(*best)))
            best = &one;
    }
    return best;
}

Climb endsOf(const Series &series)
{
    const qsizetype quarter = std::max<qsizetype>(1, series.means.size() / 4);
    const auto mean = [](const QList<double> &values) {
        return std::reduce(values.begin(), values.end()) / double(values.size());
    };
    return {mean(series.means.first(quarter)), mean(series.means.last(quarter))};
}

bool climbs(const Series &series)
{
    const QList<double> &means = series.means;
    if (means.size() < 8)
        return false;
    const auto [from, to] = endsOf(series);
    const qsizetype quarter = means.size() / 4;
    const bool staysUp = std::ranges::min(means.last(quarter)) > std::ranges::max(means.first(quarter))
                         && means.last() >= 0.7 * std::ranges::max(means);
    return staysUp && to >= (std::ranges::is_sorted(means) ? 2 : 3) * from && to >= (series.isDuration ? 0.5 : 100);
}

} // namespace podwright::evidence
