#pragma once

#include "agents/Agents.h"

namespace podwright::agents {

/// What the Patch Supervisor does at each of its nodes, and what it remembers between them.
class PatchTeam
{
public:
    using Proposal = std::variant<patch::Review, Status>;
    using Approval = patch::Approval;
    struct Harm
    {
    };
    using Sequel = std::variant<DiagnosisResult, Harm, Status>;

    explicit PatchTeam(PatchSupervisor::Powers kit)
        : m_kit(kit)
        , m_state(kit.state())
    {}

    // Up to the gate, in PatchPlanning.cpp.
    Result<Proposal> propose(const strategy::Context &context, const DiagnosisResult &diagnosis);
    patch::Review present(const strategy::Context &context, const patch::Review &review);
    /// It passes if the server has accepted every step in a dry run.
    static QualityAssessment assessPlan(const patch::Review &review);
    Result<patch::Review> revise(const strategy::Context &context, const Decision &decision);
    /// With a reason, asks for another plan.
    std::variant<DiagnosisResult, Status> reject(const strategy::Context &context, const Decision &decision);
    Result<Approval> verify(const strategy::Context &context, const Decision &decision);

    // After a write, in PatchOutcome.cpp.
    Sequel assess(const strategy::Context &context, const ValidationResult &validation);
    Result<Approval> rollBack(const strategy::Context &context, const Executed &executed);
    Result<patch::ApprovedPlan> countDown(const strategy::Context &context, const Harm &harm);
    Result<patch::ApprovedPlan> verifyUndo(const strategy::Context &context, const Decision &decision);
    Result<Status> confirmUndo(const strategy::Context &context, const Executed &executed);

private:
    QList<patch::PatchPlan> untriedRemedies(const Finding &finding) const;
    /// The finding, or once all its plans are tried, the best of its alternatives that has another.
    Finding withUntriedRemedy(const Finding &finding) const;
    bool modelMayPlan(const Finding &finding) const;
    Result<std::optional<patch::Review>> proposeByRules(const strategy::Context &context);
    Result<std::optional<patch::Review>> proposeByModel(const strategy::Context &context);
    patch::Review withTakeBack(const strategy::Context &context, const patch::Review &review);
    patch::Review withPauses(const strategy::Context &context, const patch::Review &review);
    void noteBaseline(const patch::Review &review, const std::stop_token &stop);
    Result<patch::ApprovedPlan> undoOfPlan(const strategy::Context &context);
    Status conclude(Status status);
    patch::Gate gate() const { return patch::Gate(m_kit.site()); }
    static patch::Consent consentOf(const Decision &decision)
    {
        return {decision.planId, decision.confirmedContext, decision.values, decision.partial};
    }

    const PatchSupervisor::Powers m_kit;
    RunState &m_state;
    bool m_rejected = false;
    std::optional<patch::ApprovedPlan> m_approved;
    std::optional<Error> m_failure; // Of the step because of which the plan is being rolled back.
};

} // namespace podwright::agents
