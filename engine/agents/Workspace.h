#pragma once

#include "agents/Contracts.h"
#include "agents/Reach.h"
#include "agents/model/Mind.h"
#include "inspect/Inspector.h"
#include "patch/Writer.h"
#include "tools/reading/ClusterReader.h"

namespace podwright::agents {

/// What the agents of one run work with. Building a strategy touches none of it, so an empty one serves for drawing.
struct Workspace
{
    RunState state;
    std::shared_ptr<kube::Cluster> cluster; // Cannot be written to.
    std::optional<patch::Writer> writer;    // Takes approved plans only.
    Redactor redactor;
    std::shared_ptr<patch::Vault> vault;
    std::shared_ptr<llm::OutboundGate> gate;
    Reach reach;
    std::optional<QList<strategy::Tool>> mcpTools; // Once a model has needed them.
    std::unique_ptr<Mind> mind;                    // Null when the run uses no model.
    patch::Policy policy;
    QString address;
    std::chrono::milliseconds stableWindow{0};
    std::chrono::milliseconds undoCountdown{0};
    std::optional<Status> verdict;            // Once it is known, a stop no longer changes it.
    std::function<Result<void>()> checkpoint; // Stores `state` durably.

    inspect::Inspector &inspector() { return m_inspector ? *m_inspector : m_inspector.emplace(*cluster, redactor); }
    patch::Site site() { return {*cluster, redactor, *vault, policy, address}; }

    /// Ask for it once before any tool may run on another thread.
    tools::ClusterReader &reader()
    {
        return m_reader ? *m_reader : m_reader.emplace(*cluster, redactor, state.request.ns);
    }
    bool hasModel(const QString &agent) const { return mind && mind->serves(agent); }
    int capOf(const QString &agent, int usual) const { return mind ? mind->capOf(agent, usual) : usual; }

private:
    std::optional<tools::ClusterReader> m_reader;

    std::optional<inspect::Inspector> m_inspector;
};

} // namespace podwright::agents
