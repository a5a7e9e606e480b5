#include "sources/live/SuspectLogs.h"

#include "base/Parallel.h"
#include "diagnosis/overview/Rows.h"
#include "diagnosis/overview/Trends.h"
#include "evidence/logs/LogReading.h"
#include "objects/Workload.h"
#include "podwright/Text.h"

#include <QDeadlineTimer>
#include <QRandomGenerator>

namespace podwright::sources {

namespace {

constexpr int quietStartSeconds = 15; // Most pods are ready by then, so a sound rollout costs no log.
constexpr int startUpSeconds = 90;
constexpr int restartSuspicionSeconds = 3600;
constexpr int errorRateSeconds = 300;
constexpr int failedLogRetrySeconds = 300;
constexpr qsizetype mostSamplesKept = 100;

objects::Pod podOfLog(const evidence::Query &read, const evidence::Snapshot &snapshot)
{
    return snapshot.find({"Pod", read.ns, read.name});
}

QString podVersionOf(const objects::Pod &pod)
{
    return pod.uid() + u'/' + pod.metadata()["resourceVersion"].text();
}

bool isSuspect(const evidence::Query &read, const objects::Pod &pod, const QDateTime &now)
{
    const objects::ContainerStatus status = pod.statusOf(read.container);
    const QDateTime started = status.runningSince();
    if (!started.isValid())
        return true;
    if (status.restarts() > 0)
        return !pod.isReady() || started.secsTo(now) < restartSuspicionSeconds;
    return !pod.isReady() && started.secsTo(now) >= quietStartSeconds;
}

bool mayShowTrouble(const evidence::LogDigest &log)
{
    const auto fails = [](const evidence::LoggedRoute &route) {
        return route.server.seen.count + route.client.seen.count > 2;
    };
    return anyOf(log.routes, fails) || anyOf(log.templates, [](const evidence::LogTemplate &record) {
               return (record.fails() && record.seen.count > 1) || anyOf(record.series, evidence::climbs);
           });
}

} // namespace

bool SuspectLogs::sample(const evidence::Snapshot &snapshot, const QString &ns, qsizetype count,
                         const std::stop_token &stop)
{
    QList<objects::Workload> workloads;
    for (const QString &home : snapshot.namespacesOf("Pod"))
        workloads += ns.isEmpty() || home == ns ? snapshot.workloads(home) : QList<objects::Workload>();
    std::ranges::stable_sort(workloads, {},
                             [this](const objects::Workload &one) { return m_sampledInRound.value(one.ref()); });
    QList<Query> due = m_samples.keys();
    std::ranges::stable_sort(due, {}, [this](const Query &read) { return m_samples.value(read).readAt; });
    due = due.mid(0, count / 2);
    ++m_rounds;
    for (const objects::Workload &workload : workloads) {
        const QList<objects::Pod> ready = filtered(workload.pods, &objects::Pod::isReady).mid(0, 5);
        if (ready.isEmpty() || due.size() >= count)
            continue;
        // Each replica and container has its turn, and no beat of the rounds keeps one out.
        const objects::Pod &pod = ready[QRandomGenerator::global()->bounded(ready.size())];
        const Json containers = pod.spec()["containers"];
        appendNew(due,
                  Query::log(pod.ref(),
                             containers.at(QRandomGenerator::global()->bounded(containers.size()))["name"].text()));
        m_sampledInRound.insert(workload.ref(), m_rounds);
    }
    std::vector<evidence::LogDigest> logs(size_t(due.size()));
    inParallel(due.size(), [&](qsizetype i) {
        Query read = due.at(i);
        read.depth = 0;
        if (const Result<Answer> answer = ask(m_cluster, read, stop)) {
            logs[size_t(i)] = answer->log;
            logs[size_t(i)].readAt = m_cluster.now();
        }
    });
    bool matters = false;
    for (qsizetype i = 0; i < due.size(); ++i) {
        matters |= m_samples.remove(due[i]) || mayShowTrouble(logs[size_t(i)]);
        if (mayShowTrouble(logs[size_t(i)]))
            m_samples.insert(due[i], logs[size_t(i)]);
        const auto ownsLog = [&](const objects::Workload &one) {
            return one.ns() == due[i].ns
                   && anyOf(one.pods, [&](const objects::Pod &pod) { return pod.name() == due[i].name; });
        };
        const evidence::LogDigest &log = logs[size_t(i)];
        if (const auto owner = std::ranges::find_if(workloads, ownsLog);
            owner != workloads.end() && log.readAt.isValid()) {
            const double rate = diagnosis::errorsPerMinute(log, owner->container(due[i].container), log.readAt);
            m_errorRates[owner->ref()].insert(due[i].container, {due[i], rate, log.readAt});
        }
    }
    while (m_samples.size() > mostSamplesKept)
        m_samples.erase(std::ranges::min_element(m_samples, {}, &evidence::LogDigest::readAt));
    return matters;
}

void SuspectLogs::estimateErrors(QList<WorkloadRow> &rows) const
{
    const QDateTime oldest = m_cluster.now().addSecs(-errorRateSeconds);
    for (WorkloadRow &row : rows) {
        row.errorsPerMinute.reset();
        for (const ErrorRate &rate : row.ready > 0 ? m_errorRates.value(row.ref) : QHash<QString, ErrorRate>()) {
            if (rate.readAt >= oldest)
                row.errorsPerMinute = row.errorsPerMinute.value_or(0) + std::ceil(rate.perMinute * row.ready);
        }
    }
    diagnosis::sortWorstFirst(rows);
}

void SuspectLogs::allow(qsizetype reads)
{
    m_allowance = reads;
    m_hasBacklog = false;
}

void SuspectLogs::copy(const Query &read, evidence::Snapshot &snapshot) const
{
    const Result<Answer> answer = m_entries.value(read).answer;
    snapshot.add(read, answer ? answer : fail(answer.error().kind, m_redactor.text(answer.error().message)));
}

bool SuspectLogs::copyIfCurrent(const Query &read, evidence::Snapshot &snapshot) const
{
    const objects::Pod pod = podOfLog(read, snapshot);
    if (!pod || !isSuspect(read, pod, snapshot.now)) {
        snapshot.add(read, Answer{.log = m_samples.value(read)});
        return true;
    }
    const Entry entry = m_entries.value(read);
    if (entry.podVersion != podVersionOf(pod) || (entry.expires.isValid() && entry.expires <= snapshot.now))
        return false;
    copy(read, snapshot);
    return true;
}

void SuspectLogs::copyCurrent(evidence::Snapshot &snapshot) const
{
    for (const Query &read : m_entries.keys() + m_samples.keys()) {
        if (podOfLog(read, snapshot))
            copyIfCurrent(read, snapshot);
    }
}

SuspectLogs::Entry SuspectLogs::fetch(const Query &read, const evidence::Snapshot &snapshot,
                                      const std::stop_token &stop) const
{
    const objects::Pod pod = podOfLog(read, snapshot);
    Entry entry{.podVersion = podVersionOf(pod), .readAt = snapshot.now, .answer = ask(m_cluster, read, stop)};
    // A container that is still starting may say why it hangs only later, with no change to its pod.
    const QDateTime settled = pod.statusOf(read.container).runningSince().addSecs(startUpSeconds);
    if (!entry.answer)
        entry.expires = snapshot.now.addSecs(failedLogRetrySeconds);
    else if (!read.previous && !pod.isReady() && settled > snapshot.now)
        entry.expires = settled;
    return entry;
}

void SuspectLogs::supply(const QList<Query> &wanted, evidence::Snapshot &snapshot, const std::stop_token &stop)
{
    QList<Query> due;
    for (const Query &read : wanted) {
        m_entries[read]; // So that the next snapshot has it from the start.
        if (!copyIfCurrent(read, snapshot))
            due.append(read);
    }
    if (due.isEmpty())
        return;
    std::ranges::stable_sort(due, {}, [this](const Query &read) { return m_entries.value(read).readAt; });
    std::vector<std::optional<Entry>> fetched(size_t(std::min(due.size(), m_allowance)));
    m_allowance -= qsizetype(fetched.size());
    // The logs of a dead node each take their whole time limit, while the list waits.
    const QDeadlineTimer patience(std::chrono::seconds(3));
    inParallel(qsizetype(fetched.size()), [&](qsizetype i) {
        if (!patience.hasExpired())
            fetched[size_t(i)] = fetch(due.at(i), snapshot, stop);
    });
    fetched.resize(size_t(due.size()));
    for (qsizetype i = 0; i < due.size(); ++i) {
        if (const std::optional<Entry> &entry = fetched[size_t(i)]) {
            m_entries.insert(due[i], *entry);
            m_refused = m_refused || (!entry->answer && entry->answer.error().kind == Error::Kind::Unauthorized);
        } else {
            m_hasBacklog = true;
        }
        copy(due[i], snapshot);
    }
}

void SuspectLogs::prune(const evidence::Snapshot &snapshot)
{
    m_samples.removeIf(
        [&](QHash<Query, evidence::LogDigest>::iterator kept) { return !podOfLog(kept.key(), snapshot); });
    m_sampledInRound.removeIf([&](QHash<ObjectRef, int>::iterator turn) { return !snapshot.find(turn.key()); });
    for (QHash<QString, ErrorRate> &rates : m_errorRates)
        rates.removeIf([&](QHash<QString, ErrorRate>::iterator rate) { return !podOfLog(rate->read, snapshot); });
    m_errorRates.removeIf([](QHash<ObjectRef, QHash<QString, ErrorRate>>::iterator rates) { return rates->isEmpty(); });
    m_entries.removeIf([&](QHash<Query, Entry>::iterator entry) { return !podOfLog(entry.key(), snapshot); });
}

} // namespace podwright::sources
