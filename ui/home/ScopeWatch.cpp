#include "ui/home/ScopeWatch.h"

#include "ui/ClusterKey.h"

namespace podwright::ui {

ScopeWatch::ScopeWatch(EngineOptions options)
    : m_options(std::move(options))
{}

void ScopeWatch::watch(const Target &target, const std::optional<QString> &ns)
{
    if (!m_target || !isSameCluster(*m_target, target) || m_ns != ns)
        setScope(target, ns);
    else if (m_target->demoState == target.demoState && m_phase != Phase::Stopped && m_phase != Phase::Failed)
        return;
    m_target = target;
    restart();
}

void ScopeWatch::setScope(const Target &target, const std::optional<QString> &ns)
{
    m_target = target;
    m_ns = ns;
    stop();
}

void ScopeWatch::halt(Phase phase)
{
    m_worker.abandon();
    m_phase = phase;
    m_report = {};
    emit changed();
}

// The rows stay until there are new ones, and with them the reader's place.
void ScopeWatch::restart()
{
    m_phase = Phase::Connecting;
    if (!m_report.isRead)
        m_report.outage.reset();
    m_worker.startInSteps<ProblemReport>(
        [target = *m_target, ns = m_ns, options = m_options](const ProblemSink &sink, const std::stop_token &stop) {
            return Engine(options).watchProblems(target, ns, sink, stop);
        },
        [this](const ProblemReport &report) { take(report); }, [this](const Result<void> &end) { takeEnd(end); });
    emit changed();
}

void ScopeWatch::take(const ProblemReport &report)
{
    m_phase = Phase::Watching;
    if (!m_report.outage)
        m_outageBegan = QDateTime::currentDateTime();
    m_report.outage = report.outage;
    if (report.isRead) {
        m_report = report;
        m_clockOffset = QDateTime::currentDateTimeUtc().msecsTo(report.now);
    }
    emit changed();
}

void ScopeWatch::takeEnd(const Result<void> &end)
{
    if (end)
        return;
    m_phase = Phase::Failed;
    if (!m_report.outage)
        m_outageBegan = QDateTime::currentDateTime();
    if (end.error().kind == Error::Kind::NotFound)
        m_report = {};
    m_report.outage = end.error();
    emit changed();
}

std::optional<int> ScopeWatch::problemCount() const
{
    const bool isKnown =
        m_report.isRead && !m_report.outage && (!m_report.problems.isEmpty() || m_report.unread.isEmpty());
    return isKnown ? std::optional(int(m_report.problems.size())) : std::nullopt;
}

int ScopeWatch::problemsWithin(const Run &run) const
{
    if (m_phase != Phase::Watching || !m_target || !isSameCluster(*m_target, run.target))
        return 0;
    return int(std::ranges::count_if(m_report.problems,
                                     [&](const Problem &problem) { return run.ns.isEmpty() || problem.ns == run.ns; }));
}

} // namespace podwright::ui
