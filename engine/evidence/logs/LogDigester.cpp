#include "evidence/logs/LogDigester.h"

#include "base/Text.h"
#include "evidence/Complaints.h"
#include "evidence/logs/Stems.h"

namespace podwright::evidence {

namespace {

constexpr size_t maxGroups = 400;
constexpr size_t maxRoutes = 200;
constexpr size_t maxSpellings = 8192;
constexpr size_t maxWords = 48;
constexpr size_t maxSeries = 4;

constexpr qsizetype maxStretches = 32;

QString lineText(std::string_view bytes)
{
    constexpr qsizetype maxLineLength = 2000;
    const QString text = QString::fromUtf8(bytes.data(), qsizetype(bytes.size()));
    const bool isPlain = std::ranges::all_of(bytes, [](char c) { return c >= ' ' && c <= '~'; });
    const QString line = isPlain ? text : printable(text);
    return line.size() > maxLineLength ? shortened(line, maxLineLength) : line;
}

// Its message and error, or else all of it but the time.
QString wordsOfLine(std::string_view line)
{
    const LogEntry entry = parseLogEntry(line);
    if (entry.message.empty() && (entry.error.empty() || !line.starts_with('{')))
        return withoutTime(lineText(line));
    QStringList parts{lineText(entry.message), lineText(entry.error)};
    parts.removeAll(QString());
    return parts.join(": ").replace("\\\"", "\"");
}

bool isOwnRequest(std::string_view line)
{
    return line.find("podwright/") != std::string_view::npos && parseLogEntry(line).isRequest();
}

bool isProbe(const LogEntry &entry, std::string_view line)
{
    static const Stems paths("/healthz>|/health>|/healthy>|/healthcheck>|/ready>|/readyz>|/livez>|/live>|/liveness>"
                             "|/readiness>|/ping>|/metrics>");
    return paths.occurIn(entry.path) || line.find("kube-probe/") != std::string_view::npos;
}

// Without its query, and with `*` for what looks like an id.
void nameRoute(const LogEntry &entry, std::string &name)
{
    name.assign(entry.method).append(entry.method.empty() ? "" : " ");
    std::string_view path = entry.path.substr(0, entry.path.find_first_of("?#;"));
    while (!path.empty() && name.size() < 120) {
        const std::string_view segment = path.substr(0, path.find('/', 1));
        const bool isVersion = segment.starts_with("/v") && segment.size() <= 4;
        const bool isId = segment.size() > 40 || (!isVersion && std::ranges::any_of(segment, isDigit));
        name.append(isId ? "/*" : segment);
        path.remove_prefix(segment.size());
    }
}

bool isOfKind(const LogTemplate &one, const LogTemplate &other)
{
    return one.level == other.level && one.soundsFailing == other.soundsFailing && one.isOurs == other.isOurs
           && one.isRequest == other.isRequest;
}

void countIn(Tally &tally, qint64 milliseconds)
{
    constexpr qsizetype mostSlots = 3600 / tallySeconds;
    ++tally[slotOf(milliseconds / 1000)];
    if (tally.size() > mostSlots)
        tally.erase(tally.begin());
}

} // namespace

QString withoutTime(QString line)
{
    return line.remove(Pattern(R"(^\[?\d{4}[-/]\d\d[-/]\d\d[ T][\d:.,]+(?:Z| ?[+-][\d:]{4,5}| UTC)?\]? )").compiled())
        .trimmed();
}

void Streak::add(qint64 atTime, qint64 atWork)
{
    for (const auto &[axis, at] : {std::pair(&time, atTime), std::pair(&work, atWork)})
        *axis = count == 0 ? Axis{at, at} : Axis{axis->first, at, std::max(axis->longestGap, at - axis->last)};
    ++count;
}

void LogDigester::Sums::add(double value)
{
    if (inLast == 0 && stretches.size() == maxStretches) {
        for (qsizetype i = 0; i < maxStretches / 2; ++i)
            stretches[i] = (stretches[2 * i] + stretches[(2 * i) + 1]) / 2;
        stretches.resize(maxStretches / 2);
        stretchSize *= 2;
    }
    if (inLast == 0)
        stretches.append(0);
    stretches.last() += (value - stretches.last()) / (inLast + 1);
    inLast = (inLast + 1) % stretchSize;
}

LogDigester::LogDigester(const QDateTime &since)
    : m_since(since.isValid() ? since.toMSecsSinceEpoch() : 0)
    , m_records(std::bind_front(&LogDigester::keepLine, this), std::bind_front(&LogDigester::take, this))
{}

void LogDigester::feed(QByteArrayView bytes)
{
    m_digest.bytes += bytes.size();
    m_records.feed({bytes.data(), size_t(bytes.size())});
}

void LogDigester::keepLine(qint64 time, std::string_view line)
{
    if (time != 0 && time < m_since)
        return;
    if (m_digest.lines == 0)
        m_digest.began = Streak::dateOf(time);
    if (m_digest.lines < LogDigest::linesKept)
        m_tail.emplace_back();
    auto &[keptTime, keptLine] = m_tail[size_t(m_digest.lines++ % LogDigest::linesKept)];
    keptTime = time;
    keptLine.assign(line);
}

void LogDigester::countRequest(const LogEntry &entry, const LogRecord &record)
{
    auto found = m_routes.find(m_route);
    if (found == m_routes.end()) {
        // What scanners ask for must not crowd out the routes that matter.
        const size_t room = entry.status >= 500 ? 2 * maxRoutes : entry.status == 404 ? maxRoutes / 2 : maxRoutes;
        found = m_routes.try_emplace(m_routes.size() < room ? m_route : "*").first;
    }
    Route &route = found->second;
    route.facts.served.add(record.time, 0);
    if (entry.status < 400) {
        route.facts.successes.add(record.time, 0);
        return;
    }
    LoggedRoute::Failures &failures = entry.status >= 500 ? route.facts.server : route.facts.client;
    failures.seen.add(record.time, route.facts.successes.count);
    failures.status = entry.status;
    if (entry.status >= 500)
        countIn(route.facts.serverErrors, record.time);
    (entry.status >= 500 ? route.serverLine : route.clientLine).assign(record.lineAt(0));
}

void LogDigester::splitIntoWords(std::string_view text)
{
    size_t hash = 0;
    bool hasDigit = false;
    for (size_t i = 0; i <= text.size() && m_words.size() < maxWords; ++i) {
        if (i < text.size() && isWordByte(text[i])) {
            hash = (hash * 31) + static_cast<unsigned char>(text[i]);
            hasDigit |= isDigit(text[i]);
        } else if (const size_t word = std::exchange(hash, 0); !std::exchange(hasDigit, false) && word != 0) {
            m_words.push_back(word);
        }
    }
}

// The rare and the old go, and failures last.
void LogDigester::makeRoom()
{
    std::ranges::sort(m_groups, std::greater(), [](const Group &group) {
        return std::tuple(group.facts.fails(), group.facts.seen.count > 1, group.order);
    });
    m_groups.resize(maxGroups * 3 / 4);
    m_groupOfWords.clear();
}

LogDigester::Group &LogDigester::groupFor(const LogTemplate &kind, std::string_view telling)
{
    const size_t spelling = qHashMulti(qHashRange(m_words.begin(), m_words.end()), int(kind.level), kind.soundsFailing,
                                       kind.isOurs, kind.isRequest);
    if (const auto known = m_groupOfWords.find(spelling); known != m_groupOfWords.end())
        return m_groups[known->second];
    // Values that are words make each record a new spelling, and judging one is slow.
    const auto fits = [](size_t pattern, size_t word) { return pattern == 0 || pattern == word; };
    for (Group &group : m_groups) {
        if (isOfKind(group.facts, kind) && std::ranges::equal(group.words, m_words, fits)
            && std::ranges::count(group.words, 0) > 0)
            return group;
    }
    LogTemplate judged = kind;
    judged.kind = spelling;
    judged.soundsFailing = kind.soundsFailing && (kind.hasTrace || soundsLikeFailure(lineText(telling)));
    size_t best = m_groups.size();
    size_t mostShared = 0;
    int variants = 0;
    for (size_t i = 0; i < m_groups.size(); ++i) {
        if (m_groups[i].words.size() != m_words.size() || !isOfKind(m_groups[i].facts, judged))
            continue;
        const size_t shared = std::transform_reduce(m_words.begin(), m_words.end(), m_groups[i].words.begin(),
                                                    size_t(0), std::plus(), std::equal_to());
        if (10 * shared < m_words.size() * (kind.isRequest ? 10 : judged.fails() ? 8 : 6))
            continue;
        variants += m_groups[i].words == m_words || std::ranges::count(m_groups[i].words, 0) > 0 ? 4 : 1;
        if (shared >= mostShared)
            std::tie(best, mostShared) = std::pair(i, shared);
    }
    // The one word in which two failures differ may be the host that matters, so it takes several to make it a value.
    if (variants < (judged.fails() ? 4 : 1)) {
        if (m_groups.size() == maxGroups)
            makeRoom();
        best = m_groups.size();
        m_groups.push_back({judged, m_words});
    }
    std::vector<size_t> &words = m_groups[best].words;
    std::ranges::transform(words, m_words, words.begin(), [](size_t a, size_t b) { return a == b ? a : 0; });
    if (m_groupOfWords.size() == maxSpellings)
        m_groupOfWords.clear();
    m_groupOfWords.emplace(spelling, best);
    return m_groups[best];
}

void LogDigester::take(const LogRecord &record, std::string_view next)
{
    const std::string_view head = record.lineAt(0);
    const LogEntry entry = parseLogEntry(head);
    const bool isOwn = entry.isRequest() && isOwnRequest(head);
    const bool followsOwnRequest = m_ownRequestAt && record.time - *m_ownRequestAt < LogRecord::sameMoment;
    m_ownRequestAt = isOwn ? std::optional(record.time) : std::nullopt;
    if ((record.time != 0 && record.time < m_since) || isOwn || (entry.isRequest() && isProbe(entry, head)))
        return;
    LogTemplate kind{.level = entry.level, .hasTrace = record.hasTrace};
    std::string_view telling = record.lineAt(record.telling);
    m_words.clear();
    if (entry.isRequest()) {
        nameRoute(entry, m_route);
        countRequest(entry, record);
    }
    kind.isRequest = entry.isRequest() && entry.error.empty() && !record.hasTrace
                     && (entry.level < Level::Warning || entry.status == 404
                         || !failureWords().occurIn(head.substr(head.find(entry.path))));
    if (kind.isRequest) {
        kind.level = Level::Info;
        m_words = {std::hash<std::string>()(entry.status == 404 ? std::string() : m_route)};
        m_words.push_back(entry.status < 400 ? 1 : 2);
    } else if (record.telling == 0 && !entry.message.empty()) {
        splitIntoWords(entry.message);
        splitIntoWords(entry.error);
        kind.soundsFailing = !entry.error.empty() || failureWords().occurIn(entry.message);
    } else {
        splitIntoWords(telling);
        kind.soundsFailing = record.hasTrace || failureWords().occurIn(telling);
    }
    if (entry.isFailedCall() && kind.level == Level::Unstated)
        kind.level = Level::Error;
    // What went wrong with a request is logged beside it, and on another stream, so on either side.
    kind.isOurs = kind.fails() && (followsOwnRequest || isOwnRequest(next));
    Group &group = groupFor(kind, telling);
    group.facts.hasTrace = record.hasTrace;
    group.facts.seen.add(record.time, m_digest.work);
    if (group.facts.fails())
        countIn(group.facts.failures, record.time);
    group.latest = record;
    group.order = ++m_order;
    m_digest.work += group.facts.fails() || entry.status >= 400 ? 0 : 1;
    for (size_t i = 0; i < std::min(maxSeries, size_t(entry.measures.size())); ++i) {
        const LogEntry::Measure &measure = entry.measures[qsizetype(i)];
        if (i == group.sums.size())
            group.sums.push_back({std::string(measure.name), measure.isDuration});
        if (group.sums[i].isDuration == measure.isDuration)
            group.sums[i].add(measure.value);
    }
}

LogDigest LogDigester::finish()
{
    endRecord();
    return soFar();
}

LogDigest LogDigester::soFar() const
{
    LogDigest digest = m_digest;
    for (size_t i = 0; i < m_tail.size(); ++i) {
        const auto &[time, line] = m_tail[(size_t(m_digest.lines) + i) % m_tail.size()];
        digest.tail.append({Streak::dateOf(time), lineText(line)});
    }
    std::vector<std::reference_wrapper<const Group>> groups(m_groups.begin(), m_groups.end());
    std::ranges::sort(groups, {}, &Group::order);
    for (const Group &group : groups) {
        LogTemplate facts = group.facts;
        const LogRecord &record = group.latest;
        for (size_t start = 0; start < record.text.size(); start += record.lineAt(start).size() + 1)
            facts.record.append({Streak::dateOf(record.time), lineText(record.lineAt(start))});
        QStringList said;
        for (const size_t start : {record.telling, record.hint}) {
            if (start != LogRecord::none) {
                facts.lines << lineText(record.lineAt(start));
                said << shortened(wordsOfLine(record.lineAt(start)));
            }
        }
        facts.said = said.size() > 1 ? QString("%1 (%2)").arg(said[0], said[1]) : said[0];
        for (const Sums &sums : group.sums)
            facts.series.append({capture(lineText(sums.name), R"(([A-Za-z_]{3,}(?: [a-z]{3,})?)[\W\w]{0,4}$)"),
                                 sums.isDuration, sums.stretches});
        digest.templates.append(facts);
    }
    for (const auto &[name, route] : m_routes) {
        LoggedRoute &facts = digest.routes.emplaceBack(route.facts);
        facts.name = lineText(name);
        facts.server.line = lineText(route.serverLine);
        facts.client.line = lineText(route.clientLine);
    }
    return digest;
}

LogDigest digestOf(const QString &log, const QDateTime &since)
{
    LogDigester digester(since);
    digester.feed(log.toUtf8());
    return digester.finish();
}

} // namespace podwright::evidence
