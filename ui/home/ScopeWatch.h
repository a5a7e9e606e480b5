#pragma once

#include "podwright/Engine.h"
#include "ui/Worker.h"

namespace podwright::ui {

/// The problems and the workloads of one scope, kept current while it is watched. No call waits for the network.
class ScopeWatch : public QObject
{
    Q_OBJECT

public:
    enum class Phase { Stopped, Paused, Connecting, Watching, Failed };

    /// What it sees goes into the ledger of the data folder. The team's rules are beside the settings.
    explicit ScopeWatch(EngineOptions options);

    /// `ns` as in Engine::diagnose. Does nothing when exactly this is watched already, or the user has paused it.
    void watch(const Target &target, const std::optional<QString> &ns);
    /// For restart(). Connects to nothing.
    void setScope(const Target &target, const std::optional<QString> &ns);
    void restart();
    void stop() { halt(Phase::Stopped); }
    void pause() { halt(Phase::Paused); }
    /// What a watch does with each of its reports.
    void take(const ProblemReport &report);

    const std::optional<Target> &target() const { return m_target; }
    const std::optional<QString> &ns() const { return m_ns; }
    Phase phase() const { return m_phase; }
    bool isAtWork() const { return m_phase == Phase::Connecting || m_phase == Phase::Watching; }
    const ProblemReport &report() const { return m_report; }
    QDateTime outageBegan() const { return m_outageBegan; }
    /// By the cluster's clock.
    QDateTime now() const { return QDateTime::currentDateTimeUtc().addMSecs(m_clockOffset); }
    /// Nothing while it is not known.
    std::optional<int> problemCount() const;
    /// Those that it sees within the scope of that run.
    int problemsWithin(const Run &run) const;

signals:
    void changed();

private:
    void halt(Phase phase);
    void takeEnd(const Result<void> &end);

    const EngineOptions m_options;
    std::optional<Target> m_target;
    std::optional<QString> m_ns;
    Phase m_phase = Phase::Stopped;
    ProblemReport m_report;
    QDateTime m_outageBegan;
    qint64 m_clockOffset = 0;
    Worker m_worker;
};

} // namespace podwright::ui
