#pragma once

#include "session/Runner.h"
#include "strategy/Tool.h"

namespace podwright::server {

/// The one cluster that a server is about.
struct Scope
{
    session::Target target; // With its context named, so that `kubectl config use-context` does not move the server.
    QString ns;             // For calls that name none; empty for all.
    session::RunnerOptions options;
};

/// Checks the settings and the kubeconfig. Without `ns`, takes the context's own. Sends nothing.
Result<Scope> scopeFor(session::Target target, const std::optional<QString> &ns, const session::RunnerOptions &options);

/// The agents' read and runbook tools, `diagnose` and `propose_patch`. None writes to the cluster or approves a plan,
/// and none keeps anything from one call to the next.
QList<strategy::Tool> servedTools(const Scope &scope);
/// What an assistant should know of them all.
QString instructionsFor(const Scope &scope);

} // namespace podwright::server
