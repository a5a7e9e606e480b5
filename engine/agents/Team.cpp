#include "agents/Team.h"

namespace podwright::agents {

namespace {

template<typename Agent>
auto hired(Workspace &workspace, const auto &...reports)
{
    return Agent::build(typename Agent::Powers(workspace), reports...);
}

} // namespace

const QList<Descriptor> &descriptors()
{
    static const QList<Descriptor> all{Orchestrator::describe(),     DiagnosisSupervisor::describe(),
                                       ClusterInspector::describe(), RagAgent::describe(),
                                       WebSearchAgent::describe(),   PatchSupervisor::describe(),
                                       PatchExecutor::describe(),    PatchValidator::describe()};
    return all;
}

AgentPtr<DiagnosisRequest, Status> team(Workspace &workspace, const Assignment &assignment)
{
    return hired<Orchestrator>(
        workspace,
        hired<DiagnosisSupervisor>(workspace, hired<ClusterInspector>(workspace), hired<RagAgent>(workspace),
                                   hired<WebSearchAgent>(workspace)),
        hired<PatchSupervisor>(workspace, hired<PatchExecutor>(workspace), hired<PatchValidator>(workspace)),
        assignment);
}

} // namespace podwright::agents

namespace podwright {

std::optional<Message> wordFor(const QString &name)
{
    for (const agents::Descriptor &agent : agents::descriptors()) {
        if (agent.words.contains(name))
            return agent.words[name].reworded();
    }
    return {};
}

Message purposeOfAgent(const QString &name)
{
    const auto agent = std::ranges::find(agents::descriptors(), name, &agents::Descriptor::name);
    return agent == agents::descriptors().end() ? Message() : agent->purpose.reworded();
}

} // namespace podwright
