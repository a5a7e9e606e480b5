#pragma once

#include "agents/Workspace.h"

namespace podwright::agents {

/// What an agent may do besides seeing the run's state.
namespace power {
inline constexpr unsigned read = 1U;    // The cluster, through the run's evidence.
inline constexpr unsigned think = 2U;   // With its model.
inline constexpr unsigned consult = 4U; // Runbooks, past incidents, the web and MCP servers.
inline constexpr unsigned record = 8U;  // Change the run's state.
inline constexpr unsigned plan = 16U;   // Preview a plan, and take it through the gate.
inline constexpr unsigned write = 32U;  // Carry out what the gate has approved.
} // namespace power

/// The part of a workspace that some powers reach. Using anything else fails to compile, and so does handing a kit to
/// code that wants more. It is a handle, and the workspace has to outlive it.
template<unsigned Powers>
class Kit
{
    static constexpr bool may(unsigned powers) { return (Powers & powers) == powers; }

public:
    explicit Kit(Workspace &workspace)
        : m_all(&workspace)
    {}
    template<unsigned Wider>
        requires((Wider & Powers) == Powers)
    Kit(const Kit<Wider> &wider)
        : m_all(wider.m_all)
    {}

    std::conditional_t<(Powers & power::record) != 0, RunState, const RunState> &state() const { return m_all->state; }
    Redactor &redactor() const { return m_all->redactor; }
    std::chrono::milliseconds stableWindow() const { return m_all->stableWindow; }
    std::chrono::milliseconds undoCountdown() const { return m_all->undoCountdown; }

    kube::Cluster &cluster() const
        requires(may(power::read))
    {
        return *m_all->cluster;
    }
    sources::Collector &collector() const
        requires(may(power::read))
    {
        return m_all->collector();
    }
    tools::ClusterReader &reader() const
        requires(may(power::read))
    {
        return m_all->reader();
    }

    /// Null when the run uses no model.
    Mind *mind() const
        requires(may(power::think))
    {
        return m_all->mind.get();
    }
    bool hasModel(const QString &agent) const
        requires(may(power::think))
    {
        return m_all->hasModel(agent);
    }
    int capOf(const QString &agent, int usual) const
        requires(may(power::think))
    {
        return mind() ? mind()->capOf(agent, usual) : usual;
    }

    const Reach &reach() const
        requires(may(power::consult))
    {
        return m_all->reach;
    }
    llm::OutboundGate *outbound() const
        requires(may(power::consult))
    {
        return m_all->gate.get();
    }
    std::optional<QList<strategy::Tool>> &mcpTools() const
        requires(may(power::consult))
    {
        return m_all->mcpTools;
    }

    /// From now on, a stop no longer changes the run's status.
    void settle(Status verdict) const
        requires(may(power::record))
    {
        m_all->verdict = verdict;
    }
    patch::Site site() const
        requires(may(power::plan))
    {
        return m_all->site();
    }
    const std::optional<patch::Writer> &writer() const
        requires(may(power::write))
    {
        return m_all->writer;
    }
    Result<void> checkpoint() const
        requires(may(power::write))
    {
        return m_all->checkpoint();
    }

private:
    template<unsigned>
    friend class Kit;

    Workspace *m_all;
};

/// Enough to brief a model and check what it says.
using ReadingKit = Kit<power::read | power::think>;

} // namespace podwright::agents
