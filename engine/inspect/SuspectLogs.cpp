#include "inspect/SuspectLogs.h"

#include "base/Lists.h"
#include "base/Parallel.h"
#include "diagnosis/model/Workload.h"

#include <QDeadlineTimer>

namespace podwright::inspect {

namespace {

constexpr int quietStartSeconds = 15; // Most pods are ready by then, so a sound rollout costs no log.
constexpr int startUpSeconds = 90;
constexpr int restartSuspicionSeconds = 3600;
constexpr int failedLogRetrySeconds = 300;

kube::Object podOfLog(const diagnosis::Read &read, const diagnosis::Snapshot &snapshot)
{
    return snapshot.find({"Pod", read.ns, read.name});
}

Json statusOfLog(const diagnosis::Read &read, const kube::Object &pod)
{
    return Json::array(diagnosis::containerStatuses(pod)).find("name", read.container);
}

QString podVersionOf(const kube::Object &pod)
{
    return pod.uid() + u'/' + pod.metadata()["resourceVersion"].text();
}

bool isSuspect(const diagnosis::Read &read, const kube::Object &pod, const QDateTime &now)
{
    const Json status = statusOfLog(read, pod);
    const QDateTime started = status["state"]["running"]["startedAt"].time();
    if (!started.isValid())
        return true;
    if (status["restartCount"].integer() > 0)
        return !diagnosis::isReady(pod) || started.secsTo(now) < restartSuspicionSeconds;
    return !diagnosis::isReady(pod) && started.secsTo(now) >= quietStartSeconds;
}

} // namespace

void SuspectLogs::allow(qsizetype reads)
{
    m_allowance = reads;
    m_hasBacklog = false;
}

void SuspectLogs::copy(const Read &read, diagnosis::Snapshot &snapshot) const
{
    if (const Result<QString> text = m_entries.value(read).text)
        snapshot.addLog(read, *text);
    else
        snapshot.addFailure(read, m_redactor.text(text.error().message));
}

bool SuspectLogs::copyIfCurrent(const Read &read, diagnosis::Snapshot &snapshot) const
{
    const kube::Object pod = podOfLog(read, snapshot);
    if (!pod || !isSuspect(read, pod, snapshot.now)) {
        snapshot.addLog(read, {});
        return true;
    }
    const Entry entry = m_entries.value(read);
    if (entry.podVersion != podVersionOf(pod) || (entry.expires.isValid() && entry.expires <= snapshot.now))
        return false;
    copy(read, snapshot);
    return true;
}

void SuspectLogs::copyCurrent(diagnosis::Snapshot &snapshot) const
{
    for (const Read &read : m_entries.keys()) {
        if (podOfLog(read, snapshot))
            copyIfCurrent(read, snapshot);
    }
}

SuspectLogs::Entry SuspectLogs::fetch(const Read &read, const diagnosis::Snapshot &snapshot,
                                      const std::stop_token &stop) const
{
    const kube::Object pod = podOfLog(read, snapshot);
    Entry entry{.podVersion = podVersionOf(pod),
                .readAt = snapshot.now,
                .text = m_cluster.logs({read.ns, read.name, read.container, read.previous}, stop)};
    // A container that is still starting may say why it hangs only later, with no change to its pod.
    const QDateTime settled = statusOfLog(read, pod)["state"]["running"]["startedAt"].time().addSecs(startUpSeconds);
    if (!entry.text)
        entry.expires = snapshot.now.addSecs(failedLogRetrySeconds);
    else if (!read.previous && !diagnosis::isReady(pod) && settled > snapshot.now)
        entry.expires = settled;
    return entry;
}

void SuspectLogs::supply(const QList<Read> &wanted, diagnosis::Snapshot &snapshot, const std::stop_token &stop)
{
    QList<Read> due;
    for (const Read &read : wanted) {
        m_entries[read]; // So that the next snapshot has it from the start.
        if (!copyIfCurrent(read, snapshot))
            due.append(read);
    }
    if (due.isEmpty())
        return;
    std::ranges::stable_sort(due, {}, [this](const Read &read) { return m_entries.value(read).readAt; });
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
            m_refused = m_refused || (!entry->text && entry->text.error().kind == Error::Kind::Unauthorized);
        } else {
            m_hasBacklog = true;
        }
        copy(due[i], snapshot);
    }
}

void SuspectLogs::prune(const diagnosis::Snapshot &snapshot)
{
    m_entries.removeIf([&](QHash<Read, Entry>::iterator entry) { return !podOfLog(entry.key(), snapshot); });
}

} // namespace podwright::inspect
